#pragma once

#include "core/review/step.h"

#include <QElapsedTimer>
#include <QUndoCommand>

// They hold paths and values, never rows or pointers into a review. One that fails reports it and withdraws.
namespace shallot {

class Workspace;

class TypeCommand : public QUndoCommand {
public:
    TypeCommand(Workspace& workspace, QString path, Splice splice);

    void redo() override;
    void undo() override;
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* command) override;

private:
    Workspace& m_workspace;
    QString m_path;
    Splice m_splice;
    QElapsedTimer m_sinceLastKey;
};

class DecideCommand : public QUndoCommand {
public:
    DecideCommand(Workspace& workspace, Step step, const QString& title);

    void redo() override;
    void undo() override;
    const Step& step() const { return m_step; }

private:
    Workspace& m_workspace;
    Step m_step;
};

} // namespace shallot
