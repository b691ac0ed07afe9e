#include "core/rules/frs/frs_rules.h"

namespace shallot {

namespace {

void checkOutcomes(FrsCheck& check)
{
    static constexpr WordList states{"frs-system-states"};
    static constexpr WordList screens{"frs-screen-outcomes"};
    static const QRegularExpression fieldName(uR"((?<![\w./-])[a-z]+(_[a-z0-9]+)+(?![\w/-]))"_s);
    constexpr qsizetype mostWordsOfBareOutcome = 9;
    const QList<const Element*> outcomes = check.frs.contentOf(u"postconditions");
    const auto isLabel = [&](qsizetype i) {
        return i < 0 || i >= outcomes.size() || outcomes[i]->kind != Element::Kind::Entry;
    };
    for (qsizetype i = 0; i < outcomes.size(); ++i) {
        const bool isWholeOutcome = isLabel(i + 1) && (isLabel(i - 1) || isLabel(i))
                                    && outcomes[i]->text().count(u' ') < mostWordsOfBareOutcome;
        check.atWords("system-state", *outcomes[i], [&](const QString& text) {
            return check.wordsOf(states, text) + matchesOf(fieldName, text)
                   + (isWholeOutcome ? check.wordsOf(screens, text) : QList<Span>());
        });
    }
}

} // namespace

void checkFrsChecklist(FrsCheck& check)
{
    static const std::array<std::pair<MessageId, WordList>, 3> kinds{
        {{MessageId("frs.invalidInput"), WordList{"frs-invalid-input"}},
         {MessageId("frs.noAccess"), WordList{"frs-no-access"}},
         {MessageId("frs.failure"), WordList{"frs-failure"}}}};
    QString flows;
    for (const Element* element : check.frs.contentOf(u"exception-flows"))
        flows += element->text() + u'\n';
    QStringList missing;
    for (const auto& [name, words] : kinds) {
        if (!check.settings.lexicon().mentions(words, flows))
            missing << say(name, check.frs.language);
    }
    if (!missing.isEmpty() && !check.frs.entriesOf(u"exception-flows").isEmpty())
        check.atSection("", *check.frs.profile->section(u"exception-flows"), missing.join(u", "));
    checkOutcomes(check);
}

bool isNonRule(const FrsCheck& check, const Element& rule)
{
    static constexpr WordList noLimits{"frs-no-limit"};
    static constexpr WordList provisos{"frs-provisos"};
    return check.mentions(noLimits, rule.text()) && !check.mentions(provisos, rule.text());
}

void checkFrsNonRules(FrsCheck& check)
{
    for (const Element* rule : check.frs.entriesOf(u"business-rules")) {
        if (isNonRule(check, *rule))
            check.atElement("", *rule);
    }
}

} // namespace shallot
