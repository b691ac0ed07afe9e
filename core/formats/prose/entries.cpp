#include "core/formats/prose/entries.h"

#include "core/formats/prose/wording.h"
#include "core/language/obligation.h"

#include <QRegularExpression>

namespace shallot {

namespace {

enum class LineKind : quint8 { None, Detail, Title, Signpost, Described, Words };

struct EntryLine {
    LineKind kind = LineKind::None;
    bool binds = false;
    bool isLabelAlone = false;
    qsizetype words = 0;
};

// The entries directly under one piece.
struct BranchSurvey {
    qsizetype entries = 0;
    qsizetype binding = 0;
    qsizetype statements = 0;
    qsizetype labelled = 0;
    qsizetype words = 0;
    qsizetype described = -1; // the one labelled as the statement
    bool hasNames = false;
};

EntryLine entryLineOf(const Piece& piece, const Lexicon& lexicon)
{
    static constexpr WordList signposts{"signpost-words"};
    static const QRegularExpression caption(uR"((?i)^(?:※|<\w|\[?(?:table|표|그림) ?\d))"_s);
    static const QRegularExpression onRequirements(
        uR"(^\w+ requirements? (?:\w+ ){0,6}?(?:are|is) (?:\w+ed|shown|written) )"_s);
    const QString& text = piece.text.text();
    EntryLine line{.words = wordCountOf(text)};
    if (!piece.isParagraph() || piece.hasId() || piece.isMarked || line.words == 0)
        return line;
    line.binds = hasObligation(piece.text, lexicon) && !isCaption(text) && !announcesText(text);
    const auto label = typedLabelOf(piece.text);
    const QString name = label ? label->name : QString();
    line.isLabelAlone = label && label->rest == text.size();
    // A bare "Input" in a list of features is a feature.
    const bool isLabel = !name.isEmpty() && (!piece.bullet() || name != text || piece.isWhollyMarked());
    if (isLabel && namesStatement(name, lexicon))
        line.kind = line.isLabelAlone ? LineKind::Title : LineKind::Described;
    else if (isLabel && namesDetail(name, lexicon))
        line.kind = LineKind::Detail;
    else if (line.binds)
        line.kind = LineKind::Words;
    else if (announcesText(text))
        line.kind = LineKind::Signpost;
    else if (saysNothing(text) || isCaption(text) || text.contains(caption) || piece.block->quoteDepth > 0)
        line.kind = LineKind::None;
    else if (readsAsTitle(text) || (piece.isWhollyMarked() && !closesAsSentence(text)))
        line.kind = LineKind::Title;
    else
        line.kind = (piece.bullet() ? text.contains(onRequirements) : lexicon.mentions(signposts, text))
                        ? LineKind::Signpost
                        : LineKind::Words;
    return line;
}

// Weighs the readings of one section against each other: a requirement for each list entry, for each line, or one for
// the heading.
class EntryFinder {
public:
    EntryFinder(const Section& section, QStringView source, const Lexicon& lexicon)
        : m_section(section), m_source(source), m_pieces(section.pieces), m_lasts(section.pieces.size(), -1)
    {
        for (const Piece& piece : m_pieces)
            m_lines << entryLineOf(piece, lexicon);
    }

    QList<qsizetype> find()
    {
        if (isOfForms())
            return describedOnly();
        readBranches(0, m_pieces.size(), 0);
        if (isEssay())
            keepToEssay();
        else
            dropAccompaniment();
        return m_lasts;
    }

private:
    const QString& textAt(qsizetype at) const { return m_pieces[at].text.text(); }
    bool isListed(qsizetype at) const { return m_pieces[at].bullet().has_value(); }

    // One form after the other, each with a labelled statement among other labelled lines.
    bool isOfForms() const
    {
        const auto described = std::ranges::count(m_lines, LineKind::Described, &EntryLine::kind);
        const auto details = std::ranges::count(m_lines, LineKind::Detail, &EntryLine::kind);
        const auto others = std::ranges::count(m_lines, LineKind::Words, &EntryLine::kind);
        return described > 2 && details >= described && others < described;
    }

    QList<qsizetype> describedOnly()
    {
        for (qsizetype at = 0; at < m_pieces.size(); ++at) {
            if (m_lines[at].kind == LineKind::Described)
                m_lasts[at] = isListed(at) ? endOfBranch(m_pieces, at) - 1 : at;
        }
        return m_lasts;
    }

    BranchSurvey surveyUnder(qsizetype at, qsizetype end) const
    {
        BranchSurvey survey;
        for (qsizetype i = at + 1; i < end; i = isListed(i) ? endOfBranch(m_pieces, i) : i + 1) {
            const EntryLine& line = m_lines[i];
            survey.described = survey.described < 0 && line.kind == LineKind::Described ? i : survey.described;
            if (!isListed(i))
                continue;
            ++survey.entries;
            survey.binding += int{line.binds};
            survey.statements += int{readsAsStatement(textAt(i))};
            survey.labelled += int{line.kind == LineKind::Detail || line.kind == LineKind::Described};
            survey.words += line.words;
            survey.hasNames = survey.hasNames || m_pieces[i].hasId();
        }
        return survey;
    }

