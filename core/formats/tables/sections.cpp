#include "core/formats/tables/sections.h"

#include "core/formats/common/typed_text.h"
#include "core/formats/tables/labels.h"

#include <QRegularExpression>

namespace shallot {

namespace {

constexpr qsizetype mostWordsInCaption = 8;
constexpr int belowHeadings = 20;

// 0 for a paragraph that is no title of any kind.
int titleLevelOf(const GridText& text, const QString& title)
{
    static const QRegularExpression number(uR"(^\d+((?:\.\d+)*)\.? )"_s);
    static const QRegularExpression sentenceEnd(uR"([.다함음,]$|\b(?:shall|must|should)\b)"_s);
    const auto match = number.match(title);
    const int depth = match.hasMatch() ? 1 + static_cast<int>(match.captured(1).count(u'.')) : 0;
    if (text.isHeading)
        return depth > 0 ? depth : std::max(1, text.headingLevel);
    if (title.count(u' ') >= mostWordsInCaption || title.contains(sentenceEnd))
        return 0;
    if (depth > 1)
        return depth;
    if (mentionsRequirements(title))
        return belowHeadings;
    return depth == 0 && (text.bullet || bulletLengthIn(title) > 0) ? 0 : belowHeadings + 1;
}

} // namespace

Topic topicOf(const QString& title, const Lexicon& lexicon)
{
    static constexpr WordList others{"other-tables"};
    static constexpr WordList asides{"aside-headings"};
    static constexpr WordList about{"tables-about-requirements"};
    static constexpr WordList functions{"function-group-words"};
    const QString name = QString(title).replace(u'_', u' ');
    if (name.count(u' ') >= mostWordsInCaption)
        return Topic::Unknown;
    if (mentionsRequirements(name))
        return lexicon.mentions(about, name) ? Topic::Other : Topic::Requirements;
    // "Schedule management" is a group of functions, and no schedule.
    const bool isOther = (lexicon.mentions(others, name) || lexicon.mentions(asides, name))
                         && !lexicon.mentions(functions, name) && name.count(u' ') < 5;
    return isOther ? Topic::Other : Topic::Unknown;
}

TopicSections::TopicSections(const QList<Grid>& grids, const GridTexts& texts, const Lexicon& lexicon)
    : m_texts(texts), m_lexicon(lexicon)
{
    QList<Section> open;
    qsizetype next = 0;
    for (const Grid& grid : grids) {
        for (; next < grid.rows.first().cells.first().texts.begin; ++next)
            add(texts[next], open);
        next = grid.rows.last().cells.last().texts.end;
    }
    for (; next < texts.size(); ++next)
        add(texts[next], open);
}

void TopicSections::add(const GridText& text, QList<Section>& open)
{
    static constexpr WordList documents{"document-names"};
    static constexpr WordList annexes{"annex-headings"};
    static constexpr WordList qualities{"quality-headings"};
    const QString title = (text.label + u' ' + text.text.text()).simplified();
    Section section{.begin = text.source.begin, .level = titleLevelOf(text, title)};
    if (section.level == 0)
        return;
    const bool opensAnnex = m_lexicon.contains(annexes, title.section(u' ', 0, 0));
    section.level = opensAnnex ? 1 : section.level;
    // Annexes come last, though a table of contents names them early.
    section.isInAnnex =
        m_sections.last().isInAnnex || (opensAnnex && text.source.begin * 4 > m_texts.last().source.end);
    open.removeIf([&](const Section& outer) { return outer.level >= section.level; });
    // The document's own name stands over its glossary too.
    section.topic = m_lexicon.mentions(documents, title) ? Topic::Unknown : shallot::topicOf(title, m_lexicon);
    const Section outer = open.isEmpty() ? Section() : open.last();
    if (section.topic == Topic::Unknown && outer.topic >= Topic::WithinRequirements)
        section.topic = Topic::WithinRequirements;
    section.isOfQualities =
        section.topic != Topic::Other && (outer.isOfQualities || m_lexicon.mentions(qualities, title));
    static const QRegularExpression lastWord(uR"((?i)[^\W\d].*(?:requirements|요구 ?사항|요건)\W*$)"_s,
                                             QRegularExpression::UseUnicodePropertiesOption);
    section.listsRequirements = section.topic == Topic::Requirements && title.contains(lastWord);
    section.outer = open.isEmpty() ? -1 : outer.begin;
    // What stands before a section's subsections introduces them.
    if (!open.isEmpty() && section.level < belowHeadings)
        std::ranges::lower_bound(m_sections.begin() + 1, m_sections.end(), outer.begin, {}, &Section::begin)
            ->listsRequirements = false;
    open << section;
    m_sections << section;
}

const TopicSections::Section& TopicSections::at(qsizetype offset) const
{
    return *(std::ranges::upper_bound(m_sections, offset, {}, &Section::begin) - 1);
}

Topic TopicSections::topicOf(const Grid& grid) const
{
    if (grid.isSheet)
        return shallot::topicOf(grid.name, m_lexicon);
    // Some formats hand over the texts of their tables alone.
    if (m_sections.size() == 1) {
        const Topic byCaption = shallot::topicOf(grid.caption, m_lexicon);
        return byCaption == Topic::Unknown ? shallot::topicOf(grid.context, m_lexicon) : byCaption;
    }
    return at(m_texts[grid.rows.first().cells.first().texts.begin].source.begin).topic;
}

} // namespace shallot
