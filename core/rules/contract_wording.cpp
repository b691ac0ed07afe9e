#include "core/rules/contract_wording.h"

#include "core/language/ko/doer.h"

namespace shallot {

void easeContractWording(QList<Diagnosis>& findings, const Analysis& analysis, const Config& config)
{
    static const QStringList loose{u"R7"_s, u"R8"_s, u"R9"_s, u"R35"_s, u"KO-SPLIT"_s};
    static constexpr WordList periodic{"ko-periodic-words"};
    const auto isLegal = [](const Sentence& sentence) {
        static constexpr WordList idioms{"ko-legal-idioms"};
        return ko::speaksOfProject(sentence) || sentence.has(idioms);
    };
    const auto legal = std::ranges::find_if(analysis.sentences, isLegal);
    if (legal == analysis.sentences.end())
        return;
    for (Diagnosis& finding : findings) {
        if (finding.severity == Severity::Major && loose.contains(finding.rule->id)
            && !config.rules.contains(finding.rule->id) && !legal->lexicon().contains(periodic, finding.excerpt))
            finding.severity = Severity::Minor;
    }
}

} // namespace shallot
