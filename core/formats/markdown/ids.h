#pragma once

#include "core/text/mapped_text.h"

namespace shallot {

enum class IdShape : quint8 {
    None,
    Number,  // 3.1.2
    Word,    // VISIT-AS, with no digit
    Lettered // FR-001, SRS_06_001, req~stop~1
};

IdShape shapeOf(QStringView id);

// The letters that ids of one series share: "FR" for FR-001.
QString seriesOf(QStringView id);

// An id at the start of a paragraph or heading.
struct Lead {
    QString id;
    IdShape shape = IdShape::None;
    qsizetype rest = 0; // where the text after the id and its punctuation starts
};

std::optional<Lead> leadOf(const MappedText& text, bool isHeading);

} // namespace shallot
