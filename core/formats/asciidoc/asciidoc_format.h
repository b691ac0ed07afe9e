#pragma once

#include "core/formats/format.h"

namespace shallot {

class AsciiDocFormat : public Format {
public:
    QString name() const override { return u"asciidoc"_s; }
    QStringList suffixes() const override { return {u"adoc"_s, u"asciidoc"_s}; }
    std::optional<Markup> prose() const override { return Markup::AsciiDoc; }
    void read(Document& document, const Settings& settings) const override;
    std::optional<TextEdit> markAsRequirement(const Document& document, qsizetype offset) const override;
};

} // namespace shallot
