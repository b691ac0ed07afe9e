#pragma once

#include "core/rules/facts.h"
#include "core/rules/reporter.h"

// Rules that read one document's structure. Their findings name no document; the review fills that in.
namespace shallot {

QList<Diagnosis> checkMarkupFaults(const Document& document, const Config& config);
QList<Diagnosis> checkEmptyRequirements(const Document& document, const Config& config);
// `words` are those of the statement that cannot hold together; empty if there are none.
QList<Diagnosis> checkSelfContradiction(const Item& item, Span words, const Config& config);
// `foreign` are the requirements that are in neither English nor Korean.
QList<Diagnosis> checkUncheckedLanguage(const Document& document, const QList<qsizetype>& foreign,
                                        const Config& config);
// One question, if the document keeps to an ending of its own and the project has not answered it.
QList<Diagnosis> checkRegister(const Document& document, SpeechRegister usual, const Settings& settings);
// `findings` are all the others of the document.
QList<Diagnosis> checkStaleMarkers(const Document& document, const QList<Diagnosis>& findings, const Config& config);

// The finding misses a list that the document may well give just after the requirement.
bool isListedBeside(const Diagnosis& finding, const Document& document, const Lexicon& lexicon);
// "… shall retry the upload" and, a few lines on, "… shall retry at most 3 times". `facts` are by item.
bool isDetailedNearby(const Diagnosis& finding, const QList<ItemFacts>& facts);

// The marker that defers the finding; null if there is none.
const Marker* markerOf(const Diagnosis& finding, const Document& document);
// Some templates state a wish in plain words, and give the measure that this finding misses in a criterion below.
bool isMeasuredByFitCriterion(const Diagnosis& finding, const Document& document);

} // namespace shallot
