#pragma once

#include "core/formats/outliner.h"
#include "core/kinds/frs/frs.h"
#include "core/rules/reporter.h"

#include <QRegularExpression>

namespace shallot {

// What the rules of the FRS contract read, and where they report.
class FrsCheck {
public:
    FrsCheck(const Document& checked, const Settings& projectSettings, const Rule& rule, QList<Diagnosis>& findings);

    const Document& document;
    const Frs& frs;
    const Settings& settings;
    const Outliner& outliner;

    // These return the finding, to be filled in before the next is made. Its first argument is the section's name.
    Diagnosis& atSection(const char* variant, const SectionSpec& spec, const QString& excerpt = {});
    Diagnosis& atElement(const char* variant, const Element& element, const QString& excerpt = {});
    // At the first words of the element that `find` picks, if there are any. One entry is one finding.
    bool atWords(const char* variant, const Element& element, const std::function<QList<Span>(const QString&)>& find);

    // Leaves out look-alikes and the project's own terms.
    QList<Span> wordsOf(WordList list, const QString& text) const;
    bool mentions(WordList list, const QString& text) const { return !wordsOf(list, text).isEmpty(); }
    bool reports(const char* rule) const { return frs.profile->rules.contains(QLatin1String(rule)); }
    QString none() const { return say("frs.none", frs.language); }

private:
    const Rule& m_rule;
    Reporter m_reporter;
};

QList<Span> matchesOf(const QRegularExpression& pattern, const QString& text);
void offerRepair(Diagnosis& finding, const TextEdits& edits, MeaningChange change = MeaningChange::None);
// The share of the longer text's words that both have.
double likenessOf(const QString& one, const QString& other);

QList<Span> technologyIn(const FrsCheck& check, const QString& text);
// Names of modules other than the FRS's own.
QList<Span> otherModulesIn(const FrsCheck& check, const QString& text);
bool isNonRule(const FrsCheck& check, const Element& rule);

void checkFrsBaseline(FrsCheck& check);
void checkFrsBundling(FrsCheck& check);
void checkFrsChecklist(FrsCheck& check);
void checkFrsDependencies(FrsCheck& check);
void checkFrsGlossary(FrsCheck& check);
void checkFrsMinimums(FrsCheck& check);
void checkFrsModules(FrsCheck& check);
void checkFrsNonRules(FrsCheck& check);
void checkFrsQuestions(FrsCheck& check);
void checkFrsStructure(FrsCheck& check);
void checkFrsTargets(FrsCheck& check);
void checkFrsTechDetail(FrsCheck& check);
void checkFrsTrace(FrsCheck& check);

// Adds to the document's findings. A vague word in a functional requirement becomes the contract's finding.
void checkFrs(const Document& document, const Settings& settings, QList<Diagnosis>& findings);
// Needs the other FRS documents. The findings name their document.
QList<Diagnosis> checkFrsIds(const Project& project);
// The rules that lacked a set or a file to check against.
QStringList uncheckedFrsRules(const Project& project);
bool hasBlockingQuestion(const Frs& frs);

} // namespace shallot
