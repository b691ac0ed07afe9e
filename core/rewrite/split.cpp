#include "core/rewrite/split.h"

#include "core/language/en/coordination.h"
#include "core/language/en/english_words.h"
#include "core/language/ko/ending.h"
#include "core/language/ko/korean_words.h"
#include "core/language/meaning.h"
#include "core/rewrite/demand.h"
#include "core/rewrite/independence.h"
#include "core/rewrite/korean_obligation.h"
#include "core/rewrite/words.h"

namespace shallot {

namespace {

// Removes from `within` all that is not in the kept spans, which are in order.
TextEdits keepingOnly(Span within, const QList<Span>& kept)
{
    TextEdits edits;
    for (const Span span : kept) {
        if (span.begin > within.begin && !span.isEmpty())
            edits.append(TextEdit::remove({within.begin, span.begin}));
        within.begin = span.isEmpty() ? within.begin : span.end;
    }
    if (!within.isEmpty())
        edits.append(TextEdit::remove(within));
    return edits;
}

class ActionSplitter {
public:
    ActionSplitter(const Analysis& analysis, const Sentence& sentence, const Lexicon& lexicon)
        : m_analysis(analysis), m_sentence(sentence), m_lexicon(lexicon)
    {
    }

    bool keepsMeaning() const
    {
        if (m_sentence.leadsList || m_sentence.modality == Modality::None
            || (m_sentence.isNegated && !m_sentence.isKorean() && m_sentence.actions.last().modal.isEmpty()))
            return false;
        if (!(m_sentence.isKorean() ? areAllDemands()
                                    : m_analysis.sentences.size() == 1 && actionsStandAlone(m_sentence)))
            return false;
        bool subjectChanged = false;
        for (const Action& action : m_sentence.actions) {
            const bool isFirst = &action == &m_sentence.actions.first();
            if (!isFirst && (action.joint != Joint::And || refersBack(m_sentence, action.range)))
                return false;
            if (sharesItsObject(action) || (subjectChanged && action.subject.isEmpty()))
                return false;
            subjectChanged = subjectChanged || !action.subject.isEmpty();
        }
        return true;
    }

    TextEdits part(qsizetype index) const
    {
        const Span within = index == 0 ? m_sentence.spanOf(m_sentence.all()) : Span{0, m_analysis.text().size()};
        const Action& action = m_sentence.actions[index];
        const bool isLast = index + 1 == m_sentence.actions.size();
        QList<Span> kept = index == 0 ? QList{upTo({0, action.range.first})} : sharedStart(action);
        const bool opensSentence = std::ranges::all_of(kept, &Span::isEmpty);
        kept.append(m_sentence.spanOf({action.range.first, isLast ? m_sentence.size() : action.range.end}));
        if (!isLast)
            kept.append({m_sentence[m_sentence.wordsEnd() - 1].span.end, m_sentence.tokens.last().span.end});

        TextEdits edits = keepingOnly(within, kept);
        if (m_sentence.isKorean() && !isLast)
            edits.append(koreanEnding(action));
        else if (opensSentence && !m_sentence.isKorean() && m_sentence[0].isCapitalised())
            edits += capitalised(m_sentence[action.range.first]);
        return edits;
    }

private:
    // In Korean only the last verb shows the mood, so an earlier clause may be mere background. And whatever a clause
    // leaves out, it must be able to take from the one before.
    bool areAllDemands() const
    {
        static constexpr WordList intransitive{"ko-verbs-without-object"};
        const QList<Action>& actions = m_sentence.actions;
        const TokenRange subject = m_sentence.subject;
        const auto acts = [this](const Action& action) { return !action.object.isEmpty() && !hasOwnCondition(action); };
        const bool sharesSubject =
            subject.isEmpty() || ko::namesActor(m_sentence, subject)
            || (ko::endsIn(m_sentence[subject.end - 1], ko::Tag::FocusParticle) && std::ranges::all_of(actions, acts));
        // A person's deeds are the steps of one use, and a new requirement cannot be made of one bullet of a card.
        const bool isUse = !subject.isEmpty() && ko::namesPerson(m_sentence[subject.end - 1], m_lexicon)
                           && m_sentence.modality == Modality::Descriptive;
        // In a long sentence the later clauses lean on the earlier ones in ways that no word shows.
        constexpr qsizetype longestClause = 10;
        const auto isLong = [](const Action& action) {
            return action.range.length() > longestClause + action.subject.length();
        };
        if (isUse || std::ranges::any_of(actions, isLong) || m_analysis.sentences.size() > 1
            || !m_sentence.bullet.isNull() || m_sentence.has(u"수", m_sentence.all())
            || ko::endingOf(m_sentence, m_lexicon).isAbility)
            return false;
        for (qsizetype i = 1; i < actions.size(); ++i) {
            const Action& action = actions[i];
            // After THEN, a later action's own condition holds only within the first one.
            const bool nestsCondition = hasOwnCondition(action) && m_sentence.has(u"then", {0, action.range.first});
            const bool borrowsObject = action.object.isEmpty() && !actions[i - 1].object.isEmpty()
                                       && !m_lexicon.contains(intransitive, ko::nounOf(m_sentence[action.verb]));
            if (ko::isBackground(m_sentence, i - 1) || nestsCondition || mayLeanOn(actions[i - 1], action)
                || (action.subject.isEmpty() && (borrowsObject || !sharesSubject)))
                return false;
        }
        // Other words before the subject may hold for the first action alone, and a final ability for all of them.
        for (qsizetype at = 0; at < m_sentence.size(); ++at) {
            const Token& word = m_sentence[at];
            const bool isFree = word.depth == 0 && !m_sentence.isInCondition(at);
            if (isFree && (word.is(u":") || (at < m_sentence.subject.first && word.kind == TokenKind::Hangul)))
                return false;
        }
        return !ko::givesReasonOrContrast(m_sentence);
    }

