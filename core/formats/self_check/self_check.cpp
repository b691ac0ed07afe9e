#include "core/formats/self_check/self_check.h"

#include "core/project/settings.h"

namespace shallot {

namespace {

// In order, with none that overlap.
QList<Span> mergedSpans(QList<Span> spans)
{
    std::ranges::sort(spans, {}, &Span::begin);
    QList<Span> merged;
    for (const Span span : std::as_const(spans)) {
        if (!merged.isEmpty() && span.begin <= merged.last().end)
            merged.last().end = std::max(merged.last().end, span.end);
        else if (!span.isEmpty())
            merged << span;
    }
    return merged;
}

QList<Span> spansAccountedFor(const Document& document, const Passages& passages, const Settings& settings)
{
    QList<Span> spans = document.setAside;
    for (const Unread& unread : document.unread)
        spans << unread.source;
    for (const SourcePassage& passage : passages.all()) {
        if (passage.isSetAside)
            spans << passage.source;
    }
    for (const TableReading& table : document.tables) {
        if (settings.config.mappings.value(table.keyIn(settings.configName(document.file))).isSkipped)
            spans << table.source;
    }
    return mergedSpans(spans);
}

void addSigns(Document& document, const Passages& passages, const Settings& settings)
{
    const QList<Span> known = spansAccountedFor(document, passages, settings);
    const auto isAccountedFor = [&](Span span) {
        const auto next = std::ranges::partition_point(known, [span](Span other) { return other.end <= span.begin; });
        return next != known.end() && next->overlaps(span);
    };
    const Lexicon& lexicon = settings.lexicon();
    const Survey survey{passages, lexicon, expectationsOf(passages, lexicon), usesOfTables(passages, lexicon)};
    document.unread += lostPassagesIn(document, survey, settings.named.contains(document.file), isAccountedFor);
    QSet<QString> named;
    for (const Unread& unread : std::as_const(document.unread))
        named << unread.id << unread.text;
    for (const Unread& gap : idGapsIn(document, lexicon)) {
        if (!named.contains(gap.id) && !isAccountedFor(gap.source))
            document.unread << gap;
    }
    document.unread += doubtsIn(document, survey);
}

} // namespace

bool isFirmlyRead(const Document& document, const Survey& survey)
{
    qsizetype lead = 0;
    for (const Item& item : document.items) {
        const SourcePassage* passage = survey.passages.at(item.source.begin);
        const bool isMarked = item.hasOwnId || !item.title.isEmpty() || (passage && passage->table >= 0);
        lead += item.kind == ItemKind::Requirement ? (isMarked ? 1 : -2) : 0;
    }
    return lead > 0;
}

void checkReading(Document& document, const Passages& passages, const Settings& settings)
{
    for (Unread& unread : document.unread) {
        if (unread.text.isEmpty())
            unread.text = unread.source.of(document.source(unread.part).text()).toString().simplified();
    }
    // The rules on an FRS account for each of its sections.
    if (!passages.all().isEmpty() && !document.kind->isReviewedAsWhole)
        addSigns(document, passages, settings);
    std::stable_sort(document.unread.begin(), document.unread.end(), [](const Unread& a, const Unread& b) {
        return std::tie(a.part, a.source.begin) < std::tie(b.part, b.source.begin);
    });
}

} // namespace shallot
