#pragma once

#include "core/language/document_terms.h"
#include "core/rules/diagnosis.h"
#include "core/rules/facts.h"

namespace shallot {

struct FeatureIndex;

// A document with all that can be said of it without the rest of the project.
struct CheckedDocument {
    DocumentPtr document;
    QList<ItemFacts> facts; // by item
    QList<Diagnosis> findings;
    qsizetype sentenceFindings = 0; // they come first, by item
    DocumentTerms terms;
    QSet<QString> definedNames;
    std::shared_ptr<const FeatureIndex> featureIndex; // null unless it has scenarios
    SpeechRegister usualRegister = SpeechRegister::Standard;
};

using CheckedPtr = std::shared_ptr<const CheckedDocument>;

// Items that are as they were in `previous`, which was checked with the same settings, are not analysed again.
CheckedPtr checkDocument(Document document, const Settings& settings, const CheckedDocument* previous = nullptr);

enum class Rereading : quint8 { Whole, AroundEdit };

// Reads and checks the document with other content. Only a long text is ever read in part.
CheckedPtr recheck(const CheckedDocument& checked, const QList<Part>& parts, const Settings& settings,
                   Rereading extent = Rereading::Whole);

} // namespace shallot
