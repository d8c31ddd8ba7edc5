#include "app/cli/FieldOptions.h"

#include "core/base/Text.h"
#include "core/projects/Workplace.h"
#include "core/records/Lookup.h"

#include <QDir>

namespace daybook::cli {
namespace {

Result<QList<qint64>> entryNumbersIn(const QStringList &given)
{
    QList<qint64> numbers;
    for (const QString &word : given.join(u',').split(u',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.append(word.toLongLong(&isNumber));
        if (!isNumber)
            return Error{ErrorCode::Invalid,
                         tr("--replaces takes the ids of entries, not \"%1\".").arg(oneLine(word, 40))};
    }
    return numbers;
}

} // namespace

void FieldOptions::declare(Command &command, Kind kind, For purpose)
{
    const Fields fields = fieldsOn(kind);
    const bool edits = purpose == For::Editing;
    if (fields.testFlag(Field::Replaces)) {
        command.optional("--replaces", replaces,
                         edits ? R"(All the entries that it makes outdated; "" for none)"
                               : "An entry that it makes outdated, or several with commas");
    }
    if (fields.testFlag(Field::Files)) {
        command.optional("--file", files,
                         edits ? R"(Its files from now on, one --file each; "" for none)"
                               : "A file that it is about; give it again for another");
    }
    if (fields.testFlag(Field::Status))
        command.optional("--status", status, edits ? R"(open, done, or "" for none)" : "open or done");
    command.flag("--pin", pins, "Pin it, so that it is in every brief");
    if (edits)
        command.flag("--unpin", unpins, "Unpin it");
}

Result<> FieldOptions::addTo(Patch &patch, const Context &context) const
{
    if (pins && unpins)
        return Error{ErrorCode::Invalid, tr("Give --pin or --unpin, not both.")};
    if (pins || unpins)
        patch.set(&Content::isPinned, pins);
    patch.setIfGiven(&Content::status, status);
    if (!replaces.isEmpty()) {
        const Result<QList<qint64>> numbers = entryNumbersIn(replaces);
        RETURN_IF_FAILED(numbers);
        const Result<QList<QUuid>> uids = Lookup(context.store, context.caller).entryUids(*numbers);
        RETURN_IF_FAILED(uids);
        patch.set(&Content::replaces, *uids);
    }
    if (!files.isEmpty()) {
        const Result<QStringList> paths = Workplace::at(QDir::currentPath()).pathsFromRoot(files);
        RETURN_IF_FAILED(paths);
        patch.set(&Content::files, *paths);
    }
    return {};
}

} // namespace daybook::cli
