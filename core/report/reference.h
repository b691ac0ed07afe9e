#pragma once

#include "core/report/report_document.h"

namespace shallot {

struct Document;

// A rule, or a criterion without a rule, as `explain`, the window and the manual describe it.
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

// The rules first, with those of the project and its profiles.
QList<ReferenceEntry> referenceIn(Language language, const Config& config);
// Its rule's reason and remedy, and the examples where they show the same fault.
// Given its document, the examples are in a form that suits it.
QList<ReferenceEntry::Part> partsOf(const Finding& finding, Language language, const Document* document = nullptr);
ReportDocument rulePagesIn(Language language);

} // namespace shallot
