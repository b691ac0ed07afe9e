gherkin.badLanguages:
  en: "This is not Cucumber’s gherkin-languages.json: it must map each language code to its keywords."
  ko: "Cucumber의 gherkin-languages.json 형식이 아닙니다. 언어 코드마다 키워드가 있어야 합니다."
gherkin.openDocString:
  en: "This doc string is never closed."
  ko: "Doc String이 닫히지 않았습니다."
gherkin.danglingTag:
  en: "Tags must be followed by a Feature, a Rule, a Scenario or Examples."
  ko: "태그 다음에는 Feature, Rule, Scenario, Examples 중 하나가 와야 합니다."
gherkin.unknownLanguage:
  en: "No keywords are known for the language “{0}”. Check the code, or name Cucumber’s gherkin-languages.json under scenarios.languages in shallot.yaml."
  ko: "“{0}” 언어의 키워드가 등록되어 있지 않습니다. 언어 코드를 확인하거나, shallot.yaml의 scenarios.languages에 Cucumber의 gherkin-languages.json을 지정하세요."
gherkin.spaceInTag:
  en: "The tag “{0}” has a space in it."
  ko: "“{0}” 태그에 공백이 있습니다."
gherkin.cellCount:
  en: "This row has {0} {0|cell|cells}, and the table’s first row has {1}."
  ko: "이 행의 셀은 {0}개인데 표의 첫 행은 {1}개입니다."
gherkin.needsLanguage:
  en: "“{0}” uses another language’s keyword. Add the line “# language: {1}” at the top of the file."
  ko: "“{0}”에 다른 언어의 키워드가 쓰였습니다. 파일 맨 위에 “# language: {1}” 줄을 넣으세요."
gherkin.needsFeature:
  en: "“{0}” comes before the line “{1}:”, where only comments and tags may stand."
  ko: "“{0}”{0:이} “{1}:” 줄보다 앞에 있습니다. 그 앞에는 주석과 태그만 올 수 있습니다."
gherkin.misplaced:
  en: "“{0}” cannot stand here: the order is Feature, Background, then each Scenario with its steps and Examples."
  ko: "“{0}”{0:은} 여기에 올 수 없습니다. Feature, Background, Scenario(단계와 Examples 포함) 순서로 쓰세요."
gherkin.mistyped:
  en: "“{0}” starts with no keyword. Was “{1}” meant?"
  ko: "“{0}”{0:이} 키워드로 시작하지 않습니다. “{1}”{1:을} 잘못 쓴 것인지 확인하세요."
gherkin.noStep:
  en: "“{0}” is no step, table row or title. Join it to the line above, or start it with a keyword or “#”."
  ko: "“{0}”{0:은} 단계, 표의 행, 제목 중 어디에도 해당하지 않습니다. 윗줄에 이어 쓰거나 키워드 또는 “#”로 시작하세요."
slot.cause:
  en: "⟨what leads to this outcome⟩"
  ko: "⟨이 결과가 나오는 조건⟩"
slot.obstacle:
  en: "⟨what makes the action invalid⟩"
  ko: "⟨동작을 받아들일 수 없는 조건⟩"
slot.refusal:
  en: "⟨the refusal that the user sees⟩"
  ko: "⟨사용자가 보게 되는 거부 결과⟩"
slot.outcome:
  en: "⟨the value or change that the user sees⟩"
  ko: "⟨사용자가 보게 되는 값이나 변화⟩"
scn.rejectedSuffix:
  en: "(refused)"
  ko: "(거부)"
gate.findings:
  en: "Findings:"
  ko: "지적:"
gate.hints:
  en: "Hints:"
  ko: "힌트:"
gate.tally:
  en: "{0} must-fix, {1} should-strengthen, {2} looks-good."
  ko: "필수 수정 {0}건, 보강 권장 {1}건, 잘된 점 {2}건."
gate.verdict:
  en: "Verdict:"
  ko: "판정:"
