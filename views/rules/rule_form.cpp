#include "views/rules/rule_form.h"

#include "core/report/summary.h"
#include "core/text/hangul.h"
#include "models/interface_language.h"
#include "views/settings/settings_tab.h"
#include "views/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace shallot {

namespace {

QStringList commaSeparated(QString text)
{
    return linesOf(text.replace(u',', u'\n'));
}

// An example may have several lines, which stand on one here.
QString linesOfEntries(const RuleEntries& entries)
{
    QStringList lines;
    for (const RuleEntry& entry : entries)
        lines << QString(entry.text).replace(u'\n', u'↵')
                     + (entry.replacement ? u" = "_s + *entry.replacement : QString());
    return lines.join(u'\n');
}

RuleEntries entriesIn(const QString& text, bool hasReplacements)
{
    static const QRegularExpression pair(uR"(^(.+?)\s*(?:=>|->|→|=)\s*(.*)$)"_s);
    RuleEntries entries;
    for (QString line : linesOf(text)) {
        const QRegularExpressionMatch match = hasReplacements ? pair.match(line) : QRegularExpressionMatch();
        entries << (match.hasMatch() ? RuleEntry{match.captured(1), match.captured(2)}
                                     : RuleEntry{line.replace(u'↵', u'\n')});
    }
    return entries;
}

QString textOfWhen(const QMap<QString, QStringList>& when)
{
    QStringList parts;
    for (auto field = when.cbegin(); field != when.cend(); ++field)
        parts << field.key() + u": "_s + field->join(u", ");
    return parts.join(u"; ");
}

// A field with no values may have any.
QMap<QString, QStringList> whenIn(const QString& text)
{
    QMap<QString, QStringList> when;
    for (const QString& part : linesOf(QString(text).replace(u';', u'\n'))) {
        const QStringList values = commaSeparated(part.section(u':', 1));
        when.insert(part.section(u':', 0, 0).trimmed(), values.isEmpty() ? QStringList{u"*"_s} : values);
    }
    return when;
}

} // namespace

RuleForm::RuleForm() : m_grid(new QGridLayout(this)), m_kind(new QComboBox), m_syntax(plainLabel())
{
    using enum RuleKind;
    m_grid->setColumnStretch(1, 1);
    const QList<RuleKind> withFindings{Words, Pattern, Template, Field};
    addChoices();
    addSought();
    addBoth(tr("&Question:"), u"question"_s, &OwnRule::question, {Question});
    addFlag(tr("It must be there"), u"required"_s, &OwnRule::isRequired, {Field});
    addFlag(tr("No two requirements may have the same value"), u"unique"_s, &OwnRule::isUnique, {Field});
    addList(tr("One o&f:"), u"oneOf"_s, tr("The allowed values, with commas between them"), &OwnRule::allowedValues,
            {Field});
    QLineEdit* expression = newLine(tr("A regular expression, such as SYS-[0-9]{4}"));
    addRow(tr("Matc&hes:"), u"matches"_s,
           {expression,
            {Field},
            [expression](const OwnRule& rule) { expression->setText(rule.expression.text); },
            [expression](OwnRule& rule) { rule.expression.text = expression->text().trimmed(); }});
    addBoth(tr("&Message:"), u"message"_s, &OwnRule::message, withFindings);
    addEntries(tr("&Bad examples:"), u"bad"_s, tr("One a line. The rule must find each."), &OwnRule::bad);
    addEntries(tr("&Good examples:"), u"good"_s, tr("One a line. The rule must pass each."), &OwnRule::good);
    addLimits();
    addBoth(tr("Title:"), u"title"_s, &OwnRule::title);
    addBoth(tr("Why:"), u"why"_s, &OwnRule::why);
    addBoth(tr("How to fix:"), u"how"_s, &OwnRule::how, withFindings);
    addList(tr("Criteria:"), u"criteria"_s, tr("Those that it fails; C9 if none is named"), &OwnRule::criteria,
            withFindings);
    setRule({});
}

