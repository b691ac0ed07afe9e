#include "core/formats/prose/subject.h"

#include "core/formats/prose/wording.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// "2.5 Product Assumptions and Dependencies:" has "Assumptions" and "Dependencies".
QStringList namesInTitle(const QString& title)
{
    static const QRegularExpression outside(uR"(^(?:[^\pL]+|[IVX]+\.|[가나다라마바사][.)])+|\s*\([^()]*\)|[^\pL]+$)"_s);
    static const QRegularExpression filler(
        uR"((?i)^(?:(?:the|core|general|key|main|major|overall|product|project|software|system|프로젝트|시스템|주요|핵심|제품)\s+)+)"_s);
    static const QRegularExpression joint(uR"(\s*(?:[,/&·]|\s(?:and|및)\s)\s*)"_s);
    return QString(title).remove(outside).remove(filler).split(joint, Qt::SkipEmptyParts);
}

bool isAnyAmong(const QStringList& names, WordList list, const Lexicon& lexicon)
{
    return std::ranges::any_of(names, [&](const QString& name) { return lexicon.contains(list, name); });
}

class TitleWords {
public:
    TitleWords(const QString& title, const Lexicon& lexicon)
    {
        const Passage passage{title, {}};
        const QString folded = fold(title);
        QList<Token> tokens = tokenize(passage, folded);
        m_matches = lexicon.scan(tokens);
    }

    bool has(WordList list) const
    {
        return std::ranges::any_of(m_matches, [list](const PhraseMatch& match) { return match.list == list; });
    }

private:
    QList<PhraseMatch> m_matches;
};

SectionSubject subjectOfOtherHeading(const QString& title, const TitleWords& words, bool isAmongRequirements,
                                     const Lexicon& lexicon)
{
    static constexpr WordList excluded{"excluded-headings"};
    static constexpr WordList asides{"aside-headings"};
    static constexpr WordList describing{"describing-headings"};
    static constexpr WordList features{"feature-headings"};
    static constexpr WordList alsoFeatures{"headings-of-features-too"};
    static constexpr WordList functionWords{"function-heading-words"};
    static const QRegularExpression byOpening(
        uR"((?i)^[^\pL]*(?:use[ -]case\b|scenario \d|시나리오 ?\d|appendix\b|annex\b|부록)|\bdiagrams?(?::|$))"_s);
    const QStringList names = namesInTitle(title);
    const qsizetype length = wordCountOf(names.join(u' '));
    const bool isLenient = !isAmongRequirements && !words.has(functionWords);
    const auto isOf = [&](WordList list, qsizetype mostWords) {
        return length <= mostWords && (isLenient ? words.has(list) : isAnyAmong(names.mid(0, 1), list, lexicon));
    };
    if (words.has(excluded) && (!isAmongRequirements || title.contains(u'(') || isOf(excluded, 4)))
        return SectionSubject::Excluded;
    if (namesStatement(title, lexicon) ? isAmongRequirements : namesDetail(title, lexicon))
        return SectionSubject::Detail;
    if (isOf(asides, 4))
        return SectionSubject::Aside;
    if (isAnyAmong(names, features, lexicon))
        return SectionSubject::Features;
    // Among requirements, "Schedule" and "Approvals" are features.
    if (isAmongRequirements && isAnyAmong(names.mid(0, 1), alsoFeatures, lexicon))
        return SectionSubject::Unknown;
    if (isOf(describing, 5) || title.contains(byOpening))
        return SectionSubject::Description;
    // "Functions of each role" or "문서 기능".
    const QStringList ends{names.value(0).section(u' ', 0, 0), names.value(0).section(u' ', -1)};
    return length < 6 && isAnyAmong(ends, features, lexicon) ? SectionSubject::Features : SectionSubject::Unknown;
}

} // namespace

HeadingSense senseOfHeading(const QString& title, bool isAmongRequirements, const Lexicon& lexicon)
{
    static constexpr WordList announcing{"announcing-headings"};
    static constexpr WordList about{"about-requirement-headings"};
    static constexpr WordList excluded{"excluded-headings"};
    static constexpr WordList functions{"function-headings"};
    static constexpr WordList properties{"property-headings"};
    static constexpr WordList documents{"document-title-words"};
    const TitleWords words(title, lexicon);
    if (!words.has(announcing))
        return {subjectOfOtherHeading(title, words, isAmongRequirements, lexicon), false, false, words.has(documents)};
    if (words.has(excluded))
        return {SectionSubject::Excluded};
    if (words.has(about) && !words.has(documents))
        return {SectionSubject::Description};
    return {SectionSubject::Requirements, words.has(functions) && !words.has(properties), words.has(properties),
            words.has(documents)};
}

bool namesDetail(const QString& label, const Lexicon& lexicon)
{
    static constexpr WordList details{"detail-labels"};
    static const QRegularExpression tail(uR"((?i) (?:data|information|parameters|values|정보|데이터|값|항목)$)"_s);
    return wordCountOf(label) < 6 && lexicon.contains(details, namesInTitle(label).value(0).remove(tail));
}

bool namesStatement(const QString& label, const Lexicon& lexicon)
{
    static constexpr WordList statements{"statement-labels"};
    return wordCountOf(label) < 6 && isAnyAmong(namesInTitle(label).mid(0, 1), statements, lexicon);
}

QString leadingNumberOf(const QString& text)
{
    static const QRegularExpression number(
        uR"(^\d{1,2}(?:\.\d{1,2})*(?=[.)]?(?:[\s\x{200B}]|$)|\.\pL|\p{Lu}\p{Ll}{2}))"_s);
    if (text.isEmpty() || !text.front().isDigit())
        return {};
    // Korean authors number their sections 2-1.
    static const QRegularExpression dashed(uR"(^\d{1,2}(?:-\d{1,2})+(?=[.)]? \p{Hangul}|[.)] ))"_s);
    if (QString dashedNumber = dashed.match(text).captured(); !dashedNumber.isEmpty())
        return dashedNumber.replace(u'-', u'.');
    const QString found = number.match(text).captured();
    return found.endsWith(u".0") ? found.chopped(2) : found;
}

} // namespace shallot
