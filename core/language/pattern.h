#pragma once

#include "core/base/enum_names.h"
#include "core/language/analysis.h"

namespace shallot {

enum class Pattern : quint8 { None, Ubiquitous, Event, State, Optional, Unwanted, Complex };
enum class SafetyPattern : quint8 { None, FaultDetectionReaction, FaultDetection, FaultReaction, SafetyProperty };

inline constexpr EnumNames<Pattern, 7> patternNames{
    {"none", "ubiquitous", "event", "state", "optional", "unwanted", "complex"}};
inline constexpr EnumNames<SafetyPattern, 5> safetyPatternNames{
    {"none", "fault_detection_reaction", "fault_detection", "fault_reaction", "safety_property"}};

Pattern patternOf(const Sentence& sentence);
SafetyPattern safetyPatternOf(const Sentence& sentence);
// Of the first obligation.
Pattern patternOf(const Analysis& analysis);
SafetyPattern safetyPatternOf(const Analysis& analysis);

// The pattern keeps up a state or offers a feature, so that no response time is called for.
bool needsNoResponseTime(const Sentence& sentence);

// Two actions that the house style wants in one sentence: fault detection with its reaction, or the 협의 form.
bool isSanctionedPair(const Sentence& sentence);

} // namespace shallot
