#pragma once

#include "core/base/result.h"

#include <QRegularExpression>

namespace shallot {

// A user's regular expression, which must match a text whole and cannot take long over it.
class BoundedExpression {
public:
    // Refuses one that is wrong, or that runs into the limit on a short text.
    static Result<BoundedExpression> of(const QString& written);

    // False too if the limit is reached.
    bool matches(const QString& text) const { return m_expression.match(text).hasMatch(); }

private:
    explicit BoundedExpression(const QString& written);

    QRegularExpression m_expression;
};

} // namespace shallot
