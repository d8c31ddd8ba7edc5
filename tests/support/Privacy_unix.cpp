#include "tests/support/Privacy.h"

#include <QFile>

namespace daybook::test {

bool isForThisUserAlone(const QString &path)
{
    constexpr auto Others =
        QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup | QFile::ReadOther | QFile::WriteOther | QFile::ExeOther;
    return QFile::exists(path) && !QFile::permissions(path).testAnyFlags(Others);
}

} // namespace daybook::test
