#include "core/formats/prose/section_tree.h"

#include "core/formats/prose/section_contents.h"
#include "core/formats/prose/typed_headings.h"
#include "core/formats/prose/wording.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// Of a typed heading that has no number.
enum class TypedRank : quint8 { Chapter, Group, Label };

struct TreeHeading {
    qsizetype index = 0;
    int level = 0;
    QString number;
    TypedRank rank = TypedRank::Group;
    bool announces = false;
    bool isAnnex = false;
    bool isContents = false;

    bool isTyped() const { return level == typedHeadingLevel; }
    bool isLoose() const { return isTyped() && number.isEmpty(); }
    bool precedes(const TreeHeading& next) const
    {
        return !number.isEmpty() && number.section(u'.', 0, -2) == next.number.section(u'.', 0, -2)
               && number.count(u'.') == next.number.count(u'.')
               && number.section(u'.', -1).toInt() < next.number.section(u'.', -1).toInt();
    }
};

class SectionArranger {
public:
    SectionArranger(QList<Section>& sections, QStringView source, const Lexicon& lexicon)
        : m_sections(sections), m_source(source), m_lexicon(lexicon)
    {
        for (const Section& section : std::as_const(sections)) {
            m_topHeadings += int{section.heading.headingLevel == 1};
            if (section.heading.headingLevel == typedHeadingLevel)
                ++m_uses[section.heading.text.text()];
        }
    }

    void arrange()
    {
        for (qsizetype index = 1; index < m_sections.size(); ++index) {
            Section& section = m_sections[index];
            const bool isNamed = section.heading.lead && section.heading.lead->shape != IdShape::Number;
            const HeadingSense sense =
                isNamed ? HeadingSense() : senseOfHeading(section.heading.text.text(), true, m_lexicon);
            const TreeHeading heading = headingOf(index, sense);
            m_hasChapters = m_hasChapters || !heading.number.isEmpty() || sense.isOfFunctions;
            m_open.resize(keptFor(heading));
            section.parent = m_open.isEmpty() ? 0 : m_open.last().index;
            m_sections[section.parent].hasSubsections = section.parent > 0;
            inherit(section);
            if (isNamed)
                classifyNamed(section);
            else
                classify(section, sense, isDocumentTitle(heading, sense));
            section.announcer = section.announcesItself ? index : section.announcer;
            m_open << heading;
            for (const TreeHeading& open : std::as_const(m_open))
                m_sections[open.index].end = std::max(m_sections[open.index].end, section.end);
        }
    }

private:
    bool isDocumentTitle(const TreeHeading& heading, const HeadingSense& sense) const
    {
        const bool isOnlyTop = heading.index == 1 && heading.level == 1 && m_topHeadings == 1;
        return heading.number.isEmpty()
               && ((sense.namesDocument && (heading.index < 6 || heading.isTyped() || !m_hasChapters))
                   || (isOnlyTop && !sense.isOfFunctions && !sense.isOfProperties));
    }

    TreeHeading headingOf(qsizetype index, const HeadingSense& sense) const
    {
        const Piece& piece = m_sections[index].heading;
        TreeHeading heading{index, piece.headingLevel, numberOfPiece(piece, m_source)};
        static const QRegularExpression annex(uR"(^(?i:appendix|annex|부록) [A-Z\d]\b)"_s);
        heading.isAnnex = piece.text.text().contains(annex);
        static const QRegularExpression contents(uR"((?i)^\W*(?:(?:table of )?contents|목 ?차)\W*$)"_s);
        heading.isContents = piece.text.text().contains(contents);
        heading.announces = sense.subject <= SectionSubject::Features && !isDocumentTitle(heading, sense);
        if (sense.subject == SectionSubject::Detail || m_uses.value(piece.text.text()) > 2)
            heading.rank = TypedRank::Label;
        else if (sense.subject != SectionSubject::Unknown)
            heading.rank = TypedRank::Chapter;
        return heading;
    }

    template<class Test>
    qsizetype keptWithout(Test closes) const
    {
        return std::find_if_not(m_open.rbegin(), m_open.rend(), closes).base() - m_open.begin();
    }

    // How many of the open headings hold the next one.
    qsizetype keptFor(const TreeHeading& next)
    {
        // A title set in large type makes no chapters part of the table of contents.
        if (!m_open.isEmpty() && m_open.last().isContents && !next.isTyped())
            m_open.removeLast();
        if (next.isAnnex && next.isTyped())
            return 0;
        for (qsizetype i = m_open.size() - 1; i >= 0 && !next.number.isEmpty(); --i) {
            if (!m_open[i].number.isEmpty() && next.number.startsWith(m_open[i].number + u'.'))
                return i + 1;
            if ((next.isTyped() || m_open[i].isTyped()) && m_open[i].precedes(next))
                return i;
        }
        if (next.isLoose())
            return keptForLoose(next);
        if (next.isTyped()) {
            const bool startsAnew = next.number == u"1" || next.number == u"1.1";
            return keptWithout([&](const TreeHeading& open) {
                return open.isLoose() ? !open.announces : open.isTyped() && !startsAnew;
            });
        }
        // "Requirements" with nothing under it heads the sections that follow, whatever their level.
        if (!m_open.isEmpty() && m_open.last().announces && m_open.last().number.isEmpty()
            && m_open.last().index == next.index - 1 && m_sections[next.index - 1].pieces.isEmpty()
            && (next.rank == TypedRank::Group || next.number == u"1"))
            m_open.last().level = std::min(m_open.last().level, next.level - 1);
        return keptWithout([&](const TreeHeading& open) { return open.level >= next.level; });
    }

