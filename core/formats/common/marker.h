#pragma once

#include "core/project/document.h"

namespace shallot {

// The comment's text, without the format's comment signs.
QString markerText(const Marker& marker, Encoding encoding);

// A finding's words or an item's id as a marker holds them, for comparing.
QString markerWords(const QString& words);
QString markerItemId(const QString& id);

TextEdit commentInsertion(QStringView source, const MarkerSlot& slot, const QString& comment);

// Takes the blank line that came with a marker along, so that deferring and reopening leaves the bytes as they were.
TextEdits markerRemovals(QStringView source, QList<Span> lines);

QList<Marker> readMarkers(const QString& source);

} // namespace shallot
