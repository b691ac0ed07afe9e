#include "core/formats/gherkin/gherkin_parser.h"

#include "core/language/en/word_classes.h"
#include "core/language/lexicon.h"
#include "core/text/hangul.h"
#include "core/text/nearest.h"

#include <QRegularExpression>

namespace shallot {

namespace {

constexpr std::array stepKeywords{Keyword::Given, Keyword::When, Keyword::Then, Keyword::And, Keyword::But};
constexpr std::array titleKeywords{Keyword::Feature,  Keyword::Rule,    Keyword::Background,
                                   Keyword::Scenario, Keyword::Outline, Keyword::Examples};

QString composed(QStringView text)
{
    return text.toString().normalized(QString::NormalizationForm_C);
}

struct KeywordLead {
    Keyword keyword = Keyword::And;
    qsizetype length = 0;
};

// The longest of the keywords that starts the line, with `sign` after it.
KeywordLead leadOf(QStringView line, const Dialect& dialect, std::span<const Keyword> keywords, QStringView sign = {})
{
    const bool isDecomposed =
        isJamo(line.front()) || line.first(std::min<qsizetype>(line.size(), 24)).contains(u'\u0301');
    KeywordLead longest;
    for (const Keyword keyword : keywords) {
        for (const QString& listed : dialect[keyword]) {
            const QString word =
                isDecomposed && !line.startsWith(listed) ? listed.normalized(QString::NormalizationForm_D) : listed;
            if (word.size() + sign.size() > longest.length && line.startsWith(word)
                && line.sliced(word.size()).startsWith(sign))
                longest = {keyword, word.size() + sign.size()};
        }
    }
    return longest;
}

// What follows the last bar is no cell.
QStringList cellsOf(QStringView row)
{
    QStringList cells;
    QString cell;
    for (qsizetype at = 1; at < row.size(); ++at) {
        if (row[at] == u'|')
            cells << composed(std::exchange(cell, {}).trimmed());
        else if (row[at] == u'\\' && at + 1 < row.size() && (row[at + 1] == u'|' || row[at + 1] == u'\\'))
            cell += row[++at];
        else
            cell += row[at];
    }
    return cells;
}

class Parser {
public:
    Parser(const QString& source, const Dialects& dialects, bool isLedger, const Lexicon& lexicon)
        : m_lexicon(lexicon), m_source(source), m_dialects(dialects), m_place(isLedger ? Place::Group : Place::Start)
    {
        m_feature.dialect = dialects.value(u"en"_s);
        m_feature.isLedger = isLedger;
    }

    Feature parse()
    {
        for (qsizetype at = 0; at < m_source.size(); at = lineEndAt(m_source, at) + 1) {
            m_line = trimmed({at, lineEndAt(m_source, at)}, m_source);
            if (!m_line.isEmpty())
                readLine(m_line.of(m_source));
        }
        if (m_fence)
            m_feature.errors.append({Message{"gherkin.openDocString"}, *m_fence});
        else if (!m_tags.isEmpty())
            m_feature.errors.append({Message{"gherkin.danglingTag"}, m_tags.last().span});
        return std::move(m_feature);
    }

private:
    enum class Place : quint8 { Start, Group, Background, Scenario, Examples };

    void refuse(const Message& cause) { m_feature.errors.append({cause, m_line}); }
    ScenarioGroup& group() { return m_feature.rules.isEmpty() ? m_feature : m_feature.rules.last(); }
    QList<ScenarioStep>& steps()
    {
        return m_place == Place::Background ? group().background : m_feature.scenarios.last().steps;
    }
    bool takesSteps() const { return m_tags.isEmpty() && (m_place == Place::Background || m_place == Place::Scenario); }
    bool followsStep() { return takesSteps() && !steps().isEmpty(); }

    void readLine(QStringView line)
    {
        if (m_fence) {
            addArgument(line);
            m_fence = line.startsWith(m_fence->of(m_source).first(3)) ? std::nullopt : m_fence;
        } else if (line.front() == u'#') {
            readLanguage(line);
            return;
        } else if (line.front() == u'@') {
            readTags(line);
            return;
        } else if (!readStep(line) && !readTitle(line) && !readRow(line) && !readFence(line) && !readDescription()) {
            if (!m_feature.isLedger)
                refuse(causeFor(line));
            return;
        }
        if (m_place == Place::Scenario || m_place == Place::Examples)
            m_feature.scenarios.last().end = m_line.end;
    }

