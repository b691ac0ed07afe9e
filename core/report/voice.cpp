#include "core/report/voice.h"

#include <numeric>

namespace shallot {

QString Voice::name(const Name& words, const QString& separator) const
{
    QStringList names;
    for (const Language language : m_languages)
        names << words(language);
    names.removeDuplicates();
    return names.join(separator);
}

QString Voice::name(MessageId id, const QStringList& arguments) const
{
    return name([&](Language language) { return say(id, language, arguments); });
}

QString Voice::title(MessageId id) const
{
    return title([id](Language language) { return say(id, language); });
}

doc::Row Voice::row(QList<doc::Cell> leading, const Words& words, doc::Row::Look look) const
{
    for (const Language language : m_languages)
        leading << words(language);
    return {leading, look};
}

doc::Block Voice::table(QList<int> leadingWidths, QList<doc::Row> rows) const
{
    const int left = 100 - std::accumulate(leadingWidths.cbegin(), leadingWidths.cend(), 0);
    leadingWidths += QList<int>(m_languages.size(), left / static_cast<int>(m_languages.size()));
    return doc::table(leadingWidths, std::move(rows));
}

doc::Block Voice::prose(const Words& words) const
{
    return isBilingual() ? table({}, {row({}, words, doc::Row::Look::Bare)}) : doc::paragraph(words(first()));
}

doc::Block Voice::prose(MessageId id, const QStringList& arguments) const
{
    return prose([&](Language language) { return say(id, language, arguments); });
}

} // namespace shallot