void RuleForm::addChoices()
{
    QLineEdit* id = newLine(u"ACME-JARGON"_s);
    addRow(tr("&Id:"), u"id"_s,
           {id,
            {},
            [id](const OwnRule& rule) { id->setText(rule.id); },
            [id](OwnRule& rule) { rule.id = id->text().trimmed().toUpper(); }});
    m_kind->addItems({tr("Words to avoid or replace"), tr("A pattern to avoid"), tr("A form that sentences must have"),
                      tr("An attribute"), tr("A question for the reviewer")});
    addRow(tr("&Kind:"), u"kind"_s,
           {m_kind,
            {},
            [this](const OwnRule& rule) { m_kind->setCurrentIndex(static_cast<int>(rule.kind)); },
            [this](OwnRule& rule) { rule.kind = static_cast<RuleKind>(m_kind->currentIndex()); }});
    auto* severity = new QComboBox;
    for (const Severity level : {Severity::Blocker, Severity::Major, Severity::Minor, Severity::Note})
        severity->addItem(severityTitle(level, interfaceLanguage()));
    addRow(tr("Se&verity:"), u"severity"_s,
           {severity,
            {RuleKind::Words, RuleKind::Pattern, RuleKind::Template, RuleKind::Field},
            [severity](const OwnRule& rule) { severity->setCurrentIndex(static_cast<int>(rule.severity)); },
            [severity](OwnRule& rule) { rule.severity = static_cast<Severity>(severity->currentIndex()); }});
    connect(m_kind, &QComboBox::currentIndexChanged, this, &RuleForm::showKind);
    for (QComboBox* box : {m_kind, severity})
        connect(box, &QComboBox::currentIndexChanged, this, &RuleForm::noteEdit);
}

void RuleForm::addSought()
{
    using enum RuleKind;
    m_sought = newLines({}, 5);
    addRow(tr("&Words:"), u"sought"_s,
           {m_sought,
            {Words, Pattern, Template, Field},
            [this](const OwnRule& rule) {
                RuleEntries entries = rule.sought;
                for (RuleEntry& entry : entries)
                    entry.replacement = entry.replacement || rule.kind != Words ? entry.replacement : rule.replacement;
                m_sought->setPlainText(linesOfEntries(entries));
            },
            [this](OwnRule& rule) { rule.sought = entriesIn(m_sought->toPlainText(), rule.kind == Words); }});
    m_syntax->setForegroundRole(QPalette::PlaceholderText);
    m_syntax->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_grid->addWidget(m_syntax, m_grid->rowCount(), 1);
    QLineEdit* replacement = newLine(tr("For the marked words. {0} keeps them, and a lone - deletes them."));
    addRow(tr("&Replace with:"), u"replace"_s,
           {replacement,
            {Pattern},
            [replacement](const OwnRule& rule) {
                replacement->setText(rule.replacement == QString() ? u"-"_s : rule.replacement.value_or(QString()));
            },
            [replacement](OwnRule& rule) {
                if (const QString text = replacement->text().simplified(); !text.isEmpty())
                    rule.replacement = text == u"-" ? QString() : text;
            }});
    addFlag(tr("The replacement may change the meaning, so ask each time"), u"changesMeaning"_s,
            &OwnRule::changesMeaning, {Words, Pattern});
}

