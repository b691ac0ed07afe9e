# The titles of the word lists that a project is likely to change. The others serve the parsers and readers.
list.vague:
  en: "Faults: vague words (R7)"
  ko: "지적: 모호한 표현(R7)"
list.vague-unless-named:
  en: "Faults: vague unless part of a name (R7)"
  ko: "지적: 명칭이 아니면 모호한 표현(R7)"
list.vague-quantities:
  en: "Faults: vague amounts (R7)"
  ko: "지적: 모호한 수량(R7)"
list.approximations:
  en: "Faults: approximations before a value (R7)"
  ko: "지적: 수치 앞의 어림 표현(R7)"
list.ko-vague-stems:
  en: "Faults: vague Korean adjectives, by stem (R7)"
  ko: "지적: 모호한 형용사 어간(R7)"
list.ko-vague-mild:
  en: "Faults: mildly vague Korean words (R7)"
  ko: "지적: 다소 모호한 표현(R7)"
list.ko-vague-amounts:
  en: "Faults: vague Korean amounts (R7)"
  ko: "지적: 모호한 한국어 수량 표현(R7)"
list.escapes:
  en: "Faults: escape clauses (R8)"
  ko: "지적: 회피 표현(R8)"
list.open-ends:
  en: "Faults: open ends of a list (R9)"
  ko: "지적: 열린 나열(R9)"
list.abilities:
  en: "Faults: abilities in place of actions (R10)"
  ko: "지적: 동작 대신 쓴 능력 표현(R10)"
list.slipped-phrases:
  en: "Faults: mistaken English phrases, with their corrections (R12)"
  ko: "지적: 틀린 영어 표현과 고친 표현(R12)"
list.ko-misspellings:
  en: "Faults: Korean misspellings, with their corrections (R13)"
  ko: "지적: 틀린 표기와 바른 표기(R13)"
list.purpose-openers:
  en: "Faults: openings of a purpose (R20)"
  ko: "지적: 목적 표현(R20)"
list.pronouns:
  en: "Faults: pronouns (R24)"
  ko: "지적: 대명사(R24)"
list.positional-references:
  en: "Faults: references by position (R25)"
  ko: "지적: 위치에 기댄 참조(R25)"
list.absolutes:
  en: "Faults: absolutes (R26)"
  ko: "지적: 절대 표현(R26)"
list.solutions:
  en: "Faults: named solutions (R31)"
  ko: "지적: 구현 방법(R31)"
list.universal-quantifiers:
  en: "Faults: words for “all” (R32)"
  ko: "지적: 전체를 뜻하는 표현(R32)"
list.goal-verbs:
  en: "Faults: goals with no measure (R34)"
  ko: "지적: 기준 없는 목표 동사(R34)"
list.speed-words:
  en: "Faults: speed with no value (R34)"
  ko: "지적: 수치 없는 속도 표현(R34)"
list.indefinite-times:
  en: "Faults: indefinite times (R35)"
  ko: "지적: 불명확한 시점(R35)"
list.short-forms:
  en: "Faults: short forms, with the full words (R38)"
  ko: "지적: 줄임말과 원래 단어(R38)"
list.empty-verbs:
  en: "Faults: verbs that demand nothing (P3)"
  ko: "지적: 내용 없는 동사(P3)"
list.ko-weak-verbs:
  en: "Faults: Korean verbs that say no action (P3)"
  ko: "지적: 동작이 불분명한 서술어(P3)"
list.placeholders:
  en: "Faults: placeholders such as TBD"
  ko: "지적: TBD 같은 미정 표시"
list.ko-deferrals:
  en: "Faults: Korean phrases that put a decision off"
  ko: "지적: 결정을 미루는 표현"
list.times-with-two-readings:
  en: "Faults: times with two readings"
  ko: "지적: 해석이 갈리는 시간 표현"
list.frs-technology:
  en: "Faults: technology in an FRS"
  ko: "지적: FRS 안의 기술 용어"
list.terms-of-art:
  en: "Sound: technical terms that only look vague"
  ko: "허용: 모호해 보이는 전문 용어"
list.no-escapes:
  en: "Sound: phrases that only look like an escape"
  ko: "허용: 회피 표현처럼 보이는 표현"
list.no-open-ends:
  en: "Sound: phrases that only look like an open end"
  ko: "허용: 열린 나열처럼 보이는 표현"
