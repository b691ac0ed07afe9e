#include "core/gate/gate_report.h"

#include "core/gate/stamp.h"
#include "core/report/summary.h"
#include "core/review/decision_text.h"

namespace shallot {

namespace {

constexpr int titleLevel = gateTierLevel - 1;
constexpr int entryLevel = gateTierLevel + 1;

// With the phrase in bold, where it stands on the given line.
doc::Block quoted(const QString& text, const QString& phrase = {}, qsizetype phraseLine = -1)
{
    doc::Block quote{doc::Block::Kind::Quote};
    for (const QString& line : text.split(u'\n')) {
        const qsizetype at = quote.lines.size() == phraseLine && !phrase.isEmpty() ? line.indexOf(phrase) : -1;
        quote.lines << doc::quiet(at < 0 ? line : line.left(at) + doc::bold(phrase) + line.mid(at + phrase.size()));
    }
    return quote;
}

doc::Block labelledParagraph(const QString& label, const QString& text)
{
    return doc::paragraph(text.isEmpty() ? doc::bold(label) : doc::bold(label) + u" "_s + text);
}

class GateReporter {
public:
    GateReporter(const Gate& gate, Language language)
        : m_gate(gate), m_language(language), m_source(gate.document.source())
    {
    }

    ReportDocument report()
    {
        const bool isAuthoring = m_gate.verdict().isEmpty();
        m_blocks << doc::heading(titleLevel, m_gate.feature.name.isEmpty()
                                                 ? m_gate.document.file
                                                 : m_gate.feature.name + u" — "_s + m_gate.document.file);
        if (isAuthoring) {
            addText("gate.hints", QString::number(m_gate.mustFix.size() + m_gate.shouldStrengthen.size()));
            addFindings(m_gate.mustFix + m_gate.shouldStrengthen);
            return m_blocks;
        }
        addText("gate.findings",
                say("gate.tally", m_language,
                    {QString::number(m_gate.mustFixCount()), QString::number(m_gate.shouldStrengthenCount()),
                     QString::number(m_gate.looksGood.size())}));
        addText("gate.verdict",
                say(m_gate.approves() ? MessageId("gate.approves") : "gate.requestsChanges", m_language));
        m_blocks.last().code = m_gate.verdict();
        if (!m_gate.ticket)
            addText("gate.notRun", say("gate.noTicket", m_language));
        for (const Finding* waived : m_gate.waived)
            addText("gate.waived", nameOf(*waived) + u" — "_s + waived->message(m_language) + u' '
                                       + decisionText(*waived, m_language));
        addTier("gate.mustFix", m_gate.mustFix, true);
        addTier("gate.shouldStrengthen", m_gate.shouldStrengthen, false);
        if (!m_gate.looksGood.isEmpty())
            m_blocks << doc::heading(gateTierLevel, say("gate.looksGood", m_language));
        for (const Message& praise : m_gate.looksGood)
            m_blocks << doc::item(praise.in(m_language));
        const StampStatus stamp = stampStatusOf(m_gate);
        addText("gate.stamp", stamp.text(m_language));
        addText("gate.next", nextStep(stamp));
        return m_blocks;
    }

private:
    void addText(MessageId label, const QString& text) { m_blocks << labelledParagraph(say(label, m_language), text); }

    QString nameOf(const Finding& finding) const
    {
        const Item* item = m_gate.review.itemOf(finding);
        return say("gate.atLine", m_language,
                   {item ? item->id : m_gate.document.file.section(u'/', -1),
                    QString::number(item ? item->line : m_gate.review.locationOf(finding).line)});
    }

    void addTier(MessageId title, const QList<const Finding*>& findings, bool isMustFix)
    {
        QList<Question> denied = m_gate.checklist;
        denied.removeIf(
            [&](const Question& question) { return !question.isDenied() || guardsCorrectness(question) != isMustFix; });
        if (!findings.isEmpty() || !denied.isEmpty())
            m_blocks << doc::heading(gateTierLevel, say(title, m_language));
        addFindings(findings);
        for (const Question& question : std::as_const(denied)) {
            m_blocks << doc::heading(entryLevel, question.text(m_language));
            m_blocks << doc::paragraph(answerText(question, m_language));
        }
    }

    void addFindings(QList<const Finding*> findings)
    {
        constexpr qsizetype fewestInBulk = 3;
        while (!findings.isEmpty()) {
            const Finding& first = *findings.first();
            const auto isAlike = [&](const Finding* other) {
                return other->rule() == first.rule() && other->variant() == first.variant() && other->where.isValid()
                       && first.where.isValid();
            };
            QStringList affected;
            for (const Finding* other : std::as_const(findings)) {
                if (isAlike(other))
                    affected << nameOf(*other);
            }
            if (affected.size() < fewestInBulk) {
                addFinding(*findings.takeFirst(), {});
                continue;
            }
            const auto withFix =
                std::ranges::find_if(findings, [&](const Finding* other) { return isAlike(other) && other->fix(); });
            addFinding(withFix == findings.end() ? first : **withFix, affected);
            findings.removeIf(isAlike);
        }
    }

