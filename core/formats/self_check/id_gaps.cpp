#include "core/formats/self_check/self_check.h"
#include "core/formats/tables/labels.h"
#include "core/language/lexicon.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// Ids that differ in their last number only.
struct IdSeries {
    QSet<int> numbers;
    int highest = 0;
};

qsizetype lastNumberStart(const QString& id)
{
    qsizetype at = id.size();
    while (at > 0 && id[at - 1].isDigit())
        --at;
    return at;
}

QHash<QString, IdSeries> seriesIn(const Document& document)
{
    QHash<QString, IdSeries> all;
    for (const Item& item : document.items) {
        // Needs name each other in links, which the rules on the whole set resolve.
        if (!item.hasOwnId || item.hasNeedType() || !isLetteredId(item.id) || !item.id.back().isDigit())
            continue;
        const qsizetype start = lastNumberStart(item.id);
        const int number = QStringView(item.id).sliced(start).toInt();
        IdSeries& series = all[item.id.first(start)];
        series.numbers << number;
        series.highest = std::max(series.highest, number);
    }
    return all;
}

} // namespace

QList<Unread> idGapsIn(const Document& document, const Lexicon& lexicon)
{
    static const QRegularExpression anyId(uR"((?<![\w.~-])([A-Za-z][A-Za-z\d_.-]*?)(\d++)(?![\w~]|[.-]\d))"_s);
    static constexpr WordList retired{"retired-states"};
    constexpr qsizetype longestExcerpt = 200;
    QHash<QString, IdSeries> all = seriesIn(document);
    all.removeIf([](const auto& series) {
        return series.value().numbers.size() < 2 || series.value().numbers.size() >= series.value().highest;
    });
    if (all.isEmpty())
        return {};
    const QString& source = document.source().text();
    QList<Unread> gaps;
    QSet<QString> withdrawn;
    for (const auto& match : anyId.globalMatch(source)) {
        const auto series = all.find(match.captured(1));
        const int number = match.capturedView(2).toInt();
        if (series == all.end() || number == 0 || number > series->highest || series->numbers.contains(number))
            continue;
        const Span rest{match.capturedStart(),
                        std::min(lineEndAt(source, match.capturedEnd()), match.capturedEnd() + longestExcerpt)};
        const qsizetype start = std::max(lineStartAt(source, rest.begin), rest.begin - longestExcerpt);
        const QString line = Span{start, rest.end}.of(source).toString();
        if (line.contains(u"~~") || lexicon.mentions(retired, line))
            withdrawn << match.captured();
        gaps.append({rest, UnreadReason::IdGap, rest.of(source).toString(), 0, match.captured()});
    }
    gaps.removeIf([&](const Unread& gap) {
        const bool isSettled = withdrawn.contains(gap.id);
        withdrawn << gap.id;
        return isSettled;
    });
    return gaps;
}

} // namespace shallot
