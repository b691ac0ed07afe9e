#pragma once

#include "core/review/cache/packing.h"
#include "core/rules/diagnosis.h"
#include "core/rules/facts.h"

// How the cache packs what reading and checking give.
namespace shallot {

// For a field that the cache accounts for in another way, or on which no cached result depends.
#define SHALLOT_NOT_PACKED(Type)                                                                                       \
    template<class Archive, class Value>                                                                               \
    requires std::same_as<std::remove_const_t<Value>, Type>                                                            \
    void transfer(Archive& /*archive*/, Value& /*packed*/) {}

// For a class that names its private fields itself.
template<class Archive, class Value>
requires requires(Archive& archive, Value& value)
{
    Value::transferFields(archive, value);
}
void transfer(Archive& archive, Value& value)
{
    Value::transferFields(archive, value);
}

inline void transfer(Packer& packer, MessageId id)
{
    packer(QString::fromLatin1(id.name().data(), static_cast<qsizetype>(id.name().size())));
}

inline void transfer(Unpacker& unpacker, MessageId& id)
{
    QString name;
    unpacker(name);
    id = name.isEmpty() ? MessageId() : MessageId::named(name.toStdString());
}

inline void transfer(Packer& packer, Aspects aspects)
{
    packer(aspects.toInt());
}

inline void transfer(Unpacker& unpacker, Aspects& aspects)
{
    Aspects::Int bits = 0;
    unpacker(bits);
    aspects = Aspects::fromInt(bits);
}

SHALLOT_PACKED_FIELDS(Span, begin, end)
SHALLOT_PACKED_FIELDS(TextEdit, span, replacement)
SHALLOT_PACKED_FIELDS(Message, id, arguments)
SHALLOT_PACKED_FIELDS(Error, cause, file, line)

SHALLOT_PACKED_FIELDS(MappedText::Run, plain, source, kind)
SHALLOT_PACKED_FIELDS(MappedText::Mark, plain, open, close, isLiteral)
SHALLOT_PACKED_FIELDS(Segment, role, text)
SHALLOT_PACKED_FIELDS(Field, name, value, whole, valueSpan, holdsIds, pointsDown)
SHALLOT_PACKED_FIELDS(MarkerSlot, style, placement, at, prefix)
SHALLOT_PACKED_FIELDS(NewPartLayout, head, tail, at, gap, titleEnd)
SHALLOT_PACKED_FIELDS(Layout, markup, isEditable, marker, newPart, refusal, splitRefusal)
SHALLOT_PACKED_FIELDS(Item, id, hasOwnId, key, kind, statedRole, isRoleChosen, role, type, title, fields, parent, body,
                      segments, part, line, source, layout)

SHALLOT_PACKED_FIELDS(Unread, source, reason, text, part, id)
SHALLOT_PACKED_FIELDS(MarkupFault, kind, span, repair, marker, itemAt, part)
SHALLOT_PACKED_FIELDS(Marker, itemId, rule, words, findingId, reviewer, date, reason, line, part, itemsNamed)
SHALLOT_PACKED_FIELDS(NeedExtension, filter, fields, priority)
SHALLOT_PACKED_FIELDS(Inclusion, path, isImport, options, condition, source)
SHALLOT_PACKED_FIELDS(GlossaryEntry, term, meaning, avoided, line)
SHALLOT_PACKED_FIELDS(Place, begin, name, line)
SHALLOT_PACKED_FIELDS(TableReading::Column, name, header, sample, values)
SHALLOT_PACKED_FIELDS(TableReading, name, source, kind, headerRow, columns, chosen, requirements, isUncertain)
// These three are in an entry's key, or keep the document out of the cache.
SHALLOT_NOT_PACKED(const Format*)
SHALLOT_NOT_PACKED(DocumentKind)
SHALLOT_NOT_PACKED(Part)
SHALLOT_PACKED_FIELDS(Document, file, format, parts, error, warnings, title, items, unread, setAside, markupFaults,
                      markers, markersBy, extensions, inclusions, glossary, places, tables, contentHash, pinnedHashes,
                      rank, kind, otherDirectives, namesOtherFiles, isPartlyRead)

SHALLOT_PACKED_FIELDS(Interval, low, high, isStrict, isRough)
SHALLOT_PACKED_FIELDS(ClaimedValue, role, values, span, timing)
SHALLOT_PACKED_FIELDS(VerbSide, pair, side, excludesOther)
SHALLOT_PACKED_FIELDS(Claim, topic, whole, verb, sides, state, stance, keeps, valuesExclude, values, verbSpan,
                      stateSpan)
SHALLOT_PACKED_FIELDS(Claims, whole, leansOnPlace, all)
SHALLOT_PACKED_FIELDS(BagWord, stem, begin, length, part)
SHALLOT_PACKED_FIELDS(BagFigure, dimension, values, span, isInCondition, isLabel)
SHALLOT_PACKED_FIELDS(WordBag, words, figures, denial, restriction, deniesCondition)
SHALLOT_PACKED_FIELDS(FaultHandling, reacts, isTimed, unnamedOutcome, detectionTime, reactionTime, toleranceTime)
SHALLOT_PACKED_FIELDS(Usage, kind, family, form, span)
SHALLOT_PACKED_FIELDS(ItemFacts, language, pattern, safetyPattern, shallCount, longestSentence, hasVerb,
                      conjunctionJoinsActions, isSanctionedPair, statesTime, bindingForm, bindingWords, conjunction,
                      contradiction, claims, bag, faultHandling, usages, settledTopics)

SHALLOT_PACKED_FIELDS(Misspelling, kind, correction)
SHALLOT_PACKED_FIELDS(MissingDetail, topic)
SHALLOT_PACKED_FIELDS(Renaming, from, to)
SHALLOT_PACKED_FIELDS(StaleMarker, findingId)
SHALLOT_PACKED_FIELDS(UnknownPrefix, isUnexplained)
SHALLOT_PACKED_FIELDS(HabitSummary, kind, name, filePattern)
SHALLOT_PACKED_FIELDS(LackingSection, key)
SHALLOT_PACKED_FIELDS(AlikePair, merit)
SHALLOT_PACKED_FIELDS(ItemRef, document, item)
SHALLOT_PACKED_FIELDS(FaultLocation, spans, part, text)
SHALLOT_PACKED_FIELDS(Fix, safety, edits, newParts, repair, tradedWords, changes, meaningChange)
// The cache stores the ids of the rules beside a list of diagnoses. Those of a Config follow from its own rules.
SHALLOT_NOT_PACKED(const Rule*)
SHALLOT_PACKED_FIELDS(Diagnosis, id, rule, variant, severity, asksFor, excerpt, quotation, distinction, arguments,
                      detail, where, location, related, fix, slot, marker, habit, summaryId)

} // namespace shallot
