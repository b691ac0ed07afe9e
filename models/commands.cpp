#include "models/commands.h"

#include "models/workspace.h"

namespace shallot {

TypeCommand::TypeCommand(Workspace& workspace, QString path, Splice splice)
    : QUndoCommand(Workspace::tr("Typing")), m_workspace(workspace), m_path(std::move(path)),
      m_splice(std::move(splice))
{
    m_sinceLastKey.start();
}

void TypeCommand::redo()
{
    setObsolete(!m_workspace.splice(m_path, m_splice));
}

void TypeCommand::undo()
{
    setObsolete(!m_workspace.splice(m_path, m_splice.inverted()));
}

// A run of typing or deleting is one step, up to a pause or a new line.
bool TypeCommand::mergeWith(const QUndoCommand* command)
{
    constexpr qint64 pauseMs = 2000;
    const auto* next = dynamic_cast<const TypeCommand*>(command);
    if (!next || next->m_path != m_path || m_sinceLastKey.restart() > pauseMs
        || next->m_splice.inserted.contains(u'\n'))
        return false;
    const Splice& added = next->m_splice;
    if (added.at == m_splice.at + m_splice.inserted.size()) {
        m_splice.removed += added.removed;
        m_splice.inserted += added.inserted;
        m_splice.addGrowthOf(added);
        return true;
    }
    if (m_splice.inserted.isEmpty() && added.at + added.removed.size() == m_splice.at) {
        m_splice = {added.at, added.removed + m_splice.removed, added.inserted, m_splice.growth};
        m_splice.addGrowthOf(added);
        return true;
    }
    return false;
}

DecideCommand::DecideCommand(Workspace& workspace, Step step, const QString& title)
    : QUndoCommand(title), m_workspace(workspace), m_step(std::move(step))
{
}

void DecideCommand::redo()
{
    setObsolete(!m_workspace.run(m_step, false));
}

void DecideCommand::undo()
{
    setObsolete(!m_workspace.run(m_step, true));
}

} // namespace shallot
