#include "core/formats/prose/typed_headings.h"

#include "core/formats/common/statement_builder.h"
#include "core/formats/prose/wording.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// The title without its number, and without the dots and the page that follow it in a table of contents.
QString contentsKeyOf(const Piece& piece)
{
    static const QRegularExpression others(uR"(\b(?:pg|p|page)\.? ?\d+$|[^\pL])"_s);
    const QString& text = piece.text.text();
    if (text.size() > 200 || (text.endsWith(u'.') && !piece.isHeading() && (!piece.lead || wordCountOf(text) > 6)))
        return {};
    return text.toLower().remove(others);
}

// It is the first run of different titles that mostly come again.
void dropContentsList(QList<Piece>& pieces)
{
    constexpr qsizetype fewestTitles = 5;
    constexpr qsizetype widestGap = 4;
    QStringList keys;
    QHash<QString, qsizetype> lastUse;
    for (const Piece& piece : std::as_const(pieces)) {
        keys << contentsKeyOf(piece);
        lastUse.insert(keys.last(), keys.size() - 1);
    }
    const auto returns = [&](qsizetype at) {
        return !keys[at].isEmpty() && lastUse.value(keys[at]) > at + fewestTitles;
    };
    for (qsizetype first = 0; first < std::min<qsizetype>(pieces.size() / 2, 120); ++first) {
        QSet<QString> titles;
        qsizetype last = first;
        for (qsizetype at = first; returns(first) && at < pieces.size() && at - last <= widestGap; ++at) {
            if (keys[at].isEmpty() || (at > first && keys[at] == keys[first]))
                break;
            if (returns(at) && !pieces[at].isStyledHeading()) {
                titles << keys[at];
                last = at;
            }
        }
        const auto isEntry = [](const Piece& piece) { return piece.lead && piece.lead->shape == IdShape::Lettered; };
        if (titles.size() >= fewestTitles && titles.size() * 2 > last - first
            && std::none_of(pieces.begin() + first, pieces.begin() + last + 1, isEntry)) {
            pieces.remove(first, last + 1 - first);
            return;
        }
    }
}

class HeadingFinder {
public:
    HeadingFinder(QList<Piece>& pieces, QStringView source, bool hasMarkup, const Lexicon& lexicon)
        : m_pieces(pieces), m_source(source), m_hasMarkup(hasMarkup), m_lexicon(lexicon)
    {
    }

    void find()
    {
        for (qsizetype at = 0; at < m_pieces.size(); ++at) {
            Piece& piece = m_pieces[at];
            if (piece.isStyledHeading())
                m_isInNamed =
                    piece.lead ? piece.lead->shape != IdShape::Number : piece.text.text().startsWith(u"Requirement ");
            else if (piece.isHeading() && !numberOfPiece(piece, m_source).isEmpty())
                m_isInNamed = false;
            if (!piece.isHeading()
                && (!piece.isParagraph() || m_isInNamed || (piece.lead && piece.lead->shape != IdShape::Number)))
                continue;
            const QString number = numberOfPiece(piece, m_source);
            const bool isMarked =
                at + 1 < m_pieces.size() && m_pieces[at + 1].source.of(m_source).contains(requirementComment);
            if (!piece.isHeading() && !isMarked && isTypedHeading(at, number))
                piece.headingLevel = typedHeadingLevel;
            if (piece.isHeading() && !number.isEmpty())
                m_chapter = number.section(u'.', 0, 0).toInt();
            if (piece.isHeading() || !number.isEmpty())
                m_lastCount = piece.isHeading() ? 0 : number.toInt();
        }
    }

private:
    bool isTypedHeading(qsizetype at, const QString& number) const
    {
        const Piece& piece = m_pieces[at];
        const QString& text = piece.text.text();
        const bool isBold = piece.isWhollyMarked();
        if (m_hasMarkup && (piece.block->listDepth > 0 || (!isBold && !number.contains(u'.'))))
            return false;
        // Over "3.1.1 Description", 3.1 is a heading even if it is a whole sentence.
        if (!number.isEmpty() && at + 1 < m_pieces.size()
            && numberOfPiece(m_pieces[at + 1], m_source) == number + u".1"_s
            && namesStatement(m_pieces[at + 1].text.text(), m_lexicon))
            return true;
        if ((piece.bullet() && number.isEmpty()) || text.contains(u": ") || isCaption(text)
            || !readsAsTitle(text.sliced(piece.lead ? piece.lead->rest : 0)))
            return false;
        const QString next = at + 1 < m_pieces.size() ? numberOfPiece(m_pieces[at + 1], m_source) : QString();
        const SectionSubject subject = senseOfHeading(text, true, m_lexicon).subject;
        const bool isTopic = subject != SectionSubject::Unknown && subject != SectionSubject::Detail;
        if (number.isEmpty()) {
            const bool announces = subject == SectionSubject::Requirements;
            static const QRegularExpression citation(uR"(^\[\d+\] )"_s);
            static const QRegularExpression capitals(uR"(^\p{Lu}{3}[\p{Lu} ()&/-]+$)"_s);
            if (text.contains(capitals) && at + 1 < m_pieces.size() && m_pieces[at + 1].isParagraph() && !piece.lead)
                return true;
            return isTopic && !text.contains(citation) && wordCountOf(text) < 6
                   && (announces || isBold || !text.endsWith(u':'));
        }
        if (next.startsWith(number + u'.') || subject == SectionSubject::Requirements || isBold)
            return true;
        const bool hasBody =
            at + 1 < m_pieces.size() && (next.isEmpty() || (next == u"1" && m_pieces[at + 1].bullet()));
        if (number.contains(u'.'))
            return isTopic || hasBody;
        // A chapter's number follows that of the last chapter, and an entry's that of the last entry.
        const bool continuesList = number.toInt() == m_lastCount + 1 && m_lastCount > 0;
        const bool isNextChapter = number.toInt() == m_chapter + 1;
        return (isTopic && (isNextChapter || !continuesList)) || (isNextChapter && hasBody && !continuesList);
    }

