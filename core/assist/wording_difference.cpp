#include "core/assist/wording_difference.h"

#include "core/language/ko/word_parts.h"
#include "core/text/char_set.h"
#include "core/text/diff.h"

#include <numeric>

namespace shallot {

namespace {

struct Wording {
    QStringList keys; // by which words are compared
    QList<const Token*> tokens;

    QList<QStringView> views() const { return {keys.begin(), keys.end()}; }

    QString textOf(Span run) const
    {
        QString text;
        for (qsizetype i = run.begin; i < run.end; ++i)
            text += (i == run.begin || tokens[i]->isJoined ? QString() : u" "_s) + tokens[i]->text.toString();
        return text;
    }
};

// A capital at the start of a sentence says nothing, but that of a name or a unit does.
QString keyOf(const Sentence& sentence, qsizetype at, bool isSplit)
{
    const Token& token = sentence[at];
    const auto isVerb = [at](const Action& action) { return action.verb == at; };
    // A split gives each verb but the last a new ending.
    if (isSplit && token.kind == TokenKind::Hangul && std::ranges::any_of(sentence.actions, isVerb))
        return ko::nounOf(token).isEmpty() ? ko::stemOf(token) : ko::nounOf(token).toString();
    const bool keepsCase =
        token.kind != TokenKind::Word || token.isAcronym() || sentence[at - 1].kind == TokenKind::Number;
    return (keepsCase ? token.text : token.folded).toString();
}

void addWordsOf(Wording& wording, const Sentence& sentence, bool skipsModals, bool isSplit)
{
    QList<qsizetype> places(sentence.size());
    std::iota(places.begin(), places.end(), 0);
    const auto isInOwnCondition = [&](qsizetype at) {
        return sentence.actions.size() == 1 && std::ranges::any_of(sentence.conditions, [at](const Condition& one) {
                   return !one.isInner && one.range.contains(at);
               });
    };
    std::stable_partition(places.begin(), places.end(), isInOwnCondition);
    for (const qsizetype at : std::as_const(places)) {
        const bool isModal =
            sentence.modal.contains(at) && (!sentence.isKorean() || at > sentence.modal.first || !isSplit);
        if (CharSet(u".,").contains(sentence[at].text) || ((skipsModals || isSplit) && isModal))
            continue;
        wording.keys << keyOf(sentence, at, isSplit);
        wording.tokens << &sentence[at];
    }
}

Wording wordingIn(std::span<const Analysis> analyses, bool skipsModals, bool isSplit)
{
    Wording wording;
    for (const Analysis& analysis : analyses) {
        for (const Sentence& sentence : analysis.sentences)
            addWordsOf(wording, sentence, skipsModals, isSplit);
    }
    return wording;
}

// The runs of words that the other has less often, or in a split not at all.
QStringList phrasesOnlyIn(const Wording& one, const Wording& other, const QList<Span>& runs, bool isSplit)
{
    const auto isOwn = [&](const QString& key) {
        return isSplit ? !other.keys.contains(key) && key != u"and" : one.keys.count(key) > other.keys.count(key);
    };
    QStringList phrases;
    for (Span run : runs) {
        while (!run.isEmpty() && !isOwn(one.keys[run.begin]))
            ++run.begin;
        while (!run.isEmpty() && !isOwn(one.keys[run.end - 1]))
            --run.end;
        if (!run.isEmpty())
            phrases << one.textOf(run);
    }
    phrases.removeDuplicates();
    return phrases;
}

bool isArticle(const QString& key)
{
    return key == u"the" || key == u"a" || key == u"an";
}

// A word that goes at one place and comes at another has moved.
bool hasMovedWord(const Wording& before, const Wording& after, const QList<ChangedRun>& runs)
{
    QStringList gone;
    QStringList come;
    for (const ChangedRun& run : runs) {
        gone += before.keys.sliced(run.before.begin, run.before.length());
        come += after.keys.sliced(run.after.begin, run.after.length());
    }
    return std::ranges::any_of(gone, [&](const QString& key) { return !isArticle(key) && come.contains(key); });
}

// Each part of a split leaves words out, and keeps the others in their order.
bool keepsOrderOf(const Wording& whole, const Wording& part)
{
    qsizetype next = 0;
    for (const QString& key : part.keys) {
        if (isArticle(key) || !whole.keys.contains(key))
            continue;
        next = whole.keys.indexOf(key, next) + 1;
        if (next == 0)
            return false;
    }
    return true;
}

} // namespace

WordingDifference::WordingDifference(const Analysis& original, std::span<const Analysis> parts, bool skipsModals)
{
    const bool isSplit = parts.size() > 1;
    const Wording before = wordingIn({&original, 1}, skipsModals, isSplit);
    const Wording after = wordingIn(parts, skipsModals, isSplit);
    const QList<ChangedRun> runs = changedRuns(before.views(), after.views());
    QList<Span> removed;
    QList<Span> inserted;
    for (const ChangedRun& run : runs) {
        removed << run.before;
        inserted << run.after;
    }
    goneWords = phrasesOnlyIn(before, after, removed, isSplit);
    newWords = phrasesOnlyIn(after, before, inserted, isSplit);
    if (!isSplit && hasMovedWord(before, after, runs)) {
        orderBefore = before.textOf({removed.first().begin, removed.last().end});
        orderAfter = {after.textOf({inserted.first().begin, inserted.last().end})};
    }
    for (const Analysis& part : isSplit ? parts : std::span<const Analysis>()) {
        if (!keepsOrderOf(before, wordingIn({&part, 1}, skipsModals, true))) {
            orderBefore = original.text();
            orderAfter << part.text();
        }
    }
}

} // namespace shallot
