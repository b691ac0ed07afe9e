// Build tool: compile-word-classes WORDNET_FOLDER JUDGING_SENSES OUTPUT
#include "core/language/en/word_class_table.h"
#include "resources/wordnet/word_kinds.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

using namespace shallot;
using Path = std::filesystem::path;

namespace {

// The first word of each line that is about a single word, with the rest of the line.
std::vector<std::pair<std::string, std::string>> entriesOf(const Path& file)
{
    std::ifstream input(file);
    if (!input)
        throw std::runtime_error("cannot read " + file.string());
    std::vector<std::pair<std::string, std::string>> entries;
    for (std::string line; std::getline(input, line);) {
        const auto end = line.find_first_of(" %");
        if (end != std::string::npos && end > 0 && line.find('_') > end)
            entries.emplace_back(line.substr(0, end), line.substr(end + 1));
    }
    return entries;
}

bool endsInConsonantY(const std::string& word)
{
    return word.size() > 2 && word.back() == 'y'
           && std::string("aeiou").find(word[word.size() - 2]) == std::string::npos;
}

std::string withoutLast(const std::string& word)
{
    return word.substr(0, word.size() - 1);
}

std::string withS(const std::string& word)
{
    if (endsInConsonantY(word))
        return withoutLast(word) + "ies";
    for (const char* ending : {"s", "x", "z", "ch", "sh"}) {
        if (word.ends_with(ending))
            return word + "es";
    }
    return word + "s";
}

std::string withEd(const std::string& word)
{
    if (endsInConsonantY(word))
        return withoutLast(word) + "ied";
    return word + (word.ends_with('e') ? "d" : "ed");
}

std::string withIng(const std::string& word)
{
    return (word.ends_with('e') && !word.ends_with("ee") ? withoutLast(word) : word) + "ing";
}

// Uses as a verb, less all other uses.
std::map<std::string, int> verbLeads(const Path& folder)
{
    std::map<std::string, int> leads;
    for (const auto& [word, rest] : entriesOf(folder / "cntlist.rev")) {
        const int uses = std::stoi(rest.substr(rest.rfind(' ')));
        leads[word] += rest.starts_with('2') ? uses : -uses;
    }
    return leads;
}

// The number of the topic, such as "noun.person", that each sense is filed under.
std::map<std::string, int> nounTopics(const Path& folder)
{
    std::map<std::string, int> topics;
    for (const auto& [sense, rest] : entriesOf(folder / "data.noun"))
        topics[sense] = std::stoi(rest);
    return topics;
}

bool namesPerson(const std::string& indexEntry, const std::map<std::string, int>& topics)
{
    constexpr int artifact = 6;
    constexpr int person = 18;
    std::vector<int> senses;
    std::istringstream fields(indexEntry);
    for (std::string field; fields >> field;) {
        if (const auto topic = topics.find(field); topic != topics.end())
            senses.push_back(topic->second);
    }
    return !senses.empty() && senses.front() == person && std::ranges::count(senses, artifact) == 0;
}

std::map<std::uint64_t, WordClasses> compile(const Path& folder, const Path& judgingSenses)
{
    std::map<std::uint64_t, WordClasses> table;
    const auto add = [&table](const std::string& word, unsigned classes) {
        table[wordKey(word, [](char c) { return static_cast<unsigned char>(c); })] |= classes;
    };
    const auto leads = verbLeads(folder);
    for (const auto& [word, lead] : leads)
        add(word, Common);
    const auto usage = [&leads](const std::string& word) { return leads.contains(word) ? unsigned{Common} : 0U; };
    const auto topics = nounTopics(folder);
    for (const auto& [word, rest] : entriesOf(folder / "index.noun")) {
        add(word, Noun | (namesPerson(rest, topics) ? unsigned{Person} : 0U));
        add(withS(word), PluralNoun | usage(word));
    }
    for (const auto& [word, rest] : entriesOf(folder / "noun.exc"))
        add(word, PluralNoun);
    for (const auto& [word, rest] : entriesOf(folder / "index.adj"))
        add(word, Adjective);
    for (const auto& [word, rest] : entriesOf(folder / "index.adv"))
        add(word, Adverb);
    for (const auto& [word, rest] : entriesOf(folder / "index.verb")) {
        const unsigned mostly = leads.contains(word) && leads.at(word) > 0 ? unsigned{MostlyVerb} : 0U;
        add(word, Verb | mostly);
        // goes, echoes, but radios
        const bool takesEs = word.ends_with('o') && !word.ends_with("io") && !word.ends_with("oo");
        add(takesEs ? word + "es" : withS(word), ThirdPerson | mostly | usage(word));
        add(withEd(word), Participle | usage(word));
        add(withIng(word), Gerund | usage(word));
    }
    for (const auto& [word, rest] : entriesOf(folder / "verb.exc")) {
        if (word.ends_with("ing"))
            add(word, Gerund);
        else
            add(word, word.ends_with('s') ? ThirdPerson : Participle);
    }
    for (const auto& [word, kind] : judgingWords(folder, judgingSenses))
        add(word, kind);
    for (const std::string& word : countableNouns(folder, withS))
        add(word, Countable);
    return table;
}

} // namespace

int main(int argc, char** argv)
{
    try {
        if (argc != 4)
            throw std::runtime_error("usage: compile-word-classes WORDNET_FOLDER JUDGING_SENSES OUTPUT");
        std::ofstream output(argv[3], std::ios::binary);
        for (const auto& [key, classes] : compile(argv[1], argv[2])) {
            for (unsigned shift = 0; shift < 64; shift += 8)
                output.put(static_cast<char>((key | classes) >> shift));
        }
        return output.flush() ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