    void addFinding(const Finding& finding, const QStringList& affected)
    {
        const Item* item = m_gate.review.itemOf(finding);
        const Span place = finding.location().spans.first();
        const QString name = affected.isEmpty() ? nameOf(finding)
                                                : say("gate.scenarios", m_language, {QString::number(affected.size())});
        m_blocks << doc::heading(entryLevel, name + u" — "_s + finding.rule()->title.in(m_language));
        m_blocks.last().link = finding.id();
        if (!affected.isEmpty())
            addText("gate.affected", affected.join(u", "));
        if (finding.decision)
            m_blocks << doc::paragraph(decisionText(finding, m_language));
        const Span line = trimmed({lineStartAt(m_source.text(), place.begin), lineEndAt(m_source.text(), place.begin)},
                                  m_source.text());
        const Span shown = item && place.begin >= item->source.begin ? item->source : line;
        if (place != m_gate.feature.headline) {
            addText(affected.isEmpty() ? MessageId("gate.current") : "gate.representative", {});
            m_blocks << quoted(scenarioText(m_source.text(), shown), place.of(m_source.text()).toString(),
                               m_source.lineAt(place.begin) - m_source.lineAt(shown.begin));
        }
        m_blocks << doc::paragraph(finding.message(m_language) + u' ' + finding.rule()->why.in(m_language));
        addText("gate.proposed", finding.advice(m_language));
        if (finding.fix())
            m_blocks << quoted(m_gate.review.previewOf(finding));
        else if (item && !finding.slot().isEmpty())
            m_blocks << quoted(rewrittenScenario(m_source.text(), item->source, finding.slot()));
    }

    QString nextStep(const StampStatus& stamp) const
    {
        const auto denied = std::ranges::find_if(m_gate.checklist, [](const Question& question) {
            return question.isDenied() && guardsCorrectness(question);
        });
        if (m_gate.mustFix.isEmpty() && denied != m_gate.checklist.end())
            return say("gate.nextDenied", m_language, {denied->text(m_language)});
        if (const Finding* first = (m_gate.mustFix + m_gate.shouldStrengthen).value(0))
            return nameOf(*first) + u": "_s + first->advice(m_language);
        if (stamp.state == StampStatus::State::Valid)
            return say("gate.nextNothing", m_language);
        return m_gate.unansweredCount() > 0
                   ? say("gate.nextChecklist", m_language, {QString::number(m_gate.unansweredCount())})
                   : say("gate.nextStamp", m_language);
    }

    const Gate& m_gate;
    Language m_language;
    const SourceText& m_source;
    ReportDocument m_blocks;
};

} // namespace

ReportDocument reportOf(const Gate& gate, Language language)
{
    return GateReporter(gate, language).report();
}

QString answerText(const Question& question, Language language)
{
    if (!question.answer)
        return say("gate.unanswered", language);
    const Decision& answer = *question.answer;
    const QString text =
        say("label.decided", language,
            {sayKey(u"gate.answer."_s + wordingOf(answer).verdict, language), answer.reviewer, answer.time.left(10)});
    return answer.reason.isEmpty() ? text : text + u" — "_s + answer.reason;
}

ReportDocument evidenceOf(const Gate& gate, const Question& question, Language language, bool withSteps)
{
    ReportDocument blocks;
    for (const Message& remark : question.remarks)
        blocks << doc::item(remark.in(language));
    if (question.scenarios.isEmpty() && lensOf(question) != Lens::Persona)
        blocks << doc::item(say("gate.noEvidence", language));
    for (const qsizetype scenario : question.scenarios) {
        const Item& item = gate.document.items[scenario];
        const QString name = say("gate.atLine", language, {item.title, QString::number(item.line)});
        if (withSteps)
            blocks << doc::heading(entryLevel, name) << quoted(item.body.section(u'\n', 1));
        else
            blocks << doc::item(name);
    }
    return blocks;
}

ReportDocument checklistReportOf(const Gate& gate, Language language)
{
    ReportDocument blocks;
    if (!gate.checklist.isEmpty() && !gate.verdict().isEmpty())
        blocks << doc::heading(gateTierLevel, say("gate.checklist", language));
    for (const Question& question : blocks.isEmpty() ? QList<Question>() : gate.checklist) {
        blocks << labelledParagraph(question.text(language),
                                    u"[%1] %2"_s.arg(question.id, answerText(question, language)));
        blocks += evidenceOf(gate, question, language, false);
    }
    return blocks;
}

} // namespace shallot
