#include "core/rules/frs/frs_rules.h"

namespace shallot {

namespace {

// The "Traces to" cell, or where there is no table, all that is written under the criterion.
QString tracesOf(const FrsCheck& check, const FrsSection& section, const Element& criterion)
{
    static constexpr WordList headers{"trace-headers"};
    const Element* end = section.elements.data() + section.elements.size();
    if (criterion.kind != Element::Kind::Row) {
        QString text = criterion.text();
        const QList<const Element*> all = check.frs.entriesOf(u"acceptance");
        for (const Element* next = &criterion + 1; next < end && !all.contains(next); ++next)
            text += u' ' + next->text();
        return text.mid(text.indexOf(u' '));
    }
    const Element* header = &criterion;
    while (header->kind != Element::Kind::HeaderRow)
        --header;
    const auto column = std::ranges::find_if(
        header->cells, [&](const MappedText& cell) { return check.settings.lexicon().mentions(headers, cell.text()); });
    return criterion.cell(column == header->cells.end() ? header->cells.size() - 1 : column - header->cells.begin());
}

// "FR-LL-01-02, -03" and "FR-01 to FR-04" name each of them.
QStringList idsCitedIn(const QString& text)
{
    static const QRegularExpression citation(
        uR"((\bFR(?:-\w+?)*?-)(\d{1,6})\b(?!-\d)|(\.\.+|–|~|\bto\b|\bthrough\b)|(?<=[ ,/.–~])-?(\d{1,6})\b)"_s);
    constexpr int longestRange = 100;
    QStringList ids;
    QString stem;
    int last = 0;
    bool isRange = false;
    for (const auto& match : citation.globalMatch(text)) {
        const QString digits = match.captured(2) + match.captured(4);
        stem = match.captured(1).isEmpty() ? stem : match.captured(1);
        if (!digits.isEmpty() && !stem.isEmpty()) {
            const int number = digits.toInt();
            for (int each = isRange && last < number && number - last < longestRange ? last + 1 : number;
                 each <= number; ++each)
                ids << stem + QString::number(each).rightJustified(digits.size(), u'0');
            last = number;
        }
        isRange = digits.isEmpty() && !ids.isEmpty();
    }
    return ids;
}

// Within its own FRS, FR-LL-15-03 may be cited as FR-03.
bool isMeant(const QString& id, const QString& cited)
{
    return id == cited || (cited.count(u'-') == 1 && id.section(u'-', -1).toInt() == cited.section(u'-', -1).toInt());
}

} // namespace

void checkFrsTrace(FrsCheck& check)
{
    static constexpr WordList priorities{"priority-fields"};
    static constexpr WordList optional{"recommendations"};
    constexpr double nearlyTheSame = 0.85;
    const FrsSection* section = check.frs.section(u"acceptance");
    const QList<const Element*> criteria = check.frs.entriesOf(u"acceptance");
    if (!section || criteria.isEmpty())
        return;
    const QList<Item>& requirements = check.document.items;
    QSet<QString> cited;
    for (const Element* criterion : criteria) {
        const QString traces = tracesOf(check, *section, *criterion);
        const QStringList ids = idsCitedIn(traces);
        if (ids.isEmpty() && !traces.contains(QRegularExpression(uR"([A-Z]+-\d)"_s)))
            check.atElement("untraced", *criterion);
        for (const QString& id : ids) {
            const auto target =
                std::ranges::find_if(requirements, [&](const Item& item) { return isMeant(item.id, id); });
            if (target == requirements.end()) {
                check.atElement("unknown", *criterion, id);
                continue;
            }
            cited.insert(target->id);
            if (std::ranges::any_of(criterion->cells, [&](const MappedText& cell) {
                    return likenessOf(cell.text(), target->text()) >= nearlyTheSame;
                }))
                check.atElement("repeats", *criterion, target->id);
        }
    }
    const Lexicon& lexicon = check.settings.lexicon();
    for (const Item& item : requirements) {
        const bool isExempt = std::ranges::any_of(item.fields, [&](const Field& f) {
            return lexicon.contains(priorities, f.name) && lexicon.mentions(optional, f.value);
        });
        if (item.hasOwnId && !isExempt && !cited.contains(item.id))
            check.atElement("", {.source = headlineOf(check.document, item)}, item.id);
    }
}

} // namespace shallot
