#include "core/formats/frs/open_questions.h"

#include "core/formats/common/marker.h"
#include "core/formats/format.h"
#include "core/formats/frs/new_entries.h"
#include "core/formats/outliner.h"
#include "core/kinds/frs/frs.h"

#include <QRegularExpression>

namespace shallot {

namespace {

constexpr QStringView questionsKey = u"open-questions";

QString inOneLine(const QString& text)
{
    return text.simplified().replace(u'`', u'\'');
}

} // namespace

TextEdits questionInsertion(const Document& document, const Marker& marker, const QString& message)
{
    const Frs& frs = *frsOf(document);
    const SectionSpec* spec = frs.profile->section(questionsKey);
    if (!spec)
        return {};
    const bool hasDash = document.source().encoding().encode(u"—").has_value();
    const QString reason = inOneLine(marker.reason);
    const QString text =
        u"%1 %2 `%3`: %4 (finding %5, %6, %7%8) [deferred from review %9 pending wiki resolution]"_s.arg(
            marker.itemId.isEmpty() ? u"FRS"_s : markerItemId(marker.itemId), marker.rule,
            inOneLine(markerWords(marker.words)), inOneLine(message), marker.findingId, inOneLine(marker.reviewer),
            marker.date, reason.isEmpty() ? QString() : u": "_s + reason, hasDash ? u"—"_s : u"-"_s);
    if (const FrsSection* section = frs.section(questionsKey))
        return document.format->outliner()->addEntry(document, *section, text);
    return sectionAddition(document, *spec, u"- "_s + text);
}

TextEdits questionRemovals(const Document& document, const QList<Span>& lines)
{
    const QList<const Element*> content = frsOf(document)->contentOf(questionsKey);
    const auto goes = [&](const Element* element) { return lines.contains(element->source); };
    const Outliner& outliner = *document.format->outliner();
    TextEdits edits;
    QList<Span> comments = lines;
    for (const Element* element : content) {
        if (comments.removeOne(element->source))
            edits += outliner.replaceEntry(document, *element, {});
    }
    if (!content.isEmpty() && std::ranges::all_of(content, goes))
        edits = outliner.clearSection(document, *frsOf(document)->section(questionsKey),
                                      say("frs.none", frsOf(document)->language));
    return edits + markerRemovals(document.source().text(), comments);
}

QList<Marker> deferredQuestionsOf(const Frs& frs)
{
    static const QRegularExpression pattern(
        uR"((\S+) ([A-Z][A-Z0-9-]*) (.*?): .*\(finding (\w+), (.*?), (\d{4}-\d\d-\d\d)(?:: (.*))?\) \[deferred)"_s);
    QList<Marker> markers;
    for (const Element* element : frs.contentOf(questionsKey)) {
        for (const MappedText& cell : element->cells) {
            if (const auto match = pattern.match(cell.text()); match.hasMatch())
                markers.append({match.captured(1), match.captured(2), match.captured(3), match.captured(4),
                                match.captured(5), match.captured(6), match.captured(7), element->source});
        }
    }
    return markers;
}

} // namespace shallot
