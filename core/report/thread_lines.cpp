#include "core/report/thread_lines.h"

#include "core/review/decision_text.h"
#include "core/text/matching.h"

namespace shallot {

namespace {

QString outcomeOfRule(const Finding& finding, Language language)
{
    if (!finding.where.isValid() && !finding.thread->judged().statement.isEmpty())
        return say("thread.gone", language, {finding.thread->judged().statement});
    if (finding.rule() == &ruleNamed("REVIEWER"))
        return say("thread.noRule", language);
    return say(finding.isFound ? MessageId("thread.stillFires") : "thread.firesNoLonger", language);
}

bool showsNewWords(const Review& review, const Finding& finding)
{
    return finding.where.isValid()
           && comparableText(review.itemOf(finding)->text()) != comparableText(finding.thread->judged().statement);
}

} // namespace

QString stageTitle(const Finding& finding, Language language)
{
    const ThreadEntry* answer = finding.stage == Stage::Answered ? finding.thread->answer() : nullptr;
    return answer && answer->move != Move::Remark ? sayName<moveNames>("verdict.", answer->move, language)
                                                  : sayName<stageNames>("stage.", finding.stage, language);
}

QStringList threadLines(const Finding& finding, Language language)
{
    QStringList lines;
    for (const DecisionPtr& record : finding.thread ? finding.thread->records : QList<DecisionPtr>()) {
        if (record != finding.decision)
            lines << decisionText(*record, {}, language);
    }
    return lines;
}

QList<doc::Text> verificationLines(const Review& review, const Finding& finding, Language language)
{
    if (finding.stage != Stage::ToVerify)
        return {};
    QList<doc::Text> lines{doc::bold(doc::toned(doc::Tone::Warning, stageTitle(finding, language))) + u"\u00A0 "_s
                           + outcomeOfRule(finding, language)};
    if (showsNewWords(review, finding))
        lines << doc::withChangesMarked(finding.thread->judged().statement, review.itemOf(finding)->text());
    return lines;
}

QStringList plainThreadLines(const Review& review, const Finding& finding, Language language)
{
    QStringList lines = threadLines(finding, language);
    if (finding.stage != Stage::ToVerify)
        return lines;
    lines << stageTitle(finding, language) + u": "_s + outcomeOfRule(finding, language);
    if (showsNewWords(review, finding))
        lines << say("label.before", language) + u": "_s + finding.thread->judged().statement.simplified()
              << say("label.after", language) + u": "_s + review.itemOf(finding)->text().simplified();
    return lines;
}

} // namespace shallot
