#include "core/formats/self_check/expectation.h"

#include "core/formats/tables/labels.h"

namespace shallot {

Expectation expectationOf(const QString& title, Expectation above, const Lexicon& lexicon)
{
    static constexpr WordList asides{"aside-headings"};
    static constexpr WordList moreAsides{"descriptive-headings"};
    static constexpr WordList aboutRequirements{"about-requirements"};
    static constexpr WordList mostlyDescribing{"describing-requirements"};
    // A long heading names a feature, such as "Export of the change history".
    constexpr qsizetype mostWords = 6;
    if (lexicon.mentions(mostlyDescribing, title))
        return Expectation::Neutral;
    if (mentionsRequirements(title))
        return lexicon.mentions(aboutRequirements, title) ? Expectation::Aside : Expectation::Requirements;
    const bool isAside =
        title.count(u' ') < mostWords && (lexicon.mentions(asides, title) || lexicon.mentions(moreAsides, title));
    return isAside ? Expectation::Aside : above;
}

QList<Expectation> expectationsOf(const Passages& passages, const Lexicon& lexicon)
{
    static constexpr WordList documentNames{"specification-words"};
    QList<Expectation> expectations;
    expectations.reserve(passages.all().size());
    bool isFirstHeading = true;
    for (const SourcePassage& passage : passages.all()) {
        const Expectation above = expectations.value(passage.heading, Expectation::Neutral);
        if (passage.kind != SourcePassage::Kind::Heading || passage.item >= 0) {
            expectations << above;
            continue;
        }
        // The document's title says nothing of any one chapter.
        const QString title = passages.textOf(passage);
        const Expectation byTitle = expectationOf(title, above, lexicon);
        const bool isTitle =
            (std::exchange(isFirstHeading, false) && !title.isEmpty() && !title.front().isDigit()
             && ((expectations.isEmpty() && byTitle == Expectation::Requirements) || passage.level == 1))
            || (byTitle == Expectation::Requirements && lexicon.mentions(documentNames, title));
        expectations << (isTitle ? Expectation::Neutral : byTitle);
    }
    return expectations;
}

} // namespace shallot
