#pragma once

#include <QStringList>

namespace shallot {

// A requirement in one version of a document.
struct Matchable {
    QString id; // empty if it has none of its own
    QString text;
    QString title;
};

// With `Excerpt`, the old ones are only a few of their version, so their order and what is left over say nothing.
enum class OldVersion : quint8 { Whole, Excerpt };

// For each old one, the index of the new one that a reader would take for the same; -1 if there is none. Equal words
// count before an id, so that renumbering changes nothing.
QList<qsizetype> matchVersions(const QList<Matchable>& old, const QList<Matchable>& now,
                               OldVersion extent = OldVersion::Whole);

// Which of the values stay if as few as possible are left out so that the rest rise.
QList<bool> longestRisingRun(const QList<qsizetype>& values);

// Without the differences that two formats make of one text: white space, list marks, and the kind of quotes or dashes.
QString comparableText(QStringView text);

} // namespace shallot
