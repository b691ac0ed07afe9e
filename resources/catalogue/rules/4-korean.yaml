# The house style of Korean functional requirement specifications. Both languages show the Korean examples.
- id: KO-ENDING
  name: korean-ending
  habit: binding
  severity: minor
  criteria: [R39]
  fix: safe
  priority: 20
  en:
    title: Sentence ending that does not bind
    message: “{0}” binds, but the ending to use for “shall” is ~{1}.
    why: One ending for every obligation lets readers and tools tell requirements from description at a glance.
    how: End the sentence in ~해야 한다 or ~어야 한다.
    changed: "Gave it the ending of an obligation, so that it cannot be taken for description ({1})."
    bad: 제어기는 주행 거리를 저장한다.
    good: 제어기는 주행 거리를 저장해야 한다.
  ko:
    title: 종결 어미
    message: “{0}”{0:은} 의무를 뜻하지만 표준 어미인 “~{1}”{1:과} 다릅니다.
    why: 의무를 한 가지 어미로 통일하면 사람도 도구도 요구사항과 설명을 바로 구별할 수 있습니다.
    how: 문장을 “~해야 한다” 또는 “~어야 한다”로 끝내세요.
    changed: "설명이 아닌 의무로 읽히도록 종결 어미를 맞추었습니다({1})."
    bad: 제어기는 주행 거리를 저장한다.
    good: 제어기는 주행 거리를 저장해야 한다.
  variants:
    departs:
      severity: minor
      en:
        message: This says “{0}”, where the rest of the document says “{1}”. Is a difference meant?
        how: Use the document's own word, unless this one is meant to bind otherwise.
      ko:
        message: 문서의 다른 요구사항은 “{1}” 형태인데 여기만 “{0}”입니다. 의도한 차이인지 확인하세요.
        how: 구속력을 달리하려는 것이 아니라면 문서에서 쓰는 표현에 맞추세요.
    no-obligation:
      severity: major
      follow: minor
      criteria: [P2, R1, C9]
      en:
        message: “{0}” describes or permits; an obligation ends in ~해야 한다 (“shall”).
      ko:
        message: “{0}”{0:은} 의무를 나타내지 않습니다. 요구사항은 “~해야 한다”로 끝나야 합니다.
    right:
      severity: minor
      follow: note
      criteria: [P2]
      en:
        message: “{0}” grants a party a right, and demands nothing.
        how: If the other party must comply, write that as its obligation.
      ko:
        message: “{0}”{0:은} 당사자의 권리를 정할 뿐, 요구하는 것이 없습니다.
        how: 상대가 따라야 하는 내용이라면 상대의 의무로 쓰세요.
    fragment:
      severity: major
      follow: minor
      criteria: [P2, R1, C9]
      en:
        message: "The text stops at “{0}”, with no verb that obliges anyone."
      ko:
        message: 의무를 나타내는 서술어 없이 “{0}”{0:으로} 끝납니다.

- id: KO-SUBJECT
  name: korean-subject
  habit: no-subject
  severity: major
  follow: minor
  criteria: [P1, C4]
  fix: review
  priority: 70
  en:
    title: Subject left out
    message: The verb “{0}” has no subject.
    why: Korean drops subjects freely, but a requirement must say whether the system or the supplier is bound.
    how: Name the system for behaviour, or the supplier for deliverables and design work.
    changed: "Named the subject, so that it is clear who is bound ({1})."
    bad: 도어가 열릴 때, 실내등을 점등해야 한다.
    good: 도어가 열릴 때, 제어기는 100 ms 이내에 실내등을 점등해야 한다.
  ko:
    title: 주어 생략
    message: “{0}”의 주어가 없습니다.
    why: 한국어에서는 주어를 흔히 생략하지만, 요구사항에서는 시스템의 의무인지 공급사의 의무인지 밝혀야 합니다.
    how: 동작이면 시스템을, 산출물이나 설계 업무면 공급사를 주어로 쓰세요.
    changed: "누가 수행하는지 분명하도록 주체를 밝혔습니다({1})."
    bad: 도어가 열릴 때, 실내등을 점등해야 한다.
    good: 도어가 열릴 때, 제어기는 100 ms 이내에 실내등을 점등해야 한다.
  variants:
    topic:
      follow: minor
      en:
        message: “{1}” is what “{0}” is done to. Who does it?
      ko:
        message: “{1}”{1:은} 행위의 대상이어서, “{0}”의 주체가 드러나지 않습니다.

