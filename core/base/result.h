#pragma once

#include "core/base/message.h"

#include <tl/expected.hpp>

namespace shallot {

struct Error {
    Message cause;
    QString file;
    int line = 0;

    // "file:line: cause", with the parts that are known.
    QString in(Language language) const
    {
        if (file.isEmpty())
            return cause.in(language);
        return file + (line > 0 ? u':' + QString::number(line) : QString()) + u": "_s + cause.in(language);
    }

    bool operator==(const Error&) const = default;
};

template<class T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(Message cause, QString file = {}, int line = 0)
{
    return tl::unexpected(Error{std::move(cause), std::move(file), line});
}

// Passes an error on, naming the file if it names none yet.
inline tl::unexpected<Error> failure(Error error, const QString& file)
{
    if (error.file.isEmpty())
        error.file = file;
    return tl::unexpected(std::move(error));
}

template<class T>
tl::unexpected<Error> failureOf(const Result<T>& result)
{
    return tl::unexpected(result.error());
}

} // namespace shallot
