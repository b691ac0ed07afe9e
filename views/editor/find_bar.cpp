#include "views/editor/find_bar.h"

#include "views/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QToolButton>

namespace shallot {

FindBar::FindBar(QPlainTextEdit& editor)
    : m_editor(editor), m_field(new QLineEdit), m_status(new QLabel(tr("Not found")))
{
    m_field->setObjectName(u"findText"_s);
    m_field->setPlaceholderText(tr("Find"));
    m_field->setAccessibleName(tr("Find"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 2, 2, 2);
    row->setSpacing(2);
    row->addWidget(m_field, 1);
    row->addWidget(m_status);
    m_status->hide();
    const auto close = [this] {
        hide();
        m_editor.setFocus();
    };
    const auto addButton = [&](const QString& icon, const QString& name, auto slot) {
        auto* button = new QToolButton;
        button->setIcon(theme::icon(icon));
        button->setAutoRaise(true);
        button->setToolTip(name);
        button->setAccessibleName(name);
        connect(button, &QToolButton::clicked, this, slot);
        row->addWidget(button);
    };
    addButton(u"previous"_s, tr("Previous match"), &FindBar::findPrevious);
    addButton(u"next"_s, tr("Next match"), &FindBar::findNext);
    addButton(u"reject"_s, tr("Close"), close);
    connect(m_field, &QLineEdit::textEdited, this, [this] { find(false, true); });
    connect(m_field, &QLineEdit::returnPressed, this, &FindBar::findNext);
    connect(new QShortcut(Qt::Key_Escape, this, nullptr, nullptr, Qt::WidgetWithChildrenShortcut),
            &QShortcut::activated, this, close);
    hide();
}

void FindBar::activate()
{
    if (const QString selected = m_editor.textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_field->setText(selected);
    show();
    m_field->setFocus();
    m_field->selectAll();
}

void FindBar::find(bool backwards, bool staysOnMatch)
{
    const QTextDocument::FindFlags flags = backwards ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor start = m_editor.textCursor();
    if (staysOnMatch)
        start.setPosition(start.selectionStart());
    QTextCursor match = m_editor.document()->find(m_field->text(), start, flags);
    if (match.isNull()) {
        start.movePosition(backwards ? QTextCursor::End : QTextCursor::Start);
        match = m_editor.document()->find(m_field->text(), start, flags);
    }
    m_status->setVisible(match.isNull() && !m_field->text().isEmpty());
    if (!match.isNull())
        m_editor.setTextCursor(match);
}

} // namespace shallot
