#pragma once

#include "core/rules/finding.h"

#include <iterator>
#include <vector>

namespace shallot {

// Findings that are stored elsewhere, as one sequence.
class FindingList {
public:
    class Iterator {
    public:
        // NOLINTBEGIN(readability-identifier-naming): the standard library's names
        using iterator_category = std::forward_iterator_tag;
        using value_type = Finding;
        using difference_type = std::ptrdiff_t;
        using pointer = const Finding*;
        using reference = const Finding&;
        // NOLINTEND(readability-identifier-naming)

        Iterator() = default;
        explicit Iterator(const Finding* const* at) : m_at(at) {}
        const Finding& operator*() const { return **m_at; }
        const Finding* operator->() const { return *m_at; }
        Iterator& operator++()
        {
            ++m_at;
            return *this;
        }
        Iterator operator++(int) { return Iterator(m_at++); }
        bool operator==(const Iterator&) const = default;

    private:
        const Finding* const* m_at = nullptr;
    };

    void append(const QList<Finding>& findings)
    {
        for (const Finding& finding : findings)
            m_findings.push_back(&finding);
    }

    Iterator begin() const { return Iterator(m_findings.data()); }
    Iterator end() const { return Iterator(m_findings.data() + m_findings.size()); }
    qsizetype size() const { return std::ssize(m_findings); }
    bool isEmpty() const { return m_findings.empty(); }
    const Finding& operator[](qsizetype index) const { return *m_findings[index]; }
    const Finding& first() const { return *m_findings.front(); }
    const Finding& last() const { return *m_findings.back(); }

private:
    std::vector<const Finding*> m_findings;
};

} // namespace shallot
