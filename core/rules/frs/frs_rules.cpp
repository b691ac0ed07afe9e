#include "core/rules/frs/frs_rules.h"

#include "core/formats/format.h"
#include "core/kinds/frs/frs.h"
#include "core/language/sentence.h"

namespace shallot {

FrsCheck::FrsCheck(const Document& checked, const Settings& projectSettings, const Rule& rule,
                   QList<Diagnosis>& findings)
    : document(checked), frs(*frsOf(checked)), settings(projectSettings), outliner(*checked.format->outliner()),
      m_rule(rule), m_reporter(settings.config, findings)
{
}

Diagnosis& FrsCheck::atSection(const char* variant, const SectionSpec& spec, const QString& excerpt)
{
    const FrsSection* section = frs.section(spec.key);
    const Element* next = frs.placeFor(spec);
    const qsizetype gap = next ? next->source.begin : document.source().text().size();
    const QString name = spec.name.in(frs.language);
    const Element missing{.source = {gap, gap}};
    Diagnosis& finding = atElement(variant, section ? section->heading() : missing, excerpt.isEmpty() ? name : excerpt);
    finding.arguments = {name};
    return finding;
}

Diagnosis& FrsCheck::atElement(const char* variant, const Element& element, const QString& excerpt)
{
    constexpr qsizetype longestExcerpt = 60;
    const QString text = element.text();
    const QString shortened = text.size() > longestExcerpt
                                  ? text.left(text.lastIndexOf(u' ', longestExcerpt)).left(longestExcerpt) + u'…'
                                  : text;
    // A heading's number may change, so it is no part of the id.
    const QString around = QString::fromLatin1(variant) + (element.kind == Element::Kind::Heading ? QString() : text);
    Diagnosis& finding =
        m_reporter.reportOnce(FaultSubject::ofDocument(document, FaultLocation::inSource(element.source)),
                              {m_rule, QString::fromLatin1(variant), excerpt.isEmpty() ? shortened : excerpt, around});
    const auto section = std::ranges::find_if(
        frs.sections, [&](const FrsSection& s) { return s.spec && s.source().contains(element.source.begin); });
    finding.arguments = {section == frs.sections.end() ? QString() : section->spec->name.in(frs.language)};
    return finding;
}

bool FrsCheck::atWords(const char* variant, const Element& element,
                       const std::function<QList<Span>(const QString&)>& find)
{
    QString excerpt;
    QList<Span> places;
    for (const MappedText& cell : element.cells) {
        QList<Span> found = find(cell.text());
        std::sort(found.begin(), found.end(), [](Span a, Span b) { return a.begin < b.begin; });
        for (const Span words : std::as_const(found)) {
            excerpt = excerpt.isEmpty() ? words.of(cell.text()).toString() : excerpt;
            places << cell.toSource(words);
        }
    }
    if (!places.isEmpty())
        atElement(variant, element, excerpt).location.spans = places;
    return !places.isEmpty();
}

QList<Span> FrsCheck::wordsOf(WordList list, const QString& text) const
{
    static constexpr WordList lookAlikes{"frs-everyday-words"};
    static constexpr WordList terms{"project-terms"};
    const Passage passage{text, {}};
    const QString folded = fold(text);
    Sentence sentence{.tokens = tokenize(passage, folded)};
    sentence.phrases = settings.lexicon().scan(sentence.tokens);
    for (const Token& token : std::as_const(sentence.tokens))
        sentence.lists |= token.lists;
    QList<Span> spans;
    for (const TokenRange words : sentence.phrasesOf(list)) {
        if (!sentence.isWithin(words.first, lookAlikes) && !sentence.isWithin(words.first, terms))
            spans << sentence.spanOf(words);
    }
    return spans;
}

QList<Span> matchesOf(const QRegularExpression& pattern, const QString& text)
{
    QList<Span> spans;
    for (const auto& match : pattern.globalMatch(text))
        spans.append({match.capturedStart(), match.capturedEnd()});
    return spans;
}

void offerRepair(Diagnosis& finding, const TextEdits& edits, MeaningChange change)
{
    if (!edits.isEmpty())
        finding.fix = Fix{.repair = edits, .meaningChange = change};
}

double likenessOf(const QString& one, const QString& other)
{
    static const QRegularExpression gap(uR"([^\p{L}\p{N}]+)"_s);
    const auto wordsIn = [](const QString& text) {
        const QStringList words = text.toLower().split(gap, Qt::SkipEmptyParts);
        return QSet<QString>(words.begin(), words.end());
    };
    const QSet<QString> a = wordsIn(one);
    const QSet<QString> b = wordsIn(other);
    return static_cast<double>((a & b).size()) / static_cast<double>(std::max<qsizetype>({1, a.size(), b.size()}));
}

void checkFrs(const Document& document, const Settings& settings, QList<Diagnosis>& findings)
{
    static const QList<std::pair<const Rule*, void (*)(FrsCheck&)>> rules{
        {&ruleNamed("FRS-STRUCTURE"), checkFrsStructure},  {&ruleNamed("FRS-MINIMUM"), checkFrsMinimums},
        {&ruleNamed("FRS-CHECKLIST"), checkFrsChecklist},  {&ruleNamed("FRS-TECH-DETAIL"), checkFrsTechDetail},
        {&ruleNamed("FRS-CROSS-MODULE"), checkFrsModules}, {&ruleNamed("FRS-NFR"), checkFrsTargets},
        {&ruleNamed("FRS-BUNDLED"), checkFrsBundling},     {&ruleNamed("FRS-DEPENDENCIES"), checkFrsDependencies},
        {&ruleNamed("FRS-TRACE"), checkFrsTrace},          {&ruleNamed("FRS-OPEN-QUESTION"), checkFrsQuestions},
        {&ruleNamed("FRS-GLOSSARY"), checkFrsGlossary},    {&ruleNamed("FRS-BASELINE"), checkFrsBaseline},
        {&ruleNamed("FRS-NON-RULE"), checkFrsNonRules},
    };
    static const Rule& checklist = ruleNamed("FRS-CHECKLIST");
    const QStringList& applying = frsOf(document)->profile->rules;
    for (Diagnosis& finding : findings) {
        const bool isUntestable =
            finding.severity <= Severity::Major && (finding.rule->id == u"R7" || finding.rule->id == u"R34");
        if (!isUntestable || !applying.contains(checklist.id))
            continue;
        QList<Diagnosis> recast;
        Reporter(settings.config, recast).report({finding.id}, {checklist, u"untestable"_s, finding.excerpt});
        for (const Diagnosis& ofContract : std::as_const(recast))
            std::tie(finding.id, finding.rule, finding.variant, finding.severity) =
                std::tie(ofContract.id, ofContract.rule, ofContract.variant, ofContract.severity);
    }
    for (const auto& [rule, run] : rules) {
        FrsCheck check(document, settings, *rule, findings);
        if (applying.contains(rule->id))
            run(check);
    }
}

} // namespace shallot
