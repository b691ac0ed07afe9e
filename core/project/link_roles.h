#pragma once

#include "core/project/project.h"

namespace shallot {

struct LinkUse {
    LinkRole role = LinkRole::Other;
    bool isProposed = false; // by its use alone, since neither its name nor the configuration tells
};

// The fields that hold links in this project, by name.
QMap<QString, LinkUse> linkRolesOf(const Project& project);

// A need's field is a list of ids. In other formats ids stand in free text: "PRD FR-1 and FR-2".
QStringList targetsIn(const Item& item, const QString& value);

// "feat_req__" of "feat_req__json__parse", "FR-" of "FR-12".
QString prefixOf(const QString& id);

} // namespace shallot
