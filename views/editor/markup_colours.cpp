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

namespace shallot {

struct MarkupColours::Highlighter {};

MarkupColours::MarkupColours(QTextDocument* /*document*/) {}

void MarkupColours::setFileName(const QString& /*fileName*/) {}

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
