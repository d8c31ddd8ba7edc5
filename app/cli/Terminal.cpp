#include "app/cli/Terminal.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/platform/Console.h"

#include <array>
#include <cstdio>
#include <mutex>

namespace daybook::cli {
namespace {

std::mutex outputMutex;
bool isStatusShown = false;

void writeTo(std::FILE *stream, const std::string &bytes, bool isStatus = false)
{
    const std::scoped_lock guard(outputMutex);
    if (std::exchange(isStatusShown, isStatus))
        (void)std::fputs("\r\x1b[K", stderr);
    (void)std::fwrite(bytes.data(), 1, bytes.size(), stream);
    (void)std::fflush(stream);
}

} // namespace

void print(const QString &line)
{
    writeTo(stdout, printable(line).toStdString() + '\n');
}

void printJson(const Json &json)
{
    // JSON escapes the other control characters itself.
    QString text = fromUtf8(dumpJson(json, 2));
    for (char16_t control = 0x7f; control < 0xa0; ++control)
        text.replace(QChar(control), u"\\u00"_s + QString::number(control, 16));
    print(text);
}

void warn(const QString &line)
{
    writeTo(stderr, printable(line).toStdString() + '\n');
}

void showStatus(const QString &text)
{
    if (console::isErrorOutputTerminal() && qgetenv("TERM") != "dumb")
        writeTo(stderr, printable(text).toStdString(), !text.isEmpty());
}

Result<> checkPrinted()
{
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return Error{ErrorCode::Unavailable,
                     tr("The output could not be written. Check the free space where it goes.")};
    return {};
}

Result<QString> textOrInput(const QString &text)
{
    if (text != u'-')
        return text;
    std::string bytes;
    std::array<char, 65'536> buffer{};
    while (const size_t count = std::fread(buffer.data(), 1, buffer.size(), stdin)) {
        bytes.append(buffer.data(), count);
        if (qsizetype(bytes.size()) > limits::BodyBytes)
            return Error{ErrorCode::Invalid, tr("The input is past the limit of %1 bytes.").arg(limits::BodyBytes)};
    }
    if (!QByteArrayView(bytes).isValidUtf8())
        return Error{ErrorCode::Invalid, tr("The input is not UTF-8. Convert it first, for example with iconv.")};
    return fromUtf8(bytes);
}

bool isInteractive()
{
    return console::isInputTerminal();
}

bool confirm(const QString &question)
{
    if (!isInteractive())
        return false;
    writeTo(stderr, printable(question).toStdString() + " [y/N] ");
    std::array<char, 64> answer{};
    return std::fgets(answer.data(), answer.size(), stdin) && (answer[0] == 'y' || answer[0] == 'Y');
}

} // namespace daybook::cli
