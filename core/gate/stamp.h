#pragma once

#include "core/gate/gate.h"

namespace shallot {

// How far the reviewer is known to be someone else than the author.
enum class Independence : quint8 {
    Confirmed, // git has commits to the file, and none by the reviewer
    Declared,  // git knows nothing of the file
    Partial,   // the reviewer has committed to it as well
};
inline constexpr EnumNames<Independence, 3> independenceNames{{"confirmed", "declared", "partial"}};

// An approval of a feature file as it was, with everything that the gate read. docs/storage.md has the format.
struct Stamp {
    static constexpr int formatVersion = 1;

    QString author;
    QString reviewer;
    Independence independence = Independence::Declared;
    QString time;
    QMap<QString, QString> inputs; // by path from the feature's folder
    qsizetype waived = 0;
    qsizetype unanswered = 0;
};

struct StampStatus {
    enum class State : quint8 { None, Valid, Lapsed, Damaged };

    State state = State::None;
    Stamp stamp;
    QStringList changed;
    Error error;

    QString text(Language language) const;
};
inline constexpr EnumNames<StampStatus::State, 4> stampStateNames{{"none", "valid", "lapsed", "damaged"}};

StampStatus stampStatusOf(const Gate& gate);
// With no author given, the first that git knows.
[[nodiscard]] Result<Stamp> writeStamp(const Gate& gate, const QString& author, const QString& reviewer);

} // namespace shallot
