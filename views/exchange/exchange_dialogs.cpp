#include "views/exchange/exchange_dialogs.h"

#include "core/exchange/sending.h"
#include "models/interface_language.h"
#include "views/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace shallot {

namespace {

QDialogButtonBox* buttonsOf(QDialog& dialog, const QString& label, bool canGoOn)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, &dialog);
    QPushButton* go = buttons->addButton(label, QDialogButtonBox::AcceptRole);
    go->setEnabled(canGoOn);
    go->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

} // namespace

SendDialog::SendDialog(const ReviewPtr& review, const ReportSource& filtered, QWidget* parent)
    : QDialog(parent), m_review(review), m_scope(new QComboBox), m_form(new QComboBox), m_language(new QComboBox)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Send Findings to the Author"));
    const auto offer = [this](const QString& title, const QList<const Finding*>& findings) {
        if (!findings.isEmpty()) {
            m_scope->addItem(u"%1 (%2)"_s.arg(title).arg(findings.size()));
            m_scopes << findings;
        }
    };
    const QList<const Finding*> open = findingsToSend(ReportModel(*review));
    QList<const Finding*> confirmed = open;
    confirmed.removeIf([](const Finding* finding) { return finding->stage == Stage::Open; });
    if (filtered)
        offer(tr("Those under the current filter"), findingsToSend(filtered()));
    offer(tr("Confirmed and not yet closed"), confirmed);
    offer(tr("All open findings"), open);
    m_scope->setObjectName(u"sendScope"_s);
    m_form->setObjectName(u"sendForm"_s);
    m_language->setObjectName(u"sendLanguage"_s);
    m_language->addItems({say("label.language", Language::English), say("label.language", Language::Korean)});
    m_language->setCurrentIndex(static_cast<int>(interfaceLanguage()));
    connect(m_scope, &QComboBox::currentIndexChanged, this, &SendDialog::listForms);
    listForms();
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Findings:"), m_scope);
    form->addRow(tr("&As:"), m_form);
    form->addRow(tr("&Language:"), m_language);
    form->addRow(plainLabel(m_scopes.isEmpty()
                                ? say("send.nothing", interfaceLanguage())
                                : tr("Shallot writes a file for you to pass on. Your own files stay as they are.")));
    form->addRow(buttonsOf(*this, tr("&Save…"), !m_scopes.isEmpty()));
    setMinimumWidth(fontMetrics().averageCharWidth() * 76);
}

void SendDialog::listForms()
{
    m_form->clear();
    for (const qsizetype document : wordFilesOf(*m_review, m_scopes.value(m_scope->currentIndex()))) {
        const QString& file = m_review->project().document(document).file;
        m_form->addItem(tr("A copy of %1 with comments and tracked changes").arg(file), file);
    }
    m_form->addItem(tr("A workbook with a list of answers"));
}

QStringList SendDialog::findingIds() const
{
    const QString file = wordFile();
    QStringList ids;
    for (const Finding* finding : m_scopes.value(m_scope->currentIndex())) {
        const Document* document = m_review->documentOf(*finding);
        if (file.isEmpty() || !document || document->file == file)
            ids << finding->id();
    }
    return ids;
}

QString SendDialog::wordFile() const
{
    return m_form->currentData().toString();
}

Language SendDialog::language() const
{
    return static_cast<Language>(m_language->currentIndex());
}

ReceiveDialog::ReceiveDialog(const Receipt& receipt, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The Author's Answers"));
    const QStringList header{tr("Match"), tr("Place"), tr("Finding"), tr("Answer"), tr("Remark")};
    auto* table = new QTableWidget(static_cast<int>(receipt.answers.size()), static_cast<int>(header.size()));
    table->setObjectName(u"answers"_s);
    table->setAccessibleName(windowTitle());
    table->setHorizontalHeaderLabels(header);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setStretchLastSection(true);
    int column = 0;
    for (const int characters : {20, 28, 28, 12})
        table->setColumnWidth(column++, fontMetrics().averageCharWidth() * characters);
    // What needs a look comes first.
    QList<ReceivedAnswer> answers = receipt.answers;
    std::stable_partition(answers.begin(), answers.end(),
                          [](const ReceivedAnswer& one) { return one.status == AnswerStatus::Unmatched; });
    for (int row = 0; row < answers.size(); ++row) {
        const QStringList cells = answers[row].cells(interfaceLanguage());
        for (int cell = 0; cell < cells.size(); ++cell)
            table->setItem(row, cell, new QTableWidgetItem(cells[cell]));
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(receipt.summary(interfaceLanguage())));
    layout->addWidget(table, 1);
    layout->addWidget(buttonsOf(*this, tr("&Take the Answers"), !receipt.step().decisions.isEmpty()));
    fitDialog(*this, {1000, 520});
}

} // namespace shallot
