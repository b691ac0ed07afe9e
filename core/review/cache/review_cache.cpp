#include "core/review/cache/review_cache.h"

#include "core/formats/format.h"
#include "core/formats/frs/frs_reading.h"
#include "core/review/cache/packed_results.h"
#include "core/review/cache/settings_digest.h"
#include "core/rules/set/set_rules.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QStandardPaths>

namespace shallot {

namespace {

bool isWorthCaching(const QStringList& paths)
{
    constexpr qint64 fewestBytes = 300'000;
    qint64 bytes = 0;
    return std::ranges::any_of(paths,
                               [&](const QString& path) { return (bytes += QFileInfo(path).size()) >= fewestBytes; });
}

QByteArray digestOfSource(const Document& document)
{
    QByteArray digest = (document.file + u'\n' + (document.format ? document.format->name() : QString())).toUtf8();
    for (const auto& [path, source] : document.parts) {
        const QString& text = source.characters();
        const QByteArray package = source.package() ? source.bytes().value_or(QByteArray()) : QByteArray();
        digest = digestOf({digest,
                           path.toUtf8(),
                           source.encodingName().toUtf8(),
                           package,
                           {reinterpret_cast<const char*>(text.constData()), text.size() * qsizetype{sizeof(QChar)}}});
    }
    return digest;
}

// With what was read in it, which may depend on other files.
QByteArray digestOfDocument(const Document& document)
{
    Packer packer;
    packer(document, document.kind.isPlain());
    return digestOf({digestOfSource(document), packer.bytes()});
}

void packDiagnoses(Packer& packer, const QList<Diagnosis>& diagnoses)
{
    packer(diagnoses);
    for (const Diagnosis& diagnosis : diagnoses)
        packer(diagnosis.rule->id);
}

// False unless it was the end of a sound entry.
bool unpackDiagnoses(Unpacker& unpacker, QList<Diagnosis>& diagnoses, const Config& config)
{
    unpacker(diagnoses);
    QHash<QString, const Rule*> rules;
    for (Diagnosis& diagnosis : diagnoses) {
        QString id;
        unpacker(id);
        const Rule*& rule = rules[id];
        rule = rule ? rule : findRule(id, config);
        diagnosis.rule = rule;
    }
    return unpacker.isDone() && !rules.values().contains(nullptr);
}

// All but its findings, and its document, of which checking changes only the roles.
template<class Archive, class Checked, class Roles>
void transferChecked(Archive& archive, Checked& checked, Roles& roles)
{
    auto& [document, facts, findings, sentenceFindings, terms, definedNames, featureIndex, usualRegister] = checked;
    archive(roles, facts, sentenceFindings, terms, definedNames, usualRegister);
}

QByteArray packedResultOf(const CheckedDocument& checked)
{
    QList<Role> roles;
    for (const Item& item : checked.document->items)
        roles << item.role;
    Packer packer;
    transferChecked(packer, checked, roles);
    packDiagnoses(packer, checked.findings);
    return packer.bytes();
}

// Takes the document, unless it returns null.
CheckedPtr withPackedResult(Document& document, const QByteArray& bytes, const Config& config)
{
    CheckedDocument checked;
    QList<Role> roles;
    Unpacker unpacker(bytes);
    transferChecked(unpacker, checked, roles);
    if (!unpackDiagnoses(unpacker, checked.findings, config) || roles.size() != document.items.size())
        return nullptr;
    for (qsizetype i = 0; i < roles.size(); ++i)
        document.items[i].role = roles[i];
    checked.document = std::make_shared<const Document>(std::move(document));
    return std::make_shared<const CheckedDocument>(std::move(checked));
}

} // namespace

ReviewCache::ReviewCache(const Settings& settings, const QStringList& paths)
{
    if (!folder().isEmpty() && isWorthCaching(paths)) {
        // The window and the command line are two programs, and one file of a folder may be opened alone.
        QStringList owner = settings.named.values();
        owner.sort();
        owner << settings.root << settings.assessmentFolder << QCoreApplication::applicationFilePath();
        m_file = std::make_unique<CacheFile>(
            folder(), QString::fromLatin1(digestOf({owner.join(u'\n').toUtf8()}).first(8).toHex()));
    }
    use(settings);
}

QString ReviewCache::folder()
{
    const QString chosen = qEnvironmentVariable("SHALLOT_CACHE");
    if (chosen.isEmpty())
        return QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    return chosen == u"off" ? QString() : chosen;
}

void ReviewCache::use(const Settings& settings)
{
    m_settings = &settings;
    m_settingsDigest = m_file ? digestOf(settings) : QByteArray();
}

Document ReviewCache::read(const QString& file, const Format* format, const Part& part)
{
    Document document{.file = file, .format = format, .parts = {part}};
    // The other formats may look at the files around them.
    if (!m_file || !format->prose() || part.source.package() || mayReadAsFrs(document, *m_settings))
        return readDocument(file, format, {part}, *m_settings);
    const QByteArray key = digestOf({"read", m_settingsDigest, digestOfSource(document)});
    if (const auto bytes = m_file->find(key)) {
        Unpacker unpacker(*bytes);
        unpacker(document);
        document.parts = {part};
        if (unpacker.isDone())
            return document;
    }
    document = readDocument(file, format, {part}, *m_settings);
    if (!document.namesOtherFiles) {
        Packer packer;
        packer(document);
        m_file->add(key, packer.bytes());
    }
    return document;
}

CheckedPtr ReviewCache::check(Document document)
{
    if (!m_file)
        return checkDocument(std::move(document), *m_settings);
    const QByteArray key = digestOf({"check", m_settingsDigest, digestOfDocument(document)});
    const bool isCached = document.kind.isPlain();
    const auto bytes = isCached ? m_file->find(key) : std::nullopt;
    CheckedPtr checked = bytes ? withPackedResult(document, *bytes, m_settings->config) : nullptr;
    if (!checked) {
        checked = checkDocument(std::move(document), *m_settings);
        if (isCached)
            m_file->add(key, packedResultOf(*checked));
    }
    const QMutexLocker lock(&m_mutex);
    m_digests.insert(checked->document.get(), key);
    return checked;
}

QList<Diagnosis> ReviewCache::checkSet(const ProjectIndex& index, const Progress& progress)
{
    if (!m_file)
        return checkProject(index, progress);
    QByteArray documents;
    for (const DocumentPtr& document : index.project.documents())
        documents += m_digests.value(document.get());
    QByteArray references;
    for (const DocumentPtr& document : index.project.references())
        references += digestOfDocument(*document);
    const QByteArray key = digestOf({"set", m_settingsDigest, documents, references});
    QList<Diagnosis> diagnoses;
    if (const auto bytes = m_file->find(key)) {
        Unpacker unpacker(*bytes);
        if (unpackDiagnoses(unpacker, diagnoses, m_settings->config))
            return diagnoses;
    }
    diagnoses = checkProject(index, progress);
    Packer packer;
    packDiagnoses(packer, diagnoses);
    m_file->add(key, packer.bytes());
    return diagnoses;
}

void ReviewCache::save()
{
    if (m_file)
        m_file->save();
}

} // namespace shallot
