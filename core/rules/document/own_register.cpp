#include "core/rules/document/document_rules.h"

namespace shallot {

QList<Diagnosis> checkRegister(const Document& document, SpeechRegister usual, const Settings& settings)
{
    static const Rule& rule = ruleNamed("KO-REGISTER");
    if (usual == SpeechRegister::Standard || settings.registerFor(document.file))
        return {};
    const QStringView ending = usual == SpeechRegister::Polite ? u"야 합니다" : u"하여야 한다";
    const auto first =
        std::ranges::find_if(document.items, [ending](const Item& item) { return item.text().contains(ending); });
    // A partly read document keeps the register that it had before the edit.
    if (first == document.items.end())
        return {};
    const qsizetype at = first->text().indexOf(ending);
    const auto location = FaultLocation::inSource(first->statement().toSource({at, at + ending.size()}), first->part);
    QList<Diagnosis> findings;
    Reporter(settings.config, findings)
        .report(FaultSubject::ofDocument(document, location), {rule, {}, nameOf(usual)})
        .marker = first->layout.marker;
    return findings;
}

} // namespace shallot
