#include "core/formats/common/styling.h"

#include "core/base/literals.h"

#include <QHash>

#include <algorithm>

namespace shallot {

Styling stylingOf(QStringView opener)
{
    static const QHash<QString, Styling> known{{u"^"_s, Styling::Raised},
                                               {u"sup"_s, Styling::Raised},
                                               {u"superscript"_s, Styling::Raised},
                                               {u"~"_s, Styling::Lowered},
                                               {u"sub"_s, Styling::Lowered},
                                               {u"subscript"_s, Styling::Lowered},
                                               {u"~~"_s, Styling::Struck},
                                               {u"s"_s, Styling::Struck},
                                               {u"del"_s, Styling::Struck},
                                               {u"strike"_s, Styling::Struck},
                                               {u"strikethrough"_s, Styling::Struck},
                                               {u"strikeout"_s, Styling::Struck},
                                               {u"["_s, Styling::Link},
                                               {u"a"_s, Styling::Link}};
    // AsciiDoc's "<<target," and "link:target[".
    if (opener.startsWith(u"<<") || (opener.endsWith(u'[') && opener.size() > 1 && opener.front().isLetter()))
        return Styling::Link;
    const bool isTag = opener.startsWith(u'<');
    const bool isRole = opener.startsWith(u':') || opener.startsWith(u'{');
    if (isTag && opener.contains(u"line-through"))
        return Styling::Struck;
    QStringView name = opener.sliced(isTag || isRole ? 1 : 0);
    if (isTag || isRole)
        name.truncate(std::ranges::find_if(name, [](QChar c) { return !c.isLetter() && c != u'-'; }) - name.begin());
    return known.value(name.toString().toLower(), isRole ? Styling::Role : Styling::Emphasis);
}

Baseline baselineOf(Styling styling)
{
    if (styling == Styling::Raised)
        return Baseline::Raised;
    return styling == Styling::Lowered ? Baseline::Lowered : Baseline::Normal;
}

} // namespace shallot
