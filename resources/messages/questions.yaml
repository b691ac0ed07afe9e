# What a person is asked, where no criterion says it, and the evidence beside it. "ask.many" is a criterion's question
# for several requirements at once. "Yes" always means that all is well.
ask.source:
  en: "Is it needed, and does it ask for what its source asks for, no more and no less?"
  ko: "필요한 요구사항이며, 출처의 요구를 과부족 없이 반영했습니까?"
ask.wording:
  en: "Is it clear, complete and verifiable as it is written?"
  ko: "지금의 문장 그대로 명확하고 완전하며 검증할 수 있습니까?"
ask.safe-notation:
  en: "Does the notation suit the ASIL, with models or other semi-formal notation beside the text for C and D?"
  ko: "표기법이 ASIL에 맞습니까(C와 D는 문장에 더해 모델 등 준정형 표기 사용)?"
ask.safe-management:
  en: "Are the safety requirements under version and change control?"
  ko: "안전 요구사항에 형상 관리와 변경 관리가 적용됩니까?"
ask.safe-verification:
  en: "Do the planned tests or methods of verification suit the ASIL?"
  ko: "계획한 시험이나 검증 방법이 ASIL에 맞습니까?"
ask.safe-independence:
  en: "Are the elements that share a decomposed ASIL shown to be independent?"
  ko: "분해한 ASIL을 나누어 맡는 구성 요소들의 독립성이 입증되었습니까?"
ask.safe-reaction:
  en: "Does this reaction reach a safe state in time, in every operating mode?"
  ko: "이 반응은 모든 동작 모드에서 제시간에 안전 상태에 도달합니까?"
ask.safe-children:
  en: "Do its children, taken together, achieve it?"
  ko: "하위 요구사항을 모두 충족하면 이 요구사항이 달성됩니까?"
ask.many.C2:
  en: "Does each have the right amount of detail for its level?"
  ko: "각 요구사항의 상세 수준이 그 계층에 적절합니까?"
ask.many.C6:
  en: "Can each be achieved with the technology, time and money at hand?"
  ko: "각 요구사항을 주어진 기술과 일정, 예산으로 달성할 수 있습니까?"
ask.many.P5:
  en: "These give no time, rate or accuracy. Can each be tested without one?"
  ko: "시간이나 비율, 정확도가 없는 요구사항입니다. 이대로 시험할 수 있습니까?"
ask.many.P7:
  en: "These name no mode, environment or variant. Does each hold in all of them?"
  ko: "모드나 환경, 사양을 한정하지 않은 요구사항입니다. 모든 경우에 적용됩니까?"
ask.many.R29:
  en: "Are the requirements filed under the right kinds: function, performance, interface, safety?"
  ko: "요구사항이 기능, 성능, 인터페이스, 안전 중 알맞은 유형으로 분류되어 있습니까?"
ask.many.R37:
  en: "Is each acronym spelt out somewhere that every reader has?"
  ko: "각 약어의 원어가 모든 독자가 볼 수 있는 곳에 정의되어 있습니까?"
ask.many.R39:
  en: "Do the requirements follow your organisation’s style guide?"
  ko: "요구사항이 조직의 작성 지침을 따릅니까?"
ask.many.R41:
  en: "Do related requirements stand together?"
  ko: "관련된 요구사항이 한곳에 모여 있습니까?"
ask.undefinedNames:
  en: "No document defines these names: {0}."
  ko: "어느 문서에도 정의되지 않은 이름: {0}."
ask.undefinedAcronyms:
  en: "No document spells out these: {0}."
  ko: "어느 문서에도 원어가 없는 약어: {0}."
ask.unlinked:
  en: "{0} of {1} requirements link to no parent that was read."
  ko: "요구사항 {1}개 중 {0}개는 읽은 문서 안의 상위 요구사항에 연결되어 있지 않습니다."
ask.attribute:
  en: "{0}: {1} (from {2})"
  ko: "{0}: {1} ({2}의 속성)"
ask.noSafeState:
  en: "No attribute, here or in a parent, names a safe state."
  ko: "이 요구사항에도 상위 요구사항에도 안전 상태 속성이 없습니다."
ask.noToleranceTime:
  en: "No attribute, here or in a parent, gives a fault tolerant time interval."
  ko: "이 요구사항에도 상위 요구사항에도 고장 허용 시간 속성이 없습니다."
ask.children:
  en: "Its children: {0}."
  ko: "하위 요구사항: {0}."
ask.parent:
  en: "Its source, {0}: {1}"
  ko: "출처 {0}: {1}"
ask.parentElsewhere:
  en: "Its source, {0}, is not in the project."
  ko: "출처 {0}{0:이} 프로젝트에 없습니다."
ask.justified:
  en: "It is derived, because: {0}"
  ko: "파생 요구사항입니다. 사유: {0}"
ask.unjudged:
  en: "The rules found no demand in it that they could judge."
  ko: "규칙으로 판정할 수 있는 요구 문장을 찾지 못했습니다."
ask.reopened:
  en: "This was answered before a safety attribute changed, from “{0}” to “{1}”."
  ko: "답변한 뒤에 안전 속성이 바뀌었습니다: “{0}” → “{1}”."
