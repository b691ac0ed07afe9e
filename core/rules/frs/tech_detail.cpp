#include "core/rules/frs/frs_rules.h"

namespace shallot {

QList<Span> technologyIn(const FrsCheck& check, const QString& text)
{
    static constexpr WordList technology{"frs-technology"};
    static constexpr WordList products{"frs-products-in-capitals"};
    static const QRegularExpression call(
        uR"(\b(?:GET|POST|PUT|PATCH|DELETE) +/[\w/{}:.-]+|(?<!\S)/api/[\w/{}:.-]*|\b[45]\d\d \(?(?:Bad Request|Unauthorized|Forbidden|Not Found|Conflict|Internal Server Error)|\b20[01] (?:OK|Created))"_s);
    QList<Span> found = check.wordsOf(technology, text) + matchesOf(call, text);
    // "React" names a framework only where a capital is not simply due.
    for (const Span words : check.wordsOf(products, text)) {
        const bool opensSentence =
            words.begin == 0 || QStringView(u".:").contains(QStringView(text).first(words.begin).trimmed().right(1));
        if (text[words.begin].isUpper() && (words.of(text) == u"REST" || (!opensSentence && words.of(text) != u"Rest")))
            found << words;
    }
    // A tag that says where a line came from may cite code.
    const qsizetype tag = text.indexOf(u"[inferred");
    found.removeIf([&](Span words) { return tag >= 0 && words.begin > tag && words.begin < text.indexOf(u']', tag); });
    return found;
}

void checkFrsTechDetail(FrsCheck& check)
{
    static constexpr WordList gestures{"frs-gestures"};
    static constexpr WordList cards{"frs-swiped-things"};
    for (const SectionSpec& spec : check.frs.profile->sections) {
        const bool isBehaviour = spec.key.contains(u"flow") || spec.key == u"functional";
        for (const Element* element : spec.allowsTechnology ? QList<const Element*>() : check.frs.contentOf(spec.key)) {
            if (check.atWords("", *element, [&](const QString& text) { return technologyIn(check, text); })
                || !isBehaviour)
                continue;
            check.atWords("gesture", *element, [&](const QString& text) {
                QList<Span> found = check.wordsOf(gestures, text);
                found.removeIf([&](Span words) {
                    return words.of(text).startsWith(u"swip", Qt::CaseInsensitive) && check.mentions(cards, text);
                });
                return found;
            });
        }
    }
}

void checkFrsTargets(FrsCheck& check)
{
    static constexpr WordList targets{"frs-engineers-targets"};
    static const QRegularExpression figure(
        uR"(\d\s?(?:ms|msec|밀리초)(?![A-Za-z])|\b[pP]9\d\b|\b99(?:\.\d+)?\s?%|\bO\((?:1|n|log n|n log n)\))"_s);
    for (const Element* element : check.frs.contentOf(u"non-functional")) {
        check.atWords("", *element, [&](const QString& text) {
            // A row's category, such as "Throughput", is no target.
            const bool isCategory = element->cells.size() > 1 && text == element->cell(0) && text.count(u' ') < 3;
            return isCategory ? QList<Span>()
                              : check.wordsOf(targets, text) + matchesOf(figure, text) + technologyIn(check, text);
        });
    }
}

} // namespace shallot
