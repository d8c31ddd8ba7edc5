#pragma once

#include "core/capture/Brief.h"
#include "ui/store/Request.h"

/// What the page "What Claude knows" asks of the store. Both give the very text that Claude would get, so in English.
namespace daybook::knowledgerequests {

struct Knowledge
{
    QStringList projects;
    QString project; ///< The one that was asked for, or else that of the latest entry.
    Told brief;
    QString whyNotGiven; ///< If a setting holds the brief back.
};

ReadRequest<Knowledge> brief(const std::optional<QString> &project);
/// In a conversation that has had the brief.
ReadRequest<QString> hint(const Knowledge &knowledge, const QString &prompt);

} // namespace daybook::knowledgerequests
