#include "core/rules/frs/frs_rules.h"

namespace shallot {

namespace {

// The longest names first, so that "Branch Manager" is not taken for "Branch".
QStringList peopleOf(const FrsCheck& check)
{
    static constexpr WordList machines{"frs-machines"};
    static const QRegularExpression afterName(uR"(\s*(?:[:(|]|\s[-–—]\s).*)"_s);
    static const QRegularExpression rank(uR"(^(?:primary|secondary|supporting)(?: actors?)?:?\s*)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    for (const Element* actor : check.frs.contentOf(u"actors")) {
        const QString name = actor->text().remove(rank).remove(afterName).trimmed();
        if (!name.isEmpty() && !check.settings.lexicon().mentions(machines, name))
            names << name;
    }
    std::stable_sort(names.begin(), names.end(),
                     [](const QString& a, const QString& b) { return a.size() > b.size(); });
    return names;
}

QString leadingPerson(QString text, const QStringList& people)
{
    static const QRegularExpression article(uR"(^(?:(?:the|an?|either) )+)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    text = text.trimmed().remove(article);
    const auto found =
        std::ranges::find_if(people, [&](const QString& name) { return text.startsWith(name, Qt::CaseInsensitive); });
    return found == people.end() ? QString() : *found;
}

// The person who makes something final in this step. One who is told, or who only looks, does not.
QString committerOf(const FrsCheck& check, const Element& step, const QStringList& people)
{
    static constexpr WordList commits{"frs-commit-verbs"};
    static constexpr WordList informed{"frs-being-told"};
    const QString text = step.text();
    const QList<Span> verbs = check.wordsOf(commits, text);
    if (verbs.isEmpty() || check.mentions(informed, text.left(verbs.first().begin)))
        return {};
    return leadingPerson(text, people);
}

// A request and a schedule. Numbered lines are steps of one trigger, but no step waits for a schedule.
void checkTriggers(FrsCheck& check, const QStringList& people)
{
    static constexpr WordList schedules{"frs-schedules"};
    static const QRegularExpression alternative(uR"(,? or |; |\. | 또는 |거나,? )"_s);
    bool hasRequest = false;
    const Element* scheduled = nullptr;
    for (const Element* element : check.frs.contentOf(u"trigger")) {
        for (const QString& clause :
             element->text()
                 .mid(element->text().left(element->labelEnd).endsWith(u':') ? element->labelEnd : 0)
                 .split(alternative)) {
            const bool isPersons = !leadingPerson(clause, people).isEmpty();
            hasRequest = hasRequest || isPersons;
            scheduled = !isPersons && check.mentions(schedules, clause) ? element : scheduled;
        }
    }
    if (hasRequest && scheduled)
        check.atElement("triggers", *scheduled);
}

} // namespace

void checkFrsBundling(FrsCheck& check)
{
    static constexpr WordList workflows{"frs-workflow-words"};
    const QStringList people = peopleOf(check);
    QString first;
    const bool isStrict = check.frs.profile->isStrict;
    for (const Element* step : check.frs.contentOf(u"main-flow")
                                   + (isStrict ? check.frs.contentOf(u"alternative-flows") : QList<const Element*>())) {
        const QString actor = committerOf(check, *step, people);
        first = first.isEmpty() ? actor : first;
        if (!actor.isEmpty() && actor != first) {
            check.atElement("", *step).arguments << first << actor;
            return;
        }
    }
    checkTriggers(check, people);
    for (const Element* row : isStrict ? check.frs.contentOf(u"notifications") : QList<const Element*>()) {
        if (check.mentions(workflows, row->text()))
            check.atWords("notification", *row, [&](const QString& text) { return otherModulesIn(check, text); });
    }
}

} // namespace shallot
