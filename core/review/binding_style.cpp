#include "core/review/binding_style.h"

#include "core/review/habit_finding.h"
#include "core/rules/habits.h"

#include <QRegularExpression>

#include <numeric>

namespace shallot {

namespace {

bool definesKeyWords(const CheckedPtr& checked)
{
    static const QRegularExpression definition(
        uR"(\bRFC[ -]?2119\b|\bBCP ?14\b|\bMoSCoW\b|\b(?i:should[- ]haves?\W*\n))"
        uR"(|\b(?i:(?:key ?)?(?:word|term|verb) [*_"“'`]*should)\b)"
        uR"(|\b(?i:should\W{1,6}(?:indicates?|denotes?|means|expresses|is used|(?:an? )?(?:prefer|recommend|desir|goal)\w*))\b)"_s);
    return checked->document->source().text().contains(definition);
}

bool isMostlyKorean(const StyledDocuments& documents)
{
    qsizetype lead = 0;
    for (const CheckedPtr& checked : documents) {
        for (qsizetype item = 0; item < checked->facts.size(); ++item) {
            if (isCheckedStatement(*checked, item))
                lead += checked->facts[item].language == Language::Korean ? 1 : -1;
        }
    }
    return lead > 0;
}

} // namespace

bool isCheckedStatement(const CheckedDocument& checked, qsizetype item)
{
    const Item& requirement = checked.document->items[item];
    return requirement.kind == ItemKind::Requirement && !requirement.text().isEmpty()
           && checked.facts[item].language != Language::Other;
}

Bilingual titleOfForm(const QString& form, Language written)
{
    const auto in = [&](Language language) {
        if (form == habit::outline)
            return say("habit.outline", language);
        if (form == habit::keyWords || form == habit::noBindingWord)
            return sayKey(u"habit."_s + form, language);
        return u'“' + (form == habit::shall && written == Language::Korean ? u"~해야 한다"_s : form) + u'”';
    };
    return {in(Language::English), in(Language::Korean)};
}

BindingStyle::BindingStyle(const StyledDocuments& documents, const QStringList& kept)
    : m_isKorean(isMostlyKorean(documents))
{
    if (m_isKorean) {
        countKoreanForms(documents);
        settleKoreanForms(kept);
        return;
    }
    qsizetype total = 0;
    for (const CheckedPtr& checked : documents) {
        for (qsizetype item = 0; item < checked->facts.size(); ++item) {
            if (const QString& form = checked->facts[item].bindingForm;
                !form.isEmpty() && isCheckedStatement(*checked, item)) {
                ++m_forms[form];
                ++total;
            }
        }
    }
    // Beside capitals, a key word in small letters is not meant as one.
    m_definesKeyWords = m_forms.value(habit::keyWords) * 2 < total
                        && (m_forms.contains(habit::should) || m_forms.contains(habit::may))
                        && std::ranges::any_of(documents, definesKeyWords);
    for (const QString& form : {habit::keyWords, habit::must, habit::should, habit::may}) {
        if (const qsizetype count = m_definesKeyWords ? m_forms.take(form) : 0)
            m_forms[habit::shall] += count;
    }
    for (auto form = m_forms.cbegin(); form != m_forms.cend(); ++form) {
        if (*form * 3 >= total * 2)
            m_usual = form.key();
    }
    // Where many say "shall" too, the document has not made up its mind.
    if (m_usual != habit::shall && !kept.contains(m_usual) && isManyOf(m_forms.value(habit::shall), total))
        m_usual.clear();
}

// Each bullet of a card counts.
void BindingStyle::countKoreanForms(const StyledDocuments& documents)
{
    for (const CheckedPtr& checked : documents) {
        for (const ItemFacts& facts : checked->facts) {
            if (facts.bindingForm == habit::shall)
                m_forms[habit::shall] += facts.shallCount;
        }
        for (const Diagnosis& finding : checked->findings) {
            if (isKoreanForm(finding.habit) && finding.severity != Severity::Note)
                m_forms[finding.habit] += finding.location.spans.size();
        }
    }
}

void BindingStyle::settleKoreanForms(const QStringList& kept)
{
    if (kept.contains(habit::mixed))
        return;
    if (const auto keptForm = std::ranges::find_if(kept, isKoreanForm); keptForm != kept.end()) {
        m_ofEndings = m_usual = *keptForm;
        return;
    }
    QMap<QString, qsizetype> others = m_forms;
    const qsizetype standard = others.take(habit::shall);
    const qsizetype total = std::accumulate(m_forms.cbegin(), m_forms.cend(), qsizetype{0});
    if (standard * 3 >= total * 2)
        m_usual = habit::shall;
    if (total - standard < (m_usual.isEmpty() ? 2 : fewestForHabit))
        return;
    const auto commonest = std::max_element(others.cbegin(), others.cend());
    qsizetype strays = total;
    for (auto form = others.cbegin(); form != others.cend(); ++form)
        strays -= areKindredForms(form.key(), commonest.key()) ? *form : 0;
    if (!m_usual.isEmpty()) {
        m_ofEndings = others.size() == 1 ? commonest.key() : habit::mixed;
        return;
    }
    // A few statements that depart are findings of their own.
    const bool hasFewStrays =
        strays == 0 || (*commonest >= fewestForHabit && (strays < fewestForHabit || strays * 20 < total));
    if (*commonest * 3 >= total * 2 && hasFewStrays)
        m_usual = commonest.key();
    m_ofEndings = m_usual.isEmpty() ? habit::mixed : m_usual;
}

bool BindingStyle::hasOwnForm() const
{
    return m_usual != habit::shall && m_forms.value(m_usual) >= fewestForHabit;
}

QString BindingStyle::habitOfForm(const QString& form) const
{
    if (form == habit::otherRegister)
        return m_ofEndings == habit::mixed ? m_ofEndings : form;
    if (isKoreanForm(form) && !m_ofEndings.isEmpty())
        return m_ofEndings == habit::mixed || areKindredForms(form, m_ofEndings) ? m_ofEndings : form;
    if (m_definesKeyWords && (form == habit::must || form == habit::should || form == habit::may))
        return habit::keyWords;
    if (m_usual == habit::noBindingWord && (form == habit::will || form == habit::can))
        return m_usual;
    return m_usual.isEmpty() ? habit::mixed : form;
}

bool BindingStyle::isPlainMixture() const
{
    const qsizetype total = std::accumulate(m_forms.begin(), m_forms.end(), qsizetype{0});
    const qsizetype binding = std::max(m_forms.value(habit::shall), m_forms.value(habit::must));
    const qsizetype optional = m_forms.value(habit::should) + m_forms.value(habit::may);
    const qsizetype described = m_forms.value(habit::noBindingWord);
    const auto isNearlyAll = [total](qsizetype count) { return count * 10 >= total * 9; };
    return isNearlyAll(binding + optional) || (binding > described && isNearlyAll(binding + described))
           || (m_forms.value(habit::can) + m_forms.value(habit::keyWords)) * 5 >= total;
}

Bilingual BindingStyle::formsInUse() const
{
    constexpr qsizetype mostNamed = 4;
    QStringList forms = m_forms.keys();
    const Language written =
        m_isKorean || std::ranges::any_of(forms, isKoreanForm) ? Language::Korean : Language::English;
    std::stable_sort(forms.begin(), forms.end(),
                     [this](const QString& a, const QString& b) { return m_forms[a] > m_forms[b]; });
    QStringList english;
    QStringList korean;
    for (const QString& form : forms.mid(0, mostNamed)) {
        const QString count = u" (%1)"_s.arg(m_forms[form]);
        english << titleOfForm(form, written).english + count;
        korean << titleOfForm(form, written).korean + count;
    }
    return {english.join(u", "), korean.join(u", ")};
}

} // namespace shallot
