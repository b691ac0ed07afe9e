#include "core/review/decision_text.h"

namespace shallot {

QString verdictTitle(const Decision& decision, Language language)
{
    const QString name =
        sayKey(u"verdict."_s
                   + (decision.verdict == Verdict::SignOff ? decision.variant : verdictNames.nameOf(decision.verdict)),
               language);
    return decision.isProposal ? say("assess.proposed", language, {name}) : name;
}

QString decisionText(const Decision& decision, const QList<DecisionPtr>& dissent, Language language)
{
    const QString verdict = verdictTitle(decision, language);
    QString text = decision.reviewer.isEmpty()
                       ? verdict
                       : say("label.decided", language, {verdict, decision.reviewer, decision.time.left(10)});
    if (!decision.reason.isEmpty())
        text += u" — "_s + decision.reason;
    for (const DecisionPtr& other : dissent)
        text += u' ' + say("assess.dissent", language, {decisionText(*other, {}, language)});
    return text;
}

QString decisionText(const Finding& finding, Language language)
{
    return finding.decision ? decisionText(*finding.decision, finding.dissent, language) : QString();
}

} // namespace shallot
