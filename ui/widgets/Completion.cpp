#include "ui/widgets/Completion.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>
#include <QStyledItemDelegate>

namespace daybook {

QStringList namesOf(const QList<NamedCount> &counts)
{
    QStringList names;
    for (const NamedCount &count : counts)
        names.append(count.name);
    return names;
}

void completeWith(QLineEdit *field, const QStringList &names)
{
    if (!field->completer()) {
        auto *completer = new QCompleter(QStringList(), field);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        completer->setFilterMode(Qt::MatchContains);
        completer->popup()->setItemDelegate(new QStyledItemDelegate(completer));
        field->setCompleter(completer);
    }
    auto *model = qobject_cast<QStringListModel *>(field->completer()->model());
    if (model->stringList() != names)
        model->setStringList(names);
}

} // namespace daybook
