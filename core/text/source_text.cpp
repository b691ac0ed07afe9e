#include "core/text/source_text.h"

#include "core/base/files.h"
#include "core/text/diff.h"
#include "core/text/hangul.h"

#include <algorithm>

namespace shallot {

namespace {

qsizetype countBelow(const QList<qsizetype>& offsets, qsizetype offset)
{
    return std::lower_bound(offsets.begin(), offsets.end(), offset) - offsets.begin();
}

BlockGrowth summed(BlockGrowth growth, const BlockGrowth& more, int factor)
{
    for (auto added = more.cbegin(); added != more.cend(); ++added)
        growth[added.key()] += factor * added.value();
    return growth;
}

} // namespace

Splice Splice::inverted() const
{
    return {at, inserted, removed, summed({}, growth, -1), newPackage, oldPackage};
}

void Splice::addGrowthOf(const Splice& next)
{
    growth = summed(growth, next.growth, 1);
}

SourceText::SourceText(QString characters, Encoding encoding, std::shared_ptr<const Package> package)
    : m_raw(std::move(characters)), m_text(m_raw), m_encoding(encoding), m_package(std::move(package))
{
    if (m_raw.contains(u'\r')) {
        for (qsizetype at = m_raw.indexOf(u"\r\n"); at >= 0; at = m_raw.indexOf(u"\r\n", at + 2))
            m_crlfEnds.append(at - m_crlfEnds.size());
        m_text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    }
    for (qsizetype at = m_text.indexOf(u'\n'); at >= 0; at = m_text.indexOf(u'\n', at + 1))
        m_lineEnds.append(at);
}

Result<SourceText> SourceText::fromBytes(const QByteArray& bytes)
{
    return decode(bytes).map([](const Decoded& decoded) { return SourceText(decoded.text, decoded.encoding); });
}

QString SourceText::usualLineEnd() const
{
    if (m_crlfEnds.size() * 2 > m_lineEnds.size())
        return u"\r\n"_s;
    return m_lineEnds.isEmpty() || m_raw.contains(u'\n') ? u"\n"_s : u"\r"_s;
}

QString SourceText::lineEndName() const
{
    return usualLineEnd().replace(u'\r', u"CR"_s).replace(u'\n', u"LF"_s);
}

Result<QByteArray> SourceText::bytes(const QString& author) const
{
    if (m_package)
        return m_package->bytesFor(*this, author);
    if (auto encoded = m_encoding.encode(m_raw))
        return *encoded;
    for (qsizetype i = 0; i < m_text.size(); ++i) {
        const QString character = m_text.mid(i, m_text[i].isHighSurrogate() ? 2 : 1);
        if (m_text[i].unicode() >= 0x80 && !m_encoding.encode(character))
            return failure(Message{"file.cannotHold", {character, m_encoding.name()}}, {}, lineAt(i));
        i += character.size() - 1;
    }
    return failure(Message{"file.damaged", {m_encoding.name()}});
}

int SourceText::lineAt(qsizetype offset) const
{
    return static_cast<int>(countBelow(m_lineEnds, offset)) + 1;
}

int SourceText::columnAt(qsizetype offset) const
{
    const qsizetype line = countBelow(m_lineEnds, offset);
    return static_cast<int>(line == 0 ? offset + 1 : offset - m_lineEnds[line - 1]);
}

qsizetype SourceText::rawOffset(qsizetype offset) const
{
    return offset + countBelow(m_crlfEnds, offset);
}

SourceText SourceText::edited(const TextEdits& edits) const
{
    const QString lineEnd = usualLineEnd();
    TextEdits rawEdits;
    for (const auto& [span, replacement] : edits)
        rawEdits.append({{rawOffset(span.begin), rawOffset(span.end)}, QString(replacement).replace(u'\n', lineEnd)});
    SourceText after(applied(m_raw, rawEdits), m_encoding, m_package);
    if (m_package)
        after.m_growth = m_package->growthAfter(*this, edits);
    return after;
}

QString SourceText::inOwnForm(const QString& addition) const
{
    if (std::ranges::none_of(addition, isSyllable)
        || std::ranges::count_if(m_text, isLeadingJamo) <= std::ranges::count_if(m_text, isSyllable))
        return addition;
    QString decomposed;
    for (const QChar c : addition)
        decomposed += isSyllable(c) ? QString(c).normalized(QString::NormalizationForm_D) : QString(c);
    return decomposed;
}

TextEdits SourceText::inOwnForm(TextEdits edits) const
{
    for (TextEdit& edit : edits)
        edit.replacement = inOwnForm(edit.replacement);
    return edits;
}

Splice SourceText::spliceTo(const SourceText& other) const
{
    const TextEdit edit = difference(m_raw, other.m_raw);
    Splice splice{edit.span.begin, edit.span.of(m_raw).toString(), edit.replacement,
                  summed(other.m_growth, m_growth, -1)};
    if (m_package != other.m_package) {
        splice.oldPackage = m_package;
        splice.newPackage = other.m_package;
    }
    return splice;
}

std::optional<SourceText> SourceText::spliced(const Splice& splice) const
{
    if (splice.at > m_raw.size() || !QStringView(m_raw).sliced(splice.at).startsWith(splice.removed)
        || (splice.oldPackage && splice.oldPackage != m_package))
        return std::nullopt;
    SourceText after(QString(m_raw).replace(splice.at, splice.removed.size(), splice.inserted), m_encoding,
                     splice.newPackage ? splice.newPackage : m_package);
    after.m_growth = summed(m_growth, splice.growth, 1);
    return after;
}

Result<SourceText> readSource(const QString& path)
{
    auto source = readFile(path).and_then(SourceText::fromBytes);
    if (!source)
        return failure(source.error(), path);
    return source;
}

} // namespace shallot
