#include "ui/tray/QuickAdd.h"

#include "ui/markdown/TextFields.h"
#include "ui/store/Drafts.h"
#include "ui/store/RecordRequests.h"
#include "ui/tray/QuickText.h"
#include "ui/tray/TrayRequests.h"
#include "ui/widgets/Completion.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/ElidedLabel.h"
#include "ui/widgets/Wording.h"

#include <QShortcut>

namespace daybook {

QuickAdd::QuickAdd(AsyncStore &store, QWidget *parent)
    : QDialog(parent),
      m_store(store),
      m_asEntry(controls::textToggle(tr("&Entry"), "asEntry")),
      m_asNote(controls::textToggle(tr("&Note"), "asNote")),
      m_text(new SourceField),
      m_project(new QLineEdit),
      m_hint(new ElidedLabel(theme::Text::Secondary)),
      m_error(controls::problem("quickError")),
      m_save(controls::button(tr("Save"), "quickSave", controls::Emphasis::Primary))

{
    setObjectName(u"quickAdd"_s);
    setWindowTitle(tr("Quick add"));
    resize(500, 230);
    m_text->setObjectName(u"quickText"_s);
    m_text->setAccessibleName(tr("Text"));
    m_project->setObjectName(u"quickProject"_s);
    m_project->setAccessibleName(tr("Project"));
    m_project->setPlaceholderText(tr("No project"));
    m_project->setFixedWidth(150);
    m_save->setAutoDefault(false);

    auto *top = controls::row(nullptr, 0, 2);
    top->addWidget(m_asEntry);
    top->addWidget(m_asNote);
    top->addStretch();
    auto *bottom = controls::row(nullptr, 0, space::M);
    bottom->addWidget(m_project);
    bottom->addWidget(m_hint, 1);
    bottom->addWidget(m_save);
    auto *column = controls::column(this, space::L);
    column->addLayout(top);
    column->addWidget(m_text, 1);
    column->addWidget(m_error);
    column->addLayout(bottom);

    const Draft draft = store.drafts().find(Drafts::QuickAddKey).value_or(Draft());
    (draft.kind == Kind::Note ? m_asNote : m_asEntry)->setChecked(true);
    m_text->showText(draft.typed.body);
    m_text->moveCursor(QTextCursor::End);
    m_project->setText(draft.typed.project);
    showHint();

    const auto follow = [this] {
        showHint();
        keepDraft();
    };
    connect(m_text, &SourceField::edited, this, follow);
    connect(m_text, &SourceField::refused, this, [this](const QString &message) {
        m_error->setText(message);
        m_error->show();
    });
    connect(m_asNote, &QToolButton::toggled, this, follow);
    connect(m_project, &QLineEdit::textChanged, this, &QuickAdd::keepDraft);
    for (QToolButton *choice : {m_asEntry, m_asNote})
        connect(choice, &QToolButton::clicked, m_text, qOverload<>(&QWidget::setFocus));
    connect(m_save, &QPushButton::clicked, this, &QuickAdd::save);
    for (const QString &keys : {u"Ctrl+Return"_s, u"Ctrl+Enter"_s})
        connect(new QShortcut(keys, this), &QShortcut::activated, m_save, &QPushButton::click);
}

QuickAdd::~QuickAdd()
{
    // A save that is under way has to be heard of, or its text would stay behind as a draft.
    m_store.finishWrites();
}

Kind QuickAdd::kind() const
{
    return m_asNote->isChecked() ? Kind::Note : Kind::Entry;
}

void QuickAdd::showEvent(QShowEvent *event)
{
    QDialog::showEvent(event);
    m_text->setFocus();
    m_store.run(this, recordrequests::totals(), [this](const Totals &totals) {
        completeWith(m_project, namesOf(totals.projects));
        m_knownTags = namesOf(totals.tags);
    });
}

void QuickAdd::showHint()
{
    const bool isNote = kind() == Kind::Note;
    const QStringList tags = isNote ? QStringList() : readQuickEntry(m_text->text(), m_knownTags).tags;
    m_text->setPlaceholderText(isNote ? tr("One line for later")
                                      : tr("The first line is the title. #tags are picked up."));
    m_hint->setText(tags.isEmpty() ? tr("Ctrl+Enter saves · Esc keeps the draft")
                                   : tr("Tags: %1").arg(tags.join(u", "_s)));
    m_save->setEnabled(!m_text->isReadOnly() && !m_text->text().trimmed().isEmpty());
    m_error->hide();
}

void QuickAdd::keepDraft()
{
    m_store.drafts().keepBox(Drafts::QuickAddKey, kind(), {.project = m_project->text(), .body = m_text->text()});
}

void QuickAdd::save()
{
    Content content =
        kind() == Kind::Note ? Content{.body = m_text->text().trimmed()} : readQuickEntry(m_text->text(), m_knownTags);
    content.project = m_project->text().trimmed();
    m_text->setReadOnly(true);
    showHint();
    m_store.run(this, trayrequests::add(kind(), content), [this](const Result<Written> &added) {
        m_text->setReadOnly(false);
        if (added)
            m_text->showText({});
        keepDraft();
        showHint();
        if (!added) {
            m_error->setText(added.error().message);
            m_error->show();
            return;
        }
        m_store.notifier().announce(wording::describeSave(added->record.kind, true), added->change);
        accept();
    });
}

} // namespace daybook
