#pragma once

#include "core/formats/packaged/xml.h"

namespace shallot {

// The page as well-formed XML, with the tags closed that HTML leaves open, and without scripts. An element has its
// line as "line", and in its "style" the formatting of text that its classes give it. Nothing is fetched.
Result<XmlPtr> htmlTreeOf(const QString& html);

} // namespace shallot
