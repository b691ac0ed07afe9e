#include "core/base/message.h"

#include "core/base/yaml.h"
#include "core/language/ko/particles.h"

namespace shallot {

namespace {

QString expandPlaceholder(QStringView placeholder, const QStringList& arguments)
{
    QString argument = arguments.value(placeholder.front().digitValue());
    if (placeholder.size() == 1)
        return argument;
    if (placeholder[1] == u':')
        return ko::particleAfter(argument, placeholder.sliced(2), Lexicon::builtIn());
    return placeholder.split(u'|').value(argument == u"1" ? 1 : 2).toString();
}

} // namespace

const QHash<QString, Bilingual>& allMessages()
{
    static const auto messages = [] {
        QHash<QString, Bilingual> all;
        for (const YamlNode& file : bundledYaml(u":/messages"_s)) {
            for (const YamlNode& entry : file.children)
                all.insert(entry.key, {entry[u"en"].text, entry[u"ko"].text});
        }
        return all;
    }();
    return messages;
}

QString fillIn(const QString& pattern, const QStringList& arguments)
{
    QString text;
    qsizetype done = 0;
    for (qsizetype open = pattern.indexOf(u'{'); open >= 0; open = pattern.indexOf(u'{', open + 1)) {
        const qsizetype close = pattern.indexOf(u'}', open);
        if (close < 0 || !pattern[open + 1].isDigit())
            continue;
        text += QStringView(pattern).sliced(done, open - done);
        text += expandPlaceholder(QStringView(pattern).sliced(open + 1, close - open - 1), arguments);
        done = close + 1;
    }
    return done == 0 ? pattern : text.append(QStringView(pattern).sliced(done));
}

QString sayKey(const QString& id, Language language, const QStringList& arguments)
{
    const auto found = allMessages().constFind(id);
    return found == allMessages().cend() ? id : fillIn(found->in(language), arguments);
}

QString say(MessageId id, Language language, const QStringList& arguments)
{
    return sayKey(QString::fromLatin1(id.name().data(), std::ssize(id.name())), language, arguments);
}

QString Message::in(Language language) const
{
    return say(id, language, arguments);
}

} // namespace shallot
