#include "core/rules/sentence/sentence_rules.h"

#include "core/language/acronyms.h"
#include "core/language/en/english_words.h"
#include "core/language/en/word_classes.h"

namespace shallot {

bool isUndefinedAcronym(const Analysis& analysis, const Sentence& sentence, qsizetype at)
{
    static constexpr WordList common{"common-acronyms"};
    static constexpr WordList units{"units"};
    static constexpr WordList terms{"project-terms"};
    constexpr qsizetype longestAcronym = 6;
    const Token& word = sentence[at];
    if (word.kind != TokenKind::Word || !word.isAcronym() || word.text.size() > longestAcronym
        || !std::ranges::all_of(word.text, [](QChar c) { return c.isUpper(); }))
        return false;
    // TRUE and WHEN are only shouted, and "EN 50126" names a document.
    const bool isWord = word.is(en::functionWords) || (en::listedClassesOf(word.folded) & Common) != 0;
    const bool isCode =
        sentence[at + 1].kind == TokenKind::Number || (sentence[at + 1].is(u"-") && sentence[at + 1].isJoined);
    return !isWord && !isCode && !word.is(common) && !word.is(units) && !word.is(terms)
           && !defines(analysis.text(), word.text);
}

void checkUndefinedAcronym(const Sentence& sentence, SentenceCheck& check)
{
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const auto isParty = [&](const QString& name) { return name.contains(sentence[at].text); };
        if (isUndefinedAcronym(check.analysis, sentence, at) && std::ranges::none_of(check.context, isParty))
            check.report({{at, at + 1}});
    }
}

} // namespace shallot
