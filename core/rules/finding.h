#pragma once

#include "core/rules/diagnosis.h"

namespace shallot {

struct Decision;
struct Thread;
using ThreadPtr = std::shared_ptr<const Thread>;

enum class State : quint8 { Open, Accepted, Rejected, Deferred };
inline constexpr EnumNames<State, 4> stateNames{{"open", "accepted", "rejected", "deferred"}};

// How far a finding has come between the reviewer and the author. The state says what became of the fault.
enum class Stage : quint8 { Open, Confirmed, Answered, ToVerify, Verified, Closed };
inline constexpr EnumNames<Stage, 6> stageNames{{"open", "confirmed", "answered", "to_verify", "verified", "closed"}};

// A diagnosis, and what one review makes of it: its weight in the document, whether its fix is offered, and what the
// reviewers have decided.
class Finding {
public:
    // A diagnosis that names no document is of this one.
    explicit Finding(DiagnosisPtr diagnosis, qsizetype document = -1);
    explicit Finding(Diagnosis diagnosis, qsizetype document = -1);

    const Diagnosis& diagnosis() const { return *m_diagnosis; }
    const QString& id() const { return m_diagnosis->id; }
    const Rule* rule() const { return m_diagnosis->rule; }
    const QString& variant() const { return m_diagnosis->variant; }
    const QString& excerpt() const { return m_diagnosis->excerpt; }
    const QStringList& arguments() const { return m_diagnosis->arguments; }
    const FaultLocation& location() const { return m_diagnosis->location; }
    const QList<ItemRef>& related() const { return m_diagnosis->related; }
    const TextEdits& slot() const { return m_diagnosis->slot; }
    const QStringList& criteria() const { return m_diagnosis->criteria(); }
    QString message(Language language) const { return m_diagnosis->message(language); }
    QString advice(Language language) const { return m_diagnosis->advice(language); }
    QList<Span> sourceSpans(const Document& document) const { return m_diagnosis->sourceSpans(document); }
    bool isLike(const Finding& other) const { return m_diagnosis->isLike(*other.m_diagnosis); }
    template<class Detail>
    const Detail* as() const
    {
        return m_diagnosis->as<Detail>();
    }

    // Gives it a changed copy of the diagnosis. Few findings need one.
    template<class Change>
    void revise(Change change)
    {
        auto copy = std::make_shared<Diagnosis>(*m_diagnosis);
        change(*copy);
        m_diagnosis = std::move(copy);
    }

    // Null if there is none, or the file cannot take it.
    const Fix* fix() const { return m_refusal ? nullptr : suggestion(); }
    // The fix, or else the wording that can only be copied; null if there is neither.
    const Fix* suggestion() const { return m_isFixWithdrawn ? nullptr : m_diagnosis->fix.get(); }
    // Why the suggestion cannot be written; null if it can.
    const Message* refusal() const { return m_refusal.get(); }
    std::optional<Party> asksFor() const { return m_isFixWithdrawn ? std::nullopt : m_diagnosis->asksFor; }
    void withdrawFix() { m_isFixWithdrawn = true; }
    void refuseFix(Message cause) { m_refusal = std::move(cause); }
    // "Safe fix", "Wording to copy".
    QString suggestionTitle(Language language) const;
    // What the suggestion changes in the demand; empty if nothing.
    QString meaningChange(Language language) const;

    // Deferred findings are still faults; accepted and rejected ones are not.
    bool stands() const { return state == State::Open || state == State::Deferred; }
    // A confirmed one waits for the author.
    bool awaitsReviewer() const
    {
        return stage == Stage::Verified || (state == State::Open && stage != Stage::Confirmed);
    }
    // Open, no blocker, and with a fix at least this safe that keeps the meaning.
    bool isFixableInBulk(Safety least) const
    {
        return state == State::Open && severity != Severity::Blocker && fix() && fix()->safety >= least
               && !fix()->changesMeaning();
    }

    ItemRef where;      // no item for a finding about a document, and no document for one about the project
    QString convention; // the id of the document's finding that stands for this case of a habit
    std::shared_ptr<const Decision> decision;
    QList<std::shared_ptr<const Decision>> dissent; // what other reviewers have decided otherwise
    ThreadPtr thread;                               // null until it is raised, confirmed or sent
    Severity severity;
    State state = State::Open;
    Stage stage = Stage::Open;
    bool isFound = true;      // by a rule, in the text as it is now; otherwise only its thread keeps it
    bool isSecondary = false; // an accepted change brought it about

private:
    bool m_isFixWithdrawn = false;
    DiagnosisPtr m_diagnosis;
    Boxed<Message> m_refusal;
};

QList<Finding> findingsFrom(QList<Diagnosis> diagnoses);

} // namespace shallot
