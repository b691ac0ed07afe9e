#pragma once

#include "core/formats/markdown/blocks.h"
#include "core/formats/markdown/ids.h"
#include "core/formats/prose/subject.h"
#include "core/project/settings.h"

namespace shallot {

// The comment by which a user says that the paragraph above is a requirement.
inline constexpr QStringView requirementComment = u"shallot: requirement";

// A block, or the part of a paragraph that starts with an id or a label of its own.
struct Piece {
    const Block* block = nullptr;
    Span source;
    MappedText text;
    std::optional<Lead> lead;
    Span closer; // of a statement in bold brackets
    bool isMarked = false;
    int headingLevel = 0;

    bool isHeading() const { return headingLevel > 0; }
    bool isStyledHeading() const { return isHeading() && headingLevel != typedHeadingLevel; }
    bool isTable() const { return block->kind == Block::Kind::Table || block->isReadTable; }
    // Letters and digits, or a number that does more than count: "3.1.2", "102".
    bool hasId() const;
    // All of it is bold or emphasised.
    bool isWhollyMarked() const;
    bool isParagraph() const { return block->kind == Block::Kind::Paragraph; }
    bool opensBlock() const { return source.begin == block->source.begin; }
    std::optional<qsizetype> bullet() const { return opensBlock() ? block->bullet : std::nullopt; }
};

// A heading and what follows it up to the next one. The first section may have no heading.
struct Section {
    Piece heading;
    QList<Piece> pieces;
    qsizetype end = 0;       // with its subsections
    qsizetype parent = 0;    // the first section stands for the document
    qsizetype announcer = 0; // the nearest section, itself or above it, whose heading announces requirements
    SectionSubject subject = SectionSubject::Unknown;
    bool hasSubsections = false;
    bool announcesItself = false;
    bool isOfFunctions = false;
    bool isOfProperties = false;
    bool isOfInterfaces = false;
    bool isAboutRequirements = false;     // or about rules and constraints
    bool isInRequirementsChapter = false; // by more than the document's title

    bool isAside() const { return subject >= SectionSubject::Aside; }
};

enum class HeadingsRead : quint8 { Declared, TypedToo };

QList<Section> outlineOf(QStringView source, const QList<Block>& blocks, Markup markup, const Settings& settings,
                         HeadingsRead headings = HeadingsRead::Declared);

MarkerSlot slotBelow(QStringView source, const Block& block, Markup markup);
// The comment that makes a requirement of the paragraph which holds the offset.
std::optional<TextEdit> requirementMarkAt(QStringView source, const QList<Block>& blocks, Markup markup,
                                          qsizetype offset);
QString firstHeadingOf(QStringView source, const QList<Block>& blocks, Markup markup);

} // namespace shallot
