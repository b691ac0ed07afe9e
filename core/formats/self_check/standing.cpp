#include "core/formats/self_check/standing.h"

#include "core/formats/tables/labels.h"

namespace shallot {

Standing standingOf(const QString& title, Standing above, const Lexicon& lexicon)
{
    static const WordList asides{"aside-headings"};
    static const WordList moreAsides{"descriptive-headings"};
    static const WordList aboutRequirements{"about-requirements"};
    // A long heading names a feature, such as "Export of the change history".
    constexpr qsizetype mostWords = 6;
    if (mentionsRequirements(title))
        return lexicon.mentions(aboutRequirements, title) ? Standing::Aside : Standing::Requirements;
    const bool isAside =
        title.count(u' ') < mostWords && (lexicon.mentions(asides, title) || lexicon.mentions(moreAsides, title));
    return isAside ? Standing::Aside : above;
}

QList<Standing> standingsOf(const Passages& passages, const Lexicon& lexicon)
{
    static const WordList documentNames{"specification-words"};
    QList<Standing> standings;
    standings.reserve(passages.all().size());
    bool isFirstHeading = true;
    for (const SourcePassage& passage : passages.all()) {
        const Standing above = standings.value(passage.heading, Standing::Neutral);
        if (passage.kind != SourcePassage::Kind::Heading || passage.item >= 0) {
            standings << above;
            continue;
        }
        // The document's title says nothing of any one chapter.
        const QString title = passages.textOf(passage);
        const Standing own = standingOf(title, above, lexicon);
        const bool isTitle = (std::exchange(isFirstHeading, false) && !title.isEmpty() && !title.front().isDigit()
                              && ((standings.isEmpty() && own == Standing::Requirements) || passage.level == 1))
                             || (own == Standing::Requirements && lexicon.mentions(documentNames, title));
        standings << (isTitle ? Standing::Neutral : own);
    }
    return standings;
}

} // namespace shallot
