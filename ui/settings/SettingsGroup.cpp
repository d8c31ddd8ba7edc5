#include "ui/settings/SettingsGroup.h"

#include "ui/widgets/Controls.h"

namespace daybook {

SettingsGroup::SettingsGroup(const QString &caption, QWidget *parent)
    : QWidget(parent), m_rows(controls::column(nullptr, 1, 0))
{
    QFrame *card = controls::card();
    card->setLayout(m_rows);
    QVBoxLayout *layout = controls::column(this);
    layout->addWidget(controls::label(caption, theme::Text::Caption));
    layout->addWidget(card);
}

QLabel *SettingsGroup::addRow(const QString &name, const QString &explanation, const QList<QWidget *> &widgets)
{
    QLabel *below = controls::paragraph(explanation, theme::Text::Secondary);
    below->setMinimumWidth(1); // A long path must not widen the window.
    QVBoxLayout *words = controls::column(nullptr, 0, 2);
    words->addWidget(controls::label(name, theme::Text::Strong));
    words->addWidget(below);

    QHBoxLayout *row = controls::row();
    row->setContentsMargins(space::L, space::M, space::L, space::M);
    row->addLayout(words, 1);
    row->addSpacing(space::S);
    for (QWidget *control : widgets) {
        if (control->accessibleName().isEmpty() && control->property("text").toString().isEmpty())
            control->setAccessibleName(name);
        control->setAccessibleDescription(explanation);
        row->addWidget(control);
    }
    if (!m_rows->isEmpty())
        m_rows->addWidget(controls::divider());
    m_rows->addLayout(row);
    return below;
}

} // namespace daybook
