#include "tests/support/TestCase.h"

int main(int argc, char **argv)
{
    daybook::test::isolateEnvironment();
    const QCoreApplication application(argc, argv);
    return daybook::test::runTests(QCoreApplication::arguments());
}
