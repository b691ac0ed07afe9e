#include "core/review/house_style.h"

#include "core/base/parallel.h"
#include "core/rules/habits.h"

#include <QRegularExpression>

namespace shallot {

namespace {

bool hasHouseStyle(const Document& document)
{
    return document.kind->hasHouseStyle && !document.items.isEmpty();
}

QString folderOfFile(const QString& file)
{
    return file.left(std::max<qsizetype>(0, file.lastIndexOf(u'/')));
}

// "Req 1.4 The pump…" or an entry of a numbered list.
bool hasNumberOfItsOwn(const Document& document, const Item& item)
{
    static const QRegularExpression label(uR"(^\W*(?:\p{L}+ )?\S*\d)"_s);
    const QString& source = document.source(item.part).text();
    const qsizetype start = item.statement().sourceSpan().begin;
    const QStringView lead = Span{lineStartAt(source, start), start}.of(source);
    return item.text().contains(label) || std::ranges::any_of(lead, [](QChar c) { return c.isDigit(); });
}

HabitKind kindOfUsualForm(const QString& form)
{
    if (form == habit::noBindingWord || form == habit::outline)
        return HabitKind::Named;
    switch (forceOfForm(form)) {
    case FormForce::Binds:
        return HabitKind::BindingWord;
    case FormForce::States:
        return HabitKind::StatingWord;
    default:
        return HabitKind::WeakWord;
    }
}

Language languageOfFirst(const HabitCases& cases, const StyledDocuments& documents)
{
    return documents[cases.item.document]->facts[cases.item.item].language;
}

} // namespace

bool isUnknownWord(const Diagnosis& finding)
{
    constexpr qsizetype distinctiveLength = 8;
    return finding.rule->id == u"R13" && finding.excerpt.size() < distinctiveLength
           && finding.habit != finding.rule->id;
}

HouseStyle::HouseStyle(const StyledDocuments& documents, const Settings& settings)
{
    if (settings.config.style == Style::Strict || documents.isEmpty())
        return;
    const QString& file = documents.first()->document->file;
    m_place = documents.size() == 1 ? file : folderOfFile(file);
    m_kept = settings.keptHabitsOf(file);
    // The earlier name of that habit.
    if (m_kept.contains(habit::noBindingWord))
        m_kept << habit::outline;
    m_binding = BindingStyle(documents, m_kept);
    for (const CheckedPtr& checked : documents) {
        for (qsizetype item = 0; item < checked->facts.size(); ++item) {
            const bool isCounted = isCheckedStatement(*checked, item);
            m_statements += int{isCounted};
            m_timed += int{isCounted && checked->facts[item].statesTime};
        }
    }
    const QMap<QString, HabitCases> all = casesIn(documents, settings.config);
    for (auto cases = all.cbegin(); cases != all.cend(); ++cases)
        addHabit(cases.key(), *cases, languageOfFirst(*cases, documents), settings);
    addMissingIds(documents, settings);
    addDepartures(documents, settings.config);
}

QString HouseStyle::habitFor(const Diagnosis& finding) const
{
    const QString& caseOf = finding.habit;
    if (caseOf.isEmpty() || !isAboutBinding(finding) || caseOf == habit::design || caseOf == habit::keyWords
        || keeps(caseOf))
        return caseOf;
    return m_binding.habitOfForm(caseOf);
}

QMap<QString, HabitCases> HouseStyle::casesIn(const StyledDocuments& documents, const Config& config) const
{
    QMap<QString, HabitCases> all;
    for (auto checked = documents.cbegin(); checked != documents.cend(); ++checked) {
        for (const Diagnosis& finding : (*checked)->findings) {
            // A project that gives a rule a severity wants to see its findings.
            if (!finding.habit.isEmpty() && !finding.rule->isReportedOnce && !config.rules.contains(finding.rule->id))
                all[habitFor(finding)].add({checked.key(), finding.where.item}, *(*checked)->document, &finding);
        }
    }
    return all;
}

qsizetype HouseStyle::totalFor(const QString& name, const HabitCases& cases) const
{
    return name == habit::noTimes ? cases.items + m_timed : m_statements;
}

// Nothing if the cases are too few for a habit.
std::optional<HabitKind> HouseStyle::kindFor(const QString& name, const HabitCases& cases) const
{
    if (keeps(name))
        return HabitKind::Kept;
    if (name == habit::keyWords || name == habit::design)
        return HabitKind::Named;
    if (cases.finding && isUnknownWord(*cases.finding) && cases.items >= fewestForHabit)
        return HabitKind::OwnWord;
    // Korean leaves out its subjects so freely that two cases show the habit of a short document.
    const bool isMost =
        isMostOf(cases.items, totalFor(name, cases))
        || (m_binding.isKorean() && name == habit::noSubject && cases.places > 1 && cases.items * 2 > m_statements);
    const qsizetype shown = m_binding.isKorean() ? cases.places : cases.shown;
    const bool isUsual = name == m_binding.usual();
    if (!isMost && !(isUsual && cases.items >= fewestForHabit) && !m_binding.isOfAllEndings(name)
        && !isManyOf(cases.finding ? shown : cases.items, m_statements))
        return std::nullopt;
    if (!cases.finding || !isAboutBinding(*cases.finding) || name == habit::otherRegister)
        return isMost && habitRule().variants.contains(name) ? HabitKind::Named : HabitKind::Recurring;
    if (isUsual)
        return kindOfUsualForm(name);
    return name == habit::mixed ? HabitKind::Mixed : HabitKind::SecondWord;
}

Bilingual HouseStyle::detailOf(const Habit& whole, const HabitCases& cases, Language written) const
{
    switch (whole.kind) {
    case HabitKind::Recurring:
        return {};
    case HabitKind::OwnWord:
        return {cases.finding->excerpt, cases.finding->excerpt};
    case HabitKind::Mixed:
        return m_binding.formsInUse();
    default:
        return titleOfForm(whole.name, written);
    }
}

// Habits of English documents that a reviewer takes as the author's choice.
bool HouseStyle::isTakenAsChosen(const Habit& whole) const
{
    static const QStringList chosen{habit::noBindingWord, habit::noTimes, habit::can, habit::passive, habit::noSubject};
    return chosen.contains(whole.name) || (whole.kind == HabitKind::SecondWord && whole.name == habit::should)
           || (whole.kind == HabitKind::Mixed && m_binding.isPlainMixture());
}

void HouseStyle::addHabit(const QString& name, const HabitCases& cases, Language written, const Settings& settings)
{
    const auto kind = kindFor(name, cases);
    if (!kind)
        return;
    const bool isSecondWord = kind == HabitKind::SecondWord;
    Habit whole{name, *kind, m_place, totalFor(name, cases)};
    whole.detail = detailOf(whole, cases, written);
    whole.otherForm = titleOfForm(isSecondWord ? m_binding.usual() : habit::shall, written);
    Diagnosis* finding = reportHabit(whole, cases, settings, m_findings[cases.item.document]);
    if (!finding)
        return;
    // These say no more than their cases do.
    if (isSecondWord || kind == HabitKind::Recurring)
        finding->severity =
            std::max(finding->severity, forceOfForm(name) == FormForce::Permits ? Severity::Note : cases.gravest);
    if (written == Language::English && !settings.config.rules.contains(habitRule().id) && isTakenAsChosen(whole))
        finding->severity = Severity::Note;
    // Korean's other binding forms are for the project to keep or to convert, so it must see the question.
    if (kind == HabitKind::BindingWord && isKoreanForm(name) && !settings.config.rules.contains(habitRule().id))
        finding->severity = Severity::Minor;
    m_ids.insert(name, finding->id);
}

void HouseStyle::addMissingIds(const StyledDocuments& documents, const Settings& settings)
{
    HabitCases unnamed;
    for (auto checked = documents.cbegin(); checked != documents.cend(); ++checked) {
        for (qsizetype index = 0; index < (*checked)->facts.size(); ++index) {
            const Item& item = (*checked)->document->items[index];
            if (isCheckedStatement(**checked, index) && !item.hasOwnId && item.title.isEmpty()
                && !hasNumberOfItsOwn(*(*checked)->document, item))
                unnamed.add({checked.key(), index}, *(*checked)->document, nullptr);
        }
    }
    // A handful can be told apart by their words, and a standard is cited by its sections.
    if (m_binding.usual() != habit::keyWords && isMostOf(unnamed.items, m_statements)
        && isManyOf(unnamed.items, m_statements))
        addHabit(habit::noIds, unnamed, languageOfFirst(unnamed, documents), settings);
}

void HouseStyle::addDepartures(const StyledDocuments& documents, const Config& config)
{
    static const Rule& rule = ruleNamed("STYLE-DEPARTURE");
    if (!m_binding.hasOwnForm() || !m_binding.uses(habit::shall))
        return;
    const QString& form = m_binding.usual();
    // Until a loose style is kept, "shall" is where the others may be going. Beside "must" it binds just as much.
    const bool isSettled =
        keeps(form) || form == habit::keyWords || (forceOfForm(form) == FormForce::Binds && isKoreanForm(form));
    for (auto checked = documents.cbegin(); checked != documents.cend(); ++checked) {
        for (qsizetype index = 0; index < (*checked)->facts.size(); ++index) {
            const ItemFacts& facts = (*checked)->facts[index];
            const Item& item = (*checked)->document->items[index];
            if (facts.bindingForm != habit::shall)
                continue;
            const Bilingual usual = titleOfForm(form, facts.language);
            const Fault fault{rule, isSettled ? QString() : u"unsettled"_s,
                              facts.bindingWords.of(item.text()).toString()};
            Reporter(config, m_findings[checked.key()])
                .report(FaultSubject::ofWords(item, {checked.key(), index}, facts.bindingWords), fault)
                .arguments = {usual.english, usual.korean};
        }
    }
}

QList<HouseStylePtr> houseStylesOf(const QList<CheckedPtr>& checked, const Settings& settings,
                                   const std::function<bool(qsizetype)>& isWanted)
{
    QHash<QString, StyledDocuments> byPlace;
    for (qsizetype index = 0; index < checked.size(); ++index) {
        if (const Document& document = *checked[index]->document; hasHouseStyle(document))
            byPlace[document.items.size() < fewestForHabit ? folderOfFile(document.file) : document.file].insert(
                index, checked[index]);
    }
    const QList<StyledDocuments> groups = byPlace.values();
    QList<HouseStylePtr> styles(checked.size(), std::make_shared<const HouseStyle>());
    parallelFor(groups.size(), [&, results = styles.data()](qsizetype group) {
        const QList<qsizetype> members = groups[group].keys();
        const HouseStylePtr style = std::ranges::any_of(members, isWanted)
                                        ? std::make_shared<const HouseStyle>(groups[group], settings)
                                        : nullptr;
        for (const qsizetype index : members)
            results[index] = style;
    });
    return styles;
}

} // namespace shallot
