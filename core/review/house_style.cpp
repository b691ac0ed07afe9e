#include "core/review/house_style.h"

#include "core/base/parallel.h"
#include "core/rules/habits.h"

#include <QRegularExpression>

#include <numeric>

namespace shallot {

namespace {

constexpr qsizetype fewestForHabit = 4;
constexpr qsizetype fewestForStyle = 8;

bool isMostOf(qsizetype count, qsizetype total)
{
    return count >= fewestForHabit && count * 2 > total;
}

// So many that a reviewer would write one comment for all.
bool isManyOf(qsizetype count, qsizetype total)
{
    constexpr qsizetype some = 6;
    constexpr qsizetype tiring = 15;
    return count >= tiring || (count >= some && count * 5 >= total);
}

bool isCheckedStatement(const CheckedDocument& checked, qsizetype item)
{
    const Item& own = checked.document->items[item];
    return own.kind == ItemKind::Requirement && !own.text().isEmpty()
           && checked.facts[item].language != Language::Other;
}

// FRS documents, stories and scenarios have forms of their own.
bool hasHouseStyle(const Document& document)
{
    return !document.frs && !document.story && !document.feature && !document.items.isEmpty();
}

QString folderOfFile(const QString& file)
{
    return file.left(std::max<qsizetype>(0, file.lastIndexOf(u'/')));
}

bool definesKeyWords(const CheckedPtr& checked)
{
    static const QRegularExpression definition(
        uR"(\bRFC[ -]?2119\b|\bBCP ?14\b|\bMoSCoW\b|\b(?i:should[- ]haves?\W*\n))"
        uR"(|\b(?i:(?:key ?)?(?:word|term|verb) [*_"“'`]*should)\b)"
        uR"(|\b(?i:should\W{1,6}(?:indicates?|denotes?|means|expresses|is used|(?:an? )?(?:prefer|recommend|desir|goal)\w*))\b)"_s);
    return checked->document->source().text().contains(definition);
}

bool isBindingForm(const QString& form)
{
    return form == u"must" || form == u"has to" || form == u"~해야 함" || form == u"~할 것";
}

bool isPermissionForm(const QString& form)
{
    return form == u"may" || form == u"can";
}

// As shallot.yaml names the file or the folder.
QString patternOfPlace(const QString& place, const Settings& settings)
{
    const QString name = settings.configName(place);
    return name.isEmpty() || name == u"." || name == u"./" ? u"**"_s : name;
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

// A short word that no dictionary has and that many requirements use is the document's own. A long one that is so near
// to a real word is more likely misspelt every time.
bool isUnknownWord(const Finding* finding)
{
    constexpr qsizetype distinctiveLength = 8;
    return finding && finding->rule->id == u"R13" && finding->excerpt.size() < distinctiveLength;
}

Bilingual titleOfForm(const QString& form, Language written)
{
    const auto in = [&](Language language) {
        if (form == habit::keyWords || form == habit::noBindingWord)
            return sayKey(u"habit."_s + form, language);
        return u'“' + (form == habit::shall && written == Language::Korean ? u"~해야 한다"_s : form) + u'”';
    };
    return {in(Language::English), in(Language::Korean)};
}

// Mixed wording that puzzles no reader: priorities, key words beside narrative, or a list of what users can do.
bool isPlainMixture(const QMap<QString, qsizetype>& forms)
{
    const qsizetype total = std::accumulate(forms.begin(), forms.end(), qsizetype{0});
    const qsizetype binding = std::max(forms.value(habit::shall), forms.value(u"must"_s));
    const qsizetype optional = forms.value(u"should"_s) + forms.value(u"may"_s);
    const qsizetype described = forms.value(habit::noBindingWord);
    const auto isNearlyAll = [total](qsizetype count) { return count * 10 >= total * 9; };
    return isNearlyAll(binding + optional) || (binding > described && isNearlyAll(binding + described))
           || (forms.value(u"can"_s) + forms.value(habit::keyWords)) * 5 >= total;
}

// Habits of English documents that a reviewer takes as the author's choice.
bool isTakenAsChosen(const Finding& whole, const QMap<QString, qsizetype>& forms)
{
    static const QStringList chosen{habit::noBindingWord, habit::noTimes, u"can"_s, u"passive"_s, u"no-subject"_s};
    return chosen.contains(whole.excerpt) || (whole.variant == u"second-word" && whole.excerpt == u"should")
           || (whole.variant == habit::mixed && isPlainMixture(forms));
}

} // namespace

struct HouseStyle::Cases {
    qsizetype items = 0;
    qsizetype shown = 0; // those that would be more than notes
    Severity gravest = Severity::Note;
    ItemRef last;
    // Of the first.
    const Finding* finding = nullptr;
    const CheckedDocument* checked = nullptr;
    ItemRef item;

