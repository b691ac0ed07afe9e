#include "core/formats/packaged/xml_text.h"

#include "core/formats/packaged/linear_math.h"

#include <QRegularExpression>

namespace shallot {

namespace {

QByteArray passingBetween(const XmlText::Tags& from, const XmlText::Tags& to)
{
    const qsizetype shared = std::mismatch(from.begin(), from.end(), to.begin(), to.end()).first - from.begin();
    QByteArray bytes;
    for (qsizetype i = from.size() - 1; i >= shared; --i)
        bytes += from[i].second;
    for (qsizetype i = shared; i < to.size(); ++i)
        bytes += to[i].first;
    return bytes;
}

void appendWords(QList<XmlText::Words>& words, XmlNode like, QChar sign)
{
    if (words.isEmpty() || words.last().like != like || !words.last().copied.isEmpty())
        words.append({like});
    words.last().text += sign;
}

} // namespace

void XmlText::addAside(char32_t code, const Origin& origin)
{
    if (m_asides.isEmpty() || m_asides.last().origin.node != origin.node || m_asides.last().at != m_text.size())
        m_asides.append({m_text.size(), origin});
    m_asides.last().origin.bytes.end = origin.bytes.end;
    m_asides.last().text += QChar::fromUcs4(code);
}

void XmlText::add(char32_t code, Origin origin)
{
    origin.run = static_cast<int>(m_runs.size()) - 1;
    const RunLook& look = m_runs.last().look;
    if (!look.isLive()) {
        addAside(code, origin);
        return;
    }
    const bool collapses =
        m_dialect == Dialect::Html || (m_dialect == Dialect::OpenDocument && origin.node.type() == pugi::node_pcdata);
    if (collapses && code == U' ' && (m_text.isEmpty() || m_text.back().isSpace())) {
        // Deleting the one space that shows must delete them all.
        if (!m_text.isEmpty() && m_origins.last().bytes.end >= origin.bytes.begin - 1
            && m_origins.last().node == origin.node)
            m_origins.last().bytes.end = origin.bytes.end;
        else if (!m_asides.isEmpty() && m_asides.last().at == m_text.size())
            addAside(code, origin);
        return;
    }
    for (const char16_t unit : QChar::fromUcs4(code)) {
        origin.written = shownAs(unit);
        m_text += look.baseline == Baseline::Normal ? origin.written : atBaseline(origin.written, look.baseline);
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

void XmlText::addRaw(std::string_view raw, qsizetype offset, XmlNode node)
{
    const bool joinsLines = m_dialect != Dialect::Plain && m_dialect != Dialect::Spreadsheet;
    if (m_origins.isEmpty()) {
        m_origins.reserve(std::ssize(raw));
        m_text.reserve(std::ssize(raw));
    }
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
        add(code, {{offset + static_cast<qsizetype>(begin), offset + static_cast<qsizetype>(at)}, node});
    }
}

void XmlText::addText(XmlNode node)
{
    if (node.type() == pugi::node_pcdata) {
        addRaw(node.value(), m_xml->outer(node).begin, node);
    } else if (node.type() == pugi::node_cdata) {
        for (const char32_t code : QString::fromUtf8(node.value()).toUcs4())
            add(code, {.node = node, .isFixed = true});
    }
}

void XmlText::addAttribute(XmlNode element, pugi::xml_attribute attribute)
{
    if (!attribute.empty())
        addRaw(attribute.value(), m_xml->valueOf(attribute).begin, element);
}

void XmlText::addSign(QChar sign, XmlNode element, bool isFixed)
{
    if (!m_runs.last().look.isLive())
        return;
    // A list entry's first paragraph starts on the line of its dash.
    if (m_dialect == Dialect::Html && sign == u'\n' && m_text.endsWith(u"\n- "))
        return;
    if (m_dialect == Dialect::Html && m_text.endsWith(u' '))
        dropLast(1);
    if (m_dialect != Dialect::Html || sign != u'\n' || !m_text.endsWith(u'\n'))
        add(sign.unicode(), {.bytes = isFixed ? Span{} : m_xml->outer(element), .node = element, .isFixed = isFixed});
}

void XmlText::addFixed(QStringView words, XmlNode element)
{
    for (const QChar sign : words)
        addSign(sign, element, true);
}

void XmlText::addObject()
{
    if (m_runs.last().look.isLive())
        m_asides.append(Aside{.at = m_text.size()});
}

void XmlText::dropEmptyEntry()
{
    if (m_text.endsWith(u"\n- ") && m_origins.last().isFixed)
        dropLast(2);
}

void XmlText::dropLast(qsizetype count)
{
    m_text.chop(count);
    m_origins.resize(m_text.size());
    for (auto aside = m_asides.rbegin(); aside != m_asides.rend() && aside->at > m_text.size(); ++aside)
        aside->at = m_text.size();
}

void XmlText::shapeScripts()
{
    const auto heightAt = [this](qsizetype at) {
        return m_text[at].isSpace() ? Baseline::Normal : m_runs[m_origins[at].run].look.baseline;
    };
    for (qsizetype begin = 0, end = 0; begin < m_text.size(); begin = end) {
        const Baseline height = heightAt(begin);
        while (end < m_text.size() && heightAt(end) == height)
            ++end;
        if (height == Baseline::Normal)
            continue;
        const QString shown = scriptAsSeen(m_text, {begin, end}, height);
        m_text.replace(begin, end - begin, shown);
        if (shown.size() == end - begin)
            continue;
        // The caret before letters that have no raised form.
        const Origin caret{.node = m_origins[begin].node, .run = m_origins[begin].run, .isFixed = true};
        m_origins.insert(begin, caret);
        for (Aside& aside : m_asides)
            aside.at += int{aside.at > begin};
        ++end;
    }
}

void XmlText::finish()
{
    shapeScripts();
    const Span kept = trimmed({0, m_text.size()}, m_text);
    m_text = kept.of(m_text).toString();
    m_origins = m_origins.mid(kept.begin, kept.length());
    const auto follow = [kept](qsizetype& at) { at = std::clamp(at - kept.begin, qsizetype{0}, kept.length()); };
    for (Aside& aside : m_asides)
        follow(aside.at);
    for (Annotation& annotation : m_annotations) {
        follow(annotation.span.begin);
        follow(annotation.span.end);
    }
}

TextRuns XmlText::runs() const
{
    TextRuns runs;
    auto aside = m_asides.begin();
    for (qsizetype at = 0; at <= m_text.size(); ++at) {
        for (; aside != m_asides.end() && aside->at <= at; ++aside) {
            if (aside->origin.node.empty())
                runs.append({.span = {at, at}, .isObject = true});
            else if (const RunLook& look = m_runs[aside->origin.run].look; !look.isLive())
                runs.append({.span = {at, at}, .look = look, .aside = aside->text});
        }
        if (at == m_text.size())
            break;
        const Origin& origin = m_origins[at];
        if (at == 0 || runs.last().span.isEmpty() || m_origins[at - 1].run != origin.run
            || m_origins[at - 1].isFixed != origin.isFixed) {
            TextRun& run = runs.emplace_back(m_runs[origin.run]);
            run.span.begin = at;
            run.refusal = origin.isFixed && !run.refusal ? fixedText : run.refusal;
        }
        runs.last().span.end = at + 1;
    }
    return runs;
}

void XmlText::carry(const Insertion::Piece& piece, const TextEdits& edits, QList<Words>& words, QList<Cut>& cuts) const
{
    for (qsizetype i = 0; i < piece.text.size(); ++i) {
        const qsizetype at = piece.like + i;
        // What is struck or hidden between moving words moves with them, once.
        for (const Aside& aside : m_asides) {
            const Origin& ofAside = aside.origin;
            const auto removes = [at](const TextEdit& edit) { return edit.span.contains(Span{at - 1, at + 1}); };
            if (i == 0 || aside.at != at || ofAside.bytes.isEmpty() || m_runs[ofAside.run].refusal
                || std::ranges::none_of(edits, removes) || std::ranges::count(cuts, ofAside.bytes, &Cut::bytes) > 0)
                continue;
            words.append({ofAside.node, {}, m_xml->bytesOf(ofAside.bytes)});
            cuts.append({ofAside.bytes, ofAside.node});
        }
        const Origin& origin = m_origins[at];
        if (origin.node.type() == pugi::node_element && m_dialect != Dialect::Attribute)
            words.append({origin.node, {}, m_xml->bytesOf(origin.bytes)});
        else
            appendWords(words, origin.node, piece.text[i] == m_text[at] ? origin.written : piece.text[i]);
    }
}

QList<XmlText::Cut> XmlText::cutsFor(const ParagraphChange& change) const
{
    QList<Cut> cuts;
    for (qsizetype i = 0; i < change.edits.size(); ++i) {
        const Span span = change.edits[i].span;
        const Insertion& insertion = change.insertions[i];
        for (const Origin& origin : m_origins.mid(span.begin, span.length()))
            cuts.append({origin.bytes, origin.node});
        QList<Words> words;
        for (const Insertion::Piece& piece : insertion.pieces) {
            if (piece.isCarried) {
                carry(piece, change.edits, words, cuts);
                continue;
            }
            const Origin& like = m_origins[piece.like];
            const bool isLevel = m_runs[like.run].look.baseline == Baseline::Normal;
            for (const QChar sign : piece.text)
                appendWords(words, like.node, isLevel ? sign : atBaseline(sign, Baseline::Normal));
        }
        if (words.isEmpty())
            continue;
        const Origin& anchor = m_origins[insertion.anchor];
        const qsizetype at = insertion.anchor < span.end ? anchor.bytes.end : anchor.bytes.begin;
        cuts.append({{at, at}, anchor.node, words});
    }
    return cuts;
}

ByteEdits XmlText::spliced(const ParagraphChange& change,
                           const std::function<QByteArray(const QString&, XmlNode)>& escape,
                           const std::function<Tags(XmlNode)>& tagsOf) const
{
    ByteEdits edits;
    for (const Cut& cut : cutsFor(change)) {
        const Tags around = cut.words.isEmpty() ? Tags() : tagsOf(cut.node);
        Tags open = around;
        QByteArray bytes;
        for (const Words& words : cut.words) {
            const Tags wanted = tagsOf(words.like);
            bytes += passingBetween(open, wanted) + escape(words.text, words.like) + words.copied;
            open = wanted;
        }
        edits.append({cut.bytes, bytes + passingBetween(open, around)});
    }
    return edits;
}

QByteArray withoutEmptied(const QByteArray& edited, const QByteArray& original, const QRegularExpression& empty)
{
    QString text = QString::fromUtf8(edited);
    for (auto match = empty.match(text); match.hasMatch();) {
        const bool wasEmpty = original.contains(match.captured().toUtf8());
        const qsizetype next = wasEmpty ? match.capturedEnd() : 0;
        if (!wasEmpty)
            text.remove(match.capturedStart(), match.capturedLength());
        match = empty.match(text, next);
    }
    return text.toUtf8();
}

} // namespace shallot
