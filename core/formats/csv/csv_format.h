#pragma once

#include "core/base/message_id.h"
#include "core/formats/packaged/packaged_format.h"

namespace shallot {

// Values that are separated by commas, semicolons, tabs or bars.
class CsvFormat : public PackagedFormat {
public:
    QString name() const override { return u"csv"_s; }
    QStringList suffixes() const override { return {u"csv"_s, u"tsv"_s}; }
    // Also a .txt that is a table of tabs under a header, as Excel saves one.
    bool claims(const QString& path) const override;
    Result<Unpacked> unpack(const QByteArray& bytes, const Lexicon& lexicon) const override;
    MessageId refusalOf(const Document& document, const Item& item, const TextEdits& edits, bool isCopy) const override;
};

} // namespace shallot
