#pragma once

#include <QStringList>

namespace shallot::en {

// Hunspell's American and British dictionaries, wherever the system keeps them. Safe to call from any thread.
bool hasDictionary();
QStringList dictionaryFiles();
// Ahead of the first word, at which every thread that checks spelling would wait.
void loadDictionaries();
bool isInDictionary(const QString& word);

} // namespace shallot::en
