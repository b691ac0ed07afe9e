#pragma once

#include "core/project/project.h"

namespace shallot {

enum class CoverField : quint8 {
    Title,
    Project,
    Customer,
    Number,
    Revision,
    Author,
    Reviewer,
    Approver,
    Plan,
    Remarks
};
inline constexpr EnumNames<CoverField, 10> coverFieldNames{
    {"title", "project", "customer", "number", "revision", "author", "reviewer", "approver", "plan", "remarks"}};

// What the reviewer puts on a report. It is kept apart from shallot.yaml, so that filling it in ends no sign-off.
struct Cover {
    QMap<CoverField, QString> texts;
    QByteArray logo; // a PNG file

    bool operator==(const Cover&) const = default;
};

// Blank if none has been kept.
Result<Cover> coverOf(const Project& project);
// In the project's folder, or in assessment mode beside the log.
[[nodiscard]] Result<void> rememberCover(const Project& project, const Cover& cover);
// What stands on the cover where the reviewer has given nothing.
QString usualCoverText(const Project& project, CoverField field, Language language);
QString coverFieldTitle(CoverField field, Language language);

} // namespace shallot
