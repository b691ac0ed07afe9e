#include "core/formats/markdown/myst_reader.h"

#include "core/formats/common/inline_markup.h"
#include "core/formats/rst/rst_reader.h"
#include "core/text/char_set.h"

namespace shallot {

namespace {

const QRegularExpression& fenceStart()
{
    static const QRegularExpression pattern(
        uR"(^(?<fence>`{3,}|~{3,}|:{3,})\s*\{(?<name>[\w:.+-]+)\}\s*(?<title>.*))"_s);
    return pattern;
}

MarkerSlot slotBeside(QStringView source, const Block& block)
{
    const QString prefix = continuationAt(source, block.source.begin);
    if (block.bullet)
        return {CommentStyle::Percent, MarkerSlot::Placement::Below, block.source.end, prefix};
    return {CommentStyle::Percent, MarkerSlot::Placement::Above, lineStartAt(source, block.source.begin), prefix};
}

class FenceReader {
public:
    FenceReader(NeedCollector& needs, const Block& fence, const Nesting& nesting)
        : m_needs(needs), m_source(needs.source()), m_fence(fence), m_nesting(nesting), m_body(fence.lines),
          m_slot(nesting.marker.value_or(slotBeside(m_source, fence)))
    {
    }

    void read()
    {
        const auto match = fenceStart().match(m_fence.opener.of(m_source).toString());
        if (!match.hasMatch())
            return;
        const QString name = match.captured(u"name");
        Nesting inner = m_nesting;
        inner.statement = nullptr;
        ++inner.depth;
        if (name == u"eval-rst") {
            readRst(m_needs, m_body, inner);
            return;
        }
        readOptions();
        m_title = {m_fence.opener.span.begin + match.capturedStart(u"title"), m_fence.opener.span.end};
        const Directive directive{name,           match.captured(u"title"), m_options, m_body,
                                  m_fence.source, Markup::Markdown,         m_slot};
        const auto readBody = [this](Lines lines, const Nesting& nesting) {
            readMyst(m_needs,
                     readBlocks(m_source, lines, std::min(m_fence.opener.column, marginOf(lines)), Markup::Markdown),
                     nesting);
        };
        if (m_needs.isNeed(name, m_options, m_title.of(m_source)))
            readNeed(name);
        else if (!m_needs.takeDirective(directive, m_nesting, readBody) && m_needs.holdsMarkup(name))
            readMyst(m_needs, bodyBlocks(), inner);
    }

private:
    QList<Block> bodyBlocks() const { return readBlocks(m_source, m_body, m_fence.opener.column, Markup::Markdown); }

    void addMarkupFault(const char* kind, Span span, TextEdits repair = {})
    {
        m_markupFaults.append({kind, span, std::move(repair)});
    }

    // Either the lines that start with a colon, or a block between two lines of dashes.
    void readOptions()
    {
        const bool isBlock = !m_body.empty() && m_body.front().of(m_source).startsWith(u"---");
        std::size_t at = isBlock ? 1 : 0;
        for (; at < m_body.size(); ++at) {
            const QStringView text = m_body[at].of(m_source);
            if (isBlock ? text.startsWith(u"---") : !text.startsWith(u':') || text.startsWith(u":::"))
                break;
            if (isBlock && !m_options.isEmpty() && m_body[at].column > m_body[1].column)
                continueOption(m_body[at]);
            else if (!text.isEmpty())
                addOption(m_body[at], isBlock ? 0 : 1);
        }
        m_body = m_body.subspan(std::min(m_body.size(), at + (isBlock ? 1 : 0)));
        if (!isBlock && !m_options.isEmpty() && !m_body.empty() && m_options.last().value.endsWith(u',')
            && m_body.front().column > m_fence.opener.column)
            addMarkupFault("myst-option-continued", m_body.front().span,
                           {{{m_options.last().whole.end, m_body.front().span.begin}, u" "_s}});
    }

    void addOption(const Line& line, qsizetype skipped)
    {
        const QStringView text = line.of(m_source);
        const qsizetype colon = text.indexOf(u':', skipped);
        if (colon < 0)
            return;
        Span value = advanced(line, colon + 1, m_source, markdownTabWidth).span;
        const QStringView written = value.of(m_source);
        if (written.size() > 1 && CharSet(u"\"'").contains(written.front()) && written.back() == written.front()) {
            value = {value.begin + 1, value.end - 1};
        } else if (const qsizetype hash = written.indexOf(u" #"); hash >= 0) {
            if (hash + 2 < written.size() && !written[hash + 2].isSpace() && !written.contains(u'"'))
                addMarkupFault("myst-hash-in-option", value, {{value, u'"' + written.toString() + u'"'}});
            value = trimmed({value.begin, value.begin + hash}, m_source);
        } else if (written.startsWith(u'[') && written.endsWith(u']') && !written.startsWith(u"[[")
                   && written.count(u'[') == 1) {
            addMarkupFault("myst-list-in-option", value, {{value, written.sliced(1).chopped(1).toString()}});
        }
        const QString name = text.sliced(skipped, colon - skipped).trimmed().toString();
        if (m_options.removeIf([&](const Field& field) { return field.name == name; }) > 0)
            addMarkupFault("myst-option-twice", line.span);
        m_options.append(
            {name, value.of(m_source).toString(), {lineStartAt(m_source, line.span.begin) - 1, line.span.end}, value});
    }

