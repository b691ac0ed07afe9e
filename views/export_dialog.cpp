#include "views/export_dialog.h"

#include "models/interface_language.h"
#include "views/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPainter>
#include <QScrollArea>

namespace shallot {

namespace {

constexpr int previewWidth = 620;
constexpr int previewPages = 7;

} // namespace

ExportDialog::ExportDialog(ReportSource whole, ReportSource filtered, CoverForm* cover, QWidget* parent)
    : QDialog(parent), m_whole(std::move(whole)), m_filtered(std::move(filtered)), m_format(new QComboBox),
      m_language(new QComboBox), m_paper(new QComboBox), m_extent(new QComboBox), m_cover(cover),
      m_usesFilter(new QCheckBox(tr("Only what the &filter shows"))), m_pages(plainLabel())
{
    setWindowTitle(tr("Export the Report"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [title, name] : {std::pair{u"PDF"_s, u"pdf"_s},
                                      {u"Word"_s, u"docx"_s},
                                      {u"Markdown"_s, u"markdown"_s},
                                      {tr("Findings sheet (CSV)"), u"csv"_s},
                                      {u"JSON"_s, u"json"_s},
                                      {u"SARIF"_s, u"sarif"_s},
                                      {u"GitLab Code Quality"_s, u"codequality"_s}})
        m_format->addItem(title, name);
    m_format->setObjectName(u"exportFormat"_s);
    m_language->addItems(
        {say("label.language", Language::English), say("label.language", Language::Korean), tr("Both, side by side")});
    m_language->setCurrentIndex(static_cast<int>(interfaceLanguage()));
    m_paper->addItems({u"A4"_s, u"Letter"_s});
    m_extent->addItems({tr("Full"), tr("Summary")});
    m_usesFilter->setEnabled(m_filtered != nullptr);
    m_pages->setObjectName(u"exportPreview"_s);
    m_pages->setAlignment(Qt::AlignHCenter | Qt::AlignTop);

    auto* fields = new QFormLayout;
    fields->addRow(tr("F&ormat"), m_format);
    fields->addRow(tr("&Language"), m_language);
    fields->addRow(tr("&Paper"), m_paper);
    fields->addRow(tr("E&xtent"), m_extent);
    fields->addRow(m_usesFilter);
    fields->addRow(m_cover);
    fields->setVerticalSpacing(3);
    auto* buttons = new QHBoxLayout;
    addButton(buttons, "exportCancel", tr("Cancel"), [this] { reject(); });
    addButton(buttons, "exportSave", tr("&Export…"), [this] { accept(); })->setDefault(true);
    auto* scroll = new QScrollArea;
    scroll->setWidget(m_pages);
    scroll->setWidgetResizable(true);
    scroll->setMinimumWidth(previewWidth + 40);
    scroll->setAccessibleName(tr("Preview"));
    auto* grid = new QGridLayout(this);
    grid->addLayout(fields, 0, 0);
    grid->addLayout(buttons, 1, 0);
    grid->addWidget(scroll, 0, 1, 2, 1);
    grid->setRowStretch(0, 1);
    fitDialog(*this, {1140, 820});
    for (const QComboBox* box : {m_format, m_language, m_paper, m_extent})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::preview);
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(400));
    m_typingPause.callOnTimeout(this, &ExportDialog::preview);
    connect(m_cover, &CoverForm::changed, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_usesFilter, &QCheckBox::toggled, this, &ExportDialog::preview);
    preview();
}

void ExportDialog::setFormat(const QString& format)
{
    m_format->setCurrentIndex(m_format->findData(format));
}

QString ExportDialog::format() const
{
    return m_format->currentData().toString();
}

QString ExportDialog::suffix() const
{
    return QHash<QString, QString>{{u"markdown"_s, u"md"_s}, {u"codequality"_s, u"json"_s}}.value(format(), format());
}

ReportOptions ExportDialog::options() const
{
    const Language first = interfaceLanguage();
    const QList<Language> both{first, first == Language::Korean ? Language::English : Language::Korean};
    return {m_language->currentIndex() == 2 ? both : QList{static_cast<Language>(m_language->currentIndex())},
            {},
            m_paper->currentIndex() == 1,
            m_extent->currentIndex() == 1,
            m_cover->cover()};
}

ReportSource ExportDialog::source() const
{
    return m_usesFilter->isChecked() ? m_filtered : m_whole;
}

void ExportDialog::preview()
{
    for (QWidget* field : std::initializer_list<QWidget*>{m_paper, m_extent, m_cover})
        field->setEnabled(hasPages());
    m_previewing.cancel();
    if (!hasPages() || m_pages->pixmap().isNull())
        m_pages->setText(hasPages() ? tr("Laying out the first pages…") : tr("Only PDF and Word have a preview."));
    if (hasPages())
        m_previewing.start(
            [source = source(), options = options()](const Progress& progress) {
                return previewOf(source(), options, previewPages, progress);
            },
            [this](const Result<QList<QImage>>& pages) { showPages(pages); });
}

void ExportDialog::showPages(const Result<QList<QImage>>& pages)
{
    constexpr int gap = 10;
    if (!pages) {
        m_pages->setText(pages.error().in(interfaceLanguage()));
        return;
    }
    const int height = pages->first().height() * previewWidth / pages->first().width() + gap;
    QPixmap strip(previewWidth, height * static_cast<int>(pages->size()));
    strip.fill(palette().color(QPalette::Mid));
    QPainter painter(&strip);
    for (int page = 0; page < pages->size(); ++page)
        painter.drawImage(0, page * height, pages->at(page).scaledToWidth(previewWidth, Qt::SmoothTransformation));
    painter.end();
    m_pages->setPixmap(strip);
}

} // namespace shallot
