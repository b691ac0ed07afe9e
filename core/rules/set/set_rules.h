#pragma once

#include "core/rules/finding.h"

// Rules that need the whole project. They read fields and indexes, never sentences.
namespace shallot {

QList<Finding> checkDuplicateIds(const Project& project);
QList<Finding> checkVerificationLinks(const Project& project);
QList<Finding> checkRequiredFields(const Project& project);

QList<Finding> checkProject(const Project& project);

// A finding that points at the item's first line, or at one of its fields.
std::optional<Finding> findingAtItem(const Project& project, ItemRef ref, const Rule& rule, const QString& variant,
                                     const QString& excerpt, const QString& field = {});

} // namespace shallot
