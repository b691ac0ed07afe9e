#include "core/formats/rst/rst_reader.h"

#include "core/formats/common/inline_markup.h"
#include "core/language/obligation.h"

namespace shallot {

namespace {

const QRegularExpression& directiveStart()
{
    static const QRegularExpression pattern(
        uR"(^\.\.(?<gap>\s*)(?<name>\w+(?:[-.+:]\w+)*) ?(?<colons>::?)(?<next>\S?))"_s);
    return pattern;
}

// ":id:X", which is no option for want of a space.
qsizetype gluedOptionLength(QStringView text)
{
    static const QRegularExpression glued(uR"(^:[a-z_]+:(?=[^\s`]))"_s);
    return text.startsWith(u':') ? glued.match(text.toString()).capturedLength() : 0;
}

MarkerSlot slotAbove(QStringView source, const Line& line)
{
    return {CommentStyle::Rst, MarkerSlot::Placement::Above, lineStartAt(source, line.span.begin),
            continuationAt(source, line.span.begin)};
}

class DirectiveReader {
public:
    DirectiveReader(NeedCollector& needs, const Line& first, Lines block, Lines after, const Nesting& nesting)
        : m_needs(needs), m_source(needs.source()), m_first(first), m_block(block), m_after(after), m_nesting(nesting),
          m_margin(marginOf(block)), m_whole{first.span.begin, (block.empty() ? first : block.back()).span.end}
    {
        const auto blank = std::ranges::find_if(block, [](const Line& line) { return line.isBlank(); });
        m_head = block.first(blank - block.begin());
        m_body = withoutOuterBlanks(block.subspan(m_head.size()));
        m_slot = nesting.marker.value_or(slotAbove(m_source, first));
        // After a bullet there is no line above to put it on.
        if (!nesting.marker && Span{m_slot.at, first.span.begin}.of(m_source) != m_slot.prefix) {
            m_slot.placement = MarkerSlot::Placement::BelowBlank;
            m_slot.at = m_whole.end;
        }
    }

    void read()
    {
        const auto match = directiveStart().match(m_first.of(m_source).toString());
        if (!match.hasMatch())
            return;
        m_name = match.captured(u"name");
        const qsizetype markEnd = m_first.span.begin + match.capturedEnd(u"colons");
        readHead(advanced(m_first, markEnd - m_first.span.begin, m_source, rstTabWidth));
        const Span mark{m_first.span.begin, markEnd};
        const bool isSingle = match.capturedLength(u"colons") == 1;
        if (isSingle || match.capturedLength(u"next") > 0) {
            // A remark such as ".. test: see below" has no options.
            if ((!isSingle || !m_options.isEmpty()) && m_needs.isNeed(m_name, m_options))
                addMarkupFault(isSingle ? "single-colon" : "no-space-after-colons", mark,
                               {TextEdit::insert(markEnd, isSingle ? u":"_s : u" "_s)});
        } else if (m_name != m_name.toLower() && !m_needs.isType(m_name) && m_needs.isType(m_name.toLower())) {
            addMarkupFault("name-in-capitals", mark, {{mark, mark.of(m_source).toString().toLower()}});
        } else if (m_needs.isNeed(m_name, m_options, dedented(m_title, m_margin, m_source))) {
            readNeed();
        } else {
            readOther();
        }
    }

private:
    void addMarkupFault(const char* kind, Span span, TextEdits repair = {})
    {
        m_needs.addMarkupFault(kind, span, m_slot, m_nesting.isEditable ? std::move(repair) : TextEdits(),
                               m_whole.begin);
    }

