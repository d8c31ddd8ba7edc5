#include "ui/lists/PageParts.h"

#include <QAction>
#include <QMessageBox>

namespace daybook::page {
namespace {

QMessageBox *plainMessageBox(QWidget *parent, const char *name, const QString &title, const QString &text)
{
    auto *box = new QMessageBox(parent);
    box->setObjectName(QLatin1StringView(name));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(title);
    box->setTextFormat(Qt::PlainText);
    // The informative text would guess at rich text.
    box->setText(title + u"\n\n"_s + text);
    return box;
}

} // namespace

QLabel *title(const QString &text)
{
    QLabel *label = controls::label(text, theme::Text::Title);
    label->setMinimumHeight(space::XL + space::S);
    return label;
}

QAction *action(QWidget *widget, const QString &text, const char *name, std::optional<Icon> icon,
                const QKeySequence &shortcut)
{
    auto *action = new QAction(text, widget);
    action->setObjectName(QLatin1StringView(name));
    if (icon)
        action->setIcon(theme::icon(*icon));
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    widget->addAction(action);
    return action;
}

QPushButton *buttonFor(QAction *action, const char *name, controls::Emphasis emphasis)
{
    QPushButton *button = controls::button(action->text().remove(u'&'), name, emphasis);
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QWidget *centered(QWidget *content, int mostWidth)
{
    auto *holder = new QWidget;
    content->setMaximumWidth(mostWidth);
    QHBoxLayout *layout = controls::row(holder, 0, 0);
    layout->addStretch();
    layout->addWidget(content, 1);
    layout->addStretch();
    return holder;
}

QScrollArea *scrolling(QWidget *content, int mostWidth, const QString &accessibleName)
{
    auto *area = new QScrollArea;
    area->setAccessibleName(accessibleName);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(centered(content, mostWidth));
    return area;
}

QMessageBox *tell(QWidget *parent, const char *name, const QString &title, const QString &text)
{
    QMessageBox *box = plainMessageBox(parent, name, title, text);
    box->addButton(QMessageBox::Ok);
    box->open();
    return box;
}

void confirm(QWidget *parent, const QString &question, const QString &text, const QString &yes,
             const std::function<void()> &confirmed)
{
    QMessageBox *box = plainMessageBox(parent, "confirmation", question, text);
    QPushButton *button = controls::button(yes, "confirm", controls::Emphasis::Danger);
    box->addButton(button, QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    QObject::connect(button, &QPushButton::clicked, parent, confirmed);
    box->open();
}

Icon iconOf(Kind kind)
{
    switch (kind) {
    case Kind::Entry:
        return Icon::Journal;
    case Kind::Memory:
        return Icon::Memories;
    case Kind::Note:
        return Icon::Notes;
    case Kind::Project:
        break;
    }
    return Icon::Folder;
}

QString nameOf(const Record &record)
{
    switch (record.kind) {
    case Kind::Entry:
        return tr("Entry %1").arg(record.number);
    case Kind::Memory:
        return tr("Memory");
    case Kind::Note:
        return tr("Note %1").arg(record.number);
    case Kind::Project:
        break;
    }
    return tr("Repository");
}

QString quantity(qint64 count, const QString &singular, const QString &plural)
{
    return QLocale().toString(count) + u' ' + (count == 1 ? singular : plural);
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

} // namespace daybook::page
