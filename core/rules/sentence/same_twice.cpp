#include "core/rules/sentence/substance_rules.h"

namespace shallot {

namespace {

bool haveSameWords(const Sentence& sentence, TokenRange a, TokenRange b)
{
    return a.length() == b.length() && sentence.textOf(a).compare(sentence.textOf(b), Qt::CaseInsensitive) == 0;
}

// "From node to node" and "a list to a list" speak of two things; "the folder to the folder" of one.
bool isOneThing(const Sentence& sentence, TokenRange phrase)
{
    return sentence[phrase.first].is(u"the") || namesSomething(sentence, phrase);
}

// The words after either phrase may tell the two apart: "the clock to the clock of the master".
bool standsAlone(const Sentence& sentence, TokenRange first, TokenRange second)
{
    const Token& next = sentence[second.end];
    const Token& before = sentence[first.first - 1];
    const bool ends = second.end >= sentence.wordsEnd() || next.isAnyOf({u",", u"within"}) || next.is(WordTag::Modal)
                      || (next.is(WordTag::Subordinator) && !next.isAnyOf({u"that", u"which", u"whose", u"where"}));
    const bool opens = before.isAnyOf({u"from", u"between"}) || !before.is(WordTag::Preposition);
    return ends && opens && (before.kind == TokenKind::Word || before.is(u",") || first.first == 0);
}

} // namespace

void checkSameTwice(const Sentence& sentence, SentenceCheck& check)
{
    for (qsizetype i = 1; i < sentence.nounPhrases.size(); ++i) {
        const TokenRange first = sentence.nounPhrases[i - 1];
        const TokenRange second = sentence.nounPhrases[i];
        const Token& link = sentence[first.end];
        const bool joins = link.isAnyOf({u"and", u"or"});
        const bool relates = link.isAnyOf({u"to", u"into", u"onto", u"with", u"from", u"against", u"by"});
        if (second.first != first.end + 1 || !(joins || relates) || !haveSameWords(sentence, first, second)
            || sentence[first.end - 1].kind == TokenKind::Number)
            continue;
        // "… shall open the valve and the valve shall …" starts a clause.
        const bool startsClause = joins && second.end < sentence.wordsEnd() && first.first > sentence.modal.first
                                  && sentence[second.end].is(WordTag::Modal);
        if ((joins || isOneThing(sentence, first)) && standsAlone(sentence, first, second) && !startsClause)
            check.report({{first.first, second.end}, "", {sentence.textOf(first).toString()}});
    }
}

} // namespace shallot
