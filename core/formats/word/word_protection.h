#pragma once

#include "core/base/message_id.h"
#include "core/formats/packaged/content.h"
#include "core/formats/packaged/xml.h"

namespace shallot {

// What a Word file lets a reviewer change. Refusals are the ids of messages, or null.
class WordProtection {
public:
    WordProtection(const Archive& archive, const Xml& main, XmlNode settings);

    MessageId refusalOf(XmlNode run) const;
    // A range that is open takes no new paragraph beside it.
    MessageId refusalOfBlocks() const { return m_refusal; }

private:
    void openPermittedRanges(XmlNode parent, QHash<QString, qsizetype>& begun);
    void openFormFields(XmlNode body);

    const Xml* m_main;
    MessageId m_refusal;
    QList<Span> m_open; // the bytes that are excepted
};

MessageId refusalOfControl(XmlNode control);

// Gives the paragraph the refusal that all its runs share, and says whether it takes a comment.
void noteProtection(Paragraph& paragraph);

} // namespace shallot
