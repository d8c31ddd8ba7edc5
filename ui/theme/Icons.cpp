#include "ui/theme/Icons.h"

#include "ui/theme/Theme.h"

#include <QFile>
#include <QIconEngine>
#include <QMetaEnum>
#include <QPainter>
#include <QPixmapCache>

#ifndef DAYBOOK_ICON_PICTURES
#include <QSvgRenderer>
#endif

namespace daybook::theme {
namespace {

/// An invalid colour leaves the picture its own.
#ifdef DAYBOOK_ICON_PICTURES
QPixmap drawIconFile(const QString &name, int side, const QColor &color)
{
    QImage image = QImage(u":/icons/%1.png"_s.arg(name))
                       .convertedTo(QImage::Format_ARGB32_Premultiplied)
                       .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (color.isValid()) {
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), color);
    }
    return QPixmap::fromImage(image);
}
#else
QPixmap drawIconFile(const QString &name, int side, const QColor &color)
{
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    if (QFile file(u":/icons/%1.svg"_s.arg(name)); file.open(QIODevice::ReadOnly)) {
        QPainter painter(&pixmap);
        QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter);
    }
    return pixmap;
}
#endif

QPixmap renderIcon(const QString &name, int side, const QColor &color)
{
    const QString key = u"daybook:%1:%2:%3"_s.arg(name, QString::number(side), color.name());
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = drawIconFile(name, side, name == u"daybook" ? QColor() : color);
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

QString fileNameOf(Icon which)
{
    return QString::fromLatin1(QMetaEnum::fromType<Icon>().valueToKey(int(which))).toLower();
}

class ThemedIconEngine final : public QIconEngine
{
public:
    explicit ThemedIconEngine(Icon which) : m_which(which) {}

    QIconEngine *clone() const override { return new ThemedIconEngine(m_which); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        paintIcon(*painter, rect, m_which, colorFor(mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        return renderIcon(fileNameOf(m_which), std::max(1, std::min(size.width(), size.height())),
                          colorFor(mode, state));
    }

private:
    static QColor colorFor(QIcon::Mode mode, QIcon::State state)
    {
        if (mode == QIcon::Disabled)
            return mix(colors().background, colors().secondary, 0.45);
        return state == QIcon::On ? colors().accent : colors().secondary;
    }

    Icon m_which;
};

} // namespace

QIcon icon(Icon which)
{
    return QIcon(new ThemedIconEngine(which));
}

void paintIcon(QPainter &painter, const QRect &rect, Icon which, const QColor &color)
{
    const int side = std::min(rect.width(), rect.height());
    if (side <= 0)
        return;
    const QRect square(rect.x() + (rect.width() - side) / 2, rect.y() + (rect.height() - side) / 2, side, side);
    painter.drawPixmap(square,
                       renderIcon(fileNameOf(which), qRound(side * painter.device()->devicePixelRatioF()), color));
}

QIcon applicationIcon()
{
    QIcon result;
    for (const int side : {16, 22, 32, 48, 64, 128})
        result.addPixmap(renderIcon(u"daybook"_s, side, Qt::black));
    return result;
}

} // namespace daybook::theme
