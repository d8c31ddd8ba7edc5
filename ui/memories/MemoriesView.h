#pragma once

#include "ui/view/View.h"

#include <QMimeData>
#include <QModelIndex>

class QActionGroup;
class QLabel;
class QLineEdit;
class QSplitter;
class QStackedWidget;

namespace daybook {

class EmptyState;
class MemoryModel;
class MemoryTreeView;
class RecordCommands;
class RecordEditor;

/// The tree of what Claude believes, with the editor for the selected memory beside it.
class MemoriesView : public View
{
    Q_OBJECT

public:
    explicit MemoriesView(AsyncStore &store, QWidget *parent = nullptr);
    ~MemoriesView() override;

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap &state) override;
    void reveal(const Record &record) override;
    bool focusSearch() override;
    bool createRecord() override;
    QList<RecordId> selectedRecords() const override;

protected:
    void reload() override;

private:
    QWidget *buildTreePane();
    void buildActions();
    void connectTree();

    void afterUpdate();
    void openSmallTree();
    void restoreExpansion();
    void followSelected();
    void pick(const QModelIndex &index);
    void showSelected();
    void showFlags();
    void startNew(const QModelIndex &parent);
    void remove(const QList<RecordId> &ids);
    QModelIndexList selectedRows() const;

    MemoryModel *m_model;
    MemoryTreeView *m_tree;
    RecordEditor *m_editor;
    QLineEdit *m_filter;
    QLabel *m_matches;
    QActionGroup *m_orders;
    EmptyState *m_placeholder;
    QStackedWidget *m_details;
    QSplitter *m_splitter = nullptr;
    RecordCommands *m_commands = nullptr;

    QUuid m_selected;
    RecordId m_selectedId = 0;
    QSet<QUuid> m_expanded; ///< As the person left them, which a filter does not change.
    std::unique_ptr<QMimeData> m_cut;
    bool m_hasBeenSeen = false;
    bool m_isUpdating = false;
    bool m_wasFiltered = false;
    bool m_isDrafting = false;
    LatestRequest m_opening;
    LatestRequest m_following;
};

} // namespace daybook
