#pragma once

#include "core/language/lexicon.h"
#include "core/project/item.h"

namespace shallot {

// "Rationale: ..." gives the label and where the rest starts. A paragraph that is only a label counts too.
struct Label {
    QString name;
    qsizetype rest = 0;
};
std::optional<Label> labelOf(const MappedText& paragraph);

// A requirement that others can link to stays listed when all its words are struck out, but is none any more.
void noteIfStruck(Item& item);

// Joins an item's paragraphs into its statement, one a line, and keeps notes and rationale apart.
class StatementBuilder {
public:
    StatementBuilder(QStringView source, const Lexicon& lexicon) : m_lexicon(lexicon), m_source(source) {}

    // `bullet` is where the list mark starts, if the paragraph opens a list entry.
    void add(const MappedText& paragraph, std::optional<qsizetype> bullet = {});

    bool isEmpty() const { return m_statement.isEmpty(); }
    QList<Segment> segments() const;

private:
    const Lexicon& m_lexicon;
    QStringView m_source;
    MappedText m_statement;
    QList<Segment> m_notes;
    bool m_inNote = false;
    bool m_noteRunsOn = false;
};

} // namespace shallot
