#pragma once

#include "core/formats/common/needs.h"
#include "core/formats/markdown/blocks.h"

namespace shallot {

// Hands each need and markup fault among the blocks to the collector.
void readMyst(NeedCollector& needs, const QList<Block>& blocks, const Nesting& nesting);

} // namespace shallot
