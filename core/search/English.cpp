#include "core/search/English.h"

#include <QHash>
#include <QSet>
#include <QThreadStorage>

#include <libstemmer.h>
#include <memory>

namespace daybook::english {
namespace {

/// Forms that no suffix rule reaches, each group led by its base. Those that are as often another word (left, saw, bit,
/// rose, ground) are left out.
constexpr QStringView IrregularForms =
    u"become became,begin began begun,bend bent,blow blew blown,break broke broken,bring brought,build built,"
    "buy bought,catch caught,choose chose chosen,come came,deal dealt,dig dug,draw drew drawn,drink drank drunk,"
    "drive drove driven,eat ate eaten,fall fell fallen,feed fed,feel felt,fight fought,find found,fly flew flown,"
    "forget forgot forgotten,freeze froze frozen,get got gotten,give gave given,go went gone goes,grow grew grown,"
    "hang hung,hear heard,hide hid hidden,hold held,keep kept,know knew known,lead led,learn learnt,lend lent,"
    "lose lost,make made,mean meant,meet met,override overrode overridden,overwrite overwrote overwritten,pay paid,"
    "rebuild rebuilt,rewrite rewrote rewritten,ride rode ridden,run ran,say said,see seen,seek sought,sell sold,"
    "send sent,shake shook shaken,shoot shot,show shown,shrink shrank shrunk,sing sang sung,sit sat,sleep slept,"
    "speak spoke spoken,spend spent,stand stood,steal stole stolen,stick stuck,swim swam swum,take took taken,"
    "teach taught,tell told,think thought,throw threw thrown,understand understood,undo undid undone,"
    "wake woke woken,wear wore worn,win won,write wrote written,"
    "child children,foot feet,index indices,man men,matrix matrices,mouse mice,person people,tooth teeth,"
    "vertex vertices,woman women";

constexpr QStringView StopWords =
    u"a about after again all also am an and any are as at be been before being between both but by can could d did "
    "didn do does doesn doing don during each for from had has have having he her here hers herself him himself his "
    "how i if in into is isn it its itself just ll m many may me might more most much must my myself no nor not of "
    "on once only or other our ours re s shall she should so some such t than that the their theirs them themselves "
    "then there these they this those through to too until us ve very was wasn we were what when where which while "
    "who whom whose why will with would you your yours";

/// Of everyday speech, of any talk about code, and of any error message.
constexpr QStringView CommonWords =
    u"able abort above across actually add ago ahead allow almost along already always another answer anything anyway "
    "appear apply argument around ask assertion assertionerror assume attribute attributeerror available avoid away "
    "back bad become begin behind believe below best better big bit branch break bring bug build call cannot care "
    "case cause change check choose class clean cleanup clear close code come command comment commit compile compiler "
    "complete consider constant contain continue copy core correct create current data day decide default define "
    "delete denied dependency describe detail diff difference different directory doc document done down drop dump "
    "early easy edit either else empty end enough ensure entire err error even ever every everything exactly example "
    "except exception exist exit expect explain extra fact fail failure false far fast fatal fault feature feel few "
    "file final find fine finish first fix folder follow forget format formerly full function further general get "
    "give go good great guess handle happen hard hello help helpful hi high hope however idea implement import "
    "important improve include indentation indexerror info information inside install instead invalid issue item keep "
    "keyerror kind know large last late later least leave left less let like likely line list little log long look "
    "lot low main make matter maybe mean merge message method mind minor miss module moment move name need never new "
    "next nice none normal note nothing now null number object off often ok okay old one open option order originally "
    "otherwise out output over own panic part pass people perhaps permission pick place plan please point possible "
    "prefer pretty previous print probably problem project proper property provide push put question quick quite "
    "rather read readme ready real really reason rebase recent refactor referenceerror remember remove rename replace "
    "repo report repository rest result return review right run runtime runtimeerror same say script second see seem "
    "segmentation send set several short show side similar simple simpler since small something sometimes soon sorry "
    "sound split start status step still stop string stuff suggest summarise summarize summary support sure syntax "
    "syntaxerror take talk task tell test text thank thing think though three time today together tomorrow top "
    "traceback true try turn two type typeerror typo unable uncaught undefined under understand undo unexpected "
    "unhandled unit unknown unless unused up update use useful user usual value valueerror variable version wait want "
    "warning way week well whether whole within without wonder word work worry write wrong yeah year yes yesterday "
    "yet";

QStringView baseForm(QStringView word)
{
    static const QHash<QStringView, QStringView> bases = [] {
        QHash<QStringView, QStringView> all;
        for (const QStringView group : IrregularForms.split(u',')) {
            const QList<QStringView> forms = group.split(u' ');
            for (const QStringView form : forms)
                all.insert(form, forms.front());
        }
        return all;
    }();
    return bases.value(word, word);
}

} // namespace

QString stem(QStringView word)
{
    static QThreadStorage<std::shared_ptr<sb_stemmer>> stemmers;
    std::shared_ptr<sb_stemmer> &stemmer = stemmers.localData();
    if (!stemmer)
        stemmer.reset(sb_stemmer_new("english", "UTF_8"), sb_stemmer_delete);
    const QByteArray bytes = baseForm(word).toUtf8();
    const sb_symbol *stemmed =
        sb_stemmer_stem(stemmer.get(), reinterpret_cast<const sb_symbol *>(bytes.constData()), int(bytes.size()));
    return QString::fromUtf8(reinterpret_cast<const char *>(stemmed), sb_stemmer_length(stemmer.get()));
}

bool isStopWord(QStringView word)
{
    static const QList<QStringView> list = StopWords.split(u' ');
    static const QSet<QStringView> words(list.cbegin(), list.cend());
    return words.contains(word);
}

bool isCommonStem(const QString &stemmed)
{
    static const QSet<QString> stems = [] {
        QSet<QString> all;
        for (const QStringView word : CommonWords.tokenize(u' '))
            all.insert(stem(word));
        return all;
    }();
    return stems.contains(stemmed);
}

} // namespace daybook::english
