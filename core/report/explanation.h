#pragma once

#include "core/report/report_document.h"
#include "core/report/sentence_report.h"

namespace shallot {

enum class ExplanationForm : quint8 {
    Full,     // the six sections
    Brief,    // the first two, with the pattern and the main changes
    Verdicts, // all 64 criteria
};

ReportDocument explain(const SentenceReport& report, Language language, ExplanationForm form);

} // namespace shallot
