#pragma once

#include "core/report/sentence_report.h"

namespace shallot {

enum class ExplanationForm : quint8 {
    Full,     // the six sections
    Brief,    // the first two, with the pattern and the main changes
    Verdicts, // all 64 criteria
};

// One line of an explanation, as plain text. The CLI prints the lines as Markdown, and the window shows them.
struct ExplanationLine {
    enum class Kind : quint8 { Heading, Text, Requirement, Entry, Detail };

    Kind kind = Kind::Text;
    QString label; // in bold, before the text
    QString text;
    std::optional<Outcome> outcome;
};

using Explanation = QList<ExplanationLine>;

Explanation explain(const SentenceReport& report, Language language, ExplanationForm form);
QString markdownOf(const Explanation& explanation);

} // namespace shallot