    // Words before the earlier object may hold for both actions, and a word that comes again may be its result.
    bool mayLeanOn(const Action& earlier, const Action& later) const
    {
        static constexpr WordList results{"ko-results"};
        if (hasOwnCondition(later) || !later.subject.isEmpty())
            return earlier.modal.isEmpty() ? m_sentence.has(results, later.range)
                                           : m_sentence.has(u"이에", later.range);
        // 평가 결과 is another deed's.
        const bool isOthers = m_sentence[later.range.first + 1].text.startsWith(u"결과")
                              && ko::isActionNoun(m_sentence[later.range.first].text, m_lexicon);
        if (earlier.object.first > earlier.range.first || (!isOthers && m_sentence.has(results, later.range))
            || earlier.object.isEmpty())
            return earlier.modal.isEmpty() || m_sentence.has(results, later.range) || !m_sentence.conditions.isEmpty();
        const QStringView verb = ko::nounOf(m_sentence[earlier.verb]);
        return !verb.isEmpty() && m_sentence.textOf({later.range.first, later.verb}).contains(verb);
    }

    // The words with the space after them.
    Span upTo(TokenRange range) const { return {m_sentence[range.first].span.begin, m_sentence[range.end].span.begin}; }

    // "read and write the data", "저장하고 전송해야 한다"
    bool sharesItsObject(const Action& action) const
    {
        const bool isLast = &action == &m_sentence.actions.last();
        if (m_sentence.isKorean())
            return action.verb == action.range.first && &action != &m_sentence.actions.first();
        const Token& lastWord = m_sentence[action.range.end - 1];
        const bool isBare = !isLast && action.range.end == action.verb + 1 && (&action + 1)->subject.isEmpty();
        return !isLast && (isBare || (lastWord.is(en::prepositions) && !lastWord.is(en::verbParticles)));
    }

    bool hasOwnCondition(const Action& action) const
    {
        const qsizetype end = m_sentence.isKorean() ? action.verb : action.subject.first;
        return std::ranges::any_of(m_sentence.conditions, [&](const Condition& c) {
            return TokenRange{action.range.first, end}.contains(c.range.first);
        });
    }

