#include "core/report/summary.h"
#include "core/servers/lsp/edited_file.h"
#include "core/text/char_set.h"
#include "core/text/hangul.h"

namespace shallot::lsp {

namespace {

enum class CompletionKind : quint8 { Text = 1, Snippet = 15, Reference = 18 };

// "When …, <subject> shall …" with a stop for each gap and part, and a choice for each group of plain words.
QString snippetOf(QString pattern, bool hasStops)
{
    static const QRegularExpression gap(
        uR"(\(([^()<>…]+\|[^()<>…]+)\)[?+*]?|(?:…|\.\.\.)\??|<([^<>]*)>[?+*]?|\*(?=\w))"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression syntax(uR"([()\[\]?+^$\\~}])"_s);
    QString snippet;
    qsizetype done = 0;
    int stop = 0;
    pattern.replace(u" ,"_s, u","_s);
    for (const QRegularExpressionMatch& match : gap.globalMatch(pattern)) {
        snippet += pattern.sliced(done, match.capturedStart() - done).remove(syntax);
        done = match.capturedEnd();
        const QStringList choices = match.captured(1).remove(syntax).split(u'|', Qt::SkipEmptyParts);
        const QString name = match.capturedLength(2) > 0 ? match.captured(2).remove(syntax) : u"…"_s;
        if (!hasStops)
            snippet += choices.value(0, u'⟨' + name + u'⟩');
        else if (choices.isEmpty() || match.captured(1).contains(u','))
            snippet += u"${%1:%2}"_s.arg(QString::number(++stop), choices.value(0, name));
        else
            snippet += u"${%1|%2|}"_s.arg(QString::number(++stop), choices.join(u','));
    }
    return snippet + pattern.sliced(done).remove(syntax);
}

class Completions {
public:
    Completions(const EditedFile& file, qsizetype offset) : m_file(file), m_typed{offset, offset}
    {
        const QString& text = file.positions.text();
        while (m_typed.begin > 0
               && (text[m_typed.begin - 1].isLetterOrNumber() || CharSet(u"_-.").contains(text[m_typed.begin - 1])))
            --m_typed.begin;
        while (!m_typed.isEmpty() && !text[m_typed.begin].isLetterOrNumber())
            ++m_typed.begin;
        m_start = m_typed.of(text).toString().normalized(QString::NormalizationForm_C);
    }

    void addIds()
    {
        const Project& project = m_file.review().project();
        for (const DocumentPtr& document : project.documents() + project.references()) {
            for (const Item& item : document->items) {
                if (item.hasOwnId && isWanted(item.id))
                    add(item.id, CompletionKind::Reference,
                        shortened(item.title.isEmpty() ? item.text() : item.title, 120), item.id);
            }
        }
    }

    // Whoever starts a name that is to be avoided is offered the term.
    void addTerms()
    {
        for (const GlossaryEntry& entry : glossaryOf(m_file.review().project())) {
            const QStringList names = QStringList{entry.term} + entry.avoided;
            const auto name = std::ranges::find_if(names, [this](const QString& one) { return isWanted(one); });
            if (name != names.end())
                add(entry.term, CompletionKind::Text, entry.meaning, entry.term, *name);
        }
        for (const QString& term : m_file.review().settings().config.terms) {
            if (isWanted(term))
                add(term, CompletionKind::Text, {}, term);
        }
    }

    void addPatterns()
    {
        struct Form {
            MessageId title;
            MessageId words;
        };
        constexpr std::array<Form, 5> forms{{{"pattern.ubiquitous", "lsp.form.ubiquitous"},
                                             {"pattern.event", "lsp.form.event"},
                                             {"pattern.state", "lsp.form.state"},
                                             {"pattern.optional", "lsp.form.optional"},
                                             {"pattern.unwanted", "lsp.form.unwanted"}}};
        const QString& text = m_file.positions.text();
        const bool hasKorean = std::ranges::any_of(text, isSyllable);
        for (const auto& [title, form] : forms) {
            addPattern(say(form, Language::English), say(title, Language::English));
            if (hasKorean || m_file.client.language == Language::Korean)
                addPattern(say(form, Language::Korean), say(title, Language::Korean));
        }
        for (const OwnRule& rule : m_file.review().settings().config.ownRules) {
            for (const RuleEntry& entry : rule.kind == RuleKind::Template ? rule.sought : RuleEntries())
                addPattern(entry.text, rule.id);
        }
    }

    Json list() const { return {{"isIncomplete", true}, {"items", m_items}}; }

private:
    static constexpr std::size_t mostItems = 200;

    bool isWanted(const QString& label) const
    {
        return m_items.size() < mostItems && label.startsWith(m_start, Qt::CaseInsensitive)
               && !m_labels.contains(label);
    }

    // By its first words or by its name.
    void addPattern(const QString& pattern, const QString& name)
    {
        const QString label = snippetOf(pattern, false);
        if (!m_labels.contains(label) && (isWanted(label) || isWanted(name)))
            add(label, CompletionKind::Snippet, name, snippetOf(pattern, m_file.client.takesSnippets),
                isWanted(label) ? label : name);
    }

    void add(const QString& label, CompletionKind kind, const QString& detail, const QString& text,
             const QString& filter = {})
    {
        m_labels << label;
        m_items.push_back({{"label", label},
                           {"kind", static_cast<int>(kind)},
                           {"detail", detail},
                           {"filterText", filter.isEmpty() ? label : filter},
                           {"insertTextFormat", kind == CompletionKind::Snippet && m_file.client.takesSnippets ? 2 : 1},
                           {"textEdit", {{"range", m_file.positions.rangeOf(m_typed)}, {"newText", text}}}});
    }

    const EditedFile& m_file;
    Span m_typed;
    QString m_start;
    QSet<QString> m_labels;
    Json m_items = Json::array();
};

} // namespace

Glossary glossaryOf(const Project& project)
{
    Glossary glossary = project.settings().config.glossary;
    for (const DocumentPtr& document : project.documents())
        glossary += document->glossary;
    return glossary;
}

Json completionsAt(const EditedFile& file, qsizetype offset)
{
    Completions completions(file, offset);
    completions.addPatterns();
    completions.addTerms();
    completions.addIds();
    return completions.list();
}

} // namespace shallot::lsp
