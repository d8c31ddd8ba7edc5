#include "core/connect/ShellWords.h"

#include <QRegularExpression>

namespace daybook {

QString shellWord(const QString &word, System system)
{
    static const QRegularExpression plain(uR"(\A[\w@.:/-]+\z)"_s);
    // PowerShell takes curly quotes for straight ones.
    static const QRegularExpression quote(u"(['‘’‚‛])"_s);
    const bool isPowerShell = system == System::Windows;
    if (plain.match(word).hasMatch() && !(isPowerShell && word.startsWith(u'@')))
        return word;
    // Gemini CLI would fill in a `$NAME` itself, even between quotes.
    if (!isPowerShell)
        return u'\'' + QString(word).replace(u'\'', uR"('\'')"_s).replace(u'$', u"$''"_s) + u'\'';
    const QString quoted = u'\'' + QString(word).replace(quote, u"\\1\\1"_s).replace(u'$', u"$'+'"_s) + u'\'';
    return word.contains(u'$') ? u'(' + quoted + u')' : quoted;
}

QString shellCommand(const QStringList &words, System system)
{
    QStringList quoted;
    for (const QString &word : words)
        quoted.append(shellWord(word, system));
    // To PowerShell a quoted name alone is text to print.
    if (system == System::Windows && quoted.first() != words.first())
        quoted.prepend(u"&"_s);
    return quoted.join(u' ');
}

} // namespace daybook