- id: KO-COMPLY
  name: satisfied-standard
  habit: form
  severity: minor
  criteria: [R39]
  fix: review
  en:
    title: A standard is complied with
    message: “{0}” (satisfy) is used of a standard; the word for that is 준수 (comply with).
    why: The house style keeps 만족 for conditions and values, so that a search for 준수 finds every normative reference.
    how: Write 준수.
    changed: "A standard is complied with, and one word for that finds every citation ({1})."
    bad: 제어기는 ISO 7637-2 규격을 만족해야 한다.
    good: 제어기는 ISO 7637-2 규격을 준수해야 한다.
  ko:
    title: 표준에는 “준수”
    message: 표준이나 사양서에는 “{0}” 대신 “준수”를 씁니다.
    why: “만족”은 조건과 수치에, “준수”는 표준에 쓰면 “준수”만 검색해도 인용 표준을 모두 찾을 수 있습니다.
    how: “준수”로 바꾸세요.
    changed: "표준을 따라야 할 의무가 드러나도록 “준수”로 통일했습니다({1})."
    bad: 제어기는 ISO 7637-2 규격을 만족해야 한다.
    good: 제어기는 ISO 7637-2 규격을 준수해야 한다.

- id: KO-SPLIT
  name: several-thoughts-in-korean
  severity: major
  criteria: [R18, C5]
  fix: review
  priority: 60
  en:
    title: Several demands in one sentence
    message: This demands {1} actions, chained at “{0}”.
    why: Each action needs its own test, status and trace. Bundled, the requirement is half met when one of them fails.
    how: Split it, repeating the subject and the condition in each part.
    bad: 제어기는 경음기를 울리고 비상등을 점멸해야 한다.
    good: 제어기는 경음기를 울려야 한다.
  ko:
    title: 여러 요구를 담은 문장
    message: 동작 {1}개를 “{0}”{0:으로} 연결해 한꺼번에 요구합니다.
    why: 시험, 상태 관리, 추적은 동작별로 해야 합니다. 여러 동작을 묶어 두면 일부만 충족했을 때 합격 여부를 판정할 수 없습니다.
    how: 동작별로 요구사항을 분리하고, 각각에 주어와 조건을 쓰세요.
    bad: 제어기는 경음기를 울리고 비상등을 점멸해야 한다.
    good: 제어기는 경음기를 울려야 한다.
  variants:
    actions: {habit: form}
    duties: {habit: form}
    pair: {habit: form, follow: minor}
    one-deed: {follow: note}
    clauses: {criteria: [R11], habit: form}
    loose-clauses: {criteria: [R11], habit: form, follow: minor}
    sentences:
      habit: form
      follow: minor
      en:
        message: "This holds {1} sentences that each oblige; the second ends in “{0}”."
        how: Give each sentence a requirement of its own.
      ko:
        message: 의무를 나타내는 문장이 {1}개입니다. 두 번째 문장은 “{0}”{0:으로} 끝납니다.
        how: 문장마다 별도의 요구사항으로 분리하세요.

