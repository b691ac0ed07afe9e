#pragma once

#include <QList>
#include <QString>

namespace shallot {

// One of the parts, between semicolons, of a number format's code.
struct FormatSection {
    struct Piece {
        QString text; // in small letters, unless it is literal
        bool isLiteral = false;

        bool is(QStringView code) const { return !isLiteral && text == code; }
        bool startsWithOneOf(QStringView signs) const { return !isLiteral && signs.contains(text.front()); }
    };

    QList<Piece> pieces;
    QString condition; // such as ">=100"
    bool isKorean = false;

    // -1 if there is none.
    qsizetype indexOf(QStringView code) const;
    bool showsTime() const;
};

QList<FormatSection> sectionsOfFormat(const QString& code);

// Of a section that showsTime(). Empty for a number that is no date.
QString formattedTime(double days, const FormatSection& section, bool countsFrom1904);

} // namespace shallot
