#include "core/frs/issue_text.h"

#include "core/base/literals.h"

#include <QRegularExpression>

namespace shallot {

QString asStored(QString text)
{
    text.remove(u'\r');
    while (!text.isEmpty() && QStringView(u" \t\n\f\v").contains(text.back()))
        text.chop(1);
    return text;
}

QString asSent(const QString& text)
{
    static const QRegularExpression command(uR"(^/\w+(\s|$))"_s);
    static const QRegularExpression fence(uR"(^(`{3,}(?=[^`]*$)|~{3,}))"_s);
    QStringList lines = asStored(text).split(u'\n');
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (command.match(lines[at]).hasMatch())
            lines[at].prepend(u'\\');
        const QString opener = fence.match(lines[at]).captured();
        if (opener.isEmpty())
            continue;
        // A fence that is never closed protects nothing in older versions.
        const auto closer = std::find_if(lines.cbegin() + at + 1, lines.cend(), [&](const QString& line) {
            return line.trimmed().startsWith(opener) && line.trimmed().count(opener.front()) == line.trimmed().size();
        });
        at = closer == lines.cend() ? at : closer - lines.cbegin();
    }
    return lines.join(u'\n');
}

} // namespace shallot
