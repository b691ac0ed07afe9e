#include "core/formats/common/inline_markup.h"
#include "core/text/char_set.h"

namespace shallot {

namespace {

// In "~5 s to ~9 s" no sign follows a word, so none ends a struck or raised run.
bool anyCloses(QStringView text, QChar sign)
{
    for (qsizetype at = text.indexOf(sign, text.indexOf(sign) + 1); at > 0; at = text.indexOf(sign, at + 1)) {
        if (text[at - 1].isLetterOrNumber() || text[at - 1] == sign)
            return true;
    }
    return false;
}

// A backslash stays in sight where there is no markup after all, so a sign that may be some is written as a number.
QString escapedForAsciiDoc(QStringView text, qsizetype at, Markup markup)
{
    const QChar c = text[at];
    const QChar next = at + 1 < text.size() ? text[at + 1] : u' ';
    if (c == u'|' && markup == Markup::AsciiDocCell)
        return u"\\|"_s;
    const bool isWithinWord = at > 0 && text[at - 1].isLetterOrNumber() && next.isLetterOrNumber();
    const bool isSpecial = (CharSet(u"*_`#+").contains(c) && text.count(c) > 1 && !isWithinWord
                            && (!next.isSpace() || (at > 0 && !text[at - 1].isSpace())))
                           || (CharSet(u"^~").contains(c) && anyCloses(text, c))
                           || (CharSet(u"<[:").contains(c) && next == c)
                           || (CharSet(u"{&\\").contains(c) && !next.isSpace());
    return isSpecial ? u"&#%1;"_s.arg(int{c.unicode()}) : QString(c);
}

} // namespace

QString escapedAt(QStringView text, qsizetype at, Markup markup)
{
    const QChar c = text[at];
    if (markup == Markup::Plain || c.isLetterOrNumber())
        return c;
    if (isAsciiDoc(markup))
        return escapedForAsciiDoc(text, at, markup);
    if (isMdx(markup) && (c == u'{' || (c == u'<' && (at + 1 == text.size() || !text[at + 1].isSpace()))))
        return u'\\' + QString(c);
    const auto isWordy = [&](qsizetype i) { return i >= 0 && i < text.size() && text[i].isLetterOrNumber(); };
    const auto hasPartner = [&] { return text.first(at).lastIndexOf(c) >= 0 || text.indexOf(c, at + 1) >= 0; };
    if (markup == Markup::Html) {
        // Markdown around a table may still read these.
        if (CharSet(u"*`").contains(c) && hasPartner())
            return u"&#%1;"_s.arg(int{c.unicode()});
        return c == u'"' ? QString(c) : QString(c).toHtmlEscaped();
    }
    bool isSpecial = CharSet(u"\\*`").contains(c) || (c == u'_' && !(isWordy(at - 1) && isWordy(at + 1)));
    if (c == u'|')
        isSpecial = markup != Markup::Markdown && markup != Markup::Mdx;
    else if (markup != Markup::Rst && (c == u'<' || c == u'&'))
        isSpecial = (isWordy(at + 1) && !isWordy(at - 1))
                    || (c == u'<' && text.indexOf(u'>', at) > at + 1 && !text[at + 1].isSpace());
    else if (markup != Markup::Rst)
        isSpecial = isSpecial || c == u'[' || (CharSet(u"~^").contains(c) && hasPartner() && anyCloses(text, c));
    return isSpecial ? u'\\' + QString(c) : QString(c);
}

} // namespace shallot
