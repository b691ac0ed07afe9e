#include "core/project/link_roles.h"

#include "core/project/need_conventions.h"

#include <QRegularExpression>

namespace shallot {

namespace {

struct FieldSurvey {
    std::optional<LinkUse> named;
    qsizetype values = 0;
    qsizetype resolved = 0;
    qsizetype toTests = 0;
    qsizetype toPeople = 0;
    qsizetype withinType = 0;
    bool isStated = false;
};

std::optional<LinkUse> useOfLinkName(const QString& name, const Settings& settings)
{
    static const std::array<std::pair<LinkUse, WordList>, 5> names{
        {{{LinkRole::Parent, false, false, true}, WordList{"parent-links"}},
         {{LinkRole::Child, false, false, true}, WordList{"child-links"}},
         {{LinkRole::Test, false, false, true}, WordList{"test-links"}},
         {{LinkRole::Test, false, true, true}, WordList{"tested-links"}},
         {{LinkRole::Other, true, false, true}, WordList{"related-links"}}}};
    if (settings.config.links.contains(name))
        return LinkUse{settings.config.links.value(name), false, false, true};
    if (verificationLinksOf(settings).contains(name))
        return names[2].first;
    for (const auto& [use, list] : names) {
        if (settings.lexicon().contains(list, name))
            return use;
    }
    return std::nullopt;
}

LinkUse turnedRound(LinkUse use)
{
    if (use.role == LinkRole::Parent || use.role == LinkRole::Child)
        use.role = use.role == LinkRole::Parent ? LinkRole::Child : LinkRole::Parent;
    use.isFromTest = use.role == LinkRole::Test && !use.isFromTest;
    return use;
}

// "Parent Requirement ID", "isSatisfiedBy" and "satisfies_back" each have a known name within them.
std::optional<LinkUse> useOfLinkWords(const QString& field, const Settings& settings)
{
    static constexpr WordList fillers{"link-name-fillers"};
    static constexpr WordList reversers{"link-name-reversers"};
    static const QRegularExpression gap(uR"(\(s\)|[^\p{L}\d]+|(?<=\p{Ll})(?=\p{Lu})|(?=요구사항)|(?<=요구사항))"_s);
    const Lexicon& lexicon = settings.lexicon();
    QStringList words = field.split(gap, Qt::SkipEmptyParts);
    bool isReversed = false;
    while (!words.isEmpty()) {
        if (const auto use = useOfLinkName(words.join(u'_').toLower(), settings))
            return isReversed ? turnedRound(*use) : *use;
        const auto isExtra = [&](const QString& word) {
            return lexicon.contains(fillers, word) || lexicon.contains(reversers, word);
        };
        if (!isExtra(words.last()) && !isExtra(words.first()))
            break;
        const QString extra = isExtra(words.last()) ? words.takeLast() : words.takeFirst();
        isReversed = isReversed || lexicon.contains(reversers, extra);
    }
    return std::nullopt;
}

bool hasDefaultLinks(const NeedTypes& needs, const QString& field)
{
    const auto hasOwn = [&](const NeedType& type) { return type.fieldDefaults.contains(field); };
    return needs.fieldDefaults.contains(field) || std::ranges::any_of(needs.types, hasOwn);
}

bool saysIncoming(const QString& field)
{
    static const QRegularExpression incoming(uR"((?i)[_ ]back$|incoming|^in[-_ ]?links?\b)"_s);
    return field.contains(incoming);
}

// sphinx-needs' own `links` says nothing of its direction, but from one type to another it nearly always points up.
LinkRole roleByUse(const QString& field, const FieldSurvey& survey, const Settings& settings)
{
    static constexpr WordList commentary{"commentary-fields"};
    if (settings.lexicon().contains(commentary, field))
        return LinkRole::Other;
    if (survey.toTests * 2 > survey.resolved)
        return LinkRole::Test;
    const bool isGeneral = field == u"links" || !settings.needs.links.contains(field);
    if (!isGeneral || (survey.withinType + survey.toPeople) * 2 >= survey.resolved)
        return LinkRole::Other;
    return saysIncoming(field) ? LinkRole::Child : LinkRole::Parent;
}

// For an entry of a link field that names nothing in the project: "SYS999", "SYS-START", or a number among numbers.
bool looksLikeLinkTarget(const QString& word, const Item& item, const Lexicon& lexicon)
{
    static constexpr WordList blanks{"no-link-values"};
    static const QRegularExpression lettered(
        uR"(^(?:[A-Za-z]{2,}\d+(?:\.\d+)*|[A-Z][A-Z\d]+(?:[-_.][A-Z\d]+)+|\w+~[\w.-]+~\d+|_[\w-]{8,})$)"_s);
    static const QRegularExpression number(uR"(^\d+(?:\.\d+)*$)"_s);
    if (word.contains(number))
        return item.hasOwnId && item.id.contains(number) && word.contains(u'.') == item.id.contains(u'.');
    return word.contains(lettered) && !lexicon.contains(blanks, word);
}

QStringList targetsInEntry(const Project& project, const Item& item, const QString& entry, bool isNamedAsLink)
{
    static const QRegularExpression numbered(
        uR"((?<![A-Za-z0-9_-])[A-Za-z][A-Za-z0-9]*(?:[-_][A-Za-z0-9]+)*[-_][A-Za-z]*\d+(?:\.\d+)*[a-z]?)"_s);
    static const QRegularExpression word(uR"([\p{L}\d_](?:[\p{L}\d_.~-]*[\p{L}\d_])?)"_s);
    const auto isKnown = [&](const QString& id) {
        return (isNamedAsLink || id.front().isLetter()) && project.findId(id);
    };
    if (isKnown(entry))
        return {entry};
    QStringList words;
    for (const auto& match : word.globalMatch(entry))
        words << match.captured();
    // "section 3" names no item, and "101 and 102" two.
    const bool isList = std::ranges::all_of(words, [&](const QString& candidate) {
        return !candidate.front().isLetter() || candidate == u"and" || candidate == u"및" || isKnown(candidate);
    });
    QStringList targets;
    for (const QString& candidate : std::as_const(words)) {
        const bool standsAlone = isNamedAsLink && (isList || words.size() == 1);
        if ((isKnown(candidate) && (isList || (isNamedAsLink && candidate.front().isLetter())))
            || (standsAlone && looksLikeLinkTarget(candidate, item, project.settings().lexicon()))) {
            targets << candidate;
        } else {
            for (const auto& match : numbered.globalMatch(candidate))
                targets << match.captured();
        }
    }
    return targets;
}

} // namespace

std::optional<LinkUse> linkUseByName(const QString& field, const Settings& settings)
{
    auto use = useOfLinkName(field, settings);
    if (!use)
        use = useOfLinkWords(field, settings);
    if (!use && settings.needs.linkTitles.contains(field))
        use = useOfLinkWords(settings.needs.linkTitles.value(field), settings);
    return use;
}

QStringList targetsIn(const Project& project, const Item& item, const Field& field, bool isNamedAsLink)
{
    static const QRegularExpression separator(uR"([,;|\n])"_s);
    QStringList targets;
    if (item.hasNeedType() && !field.holdsIds) {
        for (const Link& link : linksIn(field.value))
            targets << link.target;
        return targets;
    }
    for (const QString& part : field.value.split(separator)) {
        if (const QString entry = part.trimmed(); !entry.isEmpty())
            targets += field.holdsIds ? QStringList{entry} : targetsInEntry(project, item, entry, isNamedAsLink);
    }
    return targets;
}

QString prefixOf(const QString& id)
{
    if (const qsizetype at = id.indexOf(u"__"); at > 0)
        return id.first(at + 2);
    if (!id.isEmpty() && std::ranges::all_of(id, [](QChar c) { return c.isDigit() || c == u'.'; }))
        return u"#"_s;
    const qsizetype number = std::ranges::find_if(id, [](QChar c) { return c.isDigit(); }) - id.begin();
    const qsizetype separator = std::ranges::find_if(id, [](QChar c) { return c == u'_' || c == u'-'; }) - id.begin();
    return id.left(number < id.size() && number > 0 ? number : separator + 1);
}

QString looseIdOf(const QString& id)
{
    static const QRegularExpression padding(uR"((?<!\d)[-_ .]*0*(?=\d))"_s);
    return id.toLower().remove(padding).replace(u'_', u'-');
}

QMap<QString, LinkUse> linkRolesOf(const Project& project)
{
    static constexpr WordList noLinks{"no-links"};
    static constexpr WordList people{"other-types"};
    constexpr qsizetype enoughToJudge = 500;
    const Settings& settings = project.settings();
    QHash<QString, FieldSurvey> surveys;
    const auto surveyOf = [&](const QString& field) -> FieldSurvey& {
        const auto known = surveys.find(field);
        return known != surveys.end() ? *known : surveys[field] = {linkUseByName(field, settings)};
    };
    QHash<QString, qsizetype> counts;
    project.forEachItem([&](ItemRef, const Item& item) {
        for (const Field& field : item.fields) {
            if (field.value.isEmpty() || ++counts[field.name] > enoughToJudge)
                continue;
            FieldSurvey& survey = surveyOf(field.name);
            survey.isStated = survey.isStated || field.holdsIds;
            for (const QString& id : targetsIn(project, item, field, survey.named.has_value())) {
                ++survey.values;
                if (const Item* target = project.findId(id); target && target != &item) {
                    ++survey.resolved;
                    survey.toTests += int{isTestType(settings, target->type)};
                    survey.toPeople += int{settings.lexicon().contains(people, target->type)};
                    survey.withinType +=
                        int{item.hasNeedType() ? target->type == item.type : prefixOf(id) == prefixOf(item.id)};
                }
            }
        }
    });
    for (const auto& [document, extension] : project.extensions()) {
        for (const Field& field : extension->fields)
            ++surveyOf(QString(field.name).remove(u'+')).values;
    }
    for (const QString& field : settings.needs.links) {
        if (hasDefaultLinks(settings.needs, field))
            ++surveyOf(field).values;
    }
    QMap<QString, LinkUse> links;
    for (auto survey = surveys.cbegin(); survey != surveys.cend(); ++survey) {
        const QString& field = survey.key();
        const std::optional<LinkUse> named = survey->named;
        const bool isLink = settings.needs.links.contains(field) || survey->isStated
                            || (survey->resolved * 2 > survey->values && !settings.lexicon().contains(noLinks, field));
        if (named && !named->isProposed && survey->values > 0)
            links.insert(field, *named);
        else if (isLink)
            links.insert(field, {roleByUse(field, *survey, settings), true, false, named.has_value()});
    }
    return links;
}

} // namespace shallot
