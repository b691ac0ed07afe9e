# The axes, and the reasons and action items of their scores.
axis.atomicity:
  en: "Atomicity"
  ko: "단일성"
axis.internal_consistency:
  en: "Internal consistency"
  ko: "내적 일관성"
axis.verifiability:
  en: "Verifiability"
  ko: "검증 가능성"
axis.completeness:
  en: "Completeness"
  ko: "완전성"
axis.external_consistency:
  en: "External consistency"
  ko: "외적 일관성"
axis.no_duplication:
  en: "No duplication"
  ko: "중복 없음"
axis.schema:
  en: "Schema"
  ko: "스키마"
axis.maintainability:
  en: "Maintainability"
  ko: "유지보수성"
axis.unambiguity_prose:
  en: "Unambiguity"
  ko: "명확성"
axis.comprehensibility:
  en: "Comprehensibility"
  ko: "이해 가능성"
axis.feasibility:
  en: "Feasibility"
  ko: "실현 가능성"
grade.pass:
  en: "Pass"
  ko: "합격"
grade.needs_work:
  en: "Needs work"
  ko: "보완 필요"
grade.fail:
  en: "Fail"
  ko: "불합격"
grade.not_checked:
  en: "Not checked"
  ko: "미검사"

score.atomic:
  en: "One obligation, with no “and” or “or” in its clause."
  ko: "의무가 하나이고 의무 절에 접속어가 없습니다."
score.noShall:
  en: "There is no “shall”, nor its Korean equivalent."
  ko: "“shall”이나 “해야 한다”가 없습니다."
score.severalShalls:
  en: "There are {0} obligations."
  ko: "의무가 {0}개입니다."
score.joinsActions:
  en: "“{0}” joins two actions in the shall clause."
  ko: "의무 절에서 “{0}”{0:이} 두 동작을 연결합니다."
score.sanctioned:
  en: "The house style allows this pair, so it is no finding; the axis counts it all the same."
  ko: "작성 관례상 허용되는 형식이어서 지적하지는 않지만 이 평가 축의 점수에는 반영합니다."
score.joinsNouns:
  en: "“{0}” joins nouns or conditions in the shall clause."
  ko: "의무 절에서 “{0}”{0:이} 명사나 조건을 연결합니다."
score.consistent:
  en: "No part of it was found to contradict another."
  ko: "서로 모순되는 부분을 찾지 못했습니다."
score.contradiction:
  en: "“{0}” contradicts itself."
  ko: "“{0}”{0:은} 앞뒤가 모순됩니다."
score.precise:
  en: "No vague or awkward wording was found."
  ko: "모호하거나 어색한 표현을 찾지 못했습니다."
score.phrasing:
  en: "It has one reading, but the phrasing is off: {0}."
  ko: "의미는 분명하지만 표현에 문제가 있습니다: {0}."
score.ambiguous:
  en: "It is open to interpretation: {0}."
  ko: "여러 의미로 해석될 수 있습니다: {0}."
score.selfContained:
  en: "It names who acts, and leans on no other text."
  ko: "주체가 명시되어 있고 다른 문장 없이도 이해할 수 있습니다."
score.noActor:
  en: "It does not say who acts: {0}."
  ko: "주체가 명시되지 않았습니다: {0}."
score.pronouns:
  en: "It needs its context: {0}."
  ko: "문맥 없이는 이해하기 어렵습니다: {0}."
score.noVerb:
  en: "It is no full sentence."
  ko: "완전한 문장이 아닙니다."
score.longSentence:
  en: "One sentence has {0} words."
  ko: "한 문장이 {0}단어로 너무 깁니다."
score.bounded:
  en: "Nothing unbounded or impossible was found."
  ko: "범위가 무한정이거나 실현할 수 없는 표현을 찾지 못했습니다."
score.unbounded:
  en: "The effort has no clear bound: {0}."
  ko: "구현 범위가 분명하지 않습니다: {0}."
score.impossible:
  en: "It cannot be met: {0}."
  ko: "충족할 수 없습니다: {0}."
score.empty:
  en: "Insufficient context: the body is empty or too short to assess."
  ko: "본문이 없거나 너무 짧아 평가할 수 없습니다."
score.fragment:
  en: "Not checked: the text is no sentence, so it claims nothing."
  ko: "문장이 아니어서 판단할 내용이 없으므로 검사하지 않았습니다."
