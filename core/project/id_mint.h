#pragma once

#include "core/project/project.h"

namespace shallot {

// Hands out ids that the project does not have yet, in the pattern of an existing one.
class IdMint {
public:
    explicit IdMint(const Project& project) : m_project(project) {}

    QString idLike(const Item& item);

private:
    QString nextInSeries(const QString& id);

    const Project& m_project;
    std::optional<QSet<QString>> m_taken;
    QHash<QString, qlonglong> m_highest; // by the text before the number
};

} // namespace shallot
