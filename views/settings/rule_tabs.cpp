#include "views/settings/settings_tab.h"

#include "core/project/profile.h"
#include "core/report/summary.h"
#include "models/interface_language.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QTableWidget>

namespace shallot {

namespace {

QStringList linesOfKept(const QMap<QString, QStringList>& styles)
{
    QStringList lines;
    for (auto style = styles.cbegin(); style != styles.cend(); ++style) {
        for (const QString& habit : *style)
            lines << style.key() + u": "_s + habit;
    }
    return lines;
}

// A habit with no file is kept everywhere.
QMap<QString, QStringList> keptIn(const QStringList& lines)
{
    QMap<QString, QStringList> styles;
    for (const QString& line : lines) {
        const qsizetype colon = line.indexOf(u": ");
        styles[colon < 0 ? u"**"_s : line.first(colon)] << line.mid(colon + 1).trimmed();
    }
    return styles;
}

bool mentionsAll(const Rule& rule, const QString& typed)
{
    QStringList texts{rule.id};
    for (const Bilingual& text : {rule.title, rule.why, rule.bad})
        texts << text.english << text.korean;
    return std::ranges::all_of(typed.normalized(QString::NormalizationForm_C).split(u' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return !texts.filter(word, Qt::CaseInsensitive).isEmpty(); });
}

} // namespace

SettingsTab* SettingsTab::forRules(const Review& review)
{
    constexpr int off = 5;
    const Language language = interfaceLanguage();
    const Config config = withoutProfiles(review.settings().config);
    const Config& inForce = review.settings().config;
    const Config ofProfiles = parseConfig({}, {}, inForce.profiles).value_or(Config());
    auto* tab = new SettingsTab(tr("Rules"), tr("Every report lists the rules that were changed or turned off."));
    auto* style = new QComboBox;
    style->setObjectName(u"style"_s);
    style->addItems({tr("Follow each document's house style"), tr("Strict: hold every sentence to the letter")});
    style->setCurrentIndex(static_cast<int>(inForce.style));
    tab->m_form->addRow(tr("St&yle:"), style);
    const auto kept = tab->addList(tr("&Kept as house style:"), u"houseStyle"_s,
                                   tr("One a line, such as spec.md: must"), linesOfKept(config.houseStyles));
    const auto allowed = tab->addList(tr("&Allowed words:"), u"allowedWords"_s, tr("One a line, such as R7: relevant"),
                                      linesOfKept(config.allowedWords));
    auto* search = new QLineEdit;
    search->setObjectName(u"ruleSearch"_s);
    search->setPlaceholderText(tr("Search by id or any word, in English or Korean"));
    search->setClearButtonEnabled(true);
    tab->m_form->addRow(tr("&Search:"), search);
    QTableWidget* table = tab->addChoiceTable(u"rules"_s, {tr("Rule"), tr("Finds"), tr("Severity")});
    connect(search, &QLineEdit::textChanged, table, [table, rules = rulesOf(inForce)](const QString& typed) {
        for (int row = 0; row < table->rowCount(); ++row)
            table->setRowHidden(row, !mentionsAll(*rules[row], typed));
    });
    QMap<QString, QComboBox*> choices;
    for (const Rule* listed : rulesOf(inForce)) {
        const Rule& rule = *listed;
        const std::optional<Severity> usual = ofProfiles.rules.value(
            rule.id, inForce.style == Style::Strict ? rule.variant().severity : rule.variant().severityWhenFollowing);
        const QString source = ofProfiles.rules.contains(rule.id)
                                   ? tr("As the profile says (%1)")
                                   : (rule.isOwn ? tr("As the rule says (%1)") : tr("As built in (%1)"));
        QStringList levels{source.arg(usual ? severityTitle(*usual, language) : tr("Off"))};
        for (const Severity severity : {Severity::Blocker, Severity::Major, Severity::Minor, Severity::Note})
            levels << severityTitle(severity, language);
        const std::optional<Severity> configured = config.rules.value(rule.id);
        const int current = configured ? static_cast<int>(*configured) + 1 : off;
        choices[rule.id] = tab->addChoice(table, rule.id, rule.title.in(language), levels << tr("Off"),
                                          config.rules.contains(rule.id) ? current : 0);
    }
    tab->m_store = [choices, style, kept, allowed](Config& edited) {
        edited.allowedWords.clear();
        for (const QString& line : allowed()) {
            if (line.contains(u':'))
                edited.allowedWords[line.section(u':', 0, 0).trimmed().toUpper()] << line.section(u':', 1).trimmed();
        }
        edited.style = static_cast<Style>(style->currentIndex());
        edited.houseStyles = keptIn(kept());
        for (auto choice = choices.cbegin(); choice != choices.cend(); ++choice) {
            const int index = choice.value()->currentIndex();
            edited.rules.remove(choice.key());
            if (index > 0)
                edited.rules.insert(choice.key(),
                                    index == off ? std::nullopt : std::optional(static_cast<Severity>(index - 1)));
        }
    };
    return tab;
}

SettingsTab* SettingsTab::forFrs(const Review& review)
{
    const FrsConfig& config = review.settings().config.frs;
    auto* tab = new SettingsTab(
        tr("FRS"),
        tr("Paths are from the folder of shallot.yaml. The GitLab instance is your own setting, and no project's."));
    const auto addLine = [tab](const QString& label, const QString& text, const QString& hint) {
        auto* line = new QLineEdit(text);
        line->setPlaceholderText(hint);
        tab->m_form->addRow(label, line);
        return line;
    };
    QLineEdit* profile =
        addLine(tr("&Profile:"), config.profile, tr("frs-17, frs-23 or a file. Empty: by each document's sections"));
    QLineEdit* baseline = addLine(tr("Platform &baseline:"), config.baseline, u"frs-platform-baseline.md"_s);
    QLineEdit* project = addLine(tr("&GitLab project:"), config.gitlabProject, tr("Its number, or group/project"));
    const auto forced =
        tab->addList(tr("&Always an FRS:"), u"forcedFrs"_s, tr("One file or pattern a line"), config.forced);
    const auto labels = tab->addList(tr("&Labels that a sync may add:"), u"labels"_s, {}, config.labels);
    tab->m_store = [=](Config& edited) {
        edited.frs = {profile->text().trimmed(), forced(), baseline->text().trimmed(), project->text().trimmed(),
                      labels()};
    };
    return tab;
}

SettingsTab* SettingsTab::forScenarios(const Review& review)
{
    const ScenarioConfig& config = review.settings().config.scenarios;
    auto* tab = new SettingsTab(tr("Scenarios"), tr("How Gherkin feature files are read and judged."));
    const QList<std::optional<bool>> readings{std::nullopt, true, false};
    auto* andIsWhen = new QComboBox;
    andIsWhen->setObjectName(u"andIsWhen"_s);
    andIsWhen->addItems({tr("Judge it by what it does"), tr("Always a second When"), tr("Never a second When")});
    andIsWhen->setCurrentIndex(static_cast<int>(readings.indexOf(config.andIsWhen)));
    auto* languages = new QLineEdit(config.languages);
    languages->setPlaceholderText(tr("The path of Cucumber's gherkin-languages.json"));
    tab->m_form->addRow(tr("An &And after a When:"), andIsWhen);
    tab->m_form->addRow(tr("More &languages:"), languages);
    tab->m_store = [=](Config& edited) {
        edited.scenarios = {readings[andIsWhen->currentIndex()], languages->text().trimmed()};
    };
    return tab;
}

SettingsTab* SettingsTab::forLinks(const Review& review)
{
    const Config config = withoutProfiles(review.settings().config);
    auto* tab = new SettingsTab(
        tr("Links"),
        tr("Say what each field points to, where Shallot has judged it wrongly from its name or its use."));
    QTableWidget* table = tab->addChoiceTable(u"links"_s, {tr("Field"), tr("Items that have it"), tr("It points to")});
    const QStringList roles{tr("A parent"), tr("A child"), tr("A test"), tr("Something else")};
    QMap<QString, int> fields;
    review.project().forEachItem([&](ItemRef, const Item& item) {
        for (const Field& field : item.fields)
            ++fields[field.name];
    });
    QStringList names = review.graph().links().keys() + fields.keys();
    names.removeDuplicates();
    QMap<QString, QComboBox*> choices;
    for (const QString& name : std::as_const(names)) {
        const LinkUse use = review.graph().links().value(name);
        const QString role = review.graph().links().contains(name) ? roles[static_cast<int>(use.role)] : tr("No link");
        const QString judged = config.links.contains(name)
                                   ? tr("Let Shallot judge")
                                   : (use.isProposed ? tr("%1 (proposed)") : tr("%1 (by its name)")).arg(role);
        choices[name] =
            tab->addChoice(table, name, QString::number(fields.value(name)), QStringList{judged} + roles,
                           config.links.contains(name) ? static_cast<int>(config.links.value(name)) + 1 : 0);
    }
    const auto roots = tab->addList(tr("Types with no &parent:"), u"rootTypes"_s,
                                    tr("One a line. These are never orphans."), config.rootTypes);
    const auto external = tab->addList(tr("&Ids of other projects:"), u"externalIds"_s,
                                       tr("One prefix a line, such as SYS_"), config.externalIds.keys(true));
    const auto exports = tab->addList(tr("Their &needs.json:"), u"needsJson"_s,
                                      tr("One path a line, from the folder of shallot.yaml"), config.needsJson);
    tab->m_store = [=](Config& edited) {
        for (auto choice = choices.cbegin(); choice != choices.cend(); ++choice) {
            edited.links.remove(choice.key());
            if (choice.value()->currentIndex() > 0)
                edited.links.insert(choice.key(), static_cast<LinkRole>(choice.value()->currentIndex() - 1));
        }
        edited.rootTypes = roots();
        edited.needsJson = exports();
        for (const QString& prefix : edited.externalIds.keys(true))
            edited.externalIds.remove(prefix);
        for (const QString& prefix : external())
            edited.externalIds.insert(prefix, true);
    };
    return tab;
}

} // namespace shallot
