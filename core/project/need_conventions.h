#pragma once

#include "core/project/settings.h"

// What a project expects of its typed items, put together from its configuration, its tools' files and what was learnt.
namespace shallot {

ItemKind itemKindOf(const Settings& settings, const Item& item, const QString& file);
bool isTestType(const Settings& settings, const QString& type);
// The configured ones, and for the rest those that were learnt.
Conventions conventionsOf(const Settings& settings);
QStringList verificationLinksOf(const Settings& settings);
// Nothing if the project does not say, and the built-in profile applies.
std::optional<QStringList> declaredFieldsOf(const Settings& settings, const QString& type);
QStringList requiredFieldsOf(const Settings& settings, const QString& type);
QString idPatternOf(const Settings& settings, const QString& type);

// Takes every directive that was seen with an :id: for a type, and decides which types are requirements.
void learnTypes(Settings& settings, const QList<Document>& documents);

} // namespace shallot
