#pragma once

#include "core/history/Draft.h"
#include "core/journal/Statistics.h"
#include "ui/store/Request.h"

/// What the editor asks of the store.
namespace daybook::editorrequests {

struct VersionSummary
{
    qint64 count = 0;
    Actor first;
    Actor last;
};

/// What there is to say of a live record besides what the editor has fields for.
struct Facts
{
    struct Piece
    {
        QString text;
        RecordId record = 0; ///< What it leads to, if anything.
    };
    struct Line
    {
        QString label;
        QList<Piece> pieces;
        bool isWarning = false;
    };

    QList<Line> lines;
    QString children; ///< Of a memory without text, as Markdown.
};

ReadRequest<VersionSummary> versions(RecordId id);
ReadRequest<Facts> facts(RecordId id);
/// Names that a link which starts so may mean.
ReadRequest<QStringList> linkNames(const QString &start, RecordId own);
ReadRequest<Record> linked(const Record &from, const QString &name);
ChangeRequest<Written> setPrivate(RecordId id, bool isPrivate);
/// In any state. One that is not there at all comes as absent.
ReadRequest<Record> record(const QUuid &uid);
ReadRequest<Record> recordOf(const Draft &draft);
ChangeRequest<SavedDraft> save(const Draft &draft);

} // namespace daybook::editorrequests
