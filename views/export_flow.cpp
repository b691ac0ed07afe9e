#include "views/export_flow.h"

#include "models/interface_language.h"
#include "models/preferences.h"
#include "views/exchange/file_questions.h"

#include <QDir>

namespace shallot {

ExportFlow::ExportFlow(Workspace& workspace, const Actions& actions, Banners& banners,
                       std::function<ReportSource()> filtered, QWidget* window)
    : QObject(window), m_workspace(workspace), m_banners(banners), m_filtered(std::move(filtered)), m_window(window)
{
    const auto askSoon = [this](const QString& format) {
        m_workspace.service().when(Freshness::WholeProject, this, [this, format] { ask(format); });
    };
    actions.on(ActionId::ExportPdf, this, [askSoon] { askSoon(u"pdf"_s); });
    actions.on(ActionId::ExportFindings, this, [askSoon] { askSoon(u"csv"_s); });
    connect(&m_exporter, &Exporter::progressed, this, &ExportFlow::progressed);
    connect(&m_exporter, &Exporter::failed, this, [this](const Error& error) {
        emit progressed(-1);
        m_banners.postError(error, u"export"_s);
    });
    connect(&m_exporter, &Exporter::finished, this, [this](const QString& path) {
        emit progressed(-1);
        m_banners.post(noticeOfFile(tr("The report is in %1.").arg(QDir::toNativeSeparators(path)), path));
    });
}

void ExportFlow::ask(const QString& format)
{
    const ReviewPtr review = m_workspace.session().review();
    const Result<Cover> kept = coverOf(review->project());
    if (!kept)
        m_banners.postError(kept.error());
    Cover cover = kept.value_or(Cover());
    // Earlier releases kept the plan's name among the user's preferences.
    if (const QString plan = preferences::ofProject(review->settings().root, "plans");
        cover == Cover() && !plan.isEmpty())
        cover.texts.insert(CoverField::Plan, plan);
    auto* dialog = new ExportDialog([review] { return ReportModel(*review); }, m_filtered(),
                                    new CoverForm(review->project(), cover), m_window);
    dialog->setFormat(format);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { askForPath(*dialog); });
    dialog->open();
}

void ExportFlow::askForPath(const ExportDialog& chosen)
{
    const Settings& settings = m_workspace.session().settings();
    ReportOptions options = chosen.options();
    options.run = m_workspace.frsRun();
    const Project& project = m_workspace.review().project();
    // A project that cannot be written to is still reported on.
    if (chosen.hasPages() && options.cover != coverOf(project).value_or(Cover())
        && m_workspace.succeeded(rememberCover(project, options.cover)))
        preferences::setOfProject(settings.root, "plans", {});
    const QDir folder(settings.isAssessing() ? settings.assessmentFolder : settings.root);
    askWhereToSave(
        m_window, tr("Export the Report"), folder.filePath(u"review-"_s + codeOf(options.languages.first())),
        {chosen.suffix()}, [this, options, source = chosen.source(), format = chosen.format()](const QString& path) {
            const auto stop = [this] {
                m_exporter.cancel();
                emit progressed(-1);
            };
            m_banners.post({u"export"_s, Notice::Kind::Information, tr("Writing the report…"), {{tr("Stop"), stop}}});
            m_exporter.start(source, path, format, options);
        });
}

} // namespace shallot