    void continueOption(const Line& line)
    {
        Field& option = m_options.last();
        if (option.value.isEmpty() && line.of(m_source).startsWith(u"- "))
            addMarkupFault("myst-list-in-option", line.span);
        if (option.value.size() <= 2 && (option.value.startsWith(u'>') || option.value.startsWith(u'|')))
            option.value.clear();
        option.value = (option.value + u' ' + line.of(m_source).toString()).trimmed();
        option.whole.end = option.valueSpan.end = line.span.end;
    }

    void noteStructure(const QList<Block>& blocks)
    {
        const Lines body = withoutOuterBlanks(m_body);
        const QStringView first = body.empty() ? QStringView() : body.front().of(m_source);
        if (optionMarkLength(first) > 0 && first[1].isLower() && m_body.front().isBlank()) {
            const Span blanks{lineStartAt(m_source, m_body.front().span.begin),
                              lineStartAt(m_source, body.front().span.begin)};
            addMarkupFault("options-after-blank", body.front().span, {TextEdit::remove(blanks)});
        }
        if (!m_fence.closer)
            addMarkupFault("myst-unclosed", m_fence.opener.span);
        else if (!blocks.isEmpty() && blocks.last().kind == Block::Kind::Fence && !blocks.last().closer)
            addMarkupFault("myst-inner-fence", blocks.last().opener.span);
    }

    void readNeed(const QString& type)
    {
        const QList<Block> blocks = bodyBlocks();
        noteStructure(blocks);
        Item need{.type = type,
                  .title = m_title.of(m_source).toString(),
                  .fields = m_options,
                  .parent = m_nesting.parent,
                  .body = dedented(m_body, m_fence.opener.column, m_source),
                  .source = m_fence.source,
                  .layout = {.markup = Markup::Markdown, .marker = m_slot}};
        if (m_fence.closer && !blocks.isEmpty() && m_markupFaults.isEmpty()) {
            need.layout.newPart =
                NewPartLayout{.head = {lineStartAt(m_source, m_fence.source.begin), blocks.first().source.begin},
                              .tail = {lineStartAt(m_source, m_fence.closer->span.begin) - 1, m_fence.source.end},
                              .at = lineEndAt(m_source, m_fence.source.end),
                              .gap = m_fence.listDepth + m_fence.quoteDepth > 0 ? u"\n"_s : u"\n\n"_s};
        }
        if (!m_needs.identify(need, m_title))
            return;
        for (const auto& [kind, span, repair] : std::as_const(m_markupFaults))
            m_needs.addMarkupFault(kind, span, m_slot, repair, m_fence.source.begin);
        StatementBuilder statement(m_source, m_needs.lexicon());
        readMyst(m_needs, blocks, {m_nesting.depth + 1, &statement, need.id, m_slot});
        m_needs.add(std::move(need), statement, readInline(m_source, m_title, Markup::Markdown));
    }

    NeedCollector& m_needs;
    QStringView m_source;
    const Block& m_fence;
    const Nesting& m_nesting;
    Lines m_body;
    MarkerSlot m_slot;
    Span m_title;
    QList<Field> m_options;
    QList<std::tuple<const char*, Span, TextEdits>> m_markupFaults; // reported only if this proves to be a need
};

// A backtick in the title makes the opening line ordinary text.
void noteBacktickInTitle(NeedCollector& needs, const Block& paragraph, const Nesting& nesting)
{
    const QStringView source = needs.source();
    for (const Line& line : paragraph.lines) {
        if (!line.of(source).startsWith(u"```"))
            continue;
        const auto match = fenceStart().match(line.of(source).toString());
        if (match.hasMatch() && needs.isNeed(match.captured(u"name"), {}))
            needs.addMarkupFault("myst-backtick-in-title", line.span,
                                 nesting.marker.value_or(slotBeside(source, paragraph)));
    }
}

} // namespace

void readMyst(NeedCollector& needs, const QList<Block>& blocks, const Nesting& nesting)
{
    if (nesting.depth >= deepestNesting)
        return;
    for (const Block& block : blocks) {
        if (block.kind == Block::Kind::Fence) {
            FenceReader(needs, block, nesting).read();
        } else if (block.kind == Block::Kind::Paragraph) {
            noteBacktickInTitle(needs, block, nesting);
            if (nesting.statement && optionMarkLength(block.lines.first().of(needs.source())) == 0)
                nesting.statement->add(readInline(needs.source(), block.lines, Markup::Markdown), block.bullet);
        }
    }
}

} // namespace shallot
