#include "core/rules/own/rule_test.h"

#include "core/language/en/english_words.h"
#include "core/language/ko/word_parts.h"
#include "core/project/safety.h"
#include "core/project/traceability.h"
#include "core/rules/own/replacement.h"
#include "core/text/hangul.h"

namespace shallot {

namespace {

QList<QRegularExpression> wildcardsOf(const QStringList& texts)
{
    QList<QRegularExpression> wildcards;
    for (const QString& text : texts) {
        // Each star but the last takes as little as it can, for good, so that many of them cost no more than one.
        const QStringList parts = text.split(u'*');
        QString pattern = QRegularExpression::escape(parts.first());
        for (qsizetype i = 1; i < parts.size(); ++i)
            pattern += (i + 1 < parts.size() ? u"(?>.*?%1)"_s : u".*%1"_s).arg(QRegularExpression::escape(parts[i]));
        wildcards << QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                                        QRegularExpression::CaseInsensitiveOption
                                            | QRegularExpression::DotMatchesEverythingOption);
    }
    return wildcards;
}

bool fitsWildcard(const QList<QRegularExpression>& wildcards, const QString& text)
{
    return !text.isEmpty()
           && std::ranges::any_of(wildcards, [&](const QRegularExpression& one) { return text.contains(one); });
}

Result<void> parseInto(QList<WordPattern>& patterns, const RuleEntries& entries, const QString& file)
{
    constexpr qsizetype mostPatterns = 100;
    for (const RuleEntry& entry : entries) {
        if (patterns.size() == mostPatterns)
            return failure(Message{"own.tooManyPatterns", {QString::number(mostPatterns)}}, file, entry.line);
        const auto pattern = WordPattern::parse(entry.text);
        if (!pattern)
            return failure(pattern.error().cause, file, entry.line);
        patterns << *pattern;
    }
    return {};
}

QList<TokenRange> matchesOfAll(const QList<WordPattern>& patterns, const PlacedSentence& placed)
{
    QList<TokenRange> found;
    for (const WordPattern& pattern : patterns)
        found += pattern.findIn(placed);
    return found;
}

// By its own words. One that has only parts of the sentence serves both languages.
std::optional<Language> languageOfTemplate(const QString& written)
{
    static const QRegularExpression tests(u"<[^>]*>"_s);
    if (std::ranges::any_of(written, isSyllable))
        return Language::Korean;
    const bool hasWords = std::ranges::any_of(QString(written).remove(tests), [](QChar c) { return c.isLetter(); });
    return hasWords ? std::optional(Language::English) : std::nullopt;
}

bool isInflected(const Sentence& sentence, TokenRange words)
{
    return std::ranges::any_of(std::span(sentence.tokens.constData() + words.first, words.length()),
                               [](const Token& word) {
                                   return (en::isVerbal(word) && !word.is(WordTag::Verb)) || en::isPluralNoun(word)
                                          || ko::lastMorpheme(word).isParticle() || ko::lastMorpheme(word).isEnding();
                               });
}

const char* variantOfMatch(const WordMatch& match)
{
    if (!match.replacement)
        return "";
    return match.replacement->isEmpty() ? "delete" : "replace";
}

} // namespace

QString fieldValueOf(const Item& item, const QString& name, const Lexicon& lexicon, const Project* project)
{
    const auto isCalled = [&](QStringView own) { return name.compare(own, Qt::CaseInsensitive) == 0; };
    if (isCalled(u"id"))
        return item.hasOwnId ? item.id : QString();
    if (isCalled(u"title") && !item.title.isEmpty())
        return item.title;
    if (isCalled(u"type") && item.hasNeedType())
        return item.type;
    if (const auto integrity = isCalled(u"asil") ? integrityOf(item, lexicon) : std::nullopt)
        return asilNames.nameOf(integrity->level);
    return (project ? effectiveValue(*project, item, name) : item.value(name)).simplified();
}

Result<RuleTest> RuleTest::of(const OwnRule& rule)
{
    RuleTest test;
    test.m_rule = rule;
    const bool hasPatterns = rule.kind == RuleKind::Pattern || rule.kind == RuleKind::Template;
    const auto parsed = parseInto(test.m_patterns, hasPatterns ? rule.sought : RuleEntries(), rule.file)
                            .and_then([&] { return parseInto(test.m_except, rule.except, rule.file); })
                            .and_then([&] { return parseInto(test.m_onlyIf, rule.onlyIf, rule.file); })
                            .and_then([&] { return parseInto(test.m_unless, rule.unless, rule.file); });
    if (!parsed)
        return failureOf(parsed);
    if (rule.kind == RuleKind::Words)
        test.m_words = ForbiddenWords(rule.sought, rule.replacement);
    for (const RuleEntry& entry : rule.kind == RuleKind::Template ? rule.sought : RuleEntries())
        test.m_templateLanguages << (rule.language ? rule.language : languageOfTemplate(entry.text));
    if (const QString replacement = rule.replacement.value_or(QString()); replacement.startsWith(u"<list:")) {
        const QString name = replacement.section(u':', 1).remove(u'>');
        test.m_replacements = WordList::named(name);
        if (!test.m_replacements)
            return failure(Message{"config.unknownList", {name}}, rule.file, rule.line);
    }
    if (!rule.expression.text.isEmpty()) {
        const auto expression = BoundedExpression::of(rule.expression.text);
        if (!expression)
            return failure(expression.error().cause, rule.file, rule.expression.line);
        test.m_expression = *expression;
    }
    static const QRegularExpression openForm(uR"(lemma:|\w[*~]|\*\w)"_s,
                                             QRegularExpression::UseUnicodePropertiesOption);
    test.m_findsForms =
        std::ranges::any_of(rule.sought, [](const RuleEntry& entry) { return entry.text.contains(openForm); });
    test.m_types = wildcardsOf(rule.types);
    for (auto field = rule.when.cbegin(); field != rule.when.cend(); ++field)
        test.m_when.insert(field.key(), wildcardsOf(*field));
    return test;
}

