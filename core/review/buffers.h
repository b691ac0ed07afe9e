#pragma once

#include "core/project/project.h"
#include "core/review/step.h"

namespace shallot {

// The one text of each file while a project is open, and what of it is on disk. Keyed by absolute path.
class Buffers {
public:
    explicit Buffers(const Project& project);

    bool contains(const QString& path) const { return m_buffers.contains(path); }
    QStringList paths() const { return m_buffers.keys(); }
    SourceText text(const QString& path) const { return m_buffers.value(path).text; }
    void setText(const QString& path, const SourceText& text);
    // Those that were ever typed in take the place of their namesakes here.
    void keepEditsOf(const Buffers& earlier);
    QString savedText(const QString& path) const { return m_buffers.value(path).saved.value_or(SourceText()).text(); }
    bool isModified(const QString& path) const;
    QStringList modifiedPaths() const;

    bool isChangedOnDisk(const QString& path) const;
    // Takes the file as it is on disk now; with `keepsText`, only as what the next save replaces.
    [[nodiscard]] Result<void> reload(const QString& path, bool keepsText);

    // A write that has been checked and can be carried out.
    struct Write {
        QString path;
        SourceText text;
        QByteArray before;
        QByteArray after;
    };

    // Fails if a file changed on disk, is read-only or open in Office, or cannot hold the change.
    [[nodiscard]] Result<QList<Write>> prepare(const QList<FileChange>& changes, const QString& author) const;
    // Under the same WriteLock as prepare(). If one write fails, the earlier ones are taken back.
    [[nodiscard]] Result<void> commit(const QList<Write>& writes);
    [[nodiscard]] Result<void> save(const QString& path, const QString& author);

private:
    struct Buffer {
        SourceText text;
        std::optional<SourceText> saved; // nothing if the user has agreed to write the file anew
        QByteArray savedPackage;         // what was written, which has the time in it
    };

    QString m_root;
    QHash<QString, Buffer> m_buffers;
    QSet<QString> m_edited;
};

} // namespace shallot
