#include "core/rules/sentence/topics.h"

#include "core/base/yaml.h"
#include "core/language/en/stance.h"
#include "core/language/ko/word_parts.h"
#include "core/language/word_memory.h"
#include "core/rules/sentence/korean_stance.h"
#include "core/rules/sentence/substance_rules.h"
#include "core/text/hangul.h"

namespace shallot {

namespace {

// Three letters, or two syllables.
QStringView topicKeyOf(QStringView word)
{
    return word.left(!word.isEmpty() && isSyllable(word.front()) ? 2 : 3);
}

struct TopicWord {
    QStringList choices;
    bool isOptional = false;
};
using TopicPhrase = QList<TopicWord>;

struct Topic {
    QByteArray name;
    QList<TopicPhrase> nouns;
    QList<TopicPhrase> verbs;
    QList<TopicPhrase> company;
    QList<TopicPhrase> answers;
    QStringList evidence;
};

QList<TopicPhrase> topicPhrasesOf(const YamlNode& list)
{
    QList<TopicPhrase> phrases;
    for (const QString& entry : list.strings()) {
        TopicPhrase& phrase = phrases.emplace_back();
        for (const QString& word : entry.split(u' ', Qt::SkipEmptyParts))
            phrase.append({QString(word).remove(u'(').remove(u')').split(u'|'), word.startsWith(u'(')});
    }
    return phrases;
}

struct TopicIndex {
    QList<Topic> topics;
    QHash<QString, QList<qsizetype>> byOpening; // the first letters of the words that name them

    QList<qsizetype> openedBy(const Token& word) const
    {
        const QStringView key = topicKeyOf(word.folded);
        thread_local WordMemory<QList<qsizetype>> memory;
        return memory.recall(key, 1, [&] { return byOpening.value(key.toString()); });
    }

    void add(const YamlNode& node)
    {
        const Topic topic{
            node.key.toLatin1(),           topicPhrasesOf(node[u"nouns"]),  topicPhrasesOf(node[u"verbs"]),
            topicPhrasesOf(node[u"with"]), topicPhrasesOf(node[u"unless"]), node[u"settled-by"].strings()};
        for (const TopicPhrase& phrase : topic.nouns + topic.verbs) {
            for (const QString& word : phrase.first().choices) {
                QList<qsizetype>& opened = byOpening[topicKeyOf(word).toString()];
                if (!opened.contains(topics.size()))
                    opened.append(topics.size());
            }
        }
        topics.append(topic);
    }
};

const TopicIndex& topicIndex()
{
    static const TopicIndex index = [] {
        TopicIndex all;
        for (const YamlNode& file : bundledYaml(u":/topics"_s)) {
            for (const YamlNode& node : file.children)
                all.add(node);
        }
        return all;
    }();
    return index;
}

// Empty if none of the phrases starts there.
TokenRange topicPhraseAt(const Sentence& sentence, qsizetype at, const QList<TopicPhrase>& phrases)
{
    for (const TopicPhrase& phrase : phrases) {
        qsizetype end = at;
        const auto fits = [&](const QString& choice) {
            return choice.endsWith(u'*') ? sentence[end].folded.startsWith(QStringView(choice).chopped(1))
                                         : sentence[end].is(choice);
        };
        const auto isPassed = [&](const TopicWord& word) {
            const bool isThere = std::ranges::any_of(word.choices, fits);
            end += int{isThere};
            return isThere || word.isOptional;
        };
        if (std::ranges::all_of(phrase, isPassed))
            return {at, end};
    }
    return {};
}

bool hasTopicPhrase(const Sentence& sentence, const QList<TopicPhrase>& phrases)
{
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        if (!topicPhraseAt(sentence, at, phrases).isEmpty())
            return true;
    }
    return false;
}

// A verb must be demanded, or be what somebody is let to do. A noun must end its phrase: "backup battery" is no backup.
TokenRange topicNamedAt(const Sentence& sentence, qsizetype at, const Topic& topic)
{
    const auto isItsVerb = [at](const Action& action) { return action.verb == at; };
    if (sentence[at].is(WordTag::Verb) || std::ranges::any_of(sentence.actions, isItsVerb)) {
        if (const TokenRange verb = topicPhraseAt(sentence, at, topic.verbs); !verb.isEmpty())
            return verb;
    }
    const TokenRange noun = topicPhraseAt(sentence, at, topic.nouns);
    const Token& before = sentence[sentence.nounPhraseAt(at).first];
    // "These alerts" were explained before.
    const bool pointsBack = before.isAnyOf({u"this", u"these", u"those", u"such"});
    const bool isLabel = sentence[noun.end].is(u":");
    return sentence[noun.end].is(WordTag::Noun) || pointsBack || isLabel ? TokenRange{} : noun;
}

// In an outline the last noun is the deed, whether or not the sentence has an action.
TokenRange koreanTopicAt(const Sentence& sentence, qsizetype at, const Topic& topic)
{
    if (sentence[at].kind != TokenKind::Hangul || ko::standsBeside(sentence, at))
        return {};
    const auto isItsDeed = [&](const Action& action) { return ko::deedWordOf(sentence, action) == at; };
    const QStringView noun = ko::nounOf(sentence[at]);
    const bool isDeed = std::ranges::any_of(sentence.actions, isItsDeed) && ko::particlesOf(sentence[at]).isEmpty()
                        && (noun.isEmpty() || ko::isActionNoun(noun, sentence.lexicon()));
    const TokenRange verb = isDeed ? topicPhraseAt(sentence, at, topic.verbs) : TokenRange{};
    return verb.isEmpty() ? topicPhraseAt(sentence, at, topic.nouns) : verb;
}

// Capitals in the subject name the product, and settle nothing.
bool namesBeyondSubject(const Sentence& sentence)
{
    const TokenRange rest{sentence.subject.isEmpty() ? 0 : sentence.subject.end, sentence.size()};
    return sentence.isKorean() ? ko::hasProperName(sentence, rest) : namesSomething(sentence, rest);
}

bool holdsEvidence(const Sentence& sentence, QStringView kind)
{
    static constexpr WordList numbers{"number-words"};
    static constexpr WordList times{"time-units"};
    static constexpr WordList periods{"calendar-words"};
    if (kind == u"figure")
        return !sentence.quantities.isEmpty() || sentence.has(numbers);
    if (kind == u"time")
        return givesTime(sentence) || sentence.has(times) || sentence.has(periods);
    if (kind == u"name")
        return namesBeyondSubject(sentence);
    if (kind == u"condition")
        return !sentence.conditions.isEmpty();
    const auto isComma = [](const Token& token) { return token.isAnyOf({u",", u"/", u"·"}); };
    if (kind == u"list" && sentence.isKorean() && std::ranges::count_if(sentence.tokens, isComma) > 1)
        return true;
    return kind == u"list" && (spellsOut(sentence, 1) || sentence.role == SentenceRole::ListEntry);
}

bool isTopicSettled(const Analysis& analysis, const Topic& topic)
{
    return std::ranges::any_of(analysis.sentences, [&](const Sentence& sentence) {
        const auto isHeld = [&](const QString& kind) { return holdsEvidence(sentence, kind); };
        return std::ranges::any_of(topic.evidence, isHeld) || hasTopicPhrase(sentence, topic.answers);
    });
}

bool leavesDetailToOthers(const Sentence& sentence)
{
    static constexpr WordList pointers{"yardstick-words"};
    static constexpr WordList references{"reference-words"};
    return sentence.has(pointers) || sentence.has(references) || sentence[sentence.size() - 1].is(u":");
}

} // namespace

