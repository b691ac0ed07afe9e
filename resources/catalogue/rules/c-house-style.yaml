# What a document does throughout. {1} counts the cases and {2} the requirements; the later arguments come in pairs,
# English and Korean.
- id: STYLE-HABIT
  name: habit-of-the-document
  severity: minor
  criteria: [R39]
  scope: project
  en:
    title: A habit of the document
    message: "The same comment applies to {1} of {2} requirements. On the first of them: {3}"
    why: What a document does throughout is one decision for its author, and no fault of each sentence. The single cases are notes, which lower no score.
    how: Convert them all, or keep it as house style.
    bad: "- FR-1: The kiln will log the load.\n- FR-2: The kiln will lock the door.\n- FR-3: The kiln will show the time.\n- FR-4: The kiln will sound the bell."
    good: "- FR-1: The kiln shall log the load.\n- FR-2: The kiln shall lock the door.\n- FR-3: The kiln shall show the time.\n- FR-4: The kiln shall sound the bell."
  ko:
    title: 문서의 작성 습관
    message: "요구사항 {2}개 중 {1}개에서 반복됩니다. 첫 사례: {4}"
    why: 문서 전체에 걸친 습관은 작성자가 한 번에 정할 일이지 문장마다 지적할 결함이 아닙니다. 개별 사례는 참고로 남으며 점수를 낮추지 않습니다.
    how: 모두 변환하거나 작성 관례로 유지하세요.
    bad: "- FR-1: 가마는 적재량을 기록한다.\n- FR-2: 가마는 문을 잠금 상태로 유지한다.\n- FR-3: 가마는 시각을 표시한다.\n- FR-4: 가마는 경보음을 출력한다."
    good: "- FR-1: 가마는 적재량을 기록해야 한다.\n- FR-2: 가마는 문을 잠금 상태로 유지해야 한다.\n- FR-3: 가마는 시각을 표시해야 한다.\n- FR-4: 가마는 경보음을 출력해야 한다."
  variants:
    binding-word:
      severity: note
      en:
        message: "This document binds with {3} ({1} of {2} requirements), where the usual word is {5}."
      ko:
        message: "이 문서는 {6} 대신 {4} 형태로 의무를 나타냅니다(요구사항 {2}개 중 {1}개)."
    stating-word:
      en:
        message: "{1} of {2} requirements say {3}, which can be read as a plan or a fact. If they are binding, say {5}, or say once that {3} binds."
      ko:
        message: "요구사항 {2}개 중 {1}개가 {4} 형태여서 계획이나 사실로 읽힐 수 있습니다. 의무라면 {6} 형태로 쓰거나, 이 표현이 의무를 뜻한다고 문서에 명시하세요."
    weak-word:
      en:
        message: "{1} of {2} requirements say {3}, so a reader cannot tell what is mandatory and what is optional. Say {5} for what is binding."
      ko:
        message: "요구사항 {2}개 중 {1}개가 {4} 형태여서 필수와 선택을 구분할 수 없습니다. 의무 사항은 {6} 형태로 쓰세요."
    no-binding-word:
      en:
        message: "{1} of {2} requirements have no binding word such as {5}, so what is demanded cannot be told from what is only described."
      ko:
        message: "요구사항 {2}개 중 {1}개에 {6} 같은 의무 표현이 없어 요구인지 설명인지 구분할 수 없습니다."
    개조식:
      en:
        message: "{1} of {2} requirements are in the outline style (개조식) and stop at a noun, so no ending says that they bind."
      ko:
        message: "요구사항 {2}개 중 {1}개가 명사로 끝나는 개조식이어서 의무인지가 문장에 드러나지 않습니다."
    second-word:
      en:
        message: "Most requirements here have {5}, but {1} of {2} have {3}. Are those meant to bind any less?"
      ko:
        message: "대부분의 요구사항은 {6} 형태인데 {2}개 중 {1}개는 {4} 형태입니다. 구속력에 차이를 둔 것인지 확인하세요."
    mixed:
      en:
        message: "The requirements are worded in different ways: {3}. Which of them are binding? Use one word for all that are."
      ko:
        message: "요구사항의 의무 표현이 섞여 있어 어느 것이 의무인지 알기 어렵습니다: {4}. 의무 표현을 하나로 통일하세요."
    key-words:
      severity: note
      en:
        message: "{1} of {2} requirements use key words such as MUST, SHOULD and MAY, whose strengths are taken as deliberate."
      ko:
        message: "요구사항 {2}개 중 {1}개가 MUST, SHOULD, MAY 같은 키워드를 씁니다. 강도의 차이는 의도한 것으로 봅니다."
    design:
      severity: note
      en:
        message: "{1} of {2} items describe a design, and are not asked for {5}."
        how: "Nothing needs to change, unless they are meant as requirements."
      ko:
        message: "항목 {2}개 중 {1}개는 설계 설명이므로 {6} 형태를 요구하지 않습니다."
        how: "요구사항으로 쓴 것이 아니라면 고칠 필요가 없습니다."
    no-subject:
      en:
        message: "{1} of {2} requirements have no subject, and leave it to their heading who must act."
      ko:
        message: "요구사항 {2}개 중 {1}개에 주어가 없어 주체를 제목에서 짐작해야 합니다."
    no-times:
      en:
        message: "{1} of the {2} requirements that call for a response time give none. How soon must the system react?"
        how: "Give each its time, state one for all of them, or keep it as house style."
      ko:
        message: "응답 시간이 필요한 요구사항 {2}개 중 {1}개에 응답 시간이 명시되지 않았습니다."
        how: "요구사항마다 시간을 명시하거나, 공통으로 적용할 시간을 정하거나, 작성 관례로 유지하세요."
    no-triggers:
      en:
        message: "{1} of {2} requirements name an action, but not when it is to happen."
      ko:
        message: "요구사항 {2}개 중 {1}개에 동작만 있고 수행 조건이 없습니다."
    ability:
      severity: note
      en:
        message: "{1} of {2} requirements ask for an ability, as with “be able to”, and not for an action."
      ko:
        message: "요구사항 {2}개 중 {1}개가 동작이 아닌 능력(“~할 수 있어야”)을 요구합니다."
    passive:
      en:
        message: "{1} of {2} requirements are passive, so it is often unclear who must act."
      ko:
        message: "요구사항 {2}개 중 {1}개가 피동형이어서 주체가 불분명한 경우가 많습니다."
    no-ids:
      en:
        message: "{1} of {2} requirements have no id, so no test or change request can refer to them."
        how: "Give each an id, or keep it as house style."
      ko:
        message: "요구사항 {2}개 중 {1}개에 ID가 없어 시험이나 변경 요청에서 참조할 수 없습니다."
        how: "요구사항마다 ID를 부여하거나 작성 관례로 유지하세요."
    own-word:
      severity: note
      en:
        message: "“{3}” is in no dictionary, but {1} of {2} requirements use it, so it is taken for a term of the document."
      ko:
        message: "“{4}”{4:은} 사전에 없지만 요구사항 {2}개 중 {1}개에서 쓰이므로 문서의 용어로 봅니다."
    kept:
      severity: note
      en:
        message: "“{0}” is kept as house style here ({1} of {2} requirements)."
        how: "To be asked again, take it off the list in Project Settings, or out of “house_style” in shallot.yaml."
      ko:
        message: "“{0}” 습관을 작성 관례로 유지하고 있습니다(요구사항 {2}개 중 {1}개)."
        how: "다시 검사하려면 프로젝트 설정의 목록이나 shallot.yaml의 “house_style”에서 삭제하세요."

