#include "views/settings_dialog.h"

#include "models/interface_language.h"
#include "views/composition.h"
#include "views/pair_table.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace shallot {

namespace {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace

SettingsDialog::SettingsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_original(workspace.session().settings().config),
      m_references(new PairTable({tr("Topic, such as CANFD"), tr("Document number")}, m_original.references)),
      m_readings(new PairTable({tr("Name"), tr("As it is spoken, in Hangul")}, m_original.readings)),
      m_terms(new QPlainTextEdit(m_original.terms.join(u'\n'))), m_problem(plainLabel({}))
{
    setWindowTitle(tr("Project Settings"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QFormLayout(this);
    form->addRow(plainLabel(tr("A rewrite adds only the names that are given here. They are kept in shallot.yaml.")));
    const QList<std::tuple<Party, QString, QString>> parties{
        {Party::System, tr("&System:"), tr("The subject of behaviour")},
        {Party::Supplier, tr("S&upplier:"), tr("The subject of design work and deliverables")},
        {Party::Customer, tr("&Customer:"), tr("Who receives deliverables and is consulted")}};
    for (const auto& [party, label, hint] : parties) {
        auto* name = m_names[party] = new QLineEdit(m_original.context.value(party));
        name->setObjectName(partyNames.nameOf(party));
        name->setPlaceholderText(hint);
        form->addRow(label, name);
    }
    m_references->setObjectName(u"references"_s);
    m_readings->setObjectName(u"readings"_s);
    m_readings->setToolTip(tr("The last syllable decides the particle: 은 or 는, 을 or 를."));
    m_terms->setPlaceholderText(tr("One a line. No rule calls these vague, misspelt or undefined."));
    m_terms->setTabChangesFocus(true);
    form->addRow(tr("&Reference documents:"), m_references);
    form->addRow(tr("R&eadings of names:"), m_readings);
    form->addRow(tr("&Terms:"), m_terms);
    form->addRow(m_problem);
    m_problem->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &SettingsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&workspace, &Workspace::closed, this, &QDialog::reject);
    connect(&workspace, &Workspace::failed, this, [this](const Error& error) {
        m_problem->setText(error.in(interfaceLanguage()));
        m_problem->show();
    });
    resize(640, 560);
}

Config SettingsDialog::edited() const
{
    Config config = m_original;
    for (auto name = m_names.cbegin(); name != m_names.cend(); ++name)
        config.context.insert(name.key(), name.value()->text().simplified());
    config.references = m_references->pairs();
    config.readings = m_readings->pairs();
    config.terms.clear();
    for (const QString& line : m_terms->toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty())
            config.terms << line.simplified();
    }
    return config;
}

void SettingsDialog::accept()
{
    finishComposing();
    // A cell's editor keeps what was typed until the cell is left.
    m_references->setCurrentIndex({});
    m_readings->setCurrentIndex({});
    const QList<ConfigEntry> changes = entriesChanging(m_original, edited());
    if (changes.isEmpty() || m_workspace.configure(changes))
        QDialog::accept();
}

} // namespace shallot
