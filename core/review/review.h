#pragma once

#include "core/project/trace_graph.h"
#include "core/review/checked_document.h"
#include "core/review/decision.h"
#include "core/review/finding_list.h"
#include "core/review/record.h"
#include "core/review/reviewed_document.h"
#include "core/rules/improve.h"
#include "core/scoring/scorecard.h"

#include <atomic>

namespace shallot {

struct Location {
    QString file; // empty for a finding about the project
    int line = 0;
    int column = 0;
    QString place; // in a packaged file: a cell, a heading or a page

    QString inFile() const { return place.isEmpty() && line > 0 ? QString::number(line) : place; }
    QString shown() const { return line > 0 ? file + u':' + inFile() : file; }
};

// How far a new review looks. In a large project the rules on the whole set take a moment, so the window first shows
// what follows from the changed documents alone, with the set's findings carried over.
enum class ReviewScope : quint8 { ChangedDocuments, WholeProject };

struct ProjectIndex;
// Stands in for checkProject(), such as to ask a cache first.
using SetChecker = std::function<QList<Diagnosis>(const ProjectIndex&)>;

// A project's findings and their states at one moment. Immutable: an edit or a decision makes a new one.
class Review {
public:
    Review(std::shared_ptr<const Settings> settings, QList<CheckedPtr> checked, QList<DocumentPtr> references,
           const History& history, const Review* previous = nullptr, ReviewScope scope = ReviewScope::WholeProject,
           const SetChecker& checkSet = {});

    bool isComplete() const { return m_scope == ReviewScope::WholeProject; }

    const Project& project() const { return m_project; }
    const Settings& settings() const { return m_project.settings(); }
    const TraceGraph& graph() const { return *m_graph; }
    const Suite& suite() const { return *m_suite; }
    const QList<CheckedPtr>& checked() const { return m_checked; }

    // Those about the project first, then by document and place. Accepted ones are among them.
    const FindingList& findings() const { return m_findings; }
    // The document -1 is the project as a whole.
    const ReviewedDocument& reviewed(qsizetype document) const { return *m_reviewed[document + 1]; }
    const ItemGrades& gradesOf(ItemRef item) const { return reviewed(item.document).grades[item.item]; }
    std::span<const Finding> findingsOf(ItemRef item) const;
    // Those that stand at another item and involve this one, such as a duplicate of it.
    QList<const Finding*> findingsAbout(ItemRef item) const;
    // With every open finding that renames the same word, if this one renames a word.
    QStringList withSameRenaming(const QStringList& ids) const;
    QStringList openIdsOf(ItemRef item) const;
    const Finding* find(const QString& id) const;

    const Item* itemOf(const Finding& finding) const;
    const Document* documentOf(const Finding& finding) const;
    Location locationOf(const Finding& finding) const;
    // The item's text after the suggestion, a split's parts one a line; for a repair of markup, the repaired lines.
    QString previewOf(const Finding& finding) const;

    SentenceChecker checkerFor(qsizetype document) const;
    const ItemFacts& factsOf(ItemRef item) const { return m_checked[item.document]->facts[item.item]; }
    // What can be told of the requirement alone; the four other axes are left unscored.
    Scorecard scorecardOf(ItemRef item) const;
    // All 11 axes. It rewrites the requirement in memory, so it takes longer.
    Scorecard projectScorecardOf(ItemRef item) const;
    // As if the item had this statement.
    Scorecard scorecardWith(ItemRef item, const Passage& statement) const;
    // For a fault in a new text of the item: with the weight that it would have in the document.
    Finding weighedIn(ItemRef item, Diagnosis diagnosis) const;
    // The requirement with the fixes that keep its meaning, but for findings that were rejected or deferred, and fixes
    // that its file cannot take. Nothing if it stays as it is.
    Improvement improvementOf(ItemRef item) const;
    std::optional<Fix> rewriteOf(ItemRef item) const;
    // The requirement with the fixes of just these findings.
    QList<Passage> withFixesOf(ItemRef item, const QStringList& findingIds) const;

    // The latest decision under this id; null if there is none.
    std::shared_ptr<const Decision> decisionOn(const QString& id) const { return m_record.latest().value(id); }
    const Record& record() const { return m_record; }
    // The files that could not be read.
    QList<Error> errors() const;

private:
    using FindingsByDocument = QMap<qsizetype, QList<Finding>>;
    FindingsByDocument checkWhole(const Review* previous, const SetChecker& checkSet);
    FindingsByDocument carryOver(const Review& previous);
    std::optional<Gaps> gapsOf(ItemRef item) const;
    void grade(ReviewedDocument& reviewed, qsizetype document, const Review* previous) const;

    ReviewScope m_scope;
    Project m_project;
    QList<CheckedPtr> m_checked;
    std::shared_ptr<const TraceGraph> m_graph;
    std::shared_ptr<const Suite> m_suite;
    bool m_isGraphExact = true;
    Record m_record;
    QList<ReviewedPtr> m_reviewed;
    FindingList m_findings;
    QMultiHash<ItemRef, const Finding*> m_byRelatedItem;
    mutable std::atomic<qsizetype> m_lastFoundIn = 0;
};

using ReviewPtr = std::shared_ptr<const Review>;

} // namespace shallot
