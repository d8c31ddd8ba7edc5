#include "ui/knowledge/KnowledgeView.h"

#include "ui/widgets/PageParts.h"
#include "ui/widgets/ProjectChoice.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace daybook {

KnowledgeView::KnowledgeView(AsyncStore &store, QWidget *parent)
    : View(store, parent),
      m_project(new ProjectChoice(tr("No project"), "knowledgeProject")),
      m_size(controls::paragraph({}, theme::Text::Secondary)),
      m_brief(new QPlainTextEdit),
      m_prompt(controls::searchField(tr("Try a prompt"), "trialPrompt")),
      m_hint(controls::paragraph({}, theme::Text::Secondary))
{
    m_size->setObjectName(u"briefSize"_s);
    m_brief->setObjectName(u"briefText"_s);
    m_brief->setAccessibleName(tr("The brief"));
    m_brief->setReadOnly(true);
    m_brief->setTabChangesFocus(true);
    m_brief->setFrameShape(QFrame::NoFrame);
    m_brief->setFont(theme::font(theme::Text::Code));
    m_brief->viewport()->setAutoFillBackground(false);
    m_hint->setObjectName(u"trialHint"_s);
    m_hint->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QVBoxLayout *about = controls::column(nullptr, 0, 2);
    about->addWidget(controls::label(tr("At the start of a conversation"), theme::Text::Heading));
    about->addWidget(m_size);
    QHBoxLayout *heading = controls::row();
    heading->addLayout(about, 1);
    heading->addWidget(m_project);
    QFrame *briefCard = controls::card();
    controls::column(briefCard, space::M)->addWidget(m_brief);

    auto *content = new QWidget;
    QVBoxLayout *column = controls::column(content, space::XL, space::M);
    column->addLayout(heading);
    column->addWidget(briefCard, 1);
    column->addSpacing(space::XS);
    column->addWidget(controls::label(tr("At a prompt"), theme::Text::Heading));
    column->addWidget(m_prompt);
    column->addWidget(m_hint);
    controls::column(this)->addWidget(page::centered(content, 900));
    setFocusProxy(m_prompt);

    connect(m_project, &QComboBox::activated, this, [this] {
        m_chosen = m_project->project();
        reload();
    });
    connect(m_prompt, &QLineEdit::textChanged, this, &KnowledgeView::tryPrompt);
}

bool KnowledgeView::focusSearch()
{
    m_prompt->setFocus();
    m_prompt->selectAll();
    return true;
}

bool KnowledgeView::copyAsMarkdown()
{
    QApplication::clipboard()->setText(m_known.brief.text);
    store().notifier().announce(tr("Copied"), MessageType::Success);
    return true;
}

void KnowledgeView::showEvent(QShowEvent *event)
{
    View::showEvent(event);
    reload(); // The settings may have changed.
}

void KnowledgeView::reload()
{
    store().run(m_loading, this, knowledgerequests::brief(m_chosen), [this](const knowledgerequests::Knowledge &known) {
        const QString &text = known.brief.text;
        if (text != m_known.brief.text)
            m_brief->setPlainText(text);
        m_known = known;
        m_project->offer(known.projects);
        m_project->choose(known.project);
        m_size->setText(!known.whyNotGiven.isEmpty() ? known.whyNotGiven
                        : text.isEmpty()             ? tr("There is nothing to tell yet.")
                                                     : tr("Claude is given this: %1 of at most %2 characters.")
                                               .arg(QLocale().toString(text.size()), QLocale().toString(BriefLength)));
        tryPrompt();
    });
}

void KnowledgeView::tryPrompt()
{
    const auto show = [this](const QString &text, bool isHint) {
        controls::prepareLabel(m_hint, isHint ? theme::Text::Code : theme::Text::Secondary);
        m_hint->setForegroundRole(isHint ? QPalette::WindowText : QPalette::PlaceholderText);
        m_hint->setText(text);
    };
    m_trying.cancel();
    if (m_prompt->text().trimmed().isEmpty())
        return show(tr("Type what you might ask Claude, to see the hint that it would get."), false);
    store().run(m_trying, this, knowledgerequests::hint(m_known, m_prompt->text()), [show](const QString &hint) {
        show(hint.isEmpty() ? tr("No hint. Daybook stays silent unless a record clearly bears on the prompt and is not "
                                 "in the brief.")
                            : hint,
             !hint.isEmpty());
    });
}

} // namespace daybook
