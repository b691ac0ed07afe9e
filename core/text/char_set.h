#pragma once

#include <QStringView>
#include <string_view>

namespace shallot {

// A few characters to test against. QStringView::contains() is a library call, too slow for every token.
class CharSet {
public:
    constexpr explicit CharSet(std::u16string_view characters) : m_characters(characters) {}

    constexpr bool contains(QChar c) const { return m_characters.find(c.unicode()) != std::u16string_view::npos; }
    constexpr bool contains(QStringView text) const { return text.size() == 1 && contains(text.front()); }

private:
    std::u16string_view m_characters;
};

} // namespace shallot
