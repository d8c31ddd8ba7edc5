#include "ui/journal/WelcomePage.h"

#include "ui/transfer/ImportOffer.h"
#include "ui/widgets/Controls.h"

namespace daybook {

WelcomePage::WelcomePage(AsyncStore &store, QWidget *parent)
    : QScrollArea(parent), m_store(store), m_found(controls::column())
{
    setObjectName(u"welcomePage"_s);
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);

    auto *logo = new QLabel;
    logo->setPixmap(theme::applicationIcon().pixmap({64, 64}, devicePixelRatioF()));
    QLabel *pitch = controls::paragraph(tr("One memory that you and Claude share. It stays on this computer, and you "
                                           "can see and undo everything that Claude writes."));
    pitch->setAlignment(Qt::AlignCenter);
    pitch->setForegroundRole(QPalette::PlaceholderText);
    QPushButton *link = controls::button(tr("Connect…"), "welcomeConnect", controls::Emphasis::Primary);
    QPushButton *bring = controls::button(tr("Import…"), "welcomeImport");
    QPushButton *write = controls::button(tr("Write"), "welcomeWrite");
    const auto quiet = [](const QString &text) { return controls::paragraph(text, theme::Text::Secondary); };

    auto *content = new QWidget;
    content->setMaximumWidth(540);
    auto *column = controls::column(content);
    column->addStretch(2);
    column->addWidget(logo, 0, Qt::AlignHCenter);
    column->addWidget(controls::label(tr("Welcome to Daybook"), theme::Text::Title), 0, Qt::AlignHCenter);
    column->addWidget(pitch);
    column->addSpacing(space::L);
    column->addWidget(controls::offerCard(Icon::Connect, tr("Connect to Claude"),
                                          quiet(tr("Claude then keeps this journal, and looks things up in it.")),
                                          link));
    column->addWidget(controls::offerCard(Icon::Import, tr("Import what you have"),
                                          quiet(tr("Choose a file from another tool, or drop it on this window.")),
                                          bring));
    column->addWidget(controls::offerCard(Icon::Edit, tr("Write the first entry"),
                                          quiet(tr("A decision, a fix, or anything else worth finding again.")),
                                          write));
    column->addLayout(m_found);
    column->addStretch(3);
    setWidget(new QWidget);
    controls::row(widget(), space::XL)->addWidget(content);

    connect(link, &QPushButton::clicked, this, &WelcomePage::connectRequested);
    connect(bring, &QPushButton::clicked, this, &WelcomePage::importRequested);
    connect(write, &QPushButton::clicked, this, &WelcomePage::writeRequested);
}

void WelcomePage::showEvent(QShowEvent *event)
{
    QScrollArea::showEvent(event);
    if (m_found->count() == 0)
        m_found->addWidget(new ImportOffer(m_store));
}

} // namespace daybook
