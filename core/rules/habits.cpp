#include "core/rules/habits.h"

#include <QRegularExpression>

namespace shallot {

namespace {

const QMap<SpeechRegister, QString>& formsOfStyles()
{
    using enum SpeechRegister;
    static const QMap<SpeechRegister, QString> forms{
        {NominalDuty, u"~해야 함"_s}, {Directive, u"~할 것"_s},  {Nominal, u"~함"_s},      {Plain, u"~한다"_s},
        {PlainPolite, u"~합니다"_s},  {Outline, habit::outline}, {AsWritten, habit::mixed}};
    return forms;
}

QString koreanFormOf(const Sentence& sentence)
{
    const auto style = keptStyleOf(sentence);
    if (!style)
        return habit::shall;
    if (sentence.modality == Modality::Future)
        return u"~할 것이다"_s;
    const bool isFinite = style == SpeechRegister::Plain || style == SpeechRegister::PlainPolite;
    return sentence.modality == Modality::Weak && isFinite ? habit::koreanCan : formsOfStyles().value(*style);
}

QString englishFormOf(const Sentence& sentence)
{
    const Token& modal = sentence[sentence.modal.first];
    if (sentence.modality == Modality::None || sentence.modality == Modality::Descriptive
        || sentence.modality == Modality::Imperative)
        return habit::noBindingWord;
    const auto isLower = [](QChar c) { return c.isLower(); };
    if (std::ranges::none_of(modal.text, isLower) && std::ranges::any_of(sentence.textOf(sentence.all()), isLower))
        return habit::keyWords;
    if (sentence.modality == Modality::Shall)
        return habit::shall;
    if (sentence.modality == Modality::Future)
        return habit::will;
    // With their contractions.
    for (const QString& word : {habit::must, habit::should, habit::can}) {
        if (modal.folded.startsWith(word))
            return word;
    }
    return sentence.modality == Modality::Binding ? u"has to"_s : modal.folded.toString();
}

bool isDesignText(const Item& item, const Document& document, const Lexicon& lexicon)
{
    static constexpr WordList types{"design-types"};
    static constexpr WordList labels{"design-labels"};
    static const QRegularExpression separator(u"[-_]"_s);
    constexpr qsizetype longestLabel = 24;
    const qsizetype colon = QStringView(item.text()).left(longestLabel).indexOf(u':');
    if (colon > 0 && lexicon.contains(labels, item.text().first(colon)))
        return true;
    if (item.hasNeedType())
        return std::ranges::any_of(item.type.split(separator),
                                   [&](const QString& part) { return lexicon.contains(types, part); });
    return lexicon.mentions(labels, document.title) && !document.title.contains(u"requirement", Qt::CaseInsensitive);
}

bool isMarkedOptional(const Item& item, const Lexicon& lexicon)
{
    static constexpr WordList priorityFields{"priority-fields"};
    static constexpr WordList recommendations{"recommendations"};
    return std::ranges::any_of(item.fields, [&](const Field& field) {
        return lexicon.contains(priorityFields, field.name) && lexicon.mentions(recommendations, field.value);
    });
}

} // namespace

FormForce forceOfForm(const QString& form)
{
    using enum FormForce;
    static const QHash<QString, FormForce> forces{
        {habit::must, Binds},   {u"has to"_s, Binds},     {u"~해야 함"_s, Binds}, {u"~할 것"_s, Binds},
        {habit::will, States},  {u"~한다"_s, States},     {u"~함"_s, States},     {u"~할 것이다"_s, States},
        {u"~합니다"_s, States}, {habit::outline, States}, {habit::may, Permits},  {habit::can, Permits}};
    return forces.value(form, Recommends);
}

bool isKoreanForm(const QString& form)
{
    return form.startsWith(u'~') || form == habit::outline;
}

bool areKindredForms(const QString& one, const QString& other)
{
    const auto isNominal = [](const QString& form) { return form == habit::outline || form == u"~함"; };
    return one == other || (isNominal(one) && isNominal(other)) || (one.endsWith(u'다') && other.endsWith(u'다'));
}

std::optional<SpeechRegister> registerKeptBy(const QStringList& habits)
{
    if (habits.contains(habit::mixed))
        return SpeechRegister::AsWritten;
    for (auto form = formsOfStyles().cbegin(); form != formsOfStyles().cend(); ++form) {
        if (habits.contains(*form))
            return form.key();
    }
    if (habits.contains(habit::noBindingWord))
        return SpeechRegister::Outline;
    return std::ranges::any_of(habits, isKoreanForm) ? std::optional(SpeechRegister::Plain) : std::nullopt;
}

QString bindingFormOf(const Sentence& sentence)
{
    return sentence.isKorean() ? koreanFormOf(sentence) : englishFormOf(sentence);
}

bool isAboutBinding(const Diagnosis& finding)
{
    return finding.rule->variant(finding.variant).habit == u"binding";
}

QString habitOf(const Diagnosis& finding, const Sentence& sentence)
{
    if (isAboutBinding(finding) && sentence.modality != Modality::Shall)
        return bindingFormOf(sentence);
    if (isAboutBinding(finding))
        return sentence.isKorean() ? habit::otherRegister : QString();
    const QString& named = finding.rule->variant(finding.variant).habit;
    if (!named.isEmpty())
        return named == u"form" ? finding.rule->id : named;
    // A reviewer mentions the same words once, unless each place needs an answer of its own.
    return finding.severity == Severity::Minor && !finding.criteria().contains(u"C3")
               ? finding.rule->id + u' ' + finding.excerpt.toLower()
               : QString();
}

QString formInItem(const QString& form, const Item& item, const Document& document, const Lexicon& lexicon)
{
    static const QStringList describing{habit::noBindingWord, habit::will, habit::can,    u"~한다"_s,
                                        u"~합니다"_s,         u"~함"_s,    habit::outline};
    static const QStringList recommending{habit::should, habit::may, u"could"_s};
    if (describing.contains(form) && isDesignText(item, document, lexicon))
        return habit::design;
    return recommending.contains(form) && isMarkedOptional(item, lexicon) ? habit::keyWords : form;
}

} // namespace shallot
