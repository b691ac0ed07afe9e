#include "tests/support/folder.h"

#include "core/base/files.h"

#include <QDirIterator>
#include <QProcess>
#include <QUrl>

namespace shallot::test {

Folder::Folder(std::initializer_list<std::pair<QString, QByteArray>> files)
{
    for (const auto& [file, content] : files)
        write(file, content);
}

QString Folder::path(const QString& file) const
{
    return file.isEmpty() ? m_dir.path() : m_dir.filePath(file);
}

void Folder::write(const QString& file, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(file)).path());
    if (!writeFile(path(file), bytes))
        qFatal("cannot write %s", qPrintable(path(file)));
}

QByteArray Folder::bytes(const QString& file) const
{
    return readFile(path(file)).value_or("(missing)");
}

QStringList Folder::entries() const
{
    QStringList files;
    for (QDirIterator it(path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); it.hasNext();)
        files.append(QDir(path()).relativeFilePath(it.next()));
    files.sort();
    return files;
}

bool Folder::link(const QString& name, const QString& target) const
{
#ifdef Q_OS_WIN
    // QFile::link() would make a shortcut.
    const QString whole = QDir::cleanPath(QFileInfo(path(name)).dir().filePath(target));
    const QStringList kind = QFileInfo(whole).isDir() ? QStringList{"/j"} : QStringList();
    run("cmd", QStringList{"/c", "mklink"} + kind
                   + QStringList{QDir::toNativeSeparators(path(name)), QDir::toNativeSeparators(whole)});
    // Wine makes no links, but follows those of Linux.
    if (!QFileInfo::exists(path(name)))
        run("ln", {"-s", target, path(name)});
    return QFileInfo::exists(path(name));
#else
    return QFile::link(target, path(name));
#endif
}

std::shared_ptr<Session> Folder::open(const QString& file) const
{
    const auto session = Session::open({.paths = {path(file)}, .reviewer = "tester"});
    if (!session)
        qFatal("%s", qPrintable(session.error().in(Language::English)));
    return *session;
}

QByteArray need(const QByteArray& id, const QByteArray& body)
{
    return ".. req:: Title\n   :id: " + id
           + "\n   :status: draft\n   :satisfies: [[goal()]]\n   :verification: tc__TBD\n\n   " + body + "\n\n";
}

const Finding* findingOf(const Review& review, const QString& rule, State state)
{
    const auto found = std::ranges::find_if(review.findings(),
                                            [&](const Finding& f) { return f.rule()->id == rule && f.state == state; });
    return found == review.findings().end() ? nullptr : &*found;
}

QStringList statesOf(const Review& review)
{
    QStringList states;
    for (const Finding& finding : review.findings())
        states.append(finding.rule()->id + ' ' + stateNames.nameOf(finding.state));
    return states;
}

QStringList itemsOf(const Review& review)
{
    QStringList items;
    review.project().forEachItem([&](ItemRef, const Item& item) {
        items.append((item.id.startsWith("auto-") ? "?" : item.id) + ": " + item.text());
    });
    return items;
}

QString decide(Session& session, const QString& rule, Request request, Step* made)
{
    if (request.findingIds.isEmpty()) {
        const Finding* finding = findingOf(*session.review(), rule);
        if (!finding)
            return "no open finding of " + rule + " among " + statesOf(*session.review()).join(", ");
        request.findingIds = {finding->id()};
    }
    auto step = session.plan(request);
    const auto applied = step.and_then([&](Step& planned) { return session.apply(planned); });
    if (!applied)
        return applied.error().in(Language::English);
    if (made)
        *made = *step;
    session.refresh();
    return {};
}

QString python()
{
    return QSysInfo::productType() == "windows" ? "python3" : "/usr/bin/python3";
}

Output run(const QString& program, const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit)
        qFatal("%s: %s", qPrintable(program), qPrintable(process.errorString()));
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

static const Folder& officeProfile()
{
    static const Folder profile;
    return profile;
}

static void runLibreOffice(const QStringList& arguments)
{
    run("soffice",
        QStringList{"-env:UserInstallation=" + QUrl::fromLocalFile(officeProfile().path()).toString(), "--headless"}
            + arguments);
}

QByteArray editedByLibreOffice(const QString& suffix, const QByteArray& bytes, const QString& statements)
{
    const QString module = "user/basic/Standard/Module1.xba";
    if (!QFileInfo::exists(officeProfile().path(module)))
        runLibreOffice({"--terminate_after_init"});
    const Folder folder{{"a." + suffix, bytes}};
    const QString url = QUrl::fromLocalFile(folder.path()).toString();
    const QString macro = "Sub Edit\nOn Error GoTo Finish\n"
                          "doc = StarDesktop.loadComponentFromURL(\""
                          + url + "/a." + suffix + "\", \"_blank\", 0, Array())\n" + statements
                          + "\nDim how(0) As New com.sun.star.beans.PropertyValue\n"
                            "how(0).Name = \"FilterName\" : how(0).Value = \""
                          + (suffix == "docx" ? "MS Word 2007 XML" : "Calc MS Excel 2007 XML")
                          + "\"\n"
                            "doc.storeToURL(\""
                          + url + "/b." + suffix + "\", how())\nFinish:\ndoc.close(True)\nEnd Sub\n";
    officeProfile().write(
        module,
        ("<?xml version='1.0' encoding='UTF-8'?><script:module xmlns:script='http://openoffice.org/2000/script' "
         "script:name='Module1' script:language='StarBasic'>"
         + macro.toHtmlEscaped() + "</script:module>")
            .toUtf8());
    runLibreOffice({"macro:///Standard.Module1.Edit"});
    return readFile(folder.path("b." + suffix)).value_or(QByteArray());
}

QByteArray savedByLibreOffice(const QString& name, const QByteArray& bytes, const QString& suffix)
{
    const Folder folder{{name, bytes}};
    runLibreOffice({"--convert-to", suffix, "--outdir", folder.path("out"), folder.path(name)});
    return readFile(folder.path("out/" + QFileInfo(name).completeBaseName() + '.' + suffix.section(':', 0, 0)))
        .value_or(QByteArray());
}

QString textOfPdf(const QString& path)
{
    return QString::fromUtf8(run("pdftotext", {"-raw", path, "-"}).out).simplified();
}

} // namespace shallot::test
