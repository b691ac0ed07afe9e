#pragma once

#include "core/rules/diagnosis.h"

namespace shallot {

// What a rule finds fault with.
struct FaultSubject {
    QString key; // of the item, or the document's file; empty for the project
    ItemRef where;
    FaultLocation location;

    // At the first line of its source.
    static FaultSubject ofItem(const Document& document, ItemRef item);
    static FaultSubject ofWords(const Item& item, ItemRef ref, Span words);
    static FaultSubject ofDocument(const Document& document, const FaultLocation& location = {});
};

struct Fault {
    const Rule& rule;
    QString variant;
    QString excerpt;
    QString distinction; // tells apart faults in the same words
};

// Every rule reports through one of these, which gives the diagnosis its id and the project's severity.
class Reporter {
public:
    Reporter(const Config& config, QList<Diagnosis>& reported) : m_config(config), m_reported(reported) {}

    // These return the diagnosis, to be filled in before the next is reported. If the project has turned the rule off
    // or allowed the words, it is one that nobody sees.
    Diagnosis& report(FaultSubject subject, const Fault& fault);
    // So is one that has been reported already.
    Diagnosis& reportOnce(const FaultSubject& subject, const Fault& fault);
    bool isKept(const Diagnosis& diagnosis) const { return &diagnosis != &m_discarded; }

private:
    const Config& m_config;
    QList<Diagnosis>& m_reported;
    Diagnosis m_discarded;
};

// The first line of the item's source.
Span headlineOf(const Document& document, const Item& item);

} // namespace shallot
