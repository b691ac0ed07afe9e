#include "core/base/language.h"

#include "core/base/enum_names.h"

#include <QLocale>

namespace shallot {

namespace {
constexpr EnumNames<Language, 3> languageCodes{{"en", "ko", "other"}};
}

QString codeOf(Language language)
{
    return languageCodes.nameOf(language);
}

std::optional<Language> languageFromCode(QStringView code)
{
    const auto language = languageCodes.valueOf(code);
    return language == Language::Other ? std::nullopt : language;
}

Language systemLanguage()
{
    return QLocale::system().uiLanguages().value(0).startsWith(u"ko") ? Language::Korean : Language::English;
}

} // namespace shallot
