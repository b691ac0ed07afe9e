# Stories, and the gathering of their requirements.
story.noObject:
  en: "A story must be one JSON object."
  ko: "스토리는 JSON 객체 하나여야 합니다."
story.required:
  en: "“{0}” is missing."
  ko: "“{0}”{0:이} 없습니다."
story.enum:
  en: "“{0}” cannot be “{1}”. It is one of: {2}."
  ko: "“{0}”에는 “{1}”{1:을} 쓸 수 없습니다. 쓸 수 있는 값: {2}."
story.pattern:
  en: "The “{0}” “{1}” is not the list’s prefix, a hyphen and a number."
  ko: "“{0}” 값 “{1}”{1:은} 접두어, 하이픈, 숫자의 형식이 아닙니다."
story.minLength:
  en: "“{0}” has fewer than 10 characters."
  ko: "“{0}”{0:이} 10자 미만입니다."
story.type:
  en: "“{0}” holds the wrong kind of value."
  ko: "“{0}” 값의 자료형이 맞지 않습니다."
story.noRequirements:
  en: "A story needs at least one functional requirement of 10 characters or more."
  ko: "스토리에는 10자 이상의 기능 요구사항이 하나 이상 있어야 합니다."
story.triggerSlot:
  en: "⟨what sets it off⟩"
  ko: "⟨계기가 되는 일⟩"
story.valueSlot:
  en: "⟨the expected value⟩"
  ko: "⟨기대하는 값⟩"
story.whenThen:
  en: "When {0}, then {1}."
  ko: "만일 {0}, 그러면 {1}."
story.givenWhenThen:
  en: "Given {2}, when {0}, then {1}."
  ko: "조건 {2}, 만일 {0}, 그러면 {1}."
story.andStep:
  en: ", And "
  ko: ", 그리고 "
cli.about.gather:
  en: "Writes docs/stories/STORY/spec/requirements.json from an interview, a file of answers or a PRD."
  ko: "인터뷰, 답변 파일 또는 PRD로 docs/stories/STORY/spec/requirements.json을 만듭니다."
cli.about.export:
  en: "Prints a story as sphinx-needs, Markdown, a feature file or an FRS skeleton."
  ko: "스토리를 sphinx-needs, Markdown, 기능 파일 또는 FRS 초안으로 출력합니다."
gather.badId:
  en: "“{0}” cannot be a story’s id: it must be a plain folder name inside docs/stories."
  ko: "“{0}”{0:은} 스토리 ID로 쓸 수 없습니다. ID는 docs/stories 바로 아래의 폴더 이름이어야 합니다."
gather.changedOnDisk:
  en: "The file has changed since this draft was begun. The draft is kept; discard it to start from the file."
  ko: "초안 작성을 시작한 뒤 파일이 변경되었습니다. 초안은 보관되어 있습니다. 변경된 파일로 다시 시작하려면 초안을 버리세요."
gather.keptAsDraft:
  en: "Not saved. What you gave is kept as a draft, which the next call continues."
  ko: "저장하지 않았습니다. 입력한 내용은 초안으로 남아 다음에 이어서 쓸 수 있습니다."
gather.saved:
  en: "Saved {0}"
  ko: "{0}에 저장했습니다."
gather.clarify:
  en: "What is meant by “{0}” ({1})?"
  ko: "“{0}”({1})의 뜻은 무엇인가?"
gather.sayMore:
  en: "That is fewer than 10 characters. Please say more, or it is saved as an open question."
  ko: "10자 미만입니다. 더 자세히 적지 않으면 미결 사항으로 저장됩니다."
gather.freeCriterion:
  en: "“{0}” is not Given/When/Then, so the scenario checks cannot read it."
  ko: "“{0}”{0:은} 조건/만일/그러면 형식이 아니어서 시나리오 검사를 할 수 없습니다."
gather.suggestion:
  en: "Suggested criterion: {0}"
  ko: "추천 인수 기준: {0}"
gather.askSuggestion:
  en: "Suggested criterion (y takes it): {0}"
  ko: "추천 인수 기준(사용하려면 y 입력): {0}"
gather.askRewrite:
  en: "Rewrite: {0} Take it? [y/n]"
  ko: "개선안: {0} 적용하시겠습니까? [y/n]"
gather.example:
  en: "For example: {0}"
  ko: "예: {0}"
gather.howToAnswer:
  en: "An empty line ends a list, skips an optional field, or goes on to the next question."
  ko: "빈 줄을 입력하면 목록을 끝내거나, 선택 항목을 건너뛰거나, 다음 질문으로 넘어갑니다."
gather.unknownKey:
  en: "“{0}” is no part of a story."
  ko: "“{0}”{0:은} 스토리의 항목이 아닙니다."
gather.noAnswers:
  en: "The answers must be a map from the story’s lists, such as “functional”, to their entries."
  ko: "답변은 “functional” 같은 스토리의 목록 이름과 그 항목으로 이루어져야 합니다."
gather.taken:
  en: "Taken from the PRD: {0}, of which user stories: {1}."
  ko: "PRD에서 가져온 항목 {0}개, 그중 사용자 스토리 {1}개."
gather.unclearWords:
  en: "Ambiguous: {0}"
  ko: "모호함: {0}"
gather.guessedCategory:
  en: "The PRD gives none of the five categories; “reliability” stands in."
  ko: "PRD에 다섯 가지 분류 중 해당하는 것이 없어 임시로 “신뢰성”을 지정했습니다."
