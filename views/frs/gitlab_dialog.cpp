#include "views/frs/gitlab_dialog.h"

#include "core/gitlab/issues.h"
#include "models/gitlab_account.h"
#include "models/interface_language.h"
#include "models/scratch_projects.h"
#include "views/composition.h"
#include "views/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>

namespace shallot {

GitLabDialog::GitLabDialog(const QString& folder, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout(this)),
      m_keepsToken(new QCheckBox(tr("&Keep the token in the system keychain"))),
      m_allowsHttp(new QCheckBox(tr("Allow plain &http, where others could read the token"))), m_status(plainLabel())
{
    setWindowTitle(tr("Review FRS from GitLab"));
    setAttribute(Qt::WA_DeleteOnClose);
    const Connection saved = Connection::saved();
    const QString named = folder.isEmpty() ? QString() : gitlabProjectIn(folder);
    m_form->addRow(plainLabel(tr("The token goes only to this instance. The issues are saved on this computer, so you "
                                 "can review them offline and sync later.")));
    QLineEdit* instance = addField(tr("&Instance:"), "instance", saved.instance, u"https://gitlab.example.com"_s);
    addField(tr("&Project:"), "gitlabProject", named.isEmpty() ? saved.project : named,
             tr("Its number, or group/project"));
    QLineEdit* reference =
        addField(tr("Issue or &milestone:"), "reference", {}, tr("#42, %3, %\"Release 3\", or an address"));
    addField(tr("Access &token:"), "token", {}, tr("Empty: from GITLAB_TOKEN or the keychain"))
        ->setEchoMode(QLineEdit::Password);
    m_form->addRow({}, m_keepsToken);
    addField(tr("Private &CA file:"), "ca", saved.caFile, tr("The path of a PEM file, if the instance needs one"));
    addField(tr("Pro&xy:"), "proxy", saved.proxy, tr("Empty: the system's"));
    m_form->addRow({}, m_allowsHttp);
    m_allowsHttp->setChecked(saved.allowsPlainHttp);
    connect(instance, &QLineEdit::textEdited, m_allowsHttp, [this] { m_allowsHttp->setChecked(false); });
    m_status->setObjectName(u"gitlabStatus"_s);
    m_status->setMinimumHeight(fontMetrics().lineSpacing() * 3);
    m_form->addRow(m_status);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    m_fetch = addButton(buttons, "fetch", tr("&Fetch"), [this] { fetch(); });
    m_fetch->setDefault(true);
    addButton(buttons, "saveConnection", tr("Only &save the settings"), [this] {
        if (confirm())
            accept();
    });
    addButton(buttons, "", tr("Cancel"), [this] { reject(); });
    m_form->addRow(buttons);
    (saved.instance.isEmpty() ? instance : reference)->setFocus();
    resize(640, 0);
}

QLineEdit* GitLabDialog::addField(const QString& label, const char* name, const QString& text, const QString& hint)
{
    auto* field = m_fields[QString::fromLatin1(name)] = new QLineEdit(text);
    field->setObjectName(QString::fromLatin1(name));
    field->setPlaceholderText(hint);
    m_form->addRow(label, field);
    return field;
}

void GitLabDialog::tell(const QString& text)
{
    m_status->setText(text);
    m_fetch->setEnabled(true);
}

bool GitLabDialog::confirm()
{
    finishComposing();
    const auto text = [this](const QString& name) { return m_fields[name]->text().trimmed(); };
    const Connection connection{text(u"instance"_s), text(u"gitlabProject"_s),  text(u"ca"_s),
                                text(u"proxy"_s),    m_allowsHttp->isChecked(), text(u"token"_s)};
    if (const auto objection = connection.objection()) {
        tell(objection->in(interfaceLanguage()));
        return false;
    }
    confirmConnection(connection);
    if (m_keepsToken->isChecked() && !connection.token.isEmpty()) {
        storeToken(connection, parentWidget(),
                   [window = parentWidget(), title = windowTitle()](const Result<void>& stored) {
                       if (stored)
                           return;
                       auto* box = new QMessageBox(QMessageBox::Warning, title, stored.error().in(interfaceLanguage()),
                                                   QMessageBox::Ok, window);
                       box->setTextFormat(Qt::PlainText);
                       box->setAttribute(Qt::WA_DeleteOnClose);
                       box->open();
                   });
    }
    return true;
}

void GitLabDialog::fetch()
{
    if (!confirm())
        return;
    tell(tr("Fetching…"));
    m_fetch->setEnabled(false);
    withConnection(this, [this, reference = m_fields[u"reference"_s]->text()](const Connection& connection) {
        const QString folder = newFetchFolder(reference);
        m_job.start([connection, reference,
                     folder](const Progress& progress) { return fetchIssues(connection, reference, folder, progress); },
                    [this, folder](const Result<qsizetype>& count) {
                        if (!count) {
                            tell(count.error().in(interfaceLanguage()));
                            return;
                        }
                        hide();
                        emit fetched(folder);
                        accept();
                    });
    });
}

} // namespace shallot
