#include "core/project/traceability.h"

#include "core/project/link_roles.h"
#include "core/project/need_conventions.h"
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
    const auto holds = [&](const QString& condition) {
        return filterHolds(condition, need, settings, written, home.file);
    };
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
    qsizetype undeclared = 0; // of a type whose fields the project does not name
    qsizetype incomplete = 0; // by the built-in profile
    QMap<QString, qsizetype> fieldUses;
    QSet<QString> testLinks;
};

ConventionSurvey surveyConventions(const Project& project)
{
    static constexpr WordList presentation{"presentation-fields"};
    const Settings& settings = project.settings();
    ConventionSurvey survey;
    project.forEachItem([&](ItemRef, const Item& need) {
        if (!need.hasNeedType() || need.kind != ItemKind::Requirement)
            return;
        ++survey.requirements;
        const Verification verification = verificationOf(project, need);
        bool isUnverified = verification.status == Verification::Status::Missing || verification.namesMethod();
        const bool isUndeclared = !declaredFieldsOf(settings, need.type);
        survey.undeclared += int{isUndeclared};
        survey.incomplete += int{isUndeclared && !missingFields(project, need).isEmpty()};
        for (const Field& field : need.fields) {
            const Item* target = project.findId(linksIn(field.value).value(0).target);
            if (target && isTestType(settings, target->type)) {
                survey.testLinks << field.name;
                isUnverified = false;
            }
            // The rules on links know which requirements need a parent.
            if (isUndeclared && !target && !field.value.isEmpty() && field.name != u"id"
                && !settings.lexicon().contains(presentation, field.name))
                ++survey.fieldUses[field.name];
        }
        survey.unverified += int{isUnverified};
    });
    return survey;
}

} // namespace

bool Verification::namesMethod() const
{
    return status == Status::Dangling && std::ranges::none_of(target, [](QChar c) { return c.isDigit() || c == u'_'; });
}

QString effectiveValue(const Project& project, const Item& need, const QString& field)
{
    QString value = need.hasNeedType() ? declaredValue(project.settings(), need, field) : need.value(field);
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
    const QStringList links = verificationLinksOf(project.settings());
    Verification best{Verification::Status::Missing, links.value(0), {}};
    if (const QString test = project.testOf(need.id); !test.isEmpty())
        best = {Verification::Status::TestedBy, {}, test};
    for (const QString& field : links) {
        if (const auto verification = verificationBy(project, need, field);
            verification && verification->status < best.status)
            best = *verification;
    }
    return best;
}

QStringList missingFields(const Project& project, const Item& need)
{
    QStringList missing = requiredFieldsOf(project.settings(), need.type);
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

Conventions learnConventions(const Project& project)
{
    const Settings& settings = project.settings();
    const ConventionSurvey survey = surveyConventions(project);
    Conventions learnt;
    const QStringList known = verificationLinksOf(settings);
    QStringList others = survey.testLinks.values();
    others.removeIf([&](const QString& name) { return known.contains(name); });
    others.sort();
    if (survey.unverified > 1 && survey.unverified * 2 > survey.requirements)
        learnt.verifiesByWording = true;
    else if (!others.isEmpty())
        learnt.verificationLinks = others + known;
    if (survey.incomplete > 1 && survey.incomplete * 10 > survey.undeclared) {
        QStringList usual{u"id"_s};
        for (auto field = survey.fieldUses.cbegin(); field != survey.fieldUses.cend(); ++field) {
            if (field.value() * 10 >= survey.undeclared * 9 && !linkUseByName(field.key(), settings))
                usual.append(field.key());
        }
        learnt.requiredFields = usual;
    }
    return learnt;
}

} // namespace shallot
