#include "ui/digest/DigestView.h"

#include "ui/digest/DigestRequests.h"
#include "ui/markdown/MarkdownView.h"
#include "ui/widgets/FlowLayout.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/ProjectChoice.h"
#include "ui/widgets/Segments.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace daybook {
namespace {

enum DigestLength { OfDay, OfWeek, OfMonth };

} // namespace

DigestView::DigestView(AsyncStore &store, QWidget *parent)
    : View(store, parent),
      m_length(new Segments({tr("Day"), tr("Week"), tr("Month")}, tr("Period"), "digestLength")),
      m_project(new ProjectChoice(tr("All projects"), "digestProject")),
      m_title(page::title({})),
      m_remark(controls::paragraph({}, theme::Text::Secondary)),
      m_text(new MarkdownView)
{
    m_length->setCurrent(OfWeek);
    m_title->setObjectName(u"digestTitle"_s);
    m_title->setWordWrap(true);
    m_text->setObjectName(u"digestText"_s);
    m_text->setAccessibleName(tr("Digest"));
    QHBoxLayout *heading = controls::row(nullptr, 0, space::XS);
    heading->addWidget(m_title, 1);
    for (const auto &[text, name, icon, keys, step] :
         {std::tuple(tr("Earlier"), "earlierDigest", Icon::ChevronLeft, u"Alt+Left"_s, 1),
          std::tuple(tr("Later"), "laterDigest", Icon::ChevronRight, u"Alt+Right"_s, -1)}) {
        QAction *action = page::command(this, text, name, icon, keys);
        QToolButton *button = controls::iconButton(icon, text, name);
        heading->addWidget(button);
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::triggered, this, [this, by = step] {
            m_stepsBack = std::max(0, m_stepsBack + by);
            reload();
        });
    }
    QPushButton *copy = controls::button(tr("Copy as Markdown"), "copyDigest");
    auto *choices = new FlowLayout(nullptr, space::S);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_length, m_project, copy})
        choices->addWidget(widget);

    auto *content = new QWidget;
    QVBoxLayout *column = controls::column(content, 0, space::M);
    column->setContentsMargins(space::XL, space::L, space::XL, 0);
    column->addLayout(heading);
    column->addLayout(choices);
    column->addWidget(m_remark);
    column->addWidget(m_text, 1);
    controls::column(this)->addWidget(page::centered(content, 820));
    setFocusProxy(m_text);

    connect(m_length, &Segments::currentChanged, this, [this] {
        m_stepsBack = 0;
        reload();
    });
    connect(m_project, &QComboBox::activated, this, &DigestView::reload);
    connect(m_text, &MarkdownView::recordClicked, this, &View::recordRequested);
    connect(copy, &QPushButton::clicked, this, &DigestView::copyAsMarkdown);
}

QVariantMap DigestView::saveState() const
{
    return {{u"length"_s, m_length->current()}};
}

void DigestView::restoreState(const QVariantMap &state)
{
    m_length->setCurrent(state.value(u"length"_s, OfWeek).toInt());
}

std::pair<QDate, QDate> DigestView::period() const
{
    const QDate today = store().clock().today();
    if (m_length->current() == OfDay)
        return {today.addDays(-m_stepsBack), today.addDays(-m_stepsBack)};
    if (m_length->current() == OfWeek) {
        const QDate monday = today.addDays(Qt::Monday - today.dayOfWeek() - 7 * m_stepsBack);
        return {monday, monday.addDays(6)};
    }
    const QDate first = QDate(today.year(), today.month(), 1).addMonths(-m_stepsBack);
    return {first, first.addMonths(1).addDays(-1)};
}

QString DigestView::periodName() const
{
    const QDate first = period().first;
    if (m_length->current() == OfWeek)
        return tr("Week of %1").arg(QLocale().toString(first, tr("d MMMM yyyy")));
    return QLocale().toString(first, m_length->current() == OfDay ? tr("dddd, d MMMM yyyy") : tr("MMMM yyyy"));
}

void DigestView::reload()
{
    const auto [first, last] = period();
    m_title->setText(periodName());
    store().run(m_loading, this,
                digestrequests::digest(store().clock().days(first, last), m_project->project(), periodName()),
                [this](const digestrequests::DigestText &digest) {
                    m_project->offer(digest.projects);
                    m_text->showMarkdown(digest.shown);
                    m_remark->setText(digest.remark);
                    m_remark->setVisible(!digest.remark.isEmpty());
                });
}

bool DigestView::copyAsMarkdown()
{
    // Read afresh, since the page may have been opened only a moment ago.
    const auto [first, last] = period();
    store().run(this, digestrequests::digest(store().clock().days(first, last), m_project->project(), periodName()),
                [this](const digestrequests::DigestText &digest) {
                    QApplication::clipboard()->setText(digest.copied);
                    store().notifier().announce(tr("Copied"), MessageType::Success);
                });
    return true;
}

} // namespace daybook
