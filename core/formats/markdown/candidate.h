#pragma once

#include "core/formats/markdown/outline.h"
#include "core/language/obligation.h"

namespace shallot {

// Something that may be a requirement. Whether it is depends on the rest of the document.
struct Candidate {
    enum class Style : quint8 { Heading, Lead, Row, Unnamed };

    Item item;
    Style style = Style::Unnamed;
    ObligationSign sign = ObligationSign::None;
    bool isAside = false;
    bool isInRequirements = false; // by its section or its table's header
    bool isCertain = false;        // the markup or the user calls it a requirement
    bool isListEntry = false;
    bool isEntry = false;  // of a section that is given to requirements
    bool isFiller = false; // a requirement only if its siblings are
    int depth = 0;
    qsizetype section = 0;

    bool hasObligation() const { return sign != ObligationSign::None; }
    bool isClear() const { return sign == ObligationSign::Clear; }
    bool isNamed() const { return style != Style::Unnamed; }
};

// What every way of finding candidates works from.
struct Sheet {
    QStringView source;
    Markup markup;
    const Lexicon& lexicon;
    const QList<Section>& sections;
    bool everyLine = false;

    qsizetype indexOf(const Section& section) const { return &section - sections.constData(); }
    // Null if it has no subsection.
    const Section* firstUnder(const Section& section) const { return section.hasSubsections ? &section + 1 : nullptr; }
    Candidate candidate(Item item, Candidate::Style style, const Section& section) const;
};

// A section that is one requirement: its heading or an id line names it.
std::optional<Candidate> sectionCandidate(const Sheet& sheet, const Section& section);

// One for each row; or, for a card of labels and values, one for the table.
QList<Candidate> tableCandidates(const Sheet& sheet, const Block& table, const Section& section);
std::optional<Item> cardOf(const Sheet& sheet, const Block& table);

// The paragraph or list entry at `at`, with the list that it leads into, which stops before `end`. Moves `at` to the
// last piece taken.
std::optional<Candidate> pieceCandidate(const Sheet& sheet, const Section& section, qsizetype& at, qsizetype end);
// These pieces as one requirement.
std::optional<Candidate> entryCandidate(const Sheet& sheet, const Section& section, qsizetype first, qsizetype last);

} // namespace shallot
