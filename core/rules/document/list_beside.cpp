#include "core/language/obligation.h"
#include "core/rules/document/document_rules.h"

namespace shallot {

namespace {

// One line may be a heading, or the label of the next row.
bool holdsList(QStringView source)
{
    const auto isText = [](QStringView line) {
        return !line.startsWith(u'#') && std::ranges::any_of(line, [](QChar c) { return c.isLetter(); });
    };
    return std::ranges::count_if(source.split(u'\n'), isText) > 1;
}

// A numbered requirement in its own right, which can be no entry of the other's list.
bool isSibling(const Item& item, const Item& next, const Lexicon& lexicon)
{
    return item.hasOwnId && next.hasOwnId && !next.id.startsWith(item.id) && next.parent == item.parent
           && obligationSignOf({next.text(), {}}, lexicon) != ObligationSign::None;
}

} // namespace

bool isListedBeside(const Diagnosis& finding, const Document& document, const Lexicon& lexicon)
{
    static const Rule& missingList = ruleNamed("TEXT-NO-LIST");
    if (finding.rule != &missingList || !finding.where.isValid())
        return false;
    const Item& item = document.items[finding.where.item];
    const Item* next = finding.where.item + 1 < document.items.size() ? &item + 1 : nullptr;
    if (next && (next->part != item.part || !isSibling(item, *next, lexicon)))
        return true;
    const QStringView source = document.source(item.part).text();
    // The other cells of its row are no list.
    const qsizetype itemEnd = document.places.isEmpty() ? item.statement().sourceSpan().end : item.source.end;
    const qsizetype begin = source.indexOf(u'\n', itemEnd);
    const qsizetype end = next ? source.lastIndexOf(u'\n', next->source.begin) : source.size();
    return begin >= 0 && begin < end && holdsList(Span{begin, end}.of(source));
}

} // namespace shallot