score.noKoreanDictionary:
  en: "Not checked: the Korean dictionary in {0} cannot be opened. Install Shallot again, or set SHALLOT_KOREAN_DICTIONARY to a folder with mecab-ko-dic."
  ko: "{0} 폴더의 한국어 사전을 열 수 없어 검사하지 않았습니다. Shallot을 다시 설치하거나 환경 변수 SHALLOT_KOREAN_DICTIONARY에 mecab-ko-dic 폴더를 지정하세요."
score.otherLanguage:
  en: "Not checked: the text is in neither English nor Korean."
  ko: "영어나 한국어가 아니어서 검사하지 않았습니다."
score.noRequirement:
  en: "Not scored: this is no requirement."
  ko: "요구사항이 아니어서 점수를 매기지 않습니다."
score.linked:
  en: ":{0}: leads to {1}."
  ko: ":{0}: 링크가 {1}에 연결됩니다."
score.testedBy:
  en: "The test {1} links back to it."
  ko: "시험 {1}{1:이} 이 요구사항에 연결되어 있습니다."
score.computedLink:
  en: ":{0}: is worked out when Sphinx builds, and was not followed."
  ko: ":{0}: 값은 Sphinx 빌드 때 계산되므로 확인하지 않았습니다."
score.placeholder:
  en: ":{0}: holds the placeholder {1}, which a draft may."
  ko: ":{0}: 값이 자리 표시자 {1}입니다. 초안에서는 허용됩니다."
score.stalePlaceholder:
  en: ":{0}: holds the placeholder {1}, but the status is past draft."
  ko: "초안 단계가 지났는데 :{0}: 값이 자리 표시자 {1}입니다."
score.dangling:
  en: ":{0}: names {1}, which is in neither the sources nor a needs.json."
  ko: ":{0}: 링크의 {1}{1:이} 원본에도 needs.json에도 없습니다."
score.unlinked:
  en: "There is no :{0}: link, and no test links back."
  ko: ":{0}: 링크가 없고, 이 요구사항을 참조하는 시험도 없습니다."
score.verifiableWording:
  en: "Judged from the wording: nothing was found that a test could not decide."
  ko: "문장을 기준으로 판단했으며, 시험으로 판정할 수 없는 표현은 찾지 못했습니다."
score.unverifiableWording:
  en: "Judged from the wording: no test can decide {0}."
  ko: "문장을 기준으로 판단했으며, 시험으로 판정할 수 없는 표현이 있습니다: {0}."
score.hasId:
  en: "It has an id."
  ko: "ID가 있습니다."
score.noId:
  en: "It has no id of its own."
  ko: "고유한 ID가 없습니다."
score.fieldsPresent:
  en: "The required fields are present: {0}."
  ko: "필수 필드가 모두 있습니다: {0}."
score.fieldsMissing:
  en: "Required fields are missing: {0}."
  ko: "필수 필드가 없습니다: {0}."
score.fallbackProfile:
  en: "(Fallback to the built-in profile: no tailoring covers “{0}”.)"
  ko: "(“{0}” 유형의 테일러링이 없어 내장 기본값을 적용했습니다.)"
score.setLevel:
  en: "Deferred: this set-level axis cannot be told from one requirement."
  ko: "집합 수준의 평가 축이어서 개별 요구사항으로는 판단하지 않습니다."
score.chainLevel:
  en: "Not scored: this chain-level axis shows only over rounds of rewriting."
  ko: "여러 차례 개정한 뒤에야 알 수 있는 평가 축이어서 점수를 매기지 않습니다."
score.needsContext:
  en: "It leaves something to its surroundings: {0}."
  ko: "앞뒤 내용을 봐야 알 수 있는 부분이 있습니다: {0}."
score.hardToRead:
  en: "Slips or asides slow the reader: {0}."
  ko: "오류나 부연 설명 때문에 읽기 어렵습니다: {0}."
score.gaps:
  en: "Something is left open or unlinked: {0}."
  ko: "미정인 부분이나 끊긴 링크가 있습니다: {0}."
score.noGaps:
  en: "Nothing is left open, and no link is missing or broken."
  ko: "미정인 부분이 없고, 누락되거나 끊긴 링크도 없습니다."
score.nothingOpen:
  en: "Nothing is left open. It has no links, and none are expected of its kind."
  ko: "미정인 부분이 없습니다. 링크는 없지만 링크가 필요 없는 유형입니다."
score.linksNotChecked:
  en: "Not checked, since they lead outside the project: {0}."
  ko: "프로젝트 밖을 가리켜 검사하지 못한 링크: {0}."
score.noConflict:
  en: "No other requirement was found to contradict it."
  ko: "모순되는 다른 요구사항을 찾지 못했습니다."
