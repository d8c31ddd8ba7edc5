#include "ui/journal/WelcomePage.h"

#include "ui/backup/BackupWords.h"
#include "ui/transfer/ImportOffer.h"
#include "ui/widgets/Controls.h"

namespace daybook {
namespace {

QLabel *cardText(const QString &text = {})
{
    return controls::paragraph(text, theme::Text::Secondary);
}

} // namespace

WelcomePage::WelcomePage(AsyncStore &store, QWidget *parent)
    : QScrollArea(parent),
      m_clock(store.clock()),
      m_found(new ImportOffer(store)),
      m_lostText(cardText()),
      m_connectedText(cardText()),
      m_connect(controls::button(tr("Connect…"), "welcomeConnect"))
{
    setObjectName(u"welcomePage"_s);
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    m_lostText->setObjectName(u"welcomeLost"_s);
    m_connectedText->setObjectName(u"welcomeConnected"_s);

    auto *logo = new QLabel;
    logo->setPixmap(theme::applicationIcon().pixmap({64, 64}, devicePixelRatioF()));
    QLabel *pitch = controls::paragraph(tr("One memory that you and Claude share. It stays on this computer, and you "
                                           "can see and undo everything that Claude writes."));
    pitch->setAlignment(Qt::AlignCenter);
    pitch->setForegroundRole(QPalette::PlaceholderText);

    auto *content = new QWidget;
    content->setMaximumWidth(540);
    auto *column = controls::column(content);
    column->addStretch(2);
    column->addWidget(logo, 0, Qt::AlignHCenter);
    column->addWidget(controls::label(tr("Welcome to Daybook"), theme::Text::Title), 0, Qt::AlignHCenter);
    column->addWidget(pitch);
    column->addSpacing(space::L);
    column->addLayout(buildCards());
    column->addStretch(3);
    setWidget(new QWidget);
    controls::row(widget(), space::XL)->addWidget(content);
    showFacts({});
}

QLayout *WelcomePage::buildCards()
{
    QVBoxLayout *cards = controls::column();
    const auto add = [&](Icon icon, const QString &title, QLabel *text, QPushButton *button, const auto &act) {
        QFrame *card = controls::offerCard(icon, title, text, button);
        cards->addWidget(card);
        connect(button, &QPushButton::clicked, this, act);
        return card;
    };
    m_lostCard = add(Icon::Warning, backupwords::lostStoreTitle(), m_lostText,
                     controls::button(tr("Restore…"), "welcomeRestore", controls::Emphasis::Primary),
                     [this] { emit restoreRequested(m_backup); });
    m_connectCard = add(Icon::Connect, tr("Connect to Claude"),
                        cardText(tr("Claude then keeps this journal, and looks things up in it.")), m_connect,
                        &WelcomePage::connectRequested);
    m_connectedCard = add(Icon::Check, tr("Connected"), m_connectedText,
                          controls::button(tr("Change…"), "welcomeConnections"), &WelcomePage::connectRequested);
    cards->addWidget(m_found);
    add(Icon::Import, tr("Import what you have"),
        cardText(tr("Choose a file from another tool, or drop it on this window.")),
        controls::button(tr("Import…"), "welcomeImport"), &WelcomePage::importRequested);
    add(Icon::Edit, tr("Write the first entry"),
        cardText(tr("A decision, a fix, or anything else worth finding again.")),
        controls::button(tr("Write"), "welcomeWrite"), &WelcomePage::writeRequested);
    m_syncCard = add(Icon::Sync, tr("Already use Daybook on another computer?"),
                     cardText(tr("Sync keeps both in step, through a git remote of yours.")),
                     controls::button(tr("Set up…"), "welcomeSync"), &WelcomePage::syncRequested);
    return cards;
}

void WelcomePage::showFacts(const StartFacts &facts)
{
    const std::optional<Backup> &lost = facts.origin.ofLostStore;
    if (lost) {
        m_backup = lost->path;
        m_lostText->setText(backupwords::lostStore(*lost, m_clock));
    }
    m_lostCard->setVisible(lost.has_value());
    m_connect->setProperty(theme::Style::EmphasisProperty,
                           int(lost ? controls::Emphasis::Normal : controls::Emphasis::Primary));
    m_connect->update();
    m_connectedText->setText(
        tr("%1 can keep this journal after a restart.").arg(QLocale().createSeparatedList(facts.connectedClients)));
    m_connectCard->setVisible(facts.connectedClients.isEmpty());
    m_connectedCard->setVisible(!facts.connectedClients.isEmpty());
    m_syncCard->setVisible(!facts.syncs);
    if (isVisible())
        m_found->reload();
}

void WelcomePage::showEvent(QShowEvent *event)
{
    QScrollArea::showEvent(event);
    m_found->reload();
}

} // namespace daybook