    qsizetype keptForLoose(const TreeHeading& next) const
    {
        const auto chapter =
            std::ranges::find_if(m_open, [](const TreeHeading& open) { return open.isLoose() && open.announces; });
        if (next.rank == TypedRank::Chapter && next.announces && chapter != m_open.end())
            return chapter - m_open.begin();
        return keptWithout([&](const TreeHeading& open) {
            return open.isLoose() && (open.rank >= next.rank || (next.rank == TypedRank::Group && !open.announces));
        });
    }

    void inherit(Section& section) const
    {
        const Section& parent = m_sections[section.parent];
        section.subject = parent.subject;
        section.announcer = parent.announcer;
        section.isOfFunctions = parent.isOfFunctions;
        section.isOfProperties = parent.isOfProperties;
        section.isOfInterfaces =
            parent.isOfInterfaces || section.heading.text.text().contains(u"interface", Qt::CaseInsensitive);
        section.isAboutRequirements = parent.isAboutRequirements;
        section.isInRequirementsChapter = parent.isInRequirementsChapter && parent.heading.headingLevel > 1;
    }

    void classifyNamed(Section& section) const
    {
        static constexpr WordList foreign{"foreign-series"};
        if (m_lexicon.contains(foreign, seriesOf(section.heading.lead.value_or(Lead{}).id)))
            section.subject = std::max(section.subject, SectionSubject::Description);
    }

    void classify(Section& section, HeadingSense sense, bool isTitle) const
    {
        static constexpr WordList requirementWords{"requirement-words"};
        const QString& title = section.heading.text.text();
        const bool namesRules = m_lexicon.mentions(requirementWords, title);
        const bool isAmongRequirements = section.subject <= SectionSubject::Features;
        section.isAboutRequirements = section.isAboutRequirements || namesRules;
        section.isInRequirementsChapter = section.isInRequirementsChapter || namesRules;
        if (!isAmongRequirements && sense.subject > SectionSubject::Features)
            sense = senseOfHeading(title, false, m_lexicon);
        if (isTitle || (section.subject == SectionSubject::Excluded && sense.subject != SectionSubject::Requirements))
            return;
        if (sense.subject == SectionSubject::Requirements) {
            section.announcesItself = true;
            section.isOfProperties = sense.isOfProperties || (section.isOfProperties && !sense.isOfFunctions);
            section.isOfFunctions = !section.isOfProperties && (sense.isOfFunctions || section.isOfFunctions);
        }
        if (namesRules && (title.contains(u"tracea", Qt::CaseInsensitive) || title.contains(u"추적")))
            section.subject = SectionSubject::Aside;
        else if (namesRules && sense.subject > SectionSubject::Unknown && sense.subject < SectionSubject::Excluded)
            section.subject = std::min(sense.subject, SectionSubject::Description);
        else if (sense.subject == SectionSubject::Features)
            section.subject = std::min(section.subject, sense.subject);
        else if (sense.subject != SectionSubject::Unknown)
            section.subject = sense.subject == SectionSubject::Requirements || isAmongRequirements
                                  ? sense.subject
                                  : std::max(sense.subject, section.subject);
    }

    QList<Section>& m_sections;
    QStringView m_source;
    const Lexicon& m_lexicon;
    QList<TreeHeading> m_open;
    QHash<QString, int> m_uses; // of typed headings
    int m_topHeadings = 0;
    bool m_hasChapters = false; // so far
};

} // namespace

void arrangeSections(QList<Section>& sections, QStringView source, const Lexicon& lexicon)
{
    SectionArranger(sections, source, lexicon).arrange();
    weighContents(sections, lexicon);
}

bool presentsRequirements(const QList<Section>& sections, const Lexicon& lexicon)
{
    static constexpr WordList announcing{"announcing-headings"};
    static const QRegularExpression abbreviation(uR"(\b(?:SRS|PRD|FRS|SRD)\b)"_s);
    const auto isTitle = [&](const Piece& piece) {
        const QString& text = piece.text.text();
        return wordCountOf(text) < 14 && !text.endsWith(u'.')
               && (text.contains(abbreviation) || lexicon.mentions(announcing, text));
    };
    return std::ranges::any_of(sections.first().pieces.mid(0, 8), isTitle)
           || (sections.size() > 1 && isTitle(sections[1].heading))
           || std::ranges::any_of(sections, [&](const Section& section) {
                  return section.isOfFunctions || section.isOfProperties
                         || (section.isAboutRequirements && section.parent < 2
                             && section.subject == SectionSubject::Unknown && isTitle(section.heading));
              });
}

} // namespace shallot
