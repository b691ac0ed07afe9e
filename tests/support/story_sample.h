#pragma once

#include "tests/support/folder.h"

namespace shallot::test {

inline constexpr const char* storyPath = "docs/stories/S-1/spec/requirements.json";

// `functional` is that list's JSON, and may go on into further members.
QByteArray storyWith(const QByteArray& functional);
// In the template's shape, with a retired id, keys of its own and spellings that a JSON writer would change.
QByteArray templateStory();
QByteArray samplePrd();
// What Python's jsonschema has against the file; empty if it is valid.
QByteArray schemaComplaints(const QString& path);

} // namespace shallot::test
