#include "core/formats/common/inline_markup.h"

#include "core/formats/common/construct.h"
#include "core/text/char_set.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// An opening delimiter with no partner this near is text. It keeps a paragraph of asterisks linear.
constexpr qsizetype furthestCloser = 2000;

class InlineReader {
public:
    InlineReader(QStringView source, Lines lines, Markup markup) : m_source(source), m_lines(lines), m_markup(markup) {}

    MappedText read()
    {
        if (!m_lines.empty())
            readRange({m_lines.front().span.begin, m_lines.back().span.end}, 0);
        m_text.trimEnd();
        return std::move(m_text);
    }

    bool hasStruckText() const { return m_hasStruckText; }

private:
    QChar at(qsizetype offset) const { return offset >= 0 && offset < m_source.size() ? m_source[offset] : u' '; }

    void readRange(Span range, int depth)
    {
        qsizetype pending = range.begin;
        const bool hasMarkup = m_markup != Markup::Plain && depth < deepestNesting;
        for (qsizetype offset = range.begin; hasMarkup && offset < range.end; ++offset) {
            const QChar c = m_source[offset];
            // AsciiDoc's macros start with letters.
            if (!isAsciiDoc(m_markup) && (c == u' ' || c.isLetterOrNumber() || !CharSet(u"\\`*_~^[!<&{:|").contains(c)))
                continue;
            const Span rest{offset, std::min(range.end, offset + furthestCloser)};
            if ((c == u'<' || c == u'[') && nextOf(c == u'<' ? u'>' : u']', offset) >= rest.end)
                continue;
            if (const auto construct = constructAt(rest)) {
                // "stop ~~at once~~." reads "stop."
                const bool takesSpace = construct->isHidden() && offset > pending && at(offset - 1) == u' '
                                        && CharSet(u".,;:)").contains(at(construct->whole.end));
                emitText({pending, offset - qsizetype{takesSpace}});
                emitConstruct(*construct, depth);
                pending = construct->whole.end;
                offset = pending - 1;
            } else if (c == u'`' || c == u'*') {
                offset += runLength(rest) - 1;
            }
        }
        emitText({pending, range.end});
    }

    std::optional<Construct> constructAt(Span rest) const
    {
        if (isAsciiDoc(m_markup))
            return asciiDocConstructAt(m_source, rest, m_text.isEmpty() && rest.begin == m_lines.front().span.begin);
        if (auto found =
                isMdx(m_markup) && CharSet(u"<{").contains(m_source[rest.begin]) ? jsxAt(m_source, rest) : std::nullopt)
            return found;
        return m_markup == Markup::Rst ? rstAt(rest) : markdownAt(rest);
    }

    // Remembered, so that a paragraph of brackets that never close is searched once.
    qsizetype nextOf(QChar closer, qsizetype from)
    {
        Span& searched = m_searched.at(closer == u'>' ? 0 : 1);
        if (!searched.contains(from)) {
            const QStringView text = m_source.first(m_lines.back().span.end);
            const qsizetype found = text.indexOf(closer, from);
            searched = {from, found < 0 ? text.size() : found};
        }
        return searched.end;
    }

    // Leaves out what lies between the lines: indentation and quote marks.
    void emitText(Span span)
    {
        while (!span.isEmpty()) {
            const Span line = m_lines[m_line].span;
            if (span.begin < line.end || m_line + 1 == m_lines.size()) {
                const qsizetype end = m_line + 1 == m_lines.size() ? span.end : std::min(span.end, line.end);
                emitCharacters({span.begin, end});
                span.begin = end;
            } else {
                const Span wrap{line.end, m_lines[++m_line].span.begin};
                if (wrap.begin >= span.begin)
                    m_text.appendSpace(wrap, MappedText::RunKind::Wrap);
                span.begin = std::max(span.begin, wrap.end);
            }
        }
    }

    QChar heightened(QChar sign) const { return m_baseline == Baseline::Normal ? sign : atBaseline(sign, m_baseline); }

    void emitCharacters(Span span)
    {
        for (qsizetype offset = span.begin; m_baseline != Baseline::Normal && offset < span.end; ++offset) {
            if (const QChar sign = heightened(m_source[offset]); sign != m_source[offset]) {
                m_text.appendSource(m_source, {std::exchange(span.begin, offset + 1), offset});
                m_text.append(QString(sign), {offset, offset + 1});
            }
        }
        m_text.appendSource(m_source, span);
    }

    void emitConstruct(const Construct& construct, int depth)
    {
        m_hasStruckText = m_hasStruckText || construct.styling == Styling::Struck;
        if (construct.isHidden())
            return;
        if (construct.content.isEmpty()) {
            const bool isBreak = construct.replacement == u"\n";
            if (!isBreak || !m_text.isEmpty())
                m_text.append(QString(heightened(construct.replacement.front())), construct.whole,
                              isBreak ? MappedText::RunKind::Break : MappedText::RunKind::Text);
            return;
        }
        const qsizetype begin = m_text.text().size();
        const Baseline outer = m_baseline;
        m_baseline = baselineOf(construct.styling) == Baseline::Normal ? outer : baselineOf(construct.styling);
        if (construct.isLiteral)
            emitText(construct.content);
        else
            readRange(construct.content, depth + 1);
        m_baseline = outer;
        m_text.addMark({{begin, m_text.text().size()},
                        {construct.whole.begin, construct.content.begin},
                        {construct.content.end, construct.whole.end},
                        construct.isLiteral});
    }

