#pragma once

#include "core/formats/self_check/passages.h"
#include "core/language/lexicon.h"

// The roles that the user has given in shallot.yaml. A key there is the file, "#" and one of the names below.
namespace shallot {

struct Settings;

struct PassageNames {
    QString single; // an item's id, or else the passage's words
    QString alike;  // "type spec", "rows of T2", "ids like FR-#", "entries under Safety"
    QString text;
    std::optional<Role> role; // if it is an item
};

// A name such as `alike`, in words for the user.
QString likenessTitle(const QString& name, Language language);

// Of the item or the passage at the offset; nothing if there is neither.
std::optional<PassageNames> namesAt(const Document& document, qsizetype offset, const Lexicon& lexicon);
PassageNames namesOf(const Document& document, const Unread& unread, const Lexicon& lexicon);

// Gives items their roles, makes items of the passages that have a demanding one, and takes all of them off the list
// of what is unread. False if the user has chosen nothing in this document.
bool applyChosenRoles(Document& document, const Passages& passages, const Settings& settings);

} // namespace shallot