    void readHead(const Line& argument)
    {
        if (!argument.isBlank())
            m_title.append({argument.span, m_margin});
        for (const Line& line : m_head) {
            const QStringView text = line.of(m_source);
            const qsizetype mark = line.column == m_margin ? optionMarkLength(text) : 0;
            if (mark > 0) {
                const Line value = advanced(line, mark, m_source, rstTabWidth);
                m_options.append({text.sliced(1, mark - 2).toString().toLower(),
                                  value.of(m_source).toString(),
                                  {lineStartAt(m_source, line.span.begin) - 1, line.span.end},
                                  value.span});
            } else if (m_options.isEmpty()) {
                m_title.append(line);
            } else if (line.column > m_margin) {
                Field& option = m_options.last();
                option.valueSpan = {option.value.isEmpty() ? line.span.begin : option.valueSpan.begin, line.span.end};
                option.value += (option.value.isEmpty() ? QString() : u"\n"_s) + text.toString();
                option.whole.end = line.span.end;
            } else if (!m_stray) {
                m_stray = line;
            }
        }
    }

    void readOther()
    {
        const bool hasNoHead = m_name == u"choose" || m_name == u"otherwise";
        const Directive directive{m_name,    dedented(m_title, m_margin, m_source),
                                  m_options, hasNoHead ? m_block : m_body,
                                  m_whole,   Markup::Rst,
                                  m_slot};
        const auto readBody = [this](Lines lines, const Nesting& nesting) { readRst(m_needs, lines, nesting); };
        if (!m_needs.takeDirective(directive, m_nesting, readBody) && m_needs.holdsMarkup(m_name)) {
            Nesting inner = m_nesting;
            inner.statement = nullptr;
            ++inner.depth;
            readRst(m_needs, m_block, inner);
        }
    }

    void readNeed()
    {
        if (isLost())
            return;
        Item need{.type = m_name,
                  .title = dedented(m_title, m_margin, m_source),
                  .fields = m_options,
                  .parent = m_nesting.parent,
                  .body = dedented(m_body, m_margin, m_source),
                  .source = m_whole,
                  .layout = {.markup = Markup::Rst, .isEditable = m_nesting.isEditable, .marker = m_slot}};
        if (!m_body.empty()) {
            const Span head{lineStartAt(m_source, m_whole.begin), m_body.front().span.begin};
            const bool isFollowedAtOnce = !m_after.empty() && !m_after.front().isBlank();
            need.layout.newPart = NewPartLayout{
                .head = head, .at = lineEndAt(m_source, m_whole.end), .gap = isFollowedAtOnce ? u"\n"_s : u"\n\n"_s};
        }
        if (!m_needs.identify(need, m_title.isEmpty() ? Span{} : m_title.last().span))
            return;
        noteSilentMarkupFaults();
        StatementBuilder statement(m_source, m_needs.lexicon());
        readRst(m_needs, m_body, {m_nesting.depth + 1, &statement, need.id, m_slot, m_nesting.isEditable});
        m_needs.add(std::move(need), statement,
                    m_body.empty() ? readInline(m_source, m_title, Markup::Rst) : MappedText());
    }

    // Sphinx reports these, and drops the need.
    bool isLost()
    {
        if (m_stray) {
            if (!noteGluedOption(*m_stray, "lost-option-without-space"))
                addMarkupFault("lost-no-blank-before-body", m_stray->span, {blankLineAbove(*m_stray)});
            return true;
        }
        static const QRegularExpression commaInCondition(uR"(^\w[^\s\[]*\[[^\[\]]*\b(in|and|or|is)\b[^\[\]]*,)"_s);
        QSet<QString> seen;
        for (const Field& option : std::as_const(m_options)) {
            const bool isRepeated = seen.contains(option.name);
            if (isRepeated || (option.value.contains(u'[') && commaInCondition.match(option.value).hasMatch())) {
                addMarkupFault(isRepeated ? "lost-option-twice" : "lost-comma-in-condition",
                               trimmed(option.whole, m_source));
                return true;
            }
            seen.insert(option.name);
        }
        return false;
    }

    bool noteGluedOption(const Line& line, const char* kind)
    {
        const qsizetype length = gluedOptionLength(line.of(m_source));
        if (length > 0)
            addMarkupFault(kind, line.span, {TextEdit::insert(line.span.begin + length, u" "_s)});
        return length > 0;
    }

    TextEdit blankLineAbove(const Line& line) const
    {
        return TextEdit::insert(lineStartAt(m_source, line.span.begin), u"\n"_s);
    }

