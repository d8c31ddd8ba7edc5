#include "tests/support/TestCase.h"
#include "ui/theme/Theme.h"

#include <QApplication>

int main(int argc, char **argv)
{
    daybook::test::isolateEnvironment();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    daybook::theme::apply(daybook::theme::Mode::Light);
    return daybook::test::runTests(QCoreApplication::arguments());
}
