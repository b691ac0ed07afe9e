#include "core/rules/sentence/sentence_rules.h"

#include "core/language/ko/word_parts.h"

namespace shallot {

namespace {

// A word in 에 or 에게 that is no time.
bool namesRecipient(const Sentence& sentence, const Action& action)
{
    static constexpr WordList times{"ko-times-in-e"};
    for (qsizetype at = 0; at < action.verb; ++at) {
        const QStringView particles = ko::particlesOf(sentence[at]);
        const bool isDative = particles == u"에" || particles.startsWith(u"에게")
                              || sentence[at].text.endsWith(u"측으로") || sentence[at].is(u"앞으로");
        if (isDative && !sentence[at].is(times) && !sentence.isInCondition(at)
            && !sentence[at + 1].isAnyOf({u"대한", u"따라", u"따른", u"정의된", u"관한"}))
            return true;
    }
    return false;
}

} // namespace

bool isSupplier(const Sentence& sentence, TokenRange phrase, const Context& context)
{
    static constexpr WordList suppliers{"ko-suppliers"};
    const QString name = context.value(Party::Supplier);
    return sentence.has(suppliers, phrase) || (!name.isEmpty() && sentence.textOf(phrase).startsWith(name));
}

void checkMissingRecipient(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList deliveries{"ko-delivery-verbs"};
    static constexpr WordList data{"ko-no-deliverables"};
    if (!obliges(sentence) || !sentence.has(deliveries))
        return;
    for (const Action& action : sentence.actions) {
        const TokenRange subject = action.subject.isEmpty() ? sentence.subject : action.subject;
        const bool isDelivery = sentence[action.verb].is(deliveries) && !action.isPassive && !action.object.isEmpty()
                                && !sentence[action.object.end - 1].is(data);
        if (!isDelivery || namesRecipient(sentence, action)
            || !(subject.isEmpty() || isSupplier(sentence, subject, check.context)))
            continue;
        Report report{{action.verb, action.verb + 1}};
        if (const QString customer = check.context.value(Party::Customer); customer.isEmpty())
            report.asksFor = Party::Customer;
        else if (sentence.actions.size() == 1 && check.analysis.sentences.size() == 1
                 && (action.object.end == action.verb || ko::lastMorpheme(sentence[action.verb - 1]).isParticle()))
            report.fix = Fix{Safety::Review, {TextEdit::insert(sentence[action.verb].span.begin, customer + u"에 "_s)}}
                             .changing(Aspect::Names)
                             .trading(customer);
        check.report(report);
    }
}

} // namespace shallot
