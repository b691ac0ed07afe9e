#pragma once

#include "core/review/session.h"

#include <QTemporaryDir>

namespace shallot::test {

// A project in a temporary folder.
class Folder {
public:
    Folder(std::initializer_list<std::pair<QString, QByteArray>> files = {});

    QString path(const QString& file = {}) const;
    void write(const QString& file, const QByteArray& bytes) const;
    QByteArray bytes(const QString& file) const;
    QStringList entries() const;
    // The target is given from the link's own folder. On Windows a link to a folder is a junction.
    [[nodiscard]] bool link(const QString& name, const QString& target) const;

    // Each call is a new start of the program.
    std::shared_ptr<Session> open(const QString& file = {}) const;
    ReviewPtr review() const { return open()->review(); }

private:
    QTemporaryDir m_dir;
};

// A draft need that meets the built-in profile, so that only its wording can be at fault.
QByteArray need(const QByteArray& id, const QByteArray& body);

// The first finding of the rule in that state; null if there is none.
const Finding* findingOf(const Review& review, const QString& rule, State state = State::Open);
// "RULE state" for each finding.
QStringList statesOf(const Review& review);
// "id: text" for each item.
QStringList itemsOf(const Review& review);

// Decides the first open finding of the rule, unless the request names findings. Returns the error, or nothing.
QString decide(Session& session, const QString& rule, Request request, Step* made = nullptr);

struct Output {
    int status = -1;
    QByteArray out;
    QByteArray errors;
};
// The one that has the modules of packaging/packages-test.txt.
QString python();
Output run(const QString& program, const QStringList& arguments, const QByteArray& input = {});
// The file as LibreOffice saves it with that suffix; empty if it cannot open it.
QByteArray savedByLibreOffice(const QString& name, const QByteArray& bytes, const QString& suffix);
// The "docx" or "xlsx" file after LibreOffice has run these Basic statements on it as `doc`, and saved it.
QByteArray editedByLibreOffice(const QString& suffix, const QByteArray& bytes, const QString& statements);
QString textOfPdf(const QString& path);

} // namespace shallot::test
