#pragma once

#include "core/project/config.h"
#include "core/rewrite/fix.h"

namespace shallot {

class RuleTest;

enum class RuleScope : quint8 { Sentence, Document, Project };
inline constexpr EnumNames<RuleScope, 3> ruleScopeNames{{"sentence", "document", "project"}};

// One way in which a rule can fail. The one named "" is the usual way.
struct RuleVariant {
    Severity severity = Severity::Minor;
    QStringList criteria;
    Bilingual message;
    Bilingual how;
    Severity severityWhenFollowing = Severity::Minor; // in a review that follows the house style
    QString habit;                                    // what it is a case of, if most of a document does the same
    Bilingual bad;
    Bilingual good;
    QString replaces; // the rule whose finding at the same place says no more, and becomes a note
};

inline constexpr int lastRulePriority = 99;

// An entry of resources/catalogue, or a rule of the project or of a profile.
struct Rule {
    QString id;
    QString name;
    RuleScope scope = RuleScope::Sentence;
    std::optional<Safety> fix;   // the safest that it ever offers
    int priority = 0;            // a rewrite applies the lowest first
    bool isAboutTerm = false;    // a project can allow the words as one of its terms
    bool isReportedOnce = false; // one finding a project for the same words
    bool isMutual = false;       // its finding is about two requirements alike, which are shown side by side
    bool givesWay = false;       // to an earlier finding on the same words that fails one of the same criteria
    bool isOwn = false;
    std::shared_ptr<const RuleTest> test; // of a rule that is only data
    Bilingual title;
    Bilingual why;
    Bilingual bad;
    Bilingual good;
    Bilingual changed; // what its fix does and why; {0} is the excerpt, {1} the changed words
    QMap<QString, RuleVariant> variants;

    const RuleVariant& variant(const QString& variantName = {}) const;
};

const QList<Rule>& allRules();
// Whatever the id's case; null if there is no such rule.
const Rule* findRule(QStringView id);
// The built-in ones, and then those of the project and its profiles.
QList<const Rule*> rulesOf(const Config& config);
const Rule* findRule(QStringView id, const Config& config);
// For ids that the code itself names.
const Rule& ruleNamed(const char* id);

// Who can say that a criterion is met. A rule can fail any of them.
enum class Judge : quint8 { Rules, Reviewer, WholeSet, SetReviewer };
inline constexpr EnumNames<Judge, 4> judgeNames{{"rules", "reviewer", "set", "set-reviewer"}};

struct Criterion {
    QString id;
    Judge judge = Judge::Rules;
    Bilingual name;
    // Those of the rule with the same id, if there is one.
    Bilingual why;
    Bilingual bad;
    Bilingual good;
    Bilingual question; // for the reviewer, where rules cannot settle it
};

// C1-C15, P1-P7 and R1-R42.
const QList<Criterion>& allCriteria();
const Criterion* findCriterion(QStringView id);
// The ids of the rules whose findings can fail it.
QStringList rulesFailing(const Criterion& criterion);

// Nothing if the project has turned the rule off.
std::optional<Severity> severityIn(const Config& config, const Rule& rule, const QString& variant = {});

} // namespace shallot
