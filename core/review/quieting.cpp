#include "core/review/quieting.h"

#include "core/project/profile.h"

namespace shallot {

std::optional<Quieting> quietingFor(const Review& review, const Finding& rejected)
{
    constexpr qsizetype oftenForWords = 3;
    constexpr qsizetype oftenForRule = 5;
    constexpr qsizetype longestPhrase = 40;
    // A blocker is waived one at a time, and a person's finding has no setting.
    if (rejected.state != State::Rejected || rejected.severity == Severity::Blocker || !rejected.isFound
        || rejected.rule()->isMutual)
        return std::nullopt;
    qsizetype ofWords = 0;
    qsizetype ofRule = 0;
    bool wasHeeded = false;
    for (const Finding& other : review.findings()) {
        if (other.rule() != rejected.rule())
            continue;
        ofRule += int{other.state == State::Rejected};
        ofWords += int{other.state == State::Rejected && other.isLike(rejected)};
        wasHeeded = wasHeeded || other.state == State::Accepted || other.state == State::Deferred
                    || (other.stands() && other.stage != Stage::Open);
    }
    const QString& id = rejected.rule()->id;
    const QString& words = rejected.excerpt();
    const Config own = withoutProfiles(review.settings().config);
    Quieting quieting;
    if (ofWords >= oftenForWords && !words.isEmpty() && words.size() <= longestPhrase) {
        Config changed = own;
        changed.allowedWords[id] << words;
        quieting.reason = {"quiet.words", {id, words, QString::number(ofWords)}};
        quieting.choices.append({{"quiet.allow", {id, words}}, entriesChanging(own, changed).first()});
    }
    if (ofRule >= oftenForRule && !wasHeeded) {
        if (quieting.choices.isEmpty())
            quieting.reason = {"quiet.rule", {id, QString::number(ofRule)}};
        quieting.choices.append({{"quiet.note", {id}}, {u"rules"_s, id, u"note"_s}});
        quieting.choices.append({{"quiet.off", {id}}, {u"rules"_s, id, u"off"_s}});
    }
    return quieting.choices.isEmpty() ? std::nullopt : std::optional(quieting);
}

} // namespace shallot