    qsizetype runLength(Span rest) const
    {
        qsizetype length = 1;
        while (length < rest.length() && m_source[rest.begin + length] == m_source[rest.begin])
            ++length;
        return length;
    }

    std::optional<Construct> matching(const QRegularExpression& pattern, Span rest, bool isLiteral) const
    {
        return constructMatching(pattern, m_source, rest, isLiteral);
    }

    // Its opening delimiter may make it raised, lowered or struck, and then it is no name.
    std::optional<Construct> styled(std::optional<Construct> construct) const
    {
        if (construct && !construct->content.isEmpty()) {
            construct->styling = stylingOf(Span{construct->whole.begin, construct->content.begin}.of(m_source));
            construct->isLiteral = construct->isLiteral && baselineOf(construct->styling) == Baseline::Normal;
        }
        return construct;
    }

    // Pandoc's 10^3^ and CO~2~, where they can be nothing else.
    std::optional<Construct> scriptAt(Span rest) const
    {
        static const QRegularExpression raised(uR"(\^(?<text>[-−+]?\d+|\d*[-−+])\^(?!\d))"_s);
        static const QRegularExpression lowered(uR"(~(?<text>\d{1,2})~(?![\d~]))"_s);
        const QChar base = at(rest.begin - 1);
        if (m_source[rest.begin] == u'~')
            return base.script() == QChar::Script_Latin ? styled(matching(lowered, rest, false)) : std::nullopt;
        return base.isLetterOrNumber() || base == u')' ? styled(matching(raised, rest, false)) : std::nullopt;
    }

    std::optional<Construct> codeAt(Span rest) const
    {
        const qsizetype length = runLength(rest);
        for (qsizetype offset = rest.begin + length; offset < rest.end; ++offset) {
            const qsizetype found = m_source[offset] == u'`' ? runLength({offset, rest.end}) : 0;
            if (found == length)
                return Construct{{rest.begin, offset + length}, trimmed({rest.begin + length, offset}, m_source), true};
            offset += found;
        }
        return std::nullopt;
    }

    std::optional<Construct> emphasisAt(Span rest) const
    {
        const QChar sign = m_source[rest.begin];
        const qsizetype length = std::min<qsizetype>(runLength(rest), 2);
        const bool needsWordEdge = sign == u'_' || m_markup == Markup::Rst;
        const auto isInsideWord = [&](QChar c) {
            return needsWordEdge && c.isLetterOrNumber() && c.script() != QChar::Script_Hangul;
        };
        if (at(rest.begin + runLength(rest)).isSpace() || isInsideWord(at(rest.begin - 1))
            || (sign == u'~' && (runLength(rest) != 2 || at(rest.begin - 1) == sign)))
            return std::nullopt;
        for (qsizetype offset = rest.begin + runLength(rest); offset < rest.end; ++offset) {
            if (m_source[offset] == u'\\') {
                ++offset;
            } else if (m_source[offset] == u'`') {
                const auto code = codeAt({offset, rest.end});
                offset = code ? code->whole.end - 1 : offset;
            } else if (m_source[offset] == sign) {
                const qsizetype found = runLength({offset, rest.end});
                const qsizetype end = offset + found;
                if ((found == length || found > 2) && !at(offset - 1).isSpace() && !isInsideWord(at(end)))
                    return Construct{{rest.begin, end}, {rest.begin + length, end - length}};
                offset = end - 1;
            }
        }
        return std::nullopt;
    }

    std::optional<Construct> escapeAt(Span rest) const
    {
        const QChar next = rest.length() > 1 ? m_source[rest.begin + 1] : QChar();
        const bool isSign = next.unicode() < 0x80 && (next.isPunct() || next.isSymbol());
        if (m_markup == Markup::Rst && next == u' ')
            return Construct{{rest.begin, rest.begin + 2}};
        return isSign ? std::optional(Construct{.whole = {rest.begin, rest.begin + 2}, .replacement = QString(next)})
                      : std::nullopt;
    }

    // A need part's text belongs to the statement. Any other role names something.
    std::optional<Construct> roleAt(Span rest) const
    {
        static const QRegularExpression prose(
            uR"([:{](np|need_part|emphasis|strong)[:}]`(\([\w-]+\)\s*)?(?<text>[^`]+)`)"_s);
        static const QRegularExpression name(uR"([:{][\w:.+-]+[:}]`(?<text>[^`]+?)(\s+<[^`<>]*>)?`)"_s);
        const auto part = matching(prose, rest, false);
        return part ? part : styled(matching(name, rest, true));
    }

