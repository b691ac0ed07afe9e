#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"

namespace shallot {

namespace {

// A comma or semicolon beside the modal that is not one of a pair.
bool partsSubjectAndVerb(const Sentence& sentence, qsizetype at)
{
    if (sentence.isKorean() || sentence.modal.isEmpty() || sentence.subject.isEmpty()
        || !sentence[at].isAnyOf({u",", u";"}) || sentence[at + 1].isJoined)
        return false;
    if (at == sentence.modal.first - 1)
        return sentence.subject.first == 0 && sentence.subject.end == at && en::fullNounPhraseEnd(sentence, 0) == at;
    return at == sentence.modal.end && sentence[at + 1].is(WordTag::Verb)
           && !sentence.has(u",", {at + 1, sentence.size()});
}

// A space before a comma, a requirement that asks or exclaims, or a bracket that nothing opened.
bool isStray(const Analysis& analysis, const Sentence& sentence, qsizetype at)
{
    const Token& mark = sentence[at];
    const Token& before = sentence[at - 1];
    if (mark.is(u","))
        return !mark.isJoined && before.kind == TokenKind::Word;
    if (mark.isAnyOf({u"!", u"?"}))
        return at + 1 == sentence.size() && obliges(sentence) && mark.depth == 0;
    const bool closesLabel = before.kind == TokenKind::Number || before.text.size() <= 3;
    return mark.is(u")") && mark.depth == 0 && !closesLabel && !analysis.text().contains(u'(');
}

// Counted over the whole text, since a bracket or a quotation may hold several sentences.
std::optional<qsizetype> unclosedIn(const Analysis& analysis, const Sentence& sentence)
{
    const QString& text = analysis.text();
    for (qsizetype at = sentence.size() - 1; at >= 0; --at) {
        const Token& mark = sentence[at];
        const bool opensQuote = mark.isAnyOf({u"\"", u"“"}) && !mark.isJoined && sentence[at + 1].isJoined;
        if (opensQuote && (text.count(u'"') + text.count(u'“') + text.count(u'”')) % 2 == 1)
            return at;
        const bool staysOpen =
            mark.is(u"(") && sentence.tokens.last().depth >= mark.depth && !sentence.has(u")", {at, sentence.size()});
        if (staysOpen && text.count(u'(') > text.count(u')'))
            return at;
    }
    return std::nullopt;
}

} // namespace

void checkPunctuation(const Sentence& sentence, SentenceCheck& check)
{
    const auto removal = [&](qsizetype at) { return Fix{Safety::Safe, {TextEdit::remove(sentence[at].span)}}; };
    for (qsizetype at = 1; at < sentence.size(); ++at) {
        const Token& mark = sentence[at];
        if (mark.kind != TokenKind::Sign)
            continue;
        const bool isRange = sentence[at + 1].isJoined || sentence[at + 1].kind == TokenKind::Number;
        if (mark.isAnyOf({u".", u",", u";"}) && mark.isJoined && sentence[at - 1].text == mark.text && !isRange
            && sentence[at - 2].kind != TokenKind::Sign)
            check.report({.words = {at - 2, at + 1}, .variant = "doubled", .fix = removal(at)});
        else if (isStray(check.analysis, sentence, at))
            check.report({{at - 1, at + 1}, "stray"});
        else if (partsSubjectAndVerb(sentence, at))
            check.report({.words = {at - 1, at + 2}, .fix = Fix{Safety::Review, removal(at).edits}});
    }
    if (const auto open = unclosedIn(check.analysis, sentence))
        check.report({{*open, std::min(*open + 2, sentence.size())}, "unclosed"});
}

} // namespace shallot
