#include "core/rules/own/rule_test.h"
#include "core/rules/set/set_rules.h"

namespace shallot {

void checkOwnField(const Project& project, const RuleTest& test, SetCheck& check)
{
    const OwnRule& rule = test.written();
    const QString& field = rule.sought.first().text;
    const Lexicon& lexicon = project.settings().lexicon();
    QHash<QString, QString> holders; // by value
    project.forEachItem([&](ItemRef ref, const Item& item) {
        if (!test.covers(item, lexicon, &project) || isRetired(item, lexicon))
            return;
        const QString value = fieldValueOf(item, field, lexicon, &project);
        if (const char* fault = isComputed(value) ? nullptr : test.faultOfValue(value)) {
            const QString wanted =
                fault == std::string_view("form") ? rule.expression.text : rule.allowedValues.join(u", ");
            check.atItem(ref, fault, value.isEmpty() ? field : value, field).arguments = {field, wanted};
        } else if (rule.isUnique && holders.contains(fold(value))) {
            check.atItem(ref, "repeated", value, field).arguments = {field, holders.value(fold(value))};
        } else if (rule.isUnique && !value.isEmpty()) {
            holders.insert(fold(value), item.id);
        }
    });
}

} // namespace shallot
