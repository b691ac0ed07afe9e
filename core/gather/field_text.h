#pragma once

#include "core/gather/form.h"
#include "core/text/json_text.h"

namespace shallot {

// A field as the form shows it. Lists and objects, which some files have in place of text, take a line for each part.
QString fieldText(const JsonNode& node);
// The text as JSON, in the shape that the field has now. Parts that have not changed keep their spelling.
QString fieldJson(const FormField& field, const QString& text, const JsonNode& now, const QString& source);

} // namespace shallot