void RuleForm::addLimits()
{
    using enum RuleKind;
    const QList<RuleKind> onSentences{Words, Pattern, Template, Question};
    addEntries(tr("E&xcept in:"), u"except"_s, tr("Phrases or patterns within which the words are fine"),
               &OwnRule::except, {Words, Pattern});
    addEntries(tr("Onl&y if:"), u"onlyIf"_s, tr("Words or patterns, one of which the sentence must have"),
               &OwnRule::onlyIf, onSentences);
    addEntries(tr("&Unless:"), u"unless"_s, tr("Words or patterns that excuse the sentence"), &OwnRule::unless,
               onSentences);
    addList(tr("For &types:"), u"types"_s, tr("Types or ids, such as req, SYS-*. Empty: all"), &OwnRule::types);
    QLineEdit* when = newLine(tr("Such as asil: C, D; status: approved"));
    addRow(tr("With &attributes:"), u"when"_s,
           {when,
            {},
            [when](const OwnRule& rule) { when->setText(textOfWhen(rule.when)); },
            [when](OwnRule& rule) { rule.when = whenIn(when->text()); }});
    auto* language = new QComboBox;
    language->addItems({tr("English and Korean"), tr("English only"), tr("Korean only")});
    connect(language, &QComboBox::currentIndexChanged, this, &RuleForm::noteEdit);
    addRow(tr("&Language:"), u"language"_s,
           {language, onSentences,
            [language](const OwnRule& rule) {
                language->setCurrentIndex(rule.language ? static_cast<int>(*rule.language) + 1 : 0);
            },
            [language](OwnRule& rule) {
                if (language->currentIndex() > 0)
                    rule.language = static_cast<Language>(language->currentIndex() - 1);
            }});
}

void RuleForm::addRow(const QString& label, const QString& name, const Binding& binding)
{
    binding.row->setObjectName(u"rule-"_s + name);
    auto* caption = new QLabel(label);
    caption->setBuddy(binding.row);
    caption->setContentsMargins(0, 4, 0, 0);
    const int row = m_grid->rowCount();
    m_grid->addWidget(caption, row, 0, Qt::AlignTop);
    m_grid->addWidget(binding.row, row, 1);
    m_bindings << binding;
    m_captions.insert(binding.row, caption);
}

QLineEdit* RuleForm::newLine(const QString& hint) const
{
    auto* line = new QLineEdit;
    line->setPlaceholderText(hint);
    connect(line, &QLineEdit::textChanged, this, &RuleForm::noteEdit);
    return line;
}

QPlainTextEdit* RuleForm::newLines(const QString& hint, int lines)
{
    auto* editor = new QPlainTextEdit;
    editor->setPlaceholderText(hint);
    editor->setTabChangesFocus(true);
    editor->setFixedHeight(fontMetrics().lineSpacing() * lines + 14);
    editor->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(editor, &QPlainTextEdit::textChanged, this, &RuleForm::noteEdit);
    return editor;
}

void RuleForm::addEntries(const QString& label, const QString& name, const QString& hint, RuleEntries OwnRule::*member,
                          const QList<RuleKind>& kinds)
{
    QPlainTextEdit* editor = newLines(hint, member == &OwnRule::bad || member == &OwnRule::good ? 3 : 2);
    addRow(label, name,
           {editor, kinds,
            [editor, member](const OwnRule& rule) { editor->setPlainText(linesOfEntries(rule.*member)); },
            [editor, member](OwnRule& rule) { rule.*member = entriesIn(editor->toPlainText(), false); }});
}

void RuleForm::addList(const QString& label, const QString& name, const QString& hint, QStringList OwnRule::*member,
                       const QList<RuleKind>& kinds)
{
    QLineEdit* line = newLine(hint);
    addRow(label, name,
           {line, kinds, [line, member](const OwnRule& rule) { line->setText((rule.*member).join(u", ")); },
            [line, member](OwnRule& rule) { rule.*member = commaSeparated(line->text()); }});
}

