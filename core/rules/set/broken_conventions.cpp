#include "core/project/need_conventions.h"
#include "core/rules/set/set_rules.h"

#include "core/project/traceability.h"

namespace shallot {

namespace {

// Matched at the start only, as sphinx-needs does. A pattern that Qt cannot read allows everything.
class Patterns {
public:
    bool allow(const QString& pattern, const QString& value)
    {
        auto known = m_compiled.find(pattern);
        if (known == m_compiled.end())
            known = m_compiled.insert(pattern, QRegularExpression(u"\\A(?:%1)"_s.arg(pattern)));
        return !known->isValid() || known->match(value).hasMatch();
    }

private:
    QHash<QString, QRegularExpression> m_compiled;
};

// The lifecycle's states, or the metamodel's pattern; empty if the project allows anything.
QString allowedValues(const Settings& settings, const QString& type, const QString& field)
{
    if (field == u"status" && settings.tailoring.lifecycles.contains(type))
        return settings.tailoring.lifecycles.value(type).join(u", ");
    const auto declared = settings.needs.types.constFind(type);
    return declared == settings.needs.types.cend() ? QString() : declared->valuePatterns.value(field);
}

} // namespace

void checkFieldValues(const ProjectIndex& index, SetCheck& check)
{
    const Settings& settings = index.project.settings();
    Patterns patterns;
    QMap<QString, QList<ItemRef>> faulty;
    QHash<QString, qsizetype> checked;
    index.project.forEachItem([&](ItemRef ref, const Item& item) {
        if (!item.hasNeedType() || item.kind != ItemKind::Requirement)
            return;
        for (const Field& field : item.fields) {
            const QString allowed = allowedValues(settings, item.type, field.name);
            const QString value = allowed.isEmpty() ? QString() : effectiveValue(index.project, item, field.name);
            if (value.isEmpty() || isComputed(value))
                continue;
            ++checked[field.name];
            const QStringList states =
                field.name == u"status" ? settings.tailoring.lifecycles.value(item.type) : QStringList();
            if (states.isEmpty() ? !patterns.allow(allowed, value) : !states.contains(value))
                faulty[field.name].append(ref);
        }
    });
    for (auto field = faulty.cbegin(); field != faulty.cend(); ++field) {
        if (check.asConvention(field.key(), *field, checked.value(field.key())))
            continue;
        for (const ItemRef ref : *field) {
            const Item& item = index.project.item(ref);
            check.atItem(ref, "", field.key(), field.key()).arguments = {
                effectiveValue(index.project, item, field.key()), allowedValues(settings, item.type, field.key())};
        }
    }
}

void checkIdFormats(const ProjectIndex& index, SetCheck& check)
{
    const Settings& settings = index.project.settings();
    const auto patternFor = [&](const Item& item) {
        const QString allowed = allowedValues(settings, item.type, u"id"_s);
        return allowed.isEmpty() ? idPatternOf(settings, item.type) : allowed;
    };
    Patterns patterns;
    QList<ItemRef> faulty;
    qsizetype checked = 0;
    index.project.forEachItem([&](ItemRef ref, const Item& item) {
        if (!item.hasNeedType() || !item.hasOwnId || item.kind != ItemKind::Requirement)
            return;
        ++checked;
        if (const QString pattern = patternFor(item); !pattern.isEmpty() && !patterns.allow(pattern, item.id))
            faulty.append(ref);
    });
    if (faulty.isEmpty() || check.asConvention(patternFor(index.project.item(faulty.first())), faulty, checked))
        return;
    for (const ItemRef ref : std::as_const(faulty)) {
        const Item& item = index.project.item(ref);
        check.atItem(ref, "", item.id, u"id"_s).arguments = {patternFor(item)};
    }
}

void checkStrays(const ProjectIndex& index, SetCheck& check)
{
    constexpr qsizetype fewestTogether = 5;
    QMap<QString, QMap<qsizetype, QList<ItemRef>>> bySeries;
    index.project.forEachItem([&](ItemRef ref, const Item& item) {
        // Only needs share their ids across documents.
        if (item.hasNeedType() && item.hasOwnId && item.kind == ItemKind::Requirement && item.id.back().isDigit())
            bySeries[prefixOf(item.id)][ref.document].append(ref);
    });
    for (auto series = bySeries.cbegin(); series != bySeries.cend(); ++series) {
        if (series->size() != 2)
            continue;
        const auto [stray, home] = std::minmax(series->first(), series->last(),
                                               [](const auto& a, const auto& b) { return a.size() < b.size(); });
        if (stray.size() == 1 && home.size() >= fewestTogether)
            check.atItem(stray.first(), "", series.key()).arguments = {
                index.project.document(home.first().document).file};
    }
}

} // namespace shallot