gate.approves:
  en: "Ready for approval"
  ko: "승인 가능"
gate.requestsChanges:
  en: "Changes requested"
  ko: "수정 요청"
gate.notRun:
  en: "Not run:"
  ko: "미실행 검사:"
gate.noTicket:
  en: "criteria, surfaces, personas, demo and scope, since the feature has no ticket."
  ko: "기준, 접점, 페르소나, 데모, 범위. 이 기능 파일에는 티켓이 없습니다."
gate.waived:
  en: "Waived:"
  ko: "면제:"
gate.mustFix:
  en: "Must Fix"
  ko: "필수 수정"
gate.shouldStrengthen:
  en: "Should Strengthen"
  ko: "보강 권장"
gate.looksGood:
  en: "Looks Good"
  ko: "잘된 점"
gate.checklist:
  en: "Checklist"
  ko: "체크리스트"
gate.affected:
  en: "Affected:"
  ko: "해당 시나리오:"
gate.current:
  en: "Current:"
  ko: "현재:"
gate.representative:
  en: "Representative:"
  ko: "대표 사례:"
gate.proposed:
  en: "Proposed:"
  ko: "개선안:"
gate.stamp:
  en: "Stamp:"
  ko: "승인 기록:"
gate.next:
  en: "Next:"
  ko: "다음 단계:"
gate.atLine:
  en: "{0} (line {1})"
  ko: "{0} ({1}행)"
gate.scenarios:
  en: "{0} scenarios"
  ko: "시나리오 {0}개"
gate.nextDenied:
  en: "change the scenarios until the answer is yes: {0}"
  ko: "다음 질문에 “예”라고 답할 수 있게 시나리오를 고치세요: {0}"
gate.nextChecklist:
  en: "answer the checklist’s {0} open {0|question|questions}, then approve."
  ko: "체크리스트의 남은 질문 {0}개에 답한 뒤 승인하세요."
gate.nextStamp:
  en: "have a reviewer other than the author approve it."
  ko: "작성자가 아닌 검토자에게 승인을 받으세요."
gate.nextNothing:
  en: "the gate is passed; go on to the implementation."
  ko: "게이트를 통과했습니다. 구현을 진행하세요."
gate.goodPair:
  en: "“{0}” is shown from both sides: “{1}” and “{2}”."
  ko: "“{0}”{0:을} 상반된 두 경우로 검증합니다: “{1}”, “{2}”."
gate.goodOutline:
  en: "The rows of “{0}” force {1} different outcomes, so no constant passes."
  ko: "“{0}”의 행마다 기대 결과가 달라({1}가지) 고정값을 반환하는 구현은 통과할 수 없습니다."
gate.goodSettled:
  en: "“{0}” asserts the settled state, whichever operation comes first."
  ko: "“{0}”{0:은} 동작 순서와 관계없이 최종 상태를 확인합니다."
gate.goodCriteria:
  en: "Each of the spec’s {0} criteria has a scenario."
  ko: "명세의 기준 {0}개 모두에 시나리오가 있습니다."
gate.goodSurfaces:
  en: "Each affected surface is tagged or skipped: {0}."
  ko: "영향받는 접점마다 태그나 생략 표시가 있습니다: {0}."
gate.ask.conflict:
  en: "Conflict: does a precondition tell these apart: {0}?"
  ko: "모순: 다음 두 시나리오를 구별하는 조건이 있습니까: {0}?"
gate.ask.boundary:
  en: "Boundary: are zero, one, the maximum and empty covered where they apply?"
  ko: "경계값: 0, 1, 최댓값, 빈 값을 필요한 곳마다 다룹니까?"
gate.ask.failure:
  en: "Failure: is the failure of each external dependency covered?"
  ko: "장애: 의존하는 외부 시스템마다 장애 상황을 다룹니까?"
gate.ask.security:
  en: "Security: are failed sign-in, missing permission and abuse covered?"
  ko: "보안: 인증 실패, 권한 없음, 악용을 다룹니까?"