list.no-absolutes:
  en: "Sound: phrases that only look absolute"
  ko: "허용: 절대 표현처럼 보이는 표현"
list.slashed-terms:
  en: "Sound: terms with a slash"
  ko: "허용: 빗금이 든 용어"
list.common-acronyms:
  en: "Sound: acronyms that need no definition"
  ko: "허용: 정의가 필요 없는 약어"
list.jargon:
  en: "Sound: jargon that is spelt right"
  ko: "허용: 철자가 맞는 전문 용어"
list.ko-nouns-in-deung:
  en: "Sound: Korean nouns that end in 등"
  ko: "허용: ‘등’으로 끝나는 명사"
list.units:
  en: "Vocabulary: units"
  ko: "어휘: 단위"
list.time-units:
  en: "Vocabulary: units of time"
  ko: "어휘: 시간 단위"
list.metric-units:
  en: "Vocabulary: metric units"
  ko: "어휘: 미터법 단위"
list.imperial-units:
  en: "Vocabulary: imperial units"
  ko: "어휘: 야드파운드법 단위"
list.people:
  en: "Vocabulary: people and their roles"
  ko: "어휘: 사람과 역할"
list.fault-words:
  en: "Vocabulary: faults and failures"
  ko: "어휘: 고장과 오류"
list.hazard-words:
  en: "Vocabulary: hazards"
  ko: "어휘: 위험 상황"
list.reaction-words:
  en: "Vocabulary: reactions to a fault"
  ko: "어휘: 고장 대응"
list.synonyms:
  en: "Vocabulary: names of the same thing"
  ko: "어휘: 같은 대상을 가리키는 이름"
list.opposite-actions:
  en: "Vocabulary: opposite actions"
  ko: "어휘: 서로 반대인 동작"
list.exclusive-states:
  en: "Vocabulary: states that exclude each other"
  ko: "어휘: 동시에 성립할 수 없는 상태"
list.ko-nouns:
  en: "Vocabulary: Korean nouns that the dictionary lacks"
  ko: "어휘: 사전에 없는 명사"
list.ko-action-nouns:
  en: "Vocabulary: Korean nouns that take 하다"
  ko: "어휘: ‘하다’가 붙는 명사"
list.ko-suppliers:
  en: "Vocabulary: Korean words for a supplier"
  ko: "어휘: 공급사를 가리키는 말"
list.ko-standards:
  en: "Vocabulary: Korean words for a standard"
  ko: "어휘: 표준을 가리키는 말"
list.id-headers:
  en: "Documents: headers of an id column"
  ko: "문서: ID 열의 머리글"
list.statement-headers:
  en: "Documents: headers of a statement column"
  ko: "문서: 요구사항 열의 머리글"
list.title-headers:
  en: "Documents: headers of a title column"
  ko: "문서: 제목 열의 머리글"
list.trace-headers:
  en: "Documents: headers of a column of links"
  ko: "문서: 추적 열의 머리글"
list.note-labels:
  en: "Documents: labels that start a note"
  ko: "문서: 비고를 여는 표지"
list.acceptance-labels:
  en: "Documents: labels of acceptance criteria"
  ko: "문서: 인수 기준의 표지"
list.status-fields:
  en: "Attributes: names of the status"
  ko: "속성: 상태 속성의 이름"
list.approved-states:
  en: "Attributes: statuses that mean approved"
  ko: "속성: 승인을 뜻하는 상태"
list.retired-states:
  en: "Attributes: statuses that mean withdrawn"
  ko: "속성: 폐기를 뜻하는 상태"
list.priority-fields:
  en: "Attributes: names of the priority"
  ko: "속성: 우선순위 속성의 이름"
list.asil-fields:
  en: "Attributes: names of the ASIL"
  ko: "속성: ASIL 속성의 이름"
list.safe-state-fields:
  en: "Attributes: names of the safe state"
  ko: "속성: 안전 상태 속성의 이름"
list.tolerance-time-fields:
  en: "Attributes: names of the fault tolerant time"
  ko: "속성: 고장 허용 시간 속성의 이름"
list.allocation-fields:
  en: "Attributes: names of the allocation"
  ko: "속성: 할당 속성의 이름"
list.verification-fields:
  en: "Attributes: names of the verification"
  ko: "속성: 검증 속성의 이름"
