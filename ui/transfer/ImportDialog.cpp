#include "ui/transfer/ImportDialog.h"

#include "core/platform/Paths.h"
#include "core/transfer/past/Past.h"
#include "core/transfer/text/DateSpelling.h"
#include "ui/transfer/ImportCard.h"
#include "ui/transfer/ImportOffer.h"
#include "ui/transfer/PlacementChoice.h"
#include "ui/view/Undoing.h"
#include "ui/widgets/Switch.h"
#include "ui/widgets/Wording.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QListWidget>
#include <QMimeData>
#include <QScrollArea>

namespace daybook {

ImportDialog::ImportDialog(AsyncStore &store, QWidget *parent)
    : TaskDialog(store, tr("Import"), parent),
      m_choice(addSheet("choice", tr("Import"))),
      m_question(addSheet("question", tr("Day or month first?"))),
      m_outcome(addSheet("outcome", {}))
{
    setAcceptDrops(true);
    buildChoice();
    buildQuestion();
    buildOutcome();
    resize(600, 620);
    showChoice();

    store.run(this, transferrequests::importSources(), [this](const QList<FoundSource> &found) { showFound(found); });
    connect(this, &QDialog::finished, this, [this] {
        if (const QList<ChangeId> made = changes(); made.size() == 1) {
            const auto job =
                std::ranges::find_if(m_jobs, [](const Job &each) { return each.outcome && each.outcome->change != 0; });
            this->store().notifier().announce(job->outcome->headline(), made.first());
        }
    });
}

void ImportDialog::preview(const QStringList &paths)
{
    if (paths.isEmpty() || isRunning())
        return;
    m_jobs.clear();
    for (const QString &path : paths)
        m_jobs.append({.path = QDir::cleanPath(path)});
    m_isPreview = true;
    runNext();
}

QStringList ImportDialog::pathsIn(const QMimeData &mime)
{
    QStringList paths;
    for (const QUrl &url : mime.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

void ImportDialog::dragEnterEvent(QDragEnterEvent *event)
{
    // Accepting a move would let a file manager delete the source.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!isRunning() && !pathsIn(*event->mimeData()).isEmpty());
}

void ImportDialog::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    preview(pathsIn(*event->mimeData()));
}

void ImportDialog::buildChoice()
{
    m_chooseFile = controls::button(tr("Choose files…"), "chooseFile", controls::Emphasis::Primary);
    QPushButton *chooseFolder = controls::button(tr("Choose a folder…"), "chooseFolder");
    QLabel *invitation = controls::label(tr("Drop files or a folder here"), theme::Text::Heading);
    QLabel *formats = controls::paragraph(tr("Daybook exports, CSV, Markdown folders, past conversations, or the files "
                                             "of other memories and journals. You see a preview first."),
                                          theme::Text::Secondary);
    invitation->setAlignment(Qt::AlignCenter);
    formats->setAlignment(Qt::AlignCenter);
    m_foundCaption = controls::label(tr("Found on this computer"), theme::Text::Caption);
    m_found = new QListWidget;
    controls::prepareList(m_found, m_foundCaption->text(), "foundSources");
    m_found->setTextElideMode(Qt::ElideMiddle);

    QFrame *target = controls::card();
    QVBoxLayout *inside = controls::column(target, space::XL, space::M);
    QHBoxLayout *browsers = controls::row();
    browsers->addStretch();
    browsers->addWidget(m_chooseFile);
    browsers->addWidget(chooseFolder);
    browsers->addStretch();
    inside->addStretch();
    inside->addWidget(invitation);
    inside->addWidget(formats);
    inside->addLayout(browsers);
    inside->addStretch();
    m_choice.content->addWidget(target);
    m_choice.content->addWidget(m_foundCaption);
    m_choice.content->addWidget(m_found, 1);
    m_choice.content->addWidget(buildFollowSwitch());
    connect(addButton(m_choice, tr("Cancel"), "cancelChoice"), &QPushButton::clicked, this, &QDialog::reject);
    m_previewFound = addButton(m_choice, tr("Preview"), "previewFound");
    showFound({});

    connect(m_chooseFile, &QPushButton::clicked, this, [this] { browse(false); });
    connect(chooseFolder, &QPushButton::clicked, this, [this] { browse(true); });
    connect(m_previewFound, &QPushButton::clicked, this, [this] { preview(checkedPaths()); });
    connect(m_found, &QListWidget::itemChanged, this,
            [this] { m_previewFound->setEnabled(!checkedPaths().isEmpty()); });
}

QWidget *ImportDialog::buildFollowSwitch()
{
    auto *follow = new Switch(tr("Import new conversations from now on"), "followSwitch");
    follow->setChecked(past::isFollowing());
    connect(follow, &Switch::clicked, this, [this, follow](bool isOn) {
        if (const Result<> set = past::setFollowing(isOn); !set)
            store().report(set.error());
        follow->setChecked(past::isFollowing());
    });
    return follow;
}

void ImportDialog::buildQuestion()
{
    m_questionText = controls::paragraph({});
    m_dayFirst = controls::button({}, "dayFirst");
    m_monthFirst = controls::button({}, "monthFirst");
    m_noAnswer = addButton(m_question, tr("Back"), "noAnswer");
    m_questionText->setAlignment(Qt::AlignCenter);
    QHBoxLayout *answers = controls::row(nullptr, 0, space::M);
    for (QPushButton *button : {m_dayFirst, m_monthFirst}) {
        button->setMinimumHeight(2 * space::XL);
        answers->addWidget(button);
    }
    m_question.content->addStretch();
    m_question.content->addWidget(m_questionText);
    m_question.content->addLayout(answers);
    m_question.content->addStretch();

    connect(m_dayFirst, &QPushButton::clicked, this, [this] { answer(DateOrder::DayFirst); });
    connect(m_monthFirst, &QPushButton::clicked, this, [this] { answer(DateOrder::MonthFirst); });
    connect(m_noAnswer, &QPushButton::clicked, this, &ImportDialog::showChoice);
}

void ImportDialog::buildOutcome()
{
    m_cards = new QScrollArea;
    m_cards->setAccessibleName(tr("What each file brings"));
    m_cards->setFrameShape(QFrame::NoFrame);
    m_cards->setWidgetResizable(true);
    m_overview = controls::paragraph({}, theme::Text::Secondary);
    m_overview->setObjectName(u"importOverview"_s);
    m_outcome.content->addWidget(m_overview);
    m_outcome.content->addWidget(m_cards, 1);
    m_placement = new PlacementChoice(store());
    m_outcome.content->addWidget(m_placement);
    connect(m_placement, &PlacementChoice::changed, this, [this] {
        for (Job &job : m_jobs)
            job.isDue = true;
        runNext();
    });
    m_back = addButton(m_outcome, tr("Back"), "back");
    m_undo = addButton(m_outcome, tr("Undo"), "undoImport");
    m_dismiss = addButton(m_outcome, tr("Cancel"), "cancelImport");
    m_close = addButton(m_outcome, tr("Done"), "closeImport", controls::Emphasis::Primary);
    m_import = addButton(m_outcome, tr("Import"), "startImport", controls::Emphasis::Primary);

    connect(m_back, &QPushButton::clicked, this, &ImportDialog::showChoice);
    connect(m_undo, &QPushButton::clicked, this, &ImportDialog::undo);
    connect(m_dismiss, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_close, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_import, &QPushButton::clicked, this, &ImportDialog::startImport);
}

void ImportDialog::showFound(const QList<FoundSource> &found)
{
    for (const FoundSource &source : found) {
        auto *item = new QListWidgetItem(
            wording::dotted({sourceName(source), wording::displayPath(source.path), source.stateText()}));
        item->setData(Qt::UserRole, source.path);
        item->setToolTip(controls::toolTipText(source.path));
        item->setCheckState(source.mayHaveNews() ? Qt::Checked : Qt::Unchecked);
        m_found->addItem(item);
    }
    for (QWidget *widget : std::initializer_list<QWidget *>{m_foundCaption, m_found, m_previewFound})
        widget->setVisible(!found.isEmpty());
    m_previewFound->setEnabled(!checkedPaths().isEmpty());
}

QStringList ImportDialog::checkedPaths() const
{
    QStringList paths;
    for (int row = 0; row < m_found->count(); ++row) {
        if (m_found->item(row)->checkState() == Qt::Checked)
            paths << m_found->item(row)->data(Qt::UserRole).toString();
    }
    return paths;
}

void ImportDialog::showChoice()
{
    m_jobs.clear();
    showSheet(m_choice, m_chooseFile);
}

void ImportDialog::browse(bool forFolder)
{
    auto *browser =
        new QFileDialog(this, forFolder ? tr("Import a Markdown folder") : tr("Import files"), paths::home());
    browser->setAttribute(Qt::WA_DeleteOnClose);
    browser->setFileMode(forFolder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    browser->setOption(QFileDialog::ShowDirsOnly, forFolder);
    connect(browser, &QDialog::accepted, this, [this, browser] { preview(browser->selectedFiles()); });
    browser->open();
}

void ImportDialog::runNext()
{
    const qsizetype index = std::ranges::find(m_jobs, true, &Job::isDue) - m_jobs.begin();
    if (index == m_jobs.size()) {
        showOutcome();
        return;
    }
    const auto unclearDate = std::make_shared<QString>();
    run(m_isPreview ? tr("Reading…") : tr("Importing…"), m_jobs[index].path,
        transferrequests::importFile(m_jobs[index].path,
                                     {.isPreview = m_isPreview,
                                      .dateOrder = m_jobs[index].dateOrder,
                                      .onUnclearDate = [unclearDate](const QString &date) { *unclearDate = date; },
                                      .notesNothingNew = true,
                                      .placement = m_placement->placement()}),
        [this, index, unclearDate](const Result<ImportSummary> &outcome) {
            if (!unclearDate->isEmpty() && m_isPreview) {
                ask(*unclearDate);
                return;
            }
            const bool isCancelled = !outcome && outcome.error().code == ErrorCode::Cancelled;
            if (isCancelled && m_isPreview) {
                showChoice();
                return;
            }
            for (Job &job : m_jobs) {
                if (job.isDue && (isCancelled || &job == &m_jobs[index]))
                    job = {job.path, job.dateOrder, outcome, false};
            }
            store().checkForChanges();
            runNext();
        });
}

void ImportDialog::ask(const QString &date)
{
    const QString file = QFileInfo(std::ranges::find(m_jobs, true, &Job::isDue)->path).fileName();
    m_questionText->setText(tr("The dates in %1 can be read both ways. What does %2 mean?").arg(file, date));
    const auto meaning = [&](DateOrder order) {
        const Clock &clock = store().clock();
        const Instant time = transfer::readDate(date, clock.zone(), order).time.value_or(Instant());
        return QLocale().toString(clock.local(time).date(), tr("d MMMM yyyy"));
    };
    m_dayFirst->setText(tr("Day first: %1").arg(meaning(DateOrder::DayFirst)));
    m_monthFirst->setText(tr("Month first: %1").arg(meaning(DateOrder::MonthFirst)));
    showSheet(m_question, m_noAnswer);
}

void ImportDialog::answer(DateOrder order)
{
    std::ranges::find(m_jobs, true, &Job::isDue)->dateOrder = order;
    runNext();
}

void ImportDialog::startImport()
{
    m_isPreview = false;
    m_jobs.removeIf([](const Job &job) { return !job.outcome || !job.outcome->changesAnything(); });
    for (Job &job : m_jobs)
        job.isDue = true;
    runNext();
}

void ImportDialog::showOutcome()
{
    auto *cards = new QWidget;
    QVBoxLayout *layout = controls::column(cards, 0, space::M);
    layout->setContentsMargins(0, 0, m_jobs.size() > 1 ? space::S : 0, 0);
    bool anyRead = false;
    bool anyChange = false;
    bool canBePlaced = false;
    for (const Job &job : std::as_const(m_jobs)) {
        layout->addWidget(importCard(job.path, job.outcome));
        canBePlaced |= job.outcome && job.outcome->canBePlaced;
        anyRead |= job.outcome.has_value();
        anyChange |= job.outcome && job.outcome->changesAnything();
    }
    layout->addStretch();
    m_cards->setWidget(cards);

    const bool offersImport = m_isPreview && anyChange;
    if (!anyChange)
        m_outcome.heading->setText(anyRead ? tr("Nothing new to import") : tr("Nothing was imported"));
    else
        m_outcome.heading->setText(m_isPreview ? tr("Ready to import") : tr("Imported"));
    QStringList overview = totals();
    if (offersImport)
        overview << tr("Claude can read whatever you import, unless it is marked private.");
    m_overview->setText(overview.join(u' '));
    m_overview->setVisible(!overview.isEmpty());
    m_placement->setVisible(m_isPreview && canBePlaced);
    m_back->setVisible(m_isPreview || !anyChange);
    m_undo->setVisible(!changes().isEmpty());
    m_close->setVisible(!offersImport);
    m_dismiss->setVisible(offersImport);
    m_import->setVisible(offersImport);
    showSheet(m_outcome, offersImport ? m_import : m_close);
}

/// With several files, some cards are out of sight.
QStringList ImportDialog::totals() const
{
    if (m_jobs.size() < 2)
        return {};
    Tally added;
    qint64 skipped = 0;
    qint64 failed = 0;
    for (const Job &job : m_jobs) {
        const ImportSummary summary = job.outcome.value_or(ImportSummary());
        added = {added.entries + summary.added.entries, added.memories + summary.added.memories,
                 added.notes + summary.added.notes};
        skipped += summary.skippedCount;
        failed += job.outcome ? 0 : 1;
    }
    QStringList sentences{tr("In all: %1.").arg(added.text(Tally::Wording::New))};
    if (skipped > 0)
        sentences << tr("Skipped: %1.").arg(wording::quantity(skipped, tr("%1 record"), tr("%1 records")));
    if (failed > 0)
        sentences << tr("Left out: %1.").arg(wording::quantity(failed, tr("%1 file"), tr("%1 files")));
    return sentences;
}

QList<ChangeId> ImportDialog::changes() const
{
    QList<ChangeId> newestFirst;
    for (const Job &job : m_jobs) {
        if (job.outcome && job.outcome->change != 0)
            newestFirst.prepend(job.outcome->change);
    }
    return newestFirst;
}

void ImportDialog::undo()
{
    AsyncStore &async = store();
    async.runLong(beginUndoing(async), &async, transferrequests::undo(changes()),
                  [&async] { async.notifier().announce(tr("The import was undone"), MessageType::Success); });
    m_jobs.clear();
    accept();
}

} // namespace daybook
