#include "core/language/claims/gist.h"

#include "core/language/en/english_words.h"
#include "core/language/en/word_classes.h"
#include "core/language/word_memory.h"

namespace shallot {

namespace {

// The words of a glossary reference or of code, as if they stood in plain text. Nothing for a quotation or a formula.
QStringList lemmasWithin(const Token& literal, const Lexicon& lexicon)
{
    const auto isPlain = [](QChar c) { return c.isLetterOrNumber() || c == u' ' || c == u'-' || c == u'_'; };
    QStringList lemmas;
    if (literal.kind != TokenKind::Literal || !std::ranges::all_of(literal.text, isPlain))
        return lemmas;
    for (const QString& word : fold(literal.text.toString()).split(u' ', Qt::SkipEmptyParts)) {
        Token plain;
        plain.kind = word.contains(u'_') ? TokenKind::Name : TokenKind::Word;
        plain.text = plain.folded = word;
        plain.classes = en::classesOf(word);
        lemmas << lemmaOf(plain, lexicon);
    }
    return lemmas;
}

bool addsNothing(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList fillers{"fillers"};
    const Token& token = sentence[at];
    if (token.kind == TokenKind::Sign)
        return token.isAnyOf({u",", u".", u";", u":", u"-", u"(", u")", u"'"});
    // "line A"
    if (token.text == u"A" && at > 0)
        return false;
    return sentence.isWithin(at, fillers) || sentence.isWithin(at, en::abilities)
           || (token.isAnyOf({u"has", u"have", u"had"}) && sentence[at + 1].canBe(Participle));
}

bool governsNoun(const Sentence& sentence, qsizetype at)
{
    const Token& next = sentence[at + 1];
    return sentence[at].is(en::prepositions) && !sentence[at].isAcronym()
           && (next.is(en::determiners) || en::isNominal(next) || next.isAcronym() || next.is(u"off") || next.is(u"on")
               || (!sentence[at].is(en::verbParticles) && next.kind != TokenKind::None));
}

QString roleOf(const Reading& reading, qsizetype at)
{
    static constexpr WordList roles{"same-prepositions"};
    const Sense* sense = reading.lexicon.senseOf(roles, reading.sentence[at].folded);
    return sense ? sense->head : reading.sentence[at].folded.toString();
}

// Gathers words in their order, but for "the A of the B", which it turns into "B A".
class NounRun {
public:
    explicit NounRun(const Reading& reading) : m_reading(reading) {}

    void add(qsizetype at)
    {
        constexpr qsizetype usualLength = 8;
        const Sentence& sentence = m_reading.sentence;
        const Token& token = sentence[at];
        const Measure* measure = m_reading.measureAt(at);
        const bool isFinite = token.canBe(ThirdPerson) && m_hasOwner && !token.canBe(PluralNoun);
        const bool isNoun = !measure ? en::isNominal(token) && !isFinite
                                     : measure->dimension.isEmpty() && !measure->values.isOneSided();
        if (token.is(u"of") && !measure) {
            m_next = m_phraseStart;
            m_hasOwner = false;
            return;
        }
        if (!isNoun && !token.is(en::determiners))
            m_phraseStart = m_next = m_terms.size();
        if (measure ? at != measure->range.first : addsNothing(sentence, at))
            return;
        if (m_terms.isEmpty())
            m_terms.reserve(usualLength);
        QStringList words = lemmasWithin(token, m_reading.lexicon);
        QString text = governsNoun(sentence, at) ? roleOf(m_reading, at) : lemmaOf(token, m_reading.lexicon);
        if (!words.isEmpty())
            text = words.takeLast();
        for (const QString& word : std::as_const(words))
            m_terms.insert(m_next++, Term{word, token.span});
        m_terms.insert(m_next++,
                       measure ? m_reading.termFor(*measure) : Term{text, token.span, nullptr, token.isAcronym()});
        m_hasOwner = true;
        if (!isNoun)
            m_phraseStart = m_next;
    }

