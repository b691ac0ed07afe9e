#pragma once

#include "core/base/json.h"
#include "core/review/review.h"

// What the kinds of review add to the JSON report.
namespace shallot {

void addKindTo(Json& json, const Document& document);

// A document that is reviewed as a whole is listed like an item, so that its findings can name it.
QString idOfWhole(const Project& project, qsizetype document);
Json wholeDocumentJson(const Review& review, qsizetype index, const Json& axes);

} // namespace shallot
