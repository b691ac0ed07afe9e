#pragma once

#include "core/base/message_id.h"
#include "core/formats/packaged/appearance.h"
#include "core/text/scripts.h"
#include "core/text/span.h"

#include <QList>

namespace shallot {

// The formatting that carries meaning.
struct RunLook {
    Baseline baseline = Baseline::Normal;
    bool isBold = false;
    bool isItalic = false;
    bool isStruck = false;
    bool isHidden = false;
    QString link; // its target

    bool isLive() const { return !isStruck && !isHidden; }
    bool operator==(const RunLook&) const = default;
};

// A stretch of a paragraph that the file formats alike. What is not live, and an object, has an empty span.
struct TextRun {
    Span span;
    RunLook look;
    MessageId refusal;     // the message that says why it can be neither changed nor moved
    bool isPinned = false; // a link that can be reworded, but not written in another place
    bool isObject = false; // a picture, an equation or the mark of a note
    QString aside;         // the words that are not live
    RunInk ink;
};
using TextRuns = QList<TextRun>;

// As Office and CSS name it: "superscript", "super", "subscript", "sub".
inline Baseline baselineNamed(QStringView name)
{
    if (name.startsWith(u"sup"))
        return Baseline::Raised;
    return name.startsWith(u"sub") ? Baseline::Lowered : Baseline::Normal;
}

// Where the bold words end that the text starts with.
inline qsizetype boldEndOf(QStringView text, const TextRuns& runs)
{
    const auto plain = std::ranges::find_if(
        runs, [text](const TextRun& run) { return !run.look.isBold && !run.span.of(text).trimmed().isEmpty(); });
    return text.first(plain == runs.end() ? text.size() : plain->span.begin).trimmed().size();
}

// The run of each character, by its offset.
inline QList<const TextRun*> runsByOffset(const TextRuns& runs)
{
    QList<const TextRun*> found;
    for (const TextRun& run : runs)
        found.insert(found.size(), run.span.length(), &run);
    return found;
}

} // namespace shallot
