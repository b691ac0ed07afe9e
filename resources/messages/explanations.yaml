# The evaluation of one requirement: its six sections, its 64 verdicts, and the slots for missing values.
criterion.noCondition:
  en: "It holds at all times, so it needs no condition."
  ko: "조건 없이 항상 적용되는 요구사항입니다."
criterion.holdsState:
  en: "It keeps up a state, so it needs no response time."
  ko: "상태를 유지하는 요구사항이어서 응답 시간이 필요 없습니다."
criterion.featurePresence:
  en: "It is about a feature being there."
  ko: "기능의 유무에 관한 요구사항입니다."
criterion.noArticles:
  en: "Korean has no articles."
  ko: "한국어에는 관사가 없습니다."
criterion.needsSet:
  en: "One requirement cannot show this; it is a property of the whole set."
  ko: "개별 요구사항이 아니라 요구사항 집합 전체를 보고 판단하는 기준입니다."
criterion.noSentence:
  en: "There is no full sentence to judge."
  ko: "완전한 문장이 아니어서 판정할 수 없습니다."
criterion.notInWording:
  en: "Nothing in the wording settles it."
  ko: "문장만으로는 판정할 수 없습니다."
criterion.ruleOff:
  en: "The project has turned rule {0} off."
  ko: "프로젝트에서 {0} 규칙을 껐습니다."
criterion.isMet:
  en: "Does the requirement meet “{0}”?"
  ko: "이 요구사항은 “{0}” 기준을 충족합니까?"
criterion.links:
  en: "It links to {0}."
  ko: "{0}에 연결되어 있습니다."
criterion.noLinks:
  en: "No link to a source is known."
  ko: "출처와 연결된 링크가 없습니다."
criterion.subject:
  en: "It binds {0}."
  ko: "의무의 주체는 {0}입니다."
criterion.noSubject:
  en: "It names no subject."
  ko: "주체가 명시되지 않았습니다."
criterion.figures:
  en: "It states {0}."
  ko: "제시된 값은 {0}입니다."
criterion.noFigures:
  en: "It states no figure."
  ko: "제시된 수치가 없습니다."
criterion.noMeasure:
  en: "It gives no time, rate or amount, and its pattern does not demand one."
  ko: "시간, 비율, 수량 기준이 없지만 이 패턴에서는 필수가 아닙니다."
criterion.noQualification:
  en: "It has a trigger, and says nothing of mode, environment or variant."
  ko: "동작 조건은 있지만 모드, 환경, 사양을 한정하는 내용은 없습니다."
criterion.names:
  en: "It uses {0}."
  ko: "사용된 명칭은 {0}입니다."
criterion.noNames:
  en: "It uses no coined name or acronym."
  ko: "별도의 명칭이나 약어를 사용하지 않았습니다."
criterion.acronyms:
  en: "It does not itself spell out {0}."
  ko: "이 요구사항 안에서는 풀어 쓰지 않은 약어: {0}."
criterion.koreanSpelling:
  en: "No slip of spacing or common misspelling was found. Other Korean typos need a reader."
  ko: "띄어쓰기와 자주 틀리는 표기에서는 오류를 찾지 못했습니다. 그 밖의 오타는 직접 확인하세요."
criterion.noDictionary:
  en: "Hunspell's en_US and en_GB dictionaries are not both installed."
  ko: "Hunspell의 en_US, en_GB 사전 중 설치되지 않은 것이 있습니다."
criterion.intricate:
  en: "It has {0} {0|condition|conditions} and {1} {1|action|actions}, and refers to no figure or table."
  ko: "조건이 {0}개, 동작이 {1}개인데 참조하는 그림이나 표가 없습니다."
criterion.means:
  en: "“{0}” names a means."
  ko: "“{0}”{0:은} 구현 수단에 해당합니다."
check.input:
  en: "1. Requirement as given"
  ko: "1. 입력된 요구사항"
check.improved:
  en: "2. Improved requirement"
  ko: "2. 개선된 요구사항"
check.unchanged:
  en: "No automatic change."
  ko: "문장 전체를 고친 개선안은 없습니다."
check.results:
  en: "3. Quality evaluation"
  ko: "3. 품질 평가 결과"
check.failed:
  en: "Failed criteria"
  ko: "불만족 항목"
