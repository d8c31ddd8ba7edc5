#include "ui/editor/RecordEditor.h"

#include "ui/editor/BodyField.h"
#include "ui/editor/ClashNotice.h"
#include "ui/editor/EditorRequests.h"
#include "ui/editor/PropertyFields.h"
#include "ui/editor/StandingLabel.h"
#include "ui/markdown/MarkdownView.h"
#include "ui/markdown/TextFields.h"
#include "ui/store/RecordRequests.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/ElidedLabel.h"
#include "ui/widgets/FlowLayout.h"
#include "ui/widgets/Switch.h"
#include "ui/widgets/Wording.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace daybook {
namespace {

/// Unlike isAncestorOf(), it counts popups.
bool isWithin(const QWidget *widget, const QWidget *ancestor)
{
    while (widget && widget != ancestor)
        widget = widget->parentWidget();
    return widget != nullptr;
}

} // namespace

RecordEditor::RecordEditor(AsyncStore &store, QWidget *parent)
    : QWidget(parent),
      m_store(store),
      m_caption(new ElidedLabel(theme::Text::Secondary)),
      m_status(new ElidedLabel(theme::Text::Secondary)),
      m_sourceButton(controls::iconButton(Icon::Edit, tr("Edit the Markdown"), "sourceButton")),
      m_title(new TitleField),
      m_properties(new PropertyFields(store.clock())),
      m_standing(new StandingLabel(store, this)),
      m_clash(new ClashNotice(store.clock())),
      m_body(new BodyField),
      m_details(new ElidedLabel(theme::Text::Secondary)),
      m_pinned(new Switch(tr("Pinned"), "pinnedSwitch")),
      m_confirmed(new Switch(tr("Confirmed"), "confirmedSwitch")),
      m_private(new Switch(tr("Private"), "privateSwitch")),
      m_history(controls::button({}, "historyLink", controls::Emphasis::Quiet)),
      m_needStoredRecord(new QActionGroup(this))
{
    setMinimumWidth(300);
    m_caption->setObjectName(u"editorCaption"_s);
    m_status->setObjectName(u"saveStatus"_s);
    m_sourceButton->setCheckable(true);
    m_title->setObjectName(u"titleInput"_s);
    m_title->setAccessibleName(tr("Title"));
    m_details->hide();
    m_pinned->setToolTip(tr("Claude is told of pinned records when a session starts"));
    m_confirmed->setToolTip(tr("You vouch for it, so Claude can only suggest changes"));
    m_private->setToolTip(tr("Claude cannot see or change private records"));
    for (QWidget *small : std::initializer_list<QWidget *>{m_pinned, m_confirmed, m_private, m_history})
        small->setFont(theme::font(theme::Text::Secondary));

    QToolButton *more = controls::iconButton(Icon::More, tr("More actions"), "moreButton");
    auto *menu = new QMenu(more);
    more->setMenu(menu);
    menu->addAction(theme::icon(Icon::Copy), tr("Copy as Markdown"), this, &RecordEditor::copyAsMarkdown);
    m_needStoredRecord->addAction(
        menu->addAction(theme::icon(Icon::History), tr("Show History"), m_history, &QPushButton::click));
    menu->addAction(theme::icon(Icon::File), tr("Edit Files"), this, &RecordEditor::editFiles);
    menu->addSeparator();
    m_needStoredRecord->addAction(menu->addAction(theme::icon(Icon::Trash), tr("Delete"), this, [this] {
        save();
        emit removeRequested(recordId());
    }));

    layOut(more);
    connectFields();
    connectText();
    setEnabled(false);
}

RecordEditor::~RecordEditor()
{
    disconnect(qApp, nullptr, this, nullptr);
    blockSignals(true);
    clear();
}

void RecordEditor::layOut(QToolButton *more)
{
    auto *top = controls::row(nullptr, 0, space::XS);
    top->addSpacing(2);
    top->addWidget(m_caption, 1);
    top->addWidget(m_status);
    top->addWidget(m_sourceButton);
    top->addWidget(more);

    auto *page = controls::column(nullptr, 0, space::XS);
    page->setContentsMargins(space::XL, space::M, space::L, space::S);
    page->addLayout(top);
    page->addWidget(m_title);
    page->addWidget(m_properties);
    page->addWidget(m_standing);
    page->addSpacing(space::M);
    page->addWidget(m_clash);
    page->addWidget(m_body, 1);
    page->addWidget(m_details);

    auto *switches = new FlowLayout(nullptr, space::L);
    for (Switch *each : {m_pinned, m_confirmed, m_private})
        switches->addWidget(each);
    auto *bottom = controls::row(nullptr, 0, space::S);
    bottom->setContentsMargins(space::XL, space::XS, space::XS, space::XS);
    bottom->addLayout(switches, 1);
    bottom->setAlignment(switches, Qt::AlignVCenter);
    bottom->addWidget(m_history);

    auto *column = controls::column(this, 0, 0);
    column->addLayout(page, 1);
    column->addWidget(controls::divider());
    column->addLayout(bottom);

    // Tab leads from the title into the text, so the fields between the two come before the title.
    setTabOrder(m_standing, m_title);
    // A stray key must not show a record to Claude. Ctrl+L is the way by keyboard.
    m_private->setFocusPolicy(Qt::NoFocus);
}

