#include "views/rules/profiles_tab.h"

#include "core/project/profile.h"
#include "core/report/export_file.h"
#include "models/interface_language.h"
#include "views/widgets.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QGroupBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTimer>
#include <QTreeWidget>

namespace shallot {

ProfilesTab::ProfilesTab(RulesDraft& draft, const Settings& settings)
    : m_draft(draft), m_folder(QFileInfo(settings.configPath()).path()), m_list(new QTreeWidget), m_name(new QLineEdit),
      m_version(new QLineEdit(u"1"_s))
{
    m_list->setObjectName(u"profiles"_s);
    m_list->setAccessibleName(tr("Profiles"));
    m_list->setHeaderLabels({tr("Profile"), tr("Version"), tr("What it asks")});
    m_list->setRootIsDecorated(false);
    m_list->setWordWrap(true);
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    connect(m_list, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* row) {
        // The list is filled anew, which must wait until it has done with the row.
        QTimer::singleShot(0, this,
                           [this, reference = row->data(0, Qt::UserRole).toString(),
                            isTicked = row->checkState(0) == Qt::Checked] { extend(reference, isTicked); });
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
    const int current = m_list->indexOfTopLevelItem(m_list->currentItem());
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
        auto* row = new QTreeWidgetItem(m_list, {u"%1 (%2)"_s.arg(profile->name, reference), profile->version,
                                                 profile->about.in(interfaceLanguage())});
        row->setData(0, Qt::UserRole, reference);
        row->setCheckState(0, m_draft.extended().contains(reference) ? Qt::Checked : Qt::Unchecked);
    }
    m_list->setCurrentItem(m_list->topLevelItem(std::max(current, 0)));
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