std::optional<OpenTopic> openTopicIn(const Analysis& analysis, const Sentence& sentence)
{
    const TopicIndex& index = topicIndex();
    for (qsizetype at = 0; at < sentence.size() && !sentence.isNegated; ++at) {
        if (sentence[at].depth > 0)
            continue;
        for (const qsizetype number : index.openedBy(sentence[at])) {
            const Topic& topic = index.topics[number];
            const TokenRange words =
                sentence.isKorean() ? koreanTopicAt(sentence, at, topic) : topicNamedAt(sentence, at, topic);
            if (words.isEmpty() || sentence.isInCondition(at) || en::isInReason(sentence, at)
                || (!topic.company.isEmpty() && !hasTopicPhrase(sentence, topic.company)))
                continue;
            if (!isTopicSettled(analysis, topic) && std::ranges::none_of(analysis.sentences, leavesDetailToOthers))
                return OpenTopic{words, topic.name.constData()};
        }
    }
    return std::nullopt;
}

QStringList topicsSettledBy(const Analysis& analysis)
{
    const TopicIndex& index = topicIndex();
    QList<qsizetype> named;
    for (const Sentence& sentence : analysis.sentences) {
        for (qsizetype at = 0; at < sentence.size(); ++at) {
            for (const qsizetype number : index.openedBy(sentence[at])) {
                const Topic& topic = index.topics[number];
                if (!named.contains(number)
                    && !(topicPhraseAt(sentence, at, topic.nouns).isEmpty()
                         && topicPhraseAt(sentence, at, topic.verbs).isEmpty()))
                    named << number;
            }
        }
    }
    QStringList settled;
    for (const qsizetype number : std::as_const(named)) {
        if (isTopicSettled(analysis, index.topics[number]))
            settled << QString::fromLatin1(index.topics[number].name);
    }
    return settled;
}

QStringList topicNames()
{
    QStringList names;
    for (const Topic& topic : topicIndex().topics)
        names.append(QString::fromLatin1(topic.name));
    names.removeDuplicates();
    return names;
}

} // namespace shallot
