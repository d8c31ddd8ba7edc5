#include "ui/theme/Language.h"

#include "core/base/Language.h"

#include <QFont>
#include <QGuiApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace daybook::language {
namespace {

/// A catalogue has each English text once, whichever class asks for it.
class Catalogue final : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *text, const char *disambiguation, int count) const override
    {
        if (InEnglish::isWanted())
            return {};
        const QString own = QByteArrayView(context).startsWith("daybook")
                                ? QTranslator::translate("daybook", text, disambiguation, count)
                                : QString();
        return own.isNull() ? ofQt.translate(context, text, disambiguation, count) : own;
    }

    QTranslator ofQt;
};

QString systemLanguage()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        const QLocale locale(name);
        if (locale.language() == QLocale::Japanese)
            return u"ja"_s;
        if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript)
            return u"zh_CN"_s;
        if (locale.language() == QLocale::English)
            break;
    }
    return u"en"_s;
}

/// English patterns with the system's names would make `6 7月` of an East Asian date.
QLocale localeFor(const QString &code)
{
    const QLocale system = QLocale::system();
    const QLocale own(code);
    const bool putsYearFirst = QList{QLocale::Chinese, QLocale::Japanese, QLocale::Korean}.contains(system.language());
    return (code == u"en" ? !putsYearFirst : system.language() == own.language() && system.script() == own.script())
               ? system
               : own;
}

} // namespace

QList<std::pair<QString, QString>> choices()
{
    return {{u"system"_s, tr("System")}, {u"en"_s, u"English"_s}, {u"zh_CN"_s, u"简体中文"_s}, {u"ja"_s, u"日本語"_s}};
}

void apply(const QString &code)
{
    static Catalogue *installed = nullptr;
    delete std::exchange(installed, nullptr);
    const QString chosen = code == u"en" || code == u"ja" || code == u"zh_CN" ? code : systemLanguage();
    QLocale::setDefault(localeFor(chosen));
    if (chosen == u"en")
        return;

    installed = new Catalogue(qApp);
    if (!installed->load(u":/i18n/daybook_"_s + chosen)
        || !installed->ofQt.load(u"qtbase_"_s + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        qWarning("A catalogue for %s is missing, so some texts stay in English.", qPrintable(chosen));
    QCoreApplication::installTranslator(installed);

    // The two languages draw many characters differently, and the system's choice goes by its own language.
    const QStringList fonts = chosen == u"ja"
                                  ? QStringList{u"Noto Sans CJK JP"_s, u"Hiragino Sans"_s, u"Yu Gothic UI"_s}
                                  : QStringList{u"Noto Sans CJK SC"_s, u"PingFang SC"_s, u"Microsoft YaHei UI"_s};
    for (const QString &family : {u"Inter"_s, QGuiApplication::font().family()}) {
        QFont::removeSubstitutions(family);
        QFont::insertSubstitutions(family, fonts);
    }
}

} // namespace daybook::language
