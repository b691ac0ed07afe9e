#include "models/unsaved_texts.h"

#include "core/base/files.h"
#include "core/base/hash.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace shallot {

UnsavedTexts::UnsavedTexts()
{
    m_pause.setInterval(std::chrono::seconds(1));
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout([this] { keepNow(*m_waiting); });
}

QList<UnsavedTexts::Text> UnsavedTexts::open(const QString& root, const QStringList& paths)
{
    m_folder =
        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u"/unsaved/"_s + shortHash({root});
    m_owner = QUuid::createUuid().toString(QUuid::Id128);
    QList<Text> texts;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time | QDir::Reversed)) {
        QLockFile lock(file.dir().filePath(file.baseName() + u".lock"_s));
        lock.setStaleLockTime(0);
        const QJsonObject kept =
            lock.tryLock() ? QJsonDocument::fromJson(readFile(file.filePath()).value_or(QByteArray())).object()
                           : QJsonObject();
        if (!paths.contains(kept[u"path"].toString()))
            continue;
        texts.append({kept[u"path"].toString(), kept[u"text"].toString(), kept[u"base"].toString()});
        m_files << file.filePath();
    }
    return texts;
}

void UnsavedTexts::close()
{
    m_pause.stop();
    for (const QString& file : std::exchange(m_files, {}))
        QFile::remove(file);
    m_lock.reset();
    m_folder.clear();
    m_draft = {};
}

void UnsavedTexts::keepSoon(const Buffers& buffers)
{
    m_waiting = &buffers;
    if (!m_pause.isActive() && !m_folder.isEmpty())
        m_pause.start();
}

void UnsavedTexts::keepNow(const Buffers& buffers)
{
    QStringList paths = buffers.modifiedPaths();
    if (!m_draft.path.isEmpty() && !paths.contains(m_draft.path))
        paths << m_draft.path;
    QStringList kept;
    for (const QString& path : std::as_const(paths)) {
        if (!m_lock && QDir().mkpath(m_folder)) {
            m_lock = std::make_unique<QLockFile>(m_folder + u'/' + m_owner + u".lock"_s);
            m_lock->tryLock();
        }
        const QJsonObject text{{u"version"_s, 1},
                               {u"path"_s, path},
                               {u"text"_s, path == m_draft.path ? m_draft.text : buffers.text(path).text()},
                               {u"base"_s, sha256(buffers.savedText(path).toUtf8())}};
        // On a full disk the earlier copies are better than none.
        if (!writeFile(kept.emplace_back(m_folder + u'/' + m_owner + u'.' + shortHash({path}) + u".json"_s),
                       QJsonDocument(text).toJson())) {
            m_files += kept;
            return;
        }
    }
    for (const QString& file : std::exchange(m_files, kept)) {
        if (!kept.contains(file))
            QFile::remove(file);
    }
}

QString UnsavedTexts::setAside(const Text& text) const
{
    QString path = m_folder + u'/' + QFileInfo(text.path).fileName() + u'-' + shortHash({text.text}) + u".txt"_s;
    std::ignore = writeFile(path, text.text.toUtf8());
    return path;
}

} // namespace shallot