    // What a later action takes from the start of the sentence.
    QList<Span> sharedStart(const Action& action) const
    {
        const TokenRange subject = m_sentence.subject;
        const qsizetype firstAction = m_sentence.actions.first().range.first;
        const qsizetype headEnd = m_sentence.isKorean() ? std::max(firstAction, subject.end) : firstAction;
        if (hasOwnCondition(action))
            return {action.subject.isEmpty() ? upTo(subject) : Span{}};
        if (!action.subject.isEmpty() && m_sentence.isKorean())
            return {upTo({0, subject.first}), upTo({subject.end, headEnd})};
        if (!action.subject.isEmpty())
            return {upTo({0, subject.first})};
        if (!action.modal.isEmpty() && !m_sentence.isKorean())
            return {upTo({0, m_sentence.modal.first})};
        if (const qsizetype verb = m_sentence.actions.first().verb;
            !m_sentence.isKorean() && m_sentence.has(en::abilities, {m_sentence.modal.end, verb}))
            return {upTo({0, verb})};
        // "shall be encoded and sent" shares its "be".
        qsizetype end = headEnd;
        while (!m_sentence.isKorean() && m_sentence[end].depth > 0)
            ++end;
        const bool lacksBe = action.isPassive && !m_sentence.isKorean()
                             && en::skipAdverbs(m_sentence, action.range.first) == action.verb;
        if (lacksBe)
            end = en::skipAdverbs(m_sentence, end) + 1;
        return {upTo({0, end})};
    }

    TextEdit koreanEnding(const Action& action) const
    {
        const Token& connective = m_sentence[action.range.end - 1];
        if (!action.modal.isEmpty()) {
            QString verb = m_sentence.textOf({action.modal.first, action.range.end}).toString();
            verb.truncate(verb.lastIndexOf(u'야') + 1);
            const bool isBound = verb == u"이하여야";
            return {m_sentence.spanOf({action.modal.first, action.range.end}),
                    (isBound ? verb : verb.replace(u"하여야"_s, u"해야"_s)) + u" 한다"_s};
        }
        return {connective.span, ko::connectiveAsObligation(m_sentence, action.range.end - 1, m_lexicon)};
    }

