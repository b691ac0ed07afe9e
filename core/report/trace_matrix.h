#pragma once

#include "core/assess/baseline.h"

namespace shallot {

// The items on one side of a matrix: all requirements, or those of a level, a type or a document.
struct TraceSide {
    enum class Kind : quint8 { All, Level, Type, Document };

    Kind kind = Kind::All;
    QString name;

    // "level:2", "type:fsr" or "document:brakes.md"; empty for all.
    QString key() const;
    QString title(Language language) const;
    bool operator==(const TraceSide&) const = default;
};

// All that the project has, after the side that takes every requirement.
QList<TraceSide> traceSidesOf(const Review& review);
// By its key, or by its name alone.
Result<TraceSide> traceSideNamed(const Review& review, const QString& name);

enum class Hole : quint8 { NoParent, NoChild, NoTest, Outside, Suspect, Unlinked };
inline constexpr EnumNames<Hole, 6> holeNames{{"no_parent", "no_child", "no_test", "outside", "suspect", "unlinked"}};

struct TraceRow {
    ItemRef item;
    QMap<Hole, QStringList> holes; // with the ids that are outside, or that make it suspect
    DecisionPtr justification;     // of a derived requirement
    QMap<qsizetype, bool> links;   // by column: whether the link is direct, and not through a level between

    QString holesText(Language language) const;
};

// With all requirements as its other side it has no columns, and each row's own links say it all.
struct TraceMatrix {
    TraceMatrix() = default;
    // A link is suspect if its target has changed since the latest sign-off, or its pinned version is out of date.
    TraceMatrix(const Review& review, TraceSide rowSide, TraceSide columnSide);

    TraceSide from;
    TraceSide to;
    QList<TraceRow> rows;
    QList<ItemRef> columns;
    QList<bool> isColumnLinked;

    bool isGrid() const { return to.kind != TraceSide::Kind::All; }
    qsizetype countOf(Hole hole) const;
    // How many rows have each hole, in a sentence.
    QString summary(Language language) const;
};

// Ids that are too long for a cell, by the shortest ends that tell them apart.
class ShortIds {
public:
    ShortIds() = default;
    explicit ShortIds(const Review& review);

    QString of(const QString& id) const;

private:
    QHash<QString, qsizetype> m_ends; // how many ids end so
};

} // namespace shallot