    // Is the piece one requirement together with the list under it?
    bool takesItsList(qsizetype at, const BranchSurvey& list, int nesting) const
    {
        static const QRegularExpression namesFunctions(u"(?i)requirement|feature|function|capabilit"_s);
        const EntryLine& line = m_lines[at];
        const QString& text = textAt(at);
        if (list.entries == 0 || list.hasNames)
            return !list.hasNames;
        if (list.labelled * 2 > list.entries)
            return line.kind != LineKind::Signpost;
        const bool isOfNames = list.words < list.entries * 2;
        const bool isOfFields = list.words <= list.entries * 3 && list.statements == 0;
        if (line.kind == LineKind::Title && line.words > 3 && text.endsWith(u':') && isOfFields)
            return !text.contains(namesFunctions);
        if (line.kind == LineKind::Title && !isListed(at))
            return isOfNames && text.endsWith(u':');
        if (line.kind == LineKind::Title)
            return nesting == 0 ? isOfNames : list.statements * 2 <= list.entries;
        if (line.kind == LineKind::Signpost && isOfFields && !hasHangul(text))
            return !text.contains(namesFunctions);
        if (list.binding * 2 >= list.entries || line.kind == LineKind::Signpost)
            return false;
        if (hasHangul(text))
            return list.statements * 2 < list.entries && (isListed(at) || line.binds || isOfNames);
        const bool leadsIn = !closesAsSentence(text) && (line.binds || tellsBehaviour(text) || breaksOff(text));
        return isListed(at) || leadsIn || isOfFields;
    }

    void readBranches(qsizetype begin, qsizetype end, int nesting)
    {
        bool isInDetail = false;
        for (qsizetype at = begin, next = begin; at < end; at = next) {
            next = std::min(end, endOfBranch(m_pieces, at));
            const EntryLine& line = m_lines[at];
            // "Status: open" does not lead into the list that follows it.
            if (line.kind == LineKind::Detail && !line.isLabelAlone && !isListed(at) && !textAt(at).endsWith(u':'))
                next = at + 1;
            if (line.kind == LineKind::Detail)
                isInDetail = line.isLabelAlone && !isListed(at) && next == at + 1;
            else if (line.binds || line.kind == LineKind::Described
                     || (line.kind == LineKind::Title && line.words > 1 && m_pieces[at].isWhollyMarked()))
                isInDetail = false;
            if (line.kind == LineKind::Detail || isInDetail || m_pieces[at].hasId())
                continue;
            if (next > at + 1)
                readBranch(at, next, nesting);
            else if (isEntryAlone(at))
                next = takeLine(at, end) + 1;
        }
    }

    // A numbered title over bullets names their group, even if they are not indented.
    bool headsBullets(qsizetype at) const
    {
        const auto bullet = m_pieces[at].bullet();
        const auto next = at + 1 < m_pieces.size() ? m_pieces[at + 1].bullet() : std::nullopt;
        return bullet && next && m_source[*bullet].isDigit() && !m_source[*next].isLetterOrNumber()
               && m_pieces[at + 1].block->listDepth == m_pieces[at].block->listDepth;
    }

    bool isEntryAlone(qsizetype at) const
    {
        const EntryLine& line = m_lines[at];
        if (line.kind != LineKind::Title)
            return line.kind >= LineKind::Described;
        const QString& text = textAt(at);
        if (isListed(at) || text.endsWith(u':') || m_pieces[at].isWhollyMarked())
            return isListed(at) && !text.endsWith(u':') && !headsBullets(at);
        return text.endsWith(u'.') || line.words > 5 || (line.words > 3 && (text.contains(u": ") || hasHangul(text)));
    }

    // In plain text the list after a colon may have no marks.
    qsizetype takeLine(qsizetype at, qsizetype end)
    {
        qsizetype last = at;
        while (textAt(at).endsWith(u':') && last + 1 < end && m_lines[last + 1].kind == LineKind::Title
               && (!isListed(last + 1) || m_lines[at].binds) && !textAt(last + 1).endsWith(u':'))
            ++last;
        // An author may end each line of a sentence with a paragraph mark.
        while (last + 1 < end && m_lines[last + 1].kind >= LineKind::Title && !isListed(last + 1)
               && textAt(last + 1).front().isLower() && !closesAsSentence(textAt(last))
               && !textAt(at).front().isLower())
            ++last;
        return m_lasts[at] = last;
    }

