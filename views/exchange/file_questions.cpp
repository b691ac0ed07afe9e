#include "views/exchange/file_questions.h"

#include "core/formats/format.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QFileDialog>

namespace shallot {

namespace {

QFileDialog* newFileDialog(QWidget* window, const QString& title, const QString& folder, const PathChosen& chosen)
{
    auto* dialog = new QFileDialog(window, title, folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, window, chosen);
    return dialog;
}

} // namespace

void askForFile(QWidget* window, const QString& title, const QString& folder, const QStringList& suffixes,
                const PathChosen& chosen)
{
    QFileDialog* dialog = newFileDialog(window, title, folder, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilter(u"*."_s + suffixes.join(u" *."));
    dialog->open();
}

void askForDelivery(QWidget* window, const QString& title, const QString& folder, bool isFolder,
                    const PathChosen& chosen)
{
    if (!isFolder) {
        askForFile(window, title, folder, readableSuffixes(), chosen);
        return;
    }
    QFileDialog* dialog = newFileDialog(window, title, folder, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void askWhereToSave(QWidget* window, const QString& title, const QString& suggestion, const QStringList& suffixes,
                    const PathChosen& chosen)
{
    QFileDialog* dialog = newFileDialog(window, title, QFileInfo(suggestion).path(), chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(u"*."_s + suffixes.join(u";;*."));
    dialog->setDefaultSuffix(suffixes.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.section(u'.', -1)); });
    dialog->selectFile(QFileInfo(suggestion).fileName() + (suffixes.size() == 1 ? u'.' + suffixes.first() : QString()));
    dialog->open();
}

Notice noticeOfFile(const QString& text, const QString& path)
{
    const auto show = [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); };
    return {u"export"_s,
            Notice::Kind::Success,
            text,
            {{QCoreApplication::translate("shallot::ExportFlow", "Open it"), show}}};
}

} // namespace shallot
