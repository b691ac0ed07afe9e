#include "core/language/document_terms.h"

#include "core/language/en/word_classes.h"

namespace shallot {

namespace {

// Of ASCII letters, whatever their case.
quint64 termKey(QStringView word)
{
    return wordKey(word, [](QChar c) { return c.unicode() | 0x20U; });
}

quint64 termKey(QStringView first, QStringView second)
{
    return termKey(first) * 31 + termKey(second.chopped(second.endsWith(u's') ? 1 : 0));
}

bool isAsciiLetter(QChar c)
{
    return (c.unicode() | 0x20U) >= u'a' && (c.unicode() | 0x20U) <= u'z';
}

// Three words in a row with only spaces between them; the first is empty after a mark. The whole document is read at
// each edit, which leaves no time for tokens.
template<class Visit>
void forEachWordTriple(QStringView text, Visit visit)
{
    QStringView before;
    QStringView first;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const qsizetype begin = at;
        while (at < text.size() && isAsciiLetter(text[at]))
            ++at;
        const QStringView second = text.sliced(begin, at - begin);
        if (!first.isEmpty() && !second.isEmpty())
            visit(before, first, second);
        const bool goesOn = at < text.size() && text[at] == u' ';
        before = goesOn ? first : QStringView();
        first = goesOn ? second : QStringView();
    }
}

} // namespace

DocumentTerms DocumentTerms::learntFrom(const QList<QStringView>& texts, const Lexicon& lexicon)
{
    static constexpr std::array graded{WordList{"vague-in-context"}, WordList{"vague-modifiers"},
                                       WordList{"vague-unless-named"}};
    QSet<quint64> gradedWords;
    for (const WordList list : graded) {
        for (const QString& word : lexicon.entriesOf(list))
            gradedWords.insert(termKey(word));
    }
    QSet<quint64> usedAsThings;
    QSet<quint64> afterJoiner;
    DocumentTerms terms;
    const auto note = [&](QStringView before, QStringView first, QStringView second) {
        if (isSameWord(before, u"the") || isSameWord(before, u"The") || isSameWord(before, u"a"))
            usedAsThings.insert(termKey(first, second));
        else if ((isSameWord(before, u"and") || isSameWord(before, u"or")) && (en::classesOf(first) & Verb) != 0)
            afterJoiner.insert(termKey(first, second));
        const bool isName = !before.isEmpty() && before.back().isLower() && before.front().isLower()
                            && first.front().isUpper() && second.front().isUpper();
        if (isName && gradedWords.contains(termKey(first)))
            terms.m_pairs.insert(termKey(first, second));
        else if (isName && (en::classesOf(first.toString().toLower()) & MostlyVerb) == 0)
            usedAsThings.insert(termKey(first, second));
    };
    for (const QStringView text : texts)
        forEachWordTriple(text, note);
    for (const QString& term : lexicon.entriesOf(WordList{"project-terms"})) {
        forEachWordTriple(term, [&terms](QStringView, QStringView first, QStringView second) {
            terms.m_pairs.insert(termKey(first, second));
        });
    }
    terms.m_pairs += afterJoiner.intersect(usedAsThings);
    return terms;
}

void DocumentTerms::mark(std::span<Token> tokens) const
{
    for (std::size_t at = 1; at < tokens.size() && !m_pairs.isEmpty(); ++at)
        tokens[at - 1].opensTerm = m_pairs.contains(termKey(tokens[at - 1].folded, tokens[at].folded));
}

} // namespace shallot
