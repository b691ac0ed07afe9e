#include "core/formats/common/needs.h"

#include "core/formats/common/inline_markup.h"
#include "core/formats/common/new_part.h"
#include "core/language/obligation.h"
#include "core/project/need_filter.h"

namespace shallot {

namespace {

// Whether the project's rules for the type still hold for a copy that claims no approval and no test.
bool allowsUnapprovedCopy(const Item& need, const NeedType& type, const Lexicon& lexicon)
{
    const auto isMandatory = [&](const Field& field) {
        return type.mandatoryFields.contains(field.name) && isUnearned(field, lexicon);
    };
    const QString allowed = type.valuePatterns.value(u"status"_s);
    return std::ranges::none_of(need.fields, isMandatory)
           && (allowed.isEmpty() || !approvedStatus(need, lexicon) || !unapprovedStatusIn(allowed).isEmpty());
}

MappedText textOfOption(QStringView source, const Field& option, Markup markup)
{
    QList<Line> lines;
    for (qsizetype at = option.valueSpan.begin; at < option.valueSpan.end;) {
        const qsizetype end = std::min(lineEndAt(source, at), option.valueSpan.end);
        lines.append({trimmed({at, end}, source)});
        at = end + 1;
    }
    return readInline(source, lines, markup);
}

} // namespace

const Field* statementOptionOf(const Item& need, const Lexicon& lexicon)
{
    static constexpr WordList names{"statement-options"};
    const auto found = std::ranges::find_if(need.fields, [&](const Field& field) {
        if (!lexicon.contains(names, field.name) || !field.value.contains(u' ') || isComputed(field.value))
            return false;
        const bool bodyDemandsNothing = obligationSignOf({need.body.simplified(), {}}, lexicon) == ObligationSign::None;
        return obligationSignOf({field.value.simplified(), {}}, lexicon) != ObligationSign::None
               || (field.name == u"statement" && bodyDemandsNothing);
    });
    return found == need.fields.end() ? nullptr : &*found;
}

qsizetype optionMarkLength(QStringView text)
{
    if (text.size() < 3 || text.front() != u':' || text[1] == u':' || text[1] == u' ')
        return 0;
    for (qsizetype at = 2; at < text.size(); ++at) {
        const QChar next = at + 1 < text.size() ? text[at + 1] : u' ';
        if (text[at] == u':' && next == u'`')
            return 0;
        if (text[at] == u':' && next.isSpace())
            return text[at - 1] == u' ' ? 0 : at + 1;
    }
    return 0;
}

// Other extensions than sphinx-needs have the id there: ".. requirement:: F_RESET_01", or ".. item:: SW-4 A caption".
QString NeedCollector::idInArgument(const QString& name, QStringView argument) const
{
    static constexpr WordList types{"requirement-types"};
    static const QRegularExpression id(uR"(^[A-Z][A-Z0-9]*(?:[-_.][A-Z0-9]+)+$)"_s);
    const QString words = argument.toString().simplified();
    const QString first = name == u"item" ? words.section(u' ', 0, 0) : words;
    return (name == u"item" || lexicon().contains(types, name)) && first.contains(id) ? first : QString();
}

bool NeedCollector::isNeed(const QString& name, const QList<Field>& options, QStringView argument)
{
    static constexpr WordList others{"no-need-directives"};
    if (isType(name) || !idInArgument(name, argument).isEmpty())
        return true;
    const auto has = [&](QStringView option) {
        return std::ranges::any_of(options, [&](const Field& f) { return f.name == option; });
    };
    // sphinx-test-reports makes its needs from a result file.
    const bool isReport = name.startsWith(u"test-") && has(u"file");
    if (has(u"id") && !isReport && !name.contains(u':') && holdsMarkup(name)
        && !m_settings.lexicon().contains(others, name))
        return true;
    m_document.otherDirectives.insert(name);
    return false;
}

bool NeedCollector::holdsMarkup(const QString& name) const
{
    static constexpr WordList literal{"literal-directives"};
    return !m_settings.lexicon().contains(literal, name);
}

bool NeedCollector::identify(Item& need, Span titleSpan) const
{
    need.id = need.value(u"id");
    if (const QString id = need.id.isEmpty() ? idInArgument(need.type, need.title) : QString(); !id.isEmpty()) {
        need.id = id;
        need.title = need.title.trimmed().sliced(id.size()).trimmed();
        need.layout.newPart.reset();
    }
    need.hasOwnId = !need.id.isEmpty();
    need.fields.removeIf([](const Field& field) { return field.name == u"id"; });
    if (need.title.isEmpty() && (m_settings.needs.titleFromContent || need.field(u"title_from_content")))
        need.title = need.body.section(u'\n', 0, 0).section(u'.', 0, 0);
    if (!need.hasOwnId) {
        need.id = m_settings.needs.generatedId(need);
        if (need.layout.newPart && !titleSpan.isEmpty())
            need.layout.newPart->titleEnd = titleSpan.end;
    }
    const Field* deletion = need.field(u"delete");
    return !deletion || deletion->value.toLower() == u"false" || deletion->value.toLower() == u"no";
}

void NeedCollector::add(Item need, const StatementBuilder& statement, const MappedText& title)
{
    need.segments = statement.segments();
    if (const Field* option = statementOptionOf(need, m_settings.lexicon())) {
        for (Segment& segment : need.segments)
            segment.role = SegmentRole::Note;
        need.segments.removeIf([](const Segment& segment) { return segment.text.isEmpty(); });
        need.segments.prepend({SegmentRole::Statement, textOfOption(source(), *option, need.layout.markup)});
        need.layout.newPart.reset();
    } else if (need.body.isEmpty() && hasObligation(title, m_settings.lexicon())) {
        need.segments = {{SegmentRole::Statement, title}};
        // A generated id is a hash of the title, and links to it would break.
        need.layout.isEditable = need.layout.isEditable && need.hasOwnId;
        need.layout.newPart.reset();
    }
    // The head is copied by a split, so it must end where the statement starts.
    if (need.layout.newPart && need.layout.newPart->head.end != need.statement().sourceSpan().begin)
        need.layout.newPart.reset();
    checkValues(need);
    noteIfStruck(need);
    if (need.layout.newPart
        && !allowsUnapprovedCopy(need, m_settings.needs.types.value(need.type), m_settings.lexicon()))
        need.layout.splitRefusal = "write.splitFields";
    if (!m_conditions.isEmpty())
        need.fields.append({conditionField.toString(), m_conditions.join(u" and ")});
    m_document.items.append(std::move(need));
}

void NeedCollector::checkValues(const Item& need)
{
    static const QRegularExpression idsWithoutComma(uR"(^[A-Za-z]\S*[_\d]\S*(?<![,;|])(\n[A-Za-z]\S*[_\d]\S*)+$)"_s);
    for (const Field& field : need.fields) {
        if (field.value.contains(u'\n') && idsWithoutComma.match(field.value).hasMatch()) {
            const qsizetype lineEnd =
                trimmed({field.valueSpan.begin, lineEndAt(source(), field.valueSpan.begin)}, source()).end;
            addMarkupFault("link-without-comma", field.valueSpan, need.layout.marker,
                           {TextEdit::insert(lineEnd, u","_s)});
        }
    }
    static const QRegularExpression attribute(uR"(\[\[\w+(::\w+)?\]\])"_s);
    if (!need.text().contains(u"[["))
        return;
    for (const auto& match : attribute.globalMatch(need.text())) {
        const Span span = need.statement().toSource({match.capturedStart(), match.capturedEnd()});
        const auto isCode = [&](const MappedText::Mark& mark) {
            return mark.plain.contains(match.capturedStart()) && mark.isLiteral && !mark.open.isEmpty();
        };
        const QString ticks = need.layout.markup == Markup::Rst ? u"``"_s : u"`"_s;
        if (std::ranges::none_of(need.statement().marks(), isCode))
            addMarkupFault("function-brackets", span, need.layout.marker, {{span, ticks + match.captured() + ticks}});
    }
}

void NeedCollector::addMarkupFault(const char* kind, Span span, const MarkerSlot& marker, TextEdits repair,
                                   std::optional<qsizetype> itemAt)
{
    m_document.markupFaults.append({QString::fromLatin1(kind), span, std::move(repair), marker, itemAt});
}

} // namespace shallot
