#include "ui/transfer/ExportDialog.h"

#include "core/base/Text.h"
#include "core/platform/Paths.h"
#include "core/time/TimeExpression.h"
#include "ui/store/RecordRequests.h"
#include "ui/widgets/Debouncer.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Wording.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QGridLayout>
#include <QRadioButton>

namespace daybook {

ExportDialog::ExportDialog(AsyncStore &store, QList<RecordId> selection, QWidget *parent)
    : TaskDialog(store, tr("Export"), parent),
      m_selection(std::move(selection)),
      m_choices(addSheet("choices", tr("Export"))),
      m_outcome(addSheet("outcome", {})),
      m_what(new QComboBox),
      m_period(new QComboBox),
      m_formats(new QButtonGroup(this)),
      m_withPrivate(new QCheckBox(tr("Include private records"))),
      m_folder(paths::home())
{
    buildChoices();
    buildOutcome();
    resize(600, 480);
    showSheet(m_choices, m_export);
    recount();
    store.run(this, recordrequests::totals(), [this](const Totals &totals) {
        for (const NamedCount &project : totals.projects)
            m_what->addItem(tr("Project: %1").arg(oneLine(project.name, 60)), project.name);
    });
}

void ExportDialog::buildChoices()
{
    m_what->setObjectName(u"exportWhat"_s);
    m_what->setAccessibleName(tr("What to export"));
    m_what->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    if (!m_selection.isEmpty())
        m_what->addItem(tr("The selection (%1)").arg(m_selection.size()));
    m_what->addItem(tr("Everything"));
    m_period->setObjectName(u"exportPeriod"_s);
    m_period->setAccessibleName(tr("Period"));
    m_period->setEditable(true);
    m_period->setInsertPolicy(QComboBox::NoInsert);
    // These are time expressions, which are not translated.
    m_period->addItems(
        {{}, u"today"_s, u"this week"_s, u"last week"_s, u"this month"_s, u"last month"_s, u"this year"_s});
    m_period->lineEdit()->setPlaceholderText(tr("Any time"));
    m_withPrivate->setObjectName(u"withPrivate"_s);
    m_privacy = controls::paragraph({});
    m_privacy->setObjectName(u"exportPrivacy"_s);
    m_count = controls::paragraph({});
    m_count->setObjectName(u"exportCount"_s);

    auto *filters = new QGridLayout;
    filters->setHorizontalSpacing(space::M);
    filters->setVerticalSpacing(space::XS);
    filters->addWidget(controls::label(tr("What"), theme::Text::Caption), 0, 0);
    filters->addWidget(controls::label(tr("Period"), theme::Text::Caption), 0, 1);
    filters->addWidget(m_what, 1, 0);
    filters->addWidget(m_period, 1, 1);
    filters->setColumnStretch(0, 1);
    filters->setColumnStretch(1, 1);
    m_choices.content->addLayout(filters);
    m_choices.content->addWidget(buildFormats());
    m_choices.content->addWidget(m_withPrivate);
    m_choices.content->addStretch();
    QVBoxLayout *summary = controls::column(nullptr, 0, 2);
    summary->addWidget(m_count);
    summary->addWidget(m_privacy);
    m_choices.content->addLayout(summary);
    connect(addButton(m_choices, tr("Cancel"), "cancelExport"), &QPushButton::clicked, this, &QDialog::reject);
    m_export = addButton(m_choices, tr("Export…"), "startExport", controls::Emphasis::Primary);

    auto *pause = new Debouncer(200ms, this);
    connect(m_period, &QComboBox::currentTextChanged, pause, &Debouncer::poke);
    connect(pause, &Debouncer::timeout, this, &ExportDialog::recount);
    connect(m_what, &QComboBox::currentIndexChanged, this, &ExportDialog::recount);
    connect(m_withPrivate, &QCheckBox::clicked, this, &ExportDialog::recount);
    connect(m_formats, &QButtonGroup::idClicked, this, &ExportDialog::recount);
    connect(m_export, &QPushButton::clicked, this, &ExportDialog::browse);
}

QWidget *ExportDialog::buildFormats()
{
    QFrame *card = controls::card();
    auto *grid = new QGridLayout(card);
    grid->setContentsMargins(space::L, space::M, space::L, space::M);
    grid->setHorizontalSpacing(space::L);
    grid->setVerticalSpacing(space::M);
    grid->setColumnStretch(1, 1);
    const auto add = [&](ExportFormat format, const char *name, const QString &title, const QString &purpose) {
        auto *button = new QRadioButton(title);
        button->setObjectName(QLatin1StringView(name));
        button->setAccessibleDescription(purpose);
        const int row = int(m_formats->buttons().size());
        m_formats->addButton(button, int(format));
        grid->addWidget(button, row, 0);
        grid->addWidget(controls::label(purpose, theme::Text::Secondary), row, 1);
    };
    add(ExportFormat::Database, "asDatabase", tr("Daybook store"),
        tr("With history and the trash, to keep or to merge"));
    add(ExportFormat::Json, "asJson", tr("JSON"), tr("Every field, for scripts and other programs"));
    add(ExportFormat::Markdown, "asMarkdown", tr("Markdown document"),
        tr("To read. With a period, a report by project and day"));
    add(ExportFormat::MarkdownFolder, "asFolder", tr("Markdown folder"),
        tr("A file for each record, for Obsidian or git"));
    add(ExportFormat::Csv, "asCsv", tr("CSV"), tr("Entries, for a spreadsheet"));
    m_formats->button(int(ExportFormat::Database))->setChecked(true);
    return card;
}

void ExportDialog::buildOutcome()
{
    m_result = new EmptyState(Icon::Check, {}, {});
    m_outcome.content->addWidget(m_result);
    m_back = addButton(m_outcome, tr("Back"), "back");
    m_reveal = addButton(m_outcome, tr("Open the folder"), "openFolder");
    m_close = addButton(m_outcome, tr("Done"), "closeExport", controls::Emphasis::Primary);

    connect(m_back, &QPushButton::clicked, this, [this] { showSheet(m_choices, m_export); });
    connect(m_reveal, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_folder)); });
    connect(m_close, &QPushButton::clicked, this, &QDialog::accept);
}

