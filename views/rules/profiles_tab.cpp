#include "views/rules/profiles_tab.h"

#include "core/project/profile.h"
#include "core/report/export_file.h"
#include "models/interface_language.h"
#include "views/widgets.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTimer>

namespace shallot {

ProfilesTab::ProfilesTab(RulesDraft& draft, const Settings& settings)
    : m_draft(draft), m_folder(QFileInfo(settings.configPath()).path()), m_list(new QListWidget), m_name(new QLineEdit),
      m_version(new QLineEdit(u"1"_s))
{
    m_list->setObjectName(u"profiles"_s);
    m_list->setAccessibleName(tr("Profiles"));
    m_list->setWordWrap(true);
    m_list->setSpacing(4);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* row) {
        // The list is filled anew, which must wait until it has done with the row.
        QTimer::singleShot(0, this,
                           [this, reference = row->data(Qt::UserRole).toString(),
                            isTicked = row->checkState() == Qt::Checked] { extend(reference, isTicked); });
    });
    auto* adding = new QHBoxLayout;
    addButton(adding, "addProfile", tr("&Add a File…"), [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Add a Profile"), m_folder, u"*.yaml *.yml"_s);
            !path.isEmpty())
            addFile(path);
    });
    adding->addStretch();

    auto* sharing = new QGroupBox(tr("Share this project’s rules and settings as a profile"));
    auto* form = new QFormLayout(sharing);
    m_name->setObjectName(u"profileName"_s);
    m_name->setPlaceholderText(tr("As reports will name it"));
    m_version->setObjectName(u"profileVersion"_s);
    form->addRow(tr("Na&me:"), m_name);
    form->addRow(tr("&Version:"), m_version);
    auto* exporting = new QHBoxLayout;
    QPushButton* button = addButton(exporting, "exportProfile", tr("&Export…"), [this] { emit exportRequested(); });
    exporting->addStretch();
    form->addRow(QString(), exporting);
    const auto enable = [this, button] {
        button->setEnabled(!m_name->text().trimmed().isEmpty() && !m_version->text().trimmed().isEmpty());
    };
    for (const QLineEdit* line : {m_name, m_version})
        connect(line, &QLineEdit::textChanged, this, enable);
    enable();

    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(
        tr("The project takes the rules and settings of the ticked profiles. Its own come last, and so win.")));
    column->addWidget(m_list, 1);
    column->addLayout(adding);
    column->addWidget(sharing);
    list();
}

void ProfilesTab::list()
{
    const QSignalBlocker quiet(m_list);
    const int current = m_list->currentRow();
    m_list->clear();
    QStringList references;
    for (const Profile& profile : bundledProfiles())
        references << profile.reference;
    m_files += m_draft.extended();
    references += m_files;
    references.removeDuplicates();
    for (const QString& reference : std::as_const(references)) {
        const auto profile = readProfile(reference, m_folder);
        if (!profile)
            continue;
        const QString title = say("profile.named", interfaceLanguage(), {profile->name, profile->version});
        auto* row = new QListWidgetItem(
            u"%1 (%2)\n%3"_s.arg(title, reference, profile->about.in(interfaceLanguage())).trimmed(), m_list);
        row->setData(Qt::UserRole, reference);
        row->setCheckState(m_draft.extended().contains(reference) ? Qt::Checked : Qt::Unchecked);
    }
    m_list->setCurrentRow(std::max(current, 0));
}

void ProfilesTab::extend(const QString& reference, bool isExtended)
{
    const auto set = m_draft.setExtended(reference, isExtended);
    emit reported(set ? QString() : set.error().in(interfaceLanguage()));
    list();
    emit changed();
}

void ProfilesTab::addFile(const QString& path)
{
    const QString reference = QDir(m_folder).relativeFilePath(path);
    extend(reference, true);
    if (m_draft.extended().contains(reference) && (reference.startsWith(u"../") || QDir::isAbsolutePath(reference)))
        emit reported(tr("The file is outside the project’s folder. Colleagues and CI need it at the same place."));
}

void ProfilesTab::exportTo(const QString& path)
{
    const auto written = m_draft.profileText(m_name->text(), m_version->text()).and_then([&](const QString& text) {
        return writeExport(path, text.toUtf8(), isProfileText);
    });
    emit reported(written ? tr("The profile is written to %1.").arg(QDir::toNativeSeparators(path))
                          : written.error().in(interfaceLanguage()));
}

} // namespace shallot
