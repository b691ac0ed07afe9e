#include "core/language/quantities.h"

#include "core/text/char_set.h"

namespace shallot {

namespace {

bool isSigned(const Sentence& sentence, qsizetype at)
{
    return sentence[at - 1].isAnyOf({u"-", u"−", u"+"}) && sentence[at].isJoined
           && (!sentence[at - 1].isJoined || sentence[at - 2].kind == TokenKind::Sign)
           && sentence[at - 2].kind != TokenKind::Number;
}

qsizetype unitEnd(const Sentence& sentence, qsizetype first)
{
    static constexpr std::array lists{WordList{"units"}, WordList{"time-units"}, WordList{"imperial-units"},
                                      WordList{"counting-units"}};
    qsizetype end = first;
    for (const WordList list : lists)
        end = std::max(end, sentence.phraseAt(first, list).end);
    while (end > first && sentence[end].isAnyOf({u"/", u"·"}) && sentence[end].isJoined && sentence[end + 1].isJoined
           && sentence[end + 1].kind != TokenKind::Number && sentence[end + 1].kind != TokenKind::Sign)
        end += 2;
    return end;
}

// The bound whose words end just before the token. The longest wins, so "no less than" is not "less than".
Bound boundBefore(const Sentence& sentence, qsizetype at)
{
    static constexpr std::array<std::pair<Bound, WordList>, 3> bounds{{{Bound::Tolerance, WordList{"tolerance-signs"}},
                                                                       {Bound::Lower, WordList{"lower-bounds"}},
                                                                       {Bound::Upper, WordList{"upper-bounds"}}}};
    constexpr qsizetype longestBound = 5;
    for (qsizetype first = at - longestBound; first < at; ++first) {
        for (const auto& [bound, list] : bounds) {
            if (sentence[first].is(list) && sentence.phraseAt(first, list).end >= at)
                return bound;
        }
    }
    return Bound::None;
}

Bound boundOf(const Sentence& sentence, TokenRange range)
{
    static constexpr WordList lower{"trailing-lower-bounds"};
    static constexpr WordList upper{"trailing-upper-bounds"};
    if (sentence[range.end].is(lower))
        return Bound::Lower;
    if (sentence[range.end].is(upper))
        return Bound::Upper;
    const Bound bound = boundBefore(sentence, range.first);
    return bound == Bound::None && isSigned(sentence, range.first) ? boundBefore(sentence, range.first - 1) : bound;
}

bool isLabel(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList labelled{"numbered-things"};
    const Token& before = sentence[at - 1];
    const bool continuesCode = sentence[at].isJoined && before.isJoined && before.isAnyOf({u"-", u":", u".", u"/"});
    return at == 0 || continuesCode || before.is(labelled) || before.is(u"#") || before.isAcronym()
           || before.kind == TokenKind::Name || (at > 1 && before.isCapitalised()) || sentence[at].text.count(u'.') > 1
           || sentence[at + 1].is(u")");
}

} // namespace

bool isDesignation(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList labelled{"numbered-things"};
    const Token& letters = sentence[at + 1];
    if (sentence[at].kind != TokenKind::Number || letters.kind != TokenKind::Word || !letters.isJoined)
        return false;
    const Token& before = sentence[at - 1];
    const bool continuesCode = sentence[at].isJoined && before.isJoined && before.isAnyOf({u"-", u"."})
                               && sentence[at - 2].kind != TokenKind::Number;
    // "Figures 3a and 3h", "Table 2-4c"
    const bool continuesList = (before.isAnyOf({u",", u"and", u"or", u"to", u"-"}) && isDesignation(sentence, at - 3))
                               || (before.is(u"-") && sentence[at - 3].is(labelled));
    const bool isLabelled = before.is(labelled) || (before.is(u".") && sentence[at - 2].is(labelled));
    if (letters.text.size() > 1)
        return continuesCode;
    // No other capital is a unit.
    const bool isNoSymbol = letters.isCapitalised() && !CharSet(u"ACFHJLNTVW").contains(letters.text);
    // LIN 2.2A, IEEE 802.11n
    const bool isEdition =
        before.isAcronym() && sentence[at].text.contains(u'.') && !letters.isAnyOf({u"v", u"s", u"w"});
    return continuesCode || continuesList || isLabelled || isNoSymbol || isEdition;
}

bool formRange(const Sentence& sentence, const Quantity& lower, const Quantity& upper)
{
    qsizetype link = lower.range.end;
    const qsizetype number = upper.range.first - (isSigned(sentence, upper.range.first) ? 1 : 0);
    link += sentence[link].isAnyOf({u"minimum", u"min"}) ? 1 : 0;
    if (link + 1 != number)
        return false;
    if (sentence[link].is(u"and"))
        return sentence.has(u"between", {lower.range.first - 2, lower.range.first});
    return sentence[link].isAnyOf(
        {u"to", u"through", u"-", u"–", u"~", u"～", u"∼", u"...", u"…", u"와", u"과", u"에서", u"부터"});
}

QList<Quantity> quantitiesOf(const Sentence& sentence)
{
    static constexpr WordList timeUnits{"time-units"};
    QList<Quantity> quantities;
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        if (sentence[at].kind != TokenKind::Number)
            continue;
        // "a 5-second delay"
        const qsizetype unit = at + (sentence[at + 1].is(u"-") && sentence[at + 2].is(timeUnits) ? 2 : 1);
        const bool names = isDesignation(sentence, at);
        const TokenRange range{at, names ? at + 1 : unitEnd(sentence, unit)};
        const double value = sentence[at].text.toString().remove(u',').toDouble();
        const bool isNegative = isSigned(sentence, at) && !sentence[at - 1].is(u"+");
        Quantity quantity{.range = range,
                          .value = isNegative ? -value : value,
                          .bound = boundOf(sentence, range),
                          .isTime = !names && sentence[unit].is(timeUnits),
                          .isLabel = names || (range.length() == 1 && isLabel(sentence, at))};
        if (!quantities.isEmpty() && formRange(sentence, quantities.last(), quantity)) {
            quantities.last().bound = Bound::Lower;
            quantity.bound = Bound::Upper;
        }
        if (!quantities.isEmpty() && quantity.bound == Bound::Tolerance)
            quantities.last().hasTolerance = true;
        quantities.append(quantity);
    }
    return quantities;
}

} // namespace shallot