void RuleForm::addBoth(const QString& label, const QString& name, Bilingual OwnRule::*member,
                       const QList<RuleKind>& kinds)
{
    const bool isMessage = member == &OwnRule::message;
    QLineEdit* english =
        newLine(isMessage ? tr("In English. {0} is the words, and {1} their replacement.") : tr("In English"));
    QLineEdit* korean = newLine(tr("In Korean. Either one serves for both."));
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(2);
    for (const auto& [line, code] : {std::pair{english, u"-en"_s}, {korean, u"-ko"_s}}) {
        line->setObjectName(u"rule-"_s + name + code);
        line->setAccessibleName(withoutMnemonic(label) + u' ' + line->placeholderText());
        column->addWidget(line);
    }
    both->setFocusProxy(english);
    const auto show = [english, korean, member](const OwnRule& rule) {
        const Bilingual& text = rule.*member;
        const bool isKorean = text.english == text.korean && std::ranges::any_of(text.korean, isSyllable);
        english->setText(isKorean ? QString() : text.english);
        korean->setText(isKorean || text.english != text.korean ? text.korean : QString());
        for (QLineEdit* line : {english, korean})
            line->setCursorPosition(0);
    };
    addRow(label, name, {both, kinds, show, [english, korean, member](OwnRule& rule) {
                             rule.*member = {english->text().trimmed(), korean->text().trimmed()};
                         }});
}

void RuleForm::addFlag(const QString& label, const QString& name, bool OwnRule::*member, const QList<RuleKind>& kinds)
{
    auto* box = new QCheckBox(label);
    connect(box, &QCheckBox::toggled, this, &RuleForm::noteEdit);
    addRow({}, name,
           {box, kinds, [box, member](const OwnRule& rule) { box->setChecked(rule.*member); },
            [box, member](OwnRule& rule) { rule.*member = box->isChecked(); }});
}

void RuleForm::noteEdit()
{
    if (!m_isShowing)
        emit edited();
}

void RuleForm::showKind()
{
    const auto kind = static_cast<RuleKind>(m_kind->currentIndex());
    for (const Binding& binding : std::as_const(m_bindings)) {
        for (QWidget* widget : QList<QWidget*>{binding.row, m_captions[binding.row]})
            widget->setVisible(binding.kinds.isEmpty() || binding.kinds.contains(kind));
    }
    const QString parts = tr(
        "… is any words, (a|b) either, a? optional. <noun>, <verb>, <adverb>, <number> and <lemma:use> are one word. "
        "<subject>, <modal>, <action>, <object>, <condition>, <quantity> and <time> are a whole part.");
    const QList<std::array<QString, 3>> byKind{
        {tr("&Words:"), tr("utilize = use"),
         tr("One a line, and found in its inflected forms too. After = comes the replacement; with nothing after it, "
            "the words "
            "are deleted.")},
        {tr("&Patterns:"), tr("<modal> [<adverb>]"), parts + u' ' + tr("[ ] marks the words to report.")},
        {tr("&Forms:"), tr("When …, <subject> shall <action>"),
         tr("One a line; a sentence must fit one of them.") + u' ' + parts},
        {tr("Attribut&e:"), tr("status"),
         tr("The name of a field or a column, or id, title, type or asil. An example is a line such as “status: "
            "draft”.")},
        {QString(), QString(),
         tr("It is asked on the Assess page, and “yes” must mean that all is well. With “Only if” it is asked at each "
            "requirement that fits, and otherwise once for a document.")}};
    const auto& [label, example, syntax] = byKind[m_kind->currentIndex()];
    m_captions[m_sought]->setText(label);
    m_sought->setPlaceholderText(example);
    m_syntax->setText(syntax);
}

void RuleForm::setRule(const OwnRule& rule)
{
    const QScopedValueRollback showing(m_isShowing, true);
    for (const Binding& binding : std::as_const(m_bindings))
        binding.show(rule);
    showKind();
}

OwnRule RuleForm::rule() const
{
    OwnRule rule;
    for (const Binding& binding : m_bindings) {
        if (binding.kinds.isEmpty() || binding.kinds.contains(static_cast<RuleKind>(m_kind->currentIndex())))
            binding.store(rule);
    }
    return rule;
}

void RuleForm::focusFirstField()
{
    m_bindings.first().row->setFocus(Qt::TabFocusReason);
}

} // namespace shallot
