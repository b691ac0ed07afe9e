#include "core/formats/prose/typed_lists.h"

#include "core/formats/common/typed_text.h"
#include "core/text/hangul.h"

#include <QRegularExpression>

namespace shallot {

qsizetype typedMarkLength(QStringView text)
{
    static const QRegularExpression mark(
        uR"(^(?:[-*]\x{A0}|[-*](?=[\p{Lu}\p{Hangul}])|(?:[\x{302E}ㆍ・➢➤✓✔❖→]|->)\s*|[A-H][.)]\s*(?=\p{Lu}\p{Ll})|(?:\d{1,2}|[ivx]{1,4})[.)](?=[\p{Lu}\p{Hangul}])|(?:\d{1,2}|[a-z])[.)]\x{200B}\s*)(?=\S))"_s);
    qsizetype length = bulletLengthIn(text);
    if (length == 0)
        length = mark.match(text.left(16).toString()).capturedLength();
    while (length > 0 && length + 1 < text.size() && (text[length] == u'\u200B' || text[length].isSpace()))
        ++length;
    return length;
}

int TypedNesting::depthOf(QStringView mark, int indentation)
{
    QString kind;
    for (QChar c : mark.trimmed()) {
        if (c.isDigit())
            c = u'1';
        else if (c.isNumber())
            c = u'①';
        else if (c.isLetter() && mark.trimmed().size() > 1)
            c = isSyllable(c) ? u'가' : u'a';
        if (!kind.endsWith(c))
            kind += c;
    }
    m_open.removeIf([&](const auto& open) { return open.second > indentation; });
    if (const qsizetype same = m_open.indexOf(std::pair(kind, indentation)); same >= 0)
        m_open.resize(same);
    if (m_open.size() < deepestNesting)
        m_open.append({kind, indentation});
    return static_cast<int>(m_open.size());
}

} // namespace shallot
