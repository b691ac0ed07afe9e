#pragma once

#include "core/text/span.h"

#include <QList>
#include <QRectF>

// What a packaged file says only for the eye. No rule reads it, and no write is checked against it.
namespace shallot {

// 0xFFRRGGBB, or 0 where the file leaves the colour to the program.
using Colour = quint32;

// From "RRGGBB", "#RRGGBB" or "AARRGGBB".
inline Colour colourOf(QStringView hex)
{
    bool isNumber = false;
    const uint rgb = hex.right(6).toUInt(&isNumber, 16);
    return isNumber && hex.size() >= 6 ? rgb | 0xFF000000U : 0;
}

// As Word, Excel and Hancom Office name it.
inline Qt::Alignment alignmentNamed(QStringView name)
{
    if (name.startsWith(u"center", Qt::CaseInsensitive))
        return Qt::AlignHCenter;
    return name.compare(u"right", Qt::CaseInsensitive) == 0 || name == u"end" ? Qt::AlignRight : Qt::AlignLeft;
}

struct RunInk {
    Colour colour = 0;
    float points = 0; // the size, or 0
    bool isUnderlined = false;
};

// A tracked change or a comment.
struct Annotation {
    enum class Kind : quint8 { Inserted, Deleted, Comment };

    Kind kind = Kind::Comment;
    Span span; // in the paragraph's text; empty for deleted words
    QString author;
    QString text; // the deleted words, or the comment
};

// Where a word of a paragraph is printed.
struct PrintedWord {
    Span span;
    int page = 0; // from 1
    QRectF box;   // in points, from the page's top left
};

struct Appearance {
    Qt::Alignment alignment = Qt::AlignLeft;
    int indent = 0; // in points
    QList<Annotation> annotations;
    QList<PrintedWord> words; // only in a PDF
};

} // namespace shallot
