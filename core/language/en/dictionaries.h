#pragma once

#include <QString>

namespace shallot::en {

// Hunspell's American and British dictionaries, wherever the system keeps them. Safe to call from any thread.
bool hasDictionary();
bool isInDictionary(const QString& word);

} // namespace shallot::en
