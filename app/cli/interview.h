#pragma once

#include "core/gather/advice.h"

namespace shallot::cli {

// Asks on standard output and reads standard input. Every answer goes into the draft, and the draft to disk.
class Interview {
public:
    Interview(StoryDraft& draft, const Settings& settings, Language language)
        : m_draft(draft), m_settings(settings), m_language(language)
    {
    }

    void askAll();
    void askForPriorities();

private:
    // Nothing once the input has ended.
    std::optional<QString> ask(const QString& prompt);
    QString askLines(const QString& prompt);
    QString askField(const FormField& field);
    void askCategory(const FormCategory& category);
    bool askEntry(const FormCategory& category);
    void askCriteria(const FormCategory& category, qsizetype index);
    void set(const EntryRef& entry, const QString& key, const QString& text);

    StoryDraft& m_draft;
    const Settings& m_settings;
    Language m_language;
    bool m_hasEnded = false;
};

} // namespace shallot::cli
