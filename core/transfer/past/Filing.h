#pragma once

#include "core/transfer/Import.h"

#include <QSet>

namespace daybook::past {

/// Brings the store's entries of past work up to date, or counts what that would do. It adds what the store never had,
/// and changes only fields that nobody but an import has written.
class Filing
{
public:
    using Work = std::function<void(Filing &)>;

    struct Request
    {
        Store &store;
        Caller caller;
        QString path; ///< Is noted as imported, unless it is empty.
        const ImportOptions &options;
        QDateTime startedAt = QDateTime::currentDateTimeUtc();
        bool revivesUndone = true;
    };

    /// Runs `work` as one change that pauses for other writers, or for a preview on a snapshot. It completes `summary`.
    static Result<> run(const Request &request, ImportSummary &summary, const Work &work);

    Connection &sql() { return m_sql; }
    bool isPreview() const { return m_tx == nullptr; }

    /// `isOutdated` says whether the entry that the store has is of an earlier state of the source.
    void file(const QUuid &uid, Content content, const std::function<bool(const Record &)> &isOutdated);
    /// Takes back an entry that something else stands for now, unless the person has touched it.
    void withdraw(const QUuid &uid);

private:
    Filing(const Request &request, ImportSummary &summary, Connection &sql, Transaction *tx)
        : m_request(request), m_summary(summary), m_sql(sql), m_tx(tx)
    {
    }

    void pause();
    void add(const QUuid &uid, const Content &content, const std::optional<Record> &undone);
    bool isCopy(const Content &content, const QUuid &fingerprint);
    bool mayChange(const Record &record) const;
    Fields writtenByOthers(const Record &record);
    void count(const Content &content, ImportExample::Fate fate);
    void describeSync();

    const Request &m_request;
    ImportSummary &m_summary;
    Connection &m_sql;
    Transaction *m_tx;
    QSet<QUuid> m_previewed; ///< The uids and fingerprints that the store would have by now.
};

/// The project's row in the summary, which is added if there is none.
ImportedProject &shareOf(ImportSummary &summary, const QString &project);

} // namespace daybook::past
