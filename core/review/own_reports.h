#pragma once

#include <QByteArray>
#include <QString>

namespace shallot {

enum class Provenance : quint8 {
    Foreign,
    Report,  // as Shallot writes it
    Resaved, // a report that another program has saved since, perhaps with somebody's answers or signature
};

// By the content alone, so that renamed and redirected reports are known, and those of earlier releases.
Provenance provenanceOf(const QByteArray& bytes);
// Foreign if it cannot be read.
Provenance provenanceOfFile(const QString& path);

} // namespace shallot
