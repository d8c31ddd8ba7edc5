#include "ui/transfer/PlacementChoice.h"

#include "ui/store/RecordRequests.h"
#include "ui/transfer/TransferRequests.h"
#include "ui/widgets/Completion.h"
#include "ui/widgets/Controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace daybook {

PlacementChoice::PlacementChoice(AsyncStore &store, QWidget *parent)
    : QWidget(parent),
      m_kind(new QComboBox),
      m_parent(new QComboBox),
      m_project(new QLineEdit),
      m_private(new QCheckBox(tr("Private: hidden from Claude")))
{
    m_kind->setObjectName(u"importKind"_s);
    m_kind->addItems({tr("What suits the file"), tr("Entries"), tr("Memories")});
    m_parent->setObjectName(u"importParent"_s);
    m_parent->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_parent->addItem(tr("The top level"));
    m_project->setObjectName(u"importProject"_s);
    m_project->setPlaceholderText(tr("As the file says"));
    m_private->setObjectName(u"importPrivate"_s);

    auto *form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Import as"), m_kind);
    form->addRow(tr("Memories go inside"), m_parent);
    form->addRow(tr("Project of entries"), m_project);
    form->addRow(QString(), m_private);

    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] {
        m_parent->setEnabled(placement().kind != Kind::Entry);
        m_project->setEnabled(placement().kind != Kind::Memory);
        emit changed();
    });
    connect(m_parent, &QComboBox::currentIndexChanged, this, &PlacementChoice::changed);
    connect(m_private, &QCheckBox::toggled, this, &PlacementChoice::changed);
    store.run(this, recordrequests::totals(),
              [this](const Totals &totals) { completeWith(m_project, namesOf(totals.projects)); });
    store.run(this, transferrequests::parents(), [this](const QList<std::pair<QString, QUuid>> &parents) {
        for (const auto &[path, uid] : parents)
            m_parent->addItem(path, uid);
    });
}

Placement PlacementChoice::placement() const
{
    const QList<std::optional<Kind>> kinds{std::nullopt, Kind::Entry, Kind::Memory};
    const QString project = m_project->text().trimmed();
    return {kinds[m_kind->currentIndex()], m_parent->currentData().toUuid(),
            project.isEmpty() ? std::nullopt : std::optional(project), m_private->isChecked()};
}

} // namespace daybook
