#include "core/formats/common/statement_builder.h"

#include "core/formats/common/inline_markup.h"
#include "core/language/lexicon.h"
#include "core/language/obligation.h"

namespace shallot {

std::optional<Label> labelOf(const MappedText& paragraph)
{
    constexpr qsizetype longestLabel = 30;
    const QString& text = paragraph.text();
    const qsizetype colon = QStringView(text).left(longestLabel + 1).indexOf(u':');
    if (colon < 0 && text.size() > longestLabel)
        return std::nullopt;
    const qsizetype end = colon < 0 ? text.size() : colon;
    const QString name = text.first(end).trimmed();
    const bool isGlued = end + 1 < text.size() && !text[end + 1].isSpace();
    if (name.isEmpty() || name.count(u' ') > 2 || isGlued)
        return std::nullopt;
    return Label{name, trimmed({std::min(end + 1, text.size()), text.size()}, text).begin};
}

void noteIfStruck(Item& item)
{
    if (item.statement().isEmpty() && holdsStruckText(item.body, item.layout.markup))
        item.fields.append({u"struck"_s, u"true"_s});
}

void StatementBuilder::add(const MappedText& paragraph, std::optional<qsizetype> bullet)
{
    static constexpr WordList noteLabels{"note-labels"};
    if (paragraph.isEmpty())
        return;
    const auto label = isEmpty() ? std::nullopt : labelOf(paragraph);
    if (label && !bullet && m_lexicon.contains(noteLabels, label->name)) {
        m_inNote = true;
        m_noteRunsOn = label->rest == paragraph.text().size();
    } else if (m_inNote && !bullet) {
        m_inNote = std::exchange(m_noteRunsOn, false) || !hasObligation(paragraph, m_lexicon);
    }
    if (m_inNote) {
        m_notes.append({SegmentRole::Note, paragraph});
        return;
    }
    if (!isEmpty()) {
        const qsizetype end = paragraph.sourceSpan().begin;
        qsizetype begin = bullet.value_or(end);
        const qsizetype limit = m_statement.toSource({m_statement.text().size() - 1, m_statement.text().size()}).end;
        while (begin > limit
               && (m_source[begin - 1].isSpace()
                   || (m_source[begin - 1] == u'>' && (m_source[begin - 2].isSpace() || m_source[begin - 2] == u'>'))))
            --begin;
        m_statement.append(bullet ? u"\n- " : u"\n", {begin, end}, MappedText::RunKind::Break);
    }
    m_statement.append(paragraph);
}

QList<Segment> StatementBuilder::segments() const
{
    return QList<Segment>{{SegmentRole::Statement, m_statement}} + m_notes;
}

} // namespace shallot