    const Analysis& m_analysis;
    const Sentence& m_sentence;
    const Lexicon& m_lexicon;
};

// The sentence and the commentary that follows it in its paragraph.
Span withItsCommentary(const Analysis& analysis, const Sentence& sentence)
{
    Span span = sentence.spanOf(sentence.all());
    const qsizetype paragraphEnd = lineEndAt(analysis.text(), span.end);
    for (const Sentence* next = &sentence + 1; next <= &analysis.sentences.last(); ++next) {
        if (next->role != SentenceRole::Commentary || next->tokens.last().span.end > paragraphEnd)
            break;
        span.end = next->tokens.last().span.end;
    }
    return span;
}

} // namespace

std::optional<Fix> splitActions(const Analysis& analysis, const Sentence& sentence, const Lexicon& lexicon)
{
    const ActionSplitter splitter(analysis, sentence, lexicon);
    if (!splitter.keepsMeaning())
        return std::nullopt;
    Fix fix{.edits = splitter.part(0)};
    for (qsizetype i = 1; i < sentence.actions.size(); ++i)
        fix.newParts.append(splitter.part(i));
    return fix;
}

std::optional<Fix> splitObjects(const Analysis& analysis, const Sentence& sentence, const Coordination& list)
{
    static constexpr WordList collective{"collective-words"};
    const TokenRange whole = list.range();
    if (list.joint == Joint::Or || sentence.isNegated || sentence.leadsList || sentence.actions.size() != 1
        || analysis.sentences.size() != 1 || sentence.modal.isEmpty()
        || forceOfModal(sentence, sentence.modal.first) < Force::Recommendation || sentence.has(collective)
        || hasEmptySubject(sentence) || !en::membersStandAlone(sentence, list)
        || refersBack(sentence, {whole.first, sentence.size()}))
        return std::nullopt;
    // Whatever else follows might belong to the last member alone.
    const bool restIsShared =
        whole.end == sentence.wordsEnd() || sentence[whole.end].isAnyOf({u"when", u"if", u"while"})
        || (sentence[whole.end].is(u"within") && sentence[whole.end + 1].kind == TokenKind::Number);
    if (!restIsShared)
        return std::nullopt;
    Fix fix{.edits = keepingOnly(sentence.spanOf(whole), {sentence.spanOf(list.members.first())})};
    const TextEdits alone = keepingOnly({0, analysis.text().size()}, {sentence.spanOf(sentence.all())});
    for (const TokenRange member : list.members.mid(1))
        fix.newParts.append(alone + keepingOnly(sentence.spanOf(whole), {sentence.spanOf(member)}));
    return fix;
}

std::optional<Fix> splitSentences(const Analysis& analysis)
{
    static constexpr WordList additive{"additive-openers"};
    constexpr qsizetype mostSentences = 50;
    if (std::ranges::any_of(analysis.sentences, &Sentence::leadsList) || analysis.sentences.last().statement > 0
        || analysis.sentences.size() > mostSentences || !sentencesStandAlone(analysis))
        return std::nullopt;
    Fix fix;
    const Sentence& first = *analysis.obligations().first();
    for (const Sentence* sentence : analysis.obligations().mid(1)) {
        const Span moved = withItsCommentary(analysis, *sentence);
        fix.edits.append(TextEdit::remove({(sentence - 1)->tokens.last().span.end, moved.end}));
        const TokenRange opener = sentence->phraseAt(0, additive);
        const bool dropsOpener = !opener.isEmpty() && (sentence->isKorean() || (*sentence)[opener.end].is(u","));
        fix.newParts.append(keepingOnly({0, analysis.text().size()}, {moved})
                            + (dropsOpener ? withoutWords(*sentence, opener) : TextEdits()));
        static constexpr WordList results{"ko-results"};
        const bool leans = sentence->isKorean()
                           && ((*sentence)[0].is(results)
                               || (sentence->subject.isEmpty() && (first.subject.isEmpty() || !dropsOpener)));
        const auto isCommentary = [](const Sentence& other) { return other.role == SentenceRole::Commentary; };
        if (leans || (sentence->isKorean() && std::ranges::any_of(analysis.sentences, isCommentary)))
            return std::nullopt;
        // A Korean sentence goes on with the subject of the one before.
        if (sentence->isKorean() && sentence->subject.isEmpty() && !first.subject.isEmpty()) {
            if (!ko::namesActor(first, first.subject) || !sentence->conditions.isEmpty()
                || sentence->actions.first().isPassive)
                return std::nullopt;
            const qsizetype start = (*sentence)[sentence->actions.first().range.first].span.begin;
            fix.newParts.last().append(TextEdit::insert(start, first.textOf(first.subject).toString() + u' '));
            fix = fix.changing(Aspect::Actor | Aspect::Names).trading(first.textOf(first.subject));
        }
    }
    return fix;
}

QStringList roughSplit(const Analysis& analysis, qsizetype offset, const Lexicon& lexicon)
{
    const QString text = QStringView(analysis.text()).toString();
    const auto sentence = std::ranges::find_if(analysis.sentences, [&](const Sentence& one) {
        return one.tokens.last().span.end > offset && !one.actions.isEmpty();
    });
    const QList<const Sentence*> obligations = analysis.obligations();
    const bool hasActions =
        sentence != analysis.sentences.end() && sentence->actions.size() > 1 && !sentence->leadsList
        && std::ranges::none_of(sentence->actions, [](const Action& action) { return action.joint == Joint::Or; });
    QStringList parts;
    if (hasActions && (obligations.size() < 2 || !sentence->bullet.isNull())) {
        const ActionSplitter splitter(analysis, *sentence, lexicon);
        for (qsizetype i = 0; i < sentence->actions.size(); ++i)
            parts << applied(text, splitter.part(i));
        if (sentence->bullet.isNull())
            return parts;
        const qsizetype begin = sentence->tokens.first().span.begin;
        const QString opening = u'\n' + Span{lineStartAt(text, begin), begin}.of(text).toString();
        QString list = parts.takeFirst();
        return {list.insert(lineEndAt(list, begin), opening + parts.join(opening))};
    }
    qsizetype begin = 0;
    for (const Sentence* later : obligations.mid(1)) {
        const qsizetype first = later->tokens.first().span.begin;
        const qsizetype cut = std::max(begin, later->bullet.isNull() ? first : lineStartAt(text, first));
        parts << Span{std::exchange(begin, cut), cut}.of(text).trimmed().toString();
    }
    parts << text.sliced(begin);
    parts.removeAll(QString());
    return parts;
}

} // namespace shallot
