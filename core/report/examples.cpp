#include "core/report/examples.h"

#include "core/formats/format.h"

#include <QRegularExpression>

namespace shallot {

namespace {

QString withoutDirectives(const QString& example)
{
    static const QRegularExpression directive(
        uR"((?m)^\.\. \w+::.*\n +:id: (.*)((?:\n +:.*)*)(?:\n\n +(.*))?(?:\n(?=\n))?)"_s);
    static const QRegularExpression option(uR"(\n +:)"_s);
    TextEdits edits;
    for (const auto& match : directive.globalMatch(example)) {
        const QStringList options = match.captured(2).split(option, Qt::SkipEmptyParts);
        edits.append({{match.capturedStart(), match.capturedEnd()},
                      match.captured(1) + (options.isEmpty() ? QString() : u" (%1)"_s.arg(options.join(u", ")))
                          + (match.hasCaptured(3) ? u": "_s + match.captured(3) : QString())});
    }
    return applied(example, edits);
}

} // namespace

QString exampleFor(const Document& document, const QString& example)
{
    static const QRegularExpression markdown(uR"((?m)^#+ |\*\*)"_s);
    if (document.format->name() == u"rst")
        return example;
    return document.format->isRendered() ? withoutDirectives(example).remove(markdown) : withoutDirectives(example);
}

} // namespace shallot