- id: KO-CONDITION
  name: bare-condition
  habit: form
  severity: minor
  follow: note
  criteria: [R39]
  fix: review
  priority: 25
  en:
    title: Clipped condition
    message: “{0}” is a condition cut down to a noun and 시 (“upon”).
    why: Without its verb and particles a condition does not show who does what, or whether it is an event or a state.
    how: "Write it out: ~할 때 for an event, ~상태에서 for a state."
    changed: "Wrote the condition as a clause, so that it shows whether it is an event or a state ({1})."
    bad: 키 삽입 시 제어기는 1초 이내에 계기판을 켜야 한다.
    good: 키가 삽입될 때, 제어기는 1초 이내에 계기판을 켜야 한다.
  ko:
    title: 줄여 쓴 조건
    message: “{0}”{0:은} 조건을 명사와 “시”로 줄여 쓴 것입니다.
    why: 서술어와 조사가 없으면 누가 무엇을 하는지, 이벤트인지 상태인지 알 수 없습니다.
    how: 이벤트는 “~할 때”, 상태는 “~상태에서”로 풀어 쓰세요.
    changed: "이벤트인지 상태인지 드러나도록 조건을 풀어 썼습니다({1})."
    bad: 키 삽입 시 제어기는 1초 이내에 계기판을 켜야 한다.
    good: 키가 삽입될 때, 제어기는 1초 이내에 계기판을 켜야 한다.
  variants:
    if:
      en:
        message: “{0}” ends in ~면 (“if”); the house style writes ~할 때 or ~인 경우.
      ko:
        message: “{0}”처럼 “~면”으로 쓴 조건은 “~할 때”나 “~인 경우”로 씁니다.

- id: KO-GUARANTEE
  name: guarantee
  severity: major
  criteria: [R7, R39, C3, C7]
  follow: minor
  fix: review
  priority: 35
  en:
    title: “Guarantee” names no action
    message: “{0}” (guarantee) promises a result and names nothing to do.
    why: Nobody can tell what must be built or shown, and the word reads as a warranty without limit.
    how: Write 준수 (comply) for a standard; otherwise name the action and its limit.
    changed: "A guarantee names no deed that can be shown, so it now says what is done ({1})."
    bad: 협력사는 방진 규격을 보장해야 한다.
    good: 협력사는 방진 규격을 준수해야 한다.
  ko:
    title: “보장” 표현
    message: “{0}”{0:은} 결과만 약속할 뿐, 수행할 동작을 명시하지 않습니다.
    why: 무엇을 개발하고 입증해야 하는지 알 수 없고, 무제한 보증으로 해석될 수 있습니다.
    how: 표준이면 “준수”를 쓰고, 그 밖에는 구체적인 동작과 한계값을 쓰세요.
    changed: "“보장”으로는 할 일을 알 수 없어 구체적인 행동으로 바꾸었습니다({1})."
    bad: 협력사는 방진 규격을 보장해야 한다.
    good: 협력사는 방진 규격을 준수해야 한다.

- id: KO-CONSULT
  name: loose-consultation
  severity: major
  criteria: [R39, C4]
  follow: minor
  fix: review
  priority: 15
  en:
    title: Consultation left open
    message: “{0}” (in consultation) does not say where the outcome is recorded.
    why: An agreement with nobody in particular, or one that is not written down, cannot be verified and is soon remembered differently.
    how: Name the other party, and end in 협의하여 결정하고, 그 결과를 사양서에 반영해야 한다.
    bad: 협력사는 도장 색상을 고객사와 협의하여 결정해야 한다.
    good: 협력사는 도장 색상을 고객사와 협의하여 결정하고, 그 결과를 사양서에 반영해야 한다.
    changed: Put it into the standard form of a consultation, whose outcome can be checked.
  ko:
    title: 불완전한 협의 조항
    message: “{0}”{0:이} 있지만 협의 결과를 어디에 반영하는지 명시되지 않았습니다.
    why: 상대가 정해지지 않았거나 기록이 남지 않는 협의는 검증할 수 없고, 나중에 분쟁의 소지가 됩니다.
    how: 협의 상대를 밝히고 “협의하여 결정하고, 그 결과를 사양서에 반영해야 한다”로 쓰세요.
    bad: 협력사는 도장 색상을 고객사와 협의하여 결정해야 한다.
    good: 협력사는 도장 색상을 고객사와 협의하여 결정하고, 그 결과를 사양서에 반영해야 한다.
    changed: 협의 결과를 검증할 수 있도록 표준 형식으로 고쳤습니다.
  variants:
    no-party:
      en:
        message: “{0}” (in consultation) does not say with whom.
      ko:
        message: “{0}”{0:이} 있지만 협의 상대가 명시되지 않았습니다.

