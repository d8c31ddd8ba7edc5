#pragma once

#include "core/transfer/Export.h"
#include "ui/transfer/TaskDialog.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;

namespace daybook {

class EmptyState;

/// The whole export: what, in which format and where to, then progress and a summary.
/// Use it as `(new ExportDialog(store, selection, parent))->open()`.
class ExportDialog final : public TaskDialog
{
    Q_OBJECT

public:
    /// A `selection` that is not empty is offered first, beside everything and each project.
    explicit ExportDialog(AsyncStore &store, QList<RecordId> selection = {}, QWidget *parent = nullptr);

private:
    void buildChoices();
    QWidget *buildFormats();
    void buildOutcome();

    ExportFormat format() const;
    Caller caller() const;
    Result<ExportScope> scope() const;
    void recount();
    void showPrivacy(qint64 privateCount);
    void browse();
    void start(const QString &path);

    QList<RecordId> m_selection;
    Sheet m_choices;
    Sheet m_outcome;
    QComboBox *m_what;
    QComboBox *m_period;
    QButtonGroup *m_formats;
    QCheckBox *m_withPrivate;
    QLabel *m_count = nullptr;
    QLabel *m_privacy = nullptr;
    QPushButton *m_export = nullptr;
    EmptyState *m_result = nullptr;
    QPushButton *m_back = nullptr;
    QPushButton *m_reveal = nullptr;
    QPushButton *m_close = nullptr;
    QString m_folder;
    LatestRequest m_counting;
};

} // namespace daybook
