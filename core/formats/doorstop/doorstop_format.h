#pragma once

#include "core/formats/format.h"

namespace shallot {

// One item a file, as YAML or as Markdown with front matter. Doorstop drops comments, so a deferral stays in the log.
class DoorstopFormat : public Format {
public:
    QString name() const override { return u"doorstop"_s; }
    // By its name, and the .doorstop.yml in its folder or any above.
    bool claims(const QString& path) const override;
    void read(Document& document, const Settings& settings) const override;
    MessageId refusalOf(const Document& document, const Item& item, const TextEdits& edits, bool isCopy) const override;
    TextEdits reword(const Document& document, const Item& item, const TextEdits& edits) const override;
};

} // namespace shallot
