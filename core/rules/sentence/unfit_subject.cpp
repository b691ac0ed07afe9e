#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

void checkUnfitSubject(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList experiences{"experience-verbs"};
    static constexpr WordList data{"data-nouns"};
    static constexpr WordList deeds{"actor-verbs"};
    if (!obliges(sentence) || sentence.actions.first().isPassive)
        return;
    const qsizetype verb = sentence.actions.first().verb;
    const bool isDirect = sentence.isKorean() ? verb == sentence.modal.first : verb == sentence.modal.end;
    const QStringList subject{sentence.textOf(sentence.subject).toString()};
    if (isDirect && hasHumanSubject(sentence) && sentence[verb].is(experiences))
        check.report({{verb, verb + 1}, "person", subject});
    else if (isDirect && subjectHead(sentence).is(data) && sentence[verb].is(deeds)
             && !sentence.actions.first().object.isEmpty())
        check.report({{verb, verb + 1}, "", subject});
}

} // namespace shallot
