#include "app/cli/Terminal.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/platform/Console.h"

#include <mutex>

namespace daybook::cli {
namespace {

std::mutex outputMutex;
bool isStatusShown = false;
bool hasOutputFailed = false;

void writeTo(bool (*write)(std::string_view), const std::string &bytes, bool isStatus = false)
{
    const std::scoped_lock guard(outputMutex);
    if (std::exchange(isStatusShown, isStatus))
        console::writeError("\r\x1b[K");
    if (!write(bytes) && write == console::write)
        hasOutputFailed = true;
}

} // namespace

void print(const QString &line)
{
    writeTo(console::write, printable(line).toStdString() + '\n');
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
    writeTo(console::writeError, printable(line).toStdString() + '\n');
}

void showStatus(const QString &text)
{
    if (console::isErrorOutputTerminal() && qgetenv("TERM") != "dumb")
        writeTo(console::writeError, printable(text).toStdString(), !text.isEmpty());
}

Result<> checkPrinted()
{
    if (const std::scoped_lock guard(outputMutex); hasOutputFailed)
        return Error{ErrorCode::Unavailable,
                     tr("The output could not be written. Check the free space where it goes.")};
    return {};
}

Result<QString> textOrInput(const QString &text)
{
    if (text != u'-')
        return text;
    std::string bytes;
    for (std::string chunk; !(chunk = console::read()).empty();) {
        bytes += chunk;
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
    writeTo(console::writeError, printable(question).toStdString() + " [y/N] ");
    const std::string answer = console::read();
    return answer.starts_with('y') || answer.starts_with('Y');
}

} // namespace daybook::cli
