#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QMap>
#include <QStringList>

#include <functional>

// What a writer must do to add or remove blocks. A new block is a copy of its neighbour, and so has that one's
// formatting. Its words are changed afterwards, like those of any other block.
namespace shallot {

enum class BlockUnit : quint8 {
    Paragraphs,
    Rows, // of an outermost table; in ReqIF, an object
    Table,
};

struct Blocks {
    BlockUnit unit = BlockUnit::Paragraphs;
    QList<qsizetype> paragraphs; // those of the content that they hold, in order
    int rows = 1;                // counted from the first paragraph's
};

struct BlockCopy {
    Blocks model;
    // Copied paragraphs go behind the block that holds this one, or before it. Rows and tables follow their model.
    qsizetype anchor = 0;
    bool goesBefore = false;
    // Texts to write outright, by the model's paragraphs. An empty one is left out.
    QMap<qsizetype, QString> values;
    QStringList cells; // if there are any, the copy of a row has just these, from left to right
};

struct BlockChanges {
    QList<BlockCopy> copies; // those at one place keep their order
    QList<Blocks> removals;
};

using BlockWriter = std::function<Result<QByteArray>(const BlockChanges&, const QString& author)>;

} // namespace shallot
