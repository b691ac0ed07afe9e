#include "models/short_paths.h"

namespace shallot {

QStringList shortPathsOf(const Project& project)
{
    constexpr qsizetype shortEnough = 28;
    QHash<QString, int> uses;
    for (const DocumentPtr& document : project.documents()) {
        for (const QString& part : document->file.split(u'/'))
            ++uses[part];
    }
    QStringList paths;
    for (const DocumentPtr& document : project.documents()) {
        const QStringList parts = document->file.split(u'/');
        const qsizetype rarest =
            std::ranges::min_element(parts, {}, [&](const QString& part) { return uses.value(part); }) - parts.begin();
        paths.append(rarest == 0 || document->file.size() <= shortEnough ? document->file
                                                                         : u"…/"_s + parts.mid(rarest).join(u'/'));
    }
    return paths;
}

} // namespace shallot
