#include "ui/journal/StartNotice.h"

#include "ui/backup/BackupWords.h"
#include "ui/widgets/Controls.h"

namespace daybook {

StartNotice::StartNotice(const Clock &clock, QWidget *parent)
    : QWidget(parent),
      m_clock(clock),
      m_title(controls::label({}, theme::Text::Strong)),
      m_text(controls::paragraph({}, theme::Text::Secondary)),
      m_connect(controls::button(tr("Connect Claude…"), "noticeConnect", controls::Emphasis::Primary)),
      m_restore(controls::button(tr("Restore…"), "noticeRestore", controls::Emphasis::Primary))
{
    setObjectName(u"startNotice"_s);
    m_text->setObjectName(u"noticeText"_s);
    QToolButton *dismiss = controls::iconButton(Icon::Close, tr("Dismiss"), "dismissNotice");

    QVBoxLayout *words = controls::column(nullptr, 0, 2);
    words->addWidget(m_title);
    words->addWidget(m_text);
    QHBoxLayout *row = controls::row(nullptr, space::M, space::M);
    row->addWidget(controls::emblem(Icon::Info, 22));
    row->addLayout(words, 1);
    row->addWidget(m_connect);
    row->addWidget(m_restore);
    row->addWidget(dismiss);
    QVBoxLayout *column = controls::column(this, 0, 0);
    column->addLayout(row);
    column->addWidget(controls::divider());
    hide();

    connect(m_connect, &QPushButton::clicked, this, &StartNotice::connectRequested);
    connect(m_restore, &QPushButton::clicked, this, [this] { emit restoreRequested(m_backup); });
    connect(dismiss, &QToolButton::clicked, this, [this] {
        m_dismissed = m_backup;
        hide();
    });
}

void StartNotice::showFacts(const StartFacts &facts)
{
    const auto &[beforeAdoption, ofLostStore] = facts.origin;
    const bool needsClient = beforeAdoption && facts.connectedClients.isEmpty();
    m_backup.clear();
    if (ofLostStore) {
        m_backup = ofLostStore->path;
        m_title->setText(backupwords::lostStoreTitle());
        m_text->setText(backupwords::lostStore(*ofLostStore, m_clock));
    } else if (beforeAdoption) {
        m_backup = beforeAdoption->path;
        m_title->setText(tr("This is your journal from claude-journal-mcp"));
        const QString adopted = tr("Daybook opened its file in place, and keeps a backup %1.")
                                    .arg(backupwords::made(*beforeAdoption, m_clock));
        m_text->setText(needsClient ? adopted + tr(" Claude is not connected to Daybook yet.") : adopted);
    }
    m_connect->setVisible(needsClient);
    m_restore->setVisible(ofLostStore.has_value());
    setVisible(!m_backup.isEmpty() && m_backup != m_dismissed);
}

} // namespace daybook
