#pragma once

#include "ui/store/AsyncStore.h"

#include <QWidget>

class QCheckBox;
class QVBoxLayout;

namespace daybook {

/// The project name of each git repository that Claude has worked in, for editing.
class RepositoriesPage : public QWidget
{
    Q_OBJECT

public:
    explicit RepositoriesPage(AsyncStore &store, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reload();
    void present(const QList<Record> &repositories);
    QWidget *buildGroup(const QList<Record> &repositories);
    void rename(RecordId repository, const QString &name);

    AsyncStore &m_store;
    QVBoxLayout *m_layout;
    QCheckBox *m_renamesEntries;
    QWidget *m_group;
    std::optional<QList<RecordId>> m_shown;
};

} // namespace daybook
