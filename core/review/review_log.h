#pragma once

#include "core/review/decision.h"

namespace shallot {

// The append-only record in .shallot/reviews, one file for each sitting. docs/storage.md has the format.
class ReviewLog {
public:
    static constexpr int formatVersion = 2;

    // A file that a step is about to write, with the hashes of its bytes.
    struct Write {
        QString file;
        QString before;
        QString after;
    };

    struct Contents {
        History history;
        QList<Error> problems;
    };

    // Makes nothing on disk until the first record.
    ReviewLog(QString root, const QString& folder, QString reviewer);

    static QString folderIn(const QString& root);
    // At any depth, in name order.
    static QStringList filesIn(const QString& folder, const QStringList& patterns);

    // Every reviewer's files, of any version. A record that cannot be read is reported and costs no other.
    static Contents read(const QString& root, const QString& otherFolder = {});

    const QString& reviewer() const { return m_reviewer; }
    const QString& path() const { return m_path; }
    QString ownFolder() const { return m_path.section(u'/', 0, -2); }
    static QString newStepId();

    // The intent, before any file is written. `undone` is the step that this one takes back.
    [[nodiscard]] Result<void> begin(const QString& step, const QList<Decision>& decisions, const QString& undone,
                                     const QList<Write>& writes);
    [[nodiscard]] Result<void> end(const QString& step, bool succeeded);

private:
    // Each record is a JSON object, to which this adds the hash of the line before.
    [[nodiscard]] Result<void> append(const QList<QByteArray>& records);

    QString m_root;
    QString m_reviewer;
    QString m_path;
    QString m_lastHash;
};

// git's user name, else the login.
QString defaultReviewer(const QString& folder);

} // namespace shallot
