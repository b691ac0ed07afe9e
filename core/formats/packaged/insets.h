#pragma once

#include "core/formats/packaged/content.h"
#include "core/formats/packaged/xml.h"
#include "core/project/unread.h"

namespace shallot {

class Lexicon;

// A node that a paragraph holds beside its words, and its offset in them.
using InsetNodes = QList<std::pair<XmlNode, qsizetype>>;

// The words of the paragraphs under a node, each on a line, in any of the formats whose elements are "p" and "t".
QString wordsUnder(XmlNode node);

// False for the labels of a diagram, which would only break up the text round them.
bool holdsSentences(const QString& words, const Lexicon& lexicon);

// In points; not valid for a null node.
QSize sizeOfExtent(XmlNode extent);

// An object that another program has put in, by the name that Windows knows that program by.
Inset embeddedObject(const QString& program, const QString& part);

// The insets that are not in the rendering and may hold a requirement. `spans` are those of the paragraphs.
QList<Unread> unreadInsetsOf(const Content& content, const QList<Span>& spans, const Lexicon& lexicon);

} // namespace shallot
