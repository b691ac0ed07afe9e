#include "core/review/record.h"

#include "core/base/hash.h"
#include "core/formats/format.h"

namespace shallot {

namespace {

bool agree(const Decision& one, const Decision& other)
{
    return (one.verdict == other.verdict && (one.verdict != Verdict::Override || one.excerpt == other.excerpt))
           || (changesText(one.verdict) && changesText(other.verdict));
}

} // namespace

QString statementId(const Item& item, const QString& subject)
{
    return shortHash({item.id, item.text(), subject});
}

Record::Record(const History& history, bool withProposals)
    : m_all(history.all()), m_latest(history.latest(withProposals)), m_otherFolders(history.folders())
{
    const bool hasSeveral =
        std::ranges::any_of(m_all, [this](const DecisionPtr& own) { return own->reviewer != m_all.first()->reviewer; });
    for (const DecisionPtr& decision : std::as_const(m_all)) {
        if (hasSeveral)
            m_byId[decision->findingId] << decision;
        if ((decision->verdict >= Verdict::Raise || decision->verdict == Verdict::No) && !decision->itemId.isEmpty()
            && m_latest.value(decision->findingId) == decision)
            m_byItemId[decision->itemId] << decision;
    }
}

QList<DecisionPtr> Record::dissentOn(const QString& id) const
{
    const DecisionPtr holding = m_byId.isEmpty() ? nullptr : m_latest.value(id);
    QMap<QString, DecisionPtr> byReviewer;
    for (const DecisionPtr& decision : holding ? m_byId.value(id) : QList<DecisionPtr>())
        byReviewer.insert(decision->reviewer, decision);
    QList<DecisionPtr> others = byReviewer.values();
    others.removeIf([&](const DecisionPtr& own) {
        return own->reviewer == holding->reviewer || own->verdict == Verdict::Reopen
               || own->textHash != holding->textHash || agree(*own, *holding);
    });
    return others;
}

QList<DecisionPtr> Record::commentsOn(const Item& item) const
{
    QList<DecisionPtr> comments = m_byItemId.value(item.id);
    comments.removeIf(
        [&](const DecisionPtr& own) { return own->verdict != Verdict::Comment || own->textHash != textHashOf(&item); });
    return comments;
}

QList<Finding> Record::raisedFindings(const Project& project) const
{
    static const Rule& rule = ruleNamed("REVIEWER");
    QList<Finding> findings;
    if (m_byItemId.isEmpty())
        return findings;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        for (const DecisionPtr& raised : m_byItemId.value(item.id)) {
            const ItemRef named = project.findKey(raised->itemKey);
            if (raised->verdict != Verdict::Raise || raised->textHash != textHashOf(&item)
                || (named.isValid() && named != ref))
                continue;
            const qsizetype at =
                std::max<qsizetype>(0, item.text().indexOf(raised->excerpt, raised->arguments.value(0).toInt()));
            Finding finding{.id = shortHash({raised->findingId}),
                            .rule = &rule,
                            .severity = raised->severity,
                            .excerpt = raised->excerpt,
                            .arguments = {raised->reason, raised->reviewer},
                            .where = ref,
                            .part = item.part,
                            .places = {{at, std::min(item.text().size(), at + raised->excerpt.size())}},
                            .isInStatement = true};
            const Format& format = *project.document(ref.document).format;
            const Fix fix = Fix::leadingTo(item.text(), item.text().contains(u'\n') ? QStringList{raised->textAfter}
                                                                                    : raised->textAfter.split(u'\n'));
            if (!raised->textAfter.isEmpty() && (fix.isSplit() ? format.canSplit(item) : format.canEdit(item)))
                finding.fix = fix.asking(MeaningChange::Proposal);
            findings << finding;
        }
    });
    return findings;
}

void Record::applyOverrides(const Item& item, Scorecard& card) const
{
    for (const DecisionPtr& decision : m_byItemId.value(item.id)) {
        if (decision->verdict == Verdict::No && card.wordingByFindings && decision->textHash == textHashOf(&item)) {
            card.wordingByFindings = Grade::Fail;
            setGrades(card);
        }
        const auto axis = axisNames.valueOf(decision->variant);
        if (!axis || decision->verdict != Verdict::Override || decision->textHash != textHashOf(&item))
            continue;
        AxisScore& own = card[*axis];
        if (!own.score || own.isOverridden)
            continue;
        own.reasons.prepend({"assess.overridden", {decision->reviewer, own.shown(*axis), decision->reason}});
        own.score = decision->excerpt.toDouble();
        own.isOverridden = true;
        if (own.score == highestScoreOf(*axis))
            own.action.reset();
        setGrades(card);
    }
}

} // namespace shallot
