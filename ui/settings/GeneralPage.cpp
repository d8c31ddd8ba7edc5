#include "ui/settings/GeneralPage.h"

#include "core/settings/StorePath.h"
#include "ui/backup/BackUpNow.h"
#include "ui/backup/RestoreDialog.h"
#include "ui/settings/SettingsGroup.h"
#include "ui/settings/SettingsRequests.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

#include <QFileDialog>

namespace daybook {

GeneralPage::GeneralPage(AsyncStore &store, QWidget *preferences, QWidget *parent) : QWidget(parent), m_store(store)
{
    QVBoxLayout *layout = controls::column(this, 0, space::XL);
    layout->addWidget(preferences);
    layout->addWidget(buildStoreGroup());
    layout->addStretch();
}

QWidget *GeneralPage::buildStoreGroup()
{
    QPushButton *change = controls::button(tr("Change…"), "changeStore");
    QPushButton *backUp = controls::button(tr("Back up now"), "backUpNow");
    QPushButton *restore = controls::button(tr("Restore…"), "openRestore");

    change->setEnabled(!m_store.isThrowaway());

    auto *group = new SettingsGroup(tr("Store"));
    m_location = group->addRow(tr("Location"), {}, {change});
    m_location->setObjectName(u"storeLocation"_s);
    m_location->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_backups = group->addRow(tr("Backups"), {}, {backUp, restore});
    m_backups->setObjectName(u"backupSummary"_s);

    connect(change, &QPushButton::clicked, this, &GeneralPage::chooseStore);
    connect(backUp, &QPushButton::clicked, this, [this, backUp] {
        backUp->setEnabled(false);
        backUpNow(m_store, this, [this, backUp] {
            backUp->setEnabled(true);
            showBackups();
        });
    });
    connect(restore, &QPushButton::clicked, this, [this] {
        auto *dialog = new RestoreDialog(m_store, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, &GeneralPage::showBackups);
        dialog->open();
    });
    return group;
}

void GeneralPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    showLocation();
    showBackups();
}

void GeneralPage::chooseStore()
{
    auto *dialog = new QFileDialog(this, tr("Choose a store, or name a new one"), QFileInfo(m_store.path()).path(),
                                   tr("Daybook stores (*.db);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite); // A file that exists is opened, not replaced.
    dialog->setLabelText(QFileDialog::Accept, tr("Use"));
    connect(dialog, &QFileDialog::fileSelected, this, &GeneralPage::useStore);
    dialog->open();
}

void GeneralPage::useStore(const QString &path)
{
    m_store.run(this, settingsrequests::checkStore(path), [this, path](const Result<bool> &exists) {
        const Result<> set = exists ? settings::setDefaultStore(path) : Result<>(exists.error());
        if (!set)
            return m_store.report(set.error());
        showLocation();

        QString text = tr("Daybook and Claude use %1 from their next start on. Nothing is moved or deleted.").arg(path);
        if (!*exists)
            text += u' ' + tr("It starts empty: to bring your records along, import %1 into it.").arg(m_store.path());
        if (!qEnvironmentVariableIsEmpty("JOURNAL_DB_PATH"))
            text += u"\n\n"_s + tr("Wherever JOURNAL_DB_PATH is set, as it is here, it overrides this choice.");
        messages::tell(this, "storeChanged", tr("The store's location has been changed"), text);
    });
}

void GeneralPage::showLocation()
{
    if (m_store.isThrowaway())
        return m_location->setText(tr("This is a demo store, which is deleted when the window closes."));
    const QString usual = settings::storePath();
    const QString current = QDir::toNativeSeparators(m_store.path());
    m_location->setText(usual == m_store.path()
                            ? current
                            : tr("%1\nThe next start opens %2").arg(current, QDir::toNativeSeparators(usual)));
    m_location->setToolTip(controls::toolTipText(m_location->text()));
}

void GeneralPage::showBackups()
{
    m_store.run(this, settingsrequests::backups(), [this](const QList<Backup> &backups) {
        if (backups.isEmpty())
            return m_backups->setText(tr("None yet. One is made on each day that the store changes."));
        m_backups->setText(tr("%1, the latest %2")
                               .arg(wording::quantity(backups.size(), tr("%1 backup"), tr("%1 backups")),
                                    timelabels::ago(backups.first().time, m_store.clock())));
    });
}

} // namespace daybook
