#include "core/text/merge_conflict.h"

#include "core/text/source_text.h"

#include <QRegularExpression>

namespace shallot {

std::optional<Error> unfinishedMergeIn(const QString& text)
{
    // A banner has more signs, or has them on both sides. Longer markers are git's only if all three are there.
    static const QRegularExpression marker(uR"(^(?:<{7} [^<>\n]+|>{7} [^<>\s][^<>\n]*|<{8,} [^<>\n]+)$)"_s,
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression fence(uR"(^ {0,3}(```|~~~)(?!~))"_s, QRegularExpression::MultilineOption);
    if (!text.contains(u"<<<<<<< ") && !text.contains(u">>>>>>> "))
        return std::nullopt;
    auto fences = fence.globalMatch(text);
    bool isOpen = false;
    bool isExample = false;
    for (const auto& match : marker.globalMatch(text)) {
        // A fence with braces is a directive, and its content is text like any other.
        while (fences.hasNext() && fences.peekNext().capturedStart() < match.capturedStart()) {
            const qsizetype end = fences.next().capturedEnd();
            isOpen = !isOpen;
            isExample = isOpen && !Span{end, lineEndAt(text, end)}.of(text).contains(u'{');
        }
        const qsizetype size = match.capturedView().indexOf(u' ');
        const bool isWhole = size == 7 || text.indexOf(u'\n' + QString(size, u'>') + u' ', match.capturedEnd()) >= 0;
        if (isWhole && !isExample)
            return Error{Message{"file.unfinishedMerge"},
                         {},
                         static_cast<int>(QStringView(text).first(match.capturedStart()).count(u'\n')) + 1};
    }
    return std::nullopt;
}

std::optional<Error> unfinishedMergeIn(const QByteArray& bytes)
{
    if ((!bytes.contains("<<<<<<< ") && !bytes.contains(">>>>>>> ")) || bytes.startsWith("PK\x03")
        || bytes.startsWith("%PDF-"))
        return std::nullopt;
    const auto source = SourceText::fromBytes(bytes);
    return source ? unfinishedMergeIn(source->text()) : std::nullopt;
}

} // namespace shallot
