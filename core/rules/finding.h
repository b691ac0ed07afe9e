#pragma once

#include "core/base/message.h"
#include "core/project/project.h"
#include "core/rules/catalogue.h"

namespace shallot {

struct Decision;

enum class State : quint8 { Open, Accepted, Rejected, Deferred };
inline constexpr EnumNames<State, 4> stateNames{{"open", "accepted", "rejected", "deferred"}};

// What a rule would write, if the file could take it. It can be copied, and counts as no fix.
struct UnwritableFix {
    Fix fix;
    Message cause;
};

struct Finding {
    QString id;
    const Rule* rule = nullptr;
    QString variant;
    Severity severity = Severity::Minor;
    QString excerpt;
    QString quotation;     // for the message, where the excerpt is only a piece of a Korean predicate
    QString neighbours;    // what its id hashes beside the key, the rule and the excerpt
    QStringList arguments; // for the message, after the excerpt

    // No item for a finding about a document, and no document for one about the project.
    ItemRef where;
    int part = 0;
    // In the statement's plain text, so that they stay right when the item moves; otherwise in the source.
    QList<Span> places;
    bool isInStatement = false;
    QList<ItemRef> related; // the other items that it involves

    std::optional<Fix> fix;
    std::shared_ptr<const UnwritableFix> unwritable;
    TextEdits slot; // where only a value is missing: the statement, or a scenario's source, with a place for it
    std::optional<Party> asksFor;     // a fix would be offered if this name were configured
    std::optional<MarkerSlot> marker; // only if it is not the item's

    QString habit;      // what it would be a case of, if much of its document did the same
    QString convention; // the id of the document's finding that stands for this case of a habit

    State state = State::Open;
    bool isSecondary = false; // an accepted change brought it about
    std::shared_ptr<const Decision> decision;
    QList<std::shared_ptr<const Decision>> dissent; // what other reviewers have decided otherwise

    const QStringList& criteria() const { return rule->variant(variant).criteria; }
    // The id that it has where its item or document has that key.
    QString idWith(QStringView key) const;
    QString message(Language language) const;
    QString advice(Language language) const;
    // The fix, or else the wording that can only be copied; null if there is neither.
    const Fix* suggestion() const;
    // "Safe fix", "Wording to copy".
    QString suggestionTitle(Language language) const;
    // What the suggestion changes in the demand; empty if nothing.
    QString meaningChange(Language language) const;
    // The same fault in the same words, wherever they have moved to.
    bool isLike(const Finding& other) const
    {
        return rule == other.rule && excerpt.compare(other.excerpt, Qt::CaseInsensitive) == 0;
    }
    // Deferred findings are still faults; accepted and rejected ones are not.
    bool stands() const { return state == State::Open || state == State::Deferred; }
    // Open, no blocker, and with a fix at least this safe that keeps the meaning.
    bool isFixableInBulk(Safety least) const
    {
        return state == State::Open && severity != Severity::Blocker && fix && fix->safety >= least
               && !fix->changesMeaning();
    }
    QList<Span> sourcePlaces(const Document& document) const;
};

// Nothing if the project has turned the rule off. The id hashes content alone, so that it survives edits elsewhere
// and rewordings of the message.
std::optional<Finding> makeFinding(const Config& config, const Rule& rule, const QString& variant, QStringView key,
                                   const QString& excerpt, QStringView neighbours = {});

// A document's rules leave it to the review to say which document that is.
Finding placedIn(qsizetype document, Finding finding);

// The first line of the item's source.
Span headlineOf(const Document& document, const Item& item);

} // namespace shallot
