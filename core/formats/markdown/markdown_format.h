#pragma once

#include "core/formats/format.h"

namespace shallot {

// MyST needs if the document has any; otherwise requirements in whatever house style it follows.
class MarkdownFormat : public Format {
public:
    QString name() const override { return u"markdown"_s; }
    QStringList suffixes() const override { return {u"md"_s, u"markdown"_s, u"myst"_s}; }
    std::optional<Markup> prose() const override { return Markup::Markdown; }
    void read(Document& document, const Settings& settings) const override;
    const Outliner* outliner() const override;
    std::optional<TextEdit> markAsRequirement(const Document& document, qsizetype offset) const override;
};

// Markdown with components, expressions and imports, as documentation sites have it.
class MdxFormat : public Format {
public:
    QString name() const override { return u"mdx"_s; }
    QStringList suffixes() const override { return {u"mdx"_s}; }
    std::optional<Markup> prose() const override { return Markup::Mdx; }
    void read(Document& document, const Settings& settings) const override;
    std::optional<TextEdit> markAsRequirement(const Document& document, qsizetype offset) const override;
};

} // namespace shallot
