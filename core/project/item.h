#pragma once

#include "core/base/enum_names.h"
#include "core/project/layout.h"
#include "core/project/role.h"
#include "core/text/mapped_text.h"

#include <QStringList>

namespace shallot {

// What is no requirement is listed and linked, but not held to the sentence rules.
enum class ItemKind : quint8 { Requirement, NoRequirement, Scenario };
inline constexpr EnumNames<ItemKind, 3> itemKindNames{{"requirement", "need", "scenario"}};

struct Field {
    QString name;
    QString value;
    Span whole; // what to delete to be rid of the field
    Span valueSpan;
    bool holdsIds = false;   // the format says that its value is ids and commas, whatever the ids look like
    bool pointsDown = false; // and that they are the item's children

    bool operator==(const Field&) const = default;
};

struct Link {
    QString target;    // without part or condition
    QString condition; // "version==2" in "REQ_1[version==2]"
};

// Empty for a value that only a Sphinx build can work out.
QList<Link> linksIn(const QString& value);
bool isComputed(const QString& value);

enum class SegmentRole : quint8 { Statement, Note };

struct Segment {
    SegmentRole role;
    MappedText text;

    bool operator==(const Segment&) const = default;
};

// For an item with no id of its own. Markers and logs store it, so it may never change.
QString automaticIdOf(QStringView words);

// One reviewable thing.
struct Item {
    QString id;
    bool hasOwnId = false;
    QString key; // unique in the project, where ids may repeat
    ItemKind kind = ItemKind::Requirement;
    // A reader sets this only where structure says so: a style, a type column, a label, a place in a list. Any role but
    // the first three makes the item no requirement, so one that the document presents as a requirement is left
    // without.
    std::optional<Role> statedRole;
    bool isRoleChosen = false;    // the user has stated it
    Role role = Role::Obligation; // set when the item is checked: the stated one, or else by the wording
    QString type;                 // a need's directive; empty in a format that has no types
    QString title;
    QList<Field> fields;
    QString parent;
    QString body;
    QList<Segment> segments;

    int part = 0;
    int line = 0;
    Span source;
    Layout layout;

    const MappedText& statement() const;
    const QString& text() const { return statement().text(); }
    const Field* field(QStringView name) const;
    QString value(QStringView name) const;
    // It is a directive of sphinx-needs, or has a type in the same way.
    bool hasNeedType() const { return !type.isEmpty(); }

    bool operator==(const Item&) const = default;
};

} // namespace shallot
