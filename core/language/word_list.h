#pragma once

#include "core/base/name_table.h"

#include <QString>

#include <bitset>
#include <word_list_names.h> // made by CMake

namespace shallot {

// Names a list in resources/lexicons. The compiler checks the name.
class WordList {
public:
    static constexpr std::size_t count = wordListNames.size();

    consteval explicit WordList(const char* name) : m_index(indexOfName(wordListNames, name).value_or(count))
    {
        if (m_index == count)
            noListInResourcesLexiconsHasThisName();
    }
    // For a name that comes from data.
    static std::optional<WordList> named(const QString& name);

    constexpr std::size_t index() const { return m_index; }
    bool operator==(const WordList&) const = default;

private:
    constexpr WordList() = default;
    // Not constexpr, so that a call stops the compiler, which then shows this name.
    static void noListInResourcesLexiconsHasThisName() {}

    std::size_t m_index = 0;
};

// One bit for each list, by its index.
using WordListSet = std::bitset<WordList::count>;

} // namespace shallot
