#include "core/formats/prose/own_series.h"

#include "core/formats/prose/wording.h"
#include "core/language/ko/word_readings.h"
#include "core/language/obligation.h"
#include "core/text/hangul.h"

#include <QRegularExpression>

namespace shallot {

namespace {

struct OwnSeries {
    QList<std::pair<Piece*, Lead>> members;
    QSet<QString> ids;
    qsizetype binding = 0;
};

// An id is one word with a digit, or a name and a number. Braces after it hold the ids that it comes from.
std::optional<Lead> possibleLeadOf(const QString& text)
{
    static const QRegularExpression opening(
        uR"(^[\[(<{]?([\p{Lu}\p{Hangul}][\pL/&_.-]{0,24}(?: [\p{Lu}\p{Hangul}]\pL{1,11})?(?: ?#| )?\d(?:[A-Za-z\d/_.-]*[A-Za-z\d])?))"
        uR"([\])>}]?(?:\{[^{}]*\})?(?:\s*[:：.)–—-]\s*|\s+(?=\P{Ll})|$))"_s);
    const QStringView start = QStringView(text).left(40);
    if (std::ranges::none_of(start, [](QChar c) { return c.isDigit(); }))
        return std::nullopt;
    const auto match = opening.match(text);
    return match.hasMatch() ? std::optional(Lead{match.captured(1), IdShape::Lettered, match.capturedEnd()})
                            : std::nullopt;
}

QString nameOfSeries(const QString& id)
{
    static const QRegularExpression number(uR"([ #_.-]*\d.*)"_s);
    return QString(id).remove(number);
}

// "차속이 30 km/h 이상일 때" starts with a subject and its value.
bool endsInParticle(const QString& name, const Lexicon& lexicon)
{
    qsizetype first = name.size();
    while (first > 0 && isSyllable(name[first - 1]))
        --first;
    if (first == name.size() || !ko::dictionaryFailure().isEmpty())
        return false;
    const QList<ko::WordReading> readings = ko::readingsOf(QStringView(name).sliced(first), lexicon);
    const auto likeliest = std::ranges::min_element(readings, {}, &ko::WordReading::cost);
    return likeliest != readings.end() && !likeliest->morphemes.isEmpty() && likeliest->morphemes.last().isParticle();
}

bool isEvident(const QString& name, const OwnSeries& series, const Lexicon& lexicon)
{
    static constexpr WordList prefixes{"requirement-prefixes"};
    static constexpr WordList counted{"counted-things"};
    const qsizetype count = series.ids.size();
    if (lexicon.contains(counted, name) || count * 3 < series.members.size()
        || (count > 1 && endsInParticle(name, lexicon)))
        return false;
    return lexicon.contains(prefixes, name.section(u' ', -1)) ? count > 1 : count > 2 && series.binding * 2 >= count;
}

// Korean has no capitals to show that "MQ-135 센서" is a part's name. Only an id has others like it.
void dropLoneNames(QList<Piece>& pieces, const Lexicon& lexicon)
{
    static constexpr WordList prefixes{"requirement-prefixes"};
    QHash<QString, QSet<QString>> ids;
    for (const Piece& piece : std::as_const(pieces)) {
        if (piece.lead && piece.lead->shape == IdShape::Lettered)
            ids[seriesOf(piece.lead->id)] << piece.lead->id;
    }
    for (Piece& piece : pieces) {
        const QString id = piece.lead.value_or(Lead{}).id;
        const QString& text = piece.text.text();
        if (piece.isParagraph() && ids.value(seriesOf(id)).size() == 1 && text.startsWith(id + u' ')
            && hasHangul(QStringView(text).mid(id.size() + 1, 1)) && !lexicon.contains(prefixes, seriesOf(id)))
            piece.lead.reset();
    }
}

} // namespace

void findOwnSeries(QList<Piece>& pieces, const Lexicon& lexicon)
{
    dropLoneNames(pieces, lexicon);
    QHash<QString, OwnSeries> all;
    for (Piece& piece : pieces) {
        const auto lead = piece.isParagraph() && !piece.lead ? possibleLeadOf(piece.text.text()) : std::nullopt;
        if (!lead)
            continue;
        OwnSeries& series = all[nameOfSeries(lead->id)];
        series.members.append({&piece, *lead});
        series.ids << lead->id;
        series.binding += int{hasObligation(piece.text, lexicon) || tellsStory(piece.text.text())};
    }
    for (auto series = all.cbegin(); series != all.cend(); ++series) {
        if (!isEvident(series.key(), *series, lexicon))
            continue;
        for (const auto& [piece, lead] : series->members)
            piece->lead = lead;
    }
}

} // namespace shallot
