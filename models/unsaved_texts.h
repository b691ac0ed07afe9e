#pragma once

#include "core/review/buffers.h"

#include <QLockFile>
#include <QTimer>
#include <memory>

namespace shallot {

// Copies of typed text that is not saved yet, in the user's data folder, so that a crash does not lose it.
class UnsavedTexts {
public:
    struct Text {
        QString path;
        QString text;
        QString base; // the SHA-256 of the text that was on disk
    };

    UnsavedTexts();
    Q_DISABLE_COPY_MOVE(UnsavedTexts)
    ~UnsavedTexts() { close(); }

    // Returns what windows that have died left of these files. It is forgotten with the next keeping.
    QList<Text> open(const QString& root, const QStringList& paths);
    void close();

    // A text that is being written for this file, and is not in its buffer. An empty path ends it.
    void setDraft(const QString& path, const QString& text) { m_draft = {path, text}; }
    void keepSoon(const Buffers& buffers);
    void keepNow(const Buffers& buffers);
    // For a text that no longer fits its file. Returns where the user finds it.
    QString setAside(const Text& text) const;

private:
    QString m_folder;
    QString m_owner;
    std::unique_ptr<QLockFile> m_lock; // held while there is a copy, which tells other windows to leave it alone
    QStringList m_files;
    Text m_draft;
    const Buffers* m_waiting = nullptr;
    QTimer m_pause;
};

} // namespace shallot