check.notApplicable:
  en: "Not applicable"
  ko: "무관 항목"
check.unjudged:
  en: "{0} more criteria need a reviewer's judgement; the list of all 64 has their questions."
  ko: "그 밖의 기준 {0}개는 검토자의 판단이 필요합니다. 확인할 점은 64개 기준 전체 목록에 있습니다."
check.changes:
  en: "4. What changed"
  ko: "4. 개선 설명"
check.mainChanges:
  en: "Main changes"
  ko: "주요 개선 사항"
check.nothingInvented:
  en: "No number, unit or time was added."
  ko: "원본에 없는 수치, 단위, 시간 값은 추가하지 않았습니다."
check.pattern:
  en: "5. Pattern"
  ko: "5. 패턴 분류"
check.remaining:
  en: "6. Left for an expert"
  ko: "6. 추가 개선 권장사항"
check.improvedParts:
  en: "2. Improved requirement (split into {0})"
  ko: "2. 개선된 요구사항 ({0}개로 분리)"
check.part:
  en: "Requirement {0}"
  ko: "요구사항 {0}"
check.whySplit:
  en: "Why it was split"
  ko: "분리 이유"
check.appliedPattern:
  en: "Pattern"
  ko: "적용된 패턴"
check.reason:
  en: "Reason"
  ko: "이유"
check.change:
  en: "Change"
  ko: "개선"
check.evidence:
  en: "Evidence"
  ko: "근거"
check.question:
  en: "Question"
  ko: "확인할 점"
check.form:
  en: "Form"
  ko: "패턴 구조"
check.nowMet:
  en: "Now met"
  ko: "만족된 규칙"
check.stillFailing:
  en: "Still failing"
  ko: "여전히 위반된 규칙"
check.withSlots:
  en: "Its final form, once an expert has filled the slots"
  ko: "권장 최종 형태(빈칸은 도메인 전문가가 정의)"
check.verdicts:
  en: "All 64 criteria"
  ko: "64개 기준 전체"
check.counts:
  en: "{0} pass, {1} fail, {2} not applicable, {3} for a reviewer to judge."
  ko: "예 {0}개, 아니오 {1}개, 무관 {2}개, 판단 필요 {3}개입니다."
outcome.pass:
  en: "Yes"
  ko: "예"
outcome.fail:
  en: "No"
  ko: "아니오"
outcome.not_applicable:
  en: "Not applicable"
  ko: "무관"
outcome.needs_judgement:
  en: "Needs judgement"
  ko: "판단 필요"
change.split:
  en: "Split into {0} requirements."
  ko: "요구사항 {0}개로 분리했습니다."
change.splitBecause:
  en: "Split into {0} requirements, so that each can be tested and traced by itself."
  ko: "각각 시험하고 추적할 수 있도록 요구사항 {0}개로 분리했습니다."
change.with:
  en: "“{0}” added"
  ko: "“{0}” 추가"
change.without:
  en: "“{0}” removed"
  ko: "“{0}” 삭제"
change.spacing:
  en: "spacing"
  ko: "띄어쓰기"
change.replaced:
  en: "“{0}” became “{1}”."
  ko: "“{0}”{0:을} “{1}”{1:으로} 바꾸었습니다."
change.added:
  en: "Added “{0}”."
  ko: "“{0}”{0:을} 추가했습니다."
change.removed:
  en: "Removed “{0}”."
  ko: "“{0}”{0:을} 삭제했습니다."
change.spaced:
  en: "Corrected the spacing."
  ko: "띄어쓰기를 바로잡았습니다."
change.byOthers:
  en: "The other changes resolved it."
  ko: "다른 부분을 개선하면서 함께 해결되었습니다."
change.none:
  en: "Left as it is. {0}"
  ko: "원문을 유지했습니다. {0}"
form.ubiquitous:
  en: "The [system] shall [action]."
  ko: "[주체]는 [동작]해야 한다."
form.event:
  en: "When [trigger], the [system] shall [action] within [time]."
  ko: "[이벤트]가 발생할 때, [주체]는 [시간] 이내에 [동작]해야 한다."
form.state:
  en: "While [state], the [system] shall [action]."
  ko: "[상태]에서, [주체]는 [동작]해야 한다."
