#include "core/rules/document/document_rules.h"

namespace shallot {

QList<Finding> checkRegister(const Document& document, SpeechRegister usual, const Settings& settings)
{
    static const Rule& rule = ruleNamed("KO-REGISTER");
    if (usual == SpeechRegister::Standard || settings.registerFor(document.file))
        return {};
    auto finding = makeFinding(settings.config, rule, {}, document.file, nameOf(usual));
    if (!finding)
        return {};
    const QStringView ending = usual == SpeechRegister::Polite ? u"야 합니다" : u"하여야 한다";
    const auto first =
        std::ranges::find_if(document.items, [ending](const Item& item) { return item.text().contains(ending); });
    const qsizetype at = first->text().indexOf(ending);
    finding->marker = first->layout.marker;
    finding->part = first->part;
    finding->places = {first->statement().toSource({at, at + ending.size()})};
    return {*finding};
}

bool asksAboutRegister(const Finding& finding)
{
    static const Rule& rule = ruleNamed("KO-REGISTER");
    return finding.rule == &rule;
}

} // namespace shallot
