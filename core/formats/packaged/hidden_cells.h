#pragma once

#include "core/formats/packaged/content.h"

#include <QPoint>

namespace shallot {

class Lexicon;

// "B5" for column 1 of row 5.
QString cellNameOf(QPoint at);

// Counts the cells of a sheet that are not read because they are hidden, and may hold requirements.
class HiddenCells {
public:
    HiddenCells(QString sheet, bool isSheetHidden, const Lexicon& lexicon)
        : m_sheet(std::move(sheet)), m_isSheetHidden(isSheetHidden), m_lexicon(lexicon)
    {
    }

    void note(const QString& text, QPoint at);
    void report(ContentBuilder& builder) const;

private:
    QString m_sheet;
    bool m_isSheetHidden;
    const Lexicon& m_lexicon;
    qsizetype m_count = 0;
    QPoint m_first;
    QList<HiddenCell> m_cells;
};

} // namespace shallot
