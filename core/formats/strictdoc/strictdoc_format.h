#pragma once

#include "core/formats/format.h"

namespace shallot {

// Its grammar has no comments, so a deferral stays in the log.
class StrictDocFormat : public Format {
public:
    QString name() const override { return u"strictdoc"_s; }
    QStringList suffixes() const override { return {u"sdoc"_s}; }
    void read(Document& document, const Settings& settings) const override;
    const char* refusalOf(const Document& document, const Item& item, const TextEdits& edits,
                          bool isCopy) const override;
    TextEdits reword(const Document& document, const Item& item, const TextEdits& edits) const override;
    TextEdit addTwins(const Document& document, const Item& item, const QList<Twin>& twins,
                      const Lexicon& lexicon) const override;
};

} // namespace shallot
