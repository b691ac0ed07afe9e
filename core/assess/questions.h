#pragma once

#include "core/assess/question.h"

namespace shallot {

// How widely one answer reaches.
enum class Reach : quint8 { Project, Document, Group, Requirement };

// The criteria on the set, and how the organisation works. Each is answered once.
QList<Question> questionsOfSet(const Review& review);
// What is recorded for this requirement when a question of that reach is answered.
QList<Question> questionsOf(const Review& review, ItemRef item, Reach reach);
// Those of every reach, and each other criterion that no rule has judged. None for an item that is no requirement.
// With no item, those of the set.
QList<Question> questionsOf(const Review& review, ItemRef item);
QList<ItemRef> requirementsOf(const Project& project);

} // namespace shallot
