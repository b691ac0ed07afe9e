#include "core/report/report_model.h"

#include <QProcess>

namespace shallot {

namespace {

template<class Enum, std::size_t Count>
Result<void> choose(std::optional<Enum>& target, const EnumNames<Enum, Count>& names, const QString& key,
                    const QString& value)
{
    target = names.valueOf(value);
    QStringList allowed;
    for (const char* name : names.names)
        allowed << QString::fromLatin1(name);
    return target ? Result<void>() : failure(Message{"config.badValue", {key, value, allowed.join(u", ")}});
}

Result<void> setPart(ReviewFilter& filter, const QString& key, const QString& value)
{
    const QHash<QString, QString*> texts{
        {u"asil"_s, &filter.asil}, {u"status"_s, &filter.status}, {u"document"_s, &filter.document}};
    if (key == u"severity")
        return choose(filter.severity, severityNames, key, value);
    if (key == u"state")
        return choose(filter.state, stateNames, key, value);
    if (key == u"axis")
        return choose(filter.axis, axisNames, key, value);
    if (key == u"rule") {
        filter.rule = findRule(value);
        return filter.rule ? Result<void>() : failure(Message{"config.unknownRule", {value}});
    }
    if (!texts.contains(key))
        return failure(
            Message{"config.badValue", {u"--filter"_s, key, u"severity, rule, axis, state, asil, status, document"_s}});
    *texts[key] = value;
    return {};
}

QString plainAsil(const QString& value)
{
    static const QRegularExpression lead(u"^ASIL[-_ ]?"_s);
    return value.trimmed().toUpper().remove(lead);
}

} // namespace

QString asilOf(const Item& item, const Lexicon& lexicon)
{
    static const WordList names{"asil-fields"};
    const auto field =
        std::ranges::find_if(item.fields, [&](const Field& own) { return lexicon.contains(names, own.name); });
    return field == item.fields.end() ? QString() : plainAsil(field->value);
}

Result<ReviewFilter> ReviewFilter::parse(const QString& text)
{
    ReviewFilter filter;
    for (const QString& term : QProcess::splitCommand(text)) {
        if (!term.contains(u'='))
            filter.words << term;
        else if (const auto set = setPart(filter, term.section(u'=', 0, 0), term.section(u'=', 1)); !set)
            return failureOf(set);
    }
    return filter;
}

QString ReviewFilter::text() const
{
    QStringList terms{u"severity="_s + (severity ? severityNames.nameOf(*severity) : QString()),
                      u"rule="_s + (rule ? rule->id : QString()),
                      u"state="_s + (state ? stateNames.nameOf(*state) : QString()),
                      u"axis="_s + (axis ? axisNames.nameOf(*axis) : QString()),
                      u"asil="_s + asil,
                      u"status="_s + status,
                      u"document="_s + document};
    terms.removeIf([](const QString& term) { return term.endsWith(u'='); });
    return (terms + words).join(u' ');
}

bool ReviewFilter::admits(const Finding& finding) const
{
    return (!severity || finding.severity == severity) && (!rule || finding.rule == rule)
           && (!state || finding.state == state);
}

bool ReviewFilter::admits(const Review& review, ItemRef item) const
{
    const Item& own = review.project().item(item);
    const auto has = [&](const QString& word) {
        return own.text().contains(word, Qt::CaseInsensitive) || own.id.contains(word, Qt::CaseInsensitive)
               || own.title.contains(word, Qt::CaseInsensitive);
    };
    return review.project().document(item.document).file.contains(document) && std::ranges::all_of(words, has)
           && (status.isEmpty() || own.value(u"status").compare(status, Qt::CaseInsensitive) == 0)
           && (asil.isEmpty() || asilOf(own, review.settings().lexicon()) == plainAsil(asil))
           && ((!severity && !rule && !state)
               || std::ranges::any_of(review.findingsOf(item),
                                      [this](const Finding& finding) { return admits(finding); }))
           && (!axis
               || review.projectScorecardOf(item)[*axis].score.value_or(highestScoreOf(*axis)) < highestScoreOf(*axis));
}

ReportModel::ReportModel(const Review& whole) : ReportModel(whole, ReviewFilter()) {}

ReportModel::ReportModel(const Review& whole, const ReviewFilter& filter, std::optional<Changes> since)
    : review(whole), changes(std::move(since)), scope(filter.text())
{
    QSet<ItemRef> withNews;
    for (const QString& id : changes ? changes->newFindings : QSet<QString>())
        withNews << review.find(id)->where;
    review.project().forEachItem([&](ItemRef ref, const Item&) {
        if ((!changes || changes->items.contains(ref) || withNews.contains(ref)) && filter.admits(review, ref))
            items << ref;
    });
    for (const Finding& finding : review.findings()) {
        const QString file = review.documentOf(finding) ? review.documentOf(finding)->file : QString();
        const bool isInScope = finding.where.isValid() ? std::binary_search(items.begin(), items.end(), finding.where)
                                                       : !filter.isAboutItems() && file.contains(filter.document);
        if (isInScope && filter.admits(finding) && (!changes || changes->newFindings.contains(finding.id)))
            withNotes << &finding;
    }
    std::ranges::copy_if(withNotes, std::back_inserter(findings), [&](const Finding* finding) {
        return finding->severity != Severity::Note || filter.severity || filter.rule;
    });
}

ReportModel::ReportModel(const Review& whole, const QSet<QString>& findingIds, QString description)
    : review(whole), scope(std::move(description))
{
    for (const Finding& finding : review.findings()) {
        if (!findingIds.contains(finding.id))
            continue;
        findings << &finding;
        if (finding.where.isValid() && (items.isEmpty() || items.last() != finding.where))
            items << finding.where;
    }
    withNotes = findings;
}

QStringList ReportModel::scopeLines(Language language) const
{
    const QStringList filter =
        scope.isEmpty() ? QStringList()
                        : QStringList{say("assess.filtered", language, {scope, QString::number(findings.size())})};
    return changes ? filter + changes->lines(review.project(), language) : filter;
}

} // namespace shallot
