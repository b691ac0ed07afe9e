#pragma once

#include "core/base/language.h"

#include <QStringList>

namespace shallot {

// Something to tell the user, worded only when the language is known. The texts are in resources/messages.
struct Message {
    const char* id = "";
    QStringList arguments;

    QString in(Language language) const;

    bool operator==(const Message&) const = default;
};

QString say(const char* id, Language language, const QStringList& arguments = {});

// For an id that is put together, such as "severity." and a name.
QString sayKey(const QString& id, Language language, const QStringList& arguments = {});

// "{0}" is an argument, "{0:을}" the Korean particle that fits after it, "{0|file|files}" a word chosen by it.
// An argument's own braces are never read as placeholders.
QString fillIn(const QString& pattern, const QStringList& arguments);

const QHash<QString, Bilingual>& allMessages();

} // namespace shallot
