#include "core/language/acronyms.h"

#include "core/base/literals.h"

#include <QRegularExpression>

namespace shallot {

QSet<QString> namesDefinedIn(const QString& text)
{
    static const QRegularExpression definition(
        uR"((?<=[\p{L} ])\(([A-Z]{2,6})s?\)|\b([A-Z]{2,6}) ?\(\p{L}+[ -]\p{L}|^[-*| ]{0,6}([A-Z][A-Za-z ]{1,40}?)\**(?::| \|| [-–—] )\** *\p{L}+ \p{L})"_s,
        QRegularExpression::MultilineOption);
    QSet<QString> names;
    for (const QRegularExpressionMatch& match : definition.globalMatch(text))
        names.insert(match.captured(match.lastCapturedIndex()).trimmed());
    return names;
}

bool defines(const QString& text, QStringView name)
{
    return text.contains(u'(') && namesDefinedIn(text).contains(name.toString());
}

} // namespace shallot
