#include "ui/settings/RepositoriesPage.h"

#include "core/base/Text.h"
#include "ui/settings/SettingsGroup.h"
#include "ui/settings/SettingsRequests.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/TimeLabels.h"

#include <QCheckBox>

namespace daybook {
namespace {

QString repositoryFieldName(RecordId repository)
{
    return u"repository%1"_s.arg(repository);
}

} // namespace

RepositoriesPage::RepositoriesPage(AsyncStore &store, QWidget *parent)
    : QWidget(parent),
      m_store(store),
      m_layout(controls::column(this, 0, space::L)),
      m_renamesEntries(new QCheckBox(tr("Give the new name to earlier entries and notes too"))),
      m_group(new QWidget)
{
    m_renamesEntries->setObjectName(u"renamesEntries"_s);
    m_renamesEntries->setChecked(true);
    m_layout->addWidget(
        controls::paragraph(tr("What Claude writes in a git repository is filed under its project name. "
                               "Give two repositories the same name to make them one project."),
                            theme::Text::Secondary));
    m_layout->addWidget(m_group);
    m_layout->addWidget(m_renamesEntries);
    m_layout->addStretch();

    connect(&store, &AsyncStore::changed, this, [this] {
        if (isVisible())
            reload();
    });
}

void RepositoriesPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    reload();
}

void RepositoriesPage::reload()
{
    m_store.run(this, settingsrequests::repositories(),
                [this](const QList<Record> &repositories) { present(repositories); });
}

void RepositoriesPage::present(const QList<Record> &repositories)
{
    QList<RecordId> ids;
    for (const Record &repository : repositories)
        ids.append(repository.id);
    std::ranges::sort(ids); // A new name must not move its row from under the pointer.
    if (std::exchange(m_shown, ids) != ids) {
        QWidget *group = buildGroup(repositories);
        delete m_layout->replaceWidget(m_group, group);
        std::exchange(m_group, group)->deleteLater();
        m_renamesEntries->setVisible(!ids.isEmpty());
    }
    for (const Record &repository : repositories) {
        auto *field = m_group->findChild<QLineEdit *>(repositoryFieldName(repository.id));
        if (!field->isModified() && field->text() != repository.title) {
            field->setText(repository.title);
            field->setCursorPosition(0);
        }
    }
}

QWidget *RepositoriesPage::buildGroup(const QList<Record> &repositories)
{
    auto *group = new SettingsGroup(tr("Project names"));
    if (repositories.isEmpty())
        group->addRow(tr("No repositories yet"), tr("Each is listed once Claude has worked in it."));
    for (const Record &repository : repositories) {
        auto *field = new QLineEdit;
        field->setObjectName(repositoryFieldName(repository.id));
        field->setFixedWidth(260);
        const QDate firstSeen = m_store.clock().local(repository.createdAt).date();
        group->addRow(repository.body.isEmpty() ? tr("Shallow clone")
                                                : tr("First commit %1").arg(repository.body.left(8)),
                      tr("Known since %1").arg(timelabels::shortDate(firstSeen, m_store.clock())), {field});
        connect(field, &QLineEdit::editingFinished, this, [this, field, id = repository.id] {
            if (!field->isModified())
                return;
            field->setModified(false);
            rename(id, field->text().trimmed());
        });
    }
    return group;
}

void RepositoriesPage::rename(RecordId repository, const QString &name)
{
    m_store.run(this, settingsrequests::renameRepository(repository, name, m_renamesEntries->isChecked()),
                [this, name](const Result<Changed> &renamed) {
                    if (!renamed)
                        m_store.report(renamed.error());
                    else if (renamed->change != 0)
                        m_store.notifier().announce(tr("Renamed to “%1”").arg(oneLine(name, 40)), renamed->change);
                    reload();
                });
}

} // namespace daybook