    void readBranch(qsizetype at, qsizetype end, int nesting)
    {
        const EntryLine& line = m_lines[at];
        const BranchSurvey list = surveyUnder(at, end);
        if (line.kind == LineKind::Title && list.described >= 0 && list.binding < 2) {
            m_lasts[list.described] =
                isListed(list.described) ? endOfBranch(m_pieces, list.described) - 1 : list.described;
        } else if (line.kind != LineKind::None && takesItsList(at, list, nesting)) {
            m_lasts[at] = list.labelled * 2 > list.entries && line.kind != LineKind::Title ? at : end - 1;
        } else {
            if (line.kind == LineKind::Words && !textAt(at).endsWith(u':') && (isListed(at) || line.binds))
                m_lasts[at] = at;
            readBranches(at + 1, end, nesting + int{isListed(at)});
        }
    }

    // Running text explains more of the section than its lists do.
    bool isEssay() const
    {
        constexpr qsizetype shortParagraph = 20;
        qsizetype paragraphs = 0;
        qsizetype running = 0;
        qsizetype listed = 0;
        for (qsizetype at = 0; at < m_pieces.size(); ++at) {
            const EntryLine& line = m_lines[at];
            const bool isRunning = m_pieces[at].block->listDepth == 0;
            if (!isRunning && line.binds)
                return false;
            paragraphs += int{isRunning && line.kind == LineKind::Words};
            (isRunning ? running : listed) += line.kind == LineKind::Words || !isRunning ? line.words : 0;
        }
        return !m_section.announcesItself && running > listed * 2 && running > paragraphs * shortParagraph;
    }

    // Its obligations are requirements; if it has none, the section is one.
    void keepToEssay()
    {
        const bool hasObligations = std::ranges::any_of(
            m_lines, [](const EntryLine& line) { return line.binds && line.kind >= LineKind::Described; });
        for (qsizetype at = 0; at < m_pieces.size(); ++at)
            m_lasts[at] = m_lines[at].binds ? m_lasts[at] : -1;
        constexpr qsizetype longestIntroduction = 60;
        const auto isLong = [](const EntryLine& line) { return line.words > longestIntroduction; };
        if (hasObligations || (m_section.hasSubsections && std::ranges::none_of(m_lines, isLong)))
            return;
        const auto isWords = [](const EntryLine& line) { return line.kind >= LineKind::Described; };
        const qsizetype first = std::ranges::find_if(m_lines, isWords) - m_lines.begin();
        qsizetype last = first;
        while (last + 1 < m_pieces.size() && m_lines[last + 1].kind >= LineKind::Title)
            ++last;
        if (first < m_pieces.size())
            m_lasts[first] = last;
    }

    // Beside a list, a table or subsections, a paragraph that demands nothing introduces them.
    void dropAccompaniment()
    {
        qsizetype listed = 0;
        qsizetype others = 0;
        for (qsizetype at = 0; at < m_pieces.size(); ++at) {
            listed += int{m_lasts[at] >= 0 && isListed(at)};
            others += int{m_lasts[at] >= 0 && m_lines[at].kind != LineKind::Described};
        }
        const bool hasTable = std::ranges::any_of(m_pieces, [](const Piece& piece) { return piece.isTable(); });
        bool followsEntry = false;
        for (qsizetype at = 0; at < m_pieces.size(); ++at) {
            if (m_lasts[at] < 0)
                continue;
            const bool isDescription = m_lines[at].kind == LineKind::Described && !isListed(at);
            const bool isBesideList = listed > 0
                                      && !(hasHangul(textAt(at)) ? followsEntry || others > listed * 2
                                                                 : tellsBehaviour(textAt(at)) && followsEntry);
            const bool introduces = isDescription ? others > 0 || m_section.hasSubsections
                                                  : !isListed(at) && m_lasts[at] == at
                                                        && (hasTable || m_section.hasSubsections || isBesideList);
            if (introduces && !m_lines[at].binds)
                m_lasts[at] = -1;
            followsEntry = followsEntry || m_lasts[at] >= 0;
        }
    }

    const Section& m_section;
    QStringView m_source;
    const QList<Piece>& m_pieces;
    QList<EntryLine> m_lines;
    QList<qsizetype> m_lasts;
};

} // namespace

QList<qsizetype> entriesOf(const Section& section, QStringView source, const Lexicon& lexicon)
{
    return EntryFinder(section, source, lexicon).find();
}

std::optional<Label> typedLabelOf(const MappedText& text)
{
    static const QRegularExpression dashed(uR"(^([\pL ]{2,20}) [-–](?: |$))"_s);
    const auto match = dashed.match(text.text().left(24));
    return match.hasMatch() ? Label{match.captured(1), match.capturedEnd()} : labelOf(text);
}

qsizetype endOfBranch(const QList<Piece>& pieces, qsizetype at)
{
    // An entry's further paragraphs stand between it and the entries under it.
    const auto rankOf = [](const Piece& piece) { return piece.block->listDepth * 2 + int{!piece.bullet()}; };
    qsizetype end = at + 1;
    while (end < pieces.size() && pieces[end].isParagraph() && rankOf(pieces[end]) > rankOf(pieces[at]))
        ++end;
    return end;
}

} // namespace shallot