- id: KO-EXAMPLE
  name: inline-example
  habit: form
  severity: minor
  criteria: [R39, R21]
  fix: review
  priority: 80
  en:
    title: Example inside the requirement
    message: “{0}” is an example, inside the sentence that binds.
    why: One reader builds just the examples, and another treats them as a start.
    how: Move it to a note, or name what is really required.
    bad: "단말기는 결제 수단(예: 카드)을 표시해야 한다."
    good: "단말기는 결제 수단을 표시해야 한다. 예시: 카드."
    changed: Moved “{0}” to a note after the sentence, so that it is not taken for the demand.
  ko:
    title: 본문 속의 예시
    message: “{0}”{0:은} 의무 문장 안에 넣은 예시입니다.
    why: 예시만 구현하면 되는지, 그 밖의 것도 구현해야 하는지 해석이 갈립니다.
    how: 예시는 비고로 옮기거나, 실제로 요구하는 대상을 직접 쓰세요.
    bad: "단말기는 결제 수단(예: 카드)을 표시해야 한다."
    good: "단말기는 결제 수단을 표시해야 한다. 예시: 카드."
    changed: 의무와 구분되도록 “{0}”{0:을} 문장 뒤의 예시로 옮겼습니다.

- id: KO-LOOKUP
  name: loose-lookup
  severity: minor
  criteria: [R39]
  fix: review
  priority: 36
  en:
    title: “Referring to” does not bind
    message: “{0}” (referring to) lets the implementer read the source and then do otherwise.
    why: If the table is what must be followed, the sentence has to say so.
    how: Write ~에 정의된 내용에 따라 (as defined in).
    changed: "Said that the table binds, and is no mere reference ({1})."
    bad: 제어기는 표 5를 참조하여 듀티를 설정해야 한다.
    good: 제어기는 표 5에 정의된 내용에 따라 듀티를 설정해야 한다.
  ko:
    title: “참조하여” 표현
    message: “{0}”{0:은} 보기만 하고 따르지 않아도 된다는 뜻으로 읽힙니다.
    why: 표를 그대로 따라야 한다면 문장에 그렇게 적혀 있어야 합니다.
    how: “~에 정의된 내용에 따라”로 쓰세요.
    changed: "참고 자료가 아니라 따라야 할 기준임을 밝혔습니다({1})."
    bad: 제어기는 표 5를 참조하여 듀티를 설정해야 한다.
    good: 제어기는 표 5에 정의된 내용에 따라 듀티를 설정해야 한다.

- id: KO-SIGNAL
  name: wordy-signal
  habit: form
  severity: minor
  criteria: [R39]
  fix: review
  priority: 22
  en:
    title: Signal named twice
    message: “{0}” describes a signal that “{1}” already names.
    why: The name is what the interface defines. A description beside it can drift from it, and lengthens every sentence.
    how: Use the signal's name as it is.
    changed: "Kept the signal's name alone, since the interface defines only that ({1})."
    bad: 제어기는 경음기 요청 신호(C_HornReq)를 기록해야 한다.
    good: 제어기는 C_HornReq를 기록해야 한다.
  ko:
    title: 신호명의 중복 설명
    message: “{0}”{0:은} “{1}”만으로 충분합니다.
    why: 인터페이스에 정의된 것은 신호명입니다. 덧붙인 설명은 신호명과 어긋날 수 있고 문장만 길어집니다.
    how: 신호명을 그대로 쓰세요.
    changed: "설명이 신호명과 어긋나지 않도록 인터페이스에 정의된 신호명만 남겼습니다({1})."
    bad: 제어기는 경음기 요청 신호(C_HornReq)를 기록해야 한다.
    good: 제어기는 C_HornReq를 기록해야 한다.

