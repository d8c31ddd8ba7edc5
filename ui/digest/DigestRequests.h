#pragma once

#include "ui/store/Request.h"

/// What the Digest page asks of the store.
namespace daybook::digestrequests {

struct DigestText
{
    QString shown;  ///< Markdown with links to the records, and at most so many lines that it renders at once.
    QString copied; ///< All of it, below `title`, without links.
    QString remark;
    QStringList projects;
};

/// An empty `project` stands for all.
ReadRequest<DigestText> digest(const TimeRange &range, const QString &project, const QString &title);

} // namespace daybook::digestrequests
