#pragma once

#include "core/base/language.h"

#include <QStringList>

namespace shallot {

struct FormField {
    enum class Kind : quint8 { Text, Choice, Lines, Criteria, Flag };

    QString key;
    Kind kind = Kind::Text;
    QStringList choices;
    bool isRequired = false;
    bool isInherited = false; // shown only in an entry that has it

    QString label(Language language) const;
    QString titleOf(const QString& choice, Language language) const;
};

// One category of the interview, from resources/stories/form.yaml.
struct FormCategory {
    QString key;
    QString list;
    QString prefix; // of its ids; empty if its entries have none
    Bilingual title;
    Bilingual question;
    Bilingual followUps; // one a line
    Bilingual examples;
    QList<FormField> fields;

    // Acceptance has none: it fills in a field of the functional requirements.
    bool hasOwnEntries() const { return key == list; }
    bool holdsRequirements() const;
};

const QList<FormCategory>& storyForm();
// Null if there is none.
const FormCategory* formCategory(QStringView key);
// Of all the categories that share the list.
QList<FormField> fieldsOfList(const QString& list);

} // namespace shallot
