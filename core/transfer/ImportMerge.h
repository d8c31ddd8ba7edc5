#pragma once

#include "core/transfer/Recognition.h"
#include "core/transfer/readers/Reader.h"

#include <map>

namespace daybook::transfer {

/// The one merge that serves every reader. It decides for each incoming record whether to add it, change a record by
/// it, pass it over as known or skip it, and writes that at once. docs/formats.md has the rules.
class ImportMerge final : public RecordSink
{
public:
    ImportMerge(Transaction &tx, ImportSummary &summary);

    /// Takes a record that has been through admit().
    void add(Incoming record) override;
    void skip(const QString &where, const QString &reason) override;
    void remark(const QString &sentence) override;

    /// Call it after the reader is done.
    void finish();
    /// Whether there were records, and not one of them could be read.
    bool hasReadNothing() const;

private:
    /// What became of an incoming memory, as far as those below it need to know.
    struct Place
    {
        QString refusal; ///< Why nothing can be added below it, or empty text.
        QUuid uid;       ///< In the store.
        std::optional<qsizetype> depth;
        bool isHidden = false;
        qint64 checkedAt = 0; ///< After how many pauses this was true.
        bool isPrivateInSource = false;
    };

    /// Skips a record that could be read, but does not fit what is here.
    void decline(const Incoming &record, const QString &reason);
    void joinProject(Incoming &record);
    bool withholds(const Incoming &record);
    void addLoose(Incoming &record);
    void addWithWaiting(Incoming memory);
    Place settle(Incoming &memory, Place &parent);
    Place addMemory(Incoming &memory, const Recognition::Match &match, Place &parent);
    Place placeOf(const std::optional<Record> &record) const;
    Place refuse(const Incoming &memory, const QString &reason);

    bool isFresh(const Recognition::Match &match, Kind kind) const;
    bool mayChange(const Record &record, Kind kind) const;
    Record write(const Incoming &record, const Recognition::Match &match);
    void update(const Record &record, const Incoming &incoming);
    void updateNote(const Record &record, const Incoming &note, const Place &parent);
    void apply(const Record &record, const Patch &patch, const Incoming &incoming);
    void absorb(const Record &record, const Incoming &incoming);
    void change(const Record &record, const Content &content, const Incoming &incoming);
    void noteExample(const Record &record, ImportExample::Fate fate);

    Transaction &m_tx;
    Connection &m_sql;
    ImportSummary &m_summary;
    Recognition m_recognition;
    std::map<Kind, bool> m_keepsNumbers;
    QHash<QUuid, Place> m_places;
    std::map<QUuid, QList<Incoming>> m_waiting; ///< Memories that came before their parent, by that parent.
    QHash<QString, QString> m_projects;         ///< How each spelling in the source is spelt here.
    QHash<QString, QString> m_projectsByKey;    ///< The same for those that it may bring itself.
    qint64 m_declined = 0;
    qint64 m_suggestions = 0;
    qint64 m_undatedEntries = 0;
    qint64 m_otherRecords = 0;
    bool m_hasWithheld = false;
};

} // namespace daybook::transfer
