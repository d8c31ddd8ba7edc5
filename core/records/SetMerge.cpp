#include "core/records/SetMerge.h"

#include "core/base/Names.h"

#include <QBitArray>
#include <QHash>
#include <QSet>

#include <algorithm>

namespace daybook {
namespace {

/// For each revision, the earlier ones that it knew of. It replaces every first revision, and one whose parent has yet
/// to arrive is taken to know all before it.
QList<QBitArray> knownBy(const QList<Revision> &sorted)
{
    QList<QBitArray> all;
    QHash<QUuid, qsizetype> indexes;
    const qsizetype firsts = std::ranges::count_if(sorted, &Revision::isFirst);
    for (const Revision &revision : sorted) {
        QBitArray known(sorted.size());
        known.fill(true, 0, revision.isFirst() ? 0 : firsts);
        for (const QUuid &parent : revision.parents) {
            if (const qsizetype index = indexes.value(parent, -1); index >= 0) {
                known |= all[index];
                known.setBit(index);
            } else {
                known.fill(true, 0, all.size());
            }
        }
        indexes.insert(revision.change.uid, all.size());
        all.append(known);
    }
    return all;
}

/// `current`, with what a write did when it turned `base` into `written`.
template <typename T>
QList<T> withEdit(const QList<T> &current, const QList<T> &base, const QList<T> &written)
{
    if (current == base)
        return written;
    QList<T> merged = current;
    merged.removeIf([&](const T &element) { return base.contains(element) && !written.contains(element); });
    for (const T &element : written) {
        if (!base.contains(element) && !merged.contains(element))
            merged.append(element);
    }
    return merged;
}

Members withEdit(Members current, const Members &base, const Members &written)
{
    for (auto old = base.cbegin(); old != base.cend(); ++old) {
        if (!written.contains(old.key()) && current.value(old.key()) == old.value())
            current.remove(old.key());
    }
    for (auto given = written.cbegin(); given != written.cend(); ++given) {
        if (base.value(given.key()) != given.value())
            current.insert(given.key(), given.value());
    }
    return current;
}

/// Two devices may each have added their own spelling of a tag.
void dropSecondSpellings(QStringList &tags)
{
    QSet<QString> seen;
    tags.removeIf([&seen](const QString &tag) {
        const qsizetype before = seen.size();
        seen.insert(tagKey(tag));
        return seen.size() == before;
    });
}

template <typename T>
T mergedSet(const FieldSpec<T> &spec, const QList<Revision> &sorted, const QList<QBitArray> &known)
{
    struct Write
    {
        qsizetype index;
        T base;
        T written;
    };
    QList<Write> writes;
    const auto valueAfter = [&](const QBitArray &among) {
        T value;
        for (const Write &write : std::as_const(writes)) {
            if (!among.testBit(write.index))
                continue;
            value = withEdit(value, write.base, write.written);
            if constexpr (std::is_same_v<T, QStringList>) {
                if (spec.field == Field::Tags && value != write.written)
                    dropSecondSpellings(value);
            }
        }
        return value;
    };
    for (qsizetype index = 0; index < sorted.size(); ++index) {
        if (const Patch &patch = sorted[index].patch; patch.fields.testFlag(spec.field))
            writes.append({index, valueAfter(known[index]), patch.values.*spec.member});
    }
    return valueAfter(QBitArray(sorted.size(), true));
}

} // namespace

void mergeSets(const QList<Revision> &sorted, Content &content)
{
    const QList<QBitArray> known = knownBy(sorted);
    forEachField([&]<typename T>(const FieldSpec<T> &spec) {
        if constexpr (requires { withEdit(T(), T(), T()); }) {
            if (spec.merging == Merging::ByElement)
                content.*spec.member = mergedSet(spec, sorted, known);
        }
    });
}

} // namespace daybook