score.conflicts:
  en: "It contradicts {0}."
  ko: "{0}{0:과} 모순됩니다."
score.unique:
  en: "No other requirement was found to say the same."
  ko: "같은 내용의 다른 요구사항을 찾지 못했습니다."
score.duplicates:
  en: "It says the same as {0}."
  ko: "{0}{0:과} 내용이 같습니다."
score.settled:
  en: "No fix would change the text."
  ko: "적용할 개선안이 없습니다."
score.settles:
  en: "The text settles after {0} {0|round|rounds} of fixes."
  ko: "개선안을 {0}차례 적용하면 문장이 더 이상 바뀌지 않습니다."
score.unsettled:
  en: "Fixes still change the text after two rounds."
  ko: "개선안을 두 차례 적용한 뒤에도 문장이 계속 바뀝니다."

action.useShall:
  en: "state the obligation with “shall”"
  ko: "“shall”이나 “해야 한다”로 의무를 쓰세요"
action.split:
  en: "split it into one requirement for each action"
  ko: "동작별로 요구사항을 분리하세요"
action.splitOrName:
  en: "split it at “{0}”, or use one defined name for the group"
  ko: "“{0}”에서 분리하거나, 전체를 아우르는 정의된 명칭을 쓰세요"
action.resolveContradiction:
  en: "decide what holds in “{0}”, and state the exception as a condition"
  ko: "“{0}”에서 어느 쪽이 맞는지 정하고, 예외는 조건으로 쓰세요"
action.makeMeasurable:
  en: "replace with something exact: {0}"
  ko: "정확한 표현으로 바꾸세요: {0}"
action.standAlone:
  en: "name the actor and each thing meant, in one short sentence"
  ko: "주체와 대상을 명시해 짧은 문장 하나로 쓰세요"
action.correctValue:
  en: "correct the value: {0}"
  ko: "값을 바로잡으세요: {0}"
action.bound:
  en: "give a bound for {0}"
  ko: "한계값을 정하세요: {0}"
action.writeStatement:
  en: "write the statement"
  ko: "본문을 작성하세요"
action.placeholder:
  en: "placeholder-only"
  ko: "placeholder-only"
action.linkTest:
  en: "make :{0}: name a test case that exists"
  ko: ":{0}: 필드에 실제로 있는 시험 케이스를 쓰세요"
action.addLink:
  en: "add a :{0}: link to a test case, or tc__TBD while this is a draft"
  ko: ":{0}: 필드로 시험 케이스를 연결하세요. 초안이면 tc__TBD도 됩니다"
action.addId:
  en: "give it an id"
  ko: "ID를 부여하세요"
action.addFields:
  en: "add {0}"
  ko: "필드를 추가하세요: {0}"
action.closeGaps:
  en: "Resolve the findings of {0}."
  ko: "{0} 지적 사항을 해결하세요."
action.settleConflict:
  en: "Decide whether this or {0} holds, or give them different conditions."
  ko: "이 요구사항과 {0} 중 어느 쪽이 맞는지 정하거나, 조건을 다르게 하세요."
action.keepOne:
  en: "Keep this or {0}, and link to it from where the other stood."
  ko: "이 요구사항과 {0} 중 하나만 남기고, 다른 쪽에서는 링크로 참조하세요."
action.rewriteByHand:
  en: "Rewrite it by hand, and look for word lists that undo each other."
  ko: "직접 고쳐 쓰고, 서로 충돌하는 단어 목록이 있는지 확인하세요."

pattern.none:
  en: "No pattern"
  ko: "패턴 없음"
pattern.ubiquitous:
  en: "Ubiquitous"
  ko: "상시(Ubiquitous)"
pattern.event:
  en: "Event-driven"
  ko: "이벤트 기반(Event-driven)"
pattern.state:
  en: "State-driven"
  ko: "상태 기반(State-driven)"
pattern.optional:
  en: "Optional feature"
  ko: "선택 기능(Optional)"
pattern.unwanted:
  en: "Unwanted behaviour"
  ko: "비정상 상황(Unwanted)"
pattern.complex:
  en: "Complex"
  ko: "복합 조건(Complex)"
pattern.fault_detection_reaction:
  en: "Fault detection and reaction"
  ko: "고장 감지 및 대응"
pattern.fault_detection:
  en: "Fault detection"
  ko: "고장 감지"
pattern.fault_reaction:
  en: "Fault reaction"
  ko: "고장 대응"
pattern.safety_property:
  en: "Safety property"
  ko: "안전 속성"
