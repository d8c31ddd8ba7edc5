#pragma once

#include "core/transfer/Discovery.h"
#include "core/transfer/Import.h"
#include "ui/transfer/TaskDialog.h"

class QListWidget;
class QMimeData;
class QScrollArea;

namespace daybook {

class PlacementChoice;

/// The whole import: choosing files, a preview, the question about day and month, progress and a summary with Undo.
/// Use it as `(new ImportDialog(store, parent))->open()`.
class ImportDialog final : public TaskDialog
{
    Q_OBJECT

public:
    explicit ImportDialog(AsyncStore &store, QWidget *parent = nullptr);

    /// Goes straight to the preview of these files or folders. Each is an import of its own.
    void preview(const QStringList &paths);

    /// The local files and folders in a drag or a drop.
    static QStringList pathsIn(const QMimeData &mime);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    struct Job
    {
        QString path;
        std::optional<DateOrder> dateOrder;
        Result<ImportSummary> outcome;
        bool isDue = true;
    };

    void buildChoice();
    QWidget *buildFollowSwitch();
    void buildQuestion();
    void buildOutcome();
    void showFound(const QList<FoundSource> &found);
    QStringList checkedPaths() const;
    void showChoice();
    void browse(bool forFolder);

    void runNext();
    void ask(const QString &date);
    void answer(DateOrder order);
    void startImport();
    void showOutcome();
    QStringList totals() const;
    QList<ChangeId> changes() const;
    void undo();

    Sheet m_choice;
    Sheet m_question;
    Sheet m_outcome;
    QLabel *m_foundCaption = nullptr;
    QListWidget *m_found = nullptr;
    QPushButton *m_chooseFile = nullptr;
    QPushButton *m_previewFound = nullptr;
    QLabel *m_questionText = nullptr;
    QPushButton *m_dayFirst = nullptr;
    QPushButton *m_monthFirst = nullptr;
    QPushButton *m_noAnswer = nullptr;
    QLabel *m_overview = nullptr;
    QScrollArea *m_cards = nullptr;
    PlacementChoice *m_placement = nullptr;
    QPushButton *m_back = nullptr;
    QPushButton *m_undo = nullptr;
    QPushButton *m_dismiss = nullptr;
    QPushButton *m_close = nullptr;
    QPushButton *m_import = nullptr;

    QList<Job> m_jobs;
    bool m_isPreview = true;
};

} // namespace daybook
