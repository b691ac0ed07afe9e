#pragma once

#include <QString>

// What the shape of a line says, before any analysis: is it a title, a fragment or a statement?
namespace shallot {

bool hasHangul(QStringView text);
qsizetype wordCountOf(QStringView text);

// With a full stop, or with a Korean predicate such as ~한다, ~함 or ~가능. A remark in brackets may follow.
bool closesAsSentence(const QString& text);
// It says what something does or can do, with or without a binding word.
bool tellsBehaviour(const QString& text);
// "As a cook, I want …", perhaps after a label.
bool tellsStory(const QString& text);
// "Table 3: Limits".
bool isCaption(const QString& text);
// "This section lists …", or "It must meet the following requirements:".
bool announcesText(const QString& text);
bool readsAsStatement(const QString& text);
bool readsAsTitle(const QString& text);
// "None" or "TBD".
bool saysNothing(const QString& text);
// It stops where no sentence can, as before a list or at the end of a wrapped line.
bool breaksOff(QStringView text);

} // namespace shallot
