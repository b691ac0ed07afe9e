#include "core/project/id_mint.h"

#include "core/project/need_conventions.h"

namespace shallot {

namespace {

// A requirement that is struck out is no item, but its id is not free.
QSet<QString> struckIdsIn(const QString& source)
{
    static const QRegularExpression line(
        uR"((?m)^(?:[^\p{L}\n<]|<\w+>|\[[xX]\])*+([A-Za-z][\w.-]*\d)(?=.*(?:~~|</(?:del|s|strike)>)))"_s);
    QSet<QString> ids;
    const bool strikes = source.contains(u"~~") || source.contains(u"</del>") || source.contains(u"</s");
    for (const auto& match : line.globalMatch(strikes ? source : QString()))
        ids << match.captured(1);
    return ids;
}

} // namespace

// After the highest number in use, so that a retired id is never given out again.
QString IdMint::nextInSeries(const QString& id)
{
    static const QRegularExpression numbered(uR"(^(.*?[-_.]|[A-Za-z]*)(\d{1,9})$)"_s);
    const auto match = numbered.match(id);
    if (!match.hasMatch() || id.contains(u'~'))
        return {};
    const QString prefix = match.captured(1);
    if (!m_highest.contains(prefix)) {
        qlonglong& highest = m_highest[prefix] = m_project.highestNumberAfter(prefix);
        for (const QString& other : m_taken.value_or(QSet<QString>())) {
            if (other.startsWith(prefix))
                highest = std::max(highest, QStringView(other).sliced(prefix.size()).toLongLong());
        }
    }
    return prefix + QString::number(++m_highest[prefix]).rightJustified(match.capturedLength(2), u'0');
}

QString IdMint::idLike(const Item& item)
{
    if (!m_taken) {
        m_taken.emplace();
        for (const DocumentPtr& document : m_project.documents()) {
            if (!document->parts.isEmpty())
                m_taken->unite((document->kind->retiredIdsIn ? document->kind->retiredIdsIn
                                                             : struckIdsIn)(document->source().text()));
        }
    }
    const QRegularExpression pattern(item.hasNeedType() ? u"^(?:%1)"_s.arg(idPatternOf(m_project.settings(), item.type))
                                                        : QString());
    const bool mustFit = pattern.isValid() && pattern.match(item.id).hasMatch();
    // In req~name~1 the number is a revision.
    const bool hasRevision = item.id.count(u'~') == 2;
    const QString stem = hasRevision ? item.id.section(u'~', 0, 1) : item.id;
    const QString tail = hasRevision ? u"~1"_s : QString();
    const QChar separator = (hasRevision || item.id.contains(u'-')) && !item.id.contains(u'_') ? u'-' : u'_';
    const bool isUpper = item.id == item.id.toUpper();

    QStringList candidates{nextInSeries(item.id)};
    for (int n = 2; n < 27; ++n) {
        const QChar letter((isUpper ? u'A' : u'a') + n - 1);
        candidates << stem + separator + QString::number(n) + tail;
        if (mustFit && !pattern.match(candidates.last()).hasMatch())
            candidates << stem + separator + letter + tail << stem + letter + tail;
    }
    candidates.removeIf(
        [&](const QString& id) { return id.isEmpty() || m_taken->contains(id) || m_project.findId(id); });
    const auto fitting =
        std::ranges::find_if(candidates, [&](const QString& id) { return !mustFit || pattern.match(id).hasMatch(); });
    QString id =
        fitting != candidates.end()
            ? *fitting
            : candidates.value(
                0, stem + separator
                       + QString::number(m_project.highestNumberAfter(stem + separator) + m_taken->size() + 1) + tail);
    m_taken->insert(id);
    return id;
}

} // namespace shallot
