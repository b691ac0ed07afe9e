#pragma once

#include "core/gather/form.h"
#include "core/kinds/story/story.h"
#include "core/text/source_text.h"

namespace shallot {

// By field key. A list has one entry a line, and a flag is "true" or "false".
using FormValues = QMap<QString, QString>;

struct EntryRef {
    QString list;
    qsizetype index = -1;

    bool operator==(const EntryRef&) const = default;
};

// What keeps a story from being saved.
struct DraftProblem {
    EntryRef entry;
    Message cause;
};

// A story that is being written. It is the file's own text, changed in place, so whatever it does not know stays.
class StoryDraft {
public:
    // Continues the draft if there is one, else the saved story, else a new one. It writes nothing.
    static Result<StoryDraft> open(const QString& root, const QString& id, const QString& author);
    // Those that are saved or begun.
    static QStringList storiesIn(const QString& root);

    const QString& id() const { return m_id; }
    const QString& root() const { return m_root; }
    QString path() const;
    const Story& story() const { return m_story; }
    bool isSaved() const { return m_saved.has_value(); }
    bool isModified() const { return m_source != m_start; }

    qsizetype count(const QString& list) const { return m_story.root[list].size(); }
    const JsonNode& node(const EntryRef& entry) const { return m_story.root[entry.list].at(entry.index); }
    QString value(const EntryRef& entry, const QString& key) const;
    // Its id, if it has one, and its first field.
    QString nameOf(const EntryRef& entry) const;

    // Keys that the form does not have are written as text. An id is kept only if it was never in use.
    EntryRef add(const QString& list, const FormValues& values);
    // An empty text takes the key out.
    void set(const EntryRef& entry, const QString& key, const QString& text);
    void remove(const EntryRef& entry);
    // The first part replaces the description, and each other becomes an entry like it.
    void rewrite(const EntryRef& entry, const QStringList& parts);
    // Of a new story only.
    void setSource(const QString& source);

    QList<DraftProblem> problems() const;
    [[nodiscard]] Result<void> keep() const;
    [[nodiscard]] Result<void> discard() const;
    // Blank entries are dropped, and new ones that are too short become open questions.
    [[nodiscard]] Result<void> save(Language language);

private:
    QString draftPath() const;
    [[nodiscard]] Result<void> adopt(const SourceText& source);
    void change(const TextEdits& edits);
    void tidy(Language language);
    QList<DraftProblem> schemaProblems() const;

    QString m_root;
    QString m_id;
    std::optional<SourceText> m_saved;
    QString m_baseHash;        // of the saved text that the draft began from
    mutable QByteArray m_kept; // the draft's file as it was last read or written
    SourceText m_start;
    SourceText m_source;
    Story m_story;
};

} // namespace shallot
