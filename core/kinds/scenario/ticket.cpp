#include "core/kinds/scenario/ticket.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/kinds/scenario/ticket_text.h"
#include "core/text/source_text.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

#include <map>

namespace shallot {

namespace {

QString textAt(const QString& path)
{
    return readSource(path).map([](const SourceText& source) { return source.text(); }).value_or(QString());
}

// A folder that keeps tickets, with what its .safeword/config.json says.
class TicketRoot {
public:
    explicit TicketRoot(const QString& folder) : m_folder(folder)
    {
        const QByteArray bytes = textAt(m_folder.filePath(u".safeword/config.json"_s)).toUtf8();
        const Json config = Json::parse(bytes.begin(), bytes.end(), nullptr, false);
        m_paths = config.is_object() && config.value("paths", Json()).is_object() ? config["paths"] : Json::object();
        m_project =
            pathFor("projectRoot",
                    m_folder.filePath(m_folder.exists(u".project/tickets"_s) ? u".project"_s : u".safeword-project"_s));
        for (const QString& shelf : {u"/tickets"_s, u"/tickets/completed"_s}) {
            for (const QFileInfo& entry :
                 QDir(m_project + shelf).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
                const auto front = frontMatterOf(textAt(entry.filePath() + u"/ticket.md"_s));
                m_byId.emplace(front.value(u"id"_s).value(0, entry.fileName().section(u'-', 0, 0)), entry.filePath());
                m_bySlug.emplace(front.value(u"slug"_s).value(0, entry.fileName().section(u'-', 1)), entry.filePath());
            }
        }
    }

    static bool isOne(const QString& folder)
    {
        const QDir dir(folder);
        return dir.exists(u".project/tickets"_s) || dir.exists(u".safeword-project/tickets"_s)
               || dir.exists(u".safeword/config.json"_s);
    }

    const std::map<QString, QString>& foldersBySlug() const { return m_bySlug; }

