#pragma once

#include "core/formats/format.h"

namespace shallot {

// Files that people keep requirements in and Shallot cannot read. They are known so that they are not passed over.
class LegacyFormat : public Format {
public:
    QString name() const override { return u"unsupported"_s; }
    bool claims(const QString& path) const override
    {
        return hasSuffixAmong(path, {u"doc"_s, u"xls"_s, u"xlsb"_s, u"hwp"_s, u"odt"_s, u"ods"_s});
    }
    Result<SourceText> open(const QByteArray& /*bytes*/, const Lexicon& /*lexicon*/) const override
    {
        return failure(Message{"file.saveAs"});
    }
    void read(Document& /*document*/, const Settings& /*settings*/) const override {}
};

} // namespace shallot
