#include "core/language/lexicon.h"

#include "core/base/yaml.h"
#include "core/language/word_memory.h"

#include <atomic>

namespace shallot {

namespace {

// A key for one look-up, made without copying.
QString borrowed(QStringView text)
{
    return QString::fromRawData(text.data(), text.size());
}

quint64 nextLexiconSerial()
{
    static std::atomic<quint64> last = 0;
    return ++last;
}

} // namespace

Lexicon::Lexicon(Lists lists) : m_serial(nextLexiconSerial()), m_lists(std::move(lists)), m_members(WordList::count)
{
    for (auto list = m_lists.cbegin(); list != m_lists.cend(); ++list) {
        const std::optional<WordList> id = WordList::named(list.key());
        if (!id)
            continue;
        m_members[id->index()].entries = list.value();
        for (const QString& entry : list.value()) {
            if (entry.size() > 1 && (entry.contains(u'|') || (entry.contains(u" / ") && entry.front().isLetter())))
                addGroup(*id, entry);
            else
                add(*id, fold(entry.simplified()));
        }
    }
}

const Lexicon& Lexicon::builtIn()
{
    static const Lexicon lexicon = [] {
        Lists lists;
        for (const YamlNode& file : bundledYaml(u":/lexicons"_s)) {
            for (const YamlNode& list : file.children)
                lists[list.key] += list.strings();
        }
        return Lexicon(lists);
    }();
    return lexicon;
}

void Lexicon::add(WordList list, const QString& entry)
{
    Members& members = m_members[list.index()];
    if (const QStringList pair = entry.split(u'='); pair.size() == 2 && !pair[0].isEmpty()) {
        members.pairs.append({pair[0], pair[1]});
        index(list, pair[0]);
    } else if (const QList<Word> words = index(list, entry); words.size() == 1 && words.first().fit != Fit::Whole) {
        members.partial.append(words.first());
    } else {
        members.whole.insert(entry);
    }
}

void Lexicon::addGroup(WordList list, const QString& entry)
{
    const auto solid = [](const QString& word) { return fold(word).remove(u' ').remove(u'-'); };
    QString group;
    for (const QString& side : entry.split(u" / "_s)) {
        const QStringList words = side.split(u'|', Qt::SkipEmptyParts);
        const QString head = solid(words.value(0));
        group = group.isEmpty() ? head : group;
        for (const QString& word : words) {
            const QString key = solid(word);
            m_members[list.index()].senses[key].append({head, group, word.simplified()});
            for (qsizetype length = 0; length <= key.size(); ++length)
                m_members[list.index()].senseStarts.set(quickHash(QStringView(key).first(length)) % senseFilterSize);
        }
    }
}

bool Lexicon::mayStartSense(WordList list, QStringView start) const
{
    return m_members[list.index()].senseStarts[quickHash(start) % senseFilterSize];
}

const Sense* Lexicon::senseOf(WordList list, QStringView word) const
{
    if (!mayStartSense(list, word))
        return nullptr;
    const auto& senses = m_members[list.index()].senses;
    const auto found = senses.constFind(borrowed(word));
    return found == senses.cend() ? nullptr : &found->last();
}

QList<Lexicon::Word> Lexicon::index(WordList list, const QString& entry)
{
    QList<Word> words;
    for (QString written : entry.split(u' ', Qt::SkipEmptyParts)) {
        Fit fit = Fit::Whole;
        if (written.size() > 1 && written.front() == u'*') {
            fit = Fit::Suffix;
            written.remove(0, 1);
        } else if (written.size() > 1 && (written.back() == u'*' || written.back() == u'~')) {
            fit = written.back() == u'*' ? Fit::Prefix : Fit::WithParticle;
            written.chop(1);
        }
        const Passage passage{written, {}};
        for (const Token& token : tokenize(passage, written))
            words.append({token.text.toString(), Fit::Whole});
        words.last().fit = fit;
    }
    if (words.isEmpty())
        return words;

    const Word& first = words.first();
    if (first.fit == Fit::Whole)
        m_byWord[first.text].append({list, words});
    else if (first.fit == Fit::Suffix)
        m_byLastLetter[first.text.back()].append({list, words});
    else
        m_byFirstLetter[first.text.front()].append({list, words});
    return words;
}

bool Lexicon::fits(const Word& word, QStringView text) const
{
    static constexpr WordList particles{"ko-particles"};
    switch (word.fit) {
    case Fit::Whole:
        return isSameWord(text, word.text);
    case Fit::Prefix:
        return text.startsWith(word.text);
    case Fit::Suffix:
        return text.endsWith(word.text);
    case Fit::WithParticle:
        return text.startsWith(word.text)
               && (text.size() == word.text.size()
                   || m_members[particles.index()].whole.contains(borrowed(text.sliced(word.text.size()))));
    }
    return false;
}

const Lexicon::Openings& Lexicon::openingsOf(QStringView word) const
{
    thread_local WordMemory<Openings, 8192> memory;
    return memory.recall(word, m_serial, [&] { return findOpenings(word); });
}

Lexicon::Openings Lexicon::findOpenings(QStringView word) const
{
    Openings openings;
    const auto addFitting = [&](const auto& index, const auto& key) {
        const auto entries = index.constFind(key);
        if (entries == index.cend())
            return;
        for (const Entry& entry : *entries) {
            if (!fits(entry.words.first(), word))
                continue;
            openings.entries.push_back(&entry);
            if (entry.words.size() == 1)
                openings.lists.set(entry.list.index());
        }
    };
    addFitting(m_byWord, borrowed(word));
    addFitting(m_byFirstLetter, word.front());
    addFitting(m_byLastLetter, word.back());
    return openings;
}

QList<PhraseMatch> Lexicon::scan(std::span<Token> tokens) const
{
    thread_local std::vector<PhraseMatch> matches;
    matches.clear();
    const qsizetype count = std::ssize(tokens);
    for (qsizetype at = 0; at < count; ++at) {
        if (tokens[at].folded.isEmpty())
            continue;
        const Openings& openings = openingsOf(tokens[at].folded);
        tokens[at].lists |= openings.lists;
        for (const Entry* entry : openings.entries) {
            const qsizetype length = entry->words.size();
            qsizetype fitted = 1;
            while (fitted < length && at + fitted < count && fits(entry->words[fitted], tokens[at + fitted].folded))
                ++fitted;
            if (fitted < length)
                continue;
            if (length > 1)
                tokens[at].lists.set(entry->list.index());
            matches.push_back({entry->list, {at, at + length}});
        }
    }
    return {matches.begin(), matches.end()};
}

bool Lexicon::contains(WordList list, QStringView text) const
{
    const Members& members = m_members[list.index()];
    const QString folded = fold(borrowed(text));
    return members.whole.contains(folded)
           || std::ranges::any_of(members.partial, [&](const Word& word) { return fits(word, folded); });
}

bool Lexicon::mentions(WordList list, const QString& text) const
{
    const Passage passage{text, {}};
    const QString folded = fold(text);
    QList<Token> tokens = tokenize(passage, folded);
    return std::ranges::any_of(scan(tokens), [list](const PhraseMatch& match) { return match.list == list; });
}

QString Lexicon::counterpart(WordList list, QStringView word) const
{
    const auto& pairs = m_members[list.index()].pairs;
    const auto found = std::ranges::find_if(pairs, [word](const auto& pair) { return pair.first == word; });
    return found == pairs.end() ? QString() : found->second;
}

std::optional<QString> Lexicon::translate(WordList list, QStringView word) const
{
    const std::pair<QString, QString>* longest = nullptr;
    for (const auto& pair : m_members[list.index()].pairs) {
        const bool applies = pair.first.size() == 1 ? word == pair.first : word.endsWith(pair.first);
        if (applies && (!longest || pair.first.size() > longest->first.size()))
            longest = &pair;
    }
    if (!longest)
        return std::nullopt;
    return word.chopped(longest->first.size()).toString() + longest->second;
}

} // namespace shallot
