#include "ui/backup/BackupWords.h"

#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

#include <QFileInfo>

namespace daybook::backupwords {

QString kindAndSize(const Backup &backup)
{
    const QHash<QString, QString> kinds{{u"daily"_s, tr("Daily")},
                                        {u"manual"_s, tr("Made on request")},
                                        {u"before-migration"_s, tr("Before an upgrade")},
                                        {u"before-merge"_s, tr("Before a merge")},
                                        {u"before-restore"_s, tr("Before a restore")}};
    return wording::dotted({kinds.value(backup.reason, backup.reason),
                            QLocale().formattedDataSize(backup.bytes, 1, QLocale::DataSizeSIFormat)});
}

QString made(const Backup &backup, const Clock &clock)
{
    const QDate date = clock.local(backup.time).date();
    const QString time = timelabels::timeOfDay(backup.time, clock);
    if (date == clock.today())
        return tr("made today at %1").arg(time);
    if (date == clock.today().addDays(-1))
        return tr("made yesterday at %1").arg(time);
    return tr("made on %1 at %2").arg(timelabels::shortDate(date, clock), time);
}

QString lostStoreTitle()
{
    return tr("Your earlier records are in a backup");
}

QString lostStore(const Backup &backup, const Clock &clock)
{
    return tr("The store's file was missing, so Daybook began a new one. A backup %1 holds %2.")
        .arg(made(backup, clock), backup.contents.value_or(Tally()).text());
}

QString stillHolding(const QList<Backup> &backups, const Clock &clock)
{
    constexpr qsizetype mostNamed = 20;
    QStringList lines{backups.size() == 1 ? tr("This backup still holds the text:")
                                          : tr("These backups still hold the text:")};
    for (const Backup &backup : backups.mid(0, mostNamed))
        lines.append(
            u"•  %1 (%2)"_s.arg(QFileInfo(backup.path).fileName(), timelabels::dayAndTime(backup.time, clock)));
    if (backups.size() > mostNamed)
        lines.append(tr("and %1 older ones").arg(backups.size() - mostNamed));
    lines << QString()
          << (backups.size() == 1 ? tr("To be rid of it entirely, delete that file from %1.")
                                  : tr("To be rid of it entirely, delete them from %1."))
                 .arg(QFileInfo(backups.value(0).path).path());
    return lines.join(u'\n');
}

} // namespace daybook::backupwords
