#include "core/formats/packaged/hidden_cells.h"

#include "core/language/obligation.h"

namespace shallot {

QString cellNameOf(QPoint at)
{
    return columnName(at.x()) + QString::number(at.y());
}

void HiddenCells::note(const QString& text, QPoint at)
{
    if (!text.isEmpty())
        m_cells.append({m_sheet, at, text});
    // A filter hides rows of any wording, while a hidden sheet mostly holds lists to choose from.
    const bool mayBeRequirement =
        (!m_isSheetHidden && text.count(u' ') > 2) || obligationSignOf({text, {}}, m_lexicon) != ObligationSign::None;
    if (mayBeRequirement && m_count++ == 0)
        m_first = at;
}

void HiddenCells::report(ContentBuilder& builder) const
{
    builder.keepHidden(m_cells);
    if (m_count > 0)
        builder.warn(Message{"excel.hiddenCells", {QString::number(m_count), m_sheet, cellNameOf(m_first)}});
}

} // namespace shallot
