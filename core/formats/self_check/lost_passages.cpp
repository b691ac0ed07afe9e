#include "core/formats/prose/subject.h"
#include "core/formats/prose/wording.h"
#include "core/formats/self_check/self_check.h"
#include "core/formats/tables/labels.h"
#include "core/language/obligation.h"

#include <QRegularExpression>

namespace shallot {

namespace {

struct Suspicion {
    UnreadReason reason;
    bool isCertain = false; // enough for a notice by itself
};

// From the first card to the last, if there are many, with ids, and in Korean.
Span cardsOfTender(const Document& document)
{
    constexpr qsizetype fewestCards = 15;
    qsizetype cards = 0;
    for (const TableReading& table : document.tables)
        cards += table.kind == TableReading::Kind::Cards ? table.requirements : 0;
    if (cards < fewestCards || cards * 10 < document.items.size() * 9 || document.items.isEmpty())
        return {};
    const Item& middle = document.items[document.items.size() / 2];
    return middle.hasOwnId && hasHangul(middle.text())
               ? Span{document.items.first().source.begin, document.items.last().source.end}
               : Span();
}

bool opensWithObligation(const MappedText& words, const Lexicon& lexicon)
{
    const qsizetype stop = words.text().indexOf(u". ");
    return hasObligation(stop < 0 ? words : words.sliced({0, stop + 1}), lexicon);
}

class LossFinder {
public:
    LossFinder(const Document& document, const Survey& survey, bool isNamed)
        : m_document(document), m_survey(survey), m_passages(survey.passages), m_lexicon(survey.lexicon),
          m_tables(survey.tables), m_itemsUnder(m_passages.all().size())
    {
        for (const Item& item : document.items) {
            m_ids << item.id;
            if (item.kind == ItemKind::Requirement && item.hasOwnId && isLetteredId(item.id))
                m_patterns << patternOfId(item.id);
        }
        m_requirements = std::ranges::count(document.items, ItemKind::Requirement, &Item::kind);
        m_hasNeeds = std::ranges::any_of(document.items, &Item::hasNeedType);
        m_isSpecification = isNamed || mentionsRequirements(document.title)
                            || mentionsRequirements(document.file.section(u'/', -1))
                            || (m_requirements > 0 && !m_hasNeeds);
        surveyLists();
        const auto isStatement = [](const Item& item) { return readsAsStatement(item.text()); };
        m_writesSentences = std::ranges::count_if(document.items, isStatement) * 4 >= document.items.size() * 3;
        m_cards = cardsOfTender(document);
        m_isFirm = isFirmlyRead(document, survey);
    }

    QList<Unread> find(const std::function<bool(Span)>& isAccountedFor)
    {
        QList<Unread> certain;
        QList<Unread> doubtful;
        QList<Unread> unexplained;
        for (qsizetype i = 0; i < m_passages.all().size(); ++i) {
            const SourcePassage& passage = m_passages[i];
            if (passage.item >= 0 || isAccountedFor(passage.source))
                continue;
            const QString id = m_passages.idOf(passage);
            const auto suspicion = m_ids.contains(id) ? std::nullopt : judge(i, id);
            if (!suspicion || repeatsItem(passage))
                continue;
            const bool isUnexplained = suspicion->reason == UnreadReason::Unexplained;
            const bool namesSibling = m_patterns.contains(patternOfId(id));
            (suspicion->isCertain ? certain : (isUnexplained ? unexplained : doubtful))
                .append(
                    {passage.source, suspicion->reason, m_passages.textOf(passage), 0, namesSibling ? id : QString()});
            if (namesSibling)
                m_ids << id;
        }
        if (outweighs(unexplained))
            doubtful += unexplained;
        return swaysCount(certain.size() + doubtful.size(), m_requirements) ? certain + doubtful : certain;
    }

private:
    // Ids leave little doubt about what the requirements are. Without them, whatever else is stated may be one.
    bool outweighs(const QList<Unread>& unexplained) const
    {
        qsizetype statements = 0;
        for (const Unread& unread : unexplained)
            statements += 1 + unread.source.of(m_document.source().text()).count(u'\n') / 2;
        if (m_requirements == 0)
            return statements > 2;
        return m_isFirm
                   ? m_requirements < 10 && (!m_hasChapter || mentionsRequirements(m_passages.textOf(m_passages[0])))
                         && statements > m_requirements * 2
                   : statements > 3 && statements * 2 > m_requirements;
    }

