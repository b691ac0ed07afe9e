#pragma once

#include "core/rules/finding.h"

namespace shallot {

// A rule, or a criterion that has no rule of its own, as `explain`, the window and the manual describe it.
struct ReferenceEntry {
    struct Part {
        enum class Kind : quint8 { Text, Bad, Good };

        QString label;
        QString text;
        Kind kind = Kind::Text;
    };

    QString id;
    const Rule* rule = nullptr;
    QString title;
    QList<Part> parts;

    // With a rule's usual severity.
    QString heading(Language language) const;
};

// The rules first.
QList<ReferenceEntry> referenceIn(Language language);
// Its rule's reason and remedy, and the examples where they show the same fault.
QList<ReferenceEntry::Part> partsOf(const Finding& finding, Language language);
QString referenceAsMarkdown(Language language);

} // namespace shallot
