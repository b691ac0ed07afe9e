#pragma once

#include "core/formats/packaged/insets.h"
#include "core/formats/packaged/xml_text.h"

namespace shallot {

inline constexpr int hangulUnitsPerPoint = 100;

// The looks of a file's character shapes, by their ids.
using HangulLooks = QHash<QString, TextRun>;
HangulLooks hangulLooksIn(XmlNode header);

// `isDeleted` says whether a tracked deletion is open, before the paragraph and then after it. `insets` gets
// its tables, shapes, equations and controls.
XmlText hangulTextOf(const Xml& section, XmlNode paragraph, const HangulLooks& looks, bool& isDeleted,
                     InsetNodes* insets = nullptr);

} // namespace shallot
