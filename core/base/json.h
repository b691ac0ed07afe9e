#pragma once

#include <QStringList>

#include <nlohmann/json.hpp>

template<>
struct nlohmann::adl_serializer<QString> {
    template<class Json>
    static void to_json(Json& json, const QString& text) // NOLINT(readability-identifier-naming): the library's name
    {
        json = text.toStdString();
    }

    template<class Json>
    static void from_json(const Json& json, QString& text) // NOLINT(readability-identifier-naming)
    {
        text = QString::fromStdString(json.template get<std::string>());
    }
};

namespace shallot {

using Json = nlohmann::ordered_json;

// An indent of -1 gives one line.
inline QByteArray dumped(const Json& json, int indent = -1)
{
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace));
}

inline Json textOrNull(const QString& text)
{
    return text.isEmpty() ? Json() : Json(text);
}

inline Json jsonList(const QStringList& texts)
{
    Json list = Json::array();
    for (const QString& text : texts)
        list.push_back(text);
    return list;
}

} // namespace shallot