bool RuleTest::offersFix() const
{
    return m_rule.replacement
           || std::ranges::any_of(m_rule.sought, [](const RuleEntry& entry) { return entry.replacement.has_value(); });
}

bool RuleTest::covers(const Item& item, const Lexicon& lexicon, const Project* project) const
{
    const bool isOfType = fitsWildcard(m_types, fieldValueOf(item, u"type"_s, lexicon));
    if (m_types.isEmpty() ? item.kind != ItemKind::Requirement : !isOfType && !fitsWildcard(m_types, item.id))
        return false;
    return std::ranges::all_of(m_when.keys(), [&](const QString& field) {
        const QString value = fieldValueOf(item, field, lexicon, project);
        return std::ranges::any_of(value.split(u',') << value, [&](const QString& one) {
            return fitsWildcard(m_when.value(field), one.trimmed());
        });
    });
}

std::optional<TokenRange> RuleTest::groundsIn(const PlacedSentence& placed) const
{
    const QList<TokenRange> grounds = matchesOfAll(m_onlyIf, placed);
    if (grounds.isEmpty() != m_onlyIf.isEmpty() || !matchesOfAll(m_unless, placed).isEmpty())
        return std::nullopt;
    return grounds.value(0);
}

// Where two patterns find the same words, the earlier one counts.
QList<WordMatch> RuleTest::matchesIn(const PlacedSentence& placed) const
{
    if (m_rule.kind == RuleKind::Words)
        return m_words.findIn(placed.sentence);
    QList<WordMatch> matches;
    for (const TokenRange words : matchesOfAll(m_patterns, placed)) {
        const auto overlaps = [words](const WordMatch& other) {
            return other.words.first < words.end && words.first < other.words.end;
        };
        if (std::ranges::any_of(std::as_const(matches), overlaps))
            continue;
        const QString text = placed.sentence.textOf(words).toString();
        std::optional<QString> better = m_rule.replacement;
        if (better)
            better = m_replacements ? placed.sentence.lexicon().counterpart(*m_replacements, fold(text))
                                    : fillIn(*better, {text});
        if (better == text || (m_replacements && better == QString()))
            better.reset();
        // A pattern may have found another form than the one that its replacement was written for.
        const bool fits = better && !(m_findsForms && isInflected(placed.sentence, words) && !better->contains(text));
        matches.append({words, better, fits ? std::optional(Replacement{*better}) : std::nullopt});
    }
    return matches;
}

void RuleTest::checkTemplates(const PlacedSentence& placed, SentenceCheck& check) const
{
    const Sentence& sentence = placed.sentence;
    QStringList offered;
    for (qsizetype i = 0; i < m_patterns.size(); ++i) {
        if (m_templateLanguages[i].value_or(sentence.language) != sentence.language)
            continue;
        if (m_patterns[i].fitsWhole(placed))
            return;
        offered << u'“' + m_rule.sought[i].text + u'”';
    }
    if (!offered.isEmpty() && sentence.wordsEnd() > 0 && groundsIn(placed))
        check.report({{0, sentence.wordsEnd()}, "", {offered.join(u", ")}});
}

void RuleTest::check(const Sentence& sentence, SentenceCheck& check) const
{
    const PlacedSentence placed{sentence, &sentence == &check.analysis.sentences.last()};
    if (m_rule.kind == RuleKind::Template) {
        checkTemplates(placed, check);
        return;
    }
    const QList<WordMatch> matches = matchesIn(placed);
    const auto grounds = matches.isEmpty() ? std::nullopt : groundsIn(placed);
    if (!grounds)
        return;
    const QList<TokenRange> sound = matchesOfAll(m_except, placed);
    for (const WordMatch& match : matches) {
        if (std::ranges::any_of(sound, [&](TokenRange phrase) { return phrase.contains(match.words.first); }))
            continue;
        // The catalogue has one wording for a rule, with or without a replacement.
        Report report{match.words, m_rule.id.isEmpty() ? "" : variantOfMatch(match)};
        if (match.replacement || !grounds->isEmpty())
            report.arguments = {match.replacement.value_or(sentence.textOf(*grounds).toString())};
        if (match.fitted)
            report.fix = fixReplacing(sentence, match.words, *match.fitted, m_rule.changesMeaning);
        check.report(report);
    }
}

const char* RuleTest::faultOfValue(const QString& value) const
{
    if (value.isEmpty())
        return m_rule.isRequired ? "" : nullptr;
    if (m_expression && !m_expression->matches(value))
        return "form";
    const auto isAllowed = [this](const QString& one) {
        return m_rule.allowedValues.contains(one.trimmed(), Qt::CaseInsensitive);
    };
    return m_rule.allowedValues.isEmpty() || isAllowed(value) || std::ranges::all_of(value.split(u','), isAllowed)
               ? nullptr
               : "value";
}

bool RuleTest::asksAbout(const Analysis& analysis) const
{
    return m_rule.language.value_or(analysis.language) == analysis.language
           && std::ranges::any_of(analysis.obligations(), [&](const Sentence* sentence) {
                  return groundsIn({*sentence, sentence == &analysis.sentences.last()}).has_value();
              });
}

} // namespace shallot