- id: KO-RECIPIENT
  name: missing-recipient
  severity: minor
  criteria: [R39, C4]
  fix: review
  priority: 71
  en:
    title: Delivery to nobody
    message: “{0}” (submit) does not say to whom.
    why: A deliverable counts as delivered only when a named party has it.
    how: Name the recipient.
    changed: "Named the recipient, so that the delivery can be checked ({1})."
    bad: 협력사는 양산 전에 내구 시험 성적서를 제출해야 한다.
    good: 협력사는 양산 전에 내구 시험 성적서를 고객사에 제출해야 한다.
  ko:
    title: 제출처 없음
    message: “{0}”의 제출처가 명시되지 않았습니다.
    why: 제출처가 정해져 있어야 산출물의 제출 여부를 확인할 수 있습니다.
    how: 제출처를 명시하세요.
    changed: "제출 여부를 확인할 수 있도록 제출처를 밝혔습니다({1})."
    bad: 협력사는 양산 전에 내구 시험 성적서를 제출해야 한다.
    good: 협력사는 양산 전에 내구 시험 성적서를 고객사에 제출해야 한다.

- id: KO-REFERENCE
  name: unnamed-reference
  severity: minor
  criteria: [R39]
  fix: review
  priority: 34
  en:
    title: Specification not identified
    message: “{0}” does not say which document; the project's reference for it is {1}.
    why: A topic has many specifications and editions. The number comes only from the project's reference documents.
    how: Give the document's number in brackets.
    changed: "Cited the configured document, so that it is clear which specification binds ({1})."
    bad: 협력사는 LIN 통신 사양을 준수해야 한다.
    good: 협력사는 설계 사양서(DS-120)를 준수하여 LIN 통신을 설계해야 한다.
  ko:
    title: 번호 없는 사양서
    message: “{0}”{0:이} 어느 문서인지 나와 있지 않습니다. 프로젝트에 등록된 문서는 {1}입니다.
    why: 같은 주제에도 사양서와 버전이 여러 가지입니다. 문서 번호는 프로젝트의 참조 문서 설정에서만 가져옵니다.
    how: 사양서 번호를 괄호 안에 쓰세요.
    changed: "어느 사양서를 따라야 하는지 분명하도록 프로젝트에 설정된 문서 번호를 넣었습니다({1})."
    bad: 협력사는 LIN 통신 사양을 준수해야 한다.
    good: 협력사는 설계 사양서(DS-120)를 준수하여 LIN 통신을 설계해야 한다.

- id: KO-REGISTER
  name: own-register
  severity: minor
  criteria: [R39]
  scope: document
  en:
    title: The document's own ending
    message: This document ends its obligations in ~{0} throughout. Keep that, or change to ~해야 한다?
    why: An ending that is kept throughout is a choice of style and no slip, so it is asked about once. Until then rewrites keep to it.
    how: Accept the finding to answer, or set `registers` in shallot.yaml.
    bad: ".. req:: 가\n   :id: A\n\n   팬은 돌아야 합니다. 등은 켜져야 합니다. 문은 닫혀야 합니다."
    good: ".. req:: 가\n   :id: A\n\n   팬은 돌아야 한다."
  ko:
    title: 문서 고유의 어미
    message: 이 문서는 의무 문장을 일관되게 “~{0}”{0:으로} 끝냅니다. 그대로 두시겠습니까, “~해야 한다”로 바꾸시겠습니까?
    why: 일관되게 쓴 어미는 실수가 아니라 문체의 선택이므로 한 번만 묻습니다. 답하기 전까지 개선안은 문서의 어미를 따릅니다.
    how: 수락을 눌러 답하거나 shallot.yaml의 `registers`에 적으세요.
    bad: ".. req:: 가\n   :id: A\n\n   팬은 돌아야 합니다. 등은 켜져야 합니다. 문은 닫혀야 합니다."
    good: ".. req:: 가\n   :id: A\n\n   팬은 돌아야 한다."
