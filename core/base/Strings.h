#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

namespace daybook {

using namespace Qt::StringLiterals;

/// tr() for code that is not in a QObject.
inline QString tr(const char *text)
{
    return QCoreApplication::translate("daybook", text);
}

} // namespace daybook
