#pragma once

#include <QDialog>

#include <functional>

class QComboBox;
class QLabel;
class QLineEdit;

namespace daybook {

/// Asks for the name of a tag or a project, with completion. It deletes itself when it closes.
class NameDialog : public QDialog
{
    Q_OBJECT

public:
    struct Question
    {
        QString title;
        QString verb; ///< On the button.
        QString placeholder;
        QStringList known;
        bool mayBeEmpty = false;
        /// For renaming: which of `known` to rename, as first chosen.
        std::optional<QString> renames;
        /// The same for all spellings of one name. Needed for renaming.
        std::function<QString(const QString &)> key;
    };

    NameDialog(const Question &question, QWidget *parent);

signals:
    /// `from` is empty unless it renames.
    void answered(const QString &name, const QString &from);

private:
    void showEffect();

    Question m_question;
    QComboBox *m_from;
    QLineEdit *m_name;
    QLabel *m_effect;
    QPushButton *m_confirm;
};

} // namespace daybook