    void surveyLists()
    {
        for (const SourcePassage& passage : m_passages.all()) {
            if (passage.item < 0)
                continue;
            for (qsizetype above = passage.heading; above >= 0 && !m_itemsUnder[above];
                 above = m_passages[above].heading)
                m_itemsUnder[above] = true;
            m_hasChapter =
                m_hasChapter
                || m_survey.expectationAt(&passage - m_passages.all().constData()) == Expectation::Requirements;
            const Item& item = m_document.items[passage.item];
            const qsizetype start =
                item.statement().isEmpty() ? item.source.begin : item.statement().sourceSpan().begin;
            if (passage.kind == SourcePassage::Kind::Row || item.kind != ItemKind::Requirement
                || start < passage.source.begin || start > passage.source.end)
                continue;
            if (passage.kind == SourcePassage::Kind::Entry)
                m_listsWithItems << std::pair(passage.heading, passage.level);
            else if (passage.kind == SourcePassage::Kind::Paragraph && !item.hasOwnId && item.title.isEmpty())
                m_sectionsWithLooseItems << passage.heading;
            m_hasNumberedClauses =
                m_hasNumberedClauses || (passage.kind != SourcePassage::Kind::Heading && isNumberedClause(passage));
        }
    }

    bool isNumberedClause(const SourcePassage& passage) const
    {
        static const QRegularExpression number(uR"(^\d+(\.\d+)+[.)]? )"_s);
        const QStringView text = passage.source.of(m_document.source().text());
        return text.front().isDigit() && text.toString().contains(number);
    }

    // A form has its section names in its first column.
    bool isLabelledAsRequirements(const SourcePassage& row) const
    {
        constexpr qsizetype longestLabel = 30;
        const auto cells = m_passages.cellsOf(row);
        return cells.size() == 2 && m_passages.sourceOf(cells.front()).length() < longestLabel
               && cells.back().lines.length() > 2 && mentionsRequirements(m_passages.wordsOf(cells.front()).text());
    }

    // A tender puts every requirement on a card. What stands before and after them is for bidders and lawyers.
    bool isContractTerm(const SourcePassage& passage) const
    {
        return !m_cards.isEmpty() && !m_cards.overlaps(passage.source);
    }

    // FR-1 over FR-1.1, or FR-100 over FR-101.
    bool namesGroup(const QString& id, const MappedText& words) const
    {
        const QString stem = id.endsWith(u"00") ? id.chopped(2) : id;
        return !hasObligation(words, m_lexicon)
               && !readsAsStatement(words.text().sliced(words.text().startsWith(id) ? id.size() : 0))
               && std::ranges::any_of(m_ids, [&](const QString& other) {
                      return other.size() > stem.size() && other.startsWith(stem)
                             && (stem != id || !other[stem.size()].isDigit());
                  });
    }

    // A caption, a comment or a sentence about the document.
    bool accompanies(const MappedText& words) const
    {
        static constexpr WordList noteLabels{"note-labels"};
        const QString& text = words.text();
        static const QRegularExpression label(uR"(^[\pL ]{1,20}?(?=[.:)]| [-–] ))"_s);
        const QString opening = label.match(text).captured();
        return isCaption(text) || announcesText(text) || m_lexicon.contains(noteLabels, opening)
               || (namesDetail(opening, m_lexicon)
                   && obligationSignOf(words.passage(), m_lexicon) != ObligationSign::Clear);
    }

