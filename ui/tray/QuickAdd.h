#pragma once

#include "ui/store/AsyncStore.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QToolButton;

namespace daybook {

class SourceField;

/// One small box for an entry or a note. Ctrl+Enter saves; Esc closes it and keeps the text for next time.
class QuickAdd : public QDialog
{
    Q_OBJECT

public:
    explicit QuickAdd(AsyncStore &store, QWidget *parent = nullptr);
    ~QuickAdd() override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    Kind kind() const;
    void showHint();
    void keepDraft();
    void save();

    AsyncStore &m_store;
    QToolButton *m_asEntry;
    QToolButton *m_asNote;
    SourceField *m_text;
    QLineEdit *m_project;
    QLabel *m_hint;
    QLabel *m_error;
    QPushButton *m_save;
    QStringList m_knownTags;
};

} // namespace daybook
