#include "core/language/en/dictionaries.h"

#include "core/base/literals.h"

#include <QCoreApplication>
#include <QDir>
#include <QMutex>
#include <QStandardPaths>

#include <hunspell.hxx>

namespace shallot::en {

namespace {

// Loading takes longer than reviewing a small project, so it waits for the first word that needs it.
class Dictionary {
public:
    explicit Dictionary(const QString& name)
    {
        QStringList folders = qEnvironmentVariable("DICPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
        if (QCoreApplication::instance())
            folders << QCoreApplication::applicationDirPath() + u"/dictionaries"_s;
        for (const QString& data : QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation))
            folders << data + u"/hunspell"_s;
        for (const QString& folder : std::as_const(folders)) {
            const QString path = folder + u'/' + name;
            if (m_path.isEmpty() && QFile::exists(path + u".aff"_s) && QFile::exists(path + u".dic"_s))
                m_path = path;
        }
    }

    bool exists() const { return !m_path.isEmpty(); }
    QStringList files() const { return exists() ? QStringList{m_path + u".aff"_s, m_path + u".dic"_s} : QStringList(); }

    bool has(const QString& word)
    {
        if (!exists())
            return false;
        const QMutexLocker lock(&m_mutex);
        if (!m_hunspell)
            m_hunspell = std::make_unique<Hunspell>(QFile::encodeName(m_path + u".aff"_s).constData(),
                                                    QFile::encodeName(m_path + u".dic"_s).constData());
        return m_hunspell->spell(word.toStdString());
    }

private:
    QString m_path;
    QMutex m_mutex;
    std::unique_ptr<Hunspell> m_hunspell;
};

std::array<Dictionary, 2>& dictionaries()
{
    static std::array both{Dictionary(u"en_US"_s), Dictionary(u"en_GB"_s)};
    return both;
}

} // namespace

bool hasDictionary()
{
    return std::ranges::all_of(dictionaries(), &Dictionary::exists);
}

QStringList dictionaryFiles()
{
    return dictionaries().front().files() + dictionaries().back().files();
}

void loadDictionaries()
{
    for (Dictionary& dictionary : dictionaries())
        dictionary.has(u"shall"_s);
}

bool isInDictionary(const QString& word)
{
    return std::ranges::any_of(dictionaries(), [&word](Dictionary& dictionary) { return dictionary.has(word); });
}

} // namespace shallot::en
