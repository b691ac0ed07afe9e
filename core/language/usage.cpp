#include "core/language/usage.h"

#include "core/language/claims/measure.h"
#include "core/language/quantities.h"
#include "core/language/word_memory.h"

#include <QVarLengthArray>
#include <cmath>
#include <iterator>

namespace shallot {

namespace {

using UsageKind = Usage::Kind;

// The name that starts at the token, of up to four words, without its plural ending or its particle.
std::optional<Usage> nameAt(const Sentence& sentence, qsizetype first, const Lexicon& lexicon)
{
    static constexpr WordList synonyms{"synonyms"};
    static constexpr WordList particles{"ko-particles"};
    constexpr qsizetype longestName = 4;
    std::optional<Usage> longest;
    QVarLengthArray<QChar, 64> words;
    for (qsizetype at = first; at < first + longestName && lexicon.mayStartSense(synonyms, words); ++at) {
        const Token& token = sentence[at];
        if (token.kind != TokenKind::Word && token.kind != TokenKind::Hangul)
            break;
        std::ranges::remove_copy(token.folded, std::back_inserter(words), u'-');
        const qsizetype mostCut = token.kind == TokenKind::Hangul ? std::min<qsizetype>(3, token.text.size() - 1)
                                  : token.folded.endsWith(u's')   ? 1
                                                                  : 0;
        for (qsizetype cut = 0; cut <= mostCut; ++cut) {
            const Sense* sense = lexicon.senseOf(synonyms, QStringView(words).chopped(cut));
            if (sense
                && (cut == 0 || token.kind == TokenKind::Word || lexicon.contains(particles, token.text.last(cut)))) {
                longest = {
                    UsageKind::Name, sense->group, sense->word, {sentence[first].span.begin, token.span.end - cut}};
                break;
            }
        }
    }
    return longest;
}

// With the characters of an equal string that the thread has lately made.
QString sharedCopyOf(const QString& text)
{
    thread_local WordMemory<QString, 256> memory;
    return memory.recall(text, 1, [&] { return text; });
}

void addFigure(QList<Usage>& usages, const Analysis& analysis, const Sentence& sentence, const Measure& figure)
{
    static constexpr WordList imperial{"imperial-units"};
    static constexpr WordList metric{"metric-units"};
    constexpr double firstWithSeparator = 10000;
    const Token& number = sentence[figure.number];
    const Token& unit = sentence[figure.number + 1];
    const Span whole{number.span.begin, figure.unit.end};
    const QString language = sharedCopyOf(codeOf(sentence.language));
    if (unit.kind == TokenKind::Word && unit.span.begin == figure.unit.begin && unit.text.size() <= 3)
        usages.append({UsageKind::Spacing, language, unit.isJoined ? u"5V"_s : u"5 V"_s, whole});
    if (std::abs(figure.values.low / figure.size) >= firstWithSeparator && !number.text.contains(u'.'))
        usages.append(
            {UsageKind::Thousands, language, number.text.contains(u',') ? u"10,000"_s : u"10000"_s, number.span});
    if (number.depth == 0 && (unit.is(imperial) || unit.is(metric)))
        usages.append(
            {UsageKind::UnitSystem, figure.dimension, unit.is(imperial) ? u"imperial"_s : u"metric"_s, whole});
    // "1 second" and "2 seconds" are one way to write it.
    QString name = figure.unit.of(analysis.text()).toString();
    if (name.size() > 3 && name.endsWith(u's') && name.front().isLower() && !name.contains(u'/')
        && !name.contains(u' '))
        name.chop(1);
    usages.append({UsageKind::UnitName, sharedCopyOf(language + figure.unitName), sharedCopyOf(name), figure.unit});
    if (figure.unitName == u"ms" || (figure.unitName == u"s" && figure.values.low > 0 && figure.values.low < 1))
        usages.append({UsageKind::Scale, figure.dimension, figure.unitName, whole});
}

} // namespace

QList<Usage> usagesIn(const Analysis& analysis, const Lexicon& lexicon)
{
    QList<Usage> usages;
    for (const Sentence& sentence : analysis.sentences) {
        for (qsizetype at = 0; at < sentence.size(); ++at) {
            // "Head Lamp (headlight)" explains one name by the other.
            const bool isAside =
                sentence[at].depth > 0 || (sentence[at].isJoined && sentence[at - 1].kind != TokenKind::Sign);
            const auto name = isAside ? std::nullopt : nameAt(sentence, at, lexicon);
            if (name) {
                usages.append(*name);
                while (at + 1 < sentence.size() && sentence[at + 1].span.begin < name->span.end)
                    ++at;
            } else if (sentence[at].kind == TokenKind::Number && sentence.role != SentenceRole::Commentary
                       && !isDesignation(sentence, at)) {
                if (const auto figure = figureAt(sentence, at, lexicon);
                    figure && !figure->unit.isEmpty() && figure->number == at)
                    addFigure(usages, analysis, sentence, *figure);
            }
        }
    }
    usages.squeeze();
    return usages;
}

} // namespace shallot
