#include "core/review/decision_json.h"

#include <tuple>

namespace shallot {

namespace {

// One table for each struct serves both writing and reading, so the two cannot drift apart.
namespace layout {

template<class Owner, class Value>
struct Member {
    constexpr Member(const char* key, Value Owner::*field) : name(key), pointer(field) {}

    const char* name;
    Value Owner::*pointer;
};

// The kind tells a variant's alternatives apart, and is written for those alone.
template<class... Members>
struct Table {
    constexpr explicit Table(const char* name, Members... all) : kind(name), members(all...) {}

    const char* kind;
    std::tuple<Members...> members;
};

auto of(const Decision& /*type*/)
{
    return Table("decision", Member("reviewer", &Decision::reviewer), Member("time", &Decision::time),
                 Member("reason", &Decision::reason), Member("subject", &Decision::subjectId),
                 Member("file", &Decision::file), Member("item", &Decision::itemId),
                 Member("item_key", &Decision::itemKey), Member("text_hash", &Decision::textHash),
                 Member("proposal", &Decision::isProposal), Member("payload", &Decision::payload));
}

auto of(const DecidedFinding& /*type*/)
{
    return Table("finding", Member("rule", &DecidedFinding::rule), Member("variant", &DecidedFinding::variant),
                 Member("severity", &DecidedFinding::severity), Member("excerpt", &DecidedFinding::excerpt),
                 Member("arguments", &DecidedFinding::arguments));
}

auto of(const Hunk& /*type*/)
{
    return Table("hunk", Member("before", &Hunk::before), Member("after", &Hunk::after));
}

auto of(const TextChange& /*type*/)
{
    return Table("change", Member("finding", &TextChange::finding), Member("origin", &TextChange::origin),
                 Member("text_before", &TextChange::textBefore), Member("text_after", &TextChange::textAfter),
                 Member("hunks", &TextChange::hunks), Member("secondary", &TextChange::secondaryIds));
}

auto of(const Deferral& /*type*/)
{
    return Table("deferral", Member("finding", &Deferral::finding), Member("marker", &Deferral::hasMarker));
}

auto of(const Rejection& /*type*/)
{
    return Table("rejection", Member("finding", &Rejection::finding));
}

auto of(const Reopening& /*type*/)
{
    return Table("reopening", Member("finding", &Reopening::finding));
}

auto of(const CriterionQuestion& /*type*/)
{
    return Table("criterion", Member("criterion", &CriterionQuestion::criterion));
}

auto of(const ChecklistQuestion& /*type*/)
{
    return Table("checklist", Member("file", &ChecklistQuestion::checklistFile),
                 Member("text", &ChecklistQuestion::text), Member("text_ko", &ChecklistQuestion::korean));
}

auto of(const GateQuestion& /*type*/)
{
    return Table("gate", Member("lens", &GateQuestion::lens), Member("subject", &GateQuestion::subject));
}

auto of(const Answer& /*type*/)
{
    return Table("answer", Member("question", &Answer::question), Member("response", &Answer::response),
                 Member("safety_attributes", &Answer::safetyAttributes));
}

auto of(const AnswerWithdrawal& /*type*/)
{
    return Table("answer_withdrawal", Member("question", &AnswerWithdrawal::question));
}

auto of(const RaisedFinding& /*type*/)
{
    return Table("raised_finding", Member("severity", &RaisedFinding::severity),
                 Member("statement", &RaisedFinding::statement), Member("words", &RaisedFinding::words),
                 Member("offset", &RaisedFinding::offset), Member("proposed_text", &RaisedFinding::proposedText));
}

auto of(const Comment& /*type*/)
{
    return Table("comment");
}

auto of(const ProposalReply& /*type*/)
{
    return Table("reply", Member("rule", &ProposalReply::rule), Member("excerpt", &ProposalReply::excerpt));
}

auto of(const ScoreOverride& /*type*/)
{
    return Table("override", Member("axis", &ScoreOverride::axis), Member("score", &ScoreOverride::score));
}

auto of(const OverrideWithdrawal& /*type*/)
{
    return Table("override_withdrawal", Member("axis", &OverrideWithdrawal::axis));
}

auto of(const Signature& /*type*/)
{
    return Table("signoff", Member("conclusion", &Signature::conclusion),
                 Member("files_digest", &Signature::filesDigest), Member("snapshot_sha256", &Signature::snapshotHash),
                 Member("commit", &Signature::commit), Member("undecided", &Signature::undecided),
                 Member("unanswered", &Signature::unanswered), Member("by_author", &Signature::isByAuthor),
                 Member("covers_bytes", &Signature::coversBytes));
}

auto of(const ThreadEntry& /*type*/)
{
    return Table("thread_entry", Member("thread", &ThreadEntry::thread), Member("move", &ThreadEntry::move),
                 Member("order", &ThreadEntry::order), Member("finding_id", &ThreadEntry::findingId),
                 Member("finding", &ThreadEntry::fault), Member("found", &ThreadEntry::wasFound),
                 Member("statement", &ThreadEntry::statement), Member("offset", &ThreadEntry::offset),
                 Member("proposed_text", &ThreadEntry::proposal), Member("by_change", &ThreadEntry::isByChange),
                 Member("said_by", &ThreadEntry::saidBy), Member("said_at", &ThreadEntry::saidAt));
}

auto of(const PairAnswer& /*type*/)
{
    return Table("pair_answer", Member("verdict", &PairAnswer::verdict));
}

auto of(const SuggestedRewrite& /*type*/)
{
    return Table("suggested_rewrite", Member("text_before", &SuggestedRewrite::textBefore),
                 Member("parts", &SuggestedRewrite::parts));
}

auto of(const SuggestedAnswer& /*type*/)
{
    return Table("suggested_answer", Member("question", &SuggestedAnswer::question),
                 Member("response", &SuggestedAnswer::response), Member("question_ids", &SuggestedAnswer::questionIds));
}

auto of(const SuggestedFinding& /*type*/)
{
    return Table("suggested_finding", Member("finding", &SuggestedFinding::raised));
}

auto of(const Adoption& /*type*/)
{
    return Table("adoption", Member("assistant", &Adoption::assistant));
}

auto of(const Justification& /*type*/)
{
    return Table("justification");
}

auto of(const SamplingPlan& /*type*/)
{
    return Table("sampling_plan", Member("percent", &SamplingPlan::percent), Member("seed", &SamplingPlan::seed),
                 Member("all_from", &SamplingPlan::allFrom));
}

template<class Enum>
constexpr auto names = nullptr;
template<>
constexpr auto names<PairVerdict> = pairVerdictNames;
template<>
constexpr auto names<Asil> = asilNames;
template<>
constexpr auto names<Move> = moveNames;
template<>
constexpr auto names<Severity> = severityNames;
template<>
constexpr auto names<ChangeOrigin> = changeOriginNames;
template<>
constexpr auto names<Response> = responseNames;
template<>
constexpr auto names<Axis> = axisNames;
template<>
constexpr auto names<Conclusion> = conclusionNames;

template<class Value>
concept Plain = std::is_arithmetic_v<Value> || std::is_same_v<Value, QString>;
template<class Value>
concept List = std::is_same_v<Value, QList<typename Value::value_type>>;
// A member that came after the first records of its kind were written.
template<class Value>
concept Optional = std::is_same_v<Value, std::optional<typename Value::value_type>>;
template<class Value>
concept Variant = requires
{
    std::variant_size<Value>::value;
};

template<class Value>
Json encode(const Value& value)
{
    if constexpr (Plain<Value>) {
        return value;
    } else if constexpr (std::is_enum_v<Value>) {
        return names<Value>.nameOf(value);
    } else if constexpr (Optional<Value>) {
        return value ? encode(*value) : Json();
    } else if constexpr (List<Value>) {
        Json list = Json::array();
        for (const auto& entry : value)
            list.push_back(encode(entry));
        return list;
    } else if constexpr (Variant<Value>) {
        Json object{{"kind", std::visit([](const auto& alternative) { return of(alternative).kind; }, value)}};
        object.update(std::visit([](const auto& alternative) { return encode(alternative); }, value));
        return object;
    } else {
        Json object = Json::object();
        std::apply([&](const auto&... member) { ((object[member.name] = encode(value.*member.pointer)), ...); },
                   of(value).members);
        return object;
    }
}

// False for a name that is not known.
template<class Value>
bool decode(const Json& json, Value& value);

template<class Value>
bool decodeMember(const Json& object, const char* name, Value& value)
{
    if constexpr (Optional<Value>)
        return object.value(name, Json()).is_null() || decode(object.at(name), value.emplace());
    else
        return decode(object.at(name), value);
}

template<class... Alternatives>
bool decodeAlternative(const Json& json, std::variant<Alternatives...>& value)
{
    const auto kind = json.at("kind").get<std::string>();
    return ((kind == of(Alternatives()).kind && decode(json, value.template emplace<Alternatives>())) || ...);
}

template<class Value>
bool decode(const Json& json, Value& value)
{
    if constexpr (Plain<Value>) {
        value = json.get<Value>();
        return true;
    } else if constexpr (std::is_enum_v<Value>) {
        const auto named = names<Value>.valueOf(json.get<QString>());
        value = named.value_or(value);
        return named.has_value();
    } else if constexpr (List<Value>) {
        return std::ranges::all_of(json.get_ref<const Json::array_t&>(),
                                   [&](const Json& entry) { return decode(entry, value.emplace_back()); });
    } else if constexpr (Variant<Value>) {
        return decodeAlternative(json, value);
    } else {
        return std::apply(
            [&](const auto&... member) { return (decodeMember(json, member.name, value.*member.pointer) && ...); },
            of(value).members);
    }
}

} // namespace layout

} // namespace

Json decisionToJson(const Decision& decision)
{
    return layout::encode(decision);
}

std::optional<Decision> decisionFromJson(const Json& record)
{
    Decision decision;
    return layout::decode(record, decision) ? std::optional(std::move(decision)) : std::nullopt;
}

} // namespace shallot
