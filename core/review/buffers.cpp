#include "core/review/buffers.h"

#include "core/base/files.h"
#include "core/base/write_lock.h"
#include "core/formats/format.h"
#include "core/review/safekeeping.h"

#include <QFileInfo>

namespace shallot {

Buffers::Buffers(const Project& project) : m_root(project.settings().root)
{
    for (const DocumentPtr& document : project.documents()) {
        for (const Part& part : document->parts)
            m_buffers.insert(part.path, {part.source, part.source});
    }
}

void Buffers::setText(const QString& path, const SourceText& text)
{
    m_buffers[path].text = text;
    m_edited.insert(path);
}

void Buffers::keepEditsOf(const Buffers& earlier)
{
    m_edited = earlier.m_edited;
    for (const QString& path : earlier.m_edited)
        m_buffers.insert(path, earlier.m_buffers.value(path));
}

bool Buffers::isModified(const QString& path) const
{
    const auto buffer = m_buffers.constFind(path);
    return buffer != m_buffers.cend() && buffer->saved != buffer->text;
}

QStringList Buffers::modifiedPaths() const
{
    QStringList modified = paths();
    modified.removeIf([this](const QString& path) { return !isModified(path); });
    modified.sort();
    return modified;
}

bool Buffers::isChangedOnDisk(const QString& path) const
{
    const Buffer buffer = m_buffers.value(path);
    if (!buffer.saved)
        return false;
    const auto onDisk = readFile(path);
    return !onDisk
           || *onDisk
                  != (buffer.savedPackage.isEmpty() ? buffer.saved->bytes().value_or(QByteArray())
                                                    : buffer.savedPackage);
}

Result<void> Buffers::reload(const QString& path, bool keepsText, const Lexicon& lexicon)
{
    const auto source = openSource(path, lexicon);
    if (!source && !keepsText)
        return failureOf(source);
    Buffer& buffer = m_buffers[path];
    buffer.saved = source ? std::optional(*source) : std::nullopt;
    buffer.savedPackage.clear();
    if (!keepsText)
        buffer.text = *source;
    return {};
}

Result<QList<Buffers::Write>> Buffers::prepare(const QList<FileChange>& changes, const QString& author) const
{
    QList<Write> writes;
    for (const auto& [path, splice] : changes) {
        const QFileInfo file(path);
        const auto changed = text(path).spliced(splice);
        if (path.isEmpty())
            return failure(Message{"file.isInput"});
        // A file that cannot be read just now has not changed for that, nor is it empty.
        const auto before = file.exists() ? readFile(path) : QByteArray();
        if (!before)
            return failureOf(before);
        if (!changed || isChangedOnDisk(path))
            return failure(file.exists() ? Message{"file.changedOnDisk"} : Message{"file.missing"}, path);
        if (file.exists()
            && (!file.isWritable() || !QFileInfo(QFileInfo(file.canonicalFilePath()).path()).isWritable()))
            return failure(Message{"file.readOnly"}, path);
        if (changed->package() && isOpenInOffice(path))
            return failure(Message{"write.openInOffice"}, path);
        const auto bytes = changed->bytes(author);
        if (!bytes)
            return failure(bytes.error(), path);
        writes.append({path, *changed, *before, *bytes});
    }
    return writes;
}

Result<void> Buffers::commit(const QList<Write>& writes)
{
    for (const Write& write : writes) {
        if (auto kept = write.text.package() ? keepBackup(m_root, write.path, write.before) : Result<void>(); !kept)
            return kept;
    }
    for (qsizetype i = 0; i < writes.size(); ++i) {
        // Other programs know nothing of the lock, and have had time since the check.
        auto written = readFile(writes[i].path).value_or(QByteArray()) == writes[i].before
                           ? writeFile(writes[i].path, writes[i].after)
                           : failure(Message{"file.changedOnDisk"}, writes[i].path);
        if (written)
            continue;
        for (const Write& earlier : writes.first(i)) {
            if (auto restored = writeFile(earlier.path, earlier.before); !restored)
                written = failure(Message{"file.halfWritten"}, earlier.path);
        }
        return written;
    }
    for (const Write& write : writes) {
        m_buffers.insert(write.path, {write.text, write.text, write.text.package() ? write.after : QByteArray()});
        if (write.text.package())
            noteWritten(m_root, write.path, write.after);
    }
    return {};
}

Result<void> Buffers::save(const QString& path, const QString& author)
{
    const auto lock = WriteLock::on({path});
    return lock.and_then([&](const WriteLock&) {
                   return prepare({{path, {}}}, author);
               })
        .and_then([this](const QList<Write>& writes) { return commit(writes); });
}

} // namespace shallot
