#include "core/rules/set/set_rules.h"

#include "core/formats/format.h"
#include "core/language/ko/particles.h"
#include "core/rewrite/guard.h"
#include "core/text/hangul.h"

#include <QLocale>

namespace shallot {

namespace {

using UsageKind = Usage::Kind;

struct Habit {
    QString form;
    qsizetype count = 0;
    QString example;
};

// By family, the form that a glossary prefers, or else the commonest; of two as common, the first.
QHash<QString, Habit> habitsOf(const ProjectIndex& index, UsageKind kind)
{
    QHash<QString, QList<Habit>> forms;
    index.project.forEachItem([&](ItemRef ref, const Item& item) {
        for (const Usage& usage : index.factsOf(ref).usages) {
            if (usage.kind != kind)
                continue;
            QList<Habit>& known = forms[usage.family];
            const auto same = std::ranges::find(known, usage.form, &Habit::form);
            ++(same == known.end() ? known.emplace_back(Habit{usage.form, 0, usage.span.of(item.text()).toString()})
                                   : *same)
                  .count;
        }
    });
    QHash<QString, Habit> habits;
    for (auto family = forms.cbegin(); family != forms.cend(); ++family) {
        const QString preferred =
            kind == UsageKind::Name ? index.project.settings().preferredName(family.key()) : QString();
        const Habit usual = *std::ranges::max_element(*family, {}, &Habit::count);
        if (!preferred.isEmpty())
            habits.insert(family.key(), {preferred});
        else if (family->size() > 1 && (kind != UsageKind::Scale || usual.form == u"ms"))
            habits.insert(family.key(), usual);
    }
    return habits;
}

// The name in place of the words, with their capital, their plural, their article and their particle.
TextEdits renaming(const QString& text, Span words, QString name, const Lexicon& lexicon)
{
    const QStringView old = words.of(text);
    const bool opensSentence = words.begin == 0;
    if (old.front().isUpper() && (opensSentence || old.back().isLower()))
        name.front() = name.front().toUpper();
    else if (old.front().isLower() && name.back().isLower())
        name = name.toLower();
    qsizetype end = words.end;
    while (end < text.size() && isSyllable(text[end]))
        ++end;
    TextEdits edits{{words, name}};
    const QStringView particle = Span{words.end, end}.of(text);
    if (!particle.isEmpty() && ko::particleAfter(name, particle, lexicon) != particle)
        edits.append({{words.end, end}, ko::particleAfter(name, particle, lexicon)});
    const qsizetype article = words.begin < 2 ? words.begin : text.lastIndexOf(u' ', words.begin - 2) + 1;
    const QStringView before = Span{article, words.begin}.of(text);
    if (before.compare(u"a ", Qt::CaseInsensitive) == 0 || before.compare(u"an ", Qt::CaseInsensitive) == 0) {
        const bool takesAn = QStringView(u"aeio").contains(name.front().toLower());
        if (takesAn != (before.size() == 3))
            edits.prepend(TextEdit{{article + 1, words.begin - 1}, takesAn ? u"n"_s : QString()});
    }
    return edits;
}

TextEdits conforming(const QString& text, const Usage& usage, const Habit& habit, const Lexicon& lexicon)
{
    const QStringView words = usage.span.of(text);
    switch (usage.kind) {
    case UsageKind::Name:
        return renaming(text, usage.span, habit.form, lexicon);
    case UsageKind::UnitName:
        // A word would need its plural, and 초 another particle than s. "A 4-second cycle" reads better than "4-s".
        return habit.form.size() > 3 || text[usage.span.begin - 1] == u'-' || isSyllable(habit.form.front())
                       || isSyllable(words.front())
                       || (usage.span.end < text.size() && isSyllable(text[usage.span.end]))
                   ? TextEdits()
                   : TextEdits{{usage.span, habit.form}};
    case UsageKind::Spacing: {
        const qsizetype gap =
            usage.span.begin
            + (std::ranges::find_if(words, [](QChar c) { return c.isLetter() || c.isSpace(); }) - words.begin());
        // The space is what the standards ask for, so it is never taken out.
        return text[gap].isSpace() ? TextEdits() : TextEdits{TextEdit::insert(gap, u" "_s)};
    }
    case UsageKind::Thousands:
        return {{usage.span, habit.form.contains(u',') ? QLocale(QLocale::English).toString(words.toLongLong())
                                                       : words.toString().remove(u',')}};
    default:
        return {};
    }
}

std::optional<Fix> conformingFix(const Item& item, const QList<const Usage*>& usages, const Habit& habit,
                                 const Lexicon& lexicon)
{
    const UsageKind kind = usages.first()->kind;
    const bool keepsWords = kind == UsageKind::Spacing || kind == UsageKind::Thousands;
    Fix fix{keepsWords ? Safety::Safe : Safety::Review};
    for (const Usage* usage : usages) {
        fix.edits += conforming(item.text(), *usage, habit, lexicon);
        // A name's plural ending is outside its span.
        const QString words = usage->span.of(item.text()).toString();
        if (!keepsWords)
            fix = fix.trading(u"%1 %1s %2 %2s"_s.arg(words, habit.form));
    }
    if (fix.edits.isEmpty() || !passesGuard(fix, analyse(item.statement().passage(), lexicon), lexicon))
        return std::nullopt;
    return fix;
}

// Nobody takes "admin" and "administrator" for two things.
bool isObviousShortForm(const Usage& usage, const Habit& habit, const Config& config)
{
    const auto [shorter, longer] = std::minmax(usage.form, habit.form);
    return usage.kind == UsageKind::Name && habit.count > 0 && config.style == Style::Follow
           && !config.rules.contains(u"SET-SYNONYM"_s) && longer.startsWith(shorter) && !longer.contains(u' ')
           && !isSyllable(longer.front());
}

void reportDeviations(const ProjectIndex& index, SetCheck& check, UsageKind kind, const char* variant)
{
    const QHash<QString, Habit> habits = habitsOf(index, kind);
    if (habits.isEmpty())
        return;
    const Project& project = index.project;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        QMap<QString, QList<const Usage*>> deviations;
        for (const Usage& usage : index.factsOf(ref).usages) {
            const auto habit = usage.kind == kind ? habits.constFind(usage.family) : habits.cend();
            if (habit != habits.cend() && habit->form != usage.form)
                deviations[usage.form + usage.family].append(&usage);
        }
        for (const QList<const Usage*>& same : std::as_const(deviations)) {
            const Habit habit = habits.value(same.first()->family);
            Diagnosis& finding = check.atWords(ref, habit.count == 0 ? "glossary" : variant, same.first()->span,
                                               QString::fromLatin1(variant));
            finding.arguments = {kind == UsageKind::Name || kind == UsageKind::UnitName ? habit.form : habit.example,
                                 QString::number(habit.count), same.first()->form};
            if (kind == UsageKind::Name)
                finding.setDetail(Renaming{same.first()->form, habit.form});
            if (isObviousShortForm(*same.first(), habit, project.settings().config))
                finding.severity = Severity::Note;
            finding.location.spans.clear();
            for (const Usage* usage : same)
                finding.location.spans << usage->span;
            if (project.document(ref.document).format->canEdit(item))
                finding.fix = conformingFix(item, same, habit, project.settings().lexicon());
        }
    });
}

} // namespace

void checkSynonyms(const ProjectIndex& index, SetCheck& check)
{
    reportDeviations(index, check, UsageKind::Name, "");
}

void checkMixedUnitNames(const ProjectIndex& index, SetCheck& check)
{
    reportDeviations(index, check, UsageKind::UnitName, "");
    reportDeviations(index, check, UsageKind::UnitSystem, "system");
    reportDeviations(index, check, UsageKind::Scale, "scale");
}

void checkMixedNumberFormats(const ProjectIndex& index, SetCheck& check)
{
    reportDeviations(index, check, UsageKind::Spacing, "");
    reportDeviations(index, check, UsageKind::Thousands, "thousands");
}

} // namespace shallot
