#pragma once

#include "core/formats/packaged/xml.h"

namespace shallot {

// A formula of MathML as it reads on one line.
QString linearMathMl(XmlNode math);

} // namespace shallot
