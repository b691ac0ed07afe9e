#include "core/gate/checklist.h"

#include "core/base/hash.h"
#include "core/gate/overlaps.h"

namespace shallot {

namespace {

class Checklist {
public:
    explicit Checklist(const Gate& gate)
        : m_gate(gate), m_lexicon(gate.review.settings().lexicon()),
          m_spec(gate.ticket ? gate.ticket->spec.value_or(Spec()) : Spec())
    {
    }

    QList<Question> questions()
    {
        askAboutConflicts();
        askAboutBounds();
        askAboutRisks();
        askAboutProof();
        if (m_gate.ticket) {
            askAboutSpec();
            askAboutScope(*m_gate.ticket);
        }
        std::stable_sort(m_questions.begin(), m_questions.end(),
                         [](const Question& a, const Question& b) { return lensOf(a) < lensOf(b); });
        return m_questions;
    }

private:
    void ask(Lens lens, const QString& subject, const QList<qsizetype>& scenarios, const QList<Message>& remarks = {})
    {
        // The file's name alone, so that the id is the same from whichever folder the project is opened.
        const QString id =
            shortHash({m_gate.document.file.section(u'/', -1), m_gate.feature.name, lensNames.nameOf(lens), subject});
        QString evidence;
        for (const qsizetype scenario : scenarios)
            evidence += m_gate.document.items[scenario].body.simplified();
        for (const Message& remark : remarks)
            evidence += remark.arguments.join(u' ');
        if (std::ranges::find(m_questions, id, &Question::id) == m_questions.end())
            m_questions << withAnswer({.id = id,
                                       .asked = GateQuestion{lensNames.nameOf(lens), subject},
                                       .remarks = remarks,
                                       .file = m_gate.document.file,
                                       .scenarios = scenarios,
                                       .evidenceHash = shortHash({subject, evidence}, 16)},
                                      m_gate.review);
    }

    QList<qsizetype> scenariosWhere(const std::function<bool(const ScenarioReading&)>& suits) const
    {
        QList<qsizetype> found;
        for (const ScenarioReading& scenario : m_gate.scenarios) {
            if (suits(scenario))
                found << scenario.index;
        }
        return found;
    }

    QList<qsizetype> scenariosWith(const StepPattern& pattern) const
    {
        return scenariosWhere(
            [&](const ScenarioReading& scenario) { return firstWith(scenario.steps(), pattern) != nullptr; });
    }

    QString wordsLike(const StepPattern& pattern) const
    {
        QStringList words;
        for (const ScenarioReading& scenario : m_gate.scenarios) {
            for (const ReadStep& step : scenario.background + scenario.steps())
                words << step.find(pattern).of(step.masked()).toString();
        }
        words.removeDuplicates();
        words.removeAll(QString());
        return words.join(u", ");
    }

    QList<qsizetype> closestTo(const QString& text, double share) const
    {
        constexpr qsizetype mostShown = 3;
        return scenariosAbout(text, share, m_gate.scenarios, m_lexicon).mid(0, mostShown);
    }

    void askAboutConflicts()
    {
        for (const auto& [earlier, later] : overlappingConflictsOf(m_gate.scenarios, m_lexicon))
            ask(Lens::Conflict,
                m_gate.scenarios[earlier].scenario->name + u" / "_s + m_gate.scenarios[later].scenario->name,
                {earlier, later});
    }

    void askAboutBounds()
    {
        static const StepPattern edge{"edge"};
        static const QRegularExpression number(uR"((?<![\w.#])\d+(?![\w.]\d)(?![A-Za-z]))"_s);
        QStringList limits = m_gate.ticket ? m_gate.ticket->partitions.value_or(QStringList()) : QStringList();
        for (const SpecCriterion& criterion : std::as_const(m_spec.criteria))
            limits << criterion.text;
        for (const ScenarioGroup& rule : m_gate.feature.rules)
            limits << rule.name;
        QString bodies;
        for (const Item& item : m_gate.document.items)
            bodies += item.body.section(u'\n', 1) + u'\n';
        QSet<int> used;
        for (const auto& found : number.globalMatch(bodies))
            used << found.captured().toInt();
        static constexpr WordList numberWords{"number-words"};
        static const QRegularExpression word(uR"([\p{L}-]+)"_s);
        for (const auto& found : word.globalMatch(bodies.toLower())) {
            if (const QString figure = m_lexicon.counterpart(numberWords, found.capturedView()); !figure.isEmpty())
                used << figure.toInt();
        }
        QMap<int, Message> remarks;
        for (const auto& found : number.globalMatch(limits.join(u'\n'))) {
            const int limit = found.captured().toInt();
            QStringList missing;
            for (const int value : {limit - 1, limit, limit + 1}) {
                if (value >= 0 && !used.contains(value))
                    missing << QString::number(value);
            }
            remarks.insert(limit, {missing.isEmpty() ? MessageId("gate.boundTried") : "gate.boundUntried",
                                   {found.captured(), missing.join(u", ")}});
        }
        ask(Lens::Boundary, {}, scenariosWith(edge), remarks.values());
    }

