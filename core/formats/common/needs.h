#pragma once

#include "core/formats/common/lines.h"
#include "core/formats/common/statement_builder.h"
#include "core/project/settings.h"

namespace shallot {

// Where in a document a reader is.
struct Nesting {
    int depth = 0;
    StatementBuilder* statement = nullptr; // takes the paragraphs, if they are a need's own
    QString parent;
    // Inside a need or a table there is no place for a comment, so it goes beside the outermost one.
    std::optional<MarkerSlot> marker;
    bool isEditable = true;
};

// A directive that is no need, in either markup.
struct Directive {
    QString name;
    QString argument;
    QList<Field> options;
    Lines body;
    Span source;
    Markup markup = Markup::Rst;
    MarkerSlot marker;
};

// Reads lines as the markup's blocks.
using BodyReader = std::function<void(Lines, const Nesting&)>;

// What reStructuredText and MyST have in common: which directives are needs, and what a need's parts mean.
class NeedCollector {
public:
    NeedCollector(Document& document, const Settings& settings) : m_document(document), m_settings(settings) {}

    QStringView source() const { return m_document.source().text(); }
    const Lexicon& lexicon() const { return m_settings.lexicon(); }
    Document& document() { return m_document; }

    bool isType(const QString& name) const { return m_settings.needs.types.contains(name); }
    // With no declaration, a directive is a need if it has an id.
    bool isNeed(const QString& name, const QList<Field>& options, QStringView argument = {});
    bool holdsMarkup(const QString& name) const;

    // Takes `id` out of the options or generates one. False if the need deletes itself.
    bool identify(Item& need, Span titleSpan) const;
    // `title` stands in as the statement of a need that has no body.
    void add(Item need, const StatementBuilder& statement, const MappedText& title);
    void addMarkupFault(const char* kind, Span span, const MarkerSlot& marker, TextEdits repair = {},
                        std::optional<qsizetype> itemAt = {});
    // False if it is none of sphinx-needs' own directives, nor an include.
    bool takeDirective(const Directive& directive, const Nesting& nesting, const BodyReader& readBody);

private:
    QString idInArgument(const QString& name, QStringView argument) const;
    void checkValues(const Item& need);
    void addListedNeeds(const Directive& list, const Nesting& nesting, const BodyReader& readBody);
    void readBranch(const Directive& branch, const Nesting& nesting, const BodyReader& readBody);
    void addInclusion(const Directive& directive);

    Document& m_document;
    const Settings& m_settings;
    QStringList m_conditions;     // of the branches around the reader
    QStringList m_passedBranches; // of the innermost `choose`
};

// The option that holds the need's statement in place of its body; null if there is none.
const Field* statementOptionOf(const Item& need, const Lexicon& lexicon);

// ":name: value" at the start of the text: the length up to and including the second colon, or 0.
qsizetype optionMarkLength(QStringView text);

} // namespace shallot
