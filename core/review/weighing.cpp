#include "core/review/weighing.h"

#include "core/rules/document/document_rules.h"
#include "core/rules/habits.h"

namespace shallot {

namespace {

// It binds in another way than a document that does not say "shall".
bool departsFromStyle(const Finding& finding, const QString& name, const HouseStyle& style)
{
    return isAboutBinding(finding.diagnosis()) && style.binding().hasOwnForm() && name != style.binding().usual()
           && name != habit::otherRegister && style.idOfHabit(name).isEmpty();
}

bool fixGoesAgainstStyle(const Finding& finding, const QString& name, const HouseStyle& style)
{
    // A Korean fix is written in the style that is kept.
    if (isKoreanForm(name))
        return style.keeps(name);
    const QString& usual = style.binding().usual();
    // "shall" would be a third way to say it.
    const bool keepsOtherWord = isAboutBinding(finding.diagnosis()) && usual != habit::shall && style.keeps(usual);
    return keepsOtherWord || isUnknownWord(finding.diagnosis()) || style.keeps(name) || name == habit::design
           || (departsFromStyle(finding, name, style) && usual != habit::noBindingWord)
           || (name == habit::keyWords && finding.fix() && finding.fix()->changesMeaning());
}

// In a document long enough to show how it writes, a reviewer takes each binding word as chosen.
bool isAuthorsChoice(const Finding& finding, const QString& name, const HouseStyle& style)
{
    constexpr qsizetype fewestForStyle = 8;
    const bool leavesSubjectToHeading = finding.rule()->id == u"P1" && name == habit::noSubject;
    return style.statements() >= fewestForStyle && (finding.rule()->id == u"P2" || leavesSubjectToHeading);
}

void weighByHabit(Finding& finding, const HouseStyle& style)
{
    const QString name = style.habitFor(finding.diagnosis());
    const QString& usual = style.binding().usual();
    finding.convention = style.idOfHabit(name);
    if (isAuthorsChoice(finding, name, style))
        finding.severity = Severity::Note;
    if (finding.convention.isEmpty() && !departsFromStyle(finding, name, style))
        return;
    if (fixGoesAgainstStyle(finding, name, style)) {
        finding.withdrawFix();
    }
    const FormForce force = forceOfForm(name);
    if (!finding.convention.isEmpty() || force == FormForce::Permits
        || (usual == habit::noBindingWord && force == FormForce::Binds)) {
        finding.severity = Severity::Note;
    } else if (usual != habit::noBindingWord && name != habit::noBindingWord) {
        finding.revise([&usual](Diagnosis& departure) {
            departure.variant = u"departs"_s;
            departure.arguments = {usual == habit::keyWords ? u"MUST"_s : usual};
        });
        finding.severity = std::max(finding.severity, finding.rule()->variant(finding.variant()).severityWhenFollowing);
    }
}

} // namespace

void weigh(Finding& finding, const Document& document, const HouseStyle& style, const Config& config)
{
    // A project that gives a rule a severity means it.
    if (config.style == Style::Strict || config.rules.contains(finding.rule()->id))
        return;
    if (!finding.diagnosis().habit.isEmpty())
        weighByHabit(finding, style);
    if (finding.severity != Severity::Note && isMeasuredByFitCriterion(finding.diagnosis(), document))
        finding.severity = Severity::Note;
}

} // namespace shallot
