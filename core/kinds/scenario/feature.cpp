#include "core/kinds/scenario/feature.h"

#include <QRegularExpression>

namespace shallot {

qsizetype Scenario::rowCount() const
{
    return std::accumulate(examples.begin(), examples.end(), qsizetype{0},
                           [](qsizetype sum, const Examples& examples) { return sum + examples.rows.size(); });
}

QStringList Scenario::filled(const ScenarioStep& step) const
{
    QStringList texts;
    for (const Examples& block : examples) {
        for (const QStringList& row : block.rows)
            texts << filledIn((step.words.text() + u' ' + step.argument).trimmed(), block.header, row);
    }
    return texts;
}

QList<Tag> Feature::tagsOf(const Scenario& scenario) const
{
    QList<Tag> all = tags + (scenario.rule < 0 ? QList<Tag>() : rules[scenario.rule].tags) + scenario.tags;
    for (const Examples& block : scenario.examples)
        all += block.tags;
    return all;
}

bool Feature::hasTag(const Scenario& scenario, QStringView tag) const
{
    return std::ranges::any_of(tagsOf(scenario), [tag](const Tag& given) { return given.name == tag; });
}

QString filledIn(QString text, const QStringList& header, const QStringList& row)
{
    for (qsizetype column = 0; column < header.size() && text.contains(u'<'); ++column)
        text.replace(u'<' + header[column] + u'>', row.value(column));
    return text;
}

QString scenarioText(QStringView source, Span span)
{
    const qsizetype margin = span.begin - lineStartAt(source, span.begin);
    QStringList lines;
    for (const QStringView line : span.of(source).split(u'\n')) {
        const qsizetype indent = trimmed({0, line.size()}, line).begin;
        lines << line.sliced(std::min(indent, margin)).toString();
    }
    return lines.join(u'\n');
}

QString rewrittenScenario(QStringView source, Span span, const TextEdits& edits)
{
    return scenarioText(applied(source, edits), {shifted(span.begin, edits, Side::Before),
                                                 shifted(lineEndAt(source, span.end), edits, Side::After)});
}

QString withScenario(QStringView source, Span span, const QString& text)
{
    static const QRegularExpression lineStart(uR"(\r?\n(?=[^\r\n]))"_s);
    const QString margin = Span{lineStartAt(source, span.begin), span.begin}.of(source).toString();
    return applied(source, {{span, text.trimmed().replace(lineStart, u'\n' + margin).remove(u'\r')}});
}

MarkerSlot markerSlotFor(const Feature& feature, const Titled& titled, QStringView source)
{
    if (feature.isLedger)
        return {CommentStyle::Html, MarkerSlot::Placement::Above, titled.top};
    return {CommentStyle::Hash, MarkerSlot::Placement::Above, titled.top,
            Span{titled.top, trimmed({titled.top, source.size()}, source).begin}.of(source).toString()};
}

} // namespace shallot
