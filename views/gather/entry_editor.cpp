#include "views/gather/entry_editor.h"

#include "core/rewrite/slots.h"
#include "models/interface_language.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTextBrowser>

namespace shallot {

namespace {

bool selectNextSlot(QPlainTextEdit* edit, qsizetype from)
{
    for (const Span slot : slotsIn(edit->toPlainText())) {
        if (slot.begin < from)
            continue;
        QTextCursor cursor = edit->textCursor();
        cursor.setPosition(static_cast<int>(slot.begin));
        cursor.setPosition(static_cast<int>(slot.end), QTextCursor::KeepAnchor);
        edit->setTextCursor(cursor);
        return true;
    }
    return false;
}

} // namespace

EntryEditor::EntryEditor(StoryDraft& draft, const Settings& settings)
    : m_draft(draft), m_settings(settings), m_fields(new QFormLayout), m_check(new QTextBrowser),
      m_templates(new QPushButton(tr("&Pattern")))
{
    m_check->setObjectName(u"entryCheck"_s);
    m_check->setAccessibleName(tr("Check"));
    m_templates->setObjectName(u"entryPattern"_s);
    m_templates->setMenu(new QMenu(this));
    for (const QString& pattern : u"ubiquitous event state optional unwanted complex"_s.split(u' ')) {
        const QString text = sayKey(u"template."_s + pattern, interfaceLanguage());
        m_templates->menu()->addAction(sayKey(u"pattern."_s + pattern, interfaceLanguage()) + u'\t' + text, this,
                                       [this, text] { insert(text); });
    }
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_templates);
    m_rewrite = addButton(buttons, "entryRewrite", tr("Take the Re&write"), [this] {
        m_draft.rewrite({m_category->list, m_index}, m_advice.rewrite);
        edit(*m_category, m_index);
        emit changed(m_index);
    });
    m_suggestion =
        addButton(buttons, "entrySuggestion", tr("Take the Su&ggestion"), [this] { insert(m_advice.criterion); });
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(m_fields);
    column->addLayout(buttons);
    column->addWidget(m_check, 1);
}

void EntryEditor::edit(const FormCategory& category, qsizetype index)
{
    m_category = &category;
    m_index = index;
    m_first = nullptr;
    setFocusProxy(nullptr);
    while (m_fields->rowCount() > 0)
        m_fields->removeRow(0);
    const EntryRef entry{category.list, index};
    QWidget* before = nullptr;
    for (const FormField& field : category.fields) {
        if (field.isInherited && m_draft.node(entry)[field.key].isAbsent())
            continue;
        QWidget* editor = editorFor(field, m_draft.value(entry, field.key));
        editor->setObjectName(u"field-"_s + field.key);
        editor->setAccessibleName(field.label(interfaceLanguage()));
        m_fields->addRow(field.label(interfaceLanguage()) + (field.isRequired ? u" *"_s : QString()), editor);
        if (before)
            setTabOrder(before, editor);
        before = editor;
    }
    setTabOrder(before, m_templates);
    setTabOrder(m_templates, m_rewrite);
    setTabOrder(m_rewrite, m_suggestion);
    setFocusProxy(m_first);
    setEnabled(index >= 0 || category.hasOwnEntries());
    showAdvice();
}

QWidget* EntryEditor::editorFor(const FormField& field, const QString& value)
{
    if (field.kind == FormField::Kind::Flag) {
        auto* tick = new QCheckBox;
        tick->setChecked(value == u"true");
        connect(tick, &QCheckBox::toggled, this,
                [this, field](bool isOn) { store(field.key, isOn ? u"true"_s : u"false"_s); });
        return tick;
    }
    if (field.kind == FormField::Kind::Choice) {
        auto* box = new QComboBox;
        QStringList choices = QStringList{QString()} + field.choices << value;
        choices.removeDuplicates();
        for (const QString& choice : std::as_const(choices))
            box->addItem(field.titleOf(choice, interfaceLanguage()), choice);
        box->setCurrentIndex(box->findData(value));
        connect(box, &QComboBox::currentIndexChanged, this,
                [this, field, box] { store(field.key, box->currentData().toString()); });
        return box;
    }
    auto* text = new QPlainTextEdit(value);
    const int lines = field.kind == FormField::Kind::Criteria ? 8 : (m_first ? 2 : 4);
    text->setFixedHeight(fontMetrics().lineSpacing() * (lines + 1));
    text->setTabChangesFocus(true);
    text->setPlaceholderText(field.kind == FormField::Kind::Text ? QString() : tr("One a line"));
    text->installEventFilter(this);
    connect(text, &QPlainTextEdit::textChanged, this,
            [this, field, text] { store(field.key, text->toPlainText().trimmed()); });
    m_first = m_first ? m_first : text;
    return text;
}

// Tab goes through the slots before it leaves the field.
bool EntryEditor::eventFilter(QObject* watched, QEvent* event)
{
    auto* text = qobject_cast<QPlainTextEdit*>(watched);
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<const QKeyEvent*>(event) : nullptr;
    return text && key && key->key() == Qt::Key_Tab && selectNextSlot(text, text->textCursor().selectionEnd());
}

void EntryEditor::insert(const QString& text)
{
    m_first->insertPlainText(text);
    m_first->setFocus();
    selectNextSlot(m_first, 0);
}

void EntryEditor::store(const QString& key, const QString& text)
{
    if (m_index < 0)
        m_index = m_draft.add(m_category->list, {}).index;
    m_draft.set({m_category->list, m_index}, key, text);
    showAdvice();
    emit changed(m_index);
}

void EntryEditor::showAdvice()
{
    const Language language = interfaceLanguage();
    m_advice = adviceOn(m_draft, *m_category, m_index, m_settings);
    QString html;
    for (const QString& line : m_advice.lines(language))
        html += u"<p>"_s + theme::coloured(u"▲ "_s, theme::Hue::Amber) + theme::escaped(line) + u"</p>"_s;
    const bool isChecked = m_category->holdsRequirements() || !m_category->hasOwnEntries();
    const QString offer = m_advice.criterion.isEmpty() ? m_advice.rewrite.join(u' ') : m_advice.criterion;
    if (!offer.isEmpty())
        html.prepend(u"<p><b>%1</b> %2</p>"_s.arg(m_advice.criterion.isEmpty() ? tr("Rewrite:") : tr("Suggestion:"),
                                                  theme::escaped(offer)));
    if (html.isEmpty() && isChecked && !m_first->toPlainText().trimmed().isEmpty())
        html = theme::coloured(u"✓ "_s + tr("The rules find nothing."), theme::Hue::Green);
    m_check->setHtml(html);
    m_check->setFrameShape(isChecked ? QFrame::StyledPanel : QFrame::NoFrame);
    m_check->viewport()->setAutoFillBackground(isChecked);
    m_check->setPlaceholderText(isChecked ? tr("What you type is checked here.") : QString());
    m_templates->setVisible(m_category->holdsRequirements());
    m_rewrite->setVisible(m_category->holdsRequirements());
    m_rewrite->setEnabled(!m_advice.rewrite.isEmpty());
    m_suggestion->setVisible(!m_category->hasOwnEntries());
    m_suggestion->setEnabled(!m_advice.criterion.isEmpty());
}

} // namespace shallot