void RecordEditor::connectFields()
{
    connect(m_title, &TitleField::edited, this, [this] { type(Patch().set(&Content::title, m_title->text())); });
    connect(m_title, &TitleField::finished, this, [this] { m_body->startTyping(); });
    connect(m_standing, &StandingLabel::recordRequested, this, &RecordEditor::recordRequested);
    connect(m_standing, &StandingLabel::childrenFound, m_body, &BodyField::setStandIn);
    connect(m_private, &Switch::clicked, this, &RecordEditor::setPrivate);
    connect(m_properties, &PropertyFields::edited, this, &RecordEditor::type);
    connect(m_body, &BodyField::edited, this, [this] { type(Patch().set(&Content::body, m_body->text())); });
    connect(m_body, &BodyField::editingChanged, m_sourceButton, &QToolButton::setChecked);
    connect(m_sourceButton, &QToolButton::clicked, this, &RecordEditor::toggleSource);
    for (const auto &[toggle, member] :
         {std::pair(m_pinned, &Content::isPinned), std::pair(m_confirmed, &Content::isConfirmed)}) {
        connect(toggle, &Switch::clicked, this, [this, flag = member](bool isOn) {
            type(Patch().set(flag, isOn));
            save();
        });
    }
    connect(m_history, &QPushButton::clicked, this, [this] {
        if (recordId() != 0)
            emit historyRequested(recordId());
    });
    connect(m_clash, &ClashNotice::chosen, this, [this](EditSession::Choice choice) { m_session->resolve(choice); });
    connect(qApp, &QApplication::focusChanged, this, &RecordEditor::followFocus);
}

void RecordEditor::connectText()
{
    MarkdownView &preview = m_body->preview();
    MarkdownField &source = m_body->source();
    connect(&preview, &MarkdownView::boxClicked, this, &RecordEditor::save);
    connect(&preview, &MarkdownView::codeCopied, this,
            [this] { m_store.notifier().announce(tr("Copied"), MessageType::Success); });
    connect(&preview, &MarkdownView::recordClicked, this, &RecordEditor::recordRequested);
    connect(&preview, &MarkdownView::nameClicked, this, [this](const QString &name) {
        save(); // That binds a link which was just typed.
        m_store.afterWrites(this, [this, name] {
            if (m_session)
                m_store.run(this, editorrequests::linked(m_session->stored(), name),
                            [this](const Record &target) { emit recordRequested(target.id); });
        });
    });
    connect(&source, &MarkdownField::linkTyped, this, [this](const QString &start) {
        m_store.run(m_linkRequest, this, editorrequests::linkNames(start, recordId()),
                    [this](const QStringList &names) { m_body->source().offerNames(names); });
    });
    for (SourceField *field : std::initializer_list<SourceField *>{m_title, &source})
        connect(field, &SourceField::refused, this,
                [this](const QString &message) { m_store.notifier().announce(message); });
}

void RecordEditor::setPrivate(bool isPrivate)
{
    if (recordId() == 0)
        type(Patch().set(&Content::isPrivate, isPrivate));
    save();
    if (recordId() != 0)
        m_store.runUndoable(isPrivate ? tr("Hidden from Claude") : tr("Claude can see it again"),
                            editorrequests::setPrivate(recordId(), isPrivate));
}

void RecordEditor::open(const Record &record)
{
    if (recordId() == record.id)
        return;
    clear();
    begin(EditSession::on(m_store, record));
}

void RecordEditor::startNew(Kind kind, const Content &initial)
{
    clear();
    begin(EditSession::onNew(m_store, kind, initial));
    focusTitle();
}

void RecordEditor::clear()
{
    if (!m_session)
        return;
    m_properties->commit();
    m_historyRequest.cancel();
    EditSession *session = std::exchange(m_session, nullptr);
    disconnect(session, nullptr, this, nullptr);
    session->close();

    m_title->showText({});
    m_body->showText({});
    m_body->setEditing(false);
    m_standing->showRecord(0);
    m_clash->hide();
    setEnabled(false);
}

void RecordEditor::begin(EditSession *session)
{
    m_session = session;
    m_origin.clear();
    m_wasEdited = false;
    m_historyUpTo = 0;
    m_history->setText({});
    m_history->setEnabled(false);
    setEnabled(true);
    connect(session, &EditSession::changed, this, &RecordEditor::showSession);
    connect(session, &EditSession::created, this, &RecordEditor::created);
    showSession();
}

void RecordEditor::save()
{
    m_properties->commit();
    if (m_session)
        m_session->save();
}

RecordId RecordEditor::recordId() const
{
    return m_session ? m_session->stored().id : 0;
}

