#pragma once

#include "core/base/language.h"
#include "core/base/result.h"
#include "core/project/document.h"
#include "core/project/layout.h"
#include "core/text/mapped_text.h"
#include "core/text/text_edit.h"

#include <QMap>

#include <array>
#include <memory>

namespace shallot {

enum class Keyword : quint8 { Given, When, Then, And, But, Feature, Rule, Background, Scenario, Outline, Examples };

// Gherkin's words in one language. A step's keyword includes the space after it, if it takes one.
struct Dialect {
    QString code;
    std::array<QStringList, 11> words;

    const QStringList& operator[](Keyword keyword) const { return words.at(static_cast<std::size_t>(keyword)); }
};

using Dialects = QMap<QString, Dialect>;

struct Tag {
    QString name; // without the @
    Span span;
};

struct ScenarioStep {
    Keyword keyword = Keyword::And; // as it is written; "*" is And
    Keyword kind = Keyword::And;    // Given, When or Then; And if no step before it says which
    Span keywordSpan;
    MappedText words;
    QString argument;  // its table and doc string
    Span source;       // whole lines
    int tableRows = 0; // with the header
};

// What a Feature, a Rule, a Scenario and an Examples block have alike.
struct Titled {
    QString name;
    QList<Tag> tags;
    Span headline;
    qsizetype top = 0; // the start of its first line, which may be one of tags
    QList<Span> description;
};

struct Examples : Titled {
    QStringList header;
    QList<QStringList> rows;
};

struct Scenario : Titled {
    QList<ScenarioStep> steps;
    QList<Examples> examples;
    bool isOutline = false;
    qsizetype rule = -1;
    qsizetype end = 0;
    Language language = Language::English; // of its words, which need not be that of its keywords

    qsizetype rowCount() const;
    // The step's text once for each row of the examples.
    QStringList filled(const ScenarioStep& step) const;
};

// A Feature or a Rule.
struct ScenarioGroup : Titled {
    QList<ScenarioStep> background;
};

struct SyntaxError {
    Message cause;
    Span line;
};

struct Feature : ScenarioGroup {
    static constexpr KindTraits traits{.hasHouseStyle = false, .holdsScenarios = true, .readsOtherFiles = true};

    Dialect dialect;
    QList<ScenarioGroup> rules;
    QList<Scenario> scenarios; // one for each of the document's items
    QList<SyntaxError> errors;
    bool isLedger = false; // read from a test-definitions.md

    // Null if it stands under none.
    const ScenarioGroup* ruleOf(const Scenario& scenario) const
    {
        return scenario.rule < 0 ? nullptr : &rules[scenario.rule];
    }
    // With those of the Feature, its Rule and its Examples.
    QList<Tag> tagsOf(const Scenario& scenario) const;
    bool hasTag(const Scenario& scenario, QStringView tag) const;
};

// Null if the document is of another kind.
inline const Feature* featureOf(const Document& document)
{
    return document.kind.as<Feature>();
}

// With the row's values in place of the header's placeholders.
QString filledIn(QString text, const QStringList& header, const QStringList& row);
// The span's lines, less the indentation of the first.
QString scenarioText(QStringView source, Span span);
// The same after the edits, with any scenario that they add below it.
QString rewrittenScenario(QStringView source, Span span, const TextEdits& edits);
// The source with this text in the span's place, indented like it.
QString withScenario(QStringView source, Span span, const QString& text);
MarkerSlot markerSlotFor(const Feature& feature, const Titled& titled, QStringView source);

} // namespace shallot
