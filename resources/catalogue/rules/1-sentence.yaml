# Rules on a requirement's wording. In a message {0} is the offending words and {0:은} the particle that fits them.
# The tests run every example: `bad` must fail the rule and `good` must raise nothing.
- id: P1
  name: missing-subject
  severity: major
  criteria: [P1, C4]
  en:
    title: No subject
    message: Nothing stands before “{0}”, so nobody is responsible.
    why: A requirement is an obligation on someone. Without a subject it cannot be allocated, and each team may assume that another one meets it.
    how: Name the system or party that must act.
    bad: When the key is removed, shall release the steering lock.
    good: When the key is removed, the column module shall release the steering lock.
  ko:
    title: 주어 없음
    message: “{0}” 앞에 주어가 없어 책임 주체를 알 수 없습니다.
    why: 요구사항은 누군가의 의무입니다. 주어가 없으면 할당할 수 없고, 서로 다른 팀의 일이라고 여기기 쉽습니다.
    how: 동작을 수행할 시스템이나 조직을 주어로 쓰세요.
    bad: 키가 분리될 때, 조향 잠금을 해제해야 한다.
    good: 키가 분리될 때, 컬럼 모듈은 조향 잠금을 해제해야 한다.
  variants:
    empty:
      criteria: [R24]
      en:
        message: “{0}” has only a placeholder for a subject.
      ko:
        message: “{0}”에는 형식상의 주어만 있고 실제 주체가 없습니다.
    empty-passive:
      criteria: [R24, R2]
      en:
        message: "“{0}” hides who must act, behind “it” and a passive."
      ko:
        message: “{0}”에서는 가주어와 수동형 때문에 실제 주체가 드러나지 않습니다.

- id: P2
  name: wrong-modal
  severity: major
  criteria: [P2, R1, C9]
  fix: safe
  en:
    title: No “shall”
    message: “{0}” does not oblige; a requirement says “shall”.
    why: Readers and contracts take “shall” as binding. Any other verb form leaves it open whether this is a duty, a wish or a description.
    how: Write “shall” if this is mandatory. If it is not, move it out of the requirements.
    bad: The wiper motor should park within 2 s.
    good: The wiper motor shall park within 2 s.
  ko:
    title: 의무형 아님
    message: “{0}”{0:은} 의무를 나타내지 않습니다. 요구사항에는 “shall”을 씁니다.
    why: 의무는 “shall”로 읽힙니다. 다른 형태를 쓰면 의무인지, 희망인지, 설명인지 알 수 없습니다.
    how: 필수 사항이면 “shall”로 바꾸고, 아니라면 요구사항에서 빼세요.
    bad: 와이퍼 모터는 2초 이내에 정지한다.
    good: 와이퍼 모터는 2초 이내에 정지해야 한다.
  variants:
    binding:
      severity: minor
      en:
        message: "“{0}” binds, but the word for it in a requirement is “shall”."
        how: Write “shall”.
      ko:
        message: "“{0}”도 의무를 뜻하지만, 요구사항에서는 “shall”로 통일합니다."
        how: “shall”로 바꾸세요.
    description:
      en:
        message: “{0}” describes what happens and demands nothing.
      ko:
        message: “{0}”{0:은} 동작을 서술할 뿐 요구하지 않습니다.
    imperative:
      criteria: [P1]
      en:
        message: “{0}” is an order with no subject and no “shall”.
        how: "Say who must do it, and add “shall”."
      ko:
        message: “{0}”{0:은} 주어와 “shall”이 없는 명령문입니다.
        how: 주체를 밝히고 “shall”을 넣으세요.
    fragment:
      en:
        message: “{0}” has no verb that obliges anyone.
        how: "Write a sentence: who shall do what."
      ko:
        message: “{0}”에는 의무를 나타내는 동사가 없습니다.
        how: 누가 무엇을 해야 하는지 문장으로 쓰세요.

- id: R2
  name: passive-voice
  severity: minor
  criteria: [R2]
  en:
    title: Passive voice
    message: “{0}” is passive.
    why: The subject of a requirement is what gets built and tested. In the passive it is the thing acted on, and the actor is easily lost.
    how: Make the actor the subject.
    bad: The odometer value shall be stored by the cluster.
    good: The cluster shall store the odometer value.
  ko:
    title: 수동형
    message: “{0}”{0:은} 수동형입니다.
    why: 요구사항의 주어가 곧 개발하고 시험할 대상입니다. 수동형에서는 동작을 받는 쪽이 주어가 되어 주체가 가려집니다.
    how: 동작의 주체를 주어로 삼아 능동형으로 쓰세요.
    bad: 주행 거리는 클러스터에 의해 저장되어야 한다.
    good: 클러스터는 주행 거리를 저장해야 한다.
  variants:
    no-actor:
      severity: major
      criteria: [P1]
      en:
        message: “{0}” is passive and does not say who does it.
        how: "Find out which system must do it, and make that the subject."
      ko:
        message: "“{0}”{0:은} 수동형이며, 누가 하는지 나와 있지 않습니다."
        how: 어느 시스템의 일인지 확인하여 주어로 쓰세요.

