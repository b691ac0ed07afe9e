#pragma once

#include <memory>
#include <optional>

namespace shallot {

// Like std::optional, but no larger than a pointer while it is empty. It is for large values that are seldom there.
template<class T>
class Boxed {
public:
    Boxed() = default;
    // NOLINTBEGIN(google-explicit-constructor): it stands in for std::optional
    Boxed(T value) : m_value(std::make_unique<T>(std::move(value))) {}
    Boxed(std::optional<T> value) : m_value(value ? std::make_unique<T>(std::move(*value)) : nullptr) {}
    // NOLINTEND(google-explicit-constructor)
    Boxed(const Boxed& other) : m_value(other ? std::make_unique<T>(*other) : nullptr) {}
    Boxed(Boxed&&) noexcept = default;
    ~Boxed() = default;

    Boxed& operator=(const Boxed& other)
    {
        if (this != &other)
            m_value = Boxed(other).m_value;
        return *this;
    }
    Boxed& operator=(Boxed&&) noexcept = default;

    explicit operator bool() const { return m_value != nullptr; }
    const T* get() const { return m_value.get(); }
    const T& operator*() const { return *m_value; }
    T& operator*() { return *m_value; }
    const T* operator->() const { return m_value.get(); }
    T* operator->() { return m_value.get(); }
    std::optional<T> copy() const { return m_value ? std::optional(*m_value) : std::nullopt; }
    void reset() { m_value.reset(); }

private:
    std::unique_ptr<T> m_value;
};

} // namespace shallot
