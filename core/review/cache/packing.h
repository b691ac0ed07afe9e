#pragma once

#include "core/base/boxed.h"

#include <QHash>
#include <QMap>
#include <QSet>
#include <QStringList>

#include <cstring>
#include <variant>

// Values as bytes that only the same program reads again. Unlike with QDataStream, equal values give equal bytes, so
// that they can be hashed, and a repeated string is stored once and shared again when it is read.
namespace shallot {

// Names a struct's fields for both directions. The compiler refuses a list that lacks one.
#define SHALLOT_PACKED_FIELDS(Type, ...)                                                                               \
    template<class Archive, class Value>                                                                               \
    requires std::same_as<std::remove_const_t<Value>, Type>                                                            \
    void transfer(Archive& archive, Value& packed)                                                                     \
    {                                                                                                                  \
        auto& [__VA_ARGS__] = packed;                                                                                  \
        archive(__VA_ARGS__);                                                                                          \
    }

template<class T>
concept PackedAsNumber = std::is_integral_v<T> || std::is_enum_v<T>;

// A type that is none of the standard ones needs a function transfer(archive, value).
class Packer {
public:
    const QByteArray& bytes() const { return m_bytes; }

    template<class... Values>
    void operator()(const Values&... values)
    {
        (put(values), ...);
    }

private:
    static constexpr quint64 moreFollows = 0x80;

    // Seven bits at a time.
    void putCount(quint64 count)
    {
        for (; count >= moreFollows; count >>= 7U)
            m_bytes.append(static_cast<char>(count | moreFollows));
        m_bytes.append(static_cast<char>(count));
    }

    template<class T>
    void put(const T& value)
    {
        // One is added, since -1 often stands for none.
        if constexpr (PackedAsNumber<T>)
            putCount(static_cast<quint64>(value) + 1);
        else if constexpr (!std::is_empty_v<T>)
            transfer(*this, value);
    }

    void put(double value) { m_bytes.append(reinterpret_cast<const char*>(&value), sizeof value); }

    // 0 is a null string, 1 a new one, and any other number one that came before.
    void put(const QString& text)
    {
        if (text.isNull()) {
            putCount(0);
            return;
        }
        quint64& number = m_strings[text];
        putCount(std::max<quint64>(number, 1));
        if (number > 0)
            return;
        number = m_strings.size() + 1;
        putCount(text.size());
        m_bytes.append(reinterpret_cast<const char*>(text.constData()), text.size() * qsizetype{sizeof(QChar)});
    }

    template<class T>
    void put(const QList<T>& values)
    {
        putCount(values.size());
        for (const T& value : values)
            put(value);
    }

    template<class T>
    void put(const QSet<T>& values)
    {
        QList<T> sorted = values.values();
        std::sort(sorted.begin(), sorted.end());
        put(sorted);
    }

    template<class Map>
    void putEntries(const Map& map)
    {
        auto keys = map.keys();
        std::sort(keys.begin(), keys.end());
        putCount(keys.size());
        for (const auto& key : std::as_const(keys))
            (*this)(key, *map.constFind(key));
    }

    template<class Key, class T>
    void put(const QMap<Key, T>& map)
    {
        putEntries(map);
    }

    template<class Key, class T>
    void put(const QHash<Key, T>& map)
    {
        putEntries(map);
    }

    template<class First, class Second>
    void put(const std::pair<First, Second>& pair)
    {
        (*this)(pair.first, pair.second);
    }

    template<class T>
    void putIfThere(const T* value)
    {
        put(value != nullptr);
        if (value)
            put(*value);
    }

    template<class T>
    void put(const std::optional<T>& value)
    {
        putIfThere(value ? &*value : nullptr);
    }

    template<class T>
    void put(const Boxed<T>& value)
    {
        putIfThere(value.get());
    }

    template<class... Choices>
    void put(const std::variant<Choices...>& value)
    {
        putCount(value.index());
        std::visit([this](const auto& chosen) { this->put(chosen); }, value);
    }

    QByteArray m_bytes;
    QHash<QString, quint64> m_strings;
};

// Fills in values that are as they were default-constructed.
class Unpacker {
public:
    explicit Unpacker(QByteArrayView bytes) : m_rest(bytes) {}

    // It has read all the bytes, and they made sense.
    bool isDone() const { return m_isSound && m_rest.isEmpty(); }

    template<class... Values>
    void operator()(Values&... values)
    {
        (take(values), ...);
    }

private:
    void fail()
    {
        m_isSound = false;
        m_rest = {};
    }

    quint64 takeCount()
    {
        quint64 count = 0;
        for (unsigned shift = 0; !m_rest.isEmpty() && shift < 64; shift += 7) {
            const auto byte = static_cast<quint8>(m_rest.front());
            m_rest = m_rest.sliced(1);
            count |= quint64{byte & 0x7FU} << shift;
            if (byte < 0x80)
                return count;
        }
        fail();
        return 0;
    }

    // Of things that each take at least a byte.
    qsizetype takeSize()
    {
        const quint64 size = takeCount();
        if (size > static_cast<quint64>(m_rest.size()))
            fail();
        return m_isSound ? static_cast<qsizetype>(size) : 0;
    }

    void takeBytes(void* target, qsizetype size)
    {
        if (size > m_rest.size())
            fail();
        if (!m_isSound)
            return;
        std::memcpy(target, m_rest.data(), size);
        m_rest = m_rest.sliced(size);
    }

    template<class T>
    void take(T& value)
    {
        if constexpr (PackedAsNumber<T>)
            value = static_cast<T>(takeCount() - 1);
        else if constexpr (!std::is_empty_v<T>)
            transfer(*this, value);
    }

    void take(double& value) { takeBytes(&value, sizeof value); }

    void take(QString& text)
    {
        const quint64 number = takeCount();
        if (number != 1) {
            text = m_strings.value(static_cast<qsizetype>(number - 2));
            return;
        }
        text = QString(takeSize(), Qt::Uninitialized);
        if (!text.isEmpty())
            takeBytes(text.data(), text.size() * qsizetype{sizeof(QChar)});
        m_strings.append(text);
    }

    template<class T>
    void take(QList<T>& values)
    {
        const qsizetype size = takeSize();
        values = size > 0 ? QList<T>(size) : QList<T>();
        for (qsizetype i = 0; i < size; ++i)
            take(values[i]);
    }

    template<class T>
    void take(QSet<T>& values)
    {
        QList<T> listed;
        take(listed);
        values = {listed.cbegin(), listed.cend()};
    }

    template<class Map>
    void takeEntries(Map& map)
    {
        for (qsizetype left = takeSize(); left > 0; --left) {
            typename Map::key_type key{};
            take(key);
            take(map[key]);
        }
    }

    template<class Key, class T>
    void take(QMap<Key, T>& map)
    {
        takeEntries(map);
    }

    template<class Key, class T>
    void take(QHash<Key, T>& map)
    {
        takeEntries(map);
    }

    bool takeFlag()
    {
        bool flag = false;
        take(flag);
        return flag;
    }

    template<class T>
    void take(std::optional<T>& value)
    {
        if (takeFlag())
            take(value.emplace());
    }

    template<class T>
    void take(Boxed<T>& value)
    {
        if (!takeFlag())
            return;
        value = T();
        take(*value);
    }

    template<class... Choices>
    void take(std::variant<Choices...>& value)
    {
        const quint64 chosen = takeCount();
        quint64 index = 0;
        ((index++ == chosen ? take(value.template emplace<Choices>()) : void()), ...);
    }

    QByteArrayView m_rest;
    QStringList m_strings;
    bool m_isSound = true;
};

} // namespace shallot
