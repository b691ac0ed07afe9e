#include "core/rules/sentence/sentence_rules.h"

#include "core/rewrite/korean_edits.h"

namespace shallot {

void checkUnnamedReference(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList standards{"ko-standards"};
    static constexpr WordList compliance{"ko-compliance-verbs"};
    if (check.references.isEmpty() || !obliges(sentence) || sentence.actions.size() != 1)
        return;
    const Action& action = sentence.actions.first();
    const TokenRange object = action.object;
    TokenRange topic = object;
    while (!topic.isEmpty() && sentence[topic.end - 1].is(standards))
        --topic.end;
    if (!sentence[action.verb].is(compliance) || object.end != action.verb || topic.isEmpty() || topic.end == object.end
        || sentence.has(u"(", object))
        return;
    const QString name = sentence.textOf(topic).toString();
    const QStringList topics = check.references.keys();
    const auto known =
        std::ranges::find_if(topics, [&](const QString& key) { return name.contains(key, Qt::CaseInsensitive); });
    if (known == topics.end() || check.analysis.text().contains(check.references.value(*known)))
        return;
    const QString document = check.references.value(*known);
    const QString system = check.context.value(Party::System);
    const QString reference = u"설계 사양서("_s + document + u")를"_s;
    Fix fix{Safety::Review, {{sentence.spanOf(object), name + u' ' + reference}}};
    // The supplier does not comply: it designs something so that that does.
    if (sentence.subject.isEmpty() || isSupplier(sentence, sentence.subject, check.context)) {
        const QString owner = system.isEmpty() || name.contains(system) ? QString() : system + u"의 "_s;
        const qsizetype verb = sentence[action.verb].span.begin;
        fix.edits = {{sentence.spanOf(object),
                      reference + u" 준수하여 "_s + owner + ko::withParticle(name, u"을", check.lexicon)},
                     {{verb, verb + 2}, u"설계"_s}};
    }
    fix = fix.changing(Aspect::Action | Aspect::Names | Aspect::Quantities)
              .trading(sentence.textOf({topic.end, action.verb + 1}))
              .trading(reference + u" 준수하여 "_s + system);
    check.report({object, "", {document}, fix});
}

} // namespace shallot
