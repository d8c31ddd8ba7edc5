#include "ui/theme/Theme.h"

#include "tests/support/TestCase.h"
#include "ui/theme/Icons.h"

#include <QMetaEnum>

namespace daybook::test {

class ThemeTest : public QObject
{
    Q_OBJECT

    /// As WCAG 2 defines it.
    static double contrast(const QColor &a, const QColor &b)
    {
        const auto linear = [](double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); };
        const auto light = [&](const QColor &c) {
            return 0.2126 * linear(c.redF()) + 0.7152 * linear(c.greenF()) + 0.0722 * linear(c.blueF()) + 0.05;
        };
        return std::max(light(a), light(b)) / std::min(light(a), light(b));
    }

private slots:
    void cleanup() { theme::apply(theme::Mode::Light); }

    void textIsReadableInBothThemes()
    {
        for (const theme::Mode mode : {theme::Mode::Dark, theme::Mode::Light}) {
            theme::apply(mode);
            QCOMPARE(theme::isDark(), mode == theme::Mode::Dark);
            const theme::Colors &c = theme::colors();
            for (const QColor &ink : {c.text, c.secondary, c.accent, c.danger}) {
                for (const QColor &paper : {c.background, c.sidebar, c.surface, c.fill, c.hover, c.selection})
                    QVERIFY2(contrast(ink, paper) >= 4.5, qPrintable(ink.name() + u" on "_s + paper.name()));
            }
            QVERIFY(contrast(c.onAccent, c.accent) >= 4.5);
            QVERIFY(contrast(c.text, c.match) >= 4.5);
        }
    }

    void everyIconHasAPicture()
    {
        const QMetaEnum icons = QMetaEnum::fromType<Icon>();
        for (int i = 0; i < icons.keyCount(); ++i) {
            const QImage image = theme::icon(Icon(icons.value(i))).pixmap(32).toImage();
            QImage blank = image;
            blank.fill(Qt::transparent);
            QVERIFY2(image != blank, icons.key(i));
        }
    }
};

DAYBOOK_TEST(ThemeTest);

} // namespace daybook::test

#include "ThemeTest.moc"
