#include "ui/journal/NameDialog.h"

#include "core/base/Text.h"
#include "ui/widgets/Completion.h"
#include "ui/widgets/Controls.h"

#include <QComboBox>

namespace daybook {

NameDialog::NameDialog(const Question &question, QWidget *parent)
    : QDialog(parent),
      m_question(question),
      m_from(new QComboBox),
      m_name(new QLineEdit),
      m_effect(controls::paragraph({}, theme::Text::Secondary)),
      m_confirm(controls::button(question.verb, "confirmButton", controls::Emphasis::Primary))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(question.title);
    setMinimumWidth(380);
    m_from->setAccessibleName(tr("What to rename"));
    m_from->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_name->setObjectName(u"nameInput"_s);
    m_name->setPlaceholderText(question.placeholder);
    m_name->setAccessibleName(question.placeholder);
    completeWith(m_name, question.known);
    m_effect->setObjectName(u"effectLabel"_s);
    QPushButton *cancel = controls::button(tr("Cancel"), "cancelButton");

    auto *buttons = controls::row();
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_confirm);
    auto *column = controls::column(this, space::XL, space::M);
    column->addWidget(controls::label(question.title, theme::Text::Heading));
    column->addWidget(m_from);
    column->addWidget(m_name);
    column->addWidget(m_effect);
    column->addLayout(buttons);
    m_confirm->setDefault(true);
    m_from->setVisible(question.renames.has_value());
    m_effect->setVisible(question.renames.has_value());
    if (question.renames) {
        m_from->addItems(question.known);
        m_from->setCurrentText(*question.renames);
    }
    m_name->setFocus();
    showEffect();

    connect(m_name, &QLineEdit::textChanged, this, &NameDialog::showEffect);
    connect(m_from, &QComboBox::currentIndexChanged, this, &NameDialog::showEffect);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_confirm, &QPushButton::clicked, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this] { emit answered(m_name->text().trimmed(), m_from->currentText()); });
}

void NameDialog::showEffect()
{
    const QString name = m_name->text().trimmed();
    m_confirm->setEnabled(m_question.mayBeEmpty || (!name.isEmpty() && name != m_from->currentText()));
    if (!m_question.renames)
        return;
    const bool merges = std::ranges::any_of(m_question.known, [&, key = m_question.key(name)](const QString &known) {
        return known != m_from->currentText() && m_question.key(known) == key;
    });
    m_confirm->setText(merges ? tr("Merge") : m_question.verb);
    m_effect->setText(merges ? tr("“%1” exists, so the two become one.").arg(oneLine(name, 30))
                             : tr("Give a name that exists to merge the two."));
}

} // namespace daybook
