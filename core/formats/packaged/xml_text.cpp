#include "core/formats/packaged/xml_text.h"

#include "core/formats/packaged/content.h"

namespace shallot {

void XmlText::add(char32_t code, const Origin& origin)
{

    if (m_dialect == Dialect::Html && code == U' ' && (m_text.isEmpty() || m_text.back().isSpace())) {
        // Deleting the one space that shows must delete them all.
        if (!m_text.isEmpty() && m_origins.last().bytes.end >= origin.bytes.begin - 1
            && m_origins.last().node == origin.node)
            m_origins.last().bytes.end = origin.bytes.end;
        return;
    }
    for (const char16_t unit : QChar::fromUcs4(code)) {
        m_text += shownAs(unit);
        m_origins.append(origin);
    }
}

char32_t XmlText::nextCharacter(std::string_view raw, std::size_t& at) const
{
    constexpr std::size_t escapeLength = 7;
    const std::string_view escape = raw.substr(at, escapeLength);
    const bool isEscape = m_dialect == Dialect::Spreadsheet && escape.size() == escapeLength && escape.starts_with("_x")
                          && escape.ends_with('_');
    const char32_t code = isEscape ? QByteArray(&escape[2], 4).toUInt(nullptr, 16) : 0;
    if (code == 0)
        return nextXmlCharacter(raw, at);
    at += escapeLength;
    return code;
}

void XmlText::addRaw(std::string_view raw, qsizetype offset, XmlNode node, bool isFixed)
{
    const bool joinsLines = m_dialect == Dialect::Html || m_dialect == Dialect::Attribute;
    for (std::size_t at = 0; at < raw.size();) {
        const std::size_t begin = at;
        char32_t code = nextCharacter(raw, at);
        // Excel ends a line with "_x000D_\r\n", which must be replaced as one.
        while (code == U'\r') {
            std::size_t after = at;
            const char32_t next = at < raw.size() ? nextCharacter(raw, after) : 0;
            const bool goesOn = next == U'\r' || next == U'\n';
            code = goesOn ? next : U'\n';
            at = goesOn ? after : at;
        }
        if (joinsLines && (raw[begin] == '\n' || raw[begin] == '\r' || raw[begin] == '\t'))
            code = U' ';
        add(code, {{offset + static_cast<qsizetype>(begin), offset + static_cast<qsizetype>(at)}, node, isFixed});
    }
}

void XmlText::addText(XmlNode node, bool isFixed)
{
    if (node.type() == pugi::node_pcdata) {
        addRaw(node.value(), m_xml->outer(node).begin, node, isFixed);
    } else if (node.type() == pugi::node_cdata) {
        for (const char32_t code : QString::fromUtf8(node.value()).toUcs4())
            add(code, {{}, node, true});
    }
}

void XmlText::addAttribute(XmlNode element, pugi::xml_attribute attribute)
{
    if (!attribute.empty())
        addRaw(attribute.value(), m_xml->valueOf(attribute).begin, element, false);
}

void XmlText::addSign(QChar sign, XmlNode element, bool isFixed)
{
    // A list entry's first paragraph starts on the line of its dash.
    if (m_dialect == Dialect::Html && sign == u'\n' && m_text.endsWith(u"\n- "))
        return;
    if (m_dialect == Dialect::Html && m_text.endsWith(u' ')) {
        m_text.chop(1);
        m_origins.removeLast();
    }
    if (m_dialect != Dialect::Html || sign != u'\n' || !m_text.endsWith(u'\n'))
        add(sign.unicode(), {isFixed ? Span{} : m_xml->outer(element), element, isFixed});
}

void XmlText::trim()
{
    const Span kept = trimmed({0, m_text.size()}, m_text);
    m_text = kept.of(m_text).toString();
    m_origins = m_origins.mid(kept.begin, kept.length());
}

qsizetype XmlText::anchorOf(const TextEdit& edit) const
{
    const qsizetype at = edit.span.begin;
    if (!edit.span.isEmpty() || at == 0)
        return at;
    const Origin& before = m_origins[at - 1];
    const bool isSign = before.node.type() == pugi::node_element && m_dialect != Dialect::Attribute;
    return at < m_origins.size() && (before.isFixed || isSign) ? at : at - 1;
}

Result<void> XmlText::allows(const TextEdits& edits) const
{
    for (const TextEdit& edit : edits) {
        const qsizetype anchor = anchorOf(edit);
        if (anchor >= m_origins.size()
            || std::any_of(m_origins.begin() + anchor, m_origins.begin() + std::max(anchor + 1, edit.span.end),
                           [](const Origin& origin) { return origin.isFixed; }))
            return failure(Message{"write.fixedText"});
    }
    return {};
}

Result<ByteEdits> XmlText::spliced(const TextEdits& edits,
                                   const std::function<QByteArray(const QString&, XmlNode)>& escape) const
{
    return allows(edits).map([&] {
        ByteEdits changes;
        for (const TextEdit& edit : edits) {
            const qsizetype at = anchorOf(edit);
            const Origin& anchor = m_origins[at];
            changes << ByteEdit::insert(at < edit.span.begin ? anchor.bytes.end : anchor.bytes.begin,
                                        escape(edit.replacement, anchor.node));
            for (const Origin& origin : m_origins.mid(edit.span.begin, edit.span.length()))
                changes << ByteEdit{origin.bytes, {}};
        }
        return changes;
    });
}

} // namespace shallot
