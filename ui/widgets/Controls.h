#pragma once

#include "ui/theme/Icons.h"
#include "ui/theme/Style.h"
#include "ui/theme/Theme.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

/// Standard widgets, set up the way that every view wants them. `name` is the object name, for tests.
namespace daybook::controls {

using Emphasis = theme::Style::Emphasis;

/// Gives a label plain text, and the font and colour of a style.
void prepareLabel(QLabel *label, theme::Text style);
/// Always plain text.
QLabel *label(const QString &text, theme::Text style = theme::Text::Body);
/// A label that wraps.
QLabel *paragraph(const QString &text, theme::Text style = theme::Text::Body);
/// A paragraph that says what went wrong. It can be copied.
QLabel *problem(const char *name);
QPushButton *button(const QString &text, const char *name, Emphasis emphasis = Emphasis::Normal);
/// `text` is its tooltip and accessible name.
QToolButton *iconButton(Icon icon, const QString &text, const char *name);
/// One of a few small choices, of which its parent has one checked.
QToolButton *textToggle(const QString &text, const char *name);
/// `placeholder` is its accessible name too.
QLineEdit *searchField(const QString &placeholder, const char *name);
/// An icon in the accent colour, for decoration.
QWidget *emblem(Icon icon, int side);
/// A hairline.
QWidget *divider(Qt::Orientation orientation = Qt::Horizontal);
/// A rounded, outlined surface. Give it a layout.
QFrame *card();
/// A card with an icon, a title above `text`, and a button.
QFrame *offerCard(Icon icon, const QString &title, QLabel *text, QPushButton *button);
/// Two panes with a hairline between them. The second takes the spare width.
QSplitter *splitter(QWidget *first, QWidget *second, int firstWidth);

/// A layout with the same margin on every side.
QVBoxLayout *column(QWidget *parent = nullptr, int margin = 0, int spacing = space::S);
QHBoxLayout *row(QWidget *parent = nullptr, int margin = 0, int spacing = space::S);

/// Takes all widgets out of a layout. They are deleted later, so a click on one of them may lead here.
void clearLayout(QLayout *layout);

/// No frame, the page's background, hover, smooth scrolling and no sideways scrolling.
void prepareList(QAbstractItemView *view, const QString &accessibleName, const char *name);

/// Shows `content` in a popup below `anchor`. The popup, which is returned, deletes itself when it closes.
QWidget *showPopup(QWidget *content, QWidget *anchor);

/// Stored text as a tooltip, which would otherwise be taken for HTML.
QString toolTipText(const QString &text);
/// A menu item's name as plain text. Chinese and Japanese put the mnemonic in brackets.
QString withoutMnemonic(QString text);
/// Stored text on one line in a menu or on a button, where `&` would be a mnemonic.
QString menuText(const QString &text);

} // namespace daybook::controls
