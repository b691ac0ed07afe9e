#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/korean_words.h"
#include "core/rewrite/korean_edits.h"

namespace shallot {

void checkGuarantee(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList guarantees{"ko-guarantee"};
    static constexpr WordList verbsByObject{"ko-guaranteed-things"};
    for (const TokenRange words : sentence.phrasesOf(guarantees)) {
        const qsizetype at = words.first;
        const Token& object = sentence[at - 1];
        const QStringView ending = sentence[at].text.sliced(2);
        // In a purpose, a modifier or a name, nothing is promised.
        if (!isMainVerb(sentence, at))
            continue;
        QString verb = ko::hasObjectParticle(object) ? check.lexicon.counterpart(verbsByObject, object.text.chopped(1))
                                                     : QString();
        if (ko::followsStandard(sentence, at))
            verb = u"준수"_s;
        Report report{words};
        if (!verb.isEmpty() && !ending.contains(u'되') && !ending.contains(u'된')) {
            report.fix = Fix{Safety::Review, {{sentence[at].span, verb + ending.toString()}}}
                             .trading(sentence[at].text)
                             .trading(verb);
            if (ko::isBareNoun(object) && !ending.isEmpty())
                report.fix->edits.prepend(ko::addingParticle(sentence, at - 1, u"을", check.lexicon));
        }
        check.report(report);
    }
}

} // namespace shallot
