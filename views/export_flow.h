#pragma once

#include "models/exporter.h"
#include "models/workspace.h"
#include "views/actions.h"
#include "views/banners.h"

namespace shallot {

// Asks where a report goes, and says how writing it went.
class ExportFlow : public QObject {
    Q_OBJECT

public:
    ExportFlow(Workspace& workspace, const Actions& actions, Banners& banners, QWidget* window);

signals:
    // -1 when it is over.
    void progressed(int percent);

private:
    void ask(const QStringList& filters, Language language);
    void start(const QString& path, Language language);

    Workspace& m_workspace;
    Banners& m_banners;
    QWidget* m_window;
    Exporter m_exporter;
};

} // namespace shallot
