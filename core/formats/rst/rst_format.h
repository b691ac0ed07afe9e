#pragma once

#include "core/formats/format.h"

namespace shallot {

class RstFormat : public Format {
public:
    QString name() const override { return u"rst"_s; }
    QStringList suffixes() const override { return {u"rst"_s, u"rest"_s}; }
    std::optional<Markup> prose() const override { return Markup::Rst; }
    void read(Document& document, const Settings& settings) const override;
};

} // namespace shallot