    std::optional<Suspicion> judge(qsizetype index, const QString& id) const
    {
        static constexpr WordList retired{"retired-states"};
        static constexpr WordList keyWords{"key-word-notices"};
        const SourcePassage& passage = m_passages[index];
        const MappedText words = m_passages.wordsOf(passage);
        const QString text = m_passages.textOf(passage);
        const bool isRow = passage.kind == SourcePassage::Kind::Row;
        const Expectation expectation =
            isRow && isLabelledAsRequirements(passage) ? Expectation::Requirements : m_survey.expectationAt(index);
        if (m_patterns.contains(patternOfId(id)) && text.size() > id.size() + 3) {
            const auto isRetired = [&](const Passages::Cell& cell) {
                const QString cellText = m_passages.wordsOf(cell).text();
                return cellText.size() < id.size() + 16 && m_lexicon.mentions(retired, cellText);
            };
            if (std::ranges::any_of(m_passages.cellsOf(passage), isRetired) || namesGroup(id, words))
                return std::nullopt;
            const bool isIndex = expectation == Expectation::Aside || endsInPageNumber(text);
            return Suspicion{isIndex ? UnreadReason::MissingCard : UnreadReason::Sibling, !isIndex || isRow};
        }
        // Among sentences, a few words by themselves name a group.
        if (m_writesSentences && m_requirements > 2 && passage.cells.length() == 1 && readsAsTitle(words.text())
            && wordCountOf(text) < 5 && !hasObligation(words, m_lexicon))
            return std::nullopt;
        if (isRow && m_tables[passage.table].isSibling(m_passages, index, m_lexicon))
            return Suspicion{UnreadReason::Sibling};
        if (passage.kind == SourcePassage::Kind::Heading || expectation == Expectation::Aside || endsInPageNumber(text)
            || isContractTerm(passage) || isWithinItem(index) || !isWordy(words.text())
            || (!id.isEmpty() && isOfOtherSeries(id, m_lexicon)) || (isRow && m_tables[passage.table].explains(index))
            || m_lexicon.mentions(keyWords, text) || accompanies(words))
            return std::nullopt;
        return judgeWords(passage, words, expectation);
    }

    std::optional<Suspicion> judgeWords(const SourcePassage& passage, const MappedText& words,
                                        Expectation expectation) const
    {
        const bool isRow = passage.kind == SourcePassage::Kind::Row;
        constexpr qsizetype longestStatement = 350;
        const bool isExpected = expectation == Expectation::Requirements;
        const ObligationSign sign = obligationSignOf(words.passage(), m_lexicon);
        // Beside requirements with ids, a "shall" deep in a paragraph is part of an explanation.
        if (m_isFirm && passage.kind == SourcePassage::Kind::Paragraph && passage.heading >= 0
            && m_itemsUnder[passage.heading] && !opensWithObligation(words, m_lexicon))
            return std::nullopt;
        if (sign == ObligationSign::Clear && (m_isSpecification || isExpected))
            return Suspicion{UnreadReason::Obligation, isExpected && !m_hasNeeds};
        if (!m_isSpecification || m_hasNeeds)
            return std::nullopt;
        // A long paragraph explains, where the requirements themselves have ids.
        if (!isRow && words.text().size() > longestStatement && !m_patterns.isEmpty())
            return Suspicion{UnreadReason::Unexplained};
        if (sign == ObligationSign::Faint && isExpected)
            return Suspicion{UnreadReason::Obligation};
        if (isRow && m_tables[passage.table].looksLikeRequirements)
            return Suspicion{UnreadReason::LeftOverTable};
        if (words.text().endsWith(u':'))
            return std::nullopt;
        if (!isRow && isLikeItsNeighbours(passage, isExpected))
            return Suspicion{UnreadReason::Sibling};
        if (isExpected && (passage.heading < 0 ? m_requirements == 0 : !m_itemsUnder[passage.heading])
            && (!m_isFirm || isAnnounced(passage)))
            return Suspicion{UnreadReason::EmptySection};
        // Beside a chapter of requirements, tables and lists of names are about something else.
        if (m_hasChapter && m_requirements > 5 && (isRow || !readsAsStatement(words.text())))
            return std::nullopt;
        const bool isListed = passage.kind != SourcePassage::Kind::Paragraph;
        return isListed || m_requirements < 10 || sign == ObligationSign::Faint
                   ? std::optional(Suspicion{UnreadReason::Unexplained})
                   : std::nullopt;
    }

