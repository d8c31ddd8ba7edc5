#include "core/search/AskedTerms.h"

#include "core/base/Folding.h"
#include "core/search/English.h"

#include <QHash>

namespace daybook {
namespace {

/// Chinese characters that mostly hold a sentence together.
constexpr QStringView GrammarCharacters =
    u"的了是在我你他她它们們这這那吗嗎呢吧啊么麼什怎把被和与與就都也很请請个個帮幫";
constexpr QStringView Particles = u"のはがをにでともへやか";
/// As english::isCommonStem(), for Chinese and Japanese.
constexpr QStringView CommonUnspacedWords =
    u"一下 一些 一次 一遍 为何 之前 以前 原来 今天 昨天 现在 然后 可以 可能 应该 需要 如何 如果 没有 不要 不是 已经 "
    u"继续 谢谢 "
    "问题 错误 失败 文件 代码 函数 方法 功能 测试 运行 执行 修改 修复 添加 增加 删除 更新 检查 提交 解释 使用 时候 "
    "看看 重新 "
    "問題 錯誤 失敗 測試 今日 昨日 説明 確認 修正 変更 追加 削除 実行 実装 作成 関数 機能 必要 場合 お願い "
    "升级 版本 最新 优化 支持 新增 调整 异常 默认 显示 内容 部分 相关 进行 通过 文档 注释 対応 処理 表示 内容 コメント "
    "テスト ファイル コード エラー コミット";
constexpr int SubjectWords = 2;

bool isHiragana(QChar unit)
{
    return unit.script() == QChar::Script_Hiragana;
}

/// Pairs overlap, and a Chinese character is a term by itself too. These shares make a usual word add up to about one.
double shareOfWord(const Term &term, bool overlaps)
{
    const QChar first = term.text.front();
    const bool isHan = first.script() == QChar::Script_Han || first.isHighSurrogate();
    if (std::ranges::any_of(term.text, [](QChar unit) { return GrammarCharacters.contains(unit); }))
        return 0;
    if (term.type == Term::Type::Character)
        return isHan ? 0.2 : 0;
    if (isHiragana(first) || Particles.contains(term.text.back()))
        return 0;
    if (isHiragana(term.text.back()))
        return 0.1;
    if (isHan || first.script() == QChar::Script_Hangul)
        return overlaps ? 0.4 : 0.6;
    return overlaps ? 0.2 : 0.4;
}

bool isCommonUnspaced(const Term &term)
{
    static const QString words = folded(CommonUnspacedWords);
    return term.type == Term::Type::Character || words.contains(term.text);
}

bool isSlight(QStringView word)
{
    return word.size() < 2 || (word.size() < 3 && word.front().isDigit());
}

bool endsSentence(QStringView gap)
{
    for (qsizetype index = 0; index < gap.size(); ++index) {
        if (QStringView(u"\n。？！").contains(gap[index])
            || (QStringView(u".?!").contains(gap[index]) && index + 1 < gap.size() && gap[index + 1].isSpace()))
            return true;
    }
    return false;
}

bool isWrittenAsName(QStringView text, const Term &term, bool startsSentence)
{
    const auto isJoint = [text](qsizetype index) {
        return index >= 0 && index < text.size() && QStringView(u"_/`").contains(text[index]);
    };
    return isJoint(term.start - 1) || isJoint(term.end)
           || std::ranges::any_of(text.first(term.end).mid(term.start + (startsSentence ? 1 : 0)),
                                  [](QChar unit) { return unit.isUpper(); });
}

QList<AskedTerm> termsOf(const QString &text, bool withStopWords)
{
    QList<AskedTerm> terms;
    QHash<QString, qsizetype> places;
    qsizetype end = 0;
    qsizetype pairEnd = 0;
    qsizetype lastWord = -1;
    double subjectWords = 0;
    bool isLeading = true;
    bool startsSentence = true;
    forEachTerm(text, [&](const Term &term) {
        if (term.start >= end)
            startsSentence = end == 0 || endsSentence(QStringView(text).mid(end, term.start - end));
        isLeading = isLeading && !(startsSentence && term.start >= end && subjectWords >= SubjectWords);
        end = term.end;
        if (term.type == Term::Type::Symbol || (!withStopWords && english::isStopWord(term.text)))
            return;
        AskedTerm asked{.text = term.text.toString(), .type = term.type, .isLeading = isLeading};
        const QString key = term.isInVocabulary() ? english::stem(term.text) : asked.text;
        if (term.isInVocabulary()) {
            asked.isCommon = withStopWords || isSlight(term.text) || english::isCommonStem(key);
            asked.isName = !asked.isCommon && isWrittenAsName(text, term, startsSentence);
        } else {
            asked.words = shareOfWord(term, term.start < pairEnd);
            asked.isCommon = asked.words < 0.2 || isCommonUnspaced(term);
            pairEnd = term.type == Term::Type::Pair && asked.words > 0 ? term.end : pairEnd;
        }
        subjectWords += asked.isCommon ? 0 : asked.words;

        if (lastWord >= 0 && term.type == Term::Type::Word && terms[lastWord].next.isEmpty())
            terms[lastWord].next = asked.text;
        const qsizetype place = places.value(key, terms.size());
        lastWord = term.type == Term::Type::Word ? place : -1;
        if (place < terms.size()) {
            ++terms[place].count;
            terms[place].isName = terms[place].isName || asked.isName;
        } else {
            places.insert(key, place);
            terms.append(std::move(asked));
        }
    });
    return terms;
}

} // namespace

QList<AskedTerm> askedTerms(const QString &text, bool mayUseStopWords)
{
    const QList<AskedTerm> terms = termsOf(text, false);
    return terms.isEmpty() && mayUseStopWords ? termsOf(text, true) : terms;
}

} // namespace daybook
