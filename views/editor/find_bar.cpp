#include "views/editor/find_bar.h"

#include "views/document/source_view.h"
#include "views/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>

namespace shallot {

FindBar::FindBar(SourceView& editor) : m_editor(editor), m_field(new QLineEdit), m_status(new QLabel(tr("Not found")))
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
    if (const QString selected = m_editor.text().mid(m_editor.selection().begin, m_editor.selection().length());
        !selected.isEmpty() && !selected.contains(u'\n'))
        m_field->setText(selected);
    show();
    m_field->setFocus();
    m_field->selectAll();
}

void FindBar::find(bool backwards, bool staysOnMatch)
{
    const QString words = m_field->text();
    const auto search = [&](qsizetype from) {
        return backwards ? m_editor.text().lastIndexOf(words, from, Qt::CaseInsensitive)
                         : m_editor.text().indexOf(words, from, Qt::CaseInsensitive);
    };
    const Span selected = m_editor.selection();
    const qsizetype forwardsFrom = staysOnMatch ? selected.begin : selected.end;
    qsizetype match = search(backwards ? selected.begin - 1 : forwardsFrom);
    match = match < 0 ? search(backwards ? -1 : 0) : match;
    m_status->setVisible(match < 0);
    if (match >= 0 && !words.isEmpty())
        m_editor.select({match, match + words.size()});
}

} // namespace shallot
