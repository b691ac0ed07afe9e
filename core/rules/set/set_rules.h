#pragma once

#include "core/project/trace_graph.h"
#include "core/rules/facts.h"
#include "core/rules/finding.h"

namespace shallot {

// Rules that need the whole project read fields and indexes, never sentences.
struct ProjectIndex {
    const Project& project;
    const TraceGraph& graph;
    QList<QList<ItemFacts>> facts; // by document and item

    const ItemFacts& factsOf(ItemRef item) const { return facts[item.document][item.item]; }
};

// Collects one rule's findings, unless the project has turned it off.
class SetReporter {
public:
    SetReporter(const Project& project, const Rule& rule, QList<Finding>& findings)
        : m_project(project), m_rule(rule), m_findings(findings)
    {
    }

    // These return the finding, to be filled in before the next is made. It points at the item's first line, or at
    // one of its fields.
    Finding& atItem(ItemRef ref, const char* variant, const QString& excerpt, const QString& field = {});
    // `distinction` tells apart findings on the same words.
    Finding& atWords(ItemRef ref, const char* variant, Span words, QStringView distinction = {});
    Finding& atProject(const char* variant, const QString& excerpt);
    // What many requirements get wrong is a convention that the project does not follow, and one finding says so.
    bool asConvention(const QString& excerpt, const QList<ItemRef>& faulty, qsizetype total);

private:
    Finding& add(const char* variant, QStringView key, const QString& excerpt, QStringView distinction);

    const Project& m_project;
    const Rule& m_rule;
    QList<Finding>& m_findings;
    Finding m_discarded;
};

void checkChildlessParents(const ProjectIndex& index, SetReporter& reporter);
void checkConflicts(const ProjectIndex& index, SetReporter& reporter);
void checkDanglingLinks(const ProjectIndex& index, SetReporter& reporter);
void checkDuplicateIds(const ProjectIndex& index, SetReporter& reporter);
void checkDuplicates(const ProjectIndex& index, SetReporter& reporter);
void checkFieldValues(const ProjectIndex& index, SetReporter& reporter);
void checkIdFormats(const ProjectIndex& index, SetReporter& reporter);
void checkLinkConditions(const ProjectIndex& index, SetReporter& reporter);
void checkLinkCycles(const ProjectIndex& index, SetReporter& reporter);
void checkLowerIntegrity(const ProjectIndex& index, SetReporter& reporter);
void checkMixedNumberFormats(const ProjectIndex& index, SetReporter& reporter);
void checkMixedUnitNames(const ProjectIndex& index, SetReporter& reporter);
void checkOrphans(const ProjectIndex& index, SetReporter& reporter);
void checkRequiredFields(const ProjectIndex& index, SetReporter& reporter);
void checkStrays(const ProjectIndex& index, SetReporter& reporter);
void checkSynonyms(const ProjectIndex& index, SetReporter& reporter);
void checkUnknownPrefixes(const ProjectIndex& index, SetReporter& reporter);
void checkVerificationLinks(const ProjectIndex& index, SetReporter& reporter);

QList<Finding> checkProject(const ProjectIndex& index);

// It asks whether the ids with a prefix belong to another project.
bool asksAboutPrefix(const Finding& finding);
// Withdrawn, and so compared with nothing.
bool isRetired(const Item& item, const Lexicon& lexicon);
// The value of the first field whose name is in the list; null if there is none.
const Field* fieldAmong(const Item& item, WordList names, const Lexicon& lexicon);

} // namespace shallot
