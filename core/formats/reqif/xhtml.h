#pragma once

#include "core/formats/packaged/xml_text.h"

namespace shallot {

// Adds the text of the element's children, with what their tags and styles say of it.
void addXhtml(XmlText& text, XmlNode parent, const RunLook& around = {});

// Its pictures and attached objects.
QList<Inset> xhtmlInsetsOf(XmlNode parent);

// The new content of the element that `text` was read from.
ByteEdit changedXhtml(const Xml& xml, XmlNode parent, const XmlText& text, const ParagraphChange& change);

} // namespace shallot
