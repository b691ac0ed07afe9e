#include "core/language/word_list.h"

namespace shallot {

std::optional<WordList> WordList::named(const QString& name)
{
    const auto index = indexOfName(wordListNames, name.toStdString());
    if (!index)
        return std::nullopt;
    WordList list;
    list.m_index = *index;
    return list;
}

} // namespace shallot