    // Its own heading, or the one above that, speaks of requirements, and it is no figure in a table.
    bool isAnnounced(const SourcePassage& passage) const
    {
        static constexpr WordList kinds{"kinds-of-requirements"};
        static constexpr WordList qualities{"quality-headings"};
        if (passage.heading < 0)
            return false;
        const SourcePassage& heading = m_passages[passage.heading];
        const QString title = m_passages.textOf(heading);
        return mentionsRequirements(title) || m_lexicon.mentions(kinds, title)
               || (heading.heading >= 0
                   && m_lexicon.mentions(qualities, m_passages.textOf(m_passages[heading.heading])));
    }

    bool isLikeItsNeighbours(const SourcePassage& passage, bool isExpected) const
    {
        if (passage.kind == SourcePassage::Kind::Entry)
            return m_listsWithItems.contains({passage.heading, passage.level});
        return (m_hasNumberedClauses && isNumberedClause(passage))
               || (isExpected && m_sectionsWithLooseItems.contains(passage.heading));
    }

    static bool isWordy(const QString& text)
    {
        const auto syllables = std::ranges::count_if(text, [](QChar c) { return c.script() == QChar::Script_Hangul; });
        return syllables > 5 || text.count(u' ') > 2;
    }

    // It is under an item's heading, or nested in an item's entry.
    bool isWithinItem(qsizetype index) const
    {
        constexpr qsizetype farthest = 50;
        const SourcePassage& passage = m_passages[index];
        for (qsizetype above = passage.heading; above >= 0; above = m_passages[above].heading) {
            // A document's title does not own all that follows it, even if a reader took it for an item.
            if (m_passages[above].item >= 0 && (above > 0 || above == passage.heading))
                return true;
        }
        int depth = passage.level;
        for (qsizetype i = index - 1; depth > 0 && i > std::max(passage.heading, index - farthest); --i) {
            const SourcePassage& before = m_passages[i];
            if (before.level < depth && before.item >= 0 && before.kind != SourcePassage::Kind::Row)
                return true;
            depth = std::min(depth, before.level);
        }
        return false;
    }

    // A summary or a plan says again what an item says.
    bool repeatsItem(const SourcePassage& passage)
    {
        for (qsizetype i = m_texts.isEmpty() ? 0 : m_document.items.size(); i < m_document.items.size(); ++i)
            m_texts << squeezedLabel(m_document.items[i].text()) << squeezedLabel(m_document.items[i].title);
        static const QRegularExpression reference(uR"(\[[^\[\]]*\]\s*$)"_s);
        return m_texts.contains(squeezedLabel(QString(m_passages.wordsOf(passage).text()).remove(reference)))
               && !m_patterns.contains(patternOfId(m_passages.idOf(passage)));
    }

    const Document& m_document;
    const Survey& m_survey;
    const Passages& m_passages;
    const Lexicon& m_lexicon;
    const QList<TableUse>& m_tables;
    QList<bool> m_itemsUnder;                         // by heading
    QSet<std::pair<qsizetype, int>> m_listsWithItems; // by heading and depth
    QSet<qsizetype> m_sectionsWithLooseItems;
    QSet<QString> m_ids;
    QSet<QString> m_patterns;
    QSet<QString> m_texts;
    qsizetype m_requirements = 0;
    bool m_hasNumberedClauses = false;
    Span m_cards; // empty unless it is a tender
    bool m_isFirm = false;
    bool m_writesSentences = false;
    bool m_hasChapter = false; // a heading announces some of the items
    bool m_hasNeeds = false;
    bool m_isSpecification = false;
};

} // namespace

QList<Unread> lostPassagesIn(const Document& document, const Survey& survey, bool isNamed,
                             const std::function<bool(Span)>& isAccountedFor)
{
    const auto isLeftOver = [](const SourcePassage& passage) { return passage.item < 0; };
    return std::ranges::any_of(survey.passages.all(), isLeftOver)
               ? LossFinder(document, survey, isNamed).find(isAccountedFor)
               : QList<Unread>();
}

} // namespace shallot
