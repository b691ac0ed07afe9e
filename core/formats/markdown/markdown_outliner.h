#pragma once

#include "core/formats/outliner.h"
#include "core/kinds/frs/frs.h"

namespace shallot {

// Of MDX too.
QList<Element> markdownElementsOf(QStringView source, Markup markup);

class MarkdownOutliner : public Outliner {
public:
    QList<Element> elementsOf(const Document& document) const override;
    QString headerOf(const Document& document) const override;

    TextEdits addSection(const Document& document, const Element* before, const Element* model, const QString& title,
                         const QString& text) const override;
    TextEdits moveSection(const Document& document, const FrsSection& section, const Element* before) const override;
    TextEdits addParagraph(const Document& document, const Element& after, const QString& label,
                           const QString& text) const override;
    TextEdits replaceEntry(const Document& document, const Element& entry, const QString& text) const override;
    TextEdits addEntry(const Document& document, const FrsSection& section, const QString& text) const override;
};

} // namespace shallot
