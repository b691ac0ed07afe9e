#pragma once

#include "core/language/lexicon.h"

namespace shallot {

// What a section is about, from the likeliest to hold requirements to the least.
enum class SectionSubject : quint8 {
    Requirements,
    Features,
    Unknown,
    Detail,      // inputs, steps or criteria of one feature
    Description, // overview, use cases, architecture
    Aside,       // background, glossary, references
    Excluded,    // assumptions, informative annexes, future work
};

// What a heading's own words say.
struct HeadingSense {
    SectionSubject subject = SectionSubject::Unknown;
    bool isOfFunctions = false;
    bool isOfProperties = false; // non-functional
    bool namesDocument = false;
};

// Among requirements a heading must be nothing but "History" to be an aside; elsewhere "Project history" is one too.
HeadingSense senseOfHeading(const QString& title, bool isAmongRequirements, const Lexicon& lexicon);

// "Input" or "Description and Priority".
bool namesDetail(const QString& label, const Lexicon& lexicon);
bool namesStatement(const QString& label, const Lexicon& lexicon);

// "3.1" of "3.1. Functions"; empty if the text starts with no such number.
QString leadingNumberOf(const QString& text);

} // namespace shallot
