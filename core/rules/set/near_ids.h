#pragma once

#include "core/rules/set/set_rules.h"

namespace shallot {

// The id that a link which leads nowhere was most likely meant to have.
class NearIds {
public:
    explicit NearIds(const Project& project) : m_project(project) {}

    // Each is empty unless exactly one id differs in just that way.
    QString inOtherCase(const QString& id);
    QString inOtherSpelling(const QString& id); // separators and leading zeros too
    QString inOtherRevision(const QString& id); // "req~fan~2" for "req~fan~1"

    // Corrects every link of the item that only has the wrong case, so that two such fixes never meet.
    std::optional<Fix> fixOfCase(const TraceGraph& graph, ItemRef item);

private:
    QString theOne(const QString& id, QString (*keyOf)(const QString&));

    const Project& m_project;
    QMultiHash<QString, QString> m_ids; // made when the first link fails
};

} // namespace shallot
