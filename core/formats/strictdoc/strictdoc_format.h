#pragma once

#include "core/formats/format.h"

namespace shallot {

// Its grammar has no comments, so a deferral stays in the log.
class StrictDocFormat : public Format {
public:
    QString name() const override { return u"strictdoc"_s; }
    QStringList suffixes() const override { return {u"sdoc"_s}; }
    void read(Document& document, const Settings& settings) const override;
    MessageId refusalOf(const Document& document, const Item& item, const TextEdits& edits, bool isCopy) const override;
    TextEdits reword(const Document& document, const Item& item, const TextEdits& edits) const override;
    TextEdit addNewParts(const Document& document, const Item& item, const QList<NewPart>& newParts,
                         const Lexicon& lexicon) const override;
};

} // namespace shallot
