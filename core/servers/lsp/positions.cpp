#include "core/servers/lsp/positions.h"

namespace shallot::lsp {

Positions::Positions(QString text, ColumnUnit unit) : m_text(std::move(text)), m_unit(unit)
{
    for (qsizetype end = m_text.indexOf(u'\n'); end >= 0; end = m_text.indexOf(u'\n', end + 1))
        m_lineStarts << end + 1;
}

qsizetype Positions::widthOf(QChar c) const
{
    if (m_unit != ColumnUnit::Utf8)
        return m_unit == ColumnUnit::Utf32 && c.isLowSurrogate() ? 0 : 1;
    if (c.unicode() < 0x80)
        return 1;
    return c.unicode() < 0x800 || c.isSurrogate() ? 2 : 3;
}

qsizetype Positions::offsetOf(const rpc::Params& position) const
{
    const auto line = std::max<qint64>(position.at("line").get<qint64>(), 0);
    if (line >= m_lineStarts.size())
        return m_text.size();
    qsizetype offset = m_lineStarts[line];
    const qsizetype end = lineEndAt(m_text, offset);
    for (auto left = position.at("character").get<qint64>();
         offset < end && (left > 0 || m_text[offset].isLowSurrogate()); ++offset)
        left -= widthOf(m_text[offset]);
    return offset;
}

Span Positions::spanOf(const rpc::Params& range) const
{
    const qsizetype begin = offsetOf(range.at("start"));
    return {begin, std::max(begin, offsetOf(range.at("end")))};
}

Json Positions::positionOf(qsizetype offset) const
{
    offset = std::clamp<qsizetype>(offset, 0, m_text.size());
    const qsizetype line = std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin() - 1;
    qsizetype column = 0;
    for (qsizetype at = m_lineStarts[line]; at < offset; ++at)
        column += widthOf(m_text[at]);
    return {{"line", line}, {"character", column}};
}

QString withLineFeeds(QString text)
{
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
}

} // namespace shallot::lsp