ExportFormat ExportDialog::format() const
{
    return ExportFormat(m_formats->checkedId());
}

Caller ExportDialog::caller() const
{
    return {Caller::window().actor, m_withPrivate->isChecked()};
}

Result<ExportScope> ExportDialog::scope() const
{
    ExportScope chosen;
    if (m_what->currentData().isValid())
        chosen.project = m_what->currentData().toString();
    else if (!m_selection.isEmpty() && m_what->currentIndex() == 0)
        chosen.records = m_selection;
    if (const QString period = m_period->currentText().trimmed(); !period.isEmpty()) {
        const Result<TimeRange> range = parseTimeExpression(period, store().clock());
        RETURN_IF_FAILED(range);
        chosen.range = *range;
    }
    return chosen;
}

void ExportDialog::recount()
{
    store().run(m_counting, this, transferrequests::countForExport(caller(), format(), scope()),
                [this](const Result<transferrequests::ExportCounts> &counts) {
                    const bool holdsAny = counts && counts->held.total() > 0;
                    m_export->setEnabled(holdsAny);
                    if (!counts)
                        m_count->setText(counts.error().message);
                    else
                        m_count->setText(holdsAny ? tr("The export will hold %1.").arg(counts->held.text())
                                                  : tr("There is nothing to export with these choices."));
                    showPrivacy(counts ? counts->privateInScope : 0);
                });
}

void ExportDialog::showPrivacy(qint64 privateCount)
{
    const bool warns = m_withPrivate->isChecked();
    m_privacy->setFont(theme::font(warns ? theme::Text::Strong : theme::Text::Body));
    if (privateCount == 0)
        m_privacy->clear();
    else if (warns)
        m_privacy->setText(privateExportWarning(privateCount));
    else
        m_privacy->setText(
            tr("It leaves out %1.")
                .arg(wording::quantity(privateCount, tr("%1 private record"), tr("%1 private records"))));
}

void ExportDialog::browse()
{
    const QString extension = extensionOf(format());
    auto *browser = new QFileDialog(this, extension.isEmpty() ? tr("Name the new folder") : tr("Export to"), m_folder);
    browser->setAttribute(Qt::WA_DeleteOnClose);
    browser->setAcceptMode(QFileDialog::AcceptSave);
    if (!extension.isEmpty()) {
        browser->setNameFilter(u"%1 (*%2)"_s.arg(m_formats->checkedButton()->text(), extension));
        browser->setDefaultSuffix(extension);
    }
    browser->selectFile(defaultExportName(format(), store().clock()));
    connect(browser, &QDialog::accepted, this, [this, browser] { start(browser->selectedFiles().value(0)); });
    browser->open();
}

void ExportDialog::start(const QString &path)
{
    m_folder = QFileInfo(path).path();
    run(tr("Exporting…"), path, transferrequests::exportFile(path, caller(), format(), scope()),
        [this](const Result<ExportSummary> &summary) {
            if (!summary && summary.error().code == ErrorCode::Cancelled) {
                showSheet(m_choices, m_export);
                return;
            }
            m_outcome.heading->setText(summary ? tr("Exported") : tr("Nothing was exported"));
            if (summary)
                m_result->setMessage(Icon::Check, summary->exported.text(),
                                     (m_privacy->text() + u"\n\n"_s + wording::displayPath(summary->path)).trimmed());
            else
                m_result->setMessage(Icon::Warning, tr("The export failed"), summary.error().message);
            m_back->setVisible(!summary);
            m_reveal->setVisible(summary.has_value());
            showSheet(m_outcome, summary ? m_close : m_back);
        });
}

} // namespace daybook
