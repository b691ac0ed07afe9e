#pragma once

#include "core/assess/agenda.h"
#include "core/assess/baseline.h"
#include "core/review/log_chain.h"

namespace shallot {

class Session;

// A reviewer's verdict on an exact set of files. It is a record of the log, with a snapshot beside it.
struct SignOff {
    DecisionPtr decision;

    const Signature& signature() const { return std::get<Signature>(decision->payload); }
    // Whether its files are as they were then, and include all that is open now.
    bool holdsFor(const Review& review) const;
    QStringList lines(const Review& review, Language language) const;
    // The shallot.yaml that it was given under. It fails for one from a release that did not keep that.
    Result<QString> configuration(const Review& review) const;
    // False if it is known to have been given under other settings or another tailoring than those in force.
    bool hasSettingsOf(const Review& review) const;
    // It fails if the snapshot is missing or is not the one that was signed.
    Result<ReviewBaseline> baseline(const Review& review) const;
};

// The latest first. One of another folder counts if it saw all that is open, and comes last once it has lapsed.
QList<SignOff> signOffsOf(const Review& review);
// "signoff" is the latest; otherwise the name is its id.
Result<SignOff> signOffNamed(const Review& review, const QString& name);
// The logs' hash chains, and the sign-offs' snapshots.
ChainCheck verifyRecord(const Review& review);
bool isAmongAuthors(const Review& review, const QString& reviewer);
// Writes the snapshot. Only "failed" can be given while a blocker stands or a file cannot be read.
Result<Step> planSignOff(Session& session, Conclusion conclusion, const QString& reason);

} // namespace shallot
