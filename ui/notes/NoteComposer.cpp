#include "ui/notes/NoteComposer.h"

#include "core/records/Records.h"
#include "ui/markdown/TextFields.h"
#include "ui/notes/NoteRequests.h"
#include "ui/widgets/Completion.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Wording.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>

namespace daybook {

NoteComposer::NoteComposer(AsyncStore &store, QWidget *parent)
    : QWidget(parent),
      m_store(store),
      m_text(new SourceField),
      m_project(new QLineEdit),
      m_hint(controls::label({}, theme::Text::Secondary)),
      m_cancel(controls::button(tr("Cancel"), "cancelNote", controls::Emphasis::Quiet)),
      m_save(controls::button({}, "saveNote", controls::Emphasis::Primary))
{
    m_text->setObjectName(u"noteText"_s);
    m_text->setAccessibleName(tr("Note"));
    m_text->setPlaceholderText(tr("Something for later…"));
    m_text->installEventFilter(this);
    m_project->setObjectName(u"noteProject"_s);
    m_project->setAccessibleName(tr("Project"));
    m_project->setPlaceholderText(tr("No project"));
    m_project->addAction(theme::icon(Icon::Folder), QLineEdit::LeadingPosition);
    m_project->setFixedWidth(180);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setFocusProxy(m_text);

    QHBoxLayout *bottom = controls::row();
    bottom->addWidget(m_project);
    bottom->addWidget(m_hint, 1);
    bottom->addWidget(m_cancel);
    bottom->addWidget(m_save);
    QFrame *card = controls::card();
    QVBoxLayout *layout = controls::column(card, space::M);
    layout->addWidget(m_text);
    layout->addLayout(bottom);
    controls::column(this)->addWidget(card);

    const auto fit = [this] {
        const int lines = std::clamp(int(m_text->document()->size().height()), 2, 8);
        m_text->setFixedHeight(lines * m_text->fontMetrics().lineSpacing() + space::M);
    };
    fit();
    display(store.drafts().find(Drafts::NewNoteKey).value_or(Draft()).typed, {});

    connect(m_text->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, fit);
    connect(m_text, &SourceField::edited, this, [this] {
        m_save->setEnabled(!isBlank());
        keepDrafts();
    });
    connect(m_project, &QLineEdit::textChanged, this, &NoteComposer::keepDrafts);
    connect(m_project, &QLineEdit::returnPressed, this, &NoteComposer::submit);
    connect(m_text, &SourceField::refused, this,
            [this](const QString &message) { m_store.notifier().announce(message); });
    connect(m_save, &QPushButton::clicked, this, &NoteComposer::submit);
    connect(m_cancel, &QPushButton::clicked, this, &NoteComposer::cancel);
}

void NoteComposer::setProject(const QString &project)
{
    if (m_edited)
        m_setAside.project = project;
    else
        m_project->setText(project);
}

void NoteComposer::offerProjects(const QStringList &projects)
{
    completeWith(m_project, projects);
}

void NoteComposer::edit(const Record &note)
{
    finishEditing();
    if (m_edited)
        return;
    m_setAside = typed();
    // A crash may have left a correction that could not be saved at the start.
    const std::optional<Draft> left = m_store.drafts().find(note.uid);
    display(left ? Patch::between(left->base, left->typed).appliedTo(note) : note.content(), note);
    m_text->setFocus();
    m_text->moveCursor(QTextCursor::End);
}

void NoteComposer::takeTyping(const QString &text)
{
    m_text->setFocus();
    m_text->moveCursor(QTextCursor::End);
    m_text->insertPlainText(text);
}

void NoteComposer::finishEditing()
{
    if (m_edited && isBlank())
        cancel();
    else if (m_edited)
        submit();
}

bool NoteComposer::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return QWidget::eventFilter(watched, event);
    const auto *key = static_cast<QKeyEvent *>(event);
    const bool isEnter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (isEnter && key->modifiers().testFlag(Qt::ShiftModifier))
        m_text->insertPlainText(u"\n"_s);
    else if (isEnter)
        submit();
    else if (key->key() == Qt::Key_Escape && m_edited)
        cancel();
    else if (key->key() == Qt::Key_Escape || (key->key() == Qt::Key_Down && !m_edited && m_text->textCursor().atEnd()))
        emit listWanted();
    else
        return false;
    return true;
}

Content NoteComposer::typed() const
{
    return {.project = m_project->text().trimmed(), .body = m_text->text().trimmed()};
}

Content NoteComposer::newNote() const
{
    return m_edited ? m_setAside : typed();
}

std::optional<Draft> NoteComposer::correction() const
{
    if (!m_edited)
        return {};
    return Draft{m_edited->uid, Kind::Note, false, *m_edited,
                 Patch{Field::Body | Field::Project, typed()}.appliedTo(*m_edited)};
}

void NoteComposer::keepDrafts()
{
    Drafts &drafts = m_store.drafts();
    drafts.keepBox(Drafts::NewNoteKey, Kind::Note, newNote());
    if (const auto draft = correction(); draft && !isBlank() && draft->typed != draft->base)
        drafts.keep(*draft);
    else if (draft)
        drafts.discard(draft->key);
}

void NoteComposer::display(const Content &content, const std::optional<Record> &edited)
{
    const QSignalBlocker showing(m_project);
    m_edited = edited;
    m_text->showText(content.body);
    m_project->setText(content.project);
    m_hint->setText(edited ? tr("Editing note %1").arg(edited->number) : QString());
    m_cancel->setVisible(edited.has_value());
    m_save->setText(edited ? tr("Save") : tr("Add note"));
    m_save->setEnabled(!content.body.isEmpty());
}

void NoteComposer::submit()
{
    const Content content = typed();
    if (content.body.isEmpty())
        return;
    if (const Result<> valid = checkContent(Kind::Note, content); !valid)
        return m_store.report(valid.error());

    const std::optional<Draft> corrected = correction();
    auto write = corrected ? noterequests::correct(*corrected) : noterequests::add(content);
    // The box is free for the next note at once, and gets the text back if the store refuses it.
    display(m_edited ? m_setAside : Content{.project = content.project}, {});
    m_store.run(this, std::move(write), [this, content, corrected](const Result<Written> &written) {
        if (written) {
            m_store.notifier().remember(wording::describeSave(Kind::Note, !corrected), written->change);
            emit saved(written->record);
        } else {
            m_store.report(written.error());
            recover(content);
        }
        if (corrected)
            m_store.drafts().discard(corrected->key);
        keepDrafts();
    });
}

void NoteComposer::cancel()
{
    m_store.drafts().discard(m_edited->uid);
    display(m_setAside, {});
    emit cancelled();
}

void NoteComposer::recover(const Content &content)
{
    const Content restored{.project = content.project, .body = (content.body + u'\n' + newNote().body).trimmed()};
    if (m_edited)
        m_setAside = restored;
    else
        display(restored, {});
}

} // namespace daybook
