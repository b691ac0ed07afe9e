#include "views/reading/role_dialog.h"

#include "core/report/reading_account.h"
#include "models/interface_language.h"
#include "models/role_choices.h"
#include "views/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace shallot {

RoleDialog::RoleDialog(Workspace& workspace, const QString& file, const PassageNames& names, QWidget* parent)
    : QDialog(parent)
{
    const Language language = interfaceLanguage();
    const int textWidth = fontMetrics().averageCharWidth() * 70;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(withoutMnemonic(say("reading.changeRole", language)).remove(u'…'));
    setMinimumWidth(textWidth + 60);

    auto* roles = new QComboBox;
    roles->setObjectName(u"role"_s);
    for (std::size_t i = 0; i < roleNames.names.size(); ++i)
        roles->addItem(roleTitle(static_cast<Role>(i), language));
    roles->setCurrentIndex(static_cast<int>(names.role.value_or(Role::Obligation)));
    const QString likeness = say("reading.forAlike", language, {likenessTitle(names.alike, language)});
    auto* alike = new QCheckBox(fontMetrics().elidedText(likeness, Qt::ElideRight, textWidth).replace(u'&', u"&&"_s));
    alike->setObjectName(u"alike"_s);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);

    auto* form = new QFormLayout(this);
    form->addRow(plainLabel(fontMetrics().elidedText(names.text.simplified(), Qt::ElideRight, textWidth * 2)));
    form->addRow(say("reading.role", language), roles);
    form->addRow(alike);
    form->addRow(plainLabel(say("reading.rolesAre", language), 0.9));
    form->addRow(buttons);
    alike->setVisible(names.alike != names.single);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &workspace, file, names, roles, alike] {
        const auto role = static_cast<Role>(roles->currentIndex());
        chooseRole(workspace, file, alike->isChecked() ? names.alike : names.single, role);
        accept();
    });
}

} // namespace shallot
