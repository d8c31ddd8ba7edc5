#include "ui/settings/SettingsView.h"

#include "ui/connect/ConnectionsPage.h"
#include "ui/settings/CapturePage.h"
#include "ui/settings/GeneralPage.h"
#include "ui/settings/HttpGroup.h"
#include "ui/settings/RepositoriesPage.h"
#include "ui/sync/SyncPage.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/Segments.h"

#include <QStackedWidget>

namespace daybook {
namespace {

constexpr int SettingsWidth = 760;

} // namespace

SettingsView::SettingsView(AsyncStore &store, HttpService &http, std::function<QWidget *()> makePreferences,
                           QWidget *parent)
    : View(store, parent),
      m_http(http),
      m_makePreferences(std::move(makePreferences)),
      m_sections(new Segments({tr("General"), tr("Connections"), tr("Capture"), tr("Repositories"), tr("Sync")},
                              tr("Section"), "settingsSection")),
      m_pages(new QStackedWidget)
{
    auto *heading = new QWidget;
    QVBoxLayout *lines = controls::column(heading);
    lines->setContentsMargins(space::XL, space::L, space::XL, space::S);
    lines->addWidget(page::title(tr("Settings")));
    lines->addWidget(m_sections);
    QVBoxLayout *layout = controls::column(this, 0, 0);
    layout->addWidget(page::centered(heading, SettingsWidth));
    layout->addWidget(m_pages, 1);

    connect(m_sections, &Segments::currentChanged, this, &SettingsView::showCurrent);
}

void SettingsView::showSection(Section section)
{
    m_sections->setCurrent(int(section));
}

QVariantMap SettingsView::saveState() const
{
    return {{u"section"_s, m_sections->current()}};
}

void SettingsView::restoreState(const QVariantMap &state)
{
    m_sections->setCurrent(state.value(u"section"_s).toInt());
}

QWidget *SettingsView::makeSection(Section section)
{
    switch (section) {
    case Section::Connections: {
        auto *both = new QWidget;
        QVBoxLayout *column = controls::column(both, 0, space::M);
        column->addWidget(new ConnectionsPage(store()));
        column->addWidget(makeHttpGroup(store(), m_http));
        return both;
    }
    case Section::Capture:
        return new CapturePage(store());
    case Section::Repositories:
        return new RepositoriesPage(store());
    case Section::Sync:
        return new SyncPage(store());
    case Section::General:
        break;
    }
    return new GeneralPage(store(), m_makePreferences());
}

void SettingsView::showCurrent()
{
    QWidget *&made = m_made[m_sections->current()];
    if (!made) {
        auto *padded = new QWidget;
        QVBoxLayout *layout = controls::column(padded, 0, 0);
        layout->setContentsMargins(space::XL, space::M, space::XL, space::XL);
        layout->addWidget(makeSection(Section(m_sections->current())));
        layout->addStretch(1);
        made = page::scrolling(padded, SettingsWidth, tr("Settings"));
        m_pages->addWidget(made);
    }
    m_pages->setCurrentWidget(made);
}

} // namespace daybook