form.optional:
  en: "Where [feature is included], the [system] shall [action]."
  ko: "[기능]이 적용된 경우, [주체]는 [동작]해야 한다."
form.unwanted:
  en: "If [unwanted condition], then the [system] shall (not) [action]."
  ko: "[비정상 조건]인 경우, [주체]는 [동작]해야 한다(해서는 안 된다)."
form.complex:
  en: "While [state], when [trigger], the [system] shall [action]."
  ko: "[상태]에서, [이벤트]가 발생할 때, [주체]는 [동작]해야 한다."
form.fault_detection_reaction:
  en: "The [system] shall detect [fault] within [time] and [react] within [time]."
  ko: "[주체]는 [고장]을 [시간] 이내에 감지하고 [대응]해야 한다."
form.fault_detection:
  en: "The [system] shall detect [fault] within [time]."
  ko: "[주체]는 [고장]을 [시간] 이내에 감지해야 한다."
form.fault_reaction:
  en: "The [system] shall [react] within [time] if [fault]."
  ko: "[고장]이 발생한 경우, [주체]는 [시간] 이내에 [대응]해야 한다."
form.safety_property:
  en: "The [system] shall [keep up a property, or repeat a check]."
  ko: "[주체]는 [속성을 유지하거나 점검을 반복]해야 한다."
because.none:
  en: "Nobody is obliged to do anything, so no pattern fits."
  ko: "의무를 나타내는 문장이 아니어서 해당하는 패턴이 없습니다."
because.ubiquitous:
  en: "It has no trigger or state, so it holds at all times."
  ko: "조건 없이 항상 적용됩니다."
because.event:
  en: "“{0}” is an event that sets the action off."
  ko: "“{0}”{0:이} 동작을 일으키는 이벤트를 나타냅니다."
because.state:
  en: "“{0}” is a state during which it holds."
  ko: "“{0}”{0:이} 요구사항이 적용되는 상태를 나타냅니다."
because.optional:
  en: "“{0}” limits it to products with a feature."
  ko: "“{0}” 조건에 따라 그 기능을 갖춘 제품에만 적용됩니다."
because.unwanted:
  en: "“{0}” is a case that must be dealt with."
  ko: "“{0}”{0:이} 대응이 필요한 비정상 상황을 나타냅니다."
because.complex:
  en: "It combines conditions of different kinds: “{0}”."
  ko: "종류가 다른 조건이 함께 있습니다: “{0}”."
because.fault_detection_reaction:
  en: "It detects a fault and then reacts; both must fit in the fault tolerant time interval."
  ko: "고장을 감지한 뒤 대응하는 요구사항입니다. 감지와 대응 모두 고장 허용 시간(FTTI) 안에 끝나야 합니다."
because.fault_detection:
  en: "Its action is to detect a fault."
  ko: "고장 감지를 요구하는 문장입니다."
because.fault_reaction:
  en: "It reacts to the fault in “{0}”."
  ko: "“{0}”에 나오는 고장에 대응하는 요구사항입니다."
because.safety_property:
  en: "It must go on for as long as the system runs."
  ko: "시스템이 동작하는 동안 계속 유지되어야 하는 속성입니다."
slot.within:
  en: "within ⟨time⟩"
  ko: "⟨시간⟩ 이내에"
slot.every:
  en: "every ⟨period⟩"
  ko: "⟨주기⟩마다"
slot.for:
  en: "for ⟨time⟩"
  ko: "⟨시간⟩ 동안"
slot.unit:
  en: "⟨unit⟩"
  ko: "⟨단위⟩"
slot.tolerance:
  en: "± ⟨tolerance⟩"
  ko: "± ⟨허용 오차⟩"
slot.object:
  en: "⟨object⟩"
  ko: "⟨대상을⟩"
slot.trigger:
  en: "When ⟨trigger⟩,"
  ko: "⟨이벤트⟩가 발생할 때,"
part.condition:
  en: "Condition"
  ko: "조건"
part.subject:
  en: "Subject"
  ko: "주체"
part.modal:
  en: "Obligation"
  ko: "의무 표현"
part.action:
  en: "Action"
  ko: "동작"
part.object:
  en: "Object"
  ko: "대상"
part.value:
  en: "Value"
  ko: "값"
