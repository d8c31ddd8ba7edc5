#include "ui/transfer/ImportCard.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/ElidedLabel.h"
#include "ui/widgets/Wording.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QPlainTextEdit>

namespace daybook {
namespace {

QLayout *importFigures(const ImportSummary &summary)
{
    QHBoxLayout *figures = controls::row(nullptr, 0, space::XL);
    const auto add = [figures](qint64 count, const QString &one, const QString &many) {
        if (count == 0)
            return;
        QVBoxLayout *figure = controls::column(nullptr, 0, 0);
        figure->addWidget(controls::label(QLocale().toString(count), theme::Text::Figure));
        figure->addWidget(controls::label(count == 1 ? one : many, theme::Text::Secondary));
        figures->addLayout(figure);
    };
    add(summary.added.entries, tr("new entry"), tr("new entries"));
    add(summary.added.memories, tr("new memory"), tr("new memories"));
    add(summary.added.notes, tr("new note"), tr("new notes"));
    add(summary.changed, tr("changed"), tr("changed"));
    add(summary.known, tr("already known"), tr("already known"));
    add(summary.skippedCount, tr("skipped"), tr("skipped"));
    if (figures->count() == 0)
        figures->addWidget(controls::label(tr("It holds no records.")));
    figures->addStretch();
    return figures;
}

QLayout *importExamples(const ImportSummary &summary)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(space::M);
    grid->setVerticalSpacing(space::XS);
    grid->setColumnStretch(1, 1);
    for (int row = 0; const ImportExample &example : summary.examples) {
        auto *title = new ElidedLabel(theme::Text::Body);
        title->setObjectName(u"importExample"_s);
        title->setText(example.title);
        grid->addWidget(controls::label(example.caption(), theme::Text::Secondary), row, 0);
        grid->addWidget(title, row++, 1);
    }
    return grid;
}

QWidget *skippedList(const ImportSummary &summary)
{
    constexpr qsizetype MostShown = 1'000;
    const QStringList lines = summary.skippedLines(MostShown);
    auto *list = new QPlainTextEdit(lines.join(u'\n'));
    list->setObjectName(u"skippedList"_s);
    list->setAccessibleName(tr("Skipped records"));
    list->setReadOnly(true);
    list->setFrameShape(QFrame::NoFrame);
    list->setFont(theme::font(theme::Text::Secondary));
    list->document()->setDocumentMargin(0);
    list->setTabChangesFocus(true);
    list->setFixedHeight(int(std::clamp<qsizetype>(lines.size() + 1, 2, 7)) * list->fontMetrics().lineSpacing()
                         + space::XS);
    return list;
}

} // namespace

QWidget *importCard(const QString &path, const Result<ImportSummary> &outcome)
{
    auto *name = new ElidedLabel(theme::Text::Strong);
    name->setText(QFileInfo(path.endsWith(u"/.git") ? path.chopped(5) : path).fileName());
    auto *place = new ElidedLabel(theme::Text::Secondary);
    const QString folder = wording::displayPath(QFileInfo(path).path() + u'/');
    place->setText(outcome ? outcome->format + u" · "_s + folder : folder);
    place->setToolTip(controls::toolTipText(path));

    QFrame *card = controls::card();
    card->setObjectName(u"importCard"_s);
    card->setAccessibleName(outcome ? outcome->headline() : outcome.error().message);
    QVBoxLayout *layout = controls::column(card, space::L, space::M);
    QVBoxLayout *title = controls::column(nullptr, 0, 2);
    title->addWidget(name);
    title->addWidget(place);
    layout->addLayout(title);
    if (!outcome) {
        QLabel *problem = controls::problem("importProblem");
        problem->setText(QString(outcome.error().message).replace(path, name->text()));
        layout->addWidget(problem);
        return card;
    }

    layout->addLayout(importFigures(*outcome));
    constexpr qsizetype MostProjects = 30;
    for (const ImportedProject &project : outcome->projects.mid(0, MostProjects)) {
        auto *line = new ElidedLabel;
        line->setObjectName(u"importedProject"_s);
        line->setText(wording::dotted({project.label(), project.outcome()}));
        layout->addWidget(line);
    }
    if (outcome->projects.size() > MostProjects)
        layout->addWidget(controls::label(tr("and %1 more").arg(outcome->projects.size() - MostProjects)));
    for (const QString &remark : outcome->remarks)
        layout->addWidget(controls::paragraph(remark, theme::Text::Secondary));
    if (outcome->isMerge) {
        layout->addWidget(controls::paragraph(
            outcome->isPreview
                ? tr("This is another Daybook's store. A backup is made before it is merged.")
                : tr("The store as it was before is kept as the backup %1.").arg(QFileInfo(outcome->backup).fileName()),
            theme::Text::Secondary));
    }
    if (!outcome->examples.isEmpty()) {
        layout->addWidget(controls::divider());
        layout->addWidget(controls::label(tr("For example"), theme::Text::Caption));
        layout->addLayout(importExamples(*outcome));
    }
    if (outcome->skippedCount > 0) {
        layout->addWidget(controls::divider());
        layout->addWidget(controls::label(tr("Skipped"), theme::Text::Caption));
        layout->addWidget(skippedList(*outcome));
    }
    return card;
}

} // namespace daybook