    TextEdits indentedTo(Lines lines, int from, int to) const
    {
        TextEdits edits;
        for (const Line& line : lines) {
            if (!line.isBlank())
                edits.append({{lineStartAt(m_source, line.span.begin), line.span.begin},
                              QString(line.column - from + to, u' ')});
        }
        return edits;
    }

    void noteSilentMarkupFaults()
    {
        for (const Line& line : std::as_const(m_title)) {
            if (line.column > m_margin && optionMarkLength(line.of(m_source)) > 0) {
                addMarkupFault("body-indented-less", line.span, indentedTo(m_body, m_margin, line.column));
                return;
            }
            if (noteGluedOption(line, "option-without-space"))
                return;
        }
        if (!m_body.empty()) {
            const QStringView first = m_body.front().of(m_source);
            // A field list with capitalised names is a body's own.
            if (optionMarkLength(first) > 0 && first[1].isLower()) {
                const Span blanks{lineEndAt(m_source, (m_head.empty() ? m_first : m_head.back()).span.end),
                                  lineStartAt(m_source, m_body.front().span.begin) - 1};
                addMarkupFault("options-after-blank", m_body.front().span, {TextEdit::remove(blanks)});
            }
        } else if (m_options.isEmpty() && m_title.size() > 1
                   && hasObligation(readInline(m_source, Lines(m_title).subspan(1), Markup::Rst), m_needs.lexicon())) {
            addMarkupFault("statement-in-title", m_title[1].span, {blankLineAbove(m_title[1])});
        } else {
            noteUnindentedBody();
        }
    }

    void noteUnindentedBody()
    {
        const auto start = std::ranges::find_if(m_after, [](const Line& line) { return !line.isBlank(); });
        const auto end = std::find_if(
            start, m_after.end(), [this](const Line& line) { return line.isBlank() || line.column != m_first.column; });
        const Lines paragraph(start, end);
        if (paragraph.empty() || paragraph.front().of(m_source).startsWith(u"..")
            || obligationSignOf(readInline(m_source, paragraph, Markup::Rst).passage(), m_needs.lexicon())
                   != ObligationSign::Clear
            || hasObligation(readInline(m_source, m_title, Markup::Rst), m_needs.lexicon()))
            return;
        const int margin = m_head.empty() ? m_first.column + 3 : m_margin;
        addMarkupFault("body-not-indented", paragraph.front().span, indentedTo(paragraph, m_first.column, margin));
    }

    NeedCollector& m_needs;
    QStringView m_source;
    Line m_first;
    Lines m_block;
    Lines m_after;
    const Nesting& m_nesting;
    int m_margin;
    Span m_whole;
    Lines m_head;
    Lines m_body;
    MarkerSlot m_slot;
    QString m_name;
    QList<Line> m_title;
    QList<Field> m_options;
    std::optional<Line> m_stray; // among the options, but none
};

} // namespace

void readRstDirective(NeedCollector& needs, const Line& first, Lines block, Lines after, const Nesting& nesting)
{
    DirectiveReader(needs, first, block, after, nesting).read();
}

void noteGluedDirective(NeedCollector& needs, Lines paragraph, const Nesting& nesting)
{
    const QStringView source = needs.source();
    for (const Line& line : paragraph) {
        if (!line.of(source).startsWith(u".."))
            continue;
        const auto match = directiveStart().match(line.of(source).toString());
        if (match.capturedLength(u"colons") != 2 || !needs.isNeed(match.captured(u"name"), {}))
            continue;
        const Span mark{line.span.begin, line.span.begin + match.capturedEnd(u"colons")};
        const MarkerSlot slot = nesting.marker.value_or(slotAbove(source, paragraph.front()));
        if (match.capturedLength(u"gap") == 0)
            needs.addMarkupFault("no-space-after-dots", mark, slot, {TextEdit::insert(mark.begin + 2, u" "_s)});
        else
            needs.addMarkupFault("lost-no-blank-before-directive", mark, slot,
                                 {TextEdit::insert(lineStartAt(source, mark.begin), u"\n"_s)});
    }
}

} // namespace shallot
