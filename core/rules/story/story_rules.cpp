#include "core/rules/story/story_rules.h"

#include "core/formats/story/story_format.h"
#include "core/kinds/story/story.h"
#include "core/kinds/story/story_schema.h"
#include "core/rewrite/criterion.h"
#include "core/rewrite/slots.h"
#include "core/rules/scenario/scenario_rules.h"

namespace shallot {

namespace {

class StoryCheck {
public:
    StoryCheck(const Document& document, const Settings& settings)
        : m_document(document), m_story(*storyOf(document)), m_settings(settings)
    {
    }

    QList<Diagnosis> findings()
    {
        const JsonNode& functional = m_story.root[u"functional"];
        if (functional.children.empty())
            add(ruleNamed("STORY-EMPTY"), {}, -1, m_document.title, functional.isAbsent() ? m_story.root : functional);
        for (qsizetype index = 0; index < m_document.items.size(); ++index) {
            const Item& item = m_document.items[index];
            const JsonNode& entry = entryOf(m_story, item);
            if (!item.text().isEmpty() && isTooShort(item.text()))
                add(ruleNamed("STORY-SHORT"), {}, index, item.text(), entry[u"description"]);
            if (functional.span.contains(entry.span))
                checkAcceptance(index, entry);
        }
        for (const SchemaError& error : m_story.schemaErrors)
            reportSchemaError(error);
        return m_findings;
    }

private:
    Diagnosis& add(const Rule& rule, const QString& variant, qsizetype item, const QString& excerpt,
                   const JsonNode& node, const QString& neighbours = {})
    {
        const Span firstLine{node.span.begin,
                             std::min(node.span.end, lineEndAt(m_document.source().text(), node.span.begin))};
        return m_reporter.reportOnce(
            {item < 0 ? m_document.file : m_document.items[item].key, {-1, item}, FaultLocation::inSource(firstLine)},
            {rule, variant, excerpt, neighbours});
    }

    void checkAcceptance(qsizetype index, const JsonNode& entry)
    {
        const Item& item = m_document.items[index];
        const JsonNode& criteria = entry[u"acceptance"];
        for (const JsonNode& criterion : criteria.children) {
            for (const Diagnosis& found : checkCriterion(criterion.text, m_settings))
                add(*found.rule, found.variant, index, found.excerpt, criterion, criterion.text).arguments =
                    found.arguments;
        }
        if (!criteria.strings().join(QString()).trimmed().isEmpty())
            return;
        const QString suggestion = suggestedCriterion(item.text(), m_settings.lexicon());
        Diagnosis& finding =
            add(ruleNamed("STORY-ACCEPTANCE"), {}, index, item.id, entry[u"id"].isAbsent() ? entry : entry[u"id"]);
        finding.arguments = {suggestion};
        if (slotsIn(suggestion).isEmpty())
            finding.fix = Fix{.repair = {jsonAppendToList(m_document.source().text(), entry, u"acceptance"_s,
                                                          jsonString(suggestion))}};
    }

    void reportSchemaError(const SchemaError& error)
    {
        const JsonNode& node = m_story.nodeAt(error.path);
        const auto owner =
            std::ranges::find_if(m_document.items, [&](const Item& item) { return item.source.contains(node.span); });
        const bool hasOwner = owner != m_document.items.end();
        const bool hasOwnRule = error.keyword == u"minItems" || error.missing == u"functional"
                                || (hasOwner && (error.keyword == u"minLength" || error.missing == u"description"));
        if (hasOwnRule || m_story.isOfTemplateShape(error))
            return;
        const Message cause = messageOf(m_story, error);
        add(ruleNamed("STORY-SCHEMA"), {}, hasOwner ? owner - m_document.items.begin() : -1, cause.arguments.first(),
            node, hasOwner ? error.keyword : error.pointer())
            .arguments = {cause.in(Language::English), cause.in(Language::Korean)};
    }

    const Document& m_document;
    const Story& m_story;
    const Settings& m_settings;
    QList<Diagnosis> m_findings;
    Reporter m_reporter{m_settings.config, m_findings};
};

} // namespace

QList<Diagnosis> checkStory(const Document& document, const Settings& settings)
{
    return StoryCheck(document, settings).findings();
}

QList<Diagnosis> checkCriterion(const QString& criterion, const Settings& settings)
{
    const QList<CriterionStep> steps = stepsOfCriterion(criterion);
    if (steps.isEmpty())
        return {};
    const QString name = u"acceptance.feature"_s;
    const SourceText source(u"Feature:\nScenario:\n"_s + asGherkinSteps(steps, {}));
    QList<Diagnosis> findings =
        checkFeature(readDocument(name, formatFor(name), {{{}, source}}, settings), settings).findings;
    findings.removeIf([](const Diagnosis& finding) {
        return finding.where.item < 0 || finding.rule->id == u"SCN-NEGATIVE" || finding.as<NeedsSiblings>();
    });
    return findings;
}

Message messageOf(const Story& story, const SchemaError& error)
{
    static const QHash<QString, MessageId> messages{{u"required"_s, MessageId("story.required")},
                                                    {u"enum"_s, MessageId("story.enum")},
                                                    {u"pattern"_s, MessageId("story.pattern")},
                                                    {u"minLength"_s, MessageId("story.minLength")},
                                                    {u"minItems"_s, MessageId("story.noRequirements")}};
    const bool isEntry = !error.path.isEmpty() && error.path.last().front().isDigit();
    const QString key =
        error.missing.isEmpty() ? error.path.value(error.path.size() - (isEntry ? 2 : 1)) : error.missing;
    return {messages.value(error.keyword, "story.type"),
            {key, story.nodeAt(error.path).text, allowedValuesAt(error.path).join(u", ")}};
}

} // namespace shallot
