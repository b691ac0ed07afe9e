#pragma once

#include "core/formats/packaged/content.h"
#include "core/formats/packaged/xml.h"

namespace shallot {

// What a Word file lets a reviewer change. Refusals are the ids of messages, or null.
class WordProtection {
public:
    WordProtection(const Archive& archive, const Xml& main, XmlNode settings);

    const char* refusalOf(XmlNode run) const;

private:
    void openPermittedRanges(XmlNode parent, QHash<QString, qsizetype>& begun);
    void openFormFields(XmlNode body);

    const Xml* m_main;
    const char* m_refusal = nullptr;
    QList<Span> m_open; // the bytes that are excepted
};

const char* refusalOfControl(XmlNode control);

// Gives the paragraph the refusal that all its runs share, and says whether it takes a comment.
void noteProtection(Paragraph& paragraph);

} // namespace shallot
