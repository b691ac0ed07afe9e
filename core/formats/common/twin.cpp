#include "core/formats/common/twin.h"

#include "core/formats/common/rewording.h"
#include "core/language/lexicon.h"

namespace shallot {

namespace {

TextEdits idChanges(QStringView source, Span within, const QString& from, const QString& to)
{
    const auto continuesId = [&](qsizetype at) {
        return within.contains(at) && (source[at].isLetterOrNumber() || source[at] == u'_' || source[at] == u'-');
    };
    TextEdits edits;
    const QStringView searched = source.first(within.end);
    for (qsizetype at = searched.indexOf(from, within.begin); at >= 0; at = searched.indexOf(from, at + from.size())) {
        if (!continuesId(at - 1) && !continuesId(at + from.size()))
            edits.append({{at, at + from.size()}, to});
    }
    return edits;
}

TextEdits fieldChanges(const Item& item, const Twin& twin)
{
    static const WordList unearned{"unearned-fields"};
    TextEdits edits;
    for (const Field& field : item.fields) {
        if (Lexicon::builtIn().contains(unearned, field.name) || twin.droppedFields.contains(field.name))
            edits.append(TextEdit::remove(field.whole));
        else if (&field == approvedStatus(item))
            edits.append({field.valueSpan, twin.status});
        else if (field.name == u"version" && field.value.toInt() > 1)
            edits.append({field.valueSpan, u"1"_s});
    }
    return edits;
}

QString copyOf(QStringView source, Span span, const Item& item, const Twin& twin)
{
    TextEdits edits = fieldChanges(item, twin);
    if (item.hasOwnId) {
        for (const TextEdit& rename : idChanges(source, span, item.id, twin.id)) {
            const auto isOtherField = [&](const Field& field) {
                return field.whole.contains(rename.span) && field.value != item.id;
            };
            if (std::ranges::none_of(item.fields, isOtherField) && !collide(edits, {rename}))
                edits.append(rename);
        }
    } else if (const auto titleEnd = item.layout.twin.value_or(TwinLayout{}).titleEnd) {
        edits.append(TextEdit::insert(*titleEnd, u" (%1)"_s.arg(twin.number)));
    }
    edits.removeIf([span](const TextEdit& edit) { return !span.contains(edit.span); });
    for (TextEdit& edit : edits)
        edit.span = {edit.span.begin - span.begin, edit.span.end - span.begin};
    return applied(span.of(source), edits);
}

} // namespace

const Field* approvedStatus(const Item& item)
{
    static const WordList statusFields{"status-fields"};
    static const WordList approved{"approved-states"};
    const auto found = std::ranges::find_if(item.fields, [](const Field& field) {
        return Lexicon::builtIn().contains(statusFields, field.name)
               && Lexicon::builtIn().contains(approved, field.value);
    });
    return found == item.fields.end() ? nullptr : &*found;
}

QString twinSource(const SourceText& source, const Item& item, const Twin& twin)
{
    const TwinLayout layout = item.layout.twin.value_or(TwinLayout{});
    return layout.gap + copyOf(source.text(), layout.head, item, twin) + rewordedCopy(source, item, twin.edits)
           + copyOf(source.text(), layout.tail, item, twin);
}

} // namespace shallot