    std::optional<Construct> rstAt(Span rest) const
    {
        static const QRegularExpression literal(uR"((?s)``(?<text>\S.*?)``(?!`))"_s);
        static const QRegularExpression reference(uR"(`(?<text>[^`\s][^`]*?)(\s+<[^`<>]*>)?`_{0,2})"_s);
        static const QRegularExpression computed(uR"((?<text>\[\[.+?\]\]|\|[\w.-]+\|_{0,2}|\[[\w.-]+\]_))"_s);
        static const QRegularExpression footnote(uR"(\[(?:#[\w.-]*|\*)\]_)"_s);
        switch (m_source[rest.begin].unicode()) {
        case u'\\':
            return escapeAt(rest);
        case u'`':
            return matching(runLength(rest) > 1 ? literal : reference, rest, true);
        case u':':
            return roleAt(rest);
        case u'*':
            return emphasisAt(rest);
        case u'[':
            if (auto found = matching(footnote, rest, false))
                return found;
            [[fallthrough]];
        case u'|':
            return matching(computed, rest, true);
        default:
            return std::nullopt;
        }
    }

    // Only tags that format text are markup. In "the <title> shall" the brackets are the author's words.
    std::optional<Construct> angleAt(Span rest) const
    {
        static const QRegularExpression lineBreak(uR"(<(?i)br\s*/?>\s*)"_s);
        static const QRegularExpression address(uR"(<(?<text>[a-z]+://[^\s<>]+)>)"_s);
        static const QRegularExpression hidden(
            uR"((?si)<!--.*?-->|</?(b|i|u|em|strong|sub|sup|span|kbd|mark)>|</a>|<(a|span|img)\s[^<>]*=[^<>]*>)"_s);
        static const QRegularExpression element(
            uR"((?si)<(a|abbr|b|code|del|em|font|i|ins|kbd|mark|s|small|span|strike|strong|sub|sup|u|var)(?:\s[^<>]*=[^<>]*)?>)"
            uR"((?<text>(?:(?!<\1[\s>]|<br\b).)*?|(?=.)(?<=<s>|<del>|<strike>).*?)</\1>)"_s);
        static const QRegularExpression container(uR"((?i)</?(?:p|div|ul|ol|li)(?:\s[^<>]*)?>)"_s);
        if (auto found = matching(lineBreak, rest, false)) {
            found->replacement = u"\n"_s;
            return found;
        }
        if (auto found = matching(address, rest, true))
            return found;
        if (auto found = styled(matching(element, rest, false))) {
            found->isLiteral = rest.of(m_source).startsWith(u"<code", Qt::CaseInsensitive)
                               && !found->content.of(m_source).contains(u'&');
            return found;
        }
        const auto block = m_markup == Markup::Html ? matching(container, rest, false) : std::nullopt;
        return block ? block : matching(hidden, rest, false);
    }

    std::optional<Construct> markdownAt(Span rest) const
    {
        static const QString target = uR"((\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]))"_s;
        static const QRegularExpression image(uR"(!\[[^\]]*\])"_s + target);
        static const QRegularExpression link(uR"(\[(?<text>(?:[^\[\]]|\[[^\[\]]*\])+)\])"_s + target);
        static const QRegularExpression footnote(uR"(\[\^[^\s\[\]]+\])"_s);
        switch (m_source[rest.begin].unicode()) {
        case u'\\':
            return at(rest.begin + 1) == u'\n' ? Construct{{rest.begin, rest.begin + 1}} : escapeAt(rest);
        case u'`':
            return codeAt(rest);
        case u'{':
            return roleAt(rest);
        case u'*':
        case u'_':
            return emphasisAt(rest);
        case u'~':
            return runLength(rest) > 1 ? styled(emphasisAt(rest)) : scriptAt(rest);
        case u'^':
            return scriptAt(rest);
        case u'!':
            return matching(image, rest, false);
        case u'[':
            // With a colon, at the start, it is the footnote itself.
            if (auto found = matching(footnote, rest, false);
                found && !(m_text.isEmpty() && at(found->whole.end) == u':'))
                return found;
            return at(rest.begin - 1).isLetterOrNumber() ? std::nullopt : matching(link, rest, false);
        case u'<':
            return angleAt(rest);
        case u'&':
            return entityAt(m_source, rest);
        default:
            return std::nullopt;
        }
    }

    QStringView m_source;
    Lines m_lines;
    Markup m_markup;
    std::size_t m_line = 0;
    std::array<Span, 2> m_searched;
    MappedText m_text;
    Baseline m_baseline = Baseline::Normal;
    bool m_hasStruckText = false;
};

} // namespace

MappedText readInline(QStringView source, Lines lines, Markup markup)
{
    return InlineReader(source, lines, markup).read();
}

bool holdsStruckText(QStringView source, Markup markup)
{
    const Line line{{0, source.size()}};
    InlineReader reader(source, Lines(&line, 1), markup);
    reader.read();
    return reader.hasStruckText();
}

} // namespace shallot
