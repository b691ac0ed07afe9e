#include "core/formats/common/typed_text.h"

#include "core/formats/common/inline_markup.h"

#include <QRegularExpression>

namespace shallot {

qsizetype bulletLengthIn(QStringView text)
{
    static const QRegularExpression mark(
        uR"(^(?:[•○◦■□●⚪❍❏◯◎◇◆▪▶▷►‣∙∘‧·①-⑳\x{E000}-\x{F8FF}]\s*|(?:[-–*ㅇo]|\(?(?:\d{1,2}|[a-z가나다라마바사아자차카타파하])[.)])\s+)(?=\S))"_s);
    return mark.match(text.left(12).toString()).capturedLength();
}

MappedText readValueLines(QStringView source, Span value, Markup markup)
{
    MappedText text;
    QList<Line> lines;
    qsizetype done = value.begin;
    const auto endParagraph = [&] {
        if (lines.isEmpty())
            return;
        if (!text.isEmpty())
            text.append(u"\n", {done, lines.first().span.begin}, MappedText::RunKind::Break);
        text.append(readInline(source, lines, markup));
        done = std::exchange(lines, {}).last().span.end;
    };
    for (qsizetype at = value.begin; at < value.end;) {
        const qsizetype end = lineEndAt(source.first(value.end), at);
        const Span line = trimmed({at, end}, source);
        if (line.isEmpty() || bulletLengthIn(line.of(source)) > 0)
            endParagraph();
        if (!line.isEmpty())
            lines.append({line});
        at = end + 1;
    }
    endParagraph();
    return text;
}

} // namespace shallot
