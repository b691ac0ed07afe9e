#include "core/kinds/story/story.h"

#include "core/base/literals.h"
#include "core/kinds/story/story_schema.h"

#include <QRegularExpression>

namespace shallot {

namespace {

Keyword keywordNamed(const QString& word)
{
    static const std::array<QStringList, 3> names{
        {{u"given"_s, u"조건"_s, u"먼저"_s}, {u"when"_s, u"만일"_s, u"만약"_s}, {u"then"_s, u"그러면"_s}}};
    const auto* const found = std::ranges::find_if(
        names, [&](const QStringList& spellings) { return spellings.contains(word, Qt::CaseInsensitive); });
    return static_cast<Keyword>(found - names.begin());
}

// A keyword counts after a comma too, and in mid-sentence if it is capitalised or the criterion has no commas.
QList<CriterionStep> stepsIn(const QString& criterion)
{
    static const QRegularExpression label(uR"(^\s*AC[- ]?[\d.]+\s*[:.)]\s*)"_s);
    static const QRegularExpression keyword(
        uR"("[^"]*"(*SKIP)(*FAIL)|(?:^|[,;.]\s+|\n\s*)((?i)given|when|then|조건|먼저|만일|만약|그러면|그리고):?\s+)"
        uR"(|(?:^|[,;.]?\s+)(And|But|When|Then|WHEN|THEN|AND|그러면)\s+|\s(when|then)\s(?!.*, then ))"_s);
    const QString text = QString(criterion).remove(label);
    QList<CriterionStep> steps;
    qsizetype done = 0;
    for (const auto& match : keyword.globalMatch(text)) {
        const Keyword found = keywordNamed(match.captured(match.lastCapturedIndex()));
        if (steps.isEmpty() && match.capturedStart() > 0)
            return {};
        if (match.hasCaptured(3) && std::ranges::any_of(steps, [&](const CriterionStep& step) {
                return step.keyword >= found && step.keyword != Keyword::And;
            }))
            continue;
        if (!steps.isEmpty())
            steps.last().text = Span{done, match.capturedStart()}.of(text).toString().simplified();
        steps.append({found, {}});
        done = match.capturedEnd();
    }
    if (!steps.isEmpty())
        steps.last().text = text.mid(done).simplified().remove(QRegularExpression(uR"(\.$)"_s));
    return steps;
}

} // namespace

Result<Story> Story::read(const QString& source)
{
    return parseJsonText(source).and_then([&](JsonNode root) -> Result<Story> {
        if (root.kind != JsonNode::Kind::Object)
            return failure(Message{"story.noObject"}, {}, 1);
        return Story{std::move(root), schemaErrorsOf(source)};
    });
}

const QStringList& Story::requirementLists()
{
    static const QStringList lists{u"functional"_s, u"nonFunctional"_s, u"constraints"_s};
    return lists;
}

QList<const JsonNode*> Story::entriesOf(QStringView list) const
{
    QList<const JsonNode*> entries;
    for (const JsonNode& entry : root[list].children) {
        if (entry.kind == JsonNode::Kind::Object && root[list].kind == JsonNode::Kind::Array)
            entries << &entry;
    }
    return entries;
}

const JsonNode& Story::nodeAt(const QStringList& path) const
{
    const JsonNode* node = &root;
    for (const QString& name : path)
        node = node->kind == JsonNode::Kind::Array ? &node->at(name.toInt()) : &(*node)[name];
    return *node;
}

bool Story::isOfTemplateShape(const SchemaError& error) const
{
    const QString list = error.path.value(0);
    const JsonNode& entry = nodeAt(error.path.mid(0, 2));
    if (error.path.size() < 2 || (list != u"domainModel" && list != u"interactions"))
        return false;
    if (error.keyword == u"required")
        return error.missing == u"description"
               && std::ranges::any_of(u"id attributes trigger"_s.split(u' '),
                                      [&](const QString& key) { return !entry[key].isAbsent(); });
    const JsonNode::Kind kind = nodeAt(error.path).kind;
    return error.path.size() > 2 && (kind == JsonNode::Kind::Array || kind == JsonNode::Kind::Object);
}

bool isTooShort(const QString& description)
{
    return description.normalized(QString::NormalizationForm_C).trimmed().toUcs4().size() < Story::shortestDescription;
}

QSet<QString> idsMentionedIn(const QString& source)
{
    static const QRegularExpression id(uR"re((?<!"sourceId": )"([A-Z]+-\d{1,8})")re"_s);
    QSet<QString> ids;
    for (const auto& match : id.globalMatch(source))
        ids << match.captured(1);
    return ids;
}

QString nextStoryId(const QString& source, const QString& prefix)
{
    int highest = 0;
    for (const QString& id : idsMentionedIn(source))
        highest = std::max(highest, id.section(u'-', 0, 0) == prefix ? id.section(u'-', 1).toInt() : 0);
    return prefix + u'-' + QString::number(highest + 1);
}

QList<CriterionStep> stepsOfCriterion(const QString& criterion)
{
    const QList<CriterionStep> steps = stepsIn(criterion);
    const auto has = [&](Keyword keyword) { return std::ranges::count(steps, keyword, &CriterionStep::keyword) > 0; };
    return has(Keyword::When) && has(Keyword::Then) ? steps : QList<CriterionStep>();
}

QString asGherkinSteps(const QList<CriterionStep>& steps, const QString& indent)
{
    static const QStringList keywords{u"Given "_s, u"When "_s, u"Then "_s, u"And "_s};
    QString text;
    for (const CriterionStep& step : steps)
        text += indent + keywords[static_cast<int>(step.keyword)] + step.text + u'\n';
    return text;
}

QStringList criteriaFrom(const QStringList& lines)
{
    QStringList criteria;
    for (const QString& line : lines) {
        const QList<CriterionStep> steps = stepsIn(line.trimmed());
        const QList<CriterionStep> before = criteria.isEmpty() ? QList<CriterionStep>() : stepsIn(criteria.last());
        const bool isAnswered = std::ranges::count(before, Keyword::Then, &CriterionStep::keyword) > 0;
        const Keyword first = steps.isEmpty() ? Keyword::Given : steps.first().keyword;
        if (!before.isEmpty() && first != Keyword::Given && (!isAnswered || first != Keyword::When))
            criteria.last() += (criteria.last().endsWith(u',') ? u" "_s : u", "_s) + line.trimmed();
        else if (!line.trimmed().isEmpty())
            criteria << line.trimmed();
    }
    return criteria;
}

} // namespace shallot
