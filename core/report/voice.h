#pragma once

#include "core/report/report_document.h"

namespace shallot {

// The language of a report, or both side by side.
class Voice {
public:
    using Name = std::function<QString(Language)>;
    using Words = std::function<doc::Text(Language)>;

    explicit Voice(QList<Language> languages) : m_languages(std::move(languages)) {}

    Language first() const { return m_languages.first(); }
    bool isBilingual() const { return m_languages.size() > 1; }

    // A few words, in one language after the other.
    QString name(const Name& words, const QString& separator = u" / "_s) const;
    QString name(MessageId id, const QStringList& arguments = {}) const;
    // The same on a line each, for a narrow column.
    QString title(MessageId id) const;
    QString title(const Name& words) const { return name(words, u"\n"_s); }

    // Sentences: a cell for each language, after the leading ones.
    doc::Row row(QList<doc::Cell> leading, const Words& words, doc::Row::Look look = doc::Row::Look::Ruled) const;
    // Of such rows. The languages share what the leading columns leave.
    doc::Block table(QList<int> leadingWidths, QList<doc::Row> rows) const;
    doc::Block prose(const Words& words) const;
    doc::Block prose(MessageId id, const QStringList& arguments = {}) const;

private:
    QList<Language> m_languages;
};

} // namespace shallot
