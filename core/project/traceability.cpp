#include "core/project/traceability.h"

#include "core/project/need_filter.h"

namespace shallot {

namespace {

// One word is an id, unless it is in quotes. A filter sees the need as it is written.
bool filterSelects(const QString& filter, const Document& home, const Item& need, const Settings& settings)
{
    if (filter.startsWith(u'<') && filter.endsWith(u'>'))
        return QStringView(filter).sliced(1).chopped(1) == need.id;
    const bool isQuoted = filter.size() > 1 && filter.startsWith(u'"') && filter.endsWith(u'"');
    if (!isQuoted && std::ranges::none_of(filter, [](QChar c) { return c.isSpace(); }))
        return filter == need.id;
    const auto written = [&](const QString& field) { return declaredValue(settings, need, field); };
    const auto holds = [&](const QString& own) { return filterHolds(own, need, settings, written, home.file); };
    // `"a" in id and type == "b"` only looks as if it were in quotes.
    const auto inner = isQuoted ? holds(filter.sliced(1).chopped(1)) : std::nullopt;
    return (inner || (isQuoted && filter.count(u'"') == 2) ? inner : holds(filter)).value_or(false);
}

std::optional<Verification> verificationBy(const Project& project, const Item& need, const QString& field)
{
    using Status = Verification::Status;
    const QString value = effectiveValue(project, need, field);
    if (value.isEmpty())
        return std::nullopt;
    if (isComputed(value))
        return Verification{Status::Computed, field, value};
    Verification worst{Status::Linked, field, value.simplified()};
    for (const Link& link : linksIn(value)) {
        Status status = project.findId(link.target) ? Status::Linked : Status::Dangling;
        if (status == Status::Dangling && project.settings().tailoring.placeholder.match(link.target).hasMatch())
            status =
                effectiveValue(project, need, u"status"_s) == u"draft" ? Status::Placeholder : Status::StalePlaceholder;
        if (status > worst.status)
            worst = {status, field, link.target};
    }
    return worst;
}

struct ConventionSurvey {
    qsizetype requirements = 0;
    qsizetype unverified = 0;
    qsizetype incomplete = 0; // by the built-in profile
    QMap<QString, qsizetype> fieldUses;
    QMap<QString, qsizetype> testLinkUses;
};

ConventionSurvey surveyConventions(const Project& project)
{
    const Settings& settings = project.settings();
    ConventionSurvey survey;
    project.forEachItem([&](ItemRef, const Item& need) {
        if (!need.isNeed() || need.kind != ItemKind::Requirement)
            return;
        ++survey.requirements;
        const bool isUnverified = verificationOf(project, need).status == Verification::Status::Missing;
        survey.unverified += int{isUnverified};
        survey.incomplete += int{!settings.declaredFields(need.type) && !missingFields(project, need).isEmpty()};
        for (const Field& field : need.fields) {
            survey.fieldUses[field.name] += int{!field.value.isEmpty()};
            const Item* target = isUnverified ? project.findId(linksIn(field.value).value(0).target) : nullptr;
            if (target && settings.isTestType(target->type))
                ++survey.testLinkUses[field.name];
        }
    });
    return survey;
}

} // namespace

QString effectiveValue(const Project& project, const Item& need, const QString& field)
{
    QString value = need.isNeed() ? declaredValue(project.settings(), need, field) : need.value(field);
    for (const auto& [document, extension] : project.extensions()) {
        for (const Field& change : extension->fields) {
            const bool hasSign = change.name.startsWith(u'+') || change.name.startsWith(u'-');
            if (QStringView(change.name).sliced(hasSign ? 1 : 0) != field
                || !filterSelects(extension->filter, *document, need, project.settings()))
                continue;
            value = change.name.startsWith(u'+') && !value.isEmpty() ? value + u", "_s + change.value : change.value;
        }
    }
    return value.trimmed();
}

Verification verificationOf(const Project& project, const Item& need)
{
    const QStringList links = project.settings().verificationLinks();
    Verification best{Verification::Status::Missing, links.value(0), {}};
    if (const QString test = project.testOf(need.id); !test.isEmpty())
        best = {Verification::Status::TestedBy, {}, test};
    for (const QString& field : links) {
        if (const auto own = verificationBy(project, need, field); own && own->status < best.status)
            best = *own;
    }
    return best;
}

QStringList missingFields(const Project& project, const Item& need)
{
    QStringList missing = project.settings().requiredFields(need.type);
    missing.removeIf([&](const QString& field) {
        if (field == u"id")
            return need.hasOwnId;
        if (field == u"content" || field == u"title")
            return !(field == u"title" ? need.title : need.body).isEmpty();
        return !effectiveValue(project, need, field).isEmpty();
    });
    return missing;
}

QStringList pinnedLinksTo(const Project& project, const Item& item)
{
    const QString pinned = item.id + u'[';
    QStringList ids;
    project.forEachItem([&](ItemRef, const Item& other) {
        for (const Field& field : other.fields) {
            const auto isPin = [&](const Link& link) {
                return link.target == item.id && link.condition.contains(u"version");
            };
            if (field.value.contains(pinned) && std::ranges::any_of(linksIn(field.value), isPin))
                ids.append(other.id);
        }
    });
    ids.removeDuplicates();
    return ids;
}

std::optional<Conventions> proposeConventions(const Project& project)
{
    const Conventions& current = project.settings().config.conventions;
    const ConventionSurvey survey = surveyConventions(project);
    Conventions proposal = current;
    if (!current.verifiesByWording && current.verificationLinks.isEmpty()
        && survey.unverified * 2 > survey.requirements) {
        for (auto link = survey.testLinkUses.cbegin(); link != survey.testLinkUses.cend(); ++link) {
            if (link.value() * 2 > survey.unverified)
                proposal.verificationLinks.append(link.key());
        }
        proposal.verifiesByWording = proposal.verificationLinks.isEmpty();
    }
    if (survey.incomplete * 2 > survey.requirements) {
        QStringList usual{u"id"_s};
        for (auto field = survey.fieldUses.cbegin(); field != survey.fieldUses.cend(); ++field) {
            if (field.value() * 10 >= survey.requirements * 9)
                usual.append(field.key());
        }
        proposal.requiredFields = usual;
    }
    return proposal == current ? std::nullopt : std::optional(proposal);
}

} // namespace shallot
