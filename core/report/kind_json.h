#pragma once

#include "core/base/json.h"
#include "core/review/review.h"

// The parts of the JSON report that other files need, or that the kinds of review add.
namespace shallot {

Json itemJson(const Review& review, ItemRef ref, Language language);
// What a finding says, with or without a project around it.
Json verdictJson(const Finding& finding);
Json findingJson(const Review& review, const Finding& finding);
// With a comma before it. One entry a line: small to build, and still kind to grep and diff.
QByteArray jsonArrayMember(const char* name, qsizetype count, const std::function<Json(qsizetype)>& entry);

void addKindTo(Json& json, const Document& document);

// A document that is reviewed as a whole is listed like an item, so that its findings can name it.
QString idOfWhole(const Project& project, qsizetype document);
Json wholeDocumentJson(const Review& review, qsizetype index, const Json& axes);

} // namespace shallot