    void add(ItemRef ref, const CheckedDocument& document, const Finding* own)
    {
        if (items == 0)
            std::tie(item, checked, finding) = std::tuple(ref, &document, own);
        gravest = own ? std::min(gravest, own->severity) : gravest;
        if (std::exchange(last, ref) == ref)
            return;
        ++items;
        shown += int{own && own->severity != Severity::Note};
    }
};

HouseStyle::HouseStyle(const Documents& documents, const Settings& settings)
{
    if (settings.config.style == Style::Strict || documents.isEmpty())
        return;
    const QString& file = documents.first()->document->file;
    m_place = documents.size() == 1 ? file : folderOfFile(file);
    m_kept = settings.keptHabitsOf(file);
    learnBinding(documents);
    const QMap<QString, Cases> all = casesIn(documents, settings.config);
    for (auto cases = all.cbegin(); cases != all.cend(); ++cases)
        addHabit(cases.key(), *cases, settings);
    addMissingIds(documents, settings);
    addDepartures(documents, settings.config);
}

void HouseStyle::learnBinding(const Documents& documents)
{
    qsizetype total = 0;
    for (const CheckedPtr& checked : documents) {
        for (qsizetype item = 0; item < checked->facts.size(); ++item) {
            if (!isCheckedStatement(*checked, item))
                continue;
            const ItemFacts& facts = checked->facts[item];
            ++m_statements;
            m_timed += int{facts.statesTime};
            if (!facts.bindingForm.isEmpty()) {
                ++m_forms[facts.bindingForm];
                ++total;
            }
        }
    }
    // Beside capitals, a key word in small letters is not meant as one.
    m_definesKeyWords = m_forms.value(habit::keyWords) * 2 < total
                        && (m_forms.contains(u"should"_s) || m_forms.contains(u"may"_s))
                        && std::ranges::any_of(documents, definesKeyWords);
    for (const QString& form : {habit::keyWords, u"must"_s, u"should"_s, u"may"_s}) {
        if (const qsizetype count = m_definesKeyWords ? m_forms.take(form) : 0)
            m_forms[habit::shall] += count;
    }
    for (auto form = m_forms.cbegin(); form != m_forms.cend(); ++form) {
        if (*form * 3 >= total * 2)
            m_usual = form.key();
    }
    // Where many say "shall" too, the document has not made up its mind.
    if (m_usual != habit::shall && !m_kept.contains(m_usual) && isManyOf(m_forms.value(habit::shall), total))
        m_usual.clear();
}

QString HouseStyle::habitFor(const Finding& finding) const
{
    const QString& own = finding.habit;
    if (own.isEmpty() || !isAboutBinding(finding) || own == habit::design || own == habit::keyWords
        || m_kept.contains(own))
        return own;
    if (m_definesKeyWords && (own == u"must" || own == u"should" || own == u"may"))
        return habit::keyWords;
    if (m_usual == habit::noBindingWord && (own == u"will" || own == u"can"))
        return m_usual;
    return m_usual.isEmpty() ? habit::mixed : own;
}

QMap<QString, HouseStyle::Cases> HouseStyle::casesIn(const Documents& documents, const Config& config) const
{
    QMap<QString, Cases> all;
    for (auto checked = documents.cbegin(); checked != documents.cend(); ++checked) {
        for (const Finding& finding : (*checked)->findings) {
            // A project that gives a rule a severity wants to see its findings.
            if (!finding.habit.isEmpty() && !finding.rule->isReportedOnce && !config.rules.contains(finding.rule->id))
                all[habitFor(finding)].add({checked.key(), finding.where.item}, **checked, &finding);
        }
    }
    return all;
}

// Nothing if the cases are too few for a habit.
std::optional<QString> HouseStyle::variantFor(const QString& name, const Cases& cases) const
{
    static const Rule& rule = ruleNamed("STYLE-HABIT");
    if (m_kept.contains(name))
        return u"kept"_s;
    if (name == habit::keyWords || name == habit::design)
        return name;
    if (isUnknownWord(cases.finding) && cases.items >= fewestForHabit)
        return u"own-word"_s;
    const bool isMost = isMostOf(cases.items, name == habit::noTimes ? cases.items + m_timed : m_statements);
    const bool isUsual = name == m_usual && cases.items >= fewestForHabit;
    if (!isMost && !isUsual && !isManyOf(cases.finding ? cases.shown : cases.items, m_statements))
        return std::nullopt;
    if (!cases.finding || !isAboutBinding(*cases.finding))
        return isMost && rule.variants.contains(name) ? name : QString();
    if (name != m_usual)
        return name == habit::mixed ? name : u"second-word"_s;
    if (name == habit::noBindingWord)
        return name;
    if (isBindingForm(name))
        return u"binding-word"_s;
    return name == u"will" || name == u"~한다" || name == u"~함" || name == u"~할 것이다" ? u"stating-word"_s
                                                                                          : u"weak-word"_s;
}

// "“will” (12), “shall” (9)", the commonest first.
Bilingual HouseStyle::formsInUse() const
{
    constexpr qsizetype mostNamed = 4;
    QStringList forms = m_forms.keys();
    const auto isKorean = [](const QString& form) { return form.startsWith(u'~'); };
    const Language written = std::ranges::any_of(forms, isKorean) ? Language::Korean : Language::English;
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

void HouseStyle::addHabit(const QString& name, const Cases& cases, const Settings& settings)
{
    static const Rule& rule = ruleNamed("STYLE-HABIT");
    const auto variant = variantFor(name, cases);
    auto finding = variant ? makeFinding(settings.config, rule, *variant, m_place, name) : std::nullopt;
    if (!finding)
        return;
    const Document& document = *cases.checked->document;
    const Item& first = document.items[cases.item.item];
    const Language written = cases.checked->facts[cases.item.item].language;
    Bilingual detail = titleOfForm(name, written);
    if (finding->variant == u"own-word")
        detail = {cases.finding->excerpt, cases.finding->excerpt};
    else if (finding->variant.isEmpty() && cases.finding)
        detail = {cases.finding->message(Language::English), cases.finding->message(Language::Korean)};
    else if (finding->variant == habit::mixed)
        detail = formsInUse();
    // These say no more than their cases do.
    if (finding->variant.isEmpty() || finding->variant == u"second-word")
        finding->severity = std::max(finding->severity, isPermissionForm(name) ? Severity::Note : cases.gravest);
    if (written == Language::English && !settings.config.rules.contains(rule.id) && isTakenAsChosen(*finding, m_forms))
        finding->severity = Severity::Note;
    const Bilingual other = titleOfForm(finding->variant == u"second-word" ? m_usual : habit::shall, written);
    finding->arguments = {QString::number(cases.items),
                          QString::number(finding->variant == habit::noTimes ? cases.items + m_timed : m_statements),
                          detail.english,
                          detail.korean,
                          other.english,
                          other.korean,
                          patternOfPlace(m_place, settings)};
    finding->where.document = cases.item.document;
    finding->part = first.part;
    finding->marker = first.layout.marker;
    finding->places = {cases.finding ? cases.finding->sourcePlaces(document).first() : headlineOf(document, first)};
    m_ids.insert(name, finding->id);
    m_findings[cases.item.document].append(std::move(*finding));
}

void HouseStyle::addMissingIds(const Documents& documents, const Settings& settings)
{
    Cases unnamed;
    for (auto checked = documents.cbegin(); checked != documents.cend(); ++checked) {
        for (qsizetype index = 0; index < (*checked)->facts.size(); ++index) {
            const Item& item = (*checked)->document->items[index];
            if (isCheckedStatement(**checked, index) && !item.hasOwnId && item.title.isEmpty()
                && !hasNumberOfItsOwn(*(*checked)->document, item))
                unnamed.add({checked.key(), index}, **checked, nullptr);
        }
    }
    // A handful can be told apart by their words, and a standard is cited by its sections.
    if (m_usual != habit::keyWords && isMostOf(unnamed.items, m_statements) && isManyOf(unnamed.items, m_statements))
        addHabit(habit::noIds, unnamed, settings);
}

void HouseStyle::addDepartures(const Documents& documents, const Config& config)
{
    static const Rule& rule = ruleNamed("STYLE-DEPARTURE");
    if (m_usual == habit::shall || m_forms.value(m_usual) < fewestForHabit || !m_forms.contains(habit::shall))
        return;
    // Until a loose style is kept, "shall" is where the others may be going. Beside "must" it binds just as much.
    const bool isSettled =
        m_kept.contains(m_usual) || m_usual == habit::keyWords || (isBindingForm(m_usual) && m_usual.startsWith(u'~'));
    for (auto checked = documents.cbegin(); checked != documents.cend(); ++checked) {
        for (qsizetype index = 0; index < (*checked)->facts.size(); ++index) {
            const ItemFacts& facts = (*checked)->facts[index];
            const Item& item = (*checked)->document->items[index];
            auto finding = facts.bindingForm != habit::shall
                               ? std::nullopt
                               : makeFinding(config, rule, isSettled ? QString() : u"unsettled"_s, item.key,
                                             facts.bindingWords.of(item.text()).toString());
            if (!finding)
                continue;
            const Bilingual usual = titleOfForm(m_usual, facts.language);
            finding->arguments = {usual.english, usual.korean};
            finding->where = {checked.key(), index};
            finding->part = item.part;
            finding->places = {facts.bindingWords};
            finding->isInStatement = true;
            m_findings[checked.key()].append(std::move(*finding));
        }
    }
}

// It binds in another way than a document that does not say "shall".
bool HouseStyle::departs(const Finding& finding) const
{
    return !finding.habit.isEmpty() && isAboutBinding(finding) && m_usual != habit::shall
           && m_forms.value(m_usual) >= fewestForHabit && habitFor(finding) != m_usual
           && !m_ids.contains(habitFor(finding));
}

bool HouseStyle::leavesAlone(const Finding& finding) const
{
    // "shall" would be a third way to say it.
    const bool keepsOtherWord = isAboutBinding(finding) && m_usual != habit::shall && m_kept.contains(m_usual);
    return keepsOtherWord || isUnknownWord(&finding) || m_kept.contains(habitFor(finding))
           || habitFor(finding) == habit::design || (departs(finding) && m_usual != habit::noBindingWord);
}

void HouseStyle::weigh(Finding& finding, const Config& config) const
{
    if (finding.habit.isEmpty() || config.rules.contains(finding.rule->id))
        return;
    const QString name = habitFor(finding);
    finding.convention = m_ids.value(name);
    // In a document long enough to show how it writes, a reviewer takes each binding word as chosen.
    const bool leavesSubjectToHeading = finding.rule->id == u"P1" && name == u"no-subject";
    if (m_statements >= fewestForStyle && (finding.rule->id == u"P2" || leavesSubjectToHeading))
        finding.severity = Severity::Note;
    if (finding.convention.isEmpty() && !departs(finding))
        return;
    if (leavesAlone(finding) || (name == habit::keyWords && finding.fix && finding.fix->changesMeaning())) {
        finding.fix.reset();
        finding.asksFor.reset();
    }
    if (!finding.convention.isEmpty() || isPermissionForm(name)
        || (m_usual == habit::noBindingWord && isBindingForm(name))) {
        finding.severity = Severity::Note;
    } else if (m_usual != habit::noBindingWord && name != habit::noBindingWord) {
        finding.variant = u"departs"_s;
        finding.severity = std::max(finding.severity, finding.rule->variant(finding.variant).severityWhenFollowing);
        finding.arguments = {m_usual == habit::keyWords ? u"MUST"_s : m_usual};
    }
}

namespace {

// Numbers that start anew in each section are one fault, and the first repeat stands for it.
void foldRepeatedIds(QList<Finding>& findings, const Project& project)
{
    QMap<qsizetype, QList<Finding*>> byDocument;
    for (Finding& finding : findings) {
        if (finding.rule->id == u"ID-DUPLICATE" && !project.item(finding.where).isNeed())
            byDocument[finding.where.document] << &finding;
    }
    for (const QList<Finding*>& repeats : std::as_const(byDocument)) {
        if (repeats.size() < fewestForHabit)
            continue;
        repeats.first()->variant = u"many"_s;
        repeats.first()->arguments << QString::number(repeats.size() - 1);
        for (Finding* later : repeats.mid(1)) {
            later->convention = repeats.first()->id;
            later->severity = Severity::Note;
        }
    }
}

} // namespace

void foldRecurring(QList<Finding>& findings, const Project& project)
{
    static const Rule& rule = ruleNamed("STYLE-HABIT");
    const Settings& settings = project.settings();
    if (settings.config.style == Style::Strict)
        return;
    foldRepeatedIds(findings, project);
    QMap<std::pair<qsizetype, QString>, QList<Finding*>> groups;
    for (Finding& finding : findings) {
        if (finding.where.isValid() && finding.severity != Severity::Note
            && !finding.rule->variant(finding.variant).habit.isEmpty()
            && !settings.config.rules.contains(finding.rule->id))
            groups[{finding.where.document, finding.rule->id}] << &finding;
    }
    QList<Finding> habits;
    for (auto cases = groups.cbegin(); cases != groups.cend(); ++cases) {
        const auto& [index, name] = cases.key();
        const Document& document = project.document(index);
        const qsizetype total = std::ranges::count(document.items, ItemKind::Requirement, &Item::kind);
        QSet<ItemRef> items;
        for (const Finding* single : *cases)
            items << single->where;
        const qsizetype count = items.size();
        const bool isKept = settings.keptHabitsOf(document.file).contains(name);
        auto whole = isKept || isMostOf(count, total) || isManyOf(count, total)
                         ? makeFinding(settings.config, rule, isKept ? u"kept"_s : QString(), document.file, name)
                         : std::nullopt;
        if (!whole)
            continue;
        const Finding& first = *cases->first();
        whole->arguments = {QString::number(count), QString::number(total), first.message(Language::English),
                            first.message(Language::Korean), patternOfPlace(document.file, settings)};
        whole->where.document = index;
        whole->part = first.part;
        whole->places = first.sourcePlaces(document);
        whole->marker = project.item(first.where).layout.marker;
        for (Finding* single : *cases) {
            single->convention = whole->id;
            single->severity = Severity::Note;
        }
        habits << *whole;
    }
    findings += habits;
}

QList<HouseStylePtr> houseStylesOf(const QList<CheckedPtr>& checked, const Settings& settings,
                                   const std::function<bool(qsizetype)>& isWanted)
{
    QHash<QString, HouseStyle::Documents> byPlace;
    for (qsizetype index = 0; index < checked.size(); ++index) {
        if (const Document& document = *checked[index]->document; hasHouseStyle(document))
            byPlace[document.items.size() < fewestForHabit ? folderOfFile(document.file) : document.file].insert(
                index, checked[index]);
    }
    const QList<HouseStyle::Documents> groups = byPlace.values();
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
