#include "core/formats/excel/format_code.h"

#include "core/base/literals.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace shallot {

namespace {

// A colour is left out.
void addBracketed(FormatSection& section, const QString& inside)
{
    static const QRegularExpression elapsed(uR"((?i)^(h+|m+|s+)$)"_s);
    if (inside.startsWith(u'$')) {
        section.pieces.append({inside.sliced(1).section(u'-', 0, 0), true});
        section.isKorean = inside.endsWith(u"412") || inside.contains(u"-ko");
    } else if (inside.contains(elapsed)) {
        section.pieces.append({u'[' + inside.toLower()});
    } else if (!inside.isEmpty() && QStringView(u"<=>").contains(inside.front())) {
        section.condition = inside;
    }
}

class TimeWriter {
public:
    TimeWriter(double days, const FormatSection& section, bool countsFrom1904)
        : m_section(section), m_locale(section.isKorean ? QLocale(QLocale::Korean) : QLocale::c())
    {
        const auto decimals = std::ranges::count_if(section.pieces, [](const auto& piece) { return piece.is(u"0"); });
        const double step = std::pow(10.0, 3 - std::min<int>(static_cast<int>(decimals), 3));
        m_milliseconds = std::llround(std::round(days * secondsADay * 1000 / step) * step);
        const qint64 whole = m_milliseconds / 1000 / secondsADay;
        // Excel counts a 29 February 1900.
        m_date =
            countsFrom1904 ? QDate(1904, 1, 1).addDays(whole) : QDate(1899, 12, 30).addDays(whole + int{whole < 60});
    }

    QString write() const
    {
        QString text;
        qsizetype decimals = 0;
        for (qsizetype i = 0; i < m_section.pieces.size(); ++i) {
            const FormatSection::Piece& piece = m_section.pieces[i];
            if (piece.is(u"0"))
                text += padded(m_milliseconds % 1000, 3).mid(decimals++, 1);
            else
                text += piece.isLiteral ? piece.text : partAt(i);
        }
        return text;
    }

private:
    static constexpr qint64 secondsADay = 86400;

    static QString padded(qint64 number, qsizetype width)
    {
        return QString::number(number).rightJustified(width, u'0');
    }

    // "m" is the minutes after the hours and before the seconds, and otherwise the month.
    bool meansMinutes(qsizetype index) const
    {
        const auto neighbour = [&](int step) {
            for (qsizetype i = index + step; i >= 0 && i < m_section.pieces.size(); i += step) {
                if (m_section.pieces[i].startsWithOneOf(u"ymdhs["))
                    return m_section.pieces[i].text.back();
            }
            return QChar();
        };
        return neighbour(-1) == u'h' || neighbour(1) == u's';
    }

    QString partAt(qsizetype index) const
    {
        const QString& code = m_section.pieces[index].text;
        const qint64 seconds = m_milliseconds / 1000;
        const qint64 hour = seconds / 3600 % 24;
        const bool hasHalves = m_section.indexOf(u"am/pm") >= 0 || m_section.indexOf(u"a/p") >= 0;
        if (code == u"am/pm" || code == u"a/p")
            return (hour < 12 ? m_locale.amText() : m_locale.pmText()).left(code == u"a/p" ? 1 : 2);
        if (code.startsWith(u'['))
            return padded(seconds / QHash<QChar, int>{{u'h', 3600}, {u'm', 60}}.value(code.back(), 1), code.size() - 1);
        switch (code.front().unicode()) {
        case u'y':
            return QString::number(m_date.year()).right(code.size() > 2 ? 4 : 2);
        case u'a':
            return QLocale(QLocale::Korean).toString(m_date, QString(code.size(), u'd'));
        case u'd':
            return m_locale.toString(m_date, code.left(4));
        case u'h':
            return padded(hasHalves ? (hour + 11) % 12 + 1 : hour, code.size());
        case u's':
            return padded(seconds % 60, code.size());
        case u'm':
            if (code.size() <= 2 && meansMinutes(index))
                return padded(seconds / 60 % 60, code.size());
            return m_locale.toString(m_date, code.left(4).toUpper()).left(code.size() == 5 ? 1 : -1);
        default:
            return code;
        }
    }

    const FormatSection& m_section;
    QLocale m_locale;
    qint64 m_milliseconds = 0;
    QDate m_date;
};

} // namespace

qsizetype FormatSection::indexOf(QStringView code) const
{
    const auto found = std::ranges::find_if(pieces, [code](const Piece& piece) { return piece.is(code); });
    return found == pieces.end() ? -1 : found - pieces.begin();
}

bool FormatSection::showsTime() const
{
    return std::ranges::any_of(pieces, [](const Piece& piece) { return piece.startsWithOneOf(u"ymdhsa["); });
}

QList<FormatSection> sectionsOfFormat(const QString& code)
{
    constexpr qsizetype longestCode = 255;
    static const QRegularExpression piece(
        uR"re((?is)"([^"]*)"|\\(.)|\[([^\]]*)\]|(general|g/표준|am/pm|a/p|e[+-]|a{3,4}|y+|m+|d+|h+|s+|[0#?.,%/@])|[_*].|(.))re"_s);
    QList<FormatSection> sections(1);
    for (const auto& match : piece.globalMatch(code.left(longestCode))) {
        const QString literal = match.captured(1) + match.captured(2) + match.captured(5);
        if (match.captured(5) == u";")
            sections.emplace_back();
        else if (!match.captured(3).isEmpty())
            addBracketed(sections.last(), match.captured(3));
        else if (const QString letters = match.captured(4).toLower(); !letters.isEmpty())
            sections.last().pieces.append({letters.startsWith(u'g') ? u"general"_s : letters});
        else if (!literal.isEmpty())
            sections.last().pieces.append({literal, true});
    }
    return sections;
}

QString formattedTime(double days, const FormatSection& section, bool countsFrom1904)
{
    constexpr double afterYear9999 = 2'958'466;
    return days < 0 || days >= afterYear9999 ? QString() : TimeWriter(days, section, countsFrom1904).write();
}

} // namespace shallot
