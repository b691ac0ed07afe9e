#pragma once

#include "core/base/name_table.h"

#include <message_ids.h>

#include <cstdint>

namespace shallot {

// Names a text in resources/messages, or none. The compiler checks the name.
class MessageId {
public:
    constexpr MessageId() = default;
    // NOLINTBEGIN(google-explicit-constructor): an id is written as its name
    constexpr MessageId(std::nullptr_t) {}
    consteval MessageId(const char* name) : MessageId(named(name))
    {
        if (m_index == none)
            noMessageInResourcesMessagesHasThisId();
    }
    // NOLINTEND(google-explicit-constructor)

    // For a name that is put together or comes from data. It is none if there is no such message.
    static constexpr MessageId named(std::string_view name)
    {
        MessageId id;
        id.m_index = static_cast<std::uint16_t>(indexOfName(messageIds, name).value_or(none));
        return id;
    }

    constexpr explicit operator bool() const { return m_index != none; }
    constexpr std::size_t index() const { return m_index; }
    constexpr std::string_view name() const { return *this ? messageIds.at(m_index) : std::string_view(); }
    bool operator==(const MessageId&) const = default;

    // Not constexpr, so that a call stops the compiler, which then shows this name.
    static void noMessageInResourcesMessagesHasThisId() {}

private:
    static constexpr std::uint16_t none = messageIds.size();

    std::uint16_t m_index = none;
};

} // namespace shallot
