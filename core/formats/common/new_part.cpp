#include "core/formats/common/new_part.h"

#include "core/formats/common/rewording.h"
#include "core/language/lexicon.h"

#include <QRegularExpression>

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

TextEdits fieldChanges(const Item& item, const NewPart& newPart, const Lexicon& lexicon)
{
    TextEdits edits;
    for (const Field& field : item.fields) {
        if (isUnearned(field, lexicon) || newPart.droppedFields.contains(field.name))
            edits.append(TextEdit::remove(field.whole));
        else if (&field == approvedStatus(item, lexicon))
            edits.append(newPart.status.isEmpty() ? TextEdit::remove(field.whole)
                                                  : TextEdit{field.valueSpan, newPart.status});
        else if (field.name == u"version" && field.value.toInt() > 1)
            edits.append({field.valueSpan, u"1"_s});
    }
    return edits;
}

// An anchor names one place, and a tick says that one thing is done.
TextEdits anchorAndTickRemovals(QStringView source, Span span)
{
    static const QRegularExpression anchorOrTick(
        uR"re(<a\s+(?:id|name)=[^<>]*>\s*</a>|[ \t]*\{\s*#[\w.:-]+\s*\}|(?<=[-*+] \[)([xX])(?=\] ))re"_s);
    TextEdits edits;
    for (const auto& match : anchorOrTick.globalMatch(span.of(source).toString()))
        edits.append({{span.begin + match.capturedStart(), span.begin + match.capturedEnd()},
                      QString(match.capturedLength(1), u' ')});
    return edits;
}

// An earlier split may have taken the next number.
QString titleSuffixAt(QStringView source, qsizetype titleEnd, int number)
{
    const QString title = Span{lineStartAt(source, titleEnd), titleEnd}.of(source).toString();
    int taken = 0;
    while (source.contains(title + u" (%1)"_s.arg(taken + 2)))
        ++taken;
    return u" (%1)"_s.arg(number + taken);
}

QString copyOf(QStringView source, Span span, const Item& item, const NewPart& newPart, const Lexicon& lexicon)
{
    TextEdits edits = fieldChanges(item, newPart, lexicon);
    for (const TextEdit& removal : anchorAndTickRemovals(source, span)) {
        if (item.layout.markup != Markup::Plain && !collide(edits, {removal}))
            edits.append(removal);
    }
    if (item.hasOwnId) {
        for (const TextEdit& rename : idChanges(source, span, item.id, newPart.id)) {
            const auto isOtherField = [&](const Field& field) {
                return field.whole.contains(rename.span) && field.value != item.id;
            };
            if (std::ranges::none_of(item.fields, isOtherField) && !collide(edits, {rename}))
                edits.append(rename);
        }
    } else if (const auto titleEnd = item.layout.newPart.value_or(NewPartLayout{}).titleEnd) {
        edits.append(TextEdit::insert(*titleEnd, titleSuffixAt(source, *titleEnd, newPart.number)));
    }
    edits.removeIf([span](const TextEdit& edit) { return !span.contains(edit.span); });
    for (TextEdit& edit : edits)
        edit.span = {edit.span.begin - span.begin, edit.span.end - span.begin};
    return applied(span.of(source), edits);
}

} // namespace

bool isUnearned(const Field& field, const Lexicon& lexicon)
{
    static constexpr WordList unearned{"unearned-fields"};
    return lexicon.contains(unearned, field.name);
}

QString unapprovedStatusIn(const QString& pattern)
{
    const QRegularExpression allowed(pattern);
    for (const QString& status : {u"draft"_s, u"open"_s, u"new"_s, u"proposed"_s, u"invalid"_s}) {
        for (const QString& spelt : {status, status.front().toUpper() + status.sliced(1), status.toUpper()}) {
            if (allowed.isValid() && allowed.match(spelt).hasMatch())
                return spelt;
        }
    }
    return {};
}

const Field* approvedStatus(const Item& item, const Lexicon& lexicon)
{
    static constexpr WordList statusFields{"status-fields"};
    static constexpr WordList approved{"approved-states"};
    const auto found = std::ranges::find_if(item.fields, [&](const Field& field) {
        return lexicon.contains(statusFields, field.name) && lexicon.contains(approved, field.value);
    });
    return found == item.fields.end() ? nullptr : &*found;
}

QString newPartSource(const SourceText& source, const Item& item, const NewPart& newPart, const Lexicon& lexicon)
{
    const NewPartLayout layout = item.layout.newPart.value_or(NewPartLayout{});
    return layout.gap + copyOf(source.text(), layout.head, item, newPart, lexicon)
           + rewordedCopy(source, item, newPart.edits) + copyOf(source.text(), layout.tail, item, newPart, lexicon);
}

} // namespace shallot
