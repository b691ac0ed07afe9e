#pragma once

#include <QRegularExpression>

namespace shallot {

// Names an entry of resources/patterns/steps.yaml. Making one compiles it, so keep it in a static.
class StepPattern {
public:
    explicit StepPattern(const char* name);

    const QRegularExpression& expression() const { return m_expression; }

    std::size_t index() const { return m_index; }

private:
    std::size_t m_index;
    QRegularExpression m_expression;
};

} // namespace shallot