gate.ask.persona:
  en: "Persona: is each actor a defined persona, and is any who would fare differently covered?"
  ko: "페르소나: 행위자가 모두 정의된 페르소나이고, 결과가 달라지는 페르소나도 다룹니까?"
gate.ask.surface:
  en: "Surface: do these scenarios really run on “{0}”?"
  ko: "접점: 이 시나리오들이 실제로 “{0}”에서 실행됩니까?"
gate.ask.demo:
  en: "Killer Demo: does the tagged scenario show “{0}”?"
  ko: "핵심 데모: 태그가 붙은 시나리오가 “{0}”{0:을} 보여 줍니까?"
gate.ask.invariant:
  en: "Invariant: would a scenario fail if this were broken: “{0}”?"
  ko: "불변 조건: “{0}” 조건을 위반하면 실패하는 시나리오가 있습니까?"
gate.ask.wiring:
  en: "Wiring: is “{0}” exercised through its real entry point?"
  ko: "연동: “{0}”{0:을} 실제 진입점을 거쳐 실행합니까?"
gate.ask.scope:
  en: "Scope: do these scenarios stay clear of “{0}”?"
  ko: "범위: 시나리오에서 “{0}”{0:을} 제외했습니까?"
gate.ask.negative:
  en: "Negative case: does each happy path have its duplicate, not-found or not-allowed counterpart?"
  ko: "거부 경로: 정상 경로마다 중복, 대상 없음, 권한 없음 등의 거부 시나리오가 있습니까?"
gate.ask.ownership:
  en: "Ownership: does every Then here prove “{0}”?"
  ko: "소속: Then 단계가 모두 “{0}”{0:을} 검증합니까?"
gate.ask.partition:
  en: "Reconciliation: is “{0}” covered by a scenario, or immaterial?"
  ko: "대조: “{0}”{0:을} 다루는 시나리오가 있거나, 중요하지 않은 항목입니까?"
gate.ask.proof:
  en: "Proof boundary: can “{0}” prove its claim although it uses a stand-in?"
  ko: "검증 범위: “{0}”{0:은} 모의 객체를 사용해도 의도한 내용을 검증할 수 있습니까?"
gate.answer.yes:
  en: "Yes"
  ko: "예"
gate.answer.no:
  en: "No"
  ko: "아니요"
gate.answer.na:
  en: "Does not apply"
  ko: "해당 없음"
gate.unanswered:
  en: "Needs your judgement"
  ko: "판단 필요"
gate.unknownQuestion:
  en: "No checklist has the question “{0}”."
  ko: "체크리스트에 “{0}” 질문이 없습니다."
gate.noFeatures:
  en: "No feature file was found."
  ko: "기능 파일을 찾지 못했습니다."
gate.noEvidence:
  en: "No scenario’s words point to it."
  ko: "관련 단어가 나오는 시나리오가 없습니다."
gate.boundTried:
  en: "The limit {0} and its neighbours occur in the scenarios."
  ko: "경계값 {0}{0:과} 그 전후의 값이 시나리오에 있습니다."
gate.boundUntried:
  en: "Around the limit {0}, no scenario has {1}."
  ko: "경계값 {0} 전후의 값 중 {1}{1:이} 시나리오에 없습니다."
gate.named:
  en: "The steps mention: {0}."
  ko: "단계에 언급된 내용: {0}."
gate.noneNamed:
  en: "The steps mention none."
  ko: "단계에 언급된 내용이 없습니다."
gate.paths:
  en: "Happy paths: {0}. Rejection paths: {1}."
  ko: "정상 경로 {0}개, 거부 경로 {1}개."
gate.onlyDoubles:
  en: "Every one of its scenarios uses a mock, a stub or a fake."
  ko: "모든 시나리오가 모의 객체(mock, stub, fake)를 사용합니다."
