#pragma once

#include "core/formats/packaged/xml.h"

namespace shallot {

// An Office equation on one line.
QString linearOfficeMath(XmlNode math);

} // namespace shallot
