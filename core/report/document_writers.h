#pragma once

#include "core/report/report_document.h"

namespace shallot {

// In both, every line ends with a line break.
QString plainTextOf(const ReportDocument& document);
QString markdownOf(const ReportDocument& document);

struct HtmlLook {
    using Colours = std::array<QString, 7>; // by tone; empty for the colour of the surrounding text

    Colours inks;
    Colours fills; // of bars
    QString shade;
    QString rule;
    bool hasLinks = false;
};

// In the subset that QTextDocument lays out.
QString htmlOf(const ReportDocument& document, const HtmlLook& look);
QString htmlOf(const doc::Text& text, const HtmlLook& look);

} // namespace shallot
