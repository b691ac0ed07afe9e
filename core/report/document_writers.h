#pragma once

#include "core/report/report_document.h"

namespace shallot {

// In both, every line ends with a line break.
QString plainTextOf(const ReportDocument& document);
QString markdownOf(const ReportDocument& document);

struct HtmlLook {
    using Colours = std::array<QString, 7>; // by tone; empty for the colour of the surrounding text

    Colours inks;
    Colours fills; // of bars
    QString shade;
    QString rule;
    bool hasLinks = false;
    Colours tints; // behind a shaded row that has a tone
    QString marker = u"#ffe9a8"_s;

    QString shadeOf(const doc::Row& row) const
    {
        const QString& tint = tints.at(static_cast<std::size_t>(row.tone));
        return tint.isEmpty() ? shade : tint;
    }
};

// By size. The normal one is the surrounding text's.
inline constexpr std::array pointSizes{9.0, 7.5, 9.5, 16.0, 26.0};

// In the subset that QTextDocument lays out.
QString htmlOf(const ReportDocument& document, const HtmlLook& look);
QString htmlOf(const doc::Text& text, const HtmlLook& look);

struct WordLook {
    HtmlLook colours;
    QString title; // in the foot of each page but the first
    bool isLetter = false;
};

Result<QByteArray> wordFileOf(const QList<ReportBlock>& blocks, const WordLook& look);
// With a byte order mark, and with no cell that a spreadsheet would work out.
QByteArray csvOf(const QList<QStringList>& rows);

} // namespace shallot
