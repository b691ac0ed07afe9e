#include "core/project/item.h"

#include "core/base/hash.h"

#include <algorithm>

namespace shallot {

QString automaticIdOf(QStringView words)
{
    return u"auto-"_s + shortHash({words}, 6);
}

bool isComputed(const QString& value)
{
    const QStringView text = QStringView(value).trimmed();
    return text.startsWith(u"[[") || text.contains(u"<<") || text.contains(u"<{") || text.contains(u"{{");
}

QList<Link> linksIn(const QString& value)
{
    QList<Link> links;
    if (isComputed(value))
        return links;
    int depth = 0;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= value.size(); ++at) {
        const QChar c = at < value.size() ? value[at] : u',';
        depth += int{c == u'['} - int{c == u']'};
        if ((depth > 0 && at < value.size()) || !QStringView(u",;|").contains(c))
            continue;
        const QString link = value.sliced(start, at - start).trimmed();
        start = at + 1;
        const qsizetype bracket = link.indexOf(u'[');
        if (!link.isEmpty())
            links.append({link.left(bracket).section(u'.', 0, 0),
                          bracket < 0 ? QString() : link.mid(bracket + 1, link.size() - bracket - 2)});
    }
    return links;
}

const MappedText& Item::statement() const
{
    static const MappedText none;
    return !segments.isEmpty() && segments.first().role == SegmentRole::Statement ? segments.first().text : none;
}

const Field* Item::field(QStringView name) const
{
    const auto found =
        std::ranges::find_if(fields, [name](const Field& f) { return name.compare(f.name, Qt::CaseInsensitive) == 0; });
    return found == fields.end() ? nullptr : &*found;
}

QString Item::value(QStringView name) const
{
    const Field* found = field(name);
    return found ? found->value : QString();
}

} // namespace shallot
