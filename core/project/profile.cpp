#include "core/project/profile.h"

#include "core/base/paths.h"
#include "core/text/source_text.h"

#include <QDir>

namespace shallot {

namespace {

constexpr qsizetype mostProfiles = 32;

Result<Profile> profileIn(const YamlNode& root, const QString& reference, const QString& file)
{
    const YamlNode& head = root[u"profile"];
    if (head[u"name"].text.trimmed().isEmpty() || head[u"version"].text.trimmed().isEmpty())
        return failure(Message{"profile.needsHead"}, file, std::max(head.line, root.line));
    const YamlNode& about = head[u"about"];
    return Profile{reference,
                   head[u"name"].text.simplified(),
                   head[u"version"].text.simplified(),
                   about.children.empty() ? Bilingual{about.text, about.text}
                                          : Bilingual{about[u"en"].text, about[u"ko"].text},
                   file,
                   root};
}

class ProfileGatherer {
public:
    // Each comes after those that it extends, and only once.
    Result<void> gather(const YamlNode& root, const QString& file)
    {
        for (const YamlNode& entry : extendedBy(root)) {
            const auto profile = entry.kind == YamlNode::Kind::Map ? profileIn(entry, {}, file)
                                                                   : readProfile(entry.text, QFileInfo(file).path());
            if (!profile)
                return profile.error().file.isEmpty() ? failure(profile.error().cause, file, entry.line)
                                                      : failureOf(profile);
            const QString identity = profile->reference.isEmpty() ? QString() : profile->file;
            if (!identity.isEmpty() && m_open.contains(identity))
                return failure(Message{"profile.circle", {entry.text}}, file, entry.line);
            if (!identity.isEmpty() && m_seen.contains(identity))
                continue;
            if ((m_seen << identity).size() > mostProfiles)
                return failure(Message{"profile.tooMany", {QString::number(mostProfiles)}}, file, entry.line);
            m_open << identity;
            if (auto gathered = gather(profile->content, profile->file); !gathered)
                return gathered;
            m_open.removeLast();
            m_profiles << *profile;
        }
        return {};
    }

    const QList<Profile>& profiles() const { return m_profiles; }

private:
    QList<Profile> m_profiles;
    QStringList m_seen;
    QStringList m_open;
};

YamlNode listInPlace(const Config& config, bool namesBundled)
{
    YamlNode list{.kind = YamlNode::Kind::List};
    for (const Profile& profile : config.profiles) {
        YamlNode& entry = list.children.emplace_back(
            namesBundled && profile.isBundled() ? YamlNode::scalar(profile.reference) : profile.content);
        std::erase_if(entry.children, [](const YamlNode& child) { return child.key == u"extends"; });
    }
    return list;
}

} // namespace

const QList<Profile>& bundledProfiles()
{
    static const QList<Profile> profiles = [] {
        QList<Profile> all;
        for (const QFileInfo& file : QDir(u":/guides"_s).entryInfoList(QDir::Files, QDir::Name))
            all << profileIn(readYaml(file.filePath()).value(), file.baseName(), file.filePath()).value();
        return all;
    }();
    return profiles;
}

Result<Profile> readProfile(const QString& reference, const QString& folder)
{
    QStringList names;
    for (const Profile& bundled : bundledProfiles()) {
        if (bundled.reference == reference)
            return bundled;
        names << bundled.reference;
    }
    const QFileInfo file(QDir(folder).absoluteFilePath(QString(reference).replace(u'\\', u'/')));
    if (!file.isFile())
        return failure(Message{"profile.missing", {reference, names.join(u", ")}});
    const QString path = realPathOf(file.filePath());
    return readYaml(path).and_then([&](const YamlNode& root) { return profileIn(root, reference, path); });
}

std::vector<YamlNode> extendedBy(const YamlNode& root)
{
    const YamlNode& extends = root[u"extends"];
    if (extends.isNull())
        return {};
    return extends.kind == YamlNode::Kind::List ? extends.children : std::vector{extends};
}

Result<Config> withProfiles(const Config& own)
{
    const auto root = parseYaml(own.text);
    if (!root || extendedBy(*root).empty())
        return own;
    ProfileGatherer gatherer;
    return gatherer.gather(*root, own.path).and_then([&] {
        return parseConfig(own.text, own.path, gatherer.profiles());
    });
}

Config withoutProfiles(const Config& config)
{
    return config.profiles.isEmpty() ? config : parseConfig(config.text, config.path).value_or(config);
}

QString profilesInPlace(const Config& config)
{
    return inFlowStyle(listInPlace(config, false));
}

QString profileTextOf(const Config& config, const QString& name, const QString& version)
{
    YamlNode head;
    head.add(u"name"_s, YamlNode::scalar(name.simplified()));
    head.add(u"version"_s, YamlNode::scalar(version.simplified()));
    YamlNode profile;
    profile.add(u"profile"_s, head);
    if (!config.profiles.isEmpty())
        profile.add(u"extends"_s, listInPlace(config, true));
    const YamlNode own = parseYaml(config.text).value_or(YamlNode());
    for (YamlNode section : own.children) {
        // The names of a project's files mean nothing in another.
        if (section.key == u"house_style")
            std::erase_if(section.children, [](const YamlNode& files) { return files.key != u"**"; });
        if (isSharedSetting(section.key) && (!section.children.empty() || !section.text.isEmpty()))
            profile.add(section.key, section);
    }
    return inBlockStyle(profile, 0).sliced(1) + u'\n';
}

bool isProfileText(const QByteArray& bytes)
{
    return SourceText::fromBytes(bytes)
        .and_then([](const SourceText& source) { return parseYaml(source.text()); })
        .and_then([](const YamlNode& root) { return profileIn(root, {}, {}); })
        .has_value();
}

} // namespace shallot
