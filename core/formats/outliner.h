#pragma once

#include "core/kinds/frs/frs.h"
#include "core/project/document.h"

namespace shallot {

// Reads and edits a document by its structure. A format that has one can hold an FRS. An edit that the format cannot
// make is empty.
class Outliner {
public:
    Outliner() = default;
    Q_DISABLE_COPY_MOVE(Outliner)
    virtual ~Outliner() = default;

    virtual QList<Element> elementsOf(const Document& document) const = 0;
    // Labelled lines that stand outside the elements, such as front matter.
    virtual QString headerOf(const Document& document) const = 0;

    // With no `before`, at the end. The heading is made like `model`.
    virtual TextEdits addSection(const Document& /*document*/, const Element* /*before*/, const Element* /*model*/,
                                 const QString& /*title*/, const QString& /*text*/) const
    {
        return {};
    }
    virtual TextEdits moveSection(const Document& /*document*/, const FrsSection& /*section*/,
                                  const Element* /*before*/) const
    {
        return {};
    }
    virtual TextEdits addParagraph(const Document& /*document*/, const Element& /*after*/, const QString& /*label*/,
                                   const QString& /*text*/) const
    {
        return {};
    }
    virtual TextEdits replaceEntry(const Document& /*document*/, const Element& /*entry*/,
                                   const QString& /*text*/) const
    {
        return {};
    }
    // In the form that the section has, and in place of "None". Text between backticks is code.
    virtual TextEdits addEntry(const Document& /*document*/, const FrsSection& /*section*/,
                               const QString& /*text*/) const
    {
        return {};
    }
    // Leaves only this text under the heading.
    virtual TextEdits clearSection(const Document& /*document*/, const FrsSection& section, const QString& text) const
    {
        return {{{section.elements[1].source.begin, section.source().end}, text}};
    }
};

} // namespace shallot
