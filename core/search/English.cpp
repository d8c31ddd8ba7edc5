#include "core/search/English.h"

#include <QHash>
#include <QSet>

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
    thread_local const std::unique_ptr<sb_stemmer, void (*)(sb_stemmer *)> stemmer(sb_stemmer_new("english", "UTF_8"),
                                                                                   sb_stemmer_delete);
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

} // namespace daybook::english