    void readLanguage(QStringView line)
    {
        static const QRegularExpression header(uR"(^#\s*language\s*:\s*([a-zA-Z_-]+)$)"_s);
        const QString code = m_place == Place::Start && m_tags.isEmpty() && !m_namesLanguage
                                 ? header.match(line.toString()).captured(1)
                                 : QString();
        if (code.isEmpty())
            return;
        m_namesLanguage = true;
        if (!m_dialects.contains(code))
            refuse(Message{"gherkin.unknownLanguage", {code}});
        m_feature.dialect = m_dialects.value(code, m_feature.dialect);
    }

    void readTags(QStringView line)
    {
        static const QRegularExpression comment(uR"(\s#)"_s);
        const qsizetype commentAt = line.indexOf(comment);
        const qsizetype end = commentAt < 0 ? line.size() : commentAt;
        for (qsizetype at = 0; at < end;) {
            const qsizetype next = line.first(end).indexOf(u'@', at + 1);
            const Span tag = trimmed({m_line.begin + at, m_line.begin + (next < 0 ? end : next)}, m_source);
            if (std::ranges::any_of(tag.of(m_source), [](QChar c) { return c.isSpace(); }))
                refuse(Message{"gherkin.spaceInTag", {tag.of(m_source).toString()}});
            else if (tag.length() > 1)
                m_tags.append({composed(tag.of(m_source).sliced(1)), tag});
            at = next < 0 ? end : next;
        }
    }

    bool mayFollow(Keyword title) const
    {
        if (title == Keyword::Feature || m_place == Place::Start)
            return title == Keyword::Feature && m_place == Place::Start;
        if (title == Keyword::Background)
            return m_place == Place::Group && m_tags.isEmpty();
        return title != Keyword::Examples || m_place == Place::Scenario || m_place == Place::Examples;
    }

    bool readTitle(QStringView line)
    {
        QVarLengthArray<Keyword, titleKeywords.size()> possible;
        std::ranges::copy_if(titleKeywords, std::back_inserter(possible),
                             [this](Keyword title) { return mayFollow(title); });
        const KeywordLead lead =
            leadOf(line, m_feature.dialect, {possible.data(), possible.data() + possible.size()}, u":");
        if (lead.length == 0)
            return false;
        const qsizetype top = lineStartAt(m_source, m_tags.isEmpty() ? m_line.begin : m_tags.first().span.begin);
        const Titled titled{composed(line.sliced(lead.length).trimmed()), std::exchange(m_tags, {}), m_line, top};
        m_place = Place::Group;
        if (lead.keyword == Keyword::Feature) {
            static_cast<Titled&>(m_feature) = titled;
        } else if (lead.keyword == Keyword::Rule) {
            m_feature.rules.append({titled});
        } else if (lead.keyword == Keyword::Background) {
            m_place = Place::Background;
        } else if (lead.keyword == Keyword::Examples) {
            m_feature.scenarios.last().examples.append({titled});
            m_place = Place::Examples;
        } else {
            m_feature.scenarios.append({titled, {}, {}, lead.keyword == Keyword::Outline, m_feature.rules.size() - 1});
            m_place = Place::Scenario;
        }
        m_width = -1;
        return true;
    }

    bool readStep(QStringView line)
    {
        const KeywordLead lead =
            line.startsWith(u"* ") ? KeywordLead{Keyword::And, 2} : leadOf(line, m_feature.dialect, stepKeywords);
        if (lead.length == 0 || !takesSteps())
            return false;
        // A scenario that opens with And goes on from its Background.
        const bool continuesBackground = line.front() != u'*' && !(m_feature.background + group().background).isEmpty();
        const Keyword before =
            steps().isEmpty() ? (continuesBackground ? Keyword::Given : Keyword::And) : steps().last().kind;
        ScenarioStep& step = steps().emplace_back(ScenarioStep{lead.keyword,
                                                               lead.keyword < Keyword::And ? lead.keyword : before,
                                                               {m_line.begin, m_line.begin + lead.length}});
        step.words.appendSource(m_source, trimmed({step.keywordSpan.end, m_line.end}, m_source));
        step.source = {lineStartAt(m_source, m_line.begin), lineEndAt(m_source, m_line.end)};
        m_width = -1;
        m_hasDocString = false;
        return true;
    }

    void addArgument(QStringView text)
    {
        steps().last().argument += composed(text) + u'\n';
        steps().last().source.end = lineEndAt(m_source, m_line.end);
    }

