#include "core/platform/Variables.h"

#include "core/platform/Paths.h"

#include <QDir>
#include <QRegularExpression>

namespace daybook::paths {
namespace {

/// Every hook asks, and should not pay for compiling the expression.
QRegularExpressionMatch nextVariable(const QString &path, qsizetype from = 0)
{
    if (!path.contains(u'$') && !path.contains(u'%'))
        return {};
    static const QRegularExpression variable(
        uR"((?|\$\{(?:env:)?([\w.]+)(?::-([^}]*))?\}|(?<![^/])\$([A-Z_][A-Z\d_]*)(?![^/])|(?<![^/])%([A-Za-z_]+)%))"_s);
    return variable.match(path, from);
}

bool namesHome(const QString &name)
{
    return name == u"HOME" || name == u"userHome" || name.compare(u"USERPROFILE", Qt::CaseInsensitive) == 0;
}

} // namespace

QString withVariables(const QString &path)
{
    QString result = QDir::fromNativeSeparators(path);
    for (auto match = nextVariable(result); match.hasMatch();) {
        const QString name = match.captured(1);
        QString value = namesHome(name) ? home() : qEnvironmentVariable(name.toUtf8().constData());
        if (value.isEmpty())
            value = match.hasCaptured(2) ? withVariables(match.captured(2)) : match.captured();
        const qsizetype start = match.capturedStart();
        result.replace(start, match.capturedLength(), value);
        match = nextVariable(result, start + value.size());
    }
    return result;
}

QString withHomeVariable(const QString &path)
{
    const QRegularExpressionMatch match = nextVariable(path);
    return match.hasMatch() && match.capturedStart() == 0 && namesHome(match.captured(1))
               ? home() + path.sliced(match.capturedEnd())
               : path;
}

QString variableIn(const QString &path)
{
    const QRegularExpressionMatch match = nextVariable(path);
    return match.hasMatch() ? match.captured() : QString();
}

} // namespace daybook::paths
