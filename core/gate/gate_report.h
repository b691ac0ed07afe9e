#pragma once

#include "core/gate/gate.h"

namespace shallot {

// One line of the gate's report, before it takes the form of Markdown or HTML. All its texts are plain.
struct ReportLine {
    enum class Kind : quint8 { Title, Tier, Heading, Text, Quote, Bullet };

    Kind kind = Kind::Text;
    QString label; // in bold, before the text
    QString text;
    Span bold;
    QString findingId; // that a heading leads to
    QString code;      // for the text, in output that a script may search
};

using ReportLines = QList<ReportLine>;

// The tally, the three tiers, and what to do next.
ReportLines reportOf(const Gate& gate, Language language);
// The remarks and the scenarios, these with their steps if asked.
ReportLines evidenceOf(const Gate& gate, const Question& question, Language language, bool withSteps);
ReportLines checklistReportOf(const Gate& gate, Language language);
QString answerText(const Question& question, Language language);

QString asMarkdown(const ReportLines& lines);
QString asHtml(const ReportLines& lines, bool withLinks);
QByteArray gateAsJson(const Gate& gate, Language language);

} // namespace shallot
