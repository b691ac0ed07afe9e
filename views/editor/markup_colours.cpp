#include "views/editor/markup_colours.h"

#ifdef SHALLOT_WITH_KSYNTAX

#include "views/theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>

namespace shallot {

namespace {

KSyntaxHighlighting::Repository& definitions()
{
    static KSyntaxHighlighting::Repository repository;
    return repository;
}

} // namespace

struct MarkupColours::Highlighter : KSyntaxHighlighting::SyntaxHighlighter {
    using SyntaxHighlighter::SyntaxHighlighter;
};

MarkupColours::MarkupColours(QTextDocument* document) : m_highlighter(std::make_unique<Highlighter>(document))
{
    using KSyntaxHighlighting::Repository;
    m_highlighter->setTheme(
        definitions().defaultTheme(theme::isDark() ? Repository::DarkTheme : Repository::LightTheme));
}

void MarkupColours::setFileName(const QString& fileName)
{
    m_highlighter->setDefinition(definitions().definitionForFileName(fileName));
}

bool MarkupColours::startsFold(const QTextBlock& block) const
{
    return m_highlighter->startsFoldingRegion(block);
}

QTextBlock MarkupColours::foldEnd(const QTextBlock& start) const
{
    return m_highlighter->findFoldingRegionEnd(start);
}

} // namespace shallot

#else

#include "views/theme.h"

#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace shallot {

struct Colouring {
    QRegularExpression pattern;
    theme::Hue hue;
    bool isBold = false;
};

namespace {

// A later one paints over an earlier one.
QList<Colouring> colouringsFor(const QString& suffix)
{
    using theme::Hue;
    const auto rule = [](QStringView pattern, Hue hue, bool isBold = false) {
        return Colouring{QRegularExpression(pattern.toString()), hue, isBold};
    };
    const Colouring bullet = rule(uR"(^\s*(?:[-*+]|\d+[.)])(?= ))", Hue::Plum, true);
    const Colouring option = rule(uR"(^\s*:[\w -]+:)", Hue::Blue);
    const Colouring code = rule(uR"(`+[^`]+`+)", Hue::Green);
    const Colouring hashComment = rule(uR"(^\s*#.*)", Hue::Grey);
    if (suffix == u"md" || suffix == u"markdown" || suffix == u"mdx")
        return {bullet,
                option,
                code,
                rule(uR"(\*\*|\|)", Hue::Grey),
                rule(uR"(^#{1,6} .*|^\s*(?:```|:::).*)", Hue::Plum, true),
                rule(uR"(<!--.*?-->|\{/\*.*?\*/\}|^% .*)", Hue::Grey)};
    if (suffix == u"adoc" || suffix == u"asciidoc")
        return {rule(uR"(^\s*(?:[-*.]+|\d+\.)(?= ))", Hue::Plum, true), code, rule(uR"(^:[\w-]+:|^\[.*\]$)", Hue::Blue),
                rule(uR"(\||^//.*)", Hue::Grey), rule(uR"(^={1,6} .*|^(?:--|[-=*_.+|]{4,})$)", Hue::Plum, true)};
    if (suffix == u"rst")
        return {bullet, option, code, rule(uR"(^\s*\.\. .*)", Hue::Grey),
                rule(uR"(^\s*\.\. [\w:-]+::.*|^([=~^"#*+-])\1{2,}$)", Hue::Plum, true)};
    if (suffix == u"feature")
        return {rule(uR"("[^"]*"|<\w[^<>]*>)", Hue::Green), rule(uR"(^\s*\p{L}+(?: \p{L}+)?:)", Hue::Plum, true),
                rule(uR"(^\s*@.*)", Hue::Blue), hashComment};
    if (suffix == u"sdoc")
        return {rule(uR"(^[A-Z_]+:|>>>|<<<)", Hue::Blue), rule(uR"(^\[.*\]$)", Hue::Plum, true)};
    if (suffix == u"json" || suffix == u"yml" || suffix == u"yaml")
        return {rule(uR"(^[\s-]*"?[\w -]+"?:)", Hue::Blue), hashComment};
    return {};
}

} // namespace

struct MarkupColours::Highlighter : QSyntaxHighlighter {
    using QSyntaxHighlighter::QSyntaxHighlighter;

    QList<Colouring> colourings;

protected:
    void highlightBlock(const QString& text) override
    {
        for (const Colouring& colouring : std::as_const(colourings)) {
            for (const auto& match : colouring.pattern.globalMatch(text)) {
                QTextCharFormat format;
                format.setForeground(theme::ink(colouring.hue));
                format.setFontWeight(colouring.isBold ? QFont::Bold : QFont::Normal);
                setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), format);
            }
        }
    }
};

MarkupColours::MarkupColours(QTextDocument* document) : m_highlighter(std::make_unique<Highlighter>(document)) {}

void MarkupColours::setFileName(const QString& fileName)
{
    m_highlighter->colourings = colouringsFor(fileName.section(u'.', -1).toLower());
}

bool MarkupColours::startsFold(const QTextBlock& /*block*/) const
{
    return false;
}

QTextBlock MarkupColours::foldEnd(const QTextBlock& start) const
{
    return start;
}

} // namespace shallot

#endif

shallot::MarkupColours::~MarkupColours() = default;
