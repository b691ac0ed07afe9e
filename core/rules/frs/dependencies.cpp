#include "core/kinds/frs/frs.h"
#include "core/kinds/frs/frs_inputs.h"
#include "core/rules/frs/frs_rules.h"

namespace shallot {

namespace {

struct DependencyList {
    const Element* label = nullptr;
    QList<const Element*> entries;
    bool isBlank = true;
};

// Where a label of the list ends, if the text starts with one.
std::optional<qsizetype> labelEndIn(const FrsCheck& check, const QString& text, WordList labels)
{
    const QList<Span> found = check.wordsOf(labels, text);
    const bool leads = !found.isEmpty() && std::none_of(text.begin(), text.begin() + found.first().begin, [](QChar c) {
        return c.isLetter() && !c.isLower();
    });
    constexpr qsizetype longestNumber = 6;
    return leads && found.first().begin <= longestNumber ? std::optional(found.first().end) : std::nullopt;
}

DependencyList listIn(const FrsCheck& check, bool isBetweenFrs)
{
    static constexpr WordList inter{"frs-inter-labels"};
    static constexpr WordList system{"frs-system-labels"};
    DependencyList list;
    bool isInside = false;
    for (const Element* element : check.frs.contentOf(u"dependencies")) {
        const QString text = element->text();
        if (const auto end = labelEndIn(check, text, isBetweenFrs ? inter : system)) {
            list.label = list.label ? list.label : element;
            list.isBlank =
                list.isBlank && std::none_of(text.begin() + *end, text.end(), [](QChar c) { return c.isLetter(); });
            isInside = true;
        } else if (labelEndIn(check, text, isBetweenFrs ? system : inter)) {
            isInside = false;
        } else if (isInside) {
            list.entries << element;
            list.isBlank = false;
        }
    }
    return list;
}

// FRS-LL-1 and FRS-LL-01 are one.
QString withoutZeros(const QString& id)
{
    return id.section(u'-', 0, -2) + u'-' + QString::number(id.section(u'-', -1).toLongLong());
}

// Empty for a lone FRS, which has no set to be checked against.
QSet<QString> frsSetOf(const Project& project)
{
    QStringList ids = frsInputsOf(project.settings()).issues.frsIds;
    const bool isFromGitLab = !frsInputsOf(project.settings()).issues.instance.isEmpty();
    qsizetype count = 0;
    for (const DocumentPtr& document : project.documents()) {
        if (!frsOf(*document))
            continue;
        ++count;
        // A file's name may disagree with the id inside, and either may be the one that others cite.
        ids << frsOf(*document)->id << frsIdsIn(document->file.section(u'/', -1).toUpper());
    }
    QSet<QString> known;
    for (const QString& id : count > 1 || isFromGitLab ? ids : QStringList())
        known.insert(withoutZeros(id));
    return known;
}

} // namespace

void checkFrsDependencies(FrsCheck& check)
{
    static constexpr WordList baselines{"frs-baseline-words"};
    static constexpr WordList downstream{"frs-downstream-words"};
    const FrsSection* section = check.frs.section(u"dependencies");
    const QList<const Element*> content = check.frs.contentOf(u"dependencies");
    if (!section || content.isEmpty())
        return;
    const DependencyList between = listIn(check, true);
    const DependencyList system = listIn(check, false);
    const QString interLabel = say("frs.interLabel", check.frs.language);
    const bool namesFrs = std::ranges::any_of(content, [](const Element* e) { return !frsIdsIn(e->text()).isEmpty(); });
    // What stands there unlabelled becomes the list, if it is "None" or names an FRS.
    const bool isUnlabelled = !system.label && (namesFrs || saysNone(content.first()->text()));
    if (!between.label && (isUnlabelled || !namesFrs))
        offerRepair(check.atSection("", *section->spec, interLabel),
                    check.outliner.addParagraph(check.document, section->heading(), interLabel,
                                                isUnlabelled ? QString() : check.none()));
    else if (!between.label)
        check.atSection("", *section->spec, interLabel);
    else if (between.isBlank)
        offerRepair(check.atElement("blank", *between.label, interLabel),
                    check.outliner.addParagraph(check.document, *between.label, {}, check.none()));
    if (!system.label || system.isBlank)
        check.atSection("", *section->spec, say("frs.systemLabel", check.frs.language));
    if (!check.frs.profile->isStrict)
        return;
    if (std::ranges::none_of(content, [&](const Element* e) { return check.mentions(baselines, e->text()); }))
        check.atSection("no-baseline", *section->spec);
    for (const Element* entry : between.entries) {
        if (check.mentions(downstream, entry->text()) && !saysNone(entry->text()))
            check.atElement("downstream", *entry);
    }
}

QList<Diagnosis> checkFrsIds(const Project& project)
{
    static const Rule& rule = ruleNamed("FRS-DANGLING-ID");
    const QSet<QString> known = frsSetOf(project);
    QList<Diagnosis> findings;
    for (qsizetype index = 0; !known.isEmpty() && index < project.documents().size(); ++index) {
        const Document& document = project.document(index);
        if (!frsOf(document) || !frsOf(document)->profile->rules.contains(rule.id))
            continue;
        FrsCheck check(document, project.settings(), rule, findings);
        const QList<const Element*> entries = listIn(check, true).entries;
        const auto topEntries = std::ranges::count_if(entries, [](const Element* e) { return e->level <= 1; });
        for (const Element* element : check.frs.contentOf(u"dependencies")) {
            const QStringList ids = frsIdsIn(element->text());
            for (const QString& id : ids) {
                if (known.contains(withoutZeros(id)))
                    continue;
                Diagnosis& finding = check.atElement("", *element, id);
                finding.where.document = index;
                if (ids.count(id) == ids.size() && entries.contains(element))
                    offerRepair(
                        finding,
                        check.outliner.replaceEntry(document, *element, topEntries == 1 ? check.none() : QString()),
                        MeaningChange::Dependency);
            }
        }
    }
    return findings;
}

QStringList uncheckedFrsRules(const Project& project)
{
    const Settings& settings = project.settings();
    const QMap<QString, bool> lacks{
        {u"FRS-DANGLING-ID"_s, frsSetOf(project).isEmpty()},
        {u"FRS-BASELINE"_s, !frsInputsOf(settings).baseline},
        {u"FRS-GLOSSARY"_s, settings.documentedTerms.isEmpty() && settings.config.glossary.isEmpty()}};
    QStringList rules = lacks.keys(true);
    rules.removeIf([&](const QString& id) {
        return std::ranges::none_of(project.documents(), [&](const DocumentPtr& d) {
            return frsOf(*d) && frsOf(*d)->profile->rules.contains(id);
        });
    });
    return rules;
}

} // namespace shallot
