#include "ui/editor/TagField.h"

#include "core/records/Rules.h"
#include "ui/widgets/Chip.h"
#include "ui/widgets/Completion.h"
#include "ui/widgets/FlowLayout.h"

#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>

namespace daybook {

TagField::TagField(QWidget *parent) : QWidget(parent), m_layout(new FlowLayout(this)), m_input(new QLineEdit)
{
    m_input->setObjectName(u"tagInput"_s);
    m_input->setAccessibleName(tr("Add a tag"));
    m_input->setPlaceholderText(tr("Add tag"));
    m_input->setFrame(false);
    m_input->setMinimumWidth(70);
    m_input->setFixedHeight(Chip({}).sizeHint().height());
    m_input->installEventFilter(this);
    completeWith(m_input, {});
    m_layout->addWidget(m_input);

    connect(m_input, &QLineEdit::editingFinished, this, &TagField::commit);
    connect(m_input->completer(), qOverload<const QString &>(&QCompleter::activated), this, &TagField::commit,
            Qt::QueuedConnection);
    connect(m_input, &QLineEdit::textEdited, this, [this](const QString &text) {
        if (text.contains(u','))
            commit();
    });
}

void TagField::showTags(const QStringList &tags)
{
    if (std::exchange(m_tags, tags) == tags)
        return;
    for (Chip *chip : std::exchange(m_chips, {})) {
        if (chip->hasFocus())
            m_input->setFocus();
        m_layout->removeWidget(chip);
        chip->hide();
        chip->deleteLater();
    }
    for (const QString &tag : tags) {
        auto *chip = new Chip(tag);
        m_layout->insertWidget(int(m_chips.size()), chip);
        setTabOrder(m_input->previousInFocusChain(), chip);
        m_chips.append(chip);
        connect(chip, &Chip::clicked, this, [this, tag] {
            QStringList rest = m_tags;
            rest.removeOne(tag);
            edit(rest);
        });
    }
}

void TagField::offer(const QStringList &knownTags)
{
    completeWith(m_input, knownTags);
}

void TagField::commit()
{
    QString text = m_input->text().trimmed();
    m_input->clear();
    if (text.startsWith(u'#'))
        text.remove(0, 1);
    if (!text.isEmpty())
        edit(cleanTags(Kind::Memory, m_tags + text.split(u',')));
}

void TagField::edit(const QStringList &tags)
{
    showTags(tags);
    emit edited();
}

bool TagField::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress && m_input->text().isEmpty() && !m_tags.isEmpty()) {
        if (const auto *key = static_cast<QKeyEvent *>(event); key->key() == Qt::Key_Backspace && !key->isAutoRepeat())
            edit(m_tags.mid(0, m_tags.size() - 1));
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace daybook
