#pragma once

#include "core/project/feature.h"
#include "core/project/frs.h"
#include "core/project/glossary.h"
#include "core/project/item.h"
#include "core/project/story.h"
#include "core/text/source_text.h"

#include <QSet>

namespace shallot {

class Format;

// One file of a document. Text formats have exactly one.
struct Part {
    QString path; // absolute; empty for standard input
    SourceText source;
};

// Markup that does not do what its author meant.
struct Slip {
    QString kind;
    Span span;
    TextEdits repair;
    MarkerSlot marker;
    std::optional<qsizetype> itemAt; // where the item starts that it spoils
    int part = 0;
};

// A deferral as the source records it.
struct Marker {
    QString itemId;
    QString rule;
    QString words;
    QString findingId;
    QString reviewer;
    QString date;
    QString reason;
    Span line;
    int part = 0;
};

// A needextend directive.
struct NeedExtension {
    QString filter;
    QList<Field> fields;
};

struct Document {
    QString file; // relative to the project's folder
    const Format* format = nullptr;
    QList<Part> parts;
    std::optional<Error> error;

    QString title;
    QList<Item> items; // in source order
    QList<Slip> slips;
    QList<Marker> markers;
    QList<NeedExtension> extensions;
    Glossary glossary;
    FrsPtr frs;         // null unless it is one
    FeaturePtr feature; // likewise
    StoryPtr story;     // likewise
    // Directives that were not taken for needs. If one proves to be a need type, the document is read again.
    QSet<QString> otherDirectives;

    const SourceText& source(int part = 0) const { return parts[part].source; }
};

} // namespace shallot
