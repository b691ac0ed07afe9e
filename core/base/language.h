#pragma once

#include "core/base/literals.h"

#include <optional>

namespace shallot {

// Other is a requirement's language only; messages fall back to English for it.
enum class Language : quint8 { English, Korean, Other };

QString codeOf(Language language);
std::optional<Language> languageFromCode(QStringView code);
Language systemLanguage();

struct Bilingual {
    QString english;
    QString korean;

    const QString& in(Language language) const { return language == Language::Korean ? korean : english; }

    bool operator==(const Bilingual&) const = default;
};

} // namespace shallot
