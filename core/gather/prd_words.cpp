#include "core/gather/prd_words.h"

#include "core/base/literals.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// The entries are parts of words, and their order decides, so the list is read as it stands.
QString firstFit(const QStringList& entries, const QString& text)
{
    const QString folded = text.toLower();
    for (const QString& entry : entries) {
        const qsizetype at = folded.indexOf(entry.section(u'=', 0, 0));
        if (at == 0 || (at > 0 && (!folded[at - 1].isLetter() || folded[at].script() == QChar::Script_Hangul)))
            return entry.section(u'=', 1);
    }
    return {};
}

} // namespace

QString prdSectionOf(const QString& title, const Lexicon& lexicon)
{
    static const QRegularExpression story(uR"(^[\d.\s]*(?:user )?(?:story|epic|스토리|에픽) ?\d)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return story.match(title).hasMatch() ? u"stories"_s : firstFit(lexicon.entriesOf(WordList{"prd-sections"}), title);
}

QString prdColumnOf(const QString& header, const Lexicon& lexicon)
{
    return firstFit(lexicon.entriesOf(WordList{"prd-columns"}), header);
}

QString qualityIn(const QString& text, const Lexicon& lexicon)
{
    return firstFit(lexicon.entriesOf(WordList{"prd-qualities"}), text);
}

QString constraintTypeIn(const QString& text, const Lexicon& lexicon)
{
    return firstFit(lexicon.entriesOf(WordList{"prd-constraint-types"}), text);
}

QString priorityNamed(const QString& text, const Lexicon& lexicon)
{
    static const QRegularExpression around(
        uR"(^[^\p{L}]+|\s*[(:/—–].*|\s+(?:-.*|priority|features|requirements|기능)$|[^\p{L}\d]+$)"_s);
    const QString name = text.toLower().remove(around) + u'=';
    for (const QString& entry : lexicon.entriesOf(WordList{"prd-priorities"})) {
        if (entry.startsWith(name))
            return entry.section(u'=', 1);
    }
    return {};
}

QString takePriority(QString& text, const Lexicon& lexicon)
{
    static const QRegularExpression tag(
        uR"(\s*[(\[](?:(?i:priority|우선\s?순위):? *)?([^()\[\]]{1,14})[)\]]:?|[\s,|—–-]*(?i:priority|우선\s?순위) ?: *([^,.|;]{1,24})[.]?|^(P[0-2])\s*[:—–-])"_s);
    for (const auto& match : tag.globalMatch(QString(text))) {
        // In mid-sentence, "(optional)" is about the word before it.
        const bool isApart = match.capturedStart() == 0 || match.capturedEnd() + 1 >= text.size()
                             || match.captured().endsWith(u':')
                             || match.captured().contains(QRegularExpression(uR"(P\d|riority|순위)"_s));
        if (QString priority = priorityNamed(match.captured(match.lastCapturedIndex()), lexicon);
            isApart && !priority.isEmpty()) {
            text = text.replace(match.capturedStart(), match.capturedLength(),
                                match.captured().endsWith(u':') && match.capturedStart() > 0 ? u":"_s : QString())
                       .trimmed();
            return priority;
        }
    }
    return {};
}

QString takeId(QString& text)
{
    static const QRegularExpression id(
        uR"(^(?:[\d.]+\s+)?[\[(]?((?:N?FR|REQ|US|CON|ASM|AC|BR|NF|[FRCGA])(?:[-_][A-Z]{1,6})*[-_ ]?\d+(?:[.-]\d+)*[a-z]?)[\])]?(?:$|\s*[:.—–|-]?\s+|:))"_s);
    static const QRegularExpression clause(uR"(^(\d+(?:\.\d+)+)\.?\s+)"_s);
    const auto match = text.contains(id) || !isBinding(text) ? id.match(text) : clause.match(text);
    text = text.mid(std::max<qsizetype>(0, match.capturedEnd()));
    return match.captured(1);
}

qsizetype userStoryAt(const QString& text)
{
    static const QRegularExpression story(
        uR"((?:^|(?<=: ))["“]?\K(?:As (?:an?|the) .{1,240}?,? (?:I|we)(?: want| need| would| can| should| must| expect|'d|’d)|[^:.]{1,40}로서,? .*(?:싶|원한|원합|원하|좋겠|수 있|필요)))"_s);
    return story.match(text).capturedStart();
}

bool isBinding(const QString& text)
{
    static const QRegularExpression modal(
        uR"(\b(?:shall|must|should|will|needs? to|ha(?:s|ve) to|can)\b|야 [한합함]|수 있|[한된]다\.?$)"_s);
    return modal.match(text).hasMatch();
}

} // namespace shallot
