#pragma once

#include "core/formats/packaged/packaged_format.h"

namespace shallot {

// Web pages, such as the exports of Confluence, DOORS, Word and Google Docs. They are only read.
class HtmlFormat : public PackagedFormat {
public:
    QString name() const override { return u"html"_s; }
    QStringList suffixes() const override { return {u"html"_s, u"htm"_s, u"xhtml"_s}; }
    Result<Unpacked> unpack(const QByteArray& bytes, const Lexicon& lexicon) const override;
    const Outliner* outliner() const override;
};

} // namespace shallot
