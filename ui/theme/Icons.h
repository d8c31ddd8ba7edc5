#pragma once

#include <QIcon>
#include <QObject>

namespace daybook::theme {
Q_NAMESPACE

/// Each is a file in resources/icons, named in lower case.
enum class Icon {
    Activity,
    Add,
    Agent,
    Backup,
    Calendar,
    Check,
    ChevronDown,
    ChevronLeft,
    ChevronRight,
    ChevronUp,
    Close,
    Connect,
    Conversation,
    Copy,
    Digest,
    Edit,
    Export,
    Eye,
    File,
    Filter,
    Folder,
    Hint,
    History,
    Import,
    Info,
    Journal,
    Lock,
    Memories,
    More,
    Notes,
    Pause,
    Person,
    Pin,
    Replace,
    Review,
    Search,
    Settings,
    Sidebar,
    Sort,
    Statistics,
    Status,
    Sync,
    Tag,
    Terminal,
    Trash,
    Undo,
    Warning,
};
Q_ENUM_NS(Icon)

/// Sharp at any scale, and in the theme's colours whenever it is painted: quiet, or the accent when it is checked.
QIcon icon(Icon which);
void paintIcon(QPainter &painter, const QRect &rect, Icon which, const QColor &color);

QIcon applicationIcon();

} // namespace daybook::theme

namespace daybook {
using theme::Icon;
}
