#pragma once

#include "core/project/config.h"
#include "core/rewrite/fix.h"

namespace shallot {

enum class RuleScope : quint8 { Sentence, Document, Project };
inline constexpr EnumNames<RuleScope, 3> ruleScopeNames{{"sentence", "document", "project"}};

// One way in which a rule can fail. The one named "" is the usual way.
struct RuleVariant {
    Severity severity = Severity::Minor;
    QStringList criteria;
    Bilingual message;
    Bilingual how;
};

// An entry of resources/catalogue.
struct Rule {
    QString id;
    QString name;
    RuleScope scope = RuleScope::Sentence;
    std::optional<Safety> fix; // the safest that it ever offers
    Bilingual title;
    Bilingual why;
    Bilingual bad;
    Bilingual good;
    QMap<QString, RuleVariant> variants;

    const RuleVariant& variant(const QString& variantName = {}) const;
};

const QList<Rule>& allRules();
// Whatever the id's case; null if there is no such rule.
const Rule* findRule(QStringView id);
// For ids that the code itself names.
const Rule& ruleNamed(const char* id);

struct Criterion {
    QString id;
    Bilingual name;
};

// C1-C15, P1-P7 and R1-R42.
const QList<Criterion>& allCriteria();
const Criterion* findCriterion(QStringView id);

// Nothing if the project has turned the rule off.
std::optional<Severity> severityIn(const Config& config, const Rule& rule, const QString& variant = {});

} // namespace shallot
