#include "core/rules/frs/frs_rules.h"

namespace shallot {

namespace {

QString initialsOf(const QString& id)
{
    return id.count(u'-') < 2 ? QString() : id.section(u'-', 1, -2);
}

} // namespace

QList<Span> otherModulesIn(const FrsCheck& check, const QString& text)
{
    static constexpr WordList pointers{"frs-module-pointers"};
    static const QRegularExpression mention(
        uR"(((?:[A-Z][\w-]* (?:& )?)+|(?<=[Tt]he )[a-z]+ )[Mm]odule\b|([\p{Hangul}A-Za-z]+) ?모듈)"_s);
    const QString ownModule = check.frs.module.toLower().remove(u' ');
    QList<Span> found;
    for (const auto& match : mention.globalMatch(text)) {
        QString name = match.captured(match.lastCapturedIndex()).trimmed();
        const qsizetype article = name.startsWith(u"The ") ? 4 : 0;
        name.remove(0, article);
        QString initials = name;
        initials.removeIf([](QChar c) { return !c.isUpper(); });
        const QString solid = name.toLower().remove(u' ');
        const bool isOwn = ownModule.isEmpty() ? initialsOf(check.frs.id).isEmpty() || initials.isEmpty()
                                                     || initialsOf(check.frs.id).contains(initials)
                                               : ownModule.contains(solid) || solid.contains(ownModule);
        if (!isOwn && !check.settings.lexicon().contains(pointers, name))
            found.append({match.capturedStart() + article, match.capturedEnd()});
    }
    return found;
}

void checkFrsModules(FrsCheck& check)
{
    for (const auto& [key, variant] :
         {std::pair{u"actors", ""}, {u"business-rules", "rule"}, {u"postconditions", "outcome"}}) {
        const bool isRule = QStringView(key) == u"business-rules";
        for (const Element* element : check.frs.contentOf(key)) {
            check.atWords(variant, *element, [&](const QString& text) {
                QList<Span> found = otherModulesIn(check, text);
                for (const QString& id : isRule && !check.frs.id.isEmpty() ? frsIdsIn(text) : QStringList()) {
                    if (initialsOf(id) != initialsOf(check.frs.id))
                        found.append({text.indexOf(id), text.indexOf(id) + id.size()});
                }
                return found;
            });
        }
    }
}

} // namespace shallot