    void askAboutRisks()
    {
        static const StepPattern dependency{"dependency"};
        static const StepPattern outage{"outage"};
        static const StepPattern access{"access"};
        const auto named = [](const QString& words) {
            return words.isEmpty() ? Message{"gate.noneNamed"} : Message{"gate.named", {words}};
        };
        const QList<qsizetype> rejections =
            scenariosWhere([](const ScenarioReading& scenario) { return scenario.isRejection; });
        ask(Lens::Failure, {}, scenariosWith(outage), {named(wordsLike(dependency))});
        ask(Lens::Security, {},
            scenariosWhere([](const ScenarioReading& s) { return s.isRejection && firstWith(s.steps(), access); }),
            {named(wordsLike(access))});
        ask(Lens::Negative, {}, rejections,
            {{"gate.paths",
              {QString::number(m_gate.scenarios.size() - rejections.size()), QString::number(rejections.size())}}});
    }

    void askAboutProof()
    {
        static const StepPattern testDouble{"test-double"};
        static const StepPattern farBoundary{"far-boundary"};
        const QList<qsizetype> doubled = scenariosWith(testDouble);
        for (const qsizetype at : doubled) {
            const ScenarioReading& scenario = m_gate.scenarios[at];
            const ScenarioGroup* rule = m_gate.feature.ruleOf(*scenario.scenario);
            const auto siblings = scenariosWhere(
                [&](const ScenarioReading& other) { return other.scenario->rule == scenario.scenario->rule; });
            const QString group = rule ? rule->name : m_gate.feature.name;
            if (std::ranges::all_of(siblings, [&](qsizetype sibling) { return doubled.contains(sibling); }))
                ask(Lens::Wiring, group, siblings, {{"gate.onlyDoubles"}});
            if (firstWith(scenario.thens, farBoundary)
                || StepWords(group + u' ' + scenario.scenario->name, m_lexicon).has(farBoundary))
                ask(Lens::Proof, scenario.scenario->name, {at});
        }
    }

    void askAboutSpec()
    {
        static constexpr WordList normative{"scn-normative-words"};
        constexpr double someWords = 0.3;
        const TicketCoverage& coverage = m_gate.coverage;
        for (const SpecCriterion& criterion : std::as_const(m_spec.criteria)) {
            if (const QList<qsizetype> proving = coverage.scenariosByCriterion.value(criterion.id); !proving.isEmpty())
                ask(m_lexicon.mentions(normative, criterion.text) ? Lens::Invariant : Lens::Ownership,
                    criterion.id + u" — "_s + criterion.text, proving);
        }
        for (const QString& invariant : std::as_const(m_spec.invariants))
            ask(Lens::Invariant, invariant, closestTo(invariant, someWords));
        for (const Surface& surface : std::as_const(m_spec.surfaces)) {
            const auto tagged = scenariosWhere([&](const ScenarioReading& s) {
                return m_gate.feature.hasTag(*s.scenario, u"surface."_s + surface.slug);
            });
            const bool isKnown = m_gate.ticket->surfaces.value_or(QStringList()).contains(surface.slug);
            if (!tagged.isEmpty())
                ask(Lens::Surface, surface.name, tagged,
                    isKnown ? QList<Message>() : QList<Message>{{"gate.localSurface"}});
        }
        if (coverage.demo == DemoProof::Shown)
            ask(Lens::Demo, coverage.payoff, coverage.demos);
        QStringList defined;
        for (const Persona& persona : m_gate.ticket->personas.value_or(QList<Persona>()))
            defined << persona.name;
        QStringList actions;
        for (const ScenarioReading& scenario : m_gate.scenarios)
            actions << (scenario.whens.isEmpty() ? QString()
                                                 : scenario.whens.first().text().section(
                                                     u' ', 0, scenario.whens.first().isKorean() ? 0 : 1));
        actions.removeDuplicates();
        ask(Lens::Persona, {}, {},
            {defined.isEmpty() ? Message{"gate.noPersonas"} : Message{"gate.personas", {defined.join(u", ")}},
             {"gate.actors", {actions.join(u", ")}}});
    }

    void askAboutScope(const Ticket& ticket)
    {
        constexpr double mostWords = 0.6;
        constexpr double someWords = 0.3;
        for (const QString& excluded : ticket.exclusions()) {
            const bool isReported =
                std::ranges::count(m_gate.coverage.scopeCrossings, excluded, &ScopeCrossing::excluded) > 0;
            if (const auto near = closestTo(excluded, mostWords); !near.isEmpty() && !isReported)
                ask(Lens::Scope, excluded, near);
        }
        for (const QString& partition : m_gate.coverage.partitionsUnmatched)
            ask(Lens::Partition, partition, closestTo(partition, someWords));
        for (const QString& item : ticket.scope) {
            if (closestTo(item, someWords).isEmpty())
                ask(Lens::Partition, item, {});
        }
    }

    const Gate& m_gate;
    const Lexicon& m_lexicon;
    Spec m_spec;
    QList<Question> m_questions;
};

} // namespace

QList<Question> checklistOf(const Gate& gate)
{
    return Checklist(gate).questions();
}

} // namespace shallot
