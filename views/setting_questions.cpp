#include "views/setting_questions.h"

#include "core/base/yaml.h"
#include "core/review/commonest_subject.h"
#include "core/review/habit_answers.h"
#include "core/review/quieting.h"
#include "models/interface_language.h"

#include <QFileDialog>

namespace shallot {

bool SettingQuestions::waitsOnSetting(const Finding& finding)
{
    return asksAboutHabit(finding) || asksAboutRegister(finding) || asksAboutPrefix(finding)
           || (finding.asksFor() && finding.state == State::Open);
}

void SettingQuestions::ask(const Finding& finding)
{
    if (asksAboutHabit(finding))
        askAboutHabit(finding);
    else if (asksAboutRegister(finding))
        askForRegister(finding);
    else if (asksAboutPrefix(finding))
        askAboutPrefix(finding);
    else
        askForName(finding);
}

void SettingQuestions::offerQuieting(const Finding& rejected)
{
    const auto quieting = quietingFor(m_workspace.review(), rejected);
    if (!quieting)
        return;
    Notice notice{.key = u"quieting"_s, .text = quieting->reason.in(interfaceLanguage())};
    const qsizetype offeredBefore = m_offeredSettings.size();
    for (const auto& [label, entry] : quieting->choices) {
        m_offeredSettings
            << QStringList{m_workspace.session().settings().root, entry.section, entry.key, entry.value}.join(u'\n');
        notice.remedies.append({label.in(interfaceLanguage()).replace(u'&', u"&&"_s),
                                [this, chosen = entry] { m_workspace.configure({chosen}); }});
    }
    if (m_offeredSettings.size() > offeredBefore)
        m_banners.post(notice);
}

void SettingQuestions::answerWith(const QList<ConfigEntry>& entries)
{
    m_workspace.configure(entries, this, [this](bool isWritten) {
        if (isWritten)
            emit answered();
    });
}

void SettingQuestions::askForName(const Finding& finding)
{
    const Party party = finding.asksFor().value_or(Party::System);
    const bool isSystem = party == Party::System;
    const std::array questions{tr("What is the system called? It becomes the subject:"),
                               tr("What is the supplier called? It becomes the subject:"),
                               tr("What is the customer called? It becomes the other party:")};
    const auto answer = [this, party](const QString& name) {
        // The fix is shown before it is accepted: inserting a subject is never safe.
        if (!name.isEmpty())
            m_workspace.configure({{u"context"_s, partyNames.nameOf(party), quotedForYaml(name)}});
    };
    m_banners.post({.key = Notice::questionKey(),
                    .text = questions.at(static_cast<std::size_t>(party)),
                    .question = Notice::Question{
                        isSystem ? commonestSubject(m_workspace.review(), finding.where.document) : QString(),
                        tr("Save in shallot.yaml"), answer}});
}

void SettingQuestions::askAboutHabit(const Finding& finding)
{
    Notice notice{.key = Notice::questionKey(), .text = finding.message(interfaceLanguage()), .takesFocus = true};
    if (!conversionOf(m_workspace.review(), finding).findingIds.isEmpty())
        notice.remedies.append({tr("Convert all…"), [this, id = finding.id()] { emit conversionChosen(id); }});
    else
        notice.text += u' ' + tr("None of them can be converted automatically.");
    notice.remedies.append({tr("Keep as house style"),
                            [this, entry = entryKeeping(m_workspace.review(), finding)] { answerWith({entry}); }});
    m_banners.post(notice);
}

void SettingQuestions::askForRegister(const Finding& finding)
{
    const QString file = m_workspace.session().settings().configName(m_workspace.review().documentOf(finding)->file);
    const auto answer = [this, file](const QString& name) {
        return [this, file, name] { answerWith({{u"registers"_s, file, quotedForYaml(name)}}); };
    };
    const QString standard = nameOf(SpeechRegister::Standard);
    m_banners.post({.key = Notice::questionKey(),
                    .text = finding.message(interfaceLanguage()),
                    .remedies = {{tr("Keep ~%1").arg(finding.excerpt()), answer(finding.excerpt())},
                                 {tr("Change to ~%1").arg(standard), answer(standard)}},
                    .takesFocus = true});
}

void SettingQuestions::askAboutPrefix(const Finding& finding)
{
    const auto entry = [prefix = finding.excerpt()](bool isExternal) {
        return ConfigEntry{u"external_ids"_s, prefix, isExternal ? u"true"_s : u"false"_s};
    };
    const auto settle = [this, entry](bool isExternal) {
        return [this, chosen = entry(isExternal)] { answerWith({chosen}); };
    };
    const auto chooseExport = [this, entry] {
        // A copy, since a new review may arrive while the dialog is open.
        const Settings settings = m_workspace.session().settings();
        const QString path =
            QFileDialog::getOpenFileName(&m_banners, tr("The Other Project's needs.json"), settings.root, u"*.json"_s);
        Config config = settings.config;
        config.needsJson << settings.configName(path);
        if (!path.isEmpty())
            m_workspace.configure(entriesChanging(settings.config, config) << entry(true));
    };
    m_banners.post({.key = Notice::questionKey(),
                    .text = finding.message(interfaceLanguage()),
                    .remedies = {{tr("Yes"), settle(true)},
                                 {tr("Yes; choose its needs.json…"), chooseExport},
                                 {tr("No, the links are broken"), settle(false)}},
                    .takesFocus = true});
}

} // namespace shallot
