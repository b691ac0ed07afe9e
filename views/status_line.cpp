#include "views/status_line.h"

#include "core/report/summary.h"
#include "models/interface_language.h"

#include <QLabel>
#include <QProgressBar>

namespace shallot {

StatusLine::StatusLine(Workspace& workspace, Selection& selection, FindingsModel& findings)
    : m_workspace(workspace), m_selection(selection), m_findings(findings), m_text(new QLabel),
      m_progress(new QProgressBar)
{
    m_text->setObjectName(u"status"_s);
    m_text->setTextFormat(Qt::PlainText);
    m_text->setIndent(4);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setFixedSize(180, fontMetrics().height() + 2);
    addPermanentWidget(m_text, 1);
    addPermanentWidget(m_progress);
    connect(&findings, &QAbstractItemModel::modelReset, this, &StatusLine::refresh);
    connect(&selection, &Selection::changed, this, &StatusLine::refresh);
    m_patience.setInterval(std::chrono::milliseconds(400));
    m_patience.setSingleShot(true);
    m_patience.callOnTimeout(this, [this] {
        m_showsBusy = true;
        refresh();
    });
    connect(&workspace, &Workspace::busyChanged, this, [this](bool isBusy) {
        if (isBusy)
            m_patience.start();
        else
            m_patience.stop();
        if (std::exchange(m_showsBusy, false))
            refresh();
    });
    connect(&workspace, &Workspace::openingProgressed, this, &StatusLine::showJobProgress);
    connect(&workspace, &Workspace::openingFinished, this, [this] { showJobProgress(-1); });
}

void StatusLine::showJobProgress(int percent)
{
    m_jobPercent = percent;
    refresh();
}

void StatusLine::refresh()
{
    if (!m_workspace.isOpen())
        return;
    const Project& project = m_workspace.review().project();
    int requirements = 0;
    int scenarios = 0;
    for (qsizetype document = 0; document < project.documents().size(); ++document) {
        requirements += static_cast<int>(m_workspace.review().reviewed(document).requirements);
        scenarios += static_cast<int>(m_workspace.review().reviewed(document).scenarios);
    }
    const auto total = static_cast<int>(m_findings.totalCount());
    QStringList parts;
    if (m_showsBusy)
        parts << tr("Working on it…");
    if (requirements > 0 || scenarios == 0)
        parts << tr("%n requirement(s)", nullptr, requirements);
    if (scenarios > 0)
        parts << tr("%n scenario(s)", nullptr, scenarios);
    parts << tr("%1 of %n finding(s) decided", nullptr, total).arg(m_findings.decidedCount());
    if (project.settings().isAssessing())
        parts << tr("Assessment mode: decisions are proposals");
    if (!m_workspace.session().options().signedConfig.isEmpty())
        parts << tr("With the settings of a sign-off");
    if (project.settings().isAuthoring)
        parts << tr("Authoring mode: hints only");
    if (const qsizetype index = m_selection.document(); index >= 0 && !project.document(index).parts.isEmpty()) {
        const Document& document = project.document(index);
        const SourceText& source = document.source();
        parts << source.encodingName() << (source.package() ? QString() : source.lineEndName());
        if (m_selection.item().isValid() && source.package())
            parts << placeInWords(document, project.item(m_selection.item()), interfaceLanguage());
    }
    parts.removeAll(QString());
    m_text->setText(parts.join(u"  ·  "));
    const int decidedPercent = total == 0 ? (requirements + scenarios > 0 ? 100 : 0)
                                          : static_cast<int>(m_findings.decidedCount() * 100 / total);
    m_progress->setMaximum(m_showsBusy && m_jobPercent < 0 ? 0 : 100);
    m_progress->setValue(m_jobPercent >= 0 ? m_jobPercent : decidedPercent);
}

} // namespace shallot
