#pragma once

#include "core/language/token.h"

#include <QHash>
#include <QMap>
#include <QSet>

#include <memory>
#include <span>

namespace shallot {

struct PhraseMatch {
    WordList list;
    TokenRange range;
};

// A word's place in a list of groups. "a|b" are words of one meaning, and "a|b / c|d" two meanings that exclude each
// other.
struct Sense {
    QString head;  // the first word of its meaning
    QString group; // the first word of its entry
    QString word;  // as the list spells it
};

// The word lists of both languages. In an entry, "a*" is any word that starts with a, "*a" any that ends with it,
// and "a~" the word with or without a Korean particle.
class Lexicon : public std::enable_shared_from_this<Lexicon> {
public:
    using Lists = QMap<QString, QStringList>;

    // A list whose name is not one of resources/lexicons has no effect.
    explicit Lexicon(Lists lists);
    // Only for where there is no project. Everything else takes Settings::lexicon(), which has the project's changes.
    static const Lexicon& builtIn();
    // For what outlives the settings that it was made with. It owns nothing unless a shared pointer owns the lexicon.
    std::shared_ptr<const Lexicon> shared() const { return {weak_from_this().lock(), this}; }

    const Lists& lists() const { return m_lists; }
    // As they are written.
    const QStringList& entriesOf(WordList list) const { return m_members[list.index()].entries; }
    // Tells lexicons apart in a thread's memory of words.
    quint64 serial() const { return m_serial; }

    // Notes on each token which lists have an entry starting there, and returns the entries' extents.
    QList<PhraseMatch> scan(std::span<Token> tokens) const;

    // The whole text is an entry.
    bool contains(WordList list, QStringView text) const;
    // The text has an entry somewhere.
    bool mentions(WordList list, const QString& text) const;
    // For lists of "from=to": the word with its ending replaced. A one-letter "from" must be the whole word.
    std::optional<QString> translate(WordList list, QStringView word) const;
    // For lists of "from=to": what stands for the whole word; empty if nothing does.
    QString counterpart(WordList list, QStringView word) const;
    // For lists of groups. The word is folded, and written without spaces or hyphens. Null if no group has it.
    const Sense* senseOf(WordList list, QStringView word) const;
    // False if no word of the groups starts so.
    bool mayStartSense(WordList list, QStringView start) const;
    // In each group that has it; senseOf() gives the last.
    QList<Sense> sensesOf(WordList list, const QString& word) const
    {
        return m_members[list.index()].senses.value(word);
    }

private:
    static constexpr std::size_t senseFilterSize = 1 << 14;

    enum class Fit : quint8 { Whole, Prefix, Suffix, WithParticle };
    struct Word {
        QString text;
        Fit fit;
    };
    struct Entry {
        WordList list;
        QList<Word> words;
    };
    struct Members {
        QStringList entries;
        QSet<QString> whole;
        QList<Word> partial;
        QList<std::pair<QString, QString>> pairs;
        QHash<QString, QList<Sense>> senses;
        std::bitset<senseFilterSize> senseStarts; // by hash
    };
    // The entries whose first word a word fits.
    struct Openings {
        WordListSet lists; // of those that are one word long
        std::vector<const Entry*> entries;
    };
    const Openings& openingsOf(QStringView word) const;
    Openings findOpenings(QStringView word) const;

    void add(WordList list, const QString& entry);
    void addGroup(WordList list, const QString& entry);
    QList<Word> index(WordList list, const QString& entry);
    bool fits(const Word& word, QStringView text) const;

    quint64 m_serial;
    Lists m_lists;
    std::vector<Members> m_members;
    QHash<QString, QList<Entry>> m_byWord;
    QHash<QChar, QList<Entry>> m_byFirstLetter;
    QHash<QChar, QList<Entry>> m_byLastLetter;
};

} // namespace shallot