    // By slug, wherever the project keeps them.
    QHash<QString, QString> featureFiles() const
    {
        QStringList folders{m_folder.filePath(u"features"_s), pathFor("features", m_folder.filePath(u"features"_s))};
        for (const QString& group : {u"packages"_s, u"apps"_s, u"libs"_s, u"modules"_s}) {
            for (const QFileInfo& entry :
                 QDir(m_folder.filePath(group)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
                folders << entry.filePath() + u"/features"_s;
        }
        QHash<QString, QString> files;
        for (const QString& folder : std::as_const(folders)) {
            for (QDirIterator it(folder, {u"*.feature"_s}, QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
                const QFileInfo file = it.nextFileInfo();
                files.insert(file.completeBaseName(), file.filePath());
            }
        }
        return files;
    }

    std::shared_ptr<const Ticket> read(const QString& folder, const Lexicon& lexicon) const
    {
        Ticket ticket{.folder = folder};
        const auto load = [&ticket](const QString& path) {
            const QString text = textAt(path);
            ticket.inputs.insert(path, QFileInfo::exists(path) ? inputHashOf(path, text) : QString());
            return withoutAsides(text).trimmed().isEmpty() ? std::nullopt : std::optional(text);
        };
        const auto front = frontMatterOf(load(folder + u"/ticket.md"_s).value_or(QString()));
        ticket.id = front.value(u"id"_s).value(0, QDir(folder).dirName().section(u'-', 0, 0));
        ticket.isReadable = !front.isEmpty();
        ticket.scope = front.value(u"scope"_s);
        if (const QStringList excluded = front.value(u"out_of_scope"_s); !excluded.isEmpty())
            ticket.outOfScope = slugOf(excluded.join(u' ')) == u"none" ? QStringList() : excluded;
        if (const auto text = load(folder + u"/spec.md"_s))
            ticket.spec = specFrom(*text, lexicon);
        ticket.parent = front.value(u"parent"_s)
                            .value(0, ticket.spec.value_or(Spec()).parent)
                            .remove(QRegularExpression(u"^(null|none|~)$"_s));
        ticket.milestone = front.value(u"milestone"_s).value(0, ticket.spec.value_or(Spec()).milestone);
        const auto parent = m_byId.find(ticket.parent.section(u'-', 0, m_byId.contains(ticket.parent) ? -1 : 0));
        if (const auto text =
                ticket.parent.isEmpty() || parent == m_byId.end() ? std::nullopt : load(parent->second + u"/spec.md"_s))
            ticket.parentSpec = specFrom(*text, lexicon);
        if (const auto text = load(folder + u"/dimensions.md"_s))
            readDimensions(*text, ticket);
        if (const auto text = load(folder + u"/test-definitions.md"_s))
            ticket.ledger = ledgerNamesOf(*text);
        if (const auto text = load(pathFor("personas", m_project + u"/personas.md"_s)))
            ticket.personas = personasFrom(*text);
        if (const auto text = load(pathFor("surfaces", m_project + u"/surfaces.md"_s))) {
            QStringList slugs = headingsOf(*text, 2);
            std::ranges::transform(slugs, slugs.begin(), slugOf);
            ticket.surfaces = slugs;
        }
        load(pathFor("principles", m_project + u"/principles.md"_s));
        return std::make_shared<const Ticket>(std::move(ticket));
    }

private:
    QString pathFor(const char* key, const QString& otherwise) const
    {
        const Json path = m_paths.value(key, Json());
        return path.is_string() ? QDir::cleanPath(m_folder.filePath(path.get<QString>())) : otherwise;
    }

    QDir m_folder;
    Json m_paths;
    QString m_project;
    std::map<QString, QString> m_byId; // an open ticket before a completed one
    std::map<QString, QString> m_bySlug;
};

class RootFinder {
public:
    // The nearest at or above the folder, within its repository; null if there is none.
    const TicketRoot* above(const QString& folder)
    {
        if (const auto known = m_roots.constFind(folder); known != m_roots.cend())
            return known->get();
        const QString parent = QFileInfo(folder).path();
        if (TicketRoot::isOne(folder))
            return m_roots.insert(folder, std::make_shared<const TicketRoot>(folder))->get();
        if (parent != folder && !QFileInfo::exists(folder + u"/.git"_s))
            above(parent);
        return m_roots.insert(folder, m_roots.value(parent))->get();
    }

private:
    QHash<QString, std::shared_ptr<const TicketRoot>> m_roots;
};

// Empty unless it has steps.
QString ledgerIn(const QString& folder)
{
    static const QRegularExpression step(uR"((?m)^ *([-*>] )?(\*\*)?(When|Then)\b)"_s);
    const QString path = folder + u"/test-definitions.md"_s;
    return step.match(withoutAsides(textAt(path))).hasMatch() ? path : QString();
}

} // namespace

QStringList Ticket::exclusions() const
{
    QStringList all = outOfScope.value_or(QStringList());
    for (const std::optional<Spec>& candidate : {spec, parentSpec})
        all += candidate ? candidate->nonGoals + candidate->milestoneNonGoals.value(milestone) : QStringList();
    all.removeIf([](const QString& item) { return slugOf(item) == u"none"; });
    return all;
}

QMap<QString, QString> Tickets::inputs() const
{
    QMap<QString, QString> all;
    for (const auto& ticket : bySource)
        all.insert(ticket ? ticket->inputs : QMap<QString, QString>());
    return all;
}

Tickets findTickets(const QStringList& sources, const QStringList& folders, const Lexicon& lexicon)
{
    Tickets found;
    RootFinder roots;
    for (const QString& path : sources) {
        const bool isLedger = path.endsWith(u"/test-definitions.md");
        const QFileInfo file(path);
        const TicketRoot* root = isLedger || path.endsWith(u".feature") ? roots.above(file.path()) : nullptr;
        if (!root)
            continue;
        const auto named = root->foldersBySlug().find(file.completeBaseName());
        const QString folder =
            isLedger ? file.path() : (named == root->foldersBySlug().end() ? QString() : named->second);
        found.bySource.insert(path, folder.isEmpty() ? nullptr : root->read(folder, lexicon));
    }
    for (const QString& folder : folders) {
        if (!TicketRoot::isOne(folder))
            continue;
        const TicketRoot& root = *roots.above(folder);
        const QHash<QString, QString> features = root.featureFiles();
        for (const auto& [slug, ticketFolder] : root.foldersBySlug()) {
            if (const QString ledger = features.contains(slug) ? QString() : ledgerIn(ticketFolder);
                !ledger.isEmpty() && !sources.contains(ledger)) {
                found.ledgers << ledger;
                found.bySource.insert(ledger, root.read(ticketFolder, lexicon));
            }
        }
    }
    return found;
}

QString sourceOfTicket(const QString& folder)
{
    RootFinder roots;
    const TicketRoot* root = QFileInfo::exists(folder + u"/ticket.md"_s) ? roots.above(folder) : nullptr;
    if (!root)
        return {};
    const auto named =
        std::ranges::find_if(root->foldersBySlug(), [&](const auto& entry) { return entry.second == folder; });
    return named == root->foldersBySlug().end() ? QString()
                                                : root->featureFiles().value(named->first, ledgerIn(folder));
}

QString inputHashOf(const QString& path, const QString& text)
{
    // Ticking off a ledger's steps changes nothing that was reviewed.
    static const QRegularExpression progress(uR"((?m)^\s*- \[.\].*$)"_s);
    return sha256((path.endsWith(u"/test-definitions.md") ? QString(text).remove(progress) : text).toUtf8());
}

} // namespace shallot
