#include "tests/support/Privacy.h"

#include "core/platform/Native_win.h"

#include <QFileInfo>

#include <aclapi.h>

namespace daybook::test {

namespace {

bool admitsNoOther(const QString &path)
{
    PACL rules = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    ::GetNamedSecurityInfoW(win::longName(path).data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr,
                            &rules, nullptr, &descriptor);
    const win::Local<void> owned(descriptor);
    const QStringList trusted{win::userId(), u"S-1-5-18"_s, u"S-1-5-32-544"_s}; // The system and its administrators.
    void *entry = nullptr;
    for (DWORD index = 0; rules && ::GetAce(rules, index, &entry); ++index) {
        auto *rule = static_cast<ACCESS_ALLOWED_ACE *>(entry);
        if (rule->Header.AceType == ACCESS_ALLOWED_ACE_TYPE && !trusted.contains(win::idText(&rule->SidStart)))
            return false;
    }
    return rules != nullptr;
}

} // namespace

bool isForThisUserAlone(const QString &path)
{
    // A file takes its folder's rules, which Wine does not hand down.
    const QFileInfo file(path);
    return admitsNoOther(path) || (file.isFile() && admitsNoOther(file.path()));
}

} // namespace daybook::test
