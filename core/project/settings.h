#pragma once

#include "core/language/lexicon.h"
#include "core/project/config.h"
#include "core/project/document.h"
#include "core/project/need_types.h"
#include "core/project/tailoring.h"

#include <memory>

namespace shallot {

struct FrsInputs;
struct ScenarioInputs;

// Everything outside the documents that a review depends on.
struct Settings {
    QString root; // the project's folder, absolute
    Boundary boundary;
    Config config;
    QSet<QString> named; // the files that were opened by name, and so are meant to hold requirements
    NeedTypes needs = NeedTypes::defaults();
    Tailoring tailoring;
    std::shared_ptr<const Lexicon> ownLexicon; // only if the project changes a word list
    QList<Error> warnings;
    QList<SkippedFile> skipped;
    Glossary documentedTerms; // of the documents' glossaries, without meanings and lines
    std::shared_ptr<const FrsInputs> frsInputs;
    std::shared_ptr<const ScenarioInputs> scenarioInputs;
    bool isAuthoring = false; // scenarios get hints and no verdict
    QString assessmentFolder; // absolute; empty unless decisions are only proposed
    Conventions learnt;       // what the project's needs do, where its configuration does not say
    int configRevision = 0;

    void setConfig(Config newConfig);
    // False if the terms are as they were.
    bool setDocumentedTerms(Glossary glossary);
    bool isAssessing() const { return !assessmentFolder.isEmpty(); }
    // Where the configuration is, or would be made.
    QString configPath() const;
    // Of the profiles that are files.
    QStringList profilePaths() const;
    // A project file's path as the configuration spells it.
    QString configName(const QString& file) const;

    const Lexicon& lexicon() const { return ownLexicon ? *ownLexicon : Lexicon::builtIn(); }
    Context contextFor(const QString& file) const;
    // Nothing if the project has not said.
    std::optional<SpeechRegister> registerFor(const QString& file) const;
    QStringList keptHabitsOf(const QString& file) const;
    // The name that a glossary gives to a group of synonyms; empty if none does.
    QString preferredName(const QString& group) const;
};

} // namespace shallot
