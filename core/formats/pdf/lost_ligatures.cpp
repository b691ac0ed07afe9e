#include "core/formats/pdf/lost_ligatures.h"

#include "core/base/literals.h"
#include "core/language/en/dictionaries.h"

#include <QRegularExpression>

namespace shallot {

namespace {

bool isKnownWord(const QString& text)
{
    static const QRegularExpression signs(uR"(^.*[^\pL](?=\pL+[^\pL]*$)|[^\pL]+$)"_s);
    const QString letters = QString(text).remove(signs);
    return letters.size() > 1 && en::isInDictionary(letters);
}

// Empty if none of the ligatures makes a word of the two.
QString closedUp(const QString& before, const QString& after, const QStringList& ligatures)
{
    for (const QString& ligature : ligatures) {
        if (QString whole = before + ligature + after; isKnownWord(whole))
            return whole;
    }
    return {};
}

} // namespace

bool isPlaceless(const PdfWord& word)
{
    return word.box.height() < 0.1;
}

void restoreLigatures(QList<PdfWord>& words)
{
    QStringList ligatures;
    for (const PdfWord& word : std::as_const(words)) {
        if (isPlaceless(word) && !ligatures.contains(word.text))
            ligatures << word.text;
    }
    if (words.removeIf(isPlaceless) == 0)
        return;
    QList<PdfWord> mended;
    for (PdfWord word : std::as_const(words)) {
        const PdfWord before = mended.value(mended.size() - 1);
        const bool isOnLine = std::abs(before.box.top() - word.box.top()) < 1;
        const double gap = (word.box.left() - before.box.right()) / word.box.height();
        const bool hasHole = word.text.front().isLower() && (!isOnLine || gap > 0.35);
        const bool mayJoin = hasHole && isOnLine && gap < 0.75 && before.text.back().isLetter();
        if (const QString whole = mayJoin ? closedUp(before.text, word.text, ligatures) : QString(); !whole.isEmpty()) {
            word.text = whole;
            word.box |= mended.takeLast().box;
        } else if (hasHole && (!isKnownWord(word.text) || (isOnLine && gap > 0.6))) {
            const QString opened = closedUp({}, word.text, ligatures);
            word.text = opened.isEmpty() ? word.text : opened;
        }
        mended << word;
    }
    words = mended;
}

QString withTexLigatures(QString word)
{
    static const QStringList ligatures = u"ff fi fl ffi ffl"_s.split(u' ');
    constexpr char16_t first = 0x1B;
    const auto isLigature = [](QChar c) { return c.unicode() >= first && c < u' '; };
    if (std::ranges::none_of(word, isLigature) || std::ranges::none_of(word, [](QChar c) { return c.isLower(); }))
        return word;
    for (qsizetype i = 0; i < ligatures.size(); ++i)
        word.replace(QChar(static_cast<char16_t>(first + i)), ligatures[i]);
    return word;
}

} // namespace shallot