- id: STYLE-DEPARTURE
  name: departure-from-the-habit
  severity: minor
  criteria: [R39]
  scope: project
  en:
    title: Unlike the rest of the document
    message: This says “{0}”, where the rest of the document has {1}. Is a difference meant?
    why: A reader takes a different word for a different strength.
    how: Use the document's own word, or convert the others.
    bad: "- FR-1: The kiln must log the load.\n- FR-2: The kiln must lock the door.\n- FR-3: The kiln must show the time.\n- FR-4: The kiln must sound the bell.\n- FR-5: The kiln shall open the vent."
    good: "- FR-1: The kiln must log the load.\n- FR-2: The kiln must lock the door.\n- FR-3: The kiln must show the time.\n- FR-4: The kiln must sound the bell.\n- FR-5: The kiln must open the vent."
  ko:
    title: 작성 관례와 다른 표현
    message: 문서의 다른 요구사항은 {2} 형태인데 여기만 “{0}”입니다. 의도한 차이인지 확인하세요.
    why: 표현이 다르면 읽는 사람은 구속력도 다르다고 받아들입니다.
    how: 문서에서 쓰는 표현에 맞추거나 나머지를 변환하세요.
    bad: "- FR-1: 가마는 적재량을 기록해야 함.\n- FR-2: 가마는 문을 잠금 상태로 유지해야 함.\n- FR-3: 가마는 시각을 표시해야 함.\n- FR-4: 가마는 경보음을 출력해야 함.\n- FR-5: 가마는 환기구를 개방해야 한다."
    good: "- FR-1: 가마는 적재량을 기록해야 함.\n- FR-2: 가마는 문을 잠금 상태로 유지해야 함.\n- FR-3: 가마는 시각을 표시해야 함.\n- FR-4: 가마는 경보음을 출력해야 함.\n- FR-5: 가마는 환기구를 개방해야 함."
  variants:
    unsettled:
      severity: note

- id: ITEM-CONTRADICTION
  name: self-contradiction
  severity: major
  criteria: [C11]
  scope: document
  en:
    title: Contradicts itself
    message: "These two demands cannot both be met: “{0}”."
    why: Whoever builds it will choose one of the two without telling anybody.
    how: Decide which holds, or give each its own condition.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n   The dwell time shall be 0.5 s. The dwell time shall be at most 300 ms."
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n   The dwell time shall be at most 300 ms."
  ko:
    title: 자기모순
    message: "두 요구를 동시에 충족할 수 없습니다: “{0}”."
    why: 개발자가 임의로 둘 중 하나를 선택하게 됩니다.
    how: 어느 쪽이 맞는지 정하거나 각각에 조건을 붙이세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n   유지 시간은 0.5초여야 한다. 유지 시간은 300 ms 이하여야 한다."
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n   유지 시간은 300 ms 이하여야 한다."
