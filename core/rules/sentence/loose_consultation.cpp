#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/korean_words.h"
#include "core/rewrite/korean_edits.h"

namespace shallot {

namespace {

const QString recordedOutcome = u"결정하고, 그 결과를 사양서에 반영해야 한다"_s;

// The phrase in 와 or 과 before the word.
TokenRange otherParty(const Sentence& sentence, qsizetype consultation)
{
    for (qsizetype at = consultation - 1; at >= 0; --at) {
        const QStringView particles = ko::particlesOf(sentence[at]);
        if (particles.startsWith(u'와') || particles.startsWith(u'과')
            || sentence[at].isAnyOf({u"와", u"과", u"간", u"간에", u"간의", u"상호"}))
            return ko::phraseEndingAt(sentence, at, sentence.clause.first <= at ? sentence.clause.first : 0);
    }
    return {};
}

// The house form's ending in place of the sentence's own; empty unless that is one verb in 하다.
TextEdits recording(const Sentence& sentence, TokenRange consultation)
{
    static constexpr WordList deciding{"ko-deciding-verbs"};
    static constexpr WordList adjusting{"ko-settling-verbs"};
    const TokenRange ending = sentence.modal;
    if (sentence.actions.size() != 1 || sentence.isNegated || sentence.actions.first().isPassive
        || sentence.modality == Modality::Weak || sentence[ending.end].depth > 0)
        return {};
    if (ending.contains(consultation.first)
        || (consultation.end == ending.first && sentence[ending.first].is(deciding)))
        return {{sentence.spanOf({consultation.first, ending.end}), u"협의하여 "_s + recordedOutcome}};
    // Only what is decided has an outcome to record. 협의하여 조정해야 한다 keeps its own verb.
    const Token& verb = sentence[ending.first];
    if (!(verb.is(deciding) || verb.is(adjusting)) || ending.first != sentence.predicate.first)
        return {};
    return {{sentence.spanOf(ending),
             verb.is(adjusting) ? ko::nounOf(verb).toString() + recordedOutcome.sliced(2) : recordedOutcome}};
}

void prefix(TextEdits& edits, qsizetype at, const QString& words)
{
    if (!edits.isEmpty() && edits.first().span.begin == at)
        edits.first().replacement.prepend(words);
    else
        edits.append(TextEdit::insert(at, words));
}

} // namespace

void checkLooseConsultation(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList consulting{"ko-consulting"};
    static constexpr WordList adverbs{"ko-adverbial-nouns"};
    const TokenRange words = sentence.phrasesOf(consulting).value(0);
    const bool isNoun = sentence[words.first].is(u"협의") && words.length() == 1 && words.first < sentence.modal.first;
    if (words.isEmpty() || isNoun || sentence.isInCondition(words.first) || sentence.actions.isEmpty())
        return;
    const TokenRange party = otherParty(sentence, words.first);
    const bool isRecorded = sentence[sentence.actions.last().verb].text.startsWith(u"반영");
    if (!party.isEmpty() && isRecorded)
        return;
    Report report{words, party.isEmpty() ? "no-party" : ""};
    const QString customer = check.context.value(Party::Customer);
    // The house form is for a point of the design. In a long clause of a contract it would add a duty.
    constexpr qsizetype longestPoint = 14;
    const bool isPoint = sentence.size() <= longestPoint && check.analysis.sentences.size() == 1;
    TextEdits edits = isRecorded || !isPoint ? TextEdits() : recording(sentence, words);
    if (party.isEmpty() && customer.isEmpty()) {
        report.asksFor = Party::Customer;
    } else if (isRecorded || !edits.isEmpty()) {
        if (party.isEmpty())
            prefix(edits, sentence[words.first - (sentence[words.first - 1].is(adverbs) ? 1 : 0)].span.begin,
                   ko::withParticle(customer, u"와", check.lexicon) + u' ');
        else if (party.length() == 1 && sentence[party.first].text.contains(u'팀') && !customer.isEmpty())
            prefix(edits, sentence[party.first].span.begin, customer + u' ');
        report.fix = Fix{Safety::Review, edits}
                         .changing(Aspect::Force | Aspect::Actor | Aspect::Action | Aspect::Names)
                         .trading(sentence.textOf({words.first, sentence.modal.end}))
                         .trading(u"협의하여 "_s + recordedOutcome + u' ' + customer);
    }
    check.report(report);
}

} // namespace shallot