gather.confirmCategory:
  en: "Which category is right for {0}? The PRD gives none that fits."
  ko: "{0}의 올바른 분류는 무엇인가? PRD에 맞는 분류가 없다."
gather.uncoveredGoal:
  en: "Which requirement serves the goal “{0}”?"
  ko: "“{0}” 목표를 달성하는 요구사항은 무엇인가?"
gather.strayCriterion:
  en: "An acceptance criterion that fits no requirement."
  ko: "연결할 요구사항을 찾지 못한 인수 기준입니다."
gather.matchedCriterion:
  en: "This criterion was matched by its words: {0}"
  ko: "단어의 유사성으로 연결한 인수 기준입니다: {0}"
template.ubiquitous:
  en: "The ⟨system⟩ shall ⟨action⟩."
  ko: "⟨시스템⟩은 ⟨동작⟩해야 한다."
template.event:
  en: "When ⟨event⟩, the ⟨system⟩ shall ⟨action⟩."
  ko: "⟨이벤트⟩가 발생할 때, ⟨시스템⟩은 ⟨동작⟩해야 한다."
template.state:
  en: "While ⟨state⟩, the ⟨system⟩ shall ⟨action⟩."
  ko: "⟨상태⟩인 동안, ⟨시스템⟩은 ⟨동작⟩해야 한다."
template.optional:
  en: "Where ⟨feature⟩ is included, the ⟨system⟩ shall ⟨action⟩."
  ko: "⟨기능⟩이 탑재된 경우, ⟨시스템⟩은 ⟨동작⟩해야 한다."
template.unwanted:
  en: "If ⟨fault⟩, then the ⟨system⟩ shall ⟨action⟩."
  ko: "⟨이상 상황⟩이 발생한 경우, ⟨시스템⟩은 ⟨동작⟩해야 한다."
template.complex:
  en: "While ⟨state⟩, when ⟨event⟩, the ⟨system⟩ shall ⟨action⟩."
  ko: "⟨상태⟩인 동안 ⟨이벤트⟩가 발생할 때, ⟨시스템⟩은 ⟨동작⟩해야 한다."
field.id:
  en: "ID"
  ko: "ID"
field.description:
  en: "Description"
  ko: "설명"
field.priority:
  en: "Priority"
  ko: "우선순위"
field.rationale:
  en: "Rationale"
  ko: "근거"
field.type:
  en: "Type"
  ko: "유형"
field.impact:
  en: "Impact"
  ko: "영향"
field.category:
  en: "Category"
  ko: "분류"
field.metric:
  en: "Metric"
  ko: "측정 기준"
field.acceptance:
  en: "Acceptance criteria"
  ko: "인수 기준"
field.risk:
  en: "Risk"
  ko: "위험도"
field.risk_if_wrong:
  en: "If it is wrong"
  ko: "틀릴 경우의 영향"
field.validation_needed:
  en: "To be confirmed"
  ko: "확인 필요"
field.entity:
  en: "Entity"
  ko: "엔터티"
field.attributes:
  en: "Attributes"
  ko: "속성"
field.relationships:
  en: "Relationships"
  ko: "관계"
field.flow:
  en: "Flow"
  ko: "흐름"
field.trigger:
  en: "Trigger"
  ko: "트리거"
field.states:
  en: "States"
  ko: "상태"
field.scenario:
  en: "What goes wrong"
  ko: "상황"
field.handling:
  en: "Handling"
  ko: "처리"
field.severity:
  en: "Severity"
  ko: "심각도"
field.term:
  en: "Term"
  ko: "용어"
field.definition:
  en: "Definition"
  ko: "정의"
field.aliases:
  en: "Other names"
  ko: "별칭"
field.synonyms:
  en: "Synonyms"
  ko: "동의어"
field.avoid:
  en: "To avoid"
  ko: "금지 용어"
field.question:
  en: "Question"
  ko: "질문"
field.blocksProgress:
  en: "Blocks the work"
  ko: "해결 전 진행 불가"
field.blocking:
  en: "Blocking"
  ko: "진행 불가"
field.assignedTo:
  en: "Assigned to"
  ko: "담당자"
choice.P0:
  en: "P0: must have"
  ko: "P0: 필수"
choice.P1:
  en: "P1: should have"
  ko: "P1: 중요"
choice.P2:
  en: "P2: nice to have"
  ko: "P2: 선택"
choice.performance:
  en: "Performance"
  ko: "성능"
choice.reliability:
  en: "Reliability"
  ko: "신뢰성"
choice.scalability:
  en: "Scalability"
  ko: "확장성"
choice.security:
  en: "Security"
  ko: "보안"
choice.usability:
  en: "Usability"
  ko: "사용성"
choice.business:
  en: "Business"
  ko: "사업"
choice.regulatory:
  en: "Regulatory"
  ko: "법규"
choice.technical:
  en: "Technical"
  ko: "기술"
choice.low:
  en: "Low"
  ko: "낮음"
choice.medium:
  en: "Medium"
  ko: "보통"
choice.high:
  en: "High"
  ko: "높음"
choice.critical:
  en: "Critical"
  ko: "치명적"
gather.repeatedId:
  en: "The PRD uses the id {0} a second time here."
  ko: "PRD에서 ID {0}{0:을} 중복 사용했습니다."
