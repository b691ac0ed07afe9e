#include "core/formats/gherkin/gherkin_format.h"

#include "core/formats/common/marker.h"
#include "core/formats/gherkin/dialects.h"
#include "core/formats/gherkin/gherkin_parser.h"
#include "core/kinds/scenario/scenario_inputs.h"
#include "core/kinds/scenario/ticket_text.h"
#include "core/project/settings.h"
#include "core/text/hangul.h"

#include <QRegularExpression>

namespace shallot {

namespace {

Language languageOf(const Scenario& scenario, const Dialect& dialect)
{
    static const QRegularExpression quoted(uR"("[^"]*")"_s);
    QString words;
    for (const ScenarioStep& step : scenario.steps)
        words += step.words.text();
    if (std::ranges::any_of(words, [](QChar c) { return c.unicode() > 0x7F; }))
        words.remove(quoted);
    if (std::ranges::any_of(words, isSyllable))
        return Language::Korean;
    const bool isForeign =
        std::ranges::any_of(words, [](QChar c) { return c.isLetter() && c.script() > QChar::Script_Greek; });
    return !isForeign && (dialect.code == u"en" || dialect.code == u"ko") ? Language::English : Language::Other;
}

Item itemFor(const Scenario& scenario, const Feature& feature, const QString& source, QHash<QString, int>& uses)
{
    constexpr qsizetype longestId = 48;
    const QString slug = slugOf(scenario.name).left(longestId);
    const QString id = slug.isEmpty() ? u"scenario"_s : slug;
    const int use = ++uses[id];
    Item item{.id = use > 1 ? id + u'.' + QString::number(use) : id,
              .kind = ItemKind::Scenario,
              .title = scenario.name,
              .source = {scenario.headline.begin, scenario.end}};
    MappedText steps;
    for (const ScenarioStep& step : scenario.steps) {
        if (!steps.isEmpty())
            steps.append(u"\n", {step.source.begin - 1, step.source.begin}, MappedText::RunKind::Break);
        steps.append(
            step.keywordSpan.of(source).toString().remove(u'*').simplified().normalized(QString::NormalizationForm_C)
                + u' ',
            step.keywordSpan);
        steps.append(step.words);
    }
    item.segments = {{SegmentRole::Statement, steps}};
    item.body = scenarioText(source, item.source);
    item.layout = {.isEditable = false, .marker = markerSlotFor(feature, scenario, source)};
    return item;
}

void adopt(Document& document, Feature feature)
{
    const SourceText& source = document.source();
    QHash<QString, int> uses;
    for (Scenario& scenario : feature.scenarios) {
        scenario.language = languageOf(scenario, feature.dialect);
        document.items << itemFor(scenario, feature, source.text(), uses);
    }
    if (!feature.errors.isEmpty())
        document.error = Error{feature.errors.first().cause, {}, source.lineAt(feature.errors.first().line.begin)};
    document.title = feature.name;
    document.markers = readMarkers(source.text());
    document.kind = DocumentKind(std::make_shared<const Feature>(std::move(feature)));
}

// Gherkin at the same offsets: Markdown's signs become spaces.
QString asGherkin(const QString& markdown)
{
    static const QRegularExpression checkbox(uR"((?m)^\s*[-*] \[.\].*$)"_s);
    static const QRegularExpression lead(
        uR"((?m)^ *(#+|[-*>] )? *(\*\*)?(?:Given|When|Then|And|But|Rule|Scenario|Scenario Outline|Examples)(\*\*)?[ :])"_s);
    QString text = withoutAsides(markdown);
    for (const auto& match : checkbox.globalMatch(QString(text)))
        blankOut(text, {match.capturedStart(), match.capturedEnd()});
    for (const auto& match : lead.globalMatch(QString(text))) {
        for (int sign = 1; sign <= match.lastCapturedIndex(); ++sign)
            blankOut(text, {match.capturedStart(sign), match.capturedEnd(sign)});
    }
    return text;
}

} // namespace

void GherkinFormat::read(Document& document, const Settings& settings) const
{
    adopt(document, parseGherkin(document.source().text(),
                                 scenarioInputsOf(settings).dialects.isEmpty() ? builtInDialects()
                                                                               : scenarioInputsOf(settings).dialects,
                                 settings.lexicon()));
}

void LedgerFormat::read(Document& document, const Settings& settings) const
{
    Feature feature = parseGherkin(asGherkin(document.source().text()), builtInDialects(), settings.lexicon(), true);
    if (std::ranges::any_of(feature.scenarios, [](const Scenario& scenario) { return !scenario.steps.isEmpty(); })) {
        feature.errors.clear();
        feature.headline = {0, lineEndAt(document.source().text(), 0)};
        adopt(document, std::move(feature));
    }
}

} // namespace shallot
