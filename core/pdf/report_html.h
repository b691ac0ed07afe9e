#pragma once

#include "core/frs/frs_run.h"
#include "core/review/review.h"

// The report in the HTML subset that QTextDocument lays out.
namespace shallot {

// A part that is kept on one page where it fits.
struct ReportBlock {
    std::function<QString()> html; // made when it is laid out, so that a large report needs little memory
    bool startsPage = false;
};

QList<ReportBlock> reportBlocks(const Review& review, Language language, const FrsRun& run);
QString reportStyleSheet();

} // namespace shallot