- id: R7
  name: vague-term
  severity: major
  criteria: [R7, R34, C3, C7]
  en:
    title: Vague term
    message: “{0}” means something different to each reader.
    why: No test can fail on a word like this, so supplier and customer find out that they disagree only at acceptance.
    how: Replace “{0}” with a value and its unit, or with a reference that defines it. An expert must supply the value.
    bad: The seat heater shall warm up quickly.
    good: The seat heater shall reach 35 °C within 90 s.
  ko:
    title: 모호한 용어
    message: “{0}”{0:은} 읽는 사람마다 다르게 해석할 수 있습니다.
    why: 이런 표현으로는 합격과 불합격을 가를 수 없어, 인수 단계에 가서야 서로의 기대가 달랐음을 알게 됩니다.
    how: “{0}” 대신 수치와 단위, 또는 이를 정의한 문서를 쓰세요. 값은 도메인 전문가가 정해야 합니다.
    bad: 시트 히터는 온도를 신속하게 올려야 한다.
    good: 시트 히터는 90초 이내에 35 ℃에 도달해야 한다.

- id: R8
  name: escape-clause
  severity: major
  criteria: [R8, C3, C7]
  fix: review
  en:
    title: Escape clause
    message: “{0}” lets the implementer opt out.
    why: Whoever skips the work can say that it was not possible or not needed, and still meet the requirement.
    how: Delete it, or state the exact condition under which the requirement holds.
    bad: The charger shall resume the session if possible.
    good: When mains power returns, the charger shall resume the session.
  ko:
    title: 도피 조항
    message: “{0}” 때문에 구현하지 않아도 되는 여지가 생깁니다.
    why: 구현하지 않고도 불가능했다거나 필요 없었다고 하면 요구사항을 지킨 셈이 됩니다.
    how: 이 표현을 지우거나, 요구사항이 적용되는 조건을 정확히 쓰세요.
    bad: 충전기는 가능하면 충전을 재개해야 한다.
    good: 전원이 복구될 때, 충전기는 충전을 재개해야 한다.

- id: R9
  name: open-end
  severity: major
  criteria: [R9, C3, C7]
  en:
    title: Open-ended list
    message: “{0}” leaves the list unfinished.
    why: Nobody can tell when all of it is built, and the scope can grow without any change to the text.
    how: Name every member, or refer to a table that does. An expert must complete the list.
    bad: The logger shall record speed, torque, etc.
    good: The logger shall record each signal of Table 4.
  ko:
    title: 열린 나열
    message: “{0}” 때문에 나열의 끝을 알 수 없습니다.
    why: 어디까지 구현해야 끝나는지 알 수 없고, 문서를 고치지 않고도 범위가 늘어날 수 있습니다.
    how: 항목을 모두 적거나, 항목을 정의한 표를 가리키세요. 목록은 도메인 전문가가 완성해야 합니다.
    bad: 기록 장치는 속도, 토크 등을 기록해야 한다.
    good: 기록 장치는 표 4의 각 신호를 기록해야 한다.

- id: R10
  name: superfluous-infinitive
  severity: minor
  criteria: [R10]
  fix: review
  en:
    title: Ability instead of action
    message: “{0}” asks for an ability, not an action.
    why: A system that manages it once in a hundred tries is “able to”. A test can observe only what the system does.
    how: State the action itself, and add the condition if it is not always wanted.
    bad: The mirror shall be able to fold.
    good: The mirror shall fold.
  ko:
    title: 동작 대신 능력
    message: “{0}”{0:은} 동작이 아니라 능력을 요구합니다.
    why: 백 번에 한 번만 성공해도 할 수는 있는 것입니다. 시험으로 확인할 수 있는 것은 실제 동작뿐입니다.
    how: 동작 자체를 쓰고, 항상 필요한 동작이 아니라면 조건을 덧붙이세요.
    bad: 도어 모듈은 미러를 접을 수 있어야 한다.
    good: 도어 모듈은 미러를 접어야 한다.

- id: R18
  name: several-thoughts
  severity: major
  criteria: [R18, C5]
  fix: review
  en:
    title: Several requirements in one
    message: "This demands {1} actions; “{0}” adds one."
    why: Each action needs its own test, status and trace. Bundled, the requirement is half met when one of them fails.
    how: Split it, repeating the subject and the condition in each part.
    bad: The gateway shall verify the frame and forward the payload.
    good: The gateway shall verify the frame.
  ko:
    title: 여러 요구사항이 하나로 묶임
    message: 동작 {1}개를 한꺼번에 요구합니다. “{0}”에서 다른 동작이 이어집니다.
    why: 동작마다 시험과 상태, 추적이 따로 필요합니다. 묶어 두면 하나만 실패해도 절반만 충족된 요구사항이 됩니다.
    how: 주어와 조건을 되풀이하여 동작마다 하나의 요구사항으로 나누세요.
    bad: 게이트웨이는 프레임을 검증하고 페이로드를 전달해야 한다.
    good: 게이트웨이는 프레임을 검증해야 한다.
  variants:
    actions: {criteria: [R19]}
    sentences:
      en:
        message: "This holds {1} sentences that each oblige; “{0}” is in the second."
        how: Give each sentence a requirement of its own.
      ko:
        message: 의무를 담은 문장이 {1}개입니다. “{0}”{0:이} 두 번째 의무입니다.
        how: 문장마다 별도의 요구사항으로 나누세요.

