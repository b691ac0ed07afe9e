#include "views/editor/slot_fields.h"

#include "core/rewrite/slots.h"
#include "views/editor/code_view.h"
#include "views/widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace shallot {

SlotFields::SlotFields(CodeView& editor) : m_editor(editor), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins(6, 4, 6, 2);
    m_form->setVerticalSpacing(2);
    hide();
    // Typing in the text itself may end a slot or move it.
    connect(&editor, &CodeView::edited, this, [this] {
        if (!m_isFilling && !m_slots.isEmpty())
            rebuild();
    });
}

void SlotFields::offer(const QString& known)
{
    m_known = known;
    rebuild();
}

void SlotFields::rebuild()
{
    constexpr qsizetype mostFields = 6;
    const QString& text = m_editor.text();
    m_slots.clear();
    while (m_form->rowCount() > 0)
        m_form->removeRow(0);
    QWidget* previous = &m_editor;
    for (const Span slot : m_known.isEmpty() ? QList<Span>() : slotsIn(text)) {
        if (m_known.contains(slot.of(text)) || m_slots.size() == mostFields)
            continue;
        const QString name = slot.of(text).sliced(1).chopped(1).toString();
        auto* field = new QLineEdit;
        field->setObjectName(u"slot"_s);
        field->setAccessibleName(name);
        m_form->addRow(plainLabel(name), field);
        // The layout would show it only later, and it may be about to take the focus.
        field->show();
        setTabOrder(previous, field);
        previous = field;
        connect(field, &QLineEdit::textChanged, this,
                [this, index = m_slots.size()](const QString& value) { fill(index, value); });
        m_slots.append({slot.of(text).toString(), m_editor.cursorOver(slot)});
    }
    setVisible(!m_slots.isEmpty());
    if (!m_slots.isEmpty())
        mark(-1);
}

void SlotFields::fill(qsizetype index, const QString& value)
{
    const QScopedValueRollback filling(m_isFilling, true);
    Slot& slot = m_slots[index];
    const qsizetype begin = slot.place.selectionStart();
    const QString words = value.isEmpty() ? slot.name : value;
    slot.place.insertText(words);
    slot.place = m_editor.cursorOver({begin, begin + words.size()});
    mark(index);
}

void SlotFields::mark(qsizetype current)
{
    QList<Highlight> marks;
    for (const Slot& slot : std::as_const(m_slots))
        marks.append({{slot.place.selectionStart(), slot.place.selectionEnd()},
                      slot.place.selectedText() == slot.name ? Highlight::Kind::Slot : Highlight::Kind::Added});
    m_editor.setHighlights(marks);
    if (current >= 0)
        m_editor.reveal(m_slots[current].place.selectionEnd());
}

QWidget* SlotFields::firstField() const
{
    return findChild<QLineEdit*>();
}

} // namespace shallot