    QList<Piece>& m_pieces;
    QStringView m_source;
    bool m_hasMarkup;
    const Lexicon& m_lexicon;
    bool m_isInNamed = false;
    int m_chapter = 0;
    int m_lastCount = 0;
};

// Where several blocks of labels follow each other under one heading, each "ID: ..." line starts a requirement.
void openLabelBlocks(QList<Piece>& pieces, const Lexicon& lexicon)
{
    QList<std::pair<Piece*, Span>> lines;
    bool isUnderHeading = false;
    const auto closeSection = [&] {
        for (const auto& [piece, id] : std::as_const(lines)) {
            if (lines.size() > 1 || !isUnderHeading) {
                piece->text = piece->text.sliced(id);
                piece->lead = leadOf(piece->text, true);
                piece->headingLevel = typedHeadingLevel;
            }
        }
        lines.clear();
        isUnderHeading = true;
    };
    for (Piece& piece : pieces) {
        if (piece.isHeading())
            closeSection();
        else if (const Span id = piece.lead ? Span() : labelledIdIn(piece, lexicon); !id.isEmpty())
            lines.append({&piece, id});
    }
    closeSection();
}

} // namespace

void findTypedHeadings(QList<Piece>& pieces, QStringView source, Markup markup, const Lexicon& lexicon)
{
    if (markup == Markup::Plain)
        dropContentsList(pieces);
    const bool hasMarkup = markup != Markup::Plain && std::ranges::any_of(pieces, &Piece::isHeading);
    HeadingFinder(pieces, source, hasMarkup, lexicon).find();
    openLabelBlocks(pieces, lexicon);
}

QString numberOfPiece(const Piece& piece, QStringView source)
{
    QString typed = leadingNumberOf(piece.text.text());
    const auto bullet = piece.bullet();
    if (!typed.isEmpty() || !bullet || *bullet >= piece.source.begin || !source[*bullet].isDigit())
        return typed;
    return leadingNumberOf(Span{*bullet, piece.source.begin}.of(source).toString());
}

Span labelledIdIn(const Piece& piece, const Lexicon& lexicon)
{
    static constexpr WordList idLabels{"id-headers"};
    const QString& text = piece.text.text();
    const auto label = piece.isParagraph() && text.size() < 160 ? labelOf(piece.text) : std::nullopt;
    if (!label)
        return {};
    // Markdown ends a line with a backslash.
    const Span id = trimmed({label->rest, text.size() - int{text.endsWith(u'\\')}}, text);
    const IdShape shape = id.isEmpty() ? IdShape::None : shapeOf(id.of(text));
    const QString name = label->name.section(u' ', -1).toLower();
    const bool isId = name == u"id" || name == u"uid" ? shape != IdShape::None
                                                      : shape == IdShape::Lettered && lexicon.contains(idLabels, name);
    return isId ? id : Span();
}

} // namespace shallot