    Terms take()
    {
        m_reading.unify(m_terms);
        m_next = m_phraseStart = 0;
        return std::exchange(m_terms, {});
    }

private:
    const Reading& m_reading;
    Terms m_terms;
    qsizetype m_next = 0;
    qsizetype m_phraseStart = 0;
    bool m_hasOwner = false;
};

Terms termsIn(const Reading& reading, TokenRange range)
{
    NounRun run(reading);
    for (qsizetype at = range.first; at < range.end; ++at)
        run.add(at);
    return run.take();
}

QList<Phrase> phrasesIn(const Reading& reading, const QList<qsizetype>& tokens, qsizetype verb)
{
    const Sentence& sentence = reading.sentence;
    QList<Phrase> phrases;
    NounRun run(reading);
    Phrase open;
    const auto close = [&](const QString& nextRole) {
        open.terms = run.take();
        if (!open.terms.isEmpty() || !open.role.isEmpty())
            phrases.append(open);
        open.role = nextRole;
    };
    bool isPastVerb = false;
    for (const qsizetype at : tokens) {
        const Measure* measure = reading.measureAt(at);
        if (at > verb && !std::exchange(isPastVerb, true))
            close({});
        const bool isTiming = measure && measure->timing != Timing::None && at == measure->range.first;
        if (isTiming)
            close(u"time"_s);
        // Inside a clause, "logs that are kept for 30 days", the figure says which logs are meant.
        open.isInner = open.isInner || (!measure && at > verb && en::opensInnerVerb(sentence, at));
        if (!measure && !sentence[at].is(u"of") && governsNoun(sentence, at) && !addsNothing(sentence, at))
            close(roleOf(reading, at));
        else if (!measure && sentence[at].folded.endsWith(u"ly") && en::isPlainAdverb(sentence[at])
                 && !addsNothing(sentence, at) && !sentence[at].is(u"only"))
            phrases.append({u"how"_s, {{reading.unified(sentence[at].folded.toString()), sentence[at].span}}});
        else
            run.add(at);
        if (isTiming)
            close({});
    }
    close({});
    return phrases;
}

// "turn on the lamp" and "turn the lamp on"
Term verbOf(const Reading& reading, qsizetype at, QList<qsizetype>& rest)
{
    const Sentence& sentence = reading.sentence;
    if (reading.measureAt(at))
        return {};
    rest.removeOne(at);
    Term verb{lemmaOf(sentence[at], reading.lexicon), sentence[at].span};
    const auto completes = [&](qsizetype word) {
        return word > at
               && (word == at + 1
                   || (sentence[word].is(en::verbParticles) && !sentence[word + 1].is(en::determiners)
                       && !sentence[word - 1].is(u"to")))
               && reading.isKnown(verb.text + sentence[word].folded.toString());
    };
    if (const auto particle = std::ranges::find_if(std::as_const(rest), completes); particle != rest.cend()) {
        verb.text += sentence[*particle].folded;
        verb.span.end = sentence[*particle].span.end;
        rest.erase(particle);
    }
    verb.text = reading.unified(verb.text);
    return verb.text == u"be" ? Term{{}, verb.span} : verb;
}

// "X shall be sent by Y" as "Y shall send X".
void makeActive(Gist& gist)
{
    Phrase object{{}, std::exchange(gist.subject, {})};
    const auto isActor = [](const Phrase& p) {
        return p.role == u"by" && !p.terms.isEmpty() && !p.terms.first().measure;
    };
    if (const auto actor = std::ranges::find_if(std::as_const(gist.phrases), isActor); actor != gist.phrases.cend()) {
        gist.subject = actor->terms;
        gist.phrases.erase(actor);
    }
    gist.phrases.prepend(object);
}

QString clauseIn(const Reading& reading, TokenRange range)
{
    const Sentence& sentence = reading.sentence;
    const auto textIn = [&](qsizetype first, qsizetype end) { return joined(termsIn(reading, {first, end})); };
    const qsizetype by = sentence.find(u"by", range);
    if (by < range.end && by - 2 > range.first && sentence[by - 1].canBe(Participle) && !reading.measureAt(by + 1))
        return textIn(by + 1, range.end) + textIn(by - 1, by) + textIn(range.first, by - 1);
    // "upon receiving a frame" as "when a frame is received"
    if (sentence[range.first].canBe(Gerund) && sentence[range.first + 1].is(en::determiners))
        return textIn(range.first + 1, range.end) + reading.unified(en::baseOfGerund(sentence[range.first].folded));
    return textIn(range.first, range.end);
}

QString lemmaOfWord(const Token& token, const Lexicon& lexicon)
{
    QStringView word = token.folded.chopped(token.folded.endsWith(u"'s") ? 2 : 0);
    QString lemma = token.canBe(Participle) ? en::baseOfParticiple(word, lexicon) : QString();
    if (lemma.isEmpty() && token.canBe(ThirdPerson))
        lemma = en::baseOfThirdPerson(word);
    if (lemma.isEmpty() && word.size() > 3 && word.endsWith(u's') && (token.canBe(PluralNoun) || token.classes == 0)) {
        const bool addsE =
            word.endsWith(u"sses") || word.endsWith(u"ches") || word.endsWith(u"xes") || word.endsWith(u"uses");
        lemma = word.endsWith(u"ies") ? word.chopped(3).toString() + u'y' : word.chopped(addsE ? 2 : 1).toString();
    }
    return (lemma.isEmpty() ? word.toString() : lemma).remove(u'-');
}

} // namespace

QString lemmaOf(const Token& token, const Lexicon& lexicon)
{
    if (token.kind != TokenKind::Word)
        return token.kind == TokenKind::Literal ? token.text.toString() : token.folded.toString();
    thread_local WordMemory<QString> memory;
    return memory.recall(token.folded, lexicon.serial() << 32U | token.classes,
                         [&] { return lemmaOfWord(token, lexicon); });
}

Gist englishGist(const Reading& reading, const Action& action, const QList<qsizetype>& rest)
{
    const Sentence& sentence = reading.sentence;
    Gist gist{.subject = termsIn(reading, action.subject.isEmpty() ? sentence.subject : action.subject),
              .isNegated = action.modal.isEmpty() && sentence.isNegated,
              .isAbility = sentence.has(en::abilities, {sentence.modal.first, action.verb})};
    QList<qsizetype> words = rest;
    words.removeIf([&](qsizetype at) {
        const bool isNot = at >= sentence.modal.first && at < action.verb && sentence[at].isAnyOf({u"not", u"never"});
        // In "shall not exceed" the bound has the "not" already.
        gist.isNegated = isNot ? !reading.measureAt(at) : gist.isNegated;
        return isNot && !reading.measureAt(at);
    });
    gist.verb = verbOf(reading, action.verb, words);
    gist.phrases = phrasesIn(reading, words, gist.verb.text.isEmpty() ? sentence.modal.first : action.verb);
    static constexpr WordList states{"exclusive-states"};
    // With no actor, "shall be closed" names a state.
    if (action.isPassive && reading.lexicon.senseOf(states, gist.verb.text) && !sentence.has(u"by", action.range))
        gist.phrases.prepend({{}, {std::exchange(gist.verb, {})}});
    else if (action.isPassive)
        makeActive(gist);
    // "shall store no password"
    if (!gist.phrases.isEmpty() && gist.phrases.first().role.isEmpty()
        && gist.phrases.first().terms.value(0).text == u"no") {
        gist.phrases.first().terms.removeFirst();
        gist.isNegated = !gist.isNegated;
    }
    return gist;
}

QStringList englishClauses(const Reading& reading, TokenRange range)
{
    static constexpr WordList openers{"plain-conditions"};
    const Sentence& sentence = reading.sentence;
    range.first = std::max(range.first, sentence.phraseAt(range.first, openers).end);
    QStringList clauses;
    const bool isConjunction = !sentence.has(u"or", range) && !sentence.has(u"unless", range);
    for (qsizetype at = range.first; at <= range.end; ++at) {
        if (at == range.end || (isConjunction && sentence[at].is(u"and") && !reading.measureAt(at))) {
            clauses << clauseIn(reading, {range.first, at});
            range.first = at + 1;
        }
    }
    clauses.removeAll(QString());
    return clauses;
}

} // namespace shallot
