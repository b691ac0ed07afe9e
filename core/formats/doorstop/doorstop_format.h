#pragma once

#include "core/formats/format.h"

namespace shallot {

// One item a file, as YAML or as Markdown with front matter. Doorstop drops comments, so a deferral stays in the log.
class DoorstopFormat : public Format {
public:
    // By its name, and the .doorstop.yml in its folder or the one above.
    static bool isItem(const QString& path);

    QString name() const override { return u"doorstop"_s; }
    QStringList suffixes() const override { return {u"yml"_s, u"yaml"_s, u"md"_s}; }
    void read(Document& document, const Settings& settings) const override;
    TextEdits reword(const Document& document, const Item& item, const TextEdits& edits) const override;
};

} // namespace shallot
