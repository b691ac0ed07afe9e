#include "views/change_delegate.h"

#include "core/text/diff.h"
#include "views/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextCursor>
#include <QTextDocument>

namespace shallot {

void ChangeDelegate::layOut(QTextDocument& document, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const bool isAfter = index.column() == m_afterColumn;
    const QString before = index.siblingAtColumn(m_beforeColumn).data().toString();
    const QString after = index.siblingAtColumn(m_afterColumn).data().toString();
    document.setDefaultFont(option.font);
    document.setPlainText(isAfter ? after : before);
    document.setTextWidth(option.rect.width());
    QTextCharFormat changed;
    changed.setBackground(theme::wash(isAfter ? theme::Hue::Green : theme::Hue::Red, 0.2));
    changed.setFontStrikeOut(!isAfter);
    changed.setFontUnderline(isAfter);
    qsizetype shift = 0;
    for (const auto& [span, replacement] : wordDifference(before, after)) {
        const Span shown = isAfter ? Span{span.begin + shift, span.begin + shift + replacement.size()} : span;
        shift += replacement.size() - span.length();
        QTextCursor cursor(&document);
        cursor.setPosition(static_cast<int>(shown.begin));
        cursor.setPosition(static_cast<int>(shown.end), QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(changed);
    }
}

void ChangeDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QTextDocument document;
    layOut(document, option, index);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, theme::wash(theme::Hue::Blue, 0.1));
    painter->setClipRect(option.rect);
    painter->translate(option.rect.topLeft());
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette = option.palette;
    document.documentLayout()->draw(painter, context);
    painter->restore();
}

QSize ChangeDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QTextDocument document;
    layOut(document, option, index);
    return document.size().toSize();
}

} // namespace shallot