bool RecordEditor::isInUse() const
{
    return m_session && (recordId() == 0 || m_session->hasUnsaved());
}

bool RecordEditor::isBlank() const
{
    return m_session && recordId() == 0 && !m_session->hasUnsaved();
}

void RecordEditor::focusTitle()
{
    if (m_title->isHidden())
        return m_body->startTyping();
    m_title->setFocus();
    m_title->moveCursor(QTextCursor::End);
}

void RecordEditor::toggleSource()
{
    if (m_body->isEditing())
        m_body->setEditing(false);
    else
        m_body->startTyping();
}

void RecordEditor::copyAsMarkdown()
{
    QApplication::clipboard()->setText(wording::asMarkdown({.title = m_title->text(), .body = m_body->text()}));
    m_store.notifier().announce(tr("Copied"), MessageType::Success);
}

void RecordEditor::findAndReplace()
{
    m_body->findAndReplace();
}

void RecordEditor::editFiles()
{
    if (m_session->stored().kind != Kind::Note)
        m_properties->editFiles();
}

void RecordEditor::toggleMark(MarkdownField::Mark mark)
{
    if (m_body->isEditing())
        m_body->source().toggle(mark);
}

void RecordEditor::setHighlight(const QStringList &highlight)
{
    m_body->setHighlight(highlight);
}

void RecordEditor::setCaption(const QString &caption)
{
    m_givenCaption = caption;
    showStatus();
}

void RecordEditor::setDetails(const QString &details)
{
    m_details->setText(details);
    m_details->setToolTip(controls::toolTipText(details));
    m_details->setVisible(!details.isEmpty());
}

void RecordEditor::hideEvent(QHideEvent *event)
{
    save();
    QWidget::hideEvent(event);
}

void RecordEditor::type(const Patch &patch)
{
    if (!m_session)
        return;
    m_session->type(patch);
    m_wasEdited = true;
    showStatus();
}

void RecordEditor::showSession()
{
    const Record &stored = m_session->stored();
    const Content &typed = m_session->typed();
    m_title->setPlaceholderText(stored.kind == Kind::Memory ? tr("Name") : tr("What happened?"));
    m_title->setVisible(stored.kind != Kind::Note);
    m_title->showText(typed.title);
    m_properties->showContent(stored.kind, typed);
    m_body->showText(typed.body);
    m_needStoredRecord->setEnabled(stored.id != 0);
    m_pinned->setChecked(typed.isPinned);
    m_confirmed->setChecked(typed.isConfirmed);
    m_private->setChecked(typed.isPrivate);
    m_standing->showRecord(stored.id);
    m_clash->showClash(m_session->clashes(), stored);
    showStatus();
    if (std::exchange(m_historyUpTo, stored.lastChange) != stored.lastChange)
        loadHistory();
}

void RecordEditor::showStatus()
{
    if (!m_session)
        return;
    const Record &stored = m_session->stored();
    QString caption = m_givenCaption;
    if (caption.isEmpty())
        caption = stored.id == 0 ? tr("New entry") : wording::dotted({wording::nameOf(stored), m_origin});
    m_caption->setText(caption);
    m_caption->setToolTip(controls::toolTipText(caption));

    if (m_session->hasFailed() || m_session->clashes())
        m_status->setText(tr("Not saved"));
    else if (isInTrash(stored.state))
        m_status->setText(tr("In the trash"));
    else if (m_session->hasUnsaved())
        m_status->setText(tr("Editing"));
    else
        m_status->setText(m_wasEdited && stored.id != 0 ? tr("Saved") : QString());
}

void RecordEditor::loadHistory()
{
    m_store.run(m_historyRequest, this, editorrequests::versions(recordId()),
                [this](const Result<editorrequests::VersionSummary> &versions) {
                    if (!versions || versions->count == 0)
                        return;
                    m_history->setText(wording::quantity(versions->count, tr("%1 version"), tr("%1 versions")));
                    m_history->setToolTip(tr("Show history"));
                    m_history->setEnabled(true);
                    const auto inSentence = [](const Actor &actor) {
                        return actor.role == Actor::Role::Window ? tr("you") : actor.displayName();
                    };
                    const QString first = versions->first.displayName();
                    const QString last = versions->last.displayName();
                    m_origin = first == last ? first
                                             : tr("Written by %1, last changed by %2")
                                                   .arg(inSentence(versions->first), inSentence(versions->last));
                    m_clash->setAuthor(versions->last.displayName());
                    showStatus();
                });
}

void RecordEditor::followFocus(const QWidget *from, const QWidget *to)
{
    if (isWithin(to, this) && !isWithin(from, this)) {
        m_store.run(this, recordrequests::totals(), [this](const Totals &totals) { m_properties->offer(totals); });
    } else if (isWithin(from, this) && !isWithin(to, this) && !QApplication::activePopupWidget()) {
        save();
        if (to)
            m_body->setEditing(false);
    }
}

} // namespace daybook
