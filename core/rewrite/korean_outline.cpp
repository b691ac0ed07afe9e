#include "core/rewrite/korean_outline.h"

#include "core/language/ko/korean_words.h"
#include "core/language/ko/particles.h"
#include "core/rewrite/korean_edits.h"
#include "core/text/char_set.h"

namespace shallot::ko {

Outline::Outline(const Sentence& sentence, TokenRange words, const Lexicon& lexicon)
    : m_sentence(sentence), m_lexicon(lexicon), m_words(words)
{
    static constexpr WordList adverbs{"ko-adverbial-nouns"};
    static constexpr WordList manners{"ko-manner-nouns"};
    static constexpr WordList light{"ko-verbs-of-deeds"};
    // 등록, 수정 및 삭제 share one object.
    while (m_words.length() > 1 && isSeparator(m_words.end - 1)) {
        const qsizetype other = m_words.end - (sentence[m_words.end - 2].is(u",") ? 3 : 2);
        if (other < m_words.first || !isActionNoun(sentence[other].text, lexicon))
            break;
        m_words.end = other;
    }
    for (m_last = m_words.end - 1; m_last >= m_words.first; --m_last) {
        const Token& word = sentence[m_last];
        const bool isManner =
            word.is(manners) && !sentence[m_words.end].is(light) && m_last == m_words.end - 1 && m_last > m_words.first;
        // The noun before 있게 is its subject, and not the deed's object.
        const bool isAdverb = endsIn(word, Tag::Adverb)
                              || (endsIn(word, Tag::Ending, {u"게"}) && !word.isAnyOf({u"있게", u"없게"}))
                              || word.text.endsWith(u"적으로") || word.is(adverbs);
        if (const qsizetype amount = amountStart(m_last); amount >= 0) {
            if (word.isAnyOf({u"이내", u"내"}))
                m_deadline = {TextEdit::insert(word.span.end, u"에"_s)};
            m_last = amount;
        } else if (isSeparator(m_last) || !(isAdverb || isManner)) {
            break;
        }
    }
}

bool Outline::isDeed(qsizetype at) const
{
    return m_sentence[at].depth == 0 && !deedIn(m_sentence[at].text, m_lexicon).isEmpty();
}

bool Outline::isSeparator(qsizetype at) const
{
    return m_sentence[at].depth == 0
           && m_sentence[at].isAnyOf({u",", u"및", u"또는", u"/", u"·", u"‧", u"․", u"ㆍ", u"・", u"&"});
}

// 3회, 10건씩, 최대 500 ms 이상 and 1초마다 say how the verb is done. -1 if no such words end here.
qsizetype Outline::amountStart(qsizetype last) const
{
    static constexpr WordList tails{"ko-after-amounts"};
    static constexpr WordList units{"ko-adverbial-units"};
    qsizetype unit = last;
    while (unit > m_words.first && m_sentence[unit].is(tails))
        --unit;
    const qsizetype number = unit - 1;
    const auto isTime = [number](const Quantity& q) { return q.range.first == number && q.isTime; };
    const bool isAdverbial = m_sentence[unit].is(units) || (unit < last && m_sentence[last].is(u"단위로"))
                             || (std::ranges::any_of(m_sentence.quantities, isTime) && isBareNoun(m_sentence[unit]));
    if (number < m_words.first || m_sentence[number].kind != TokenKind::Number || m_sentence[number].isJoined
        || !isAdverbial)
        return -1;
    return number
           - (number > m_words.first && m_sentence[number - 1].isAnyOf({u"최대", u"최소", u"약", u"매", u"연속"}) ? 1
                                                                                                                  : 0);
}

qsizetype Outline::noun() const
{
    const Token& word = m_sentence[m_last];
    const bool isKeyword = word.isAnyOf({u"when", u"if", u"while", u"where", u"then"});
    const bool isWord = canTakeParticle(word, m_lexicon) || word.isAnyOf({u"'", u"’", u"]", u"」"});
    return m_words.contains(m_last) && !isKeyword && isWord ? m_last : -1;
}

// Only one that no other verb has taken.
bool Outline::hasOwn(Tag particle) const
{
    bool isFound = false;
    for (qsizetype at = m_words.first; at < m_words.end; ++at) {
        const Token& word = m_sentence[at];
        if (word.depth > 0)
            continue;
        const bool isVerb =
            predicateOf(word).isPredicate() && !endsIn(word, Tag::Ending, {u"게"}) && !hasMorpheme(word, Tag::Copula);
        if (particle == Tag::ObjectParticle ? hasObjectParticle(word) : endsIn(word, particle))
            isFound = true;
        else if (isVerb || isPostposition(word) || word.isAnyOf({u"후", u"시", u"뒤"}))
            isFound = false;
    }
    return isFound;
}

bool Outline::mayQualifyDeed() const
{
    static constexpr WordList light{"ko-verbs-of-deeds"};
    qsizetype at = noun();
    while (at >= m_words.first && isBareNoun(m_sentence[at]))
        --at;
    static constexpr WordList manners{"ko-manner-adjectives"};
    return noun() >= 0 && at >= m_words.first && m_sentence[at].is(manners) && !m_sentence[m_words.end].is(light);
}

bool Outline::isNounPhrase() const
{
    for (qsizetype at = m_words.first; at < m_words.end; ++at) {
        const Token& word = m_sentence[at];
        const bool joinsNouns =
            endsIn(word, Tag::GenitiveParticle) || endsIn(word, Tag::JoiningParticle) || isSeparator(at);
        const bool isSign = word.kind == TokenKind::Sign && !word.isAnyOf({u"'", u"‘", u"’"});
        static constexpr WordList adverbs{"ko-adverbial-nouns"};
        if (word.depth == 0 && !joinsNouns && (isSign || !(isBareNoun(word) || word.is(adverbs))))
            return false;
    }
    return true;
}

// In "자료 수집 및 보고서 작성" an earlier action noun has an object of its own, and must become a verb too.
std::optional<TextEdits> Outline::earlierDeeds(qsizetype noun) const
{
    static constexpr WordList heads{"ko-heads-of-lists"};
    static constexpr WordList transitive{"ko-action-nouns"};
    QList<qsizetype> deeds;
    for (qsizetype at = m_words.first; at < noun; ++at) {
        if (!isSeparator(at + 1) || !isDeed(at))
            continue;
        // "등록 및 수정이 가능한" and "설치, 운영에 필요한" are closed by a particle or a verb before the last noun.
        qsizetype end = at + 1;
        while (isSeparator(end) || (end < noun && isDeed(end) && isSeparator(end + 1)))
            ++end;
        const Token& member = m_sentence[end];
        // In "추가 및 편집 폼" both name the thing.
        const bool hasVerbsWords = std::any_of(&m_sentence[m_words.first], &m_sentence[at], [](const Token& word) {
            return hasObjectParticle(word) || endsIn(word, Tag::AdverbialParticle);
        });
        const bool isListed = end < noun && !deedIn(nounOf(member), m_lexicon).isEmpty()
                              && (!isBareNoun(member) || (!hasVerbsWords && !m_sentence[at + 1].is(u",")));
        qsizetype closer = end;
        while (closer <= noun && !m_sentence[closer].text.startsWith(u'등')
               && (isBareNoun(m_sentence[closer]) || isSeparator(closer)))
            ++closer;
        const bool isClosed =
            closer <= noun && (nounOf(m_sentence[closer]) == u"등" || isPostposition(m_sentence[closer + 1]));
        if (!isListed && !isClosed)
            deeds << at;
    }
    if (deeds.isEmpty() || m_lexicon.contains(heads, nounOf(m_sentence[noun])))
        return TextEdits();
    const qsizetype deed = deeds.first();
    const bool isPair = deeds.size() == 1 && m_sentence[deed + 1].is(u"및") && !isDeed(deed + 2)
                        && m_lexicon.contains(transitive, m_sentence[deed].text);
    const Outline earlier(m_sentence, {m_words.first, deed}, m_lexicon);
    std::optional<TextEdits> edits = isPair && earlier.noun() >= 0 ? earlier.completed(u"을") : std::nullopt;
    if (edits)
        edits->append({{m_sentence[deed].span.end, m_sentence[deed + 1].span.end}, u"하고"_s});
    return edits;
}

std::optional<TextEdits> Outline::withBareNoun(QStringView particle) const
{
    static constexpr WordList places{"ko-place-nouns"};
    const Token& word = m_sentence[m_last];
    const bool hasObject = hasOwn(Tag::ObjectParticle);
    if (particle == u"을" && word.is(places)) {
        // 긴급 알림 최상단 표시
        const TextEdit place = addingParticle(m_sentence, m_last, u"에", m_lexicon);
        qsizetype object = m_last - 1;
        while (object >= m_words.first && (m_sentence[object].is(places) || m_sentence[object].is(u"화면")))
            --object;
        if (hasObject || object < m_words.first || !isBareNoun(m_sentence[object]))
            return TextEdits{place};
        if (!canTakeParticle(m_sentence[object], m_lexicon) || word.kind != TokenKind::Hangul)
            return std::nullopt;
        return TextEdits{addingParticle(m_sentence, object, particle, m_lexicon), place};
    }
    // 출력 50 % 제한
    static constexpr WordList setting{"ko-adjusting-verbs"};
    const auto value =
        std::ranges::find_if(m_sentence.quantities, [this](const Quantity& q) { return q.range.end == m_last + 1; });
    if (value != m_sentence.quantities.end() && !value->isLabel && m_sentence[m_words.end].is(setting)) {
        const qsizetype object = value->range.first - 1;
        const TextEdit level = addingParticle(m_sentence, m_last, u"으로", m_lexicon);
        if (hasObject)
            return TextEdits{level};
        if (object < m_words.first || !canTakeParticle(m_sentence[object], m_lexicon))
            return std::nullopt;
        return TextEdits{addingParticle(m_sentence, object, u"을", m_lexicon), level};
    }
    if ((particle == u"을" && hasObject) || (particle == u"이" && hasOwn(Tag::SubjectParticle)))
        return isDeed(m_last) ? std::optional(TextEdits()) : std::nullopt;
    return TextEdits{addingParticle(m_sentence, m_last, particle, m_lexicon)};
}

std::optional<TextEdits> Outline::completed(QStringView particle) const
{
    if (m_last < m_words.first)
        return m_deadline;
    std::optional<TextEdits> edits = earlierDeeds(m_last);
    const Token& word = m_sentence[m_last];
    std::optional<TextEdits> ofLastWord;
    if (noun() >= 0)
        ofLastWord = withBareNoun(particle);
    else if (endsIn(word, Tag::GenitiveParticle) && m_last + 1 == m_words.end && !hasOwn(Tag::ObjectParticle))
        ofLastWord = {{{{word.span.end - 1, word.span.end},
                        particleAfter(m_sentence.textOf({wordStart(m_sentence, m_last), m_last + 1}).chopped(1),
                                      particle, m_lexicon)}}};
    else if ((endsIn(word, Tag::Ending) && word.text.size() > 1) || word.isAnyOf({u"후", u"시", u"전", u"뒤", u"때"})
             || (word.is(u",") && endsIn(m_sentence[m_last - 1], Tag::Ending))
             || (hasObjectParticle(word) && CharSet(u"을를").contains(word.text.back()))
             || endsIn(word, Tag::SubjectParticle) || endsIn(word, Tag::AdverbialParticle)
             || endsIn(word, Tag::FocusParticle, {u"은", u"는", u"만", u"마다", u"까지", u"부터"}))
        ofLastWord = TextEdits();
    if (!edits || !ofLastWord)
        return std::nullopt;
    return *edits + *ofLastWord + m_deadline;
}

bool moveClosingBrackets(TextEdits& edits, const Sentence& sentence, const Lexicon& lexicon)
{
    const Action& action = sentence.actions.last();
    const qsizetype open = sentence.predicate.end;
    if (sentence[open].depth == 0)
        return true;
    qsizetype close = open + 1;
    while (sentence[close + 1].depth > 0 && sentence[close].depth > 0 && !sentence[close].is(u")"))
        ++close;
    const TokenRange inside{open + 1, close};
    const auto isVerbOrSign = [](const Token& word) {
        return (word.kind == TokenKind::Hangul && !isBareNoun(word)
                && !word.isAnyOf({u"및", u"또는", u"최대", u"최소"}))
               || word.isAnyOf({u"(", u"→", u"=", u">"});
    };
    if (!sentence[close].is(u")") || sentence[close + 1].depth > 0 || inside.isEmpty()
        || std::any_of(&sentence[inside.first], &sentence[close], isVerbOrSign))
        return false;

    TextEdit& verb = edits.last();
    const qsizetype number = inside.first + (sentence[inside.first].isAnyOf({u"최대", u"최소"}) ? 1 : 0);
    const bool isCount = number > inside.first && sentence[number].kind == TokenKind::Number && number + 2 == close;
    const bool hasObject = !action.object.isEmpty() && action.object.end == action.verb;
    // A remark such as (선택) or (인증 불필요) is about the whole demand.
    static constexpr WordList remarks{"ko-bracketed-remarks"};
    const bool isList = !sentence.has(remarks, inside) && deedIn(sentence[close - 1].text, lexicon).isEmpty()
                        && !sentence.has(u":", inside);
    if (isCount && (hasObject || edits.size() > 1)) {
        verb.replacement.prepend(sentence.textOf(inside).toString() + u' ');
    } else if (isList && edits.size() == 2 && edits.first().span.isEmpty() && sentence[action.verb - 1].depth == 0) {
        edits.first().replacement.prepend(sentence.textOf({open, close + 1}));
    } else if (isList && hasObject && sentence[action.verb - 1].text.size() > 1) {
        edits.prepend(
            TextEdit::insert(sentence[action.verb - 1].span.end - 1, sentence.textOf({open, close + 1}).toString()));
    } else {
        return false;
    }
    edits.last().span.end = sentence[close].span.end;
    return true;
}

} // namespace shallot::ko
