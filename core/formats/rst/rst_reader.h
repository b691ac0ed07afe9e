#pragma once

#include "core/formats/common/needs.h"

namespace shallot {

// Walks the block structure as docutils does, and hands each need and markup fault to the collector.
void readRst(NeedCollector& needs, Lines lines, const Nesting& nesting);

// An explicit markup block: the line that starts with "..", and the deeper lines after it.
void readRstDirective(NeedCollector& needs, const Line& first, Lines block, Lines after, const Nesting& nesting);

// A directive that docutils takes for part of a paragraph.
void noteGluedDirective(NeedCollector& needs, Lines paragraph, const Nesting& nesting);

} // namespace shallot
