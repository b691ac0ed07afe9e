#pragma once

#include "core/base/enum_names.h"
#include "core/base/language.h"
#include "core/base/message_id.h"

#include <QStringList>

namespace shallot {

// Something to tell the user, worded only when the language is known. The texts are in resources/messages.
struct Message {
    MessageId id;
    QStringList arguments;

    QString in(Language language) const;

    bool operator==(const Message&) const = default;
};

QString say(MessageId id, Language language, const QStringList& arguments = {});

// The messages "PREFIX" + name for all the names of an enumeration, of which "none" needs no message.
template<const auto& Names>
class MessagePrefix {
public:
    // NOLINTNEXTLINE(google-explicit-constructor): a prefix is written as its text
    consteval MessagePrefix(const char* prefix)
    {
        for (std::size_t i = 0; i < m_ids.size(); ++i) {
            const std::string_view name = Names.names.at(i);
            std::array<char, 64> id{};
            const auto* end =
                std::copy(name.begin(), name.end(), std::copy_n(prefix, std::string_view(prefix).size(), id.data()));
            m_ids.at(i) = MessageId::named({id.data(), static_cast<std::size_t>(end - id.data())});
            if (!m_ids.at(i) && name != "none")
                MessageId::noMessageInResourcesMessagesHasThisId();
        }
    }

    template<class Enum>
    MessageId idOf(Enum value) const
    {
        return m_ids.at(static_cast<std::size_t>(value));
    }

private:
    std::array<MessageId, Names.names.size()> m_ids{};
};

// sayName<severityNames>("severity.", Severity::Major, language) says "severity.major".
template<const auto& Names>
QString sayName(MessagePrefix<Names> prefix, typename std::remove_cvref_t<decltype(Names)>::Value value,
                Language language, const QStringList& arguments = {})
{
    return say(prefix.idOf(value), language, arguments);
}

// For an id that comes from data, such as a form's field.
QString sayKey(const QString& id, Language language, const QStringList& arguments = {});

// "{0}" is an argument, "{0:을}" the Korean particle that fits after it, "{0|file|files}" a word chosen by it.
// An argument's own braces are never read as placeholders.
QString fillIn(const QString& pattern, const QStringList& arguments);

const QHash<QString, Bilingual>& allMessages();

} // namespace shallot
