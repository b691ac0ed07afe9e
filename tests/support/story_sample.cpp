#include "tests/support/story_sample.h"

namespace shallot::test {

QByteArray storyWith(const QByteArray& functional)
{
    return R"({"storyId": "S-1", "gatheredAt": "2026-01-05T08:00:00Z", "source": "user", "functional": )" + functional
           + "}\n";
}

QByteArray templateStory()
{
    return R"({
	"storyId": "S-1", "gatheredAt": "2026-01-05T08:00:00Z", "source": "user", "_scale": 1.50,
	"functional": [
		{
			"id": "FR-1",
			"description": "When a \"guest\" pays, the caf\u00e9 till should print a receipt.",
			"priority": "P0"
		},
		{ "id": "FR-2", "description": "The till shall lock the drawer and sound the buzzer.", "priority": "P1", "acceptance": ["AC-1"] }
	],
	"_removed": [{ "id": "FR-7" }],
	"domainModel": [{ "id": "DM-1", "entity": "Sale", "relationships": [{ "type": "has_one", "target": "Guest" }] }],
	"interactions": [{ "trigger": "Pay", "flow": ["Scan", "Pay"], "states": { "error": "A beep" } }],
	"terminology": [{ "term": "till", "definition": "The cash desk", "avoid": ["register"] }],
	"openQuestions": [
		{ "id": "OQ-4", "question": "Which paper?", "blocking": true }
	]
}
)";
}

QByteArray samplePrd()
{
    return R"(# Bike Hire: Product Requirements

## Goals

- Riders unlock a bike with the phone
- Sponsors get monthly advertising statistics

## Requirements

### Functional

- **FR1:** The app shall unlock a bike when riders scan it with the phone. (P0)
- **FR2:** The app shall show nearby docks quickly.
  - Priority: Low

#### FR-004: Receipts

The app must send a receipt.

**Acceptance criteria**

- Given a ride of 2 km
- When the rider docks
- Then the receipt shows 2 km

### 비기능 요구사항

| ID | 요구사항 | 목표 |
|---|---|---|
| NFR-P01 | 잠금 해제 응답 | 2초 이내 |

## User stories

**As a** mechanic,
**I want** a list of broken bikes,
**so that** I can plan my round.

## Technical constraints

- The lock speaks Bluetooth only.

## Out of scope

- The app shall sell helmets.

## Traceability

| FR1 | Goal 1 |
|---|---|
| FR2 | Goal 1 |
)";
}

QByteArray schemaComplaints(const QString& path)
{
    const QString schema = SHALLOT_SOURCE_DIR "/resources/stories/schema.json";
    const Output output = run(python(), {"-m", "jsonschema", "-i", path, schema});
    return output.status == 0 ? QByteArray() : "invalid: " + output.errors;
}

} // namespace shallot::test
