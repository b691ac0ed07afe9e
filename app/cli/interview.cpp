#include "app/cli/interview.h"

#include "app/cli/call.h"
#include "core/rewrite/slots.h"

namespace shallot::cli {

std::optional<QString> Interview::ask(const QString& prompt)
{
    if (m_hasEnded)
        return std::nullopt;
    print(u"  %1> "_s.arg(prompt).toUtf8());
    const auto line = readAnswer();
    m_hasEnded = !line;
    return line ? std::optional(line->trimmed()) : std::nullopt;
}

QString Interview::askLines(const QString& prompt)
{
    QStringList lines;
    for (auto line = ask(prompt); line && !line->isEmpty(); line = ask({}))
        lines << *line;
    return lines.join(u'\n');
}

QString Interview::askField(const FormField& field)
{
    if (field.kind == FormField::Kind::Lines)
        return askLines(field.label(m_language));
    const QStringList choices =
        field.kind == FormField::Kind::Flag ? QStringList{u"true"_s, u"false"_s} : field.choices;
    const QString prompt =
        field.label(m_language) + (choices.isEmpty() ? QString() : u" ["_s + choices.join(u'|') + u']');
    while (const auto answer = ask(prompt)) {
        const QStringList fitting = choices.filter(
            QRegularExpression(u'^' + QRegularExpression::escape(*answer), QRegularExpression::CaseInsensitiveOption));
        if (answer->isEmpty() ? !field.isRequired : choices.isEmpty())
            return *answer;
        if (fitting.size() == 1)
            return fitting.first();
    }
    return {};
}

void Interview::set(const EntryRef& entry, const QString& key, const QString& text)
{
    m_draft.set(entry, key, text);
    if (const auto kept = m_draft.keep(); !kept)
        print(kept.error().in(m_language));
}

bool Interview::askEntry(const FormCategory& category)
{
    const FormField& first = category.fields.first();
    QString text = ask(first.label(m_language)).value_or(QString());
    if (text.isEmpty())
        return false;
    if (!category.prefix.isEmpty() && isTooShort(text)) {
        print(say("gather.sayMore", m_language));
        const QString more = ask(first.label(m_language)).value_or(QString());
        text = more.isEmpty() ? text : more;
    }
    const EntryRef entry = m_draft.add(category.list, {{first.key, text}});
    const EntryAdvice advice = adviceOn(m_draft, category, entry.index, m_settings);
    for (const QString& line : advice.lines(m_language))
        print(u"    "_s + line);
    set(entry, first.key, text);
    for (const FormField& field : category.fields.mid(1)) {
        if (!field.isInherited)
            set(entry, field.key, askField(field));
    }
    if (!advice.rewrite.isEmpty() && ask(say("gather.askRewrite", m_language, {advice.rewrite.join(u' ')})) == u"y")
        m_draft.rewrite(entry, advice.rewrite);
    return true;
}

void Interview::askCriteria(const FormCategory& category, qsizetype index)
{
    const EntryRef entry{category.list, index};
    const QString suggestion = adviceOn(m_draft, category, index, m_settings).criterion;
    if (suggestion.isEmpty() || m_hasEnded)
        return;
    const bool isWhole = slotsIn(suggestion).isEmpty();
    print(m_draft.nameOf(entry) + u"\n  "_s
          + say(isWhole ? MessageId("gather.askSuggestion") : "gather.suggestion", m_language, {suggestion}));
    const QString answer = askLines(category.fields.first().label(m_language));
    set(entry, u"acceptance"_s, answer != u"y" ? answer : (isWhole ? suggestion : QString()));
    for (const QString& line : adviceOn(m_draft, category, index, m_settings).lines(m_language))
        print(u"    "_s + line);
}

void Interview::askCategory(const FormCategory& category)
{
    print(u"\n== %1: %2\n%3\n%4"_s.arg(category.title.in(m_language), category.question.in(m_language),
                                       category.followUps.in(m_language),
                                       say("gather.example", m_language, {category.examples.in(m_language)})));
    for (qsizetype index = 0; index < m_draft.count(category.list); ++index) {
        if (category.hasOwnEntries())
            print(u"  - "_s + m_draft.nameOf({category.list, index}));
        else
            askCriteria(category, index);
    }
    while (category.hasOwnEntries() && !m_hasEnded) {
        if (askEntry(category))
            continue;
        if (category.key != u"functional" || m_draft.count(category.list) > 0)
            break;
        print(say("story.noRequirements", m_language));
    }
}

void Interview::askAll()
{
    print(say("gather.howToAnswer", m_language));
    for (const FormCategory& category : storyForm()) {
        if (!m_hasEnded)
            askCategory(category);
    }
}

void Interview::askForPriorities()
{
    const FormCategory& functional = *formCategory(u"functional");
    for (EntryRef entry{functional.list, 0}; entry.index < m_draft.count(entry.list) && !m_hasEnded; ++entry.index) {
        if (m_draft.value(entry, u"priority"_s).isEmpty() && !isTooShort(m_draft.value(entry, u"description"_s))) {
            print(m_draft.nameOf(entry));
            set(entry, u"priority"_s, askField(functional.fields[1]));
        }
    }
}

} // namespace shallot::cli