gate.localSurface:
  en: "surfaces.md does not have this name: it is local to the spec, or a typo."
  ko: "surfaces.md에 없는 이름입니다. 이 명세에서만 쓰는 접점이거나 오타입니다."
gate.personas:
  en: "Defined personas: {0}."
  ko: "정의된 페르소나: {0}."
gate.noPersonas:
  en: "Unchecked: the project has no personas.md."
  ko: "미검사: 프로젝트에 personas.md가 없습니다."
gate.actors:
  en: "The Whens start with: {0}."
  ko: "When 단계의 첫 단어: {0}."
gate.stampNone:
  en: "not approved yet."
  ko: "아직 승인되지 않았습니다."
gate.stampValid:
  en: "approved by {0} on {1}. Author: {2}; {3}."
  ko: "{1}에 {0} 님이 승인했습니다. 작성자: {2}. {3}."
gate.stampLapsed:
  en: "the approval by {0} has lapsed. Changed since: {1}."
  ko: "{0} 님의 승인이 무효가 되었습니다. 승인 후 변경된 파일: {1}."
gate.stampOvertaken:
  en: "the approval by {0} has lapsed, since a Must Fix is open."
  ko: "필수 수정이 남아 있어 {0} 님의 승인이 무효가 되었습니다."
gate.independence.confirmed:
  en: "git confirms the reviewer’s independence"
  ko: "검토자의 독립성을 git 이력으로 확인함"
gate.independence.declared:
  en: "independence as declared"
  ko: "독립성은 본인 진술에 따름"
gate.independence.partial:
  en: "the reviewer has also committed to the file"
  ko: "검토자도 이 파일을 커밋한 이력이 있음"
gate.refusedAuthoring:
  en: "Authoring mode gives no verdict, so nothing can be approved in it."
  ko: "작성 모드에서는 판정하지 않으므로 승인할 수 없습니다."
gate.refusedEmpty:
  en: "Only a file with scenarios can be approved."
  ko: "시나리오가 있는 파일만 승인할 수 있습니다."
gate.refusedMustFix:
  en: "Not approved: {0} Must Fix {0|is|are} open."
  ko: "필수 수정 {0}건이 남아 있어 승인할 수 없습니다."
gate.refusedNoAuthor:
  en: "Not approved: git does not know who wrote this file, so name the author."
  ko: "git 이력에서 작성자를 찾지 못해 승인할 수 없습니다. 작성자를 지정하세요."
gate.refusedSelf:
  en: "Not approved: {1} is the author, and another person must review it."
  ko: "{1} 님은 작성자여서 승인할 수 없습니다. 다른 사람이 검토해야 합니다."
gate.check.vacuous:
  en: "Fails without the feature"
  ko: "기능이 없으면 실패"
gate.check.atomic:
  en: "One behaviour"
  ko: "단일 동작"
gate.check.observable:
  en: "Observable outcome"
  ko: "관찰 가능한 결과"
gate.check.time:
  en: "No real waiting"
  ko: "실제 시간 대기 없음"
gate.check.order:
  en: "No unguaranteed order"
  ko: "임의의 순서 가정 없음"
gate.check.concurrency:
  en: "No winner of a race"
  ko: "경쟁 상태 의존 없음"
gate.check.independent:
  en: "Independent"
  ko: "독립성"
gate.check.given-action:
  en: "Givens are states"
  ko: "Given은 상태로 기술"
gate.check.then-or:
  en: "One outcome, no “or”"
  ko: "단일 결과"
gate.check.outline:
  en: "Coherent outline"
  ko: "일관된 시나리오 개요"
gate.check.steps:
  en: "All steps read"
  ko: "단계 누락 없음"
gate.check.conflict:
  en: "No contradiction"
  ko: "모순 없음"
gate.check.ownership:
  en: "Under its own Rule"
  ko: "올바른 Rule에 소속"
gate.check.scope:
  en: "Within scope"
  ko: "범위 준수"
