#pragma once

#include "core/formats/format.h"

namespace shallot {

class GherkinFormat : public Format {
public:
    QString name() const override { return u"gherkin"_s; }
    QStringList suffixes() const override { return {u"feature"_s}; }
    void read(Document& document, const Settings& settings) const override;
};

// A ticket's test-definitions.md, whose scenarios are reviewed if they have steps.
class LedgerFormat : public Format {
public:
    QString name() const override { return u"test-definitions"_s; }
    bool claims(const QString& path) const override { return path.section(u'/', -1) == u"test-definitions.md"; }
    void read(Document& document, const Settings& settings) const override;
};

} // namespace shallot
