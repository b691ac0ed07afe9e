#pragma once

#include "core/language/lexicon.h"

namespace shallot {

// The two-word names of things in a document, where one sentence alone would leave them in doubt. "The supply current"
// anywhere settles "… the voltage and supply current", and the name "Large Parcel" settles "a large parcel".
// The terms of the glossaries count too.
class DocumentTerms {
public:
    static DocumentTerms learntFrom(const QList<QStringView>& texts, const Lexicon& lexicon);

    void mark(std::span<Token> tokens) const;
    bool operator==(const DocumentTerms&) const = default;
    // For the cache.
    static void transferFields(auto& archive, auto& self) { archive(self.m_pairs); }

private:
    QSet<quint64> m_pairs;
};

} // namespace shallot
