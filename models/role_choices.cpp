#include "models/role_choices.h"

#include "core/formats/format.h"
#include "core/formats/self_check/chosen_roles.h"

namespace shallot {

void chooseRole(Workspace& workspace, const QString& file, const QString& name, std::optional<Role> role)
{
    const QString key = workspace.session().settings().configName(file) + u'#' + name;
    workspace.configure(
        {{u"roles"_s, key.normalized(QString::NormalizationForm_C), role ? roleNames.nameOf(*role) : u"none"_s}});
}

void markAsRequirement(Workspace& workspace, const QString& file, qsizetype offset)
{
    workspace.service().when(Freshness::Edits, &workspace, [&workspace, file, offset] {
        const Project& project = workspace.review().project();
        const Document& document = project.document(project.indexOfFile(file));
        const auto edit = document.error ? std::nullopt : document.format->markAsRequirement(document, offset);
        if (edit)
            workspace.type(document.parts.first().path, *edit);
        else if (const auto names = namesAt(document, offset, workspace.review().settings().lexicon()))
            chooseRole(workspace, file, names->single, Role::Obligation);
        else
            emit workspace.failed({Message{"decide.notMarkable"}, file});
    });
}

} // namespace shallot
