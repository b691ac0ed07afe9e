#pragma once

#include "models/exporter.h"
#include "models/workspace.h"
#include "views/actions.h"
#include "views/banners.h"
#include "views/export_dialog.h"

namespace shallot {

// Asks where a report goes, and says how writing it went.
class ExportFlow : public QObject {
    Q_OBJECT

public:
    ExportFlow(Workspace& workspace, const Actions& actions, Banners& banners, std::function<ReportSource()> filtered,
               QWidget* window);

signals:
    // -1 when it is over.
    void progressed(int percent);

private:
    void ask(const QString& format);
    void askForPath(const ExportDialog& chosen);

    Workspace& m_workspace;
    Banners& m_banners;
    std::function<ReportSource()> m_filtered;
    QWidget* m_window;
    Exporter m_exporter;
};

} // namespace shallot
