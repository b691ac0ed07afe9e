#include "core/review/decision_version1.h"

namespace shallot {

namespace {

class Version1Record {
public:
    explicit Version1Record(const Json& record)
        : m_record(record), m_fields{text("rule"), text("variant"),
                                     severityNames.valueOf(text("severity")).value_or(Severity::Minor), text("excerpt"),
                                     texts("arguments")}
    {
    }

    QString text(const char* name) const { return m_record.value(name, QString()); }

    std::optional<Payload> payload() const
    {
        const auto verdict = m_record.at("verdict").get<QString>();
        if (const auto origin = changeOriginNames.valueOf(verdict))
            return TextChange{m_fields, *origin, text("text_before"), text("text_after"), hunks(), texts("secondary")};
        if (const auto response = responseNames.valueOf(verdict))
            return Answer{question(), *response};
        if (verdict == u"defer")
            return Deferral{m_fields, m_record.value("marker", false)};
        if (verdict == u"reject")
            return Rejection{m_fields};
        if (verdict == u"reopen")
            return takenBack();
        if (verdict == u"raise")
            return RaisedFinding{m_fields.severity, text("text_before"), m_fields.excerpt,
                                 m_fields.arguments.value(0).toInt(), text("text_after")};
        if (verdict == u"comment" && text("finding").startsWith(replyPrefix))
            return ProposalReply{m_fields.rule, m_fields.excerpt};
        if (verdict == u"comment")
            return Comment{};
        if (const auto axis = axisNames.valueOf(m_fields.variant); axis && verdict == u"override")
            return ScoreOverride{*axis, m_fields.excerpt.toInt()};
        if (const auto conclusion = conclusionNames.valueOf(m_fields.variant); conclusion && verdict == u"signoff")
            return signature(*conclusion);
        return std::nullopt;
    }

private:
    QStringList texts(const char* name) const
    {
        QStringList all;
        for (const Json& entry : m_record.value(name, Json::array()))
            all.append(entry.get<QString>());
        return all;
    }

    QList<Hunk> hunks() const
    {
        QList<Hunk> all;
        for (const Json& hunk : m_record.value("hunks", Json::array()))
            all.append({hunk.at("before").get<QString>(), hunk.at("after").get<QString>()});
        return all;
    }

    bool isOfGate() const { return m_fields.rule == u"SCN-CHECKLIST"; }

    AskedQuestion question() const
    {
        if (isOfGate())
            return GateQuestion{m_fields.variant, m_fields.excerpt};
        if (m_fields.excerpt.isEmpty())
            return CriterionQuestion{m_fields.rule};
        return ChecklistQuestion{m_fields.rule, m_fields.excerpt};
    }

    // One verdict took back a decision, an answer or an override, and only the fields tell which.
    Payload takenBack() const
    {
        if (const auto axis = axisNames.valueOf(m_fields.variant); axis && m_fields.rule == m_fields.variant)
            return OverrideWithdrawal{*axis};
        const bool isBare =
            m_fields.variant.isEmpty() && m_fields.arguments.isEmpty() && m_fields.severity == Severity::Minor;
        const bool namesCriterion =
            m_fields.excerpt.isEmpty() && std::ranges::count(allCriteria(), m_fields.rule, &Criterion::id) > 0;
        const bool namesFile = m_fields.rule.contains(u'.');
        if (isOfGate() || (isBare && (namesCriterion || namesFile)))
            return AnswerWithdrawal{question()};
        return Reopening{m_fields};
    }

    Signature signature(Conclusion conclusion) const
    {
        const QStringList& facts = m_fields.arguments;
        return {.conclusion = conclusion,
                .filesDigest = text("text_hash"),
                .snapshotHash = facts.value(0),
                .commit = facts.value(1),
                .undecided = facts.value(2).toInt(),
                .unanswered = facts.value(3).toInt(),
                .isByAuthor = facts.value(4) == u"true",
                .coversBytes = facts.value(5) == u"bytes"};
    }

    const Json& m_record;
    DecidedFinding m_fields; // named for a finding, whatever they hold
};

} // namespace

std::optional<Decision> decisionFromVersion1(const Json& record)
{
    const Version1Record old(record);
    const std::optional<Payload> payload = old.payload();
    if (!payload)
        return std::nullopt;
    return Decision{.reviewer = old.text("reviewer"),
                    .time = old.text("time"),
                    .reason = old.text("reason"),
                    .subjectId = old.text("finding"),
                    .file = old.text("file"),
                    .itemId = old.text("item"),
                    .itemKey = old.text("item_key"),
                    .textHash = std::holds_alternative<Signature>(*payload) ? QString() : old.text("text_hash"),
                    .isProposal = record.value("proposal", false),
                    .payload = *payload};
}

} // namespace shallot
