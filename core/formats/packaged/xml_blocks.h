#pragma once

#include "core/formats/packaged/xml.h"

// Word and HWPX name their paragraphs, tables, rows and cells alike.
namespace shallot {

// The row of the outermost table round the node. A table of one cell is a frame, and does not count.
inline XmlNode outermostRowOf(XmlNode node)
{
    XmlNode row;
    XmlNode found;
    for (; !node.empty(); node = node.parent()) {
        if (isNamed(node, "tr"))
            row = node;
        else if (isNamed(node, "tbl") && descendantsOf(node, "tc").size() > 1)
            found = row;
    }
    return found;
}

// The node itself, or the nearest round it with that name.
inline XmlNode enclosing(XmlNode node, std::string_view name)
{
    while (!node.empty() && !isNamed(node, name))
        node = node.parent();
    return node;
}

// Of the blocks that hold `node`, the one that a copy of `model` can stand beside.
inline XmlNode blockLevelWith(XmlNode model, XmlNode node)
{
    while (node.parent() != model.parent() && !isNamed(node.parent(), {"body", "sec"}) && !node.parent().empty())
        node = node.parent();
    return node;
}

} // namespace shallot
