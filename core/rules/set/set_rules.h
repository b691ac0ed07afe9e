#pragma once

#include "core/base/parallel.h"
#include "core/project/trace_graph.h"
#include "core/rules/facts.h"
#include "core/rules/reporter.h"

namespace shallot {

// Rules that need the whole project read fields and indexes, never sentences.
struct ProjectIndex {
    const Project& project;
    const TraceGraph& graph;
    QList<QList<ItemFacts>> facts; // by document and item

    const ItemFacts& factsOf(ItemRef item) const { return facts[item.document][item.item]; }
};

// Where one rule on the whole set reports.
class SetCheck {
public:
    SetCheck(const Project& project, const Rule& rule, QList<Diagnosis>& findings)
        : m_project(project), m_rule(rule), m_reporter(project.settings().config, findings)
    {
    }

    // These return the finding, to be filled in before the next is made. It points at the item's first line, or at
    // one of its fields.
    Diagnosis& atItem(ItemRef ref, const char* variant, const QString& excerpt, const QString& field = {});
    // `distinction` tells apart findings on the same words.
    Diagnosis& atWords(ItemRef ref, const char* variant, Span words, QStringView distinction = {});
    Diagnosis& atProject(const char* variant, const QString& excerpt);
    // What many requirements get wrong is a convention that the project does not follow, and one finding says so.
    bool asConvention(const QString& excerpt, const QList<ItemRef>& faulty, qsizetype total,
                      const char* variant = "convention");

private:
    const Project& m_project;
    const Rule& m_rule;
    Reporter m_reporter;
};

void checkAlikePairs(const ProjectIndex& index, SetCheck& check);
void checkChildlessParents(const ProjectIndex& index, SetCheck& check);
void checkConflicts(const ProjectIndex& index, SetCheck& check);
void checkDanglingLinks(const ProjectIndex& index, SetCheck& check);
void checkDuplicateIds(const ProjectIndex& index, SetCheck& check);
void checkDuplicates(const ProjectIndex& index, SetCheck& check);
void checkFieldValues(const ProjectIndex& index, SetCheck& check);
void checkIdFormats(const ProjectIndex& index, SetCheck& check);
void checkLinkConditions(const ProjectIndex& index, SetCheck& check);
void checkLinkCycles(const ProjectIndex& index, SetCheck& check);
void checkMixedNumberFormats(const ProjectIndex& index, SetCheck& check);
void checkMixedUnitNames(const ProjectIndex& index, SetCheck& check);
void checkOrphans(const ProjectIndex& index, SetCheck& check);
void checkOwnField(const Project& project, const RuleTest& test, SetCheck& check);
void checkRequiredFields(const ProjectIndex& index, SetCheck& check);
void checkStrays(const ProjectIndex& index, SetCheck& check);
void checkSynonyms(const ProjectIndex& index, SetCheck& check);
void checkUnknownPrefixes(const ProjectIndex& index, SetCheck& check);
void checkVerificationLinks(const ProjectIndex& index, SetCheck& check);

// What is proven needs no question.
void dropProvenPairs(QList<Diagnosis>& findings);

QList<Diagnosis> checkProject(const ProjectIndex& index, const Progress& progress = {});

// Withdrawn, and so compared with nothing.
bool isRetired(const Item& item, const Lexicon& lexicon);
// The value of the first field whose name is in the list; null if there is none.
const Field* fieldAmong(const Item& item, WordList names, const Lexicon& lexicon);

} // namespace shallot
