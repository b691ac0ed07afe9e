#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

namespace {

// The object just before the verb is a standard by its last noun (규격을), or by a code (ISO 26262를).
bool followsStandard(const Sentence& sentence, qsizetype verb)
{
    static const WordList standards{"ko-standards"};
    static const WordList codes{"ko-standard-codes"};
    constexpr qsizetype longestName = 8;
    const Token& object = sentence[verb - 1];
    if (object.is(standards))
        return true;
    if (object.kind == TokenKind::Hangul && object.text.size() > 1)
        return false;
    for (qsizetype at = verb - 2; at >= std::max<qsizetype>(0, verb - longestName); --at) {
        if (sentence[at].is(standards) || (sentence[at].is(codes) && sentence[at].isCapitalised()))
            return true;
        if (sentence[at].kind == TokenKind::Hangul && sentence[at].depth == 0)
            break;
    }
    return false;
}

} // namespace

void checkSatisfiedStandard(const Sentence& sentence, Reporter& reporter)
{
    static const WordList satisfy{"ko-satisfy"};
    static const QList<std::pair<QString, QString>> causatives{{u"시켜"_s, u"해"_s}, {u"시키"_s, u"하"_s},
                                                               {u"시킨"_s, u"한"_s}, {u"시킬"_s, u"할"_s},
                                                               {u"시킴"_s, u"함"_s}, {u"시킵"_s, u"합"_s}};
    for (const TokenRange words : sentence.phrasesOf(satisfy)) {
        if (sentence.isInCondition(words.first) || !followsStandard(sentence, words.first))
            continue;
        QString ending = sentence[words.first].text.sliced(2).toString();
        for (const auto& [causative, plain] : causatives)
            ending.replace(causative, plain);
        reporter.report({.words = words, .fix = Fix{Safety::Safe, {{sentence.spanOf(words), u"준수"_s + ending}}}});
    }
}

} // namespace shallot