- id: R19
  name: combinator
  severity: minor
  criteria: [R19]
  en:
    title: Joined by “and” or “or”
    message: “{0}” puts two things under one requirement.
    why: One of them can work while the other fails, and the requirement then has no clear verdict.
    how: Write one requirement for each, or use a defined name for the group.
    bad: The module shall drive the horn and the hazard lamps.
    good: The module shall drive the horn.
  ko:
    title: 접속어로 묶임
    message: “{0}”{0:은} 두 가지를 하나의 요구사항으로 묶습니다.
    why: 하나는 되고 하나는 안 될 때 이 요구사항의 합격 여부를 말할 수 없습니다.
    how: 각각 별도의 요구사항으로 쓰거나, 묶음을 가리키는 정의된 이름을 쓰세요.
    bad: 협력사는 회로를 설계 및 검증해야 한다.
    good: 협력사는 회로를 설계해야 한다.
  variants:
    and-or:
      criteria: [R17, C3]
      en:
        message: “{0}” does not say whether one is enough or both are needed.
        how: Decide for “and” or for “or”.
      ko:
        message: “{0}”{0:으로}는 하나면 되는지 둘 다 필요한지 알 수 없습니다.
        how: 둘 중 하나로 정하세요.
    choice:
      en:
        message: “{0}” leaves the choice of action to the implementer.
        how: "Choose one action, or give the condition for each."
      ko:
        message: “{0}”{0:은} 어느 동작을 할지 구현자에게 맡깁니다.
        how: "동작을 하나로 정하거나, 동작마다 조건을 쓰세요."

- id: R24
  name: pronoun
  severity: minor
  criteria: [R24]
  en:
    title: Pronoun
    message: “{0}” points at something that the reader must guess.
    why: Requirements are sorted, exported and read one at a time, and a pronoun can then attach to the wrong noun.
    how: Repeat the name of what is meant.
    bad: When the sensor calls the controller, it shall reset the timer.
    good: When the sensor calls the controller, the controller shall reset the timer.
  ko:
    title: 대명사
    message: “{0}”{0:이} 무엇을 가리키는지 읽는 사람이 추측해야 합니다.
    why: 요구사항은 정렬되고 내보내져 하나씩 읽힙니다. 그때 대명사는 엉뚱한 대상으로 읽힐 수 있습니다.
    how: 가리키는 대상의 이름을 그대로 다시 쓰세요.
    bad: 제어기는 이를 메모리에 저장해야 한다.
    good: 제어기는 고장 코드를 메모리에 저장해야 한다.
  variants:
    subject:
      severity: major
      criteria: [P1, C3]
      en:
        message: "The subject is only “{0}”, so who must act is a guess."
      ko:
        message: 주어가 “{0}”뿐이어서 누가 해야 하는지 추측해야 합니다.

- id: R26
  name: absolute
  severity: minor
  criteria: [R26]
  en:
    title: Absolute
    message: “{0}” promises more than any test can show.
    why: Tests are finite and hardware fails. An absolute is either unachievable or silently read as “nearly”.
    how: Give a rate, a bound or the conditions that are meant; or delete the word if the sentence holds without it.
    bad: The backup link shall always be available.
    good: The backup link shall have an availability of at least 99.95 %.
  ko:
    title: 절대 표현
    message: “{0}”{0:은} 어떤 시험으로도 입증할 수 없는 약속입니다.
    why: 시험은 유한하고 하드웨어는 고장 납니다. 절대 표현은 달성할 수 없거나, 말없이 “거의”로 읽힙니다.
    how: 비율이나 한계값, 적용 조건을 쓰세요. 없어도 뜻이 같다면 지우세요.
    bad: 예비 회선은 항상 동작해야 한다.
    good: 예비 회선의 가용률은 99.95 % 이상이어야 한다.

- id: R35
  name: indefinite-time
  severity: major
  criteria: [R35, R34, C3, C7]
  en:
    title: Indefinite time
    message: “{0}” does not say when.
    why: It may mean a millisecond to the author and a minute to the implementer, and both can defend their reading.
    how: Give a time and the event from which it is counted. An expert must supply the value.
    bad: The cluster shall refresh the range periodically.
    good: The cluster shall refresh the range every 500 ms.
  ko:
    title: 불명확한 시간
    message: “{0}”{0:으로}는 언제인지 알 수 없습니다.
    why: 작성자는 1 ms를, 구현자는 1분을 떠올릴 수 있고, 둘 다 틀렸다고 할 수 없습니다.
    how: 시간 값과 그 기준이 되는 사건을 쓰세요. 값은 도메인 전문가가 정해야 합니다.
    bad: 클러스터는 주행 가능 거리를 주기적으로 갱신해야 한다.
    good: 클러스터는 주행 가능 거리를 500 ms마다 갱신해야 한다.
