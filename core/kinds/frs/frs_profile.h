#pragma once

#include "core/base/language.h"
#include "core/base/result.h"

#include <QMap>

namespace shallot {

struct SectionSpec {
    QString key; // by which the rules find it
    Bilingual name;
    QStringList spellings; // as comparableName() gives them
    int number = 0;
    bool allowsNone = false;
    bool allowsTechnology = false;
    int minimum = 0;

    bool operator==(const SectionSpec&) const = default;
};

// The sections that an FRS must have, and the rules that it is held to.
struct FrsProfile {
    QString name;
    QList<SectionSpec> sections;
    QStringList recognisedBy; // a text is an FRS if it has these, in this order
    QStringList chosenBy;     // of several profiles, one applies only if the text has these too
    QStringList anyOrder;
    QStringList rules;
    bool isStrict = false; // no other sections; a pointer to the baseline; no downstream dependencies

    // Null if it has none.
    const SectionSpec* section(QStringView key) const;
    const SectionSpec* sectionNamed(const QString& heading) const;
    // An FRS to start from. The contents, by section key, stand in place of the hints.
    QString skeleton(Language language, const QMap<QString, QString>& contents = {}) const;

    bool operator==(const FrsProfile&) const = default;
};

// What the section could say, with a slot for all that only the author knows.
QString skeletonOfSection(const QString& key, Language language);

using FrsProfilePtr = std::shared_ptr<const FrsProfile>;

// `choice` is a built-in profile's name or a file's path. With none, both built-in ones, the more demanding first.
Result<QList<FrsProfilePtr>> loadFrsProfiles(const QString& choice, const QString& folder);

} // namespace shallot
