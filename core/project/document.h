#pragma once

#include "core/base/result.h"
#include "core/project/document_kind.h"
#include "core/project/glossary.h"
#include "core/project/item.h"
#include "core/project/mapping.h"
#include "core/project/unread.h"
#include "core/text/source_text.h"
#include "core/text/text_edit.h"

#include <QHash>
#include <QSet>

namespace shallot {

class Format;

// One file of a document. Text formats have exactly one.
struct Part {
    QString path; // absolute; empty for standard input
    SourceText source;
};

// Markup that does not do what its author meant.
struct MarkupFault {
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
    int itemsNamed = 0; // how many of the document have its item id
};

// A needextend directive.
struct NeedExtension {
    QString filter;
    QList<Field> fields;
    int priority = 0; // lower ones apply first
};

// An include or needimport directive.
struct Inclusion {
    QString path; // absolute
    bool isImport = false;
    QList<Field> options;
    QString condition; // of the variant that it stands in
    Span source;
};

// From this offset of a rendering on: where a person finds the text in the file.
struct Place {
    qsizetype begin = 0;
    QString name;
    int line = 0; // 0 if the file has no lines
};

struct Document {
    QString file; // relative to the project's folder
    const Format* format = nullptr;
    QList<Part> parts;
    std::optional<Error> error;
    QList<Error> warnings;

    QString title;
    QList<Item> items; // in source order
    // A reader adds what it knowingly passes over, in any order. Text that is in the source or its rendering and merely
    // in no item needs no entry: the check that follows finds it.
    QList<Unread> unread;
    // What a reader knows to be no live requirement, whatever it says: struck or hidden text, an index, a tracking
    // table, an informative annex, rows that a mapping filters out. The check leaves these spans of part 0 alone.
    QList<Span> setAside;
    QList<MarkupFault> markupFaults;
    QList<Marker> markers;
    // Their indexes by finding id, and by "#" and item id; a bare "#" has those that name no item here.
    QHash<QString, QList<qsizetype>> markersBy;
    QList<NeedExtension> extensions;
    QList<Inclusion> inclusions;
    Glossary glossary;
    QList<Place> places; // only of a packaged file
    QList<TableReading> tables;
    // Doorstop pins a link to the hash of what its target said. Empty where that cannot be worked out.
    QString contentHash;
    QHash<QString, QString> pinnedHashes; // by the ids as the links write them
    QList<int> rank;                      // among the files of its folder, where each is one item
    DocumentKind kind;
    // Directives that were not taken for needs. If one proves to be a need type, the document is read again.
    QSet<QString> otherDirectives;
    bool namesOtherFiles = false; // in an include or an import, whether or not they are there
    bool isPartlyRead = false;    // since its last edit: see readAroundEdit()

    const SourceText& source(int part = 0) const { return parts[part].source; }
    QString placeOf(const Item& item) const
    {
        return placeAt(item.statement().isEmpty() ? item.source.begin : item.statement().sourceSpan().begin).name;
    }
    // "file:line", or the place in a file that has no lines.
    QString shownPlaceOf(const Item& item) const
    {
        return file + u':' + (places.isEmpty() ? QString::number(item.line) : placeOf(item));
    }
    // A blank one in a text file.
    Place placeAt(qsizetype offset) const
    {
        const auto after = std::ranges::upper_bound(places, offset, {}, &Place::begin);
        return after == places.begin() ? Place() : *(after - 1);
    }
};

// For each item of `document`, the index of the item with its key in the other version; -1 if there is none.
QList<qsizetype> indexesIn(const Document& other, const Document& document);

} // namespace shallot
