#include "core/review/decision.h"

#include "core/base/hash.h"

#include <QDateTime>

namespace shallot {

const DecidedFinding* Decision::finding() const
{
    return std::visit(
        [](const auto& kind) -> const DecidedFinding* {
            if constexpr (requires { kind.finding; })
                return &kind.finding;
            else
                return nullptr;
        },
        payload);
}

bool Decision::answersNo() const
{
    const auto* answer = as<Answer>();
    return answer && answer->response == Response::No;
}

const TextChange* textChangeOf(const Finding& finding)
{
    return finding.decision ? finding.decision->as<TextChange>() : nullptr;
}

QString speakerOf(const Decision& decision)
{
    const auto* entry = decision.as<ThreadEntry>();
    return entry && (isAnswer(entry->move) || !entry->saidBy.isEmpty()) ? entry->saidBy : decision.reviewer;
}

QString timeSaid(const Decision& decision)
{
    const auto* entry = decision.as<ThreadEntry>();
    return entry && !entry->saidAt.isEmpty() ? entry->saidAt : decision.time;
}

QString textHashOf(const Item* item)
{
    return item ? shortHash({item->text()}, 16) : QString();
}

QString timestampNow()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
}

void History::add(const QString& step, const QList<Decision>& decisions)
{
    for (const Decision& decision : decisions)
        m_decisions.append({step, std::make_shared<const Decision>(decision)});
}

void History::add(const History& other, const std::function<bool(Decision&)>& adapt)
{
    for (const auto& [step, decision] : other.m_decisions) {
        if (Decision copy = *decision; adapt(copy))
            m_decisions.append({step, std::make_shared<const Decision>(std::move(copy))});
    }
}

void History::remove(const QString& step, const QStringList& keptFiles)
{
    m_decisions.removeIf(
        [&](const auto& entry) { return entry.first == step && !keptFiles.contains(entry.second->file); });
}

QList<DecisionPtr> History::all() const
{
    QList<DecisionPtr> decisions;
    for (const auto& [step, decision] : m_decisions)
        decisions << decision;
    std::stable_sort(decisions.begin(), decisions.end(),
                     [](const DecisionPtr& a, const DecisionPtr& b) { return a->time < b->time; });
    return decisions;
}

History::Latest History::latest(bool withProposals) const
{
    Latest latest;
    for (const auto& [step, decision] : m_decisions) {
        if (decision->isProposal && !withProposals)
            continue;
        std::shared_ptr<const Decision>& current = latest[decision->subjectId];
        if (!current || current->time <= decision->time)
            current = decision;
    }
    return latest;
}

} // namespace shallot
