#pragma once

#include "core/report/document_writers.h"

// The colours and headings of the printed report, whatever the desktop's theme is.
namespace shallot::pdf {

inline HtmlLook paperLook()
{
    return {.inks = {QString(), u"#5f5f66"_s, u"#6b2d5c"_s, u"#1b6e3c"_s, u"#9a5200"_s, u"#b3261e"_s, u"#44546a"_s},
            .fills = {u"#6b2d5c"_s, u"#b4b8c0"_s, u"#8d5a81"_s, u"#4c9a6a"_s, u"#e0a040"_s, u"#c8504a"_s, u"#44546a"_s},
            .shade = u"#f1eaf0"_s,
            .rule = u"#d9d4d8"_s,
            .tints = {QString(), u"#eeeff2"_s, QString(), u"#e3f1e8"_s, u"#fcf0dc"_s, u"#fae5e3"_s, u"#e9edf3"_s}};
}

inline QString headingStyles()
{
    return uR"(
        h2 { font-size: 14pt; color: #6b2d5c; margin-top: 12px; margin-bottom: 4px; }
        h3 { font-size: 10.5pt; color: #6b2d5c; margin-top: 12px; margin-bottom: 4px; }
    )"_s;
}

} // namespace shallot::pdf
