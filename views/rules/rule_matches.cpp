#include "views/rules/rule_matches.h"

#include "core/rules/own/own_rules.h"
#include "models/interface_language.h"
#include "views/explanation_html.h"

namespace shallot {

namespace {

doc::Block problemBlock(const Error& error, Language language)
{
    return doc::paragraph(doc::stressed(doc::Tone::Bad, u"✗ "_s + error.cause.in(language)));
}

ReportDocument blocksOfHit(const RuleHit& hit, const Project& project, Language language)
{
    const Item& item = project.item(hit.item);
    const QString& text = item.text();
    const doc::Text place = doc::bold(item.hasOwnId ? item.id : QString())
                            + doc::quiet(QString(u"  "_s + project.document(hit.item.document).shownPlaceOf(item)));
    const doc::Text marked = doc::Text(text.first(hit.words.begin))
                             + doc::underlined(doc::stressed(doc::Tone::Warning, hit.words.of(text).toString()))
                             + text.sliced(hit.words.end);
    doc::Block block{.lines = {place, marked, doc::quiet(hit.message.in(language))}, .spaceAbove = 12};
    if (!hit.afterwards.isEmpty())
        block.lines << doc::toned(doc::Tone::Good, QString(u"→ "_s + hit.afterwards));
    return {block};
}

ReportDocument reportOn(const OwnRule& written, const Review& review, Language language)
{
    constexpr qsizetype mostShown = 100;
    const auto rule = compileRule(written);
    if (!rule)
        return {problemBlock(rule.error(), language)};
    ReportDocument blocks;
    const QList<ExampleTrial> examples = tryExamples(written, *rule, review.settings());
    if (!examples.isEmpty()
        && std::ranges::none_of(examples, [](const ExampleTrial& example) { return example.failure.has_value(); }))
        blocks << doc::paragraph(doc::toned(doc::Tone::Good, u"✓ "_s + RuleMatches::tr("All examples pass.")));
    for (const ExampleTrial& example : examples) {
        if (example.failure)
            blocks << problemBlock(*example.failure, language);
        if (!example.reading.isEmpty())
            blocks << doc::paragraph(
                doc::quiet(QString(RuleMatches::tr("It is read as:") + u'\n' + example.reading.join(u'\n'))));
        if (!example.afterwards.isEmpty())
            blocks << doc::paragraph(doc::toned(doc::Tone::Good, QString(u"→ "_s + example.afterwards)));
    }
    const RuleTrial trial = tryRule(*rule, review, mostShown);
    QString counts =
        RuleMatches::tr("Matches in this project: %1. Requirements read: %2.").arg(trial.count).arg(trial.itemsRead);
    if (trial.count > mostShown)
        counts += u' ' + RuleMatches::tr("The first %1 are shown.").arg(mostShown);
    blocks << doc::paragraph(doc::bold(counts));
    for (const RuleHit& hit : trial.hits)
        blocks += blocksOfHit(hit, review.project(), language);
    return blocks;
}

} // namespace

RuleMatches::RuleMatches(ReviewPtr review) : m_review(std::move(review))
{
    setObjectName(u"ruleMatches"_s);
    setAccessibleName(tr("What the rule finds"));
    document()->setDocumentMargin(10);
    m_typingPause.setInterval(std::chrono::milliseconds(120));
    m_typingPause.setSingleShot(true);
    m_typingPause.callOnTimeout(this, &RuleMatches::start);
}

void RuleMatches::tryOut(const Result<OwnRule>& rule)
{
    m_rule = rule;
    m_trying.cancel();
    m_typingPause.start();
}

void RuleMatches::showIntroduction()
{
    m_trying.cancel();
    m_typingPause.stop();
    setHtml(htmlOf(doc::paragraphs({tr("Press New to write a rule of your company’s guide. What it finds in this "
                                       "project is shown here as you type."),
                                    tr("The Profiles tab has sets of rules that are ready to use.")})));
}

void RuleMatches::start()
{
    const auto work = [rule = m_rule, review = m_review, language = interfaceLanguage()](const Progress&) {
        // A rule that has just been started is not wrong.
        if (!rule && rule.error().cause.id == MessageId("config.needsText"))
            return doc::paragraphs({tr("Type what the rule is about, and its matches appear here.")});
        return rule ? reportOn(*rule, *review, language) : ReportDocument{problemBlock(rule.error(), language)};
    };
    m_trying.start(work, [this](const ReportDocument& report) { setHtml(htmlOf(report)); });
}

} // namespace shallot
