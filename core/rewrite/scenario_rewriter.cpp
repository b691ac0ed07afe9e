#include "core/rewrite/scenario_rewriter.h"

#include "core/kinds/scenario/feature.h"
#include "core/text/diff.h"

namespace shallot {

StepTexts stepTextsOf(const Document& document)
{
    const QString& source = document.source().text();
    StepTexts texts;
    for (const Scenario& scenario : featureOf(document)->scenarios) {
        if (!scenario.steps.isEmpty())
            texts.insert({scenario.rule, Span{scenario.steps.first().source.begin, lineEndAt(source, scenario.end)}
                                             .of(source)
                                             .toString()
                                             .simplified()});
    }
    return texts;
}

ScenarioRewriter::ScenarioRewriter(const Document& document, const Scenario& scenario, const StepTexts& siblings)
    : m_source(document.source().text()), m_feature(*featureOf(document)), m_scenario(scenario), m_siblings(siblings)
{
}

TextEdit ScenarioRewriter::reword(const ScenarioStep& step, const QString& text)
{
    const TextEdit edit = difference(step.words.text(), text);
    return {step.words.toSource(edit.span), edit.replacement};
}

// The one that the file uses, where the language has several.
QString ScenarioRewriter::keyword(Keyword kind) const
{
    const QStringList& words = m_feature.dialect[kind];
    const auto used =
        std::ranges::find_if(words, [this](const QString& word) { return m_source.contains(u' ' + word); });
    return used == words.end() ? words.value(0) : *used;
}

QString ScenarioRewriter::lineOf(const ScenarioStep& like, Keyword kind, const QString& text) const
{
    return Span{like.source.begin, like.keywordSpan.begin}.of(m_source).toString() + keyword(kind) + text;
}

QString ScenarioRewriter::copyOf(qsizetype step, Keyword kind, const QString& text) const
{
    const ScenarioStep& original = m_scenario.steps[step];
    const qsizetype begin = step == 0 ? original.source.begin : m_scenario.steps[step - 1].source.end + 1;
    TextEdits edits;
    if (text != original.words.text())
        edits << reword(original, text);
    if (kind != original.keyword && (kind != Keyword::And || original.keyword != Keyword::But))
        edits.append({original.keywordSpan, keyword(kind)});
    for (TextEdit& edit : edits)
        edit.span = {edit.span.begin - begin, edit.span.end - begin};
    return applied(Span{begin, original.source.end}.of(m_source), edits);
}

// Exactly one scenario shows the demo, and a deferral belongs to the first.
QString ScenarioRewriter::headOf(const QString& suffix) const
{
    QStringList tags;
    for (const Tag& tag : m_scenario.tags) {
        if (tag.name != u"demo")
            tags << tag.span.of(m_source).toString();
    }
    const QString indent =
        Span{lineStartAt(m_source, m_scenario.headline.begin), m_scenario.headline.begin}.of(m_source).toString();
    return u"\n\n"_s + (tags.isEmpty() ? QString() : indent + tags.join(u' ') + u'\n') + indent
           + m_scenario.headline.of(m_source).toString() + suffix + u'\n';
}

QString ScenarioRewriter::tail() const
{
    return m_source.sliced(m_scenario.steps.last().source.end,
                           lineEndAt(m_source, m_scenario.end) - m_scenario.steps.last().source.end);
}

TextEdits ScenarioRewriter::inPlaceOfSteps(const QList<QStringList>& scenarios) const
{
    const Span steps{m_scenario.steps.first().source.begin, m_scenario.steps.last().source.end};
    TextEdits edits = wordDifference(steps.of(m_source), scenarios.first().join(u'\n'));
    for (TextEdit& edit : edits)
        edit.span = {edit.span.begin + steps.begin, edit.span.end + steps.begin};
    QString added;
    for (qsizetype i = 1; i < scenarios.size(); ++i)
        added += headOf(u" (%1)"_s.arg(i + 1)) + scenarios[i].join(u'\n') + tail();
    const qsizetype end = lineEndAt(m_source, m_scenario.end);
    if (!edits.isEmpty() && edits.last().span.end == end)
        edits.last().replacement += added;
    else if (!added.isEmpty())
        edits << TextEdit::insert(end, added);
    return edits;
}

QStringList ScenarioRewriter::copiesOfWhens(const QList<qsizetype>& whens) const
{
    QStringList lines;
    for (const qsizetype when : whens)
        lines << copyOf(when, lines.isEmpty() ? Keyword::When : Keyword::And, m_scenario.steps[when].words.text());
    return lines;
}

TextEdits ScenarioRewriter::splitAtWhens(bool andIsWhen) const
{
    const QList<ScenarioStep>& steps = m_scenario.steps;
    QList<QStringList> scenarios;
    QStringList givens;
    QList<qsizetype> whens;
    const auto settleWhens = [&] {
        // The words stay as they are, since a step definition matches those.
        for (const qsizetype when : std::exchange(whens, {}))
            givens << copyOf(when, givens.isEmpty() ? Keyword::Given : Keyword::And, steps[when].words.text());
    };
    for (qsizetype at = 0; at < steps.size(); ++at) {
        const ScenarioStep& step = steps[at];
        const bool continues = at > 0 && steps[at - 1].kind == step.kind;
        if (step.kind == Keyword::Given
            || (step.kind == Keyword::When && (andIsWhen || !continues || step.keyword == Keyword::When)))
            settleWhens();
        if (step.kind == Keyword::And)
            return {};
        if (step.kind == Keyword::Given) {
            givens << copyOf(at, givens.isEmpty() ? Keyword::Given : Keyword::And, step.words.text());
        } else if (step.kind == Keyword::When) {
            whens << at;
        } else {
            if (!continues)
                scenarios << givens + copiesOfWhens(whens);
            scenarios.last() << copyOf(at, step.keyword, step.words.text());
        }
    }
    scenarios.removeIf([this](const QStringList& lines) {
        return m_siblings.contains({m_scenario.rule, (lines.join(u' ') + tail()).simplified()});
    });
    // Steps after the last Then would be lost.
    return steps.last().kind == Keyword::Then && !scenarios.isEmpty() ? inPlaceOfSteps(scenarios) : TextEdits();
}

TextEdits ScenarioRewriter::splitAtOutcomes(const ScenarioStep& step, const QStringList& outcomes) const
{
    const QList<ScenarioStep>& steps = m_scenario.steps;
    const auto firstWhen =
        std::ranges::find_if(steps, [](const ScenarioStep& candidate) { return candidate.kind != Keyword::Given; })
        - steps.begin();
    QList<QStringList> scenarios;
    for (const QString& outcome : outcomes) {
        QStringList& lines = scenarios.emplace_back();
        for (qsizetype at = 0; at < steps.size(); ++at) {
            if (at == firstWhen)
                lines << lineOf(steps[at], at == 0 ? Keyword::Given : Keyword::And,
                                say("slot.cause", m_scenario.language));
            lines << copyOf(at, steps[at].keyword, &steps[at] == &step ? outcome : steps[at].words.text());
        }
    }
    return scenarios.isEmpty() ? TextEdits() : inPlaceOfSteps(scenarios);
}

TextEdits ScenarioRewriter::addRejection() const
{
    const auto when = std::ranges::find(m_scenario.steps, Keyword::When, &ScenarioStep::kind);
    if (when == m_scenario.steps.end())
        return {};
    QString head = headOf(u' ' + say("scn.rejectedSuffix", m_scenario.language));
    head.insert(trimmed({0, head.size()}, head).begin,
                m_scenario.tags.isEmpty()
                    ? u"@rejection\n"_s + head.sliced(2, trimmed({0, head.size()}, head).begin - 2)
                    : u"@rejection "_s);
    const QStringList lines{lineOf(*when, Keyword::Given, say("slot.obstacle", m_scenario.language)),
                            when->source.of(m_source).toString(),
                            lineOf(*when, Keyword::Then, say("slot.refusal", m_scenario.language))};
    return {TextEdit::insert(lineEndAt(m_source, m_scenario.end), head + lines.join(u'\n') + tail())};
}

} // namespace shallot
