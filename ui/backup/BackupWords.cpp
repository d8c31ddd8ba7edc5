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
          << tr("To be rid of it entirely, delete them from %1.").arg(QFileInfo(backups.value(0).path).path());
    return lines.join(u'\n');
}

} // namespace daybook::backupwords