    bool readRow(QStringView line)
    {
        const bool isExample = m_place == Place::Examples && m_tags.isEmpty();
        if (line.front() != u'|' || (!isExample && !followsStep()))
            return false;
        const QStringList cells = cellsOf(line);
        if (m_width >= 0 && cells.size() != m_width)
            refuse(Message{"gherkin.cellCount", {QString::number(cells.size()), QString::number(m_width)}});
        if (!isExample) {
            addArgument(cells.join(u" | "));
            ++steps().last().tableRows;
        } else if (m_width < 0) {
            m_feature.scenarios.last().examples.last().header = cells;
        } else {
            m_feature.scenarios.last().examples.last().rows << cells;
        }
        m_width = m_width < 0 ? cells.size() : m_width;
        return true;
    }

    bool readFence(QStringView line)
    {
        if ((!line.startsWith(u"\"\"\"") && !line.startsWith(u"```")) || !followsStep()
            || std::exchange(m_hasDocString, true))
            return false;
        m_fence = m_line;
        return true;
    }

    bool readDescription()
    {
        if (m_place == Place::Start || !m_tags.isEmpty() || m_width >= 0 || followsStep())
            return false;
        if (m_place == Place::Examples)
            m_feature.scenarios.last().examples.last().description << m_line;
        else
            (m_place == Place::Scenario ? m_feature.scenarios.last().description : group().description) << m_line;
        return true;
    }

    Message causeFor(QStringView line)
    {
        constexpr qsizetype longestQuote = 60;
        const QString quoted = composed(line.left(longestQuote));
        for (const Dialect& other : m_dialects) {
            if (other.code != m_feature.dialect.code && m_place == Place::Start
                && leadOf(line, other, std::array{Keyword::Feature}, u":").length > 0)
                return {"gherkin.needsLanguage", {quoted, other.code}};
        }
        if (m_place == Place::Start)
            return {"gherkin.needsFeature", {quoted, m_feature.dialect[Keyword::Feature].value(0)}};
        if (!m_tags.isEmpty())
            return {"gherkin.danglingTag"};
        if (leadOf(line, m_feature.dialect, titleKeywords, u":").length > 0
            || leadOf(line, m_feature.dialect, stepKeywords).length > 0)
            return {"gherkin.misplaced", {quoted}};
        if (const auto meant = mistypedKeyword(line, m_feature.dialect, m_lexicon))
            return {"gherkin.mistyped", {quoted, meant->first.trimmed()}};
        return {"gherkin.noStep", {quoted}};
    }

    const Lexicon& m_lexicon;
    const QString& m_source;
    const Dialects& m_dialects;
    Feature m_feature;
    Place m_place;
    Span m_line;
    QList<Tag> m_tags;           // that wait for their title
    std::optional<Span> m_fence; // the first line of the open doc string
    qsizetype m_width = -1;      // of the open table
    bool m_hasDocString = false;
    bool m_namesLanguage = false;
};

} // namespace

Feature parseGherkin(const QString& source, const Dialects& dialects, const Lexicon& lexicon, bool isLedger)
{
    return Parser(source, dialects, isLedger, lexicon).parse();
}

std::optional<std::pair<QString, qsizetype>> mistypedKeyword(QStringView line, const Dialect& dialect,
                                                             const Lexicon& lexicon)
{
    static constexpr WordList mistaken{"scn-mistaken-keywords"};
    static constexpr WordList fillers{"scn-fillers"};
    static const QRegularExpression firstWord(uR"(^(\p{L}+)(\s*[:,：]\s*|\s+)(?=\S))"_s);
    const auto match = firstWord.match(line.toString());
    const QString word = composed(match.capturedView(1)).toLower();
    const QString translated = lexicon.counterpart(mistaken, word);
    const auto sortedLetters = [](QString text) {
        std::sort(text.begin(), text.end());
        return text;
    };
    constexpr std::array<QStringView, 5> english{u"given", u"when", u"then", u"and", u"but"};
    for (std::size_t i = 0; match.hasMatch() && i < stepKeywords.size(); ++i) {
        for (const QString& keyword : dialect[stepKeywords.at(i)]) {
            const QString bare = keyword.trimmed().toLower();
            // An ordinary word such as "The" is near "Then" too.
            const bool isSlip = bare.size() > 3
                                && (sortedLetters(word) == sortedLetters(bare)
                                    || (word.size() > 3 && !nearestTo(word, {bare}).isEmpty()
                                        && en::classesOf(word) == 0 && !lexicon.contains(fillers, word)));
            if (word == bare || isSlip || word == english.at(i) || translated == english.at(i))
                return std::pair{keyword, match.capturedEnd()};
        }
    }
    return std::nullopt;
}

} // namespace shallot
