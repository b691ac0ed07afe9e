#pragma once

#include "core/formats/markdown/blocks.h"
#include "core/formats/markdown/ids.h"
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

    bool isParagraph() const { return block->kind == Block::Kind::Paragraph; }
    bool opensBlock() const { return source.begin == block->source.begin; }
    std::optional<qsizetype> bullet() const { return opensBlock() ? block->bullet : std::nullopt; }
};

// A heading and what follows it up to the next one. The first section may have no heading.
struct Section {
    Piece heading;
    QList<Piece> pieces;
    qsizetype end = 0;    // with its subsections
    bool isAside = false; // background, glossary and the like
    bool isAboutRequirements = false;
    bool isInRequirementsChapter = false; // by more than the document's title
};

QList<Section> outlineOf(QStringView source, const QList<Block>& blocks, Markup markup, const Settings& settings);

MarkerSlot slotBelow(QStringView source, const Block& block, Markup markup);

} // namespace shallot
