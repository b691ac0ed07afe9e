#pragma once

#include "core/review/checked_document.h"

#include <functional>

namespace shallot {

// How a document writes. Each of its habits is one finding, which stands for the single cases.
class HouseStyle {
public:
    // By their indexes in the project. There are several where each is too short to have habits of its own.
    using Documents = QMap<qsizetype, CheckedPtr>;

    // One with no habits.
    HouseStyle() = default;
    HouseStyle(const Documents& documents, const Settings& settings);

    // The habits that show first in this document, and its statements that say "shall" against the habit.
    QList<Finding> findingsIn(qsizetype document) const { return m_findings.value(document); }
    // Makes a note of a case, and a departure of another binding word. A fix that would work against the style goes.
    void weigh(Finding& finding, const Config& config) const;

private:
    struct Cases;

    void learnBinding(const Documents& documents);
    QMap<QString, Cases> casesIn(const Documents& documents, const Config& config) const;
    std::optional<QString> variantFor(const QString& name, const Cases& cases) const;
    void addHabit(const QString& name, const Cases& cases, const Settings& settings);
    void addMissingIds(const Documents& documents, const Settings& settings);
    void addDepartures(const Documents& documents, const Config& config);
    QString habitFor(const Finding& finding) const;
    Bilingual formsInUse() const;
    bool departs(const Finding& finding) const;
    bool leavesAlone(const Finding& finding) const;

    QString m_place; // the file, or the folder of several
    QStringList m_kept;
    qsizetype m_statements = 0;
    qsizetype m_timed = 0;
    QMap<QString, qsizetype> m_forms; // how many statements bind in each way
    QString m_usual;                  // the form of most; empty if none prevails
    bool m_definesKeyWords = false;
    QHash<QString, QString> m_ids; // of the habits' findings
    QMap<qsizetype, QList<Finding>> m_findings;
};

// The same for the rules on links and fields, whose findings take the whole project to make.
void foldRecurring(QList<Finding>& findings, const Project& project);

using HouseStylePtr = std::shared_ptr<const HouseStyle>;

// By document, for those that are wanted; the others may be null. The very short ones of a folder share a style.
QList<HouseStylePtr> houseStylesOf(const QList<CheckedPtr>& checked, const Settings& settings,
                                   const std::function<bool(qsizetype)>& isWanted);

} // namespace shallot
