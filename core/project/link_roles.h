#pragma once

#include "core/project/project.h"

namespace shallot {

struct LinkUse {
    LinkRole role = LinkRole::Other;
    bool isProposed = false; // by its use alone, since neither its name nor the configuration tells
    bool isFromTest = false; // a link of the role Test that the test holds, such as "verifies"
    bool isNamedAsLink = false;
};

// The fields that hold links in this project, by name.
QMap<QString, LinkUse> linkRolesOf(const Project& project);

// What a field's name, or the configuration, says of the links in it. Nothing if they do not say that it holds any.
std::optional<LinkUse> linkUseByName(const QString& field, const Settings& settings);

// A need's field is a list of ids. In other formats ids stand in free text, as in "PRD FR-1 and FR-2", where a bare
// number counts only if the field is named as a link.
QStringList targetsIn(const Project& project, const Item& item, const Field& field, bool isNamedAsLink);

// "feat_req__" of "feat_req__json__parse", "FR-" of "FR-12", and "#" of a number.
QString prefixOf(const QString& id);

// The same for ids that differ only in case, separators and leading zeros.
QString looseIdOf(const QString& id);

} // namespace shallot
