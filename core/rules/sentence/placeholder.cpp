#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

void checkPlaceholder(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList placeholders{"placeholders"};
    for (const TokenRange words : sentence.phrasesOf(placeholders)) {
        // "shall allow the limit to be defined" and "a todo list" leave nothing open.
        const Token& first = sentence[words.first];
        const bool standsForValue =
            sentence[words.first - 1].isAnyOf({u"is", u"are", u"(", u"[", u":", u"value", u"yet"})
            && sentence[words.end].kind != TokenKind::Word;
        // In "담당자 미정 시" it is a state that the product handles.
        const bool isKoreanMark =
            first.kind == TokenKind::Hangul && !sentence[words.end].isAnyOf({u"시", u"시에는", u"상태", u"상태일"});
        const bool isTodo = first.is(u"todo") && first.isAcronym() && sentence[words.end].kind == TokenKind::Sign;
        const bool isMark = first.kind == TokenKind::Hangul ? isKoreanMark : isTodo || !first.isAnyOf({u"todo", u"to"});
        // In "TODO/done" it is the name of a status.
        const bool isStatus = first.is(u"todo") && sentence[words.end].isAnyOf({u"/", u","});
        if ((isMark || standsForValue) && !isStatus)
            check.report({words});
    }
}

} // namespace shallot
