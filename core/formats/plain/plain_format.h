#pragma once

#include "core/formats/format.h"

namespace shallot {

// Text with no markup. It has no comments either, so its deferrals live in the review log alone.
class PlainFormat : public Format {
public:
    QString name() const override { return u"text"_s; }
    QStringList suffixes() const override { return {u"txt"_s, u"text"_s}; }
    std::optional<Markup> prose() const override { return Markup::Plain; }
    void read(Document& document, const Settings& settings) const override;
};

} // namespace shallot
