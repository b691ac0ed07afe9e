#include "views/export_flow.h"

#include "models/interface_language.h"

#include <QDesktopServices>
#include <QFileDialog>

namespace shallot {

ExportFlow::ExportFlow(Workspace& workspace, const Actions& actions, Banners& banners, QWidget* window)
    : QObject(window), m_workspace(workspace), m_banners(banners), m_window(window)
{
    const Language own = interfaceLanguage();
    const QStringList pdf{u"PDF (*.pdf)"_s};
    actions.on(ActionId::ExportPdf, this, [this, pdf, own] { ask(pdf, own); });
    actions.on(ActionId::ExportPdfOtherLanguage, this,
               [this, pdf, own] { ask(pdf, own == Language::Korean ? Language::English : Language::Korean); });
    actions.on(ActionId::ExportFindings, this, [this, own] {
        ask({u"Markdown (*.md)"_s, u"JSON (*.json)"_s, u"SARIF (*.sarif)"_s}, own);
    });
    connect(&m_exporter, &Exporter::progressed, this, &ExportFlow::progressed);
    connect(&m_exporter, &Exporter::failed, this, [this](const Error& error) {
        emit progressed(-1);
        m_banners.post({u"export"_s, Notice::Kind::Error, error.in(interfaceLanguage())});
    });
    connect(&m_exporter, &Exporter::finished, this, [this](const QString& path) {
        emit progressed(-1);
        const auto show = [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); };
        m_banners.post({u"export"_s,
                        Notice::Kind::Success,
                        tr("The report is in %1.").arg(QDir::toNativeSeparators(path)),
                        {{tr("Open it"), show}}});
    });
}

void ExportFlow::ask(const QStringList& filters, Language language)
{
    const QDir root(m_workspace.session().settings().root);
    auto* dialog = new QFileDialog(m_window, tr("Export the Report"), root.path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    const auto useSuffixOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    useSuffixOf(filters.first());
    connect(dialog, &QFileDialog::filterSelected, dialog, useSuffixOf);
    dialog->selectFile(u"review-"_s + codeOf(language));
    connect(dialog, &QFileDialog::fileSelected, this, [this, language](const QString& path) { start(path, language); });
    dialog->open();
}

void ExportFlow::start(const QString& path, Language language)
{
    if (!m_workspace.isOpen())
        return;
    m_workspace.catchUp();
    const auto stop = [this] {
        m_exporter.cancel();
        emit progressed(-1);
    };
    m_banners.post({u"export"_s, Notice::Kind::Information, tr("Writing the report…"), {{tr("Stop"), stop}}});
    m_exporter.start(m_workspace.session().review(), path, language, m_workspace.frsRun());
}

} // namespace shallot
