#pragma once

#include "core/formats/tables/grid.h"
#include "core/language/lexicon.h"

namespace shallot {

// What a heading, a caption or the name of a sheet says of the things under it.
enum class Topic : quint8 { Other, Unknown, WithinRequirements, Requirements };

Topic topicOf(const QString& title, const Lexicon& lexicon);

// The sections of a document, as its headings and the lines that stand in for headings mark them off.
class TopicSections {
public:
    struct Section {
        qsizetype begin = 0;
        Topic topic = Topic::Unknown;
        bool isOfQualities = false;     // it is, or is within, the non-functional requirements
        bool listsRequirements = false; // "Security requirements" does, and "How requirements are written" does not
        bool isInAnnex = false;
        qsizetype outer = -1; // where the section begins that it is in
        int level = 0;
    };

    TopicSections(const QList<Grid>& grids, const GridTexts& texts, const Lexicon& lexicon);

    const Section& at(qsizetype offset) const;
    Topic topicOf(const Grid& grid) const;

private:
    void add(const GridText& text, QList<Section>& open);

    const GridTexts& m_texts;
    const Lexicon& m_lexicon;
    QList<Section> m_sections{Section()};
};

} // namespace shallot
