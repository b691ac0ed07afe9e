#pragma once

#include "core/language/ko/morpheme.h"

#include <QList>

// MeCab with mecab-ko-dic. It is opened at the first question, so English alone never loads it.
namespace shallot::ko {

// How a morpheme connects to its neighbours, as the dictionary numbers it.
struct Contexts {
    quint16 left = 0;
    quint16 right = 0;

    bool operator==(const Contexts&) const = default;
};

// One or more morphemes that the dictionary lists together, such as 해야.
struct DictionaryEntry {
    qsizetype length = 0;
    Contexts contexts;
    int cost = 0;
    QList<Morpheme> morphemes;
};

QString dictionaryFolder();
// Why the dictionary could not be opened; empty if it could.
QString dictionaryFailure();

// Every entry that the text starts with.
QList<DictionaryEntry> entriesStarting(QStringView text);
// The contexts of a short text's likeliest entry: a Latin letter, a digit, a sign or a plain noun.
Contexts contextsOf(QStringView text);
int connectionCost(quint16 right, quint16 left);

} // namespace shallot::ko
