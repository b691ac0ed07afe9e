#pragma once

#include "core/formats/packaged/runs.h"
#include "core/formats/packaged/xml.h"

namespace shallot {

// It formats words within a line.
bool isInlineTag(XmlNode node);

// By the element's tag and its own style. `look` is that of the text round it.
RunLook xhtmlLookInside(XmlNode element, RunLook look);

} // namespace shallot
