#include "core/rules/sentence/sentence_rules.h"

#include "core/rewrite/split.h"

namespace shallot {

namespace {

constexpr qsizetype shortestList = 3;

// "a) ... b) ..." within one line.
QList<qsizetype> labelsIn(const Sentence& sentence, TokenRange range)
{
    QList<qsizetype> labels;
    for (qsizetype at = range.first; at < range.end; ++at) {
        const Token& label = sentence[at];
        const auto count = static_cast<char16_t>(labels.size());
        const bool isNext = label.text.size() == 1
                            && (label.text.front() == QChar(u'a' + count) || label.text.front() == QChar(u'1' + count));
        if (isNext && sentence[at + 1].is(u")") && (label.depth == 0 || sentence[at - 1].is(u"(")))
            labels.append(at - label.depth);
    }
    return labels;
}

} // namespace

void checkEnumeration(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList openEnds{"open-ends"};
    // R9 has a list that is not even closed, and a prohibition covers its whole list at once.
    if (!obliges(sentence) || sentence.isNegated || sentence.has(openEnds))
        return;
    for (const Action& action : sentence.actions) {
        const Coordination& list = action.objects;
        if (list.members.size() >= shortestList && !sentence[action.verb].is(u"be")
            && sentence[list.members.first().end - 1].kind != TokenKind::Number) {
            check.report({.words = list.range(),
                          .arguments = {QString::number(list.members.size())},
                          .fix = splitObjects(check.analysis, sentence, list)});
        } else if (const QList<qsizetype> labels = labelsIn(sentence, action.range); labels.size() > 1) {
            check.report({{labels.first(), action.range.end}, "", {QString::number(labels.size())}});
        }
    }
}

} // namespace shallot
