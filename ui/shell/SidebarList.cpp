#include "ui/shell/SidebarList.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Painting.h"

#include <QKeyEvent>

namespace daybook {

class SidebarList::Model final : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    const SidebarRow &at(int row) const { return m_rows.at(row); }

    void setRows(const QList<SidebarRow> &rows)
    {
        if (rows == m_rows)
            return;
        const int before = rowCount({});
        const int after = int(rows.size());
        if (after > before) {
            beginInsertRows({}, before, after - 1);
            m_rows += rows.mid(before);
            endInsertRows();
        } else if (after < before) {
            beginRemoveRows({}, after, before - 1);
            m_rows.resize(after);
            endRemoveRows();
        }
        m_rows = rows;
        if (after > 0)
            emit dataChanged(index(0), index(after - 1));
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_rows.size()); }

    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return index.isValid() && at(index.row()).type != SidebarRow::Type::Heading ? Qt::ItemIsEnabled
                                                                                    : Qt::NoItemFlags;
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const SidebarRow &row = at(index.row());
        if (role == Qt::DisplayRole)
            return row.text;
        if (role == Qt::CheckStateRole)
            return row.isOn ? Qt::Checked : Qt::Unchecked;
        if (role == Qt::AccessibleDescriptionRole && row.count > 0)
            return QString::number(row.count);
        if (role == Qt::ToolTipRole && row.text.size() > 16)
            return controls::toolTipText(row.text);
        return {};
    }

private:
    QList<SidebarRow> m_rows;
};

class SidebarList::Delegate final : public QAbstractItemDelegate
{
public:
    explicit Delegate(SidebarList *list) : QAbstractItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const SidebarRow::Type type = m_list->rowAt(index).type;
        if (type == SidebarRow::Type::Heading)
            return {1, option.fontMetrics.height() + space::XL};
        return {1, option.fontMetrics.height() + (type == SidebarRow::Type::Page ? 14 : 11)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        using Type = SidebarRow::Type;
        const theme::Colors &c = theme::colors();
        const SidebarRow &row = m_list->rowAt(index);
        const QRect shape = option.rect.adjusted(space::S, 1, -space::S, -1);
        QRect line = shape.adjusted(space::S, 0, -space::S, 0);
        if (row.type == Type::Heading) {
            paint::line(*painter, line.adjusted(0, space::L, 0, 0), row.text, theme::Text::Caption, c.secondary);
            return;
        }

        QStyleOption look = option;
        look.state.setFlag(QStyle::State_Selected, row.isOn);
        look.state.setFlag(QStyle::State_MouseOver, false);
        if (option.state.testFlag(QStyle::State_MouseOver))
            paint::roundedRect(*painter, shape, theme::mix(c.sidebar, c.text, 0.05));
        paint::rowBackground(*painter, look, shape);

        const QRect mark(line.left(), line.top(), space::IconSize, line.height());
        const QColor tint = row.isOn ? c.accent : c.secondary;
        if (row.type == Type::Project)
            paint::projectDot(*painter, mark.translated(space::XS, 0), row.text);
        else
            theme::paintIcon(*painter, row.type == Type::Page ? mark : mark.adjusted(1, 0, -1, 0), row.icon, tint);
        line.setLeft(mark.right() + space::S + 1);

        if (row.count > 0)
            line.setWidth(line.width() - paintCount(*painter, line, row) - space::XS);
        const bool isMore = row.type == Type::MoreProjects || row.type == Type::MoreTags;
        paint::line(*painter, line, row.text,
                    row.isOn ? theme::Text::Strong : (isMore ? theme::Text::Secondary : theme::Text::Body),
                    isMore ? c.secondary : c.text);
    }

private:
    static int paintCount(QPainter &painter, const QRect &line, const SidebarRow &row)
    {
        const theme::Colors &c = theme::colors();
        if (!row.isBadge)
            return paint::lineAtRight(painter, line, QLocale().toString(row.count), theme::Text::Secondary,
                                      c.secondary);
        const QString text = row.count > 99 ? u"99+"_s : QString::number(row.count);
        const QFontMetrics metrics(theme::font(theme::Text::Caption));
        const int height = metrics.height() + space::XS;
        const int width = std::max(height, metrics.horizontalAdvance(text) + 10);
        const QRect badge(line.right() - width + 4, line.center().y() - height / 2 + 1, width, height);
        paint::roundedRect(painter, badge, c.accent, height / 2.0);
        paint::line(painter, badge.adjusted((width - metrics.horizontalAdvance(text) + 1) / 2, 0, 0, 0), text,
                    theme::Text::Caption, c.onAccent);
        return width;
    }

    SidebarList *m_list;
};

SidebarList::SidebarList(const QString &accessibleName, const char *name, QWidget *parent)
    : QListView(parent), m_model(new Model(this))
{
    controls::prepareList(this, accessibleName, name);
    setModel(m_model);
    setItemDelegate(new Delegate(this));
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QListView::clicked, this, &SidebarList::triggered);
}

void SidebarList::setRows(const QList<SidebarRow> &rows)
{
    m_model->setRows(rows);
    scheduleDelayedItemsLayout();
}

const SidebarRow &SidebarList::rowAt(const QModelIndex &index) const
{
    return m_model->at(index.row());
}

void SidebarList::keyPressEvent(QKeyEvent *event)
{
    const bool triggers =
        event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (triggers && currentIndex().isValid())
        emit triggered(currentIndex());
    else
        QListView::keyPressEvent(event);
}

} // namespace daybook
