#pragma once

#include <QString>

#include <array>
#include <optional>

namespace shallot {

// The stored or printed names of an enumeration, in the order of its values.
template<class Enum, std::size_t Count>
struct EnumNames {
    using Value = Enum;

    std::array<const char*, Count> names;

    QString nameOf(Enum value) const { return QString::fromLatin1(names.at(static_cast<std::size_t>(value))); }

    std::optional<Enum> valueOf(QStringView name) const
    {
        for (std::size_t i = 0; i < Count; ++i) {
            if (name == QLatin1StringView(names.at(i)))
                return static_cast<Enum>(i);
        }
        return std::nullopt;
    }
};

} // namespace shallot
