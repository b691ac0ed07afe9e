#pragma once

#include "core/text/text_edit.h"

namespace shallot {

// Where each character of an edited text stood before. Words that the edits take out in one place and put in at
// another have moved, whatever their case.
class Origins {
public:
    // New characters, and the old ones between the same neighbours that are gone. An insertion has no old ones.
    struct Replacement {
        Span old;
        Span now;
    };

    // `units` are stretches of the old text that belong together, such as the words of a link.
    Origins(QStringView before, const TextEdits& edits, const QList<Span>& units = {});

    const QString& text() const { return m_text; }
    // -1 for a new character.
    qsizetype originOf(qsizetype now) const { return m_origins.value(now, -1); }
    // -1 for a character that is gone.
    qsizetype placeOf(qsizetype old) const { return m_places.value(old, -1); }
    bool hasMoved(qsizetype now) const { return m_origins.value(now, -1) != m_kept.value(now, -1); }
    const QList<Replacement>& replacements() const { return m_replacements; }

    // Where the old characters stand, if they are all still together.
    std::optional<Span> placeOf(Span old) const;
    // Where the boundary before an old character lies, if it still has both its neighbours.
    std::optional<qsizetype> boundaryAt(qsizetype old) const;

private:
    void link(qsizetype old, Span now);
    void pairLeftoverSigns(QStringView before, const QList<Span>& units);
    void findReplacements();

    QString m_text;
    QList<qsizetype> m_kept; // the origins by the edits alone
    QList<qsizetype> m_origins;
    QList<qsizetype> m_places;
    QList<Replacement> m_replacements;
};

} // namespace shallot
