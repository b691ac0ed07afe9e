#include "core/formats/packaged/linear_math.h"

#include <algorithm>
#include <optional>

namespace shallot {

namespace {

bool isLatinLetter(QChar c)
{
    return c.unicode() < 0x80 && c.isLetter();
}

// Nothing if Unicode lacks one of the forms.
std::optional<QString> inScriptSigns(QString term, Baseline height)
{
    const bool isRaised = height == Baseline::Raised;
    const QStringView plain =
        isRaised ? QStringView(u"abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW") : u"aehijklmnoprstuvx";
    const QStringView shaped =
        isRaised ? QStringView(u"ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ") : u"ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ";
    for (QChar& c : term) {
        const qsizetype letter = plain.indexOf(c);
        c = letter < 0 ? atBaseline(c, height) : shaped[letter];
        if (letter < 0 && baselineOf(c) != height)
            return std::nullopt;
    }
    return term;
}

bool isBracketedWhole(const QString& term)
{
    int depth = 0;
    for (qsizetype at = 0; at < term.size(); ++at) {
        depth += int{term[at] == u'('} - int{term[at] == u')'};
        if (depth == 0)
            return at > 0 && at == term.size() - 1;
    }
    return false;
}

} // namespace

QString asOneTerm(const QString& term)
{
    const auto isPart = [](QChar c) { return c.isLetterOrNumber() || c == u'.' || baselineOf(c) != Baseline::Normal; };
    // "1/2a" would leave open what is divided.
    const bool isProduct = !term.isEmpty() && term.front().isDigit()
                           && std::ranges::any_of(term, [](QChar c) { return c.isLower() || c.isUpper(); });
    return (std::ranges::all_of(term, isPart) && !isProduct) || term.size() == 1 || isBracketedWhole(term)
               ? term
               : u'(' + term + u')';
}

QString asScript(const QString& term, Baseline height)
{
    if (term == u"∘" || term == u"°" || term == u"′")
        return term == u"′" ? term : u"°"_s;
    const bool isName = height == Baseline::Lowered && std::ranges::count_if(term, isLatinLetter) > 1;
    const auto shaped = isName ? std::nullopt : inScriptSigns(QString(term).remove(u' '), height);
    return shaped.value_or((height == Baseline::Raised ? u'^' : u'_') + asOneTerm(term));
}

QString asFraction(const QString& numerator, const QString& denominator)
{
    return asOneTerm(numerator) + u'/' + asOneTerm(denominator);
}

QString asRoot(const QString& degree, const QString& term)
{
    return (degree.isEmpty() || degree == u"2" ? QString() : asScript(degree, Baseline::Raised)) + u'√'
           + asOneTerm(term);
}

QString scriptAsSeen(const QString& text, Span script, Baseline height)
{
    static const QStringList ordinals = u"st nd rd th"_s.split(u' ');
    QString scriptText = script.of(text).toString();
    const QChar base = script.begin > 0 ? text[script.begin - 1] : u' ';
    const QChar next = script.end < text.size() ? text[script.end] : u' ';
    const bool isRaised = height == Baseline::Raised;
    if (isRaised && scriptText == u"o" && (next == u'C' || next == u'F'))
        return u"°"_s;
    const auto letters = std::ranges::count_if(scriptText, isLatinLetter);
    if (letters == 0 || base.isSpace() || (!isRaised && letters > 1)
        || (base.isDigit() && ordinals.contains(scriptText, Qt::CaseInsensitive)))
        return scriptText;
    return inScriptSigns(scriptText, height)
        .value_or(isRaised && base.isLetterOrNumber() ? u'^' + scriptText : scriptText);
}

} // namespace shallot
