#pragma once

#include "core/language/token.h"

#include <vector>

namespace shallot {

// Enough to spread words over a table, and far quicker than qHash().
inline std::size_t quickHash(QStringView word)
{
    quint32 hash = 0;
    for (const QChar c : word)
        hash = hash * 31 + c.unicode();
    return (hash * 0x9E3779B1U) >> 16U;
}

// Requirements repeat their words, so each thread remembers what it has worked out for the latest ones. Strings that it
// hands out share their characters, which also keeps the facts of a large project small.
template<class Value, std::size_t Size = 4096>
class WordMemory {
public:
    // `context` stands for all else that the value depends on, such as a lexicon's serial, and is never 0. The value
    // lasts until the next call.
    template<class Make>
    const Value& recall(QStringView word, quint64 context, Make make)
    {
        Slot& slot = m_slots[quickHash(word) % Size];
        if (slot.context != context || !isSameWord(slot.word, word))
            slot = {context, word.toString(), make()};
        return slot.value;
    }

private:
    struct Slot {
        quint64 context = 0;
        QString word;
        Value value{};
    };

    std::vector<Slot> m_slots = std::vector<Slot>(Size);
};

} // namespace shallot
