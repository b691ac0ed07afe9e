#include "resources/wordnet/word_kinds.h"

#include <algorithm>
#include <fstream>
#include <unordered_map>

namespace shallot {

namespace {

using Fields = std::vector<std::string>;

// Without the licence, whose lines are indented, and without comments.
Fields linesOf(const std::filesystem::path& file)
{
    std::ifstream input(file);
    if (!input)
        throw std::runtime_error("cannot read " + file.string());
    Fields lines;
    for (std::string line; std::getline(input, line);) {
        if (!line.empty() && line.front() != ' ' && line.front() != '#')
            lines.push_back(line);
    }
    return lines;
}

Fields fieldsOf(const std::string& line)
{
    Fields fields;
    for (auto first = line.find_first_not_of(' '); first != std::string::npos;) {
        const auto end = line.find(' ', first);
        fields.push_back(line.substr(first, end - first));
        first = line.find_first_not_of(' ', end);
    }
    return fields;
}

// Each word's senses, the commonest first.
std::unordered_map<std::string, Fields> sensesByWord(const std::filesystem::path& index)
{
    std::unordered_map<std::string, Fields> senses;
    for (const std::string& line : linesOf(index)) {
        const Fields fields = fieldsOf(line);
        senses[fields.at(0)] = {fields.end() - std::stoi(fields.at(2)), fields.end()};
    }
    return senses;
}

// The sense at the head of each sense's cluster. A satellite has one "similar to" pointer, which leads there.
std::unordered_map<std::string, std::string> clusterHeads(const std::filesystem::path& data)
{
    std::unordered_map<std::string, std::string> heads;
    for (const std::string& line : linesOf(data)) {
        const Fields fields = fieldsOf(line);
        const auto similar = std::ranges::find(fields, "&");
        heads[fields.at(0)] = fields.at(2) == "s" && similar != fields.end() ? *std::next(similar) : fields.at(0);
    }
    return heads;
}

// How its adverb and its noun might be spelt.
Fields derivationsOf(const std::string& adjective)
{
    static const std::vector<std::pair<std::string, std::string>> endings{
        {"", "ly"},   {"y", "ily"},      {"le", "ly"},  {"ic", "ically"}, {"", "ness"},   {"y", "iness"}, {"", "ity"},
        {"e", "ity"}, {"ble", "bility"}, {"nt", "nce"}, {"nt", "ncy"},    {"ate", "acy"}, {"fe", "fety"}};
    Fields forms;
    for (const auto& [from, to] : endings) {
        if (adjective.ends_with(from))
            forms.push_back(adjective.substr(0, adjective.size() - from.size()) + to);
    }
    return forms;
}

Fields wordsOfDefinition(const std::string& line)
{
    std::string text = line.substr(line.find('|') + 1);
    std::ranges::replace_if(
        text, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    return fieldsOf(text);
}

} // namespace

std::map<std::string, WordClasses> judgingWords(const std::filesystem::path& wordNet,
                                                const std::filesystem::path& senses)
{
    const auto adjectives = sensesByWord(wordNet / "index.adj");
    const auto heads = clusterHeads(wordNet / "data.adj");
    std::map<std::string, WordClasses> clusters;
    std::map<std::string, WordClasses> words;
    const std::map<std::string, WordClasses> sections{{"[opinion]", Opinion}, {"[quality]", Quality}, {"[neither]", 0}};
    WordClasses kind = 0;
    for (const std::string& line : linesOf(senses)) {
        for (const std::string& entry : fieldsOf(line)) {
            const auto dot = entry.find('.');
            if (entry.front() == '[')
                kind = sections.at(entry);
            else
                words.emplace(entry.substr(0, dot), kind);
            if (dot != std::string::npos)
                clusters[heads.at(adjectives.at(entry.substr(0, dot)).at(std::stoul(entry.substr(dot + 1)) - 1))] =
                    kind;
        }
    }
    const auto nouns = sensesByWord(wordNet / "index.noun");
    const auto adverbs = sensesByWord(wordNet / "index.adv");
    for (const auto& [word, wordSenses] : adjectives) {
        // In a specification "rubber" and "fleet" are nouns, and "fetching" and "reinforced" are verbs.
        const bool isOnlyAdjective = !nouns.contains(word) && !word.ends_with("ing") && !word.ends_with("ed");
        if (const auto cluster = clusters.find(heads.at(wordSenses.front()));
            cluster != clusters.end() && isOnlyAdjective)
            words.emplace(word, cluster->second);
    }
    auto all = words;
    for (const auto& [word, wordSenses] : words) {
        // WordNet lacks "testable" and "performant".
        if (!adjectives.contains(word) && !nouns.contains(word) && !adverbs.contains(word))
            all[word] |= Adjective;
        for (const std::string& form : derivationsOf(word)) {
            if (nouns.contains(form) || adverbs.contains(form))
                all.emplace(form, wordSenses);
        }
    }
    return all;
}

std::vector<std::string> countableNouns(const std::filesystem::path& wordNet,
                                        std::string (*pluralOf)(const std::string&))
{
    std::unordered_map<std::string, int> uses;
    std::unordered_map<std::string, int> afterArticle;
    for (const char* file : {"data.noun", "data.verb", "data.adj"}) {
        for (const std::string& line : linesOf(wordNet / file)) {
            bool followsArticle = false;
            for (const std::string& word : wordsOfDefinition(line)) {
                ++uses[word];
                afterArticle[word] += int{followsArticle};
                followsArticle = word == "a" || word == "an";
            }
        }
    }
    std::vector<std::string> countable;
    for (const auto& [noun, senses] : sensesByWord(wordNet / "index.noun")) {
        const int plurals = uses[pluralOf(noun)];
        const int counted = plurals + afterArticle[noun];
        if (plurals > 0 && counted >= 3 && counted * 5 >= uses[noun] + plurals)
            countable.push_back(noun);
    }
    return countable;
}

} // namespace shallot
