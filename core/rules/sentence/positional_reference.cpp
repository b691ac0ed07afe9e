#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"

namespace shallot {

namespace {

// "the limits given above", "the previous paragraph", "The same shall apply".
TokenRange builtReferenceAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList parts{"document-parts"};
    static constexpr WordList citing{"citing-words"};
    const Token& word = sentence[at];
    const Token& next = sentence[at + 1];
    const bool pointsAway =
        next.isAnyOf({u"above", u"below", u"earlier", u"previously"}) && (word.is(parts) || word.is(citing));
    const bool isNeighbour = word.isAnyOf({u"previous", u"preceding", u"next", u"following", u"foregoing"})
                             && next.is(parts) && !en::isNominal(sentence[at + 2]);
    const bool isBareSubject =
        at == sentence.subject.first && sentence.subject.length() == 2 && next.isAnyOf({u"same", u"following"});
    return pointsAway || isNeighbour || isBareSubject ? TokenRange{at, at + 2} : TokenRange{};
}

} // namespace

void checkPositionalReference(const Sentence& sentence, SentenceCheck& check)
{
    // 점등해야 한다, with all else left to the heading.
    if (sentence.isKorean() && sentence.modality == Modality::Shall && check.analysis.sentences.size() == 1
        && sentence.modal.first == 0)
        check.report({sentence.modal});
    static constexpr WordList positions{"positional-references"};
    for (qsizetype at = 0; at < sentence.size() && !sentence.leadsList; ++at) {
        const TokenRange words =
            sentence[at].is(positions) ? sentence.phraseAt(at, positions) : builtReferenceAt(sentence, at);
        if (words.isEmpty())
            continue;
        const Token& next = sentence[words.end];
        // "the values listed above 5 V" compares, and "the list below:" is in the requirement itself.
        const bool compares = sentence[words.end - 1].isAnyOf({u"above", u"below"}) && !sentence[at].is(u"the")
                              && (next.is(en::determiners) || en::isNominal(next) || next.is(u"-"));
        if (!compares && !sentence.has(u":", {words.end, sentence.size()}))
            check.report({words});
        at = words.end - 1;
    }
}

} // namespace shallot
