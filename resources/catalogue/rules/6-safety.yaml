# For projects whose requirements have an ASIL.
- id: SAFE-ATTRIBUTE
  name: missing-safety-attribute
  severity: major
  criteria: [C4, R29]
  scope: project
  en:
    title: Safety attribute missing
    message: It has no ASIL, though it derives from {1}, which is {2}.
    why: A safety requirement needs an id, a status and an ASIL. Without them nobody can tell how rigorously it must be developed, or whether it has been agreed.
    how: Give it its parent's ASIL, or a decomposed one such as B(D).
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: B\n\n   The drive shall prevent unrequested torque.\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1\n\n   The inverter shall limit the torque to 40 Nm."
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: B\n\n   The drive shall prevent unrequested torque.\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1\n   :asil: B\n\n   The inverter shall limit the torque to 40 Nm."
  ko:
    title: 안전 속성 누락
    message: 상위 요구사항 {1}의 등급이 {2}인데 이 요구사항에는 ASIL이 없습니다.
    why: 안전 요구사항에는 ID, 상태, ASIL이 있어야 합니다. 이 속성이 없으면 얼마나 엄격하게 개발해야 하는지, 합의된 요구사항인지 알 수 없습니다.
    how: 상위 요구사항의 ASIL을 상속하거나, B(D)처럼 분해한 등급을 적으세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: B\n\n   구동계는 요청되지 않은 토크를 방지해야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1\n\n   인버터는 토크를 40 Nm 이하로 제한해야 한다."
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: B\n\n   구동계는 요청되지 않은 토크를 방지해야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1\n   :asil: B\n\n   인버터는 토크를 40 Nm 이하로 제한해야 한다."
  variants:
    convention:
      en: {message: "{1} requirements derive from safety requirements and have no ASIL.", how: Give each its parent's ASIL.}
      ko: {message: "안전 요구사항에서 도출된 요구사항 {1}개에 ASIL이 없습니다.", how: 각각에 상위 요구사항의 ASIL을 적으세요.}
    unlike-others:
      severity: minor
      en: {message: "It has no ASIL, though most of its kind do.", how: "Give it an ASIL, or QM if it has no bearing on safety."}
      ko: {message: "같은 종류의 요구사항 대부분과 달리 ASIL이 없습니다.", how: "ASIL을 적고, 안전과 무관하다면 QM으로 표시하세요."}
    unreadable:
      severity: minor
      en: {message: "“{0}” is not one ASIL.", how: "Write QM, A, B, C or D, or a decomposition such as B(D)."}
      ko: {message: "“{0}”{0:은} 하나의 ASIL 등급이 아닙니다.", how: "QM, A, B, C, D 중 하나를 적거나 B(D)처럼 분해를 표기하세요."}
    no-id:
      severity: minor
      en: {message: This safety requirement has no id., how: Give it an id that never changes.}
      ko: {message: 안전 요구사항에 ID가 없습니다., how: 바뀌지 않는 고유 ID를 부여하세요.}
    no-ids:
      severity: minor
      en: {message: "{1} of {2} safety requirements have no id.", how: Give each an id that never changes.}
      ko: {message: "안전 요구사항 {2}개 중 {1}개에 ID가 없습니다.", how: 각각에 바뀌지 않는 고유 ID를 부여하세요.}
    no-status:
      severity: minor
      en: {message: This safety requirement has no status., how: "Say whether it is proposed, agreed or reviewed."}
      ko: {message: 안전 요구사항에 상태가 없습니다., how: "제안, 합의, 검토 완료 등의 상태를 적으세요."}
    no-statuses:
      severity: minor
      en: {message: "{1} of {2} safety requirements have no status.", how: "Add a status, which says whether each is proposed, agreed or reviewed."}
      ko: {message: "안전 요구사항 {2}개 중 {1}개에 상태가 없습니다.", how: "제안, 합의, 검토 완료 등을 나타내는 상태 속성을 추가하세요."}

- id: SAFE-DECOMPOSITION
  name: short-decomposition
  severity: major
  criteria: [C15]
  scope: project
  en:
    title: Decomposition that does not add up
    message: "It is {0}, and the parts that it is decomposed into add up to less: {1}."
    why: Redundant parts may share an ASIL only if their levels add up to it. D is C and A, B and B, or D and QM; C is B and A; B is A and A.
    how: Raise the level of one part, or add an independent one.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: D\n\n   The drive shall prevent unrequested torque.\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1\n   :asil: B(D)\n\n   The inverter shall limit the torque to 40 Nm.\n\n.. req:: REQ_3\n   :id: REQ_3\n   :satisfies: REQ_1\n   :asil: A(D)\n\n   The monitor shall compare the torque with the request."
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: D\n\n   The drive shall prevent unrequested torque.\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1\n   :asil: B(D)\n\n   The inverter shall limit the torque to 40 Nm.\n\n.. req:: REQ_3\n   :id: REQ_3\n   :satisfies: REQ_1\n   :asil: B(D)\n\n   The monitor shall compare the torque with the request."
  ko:
    title: 합이 맞지 않는 ASIL 분해
    message: "등급이 {0}인데 분해한 요구사항의 등급을 합해도 이에 못 미칩니다: {1}."
    why: ASIL은 나눈 등급의 합이 원래 등급이 될 때만 분해할 수 있습니다. D는 C와 A, B와 B, D와 QM으로, C는 B와 A로, B는 A와 A로 나눕니다.
    how: 한쪽의 등급을 올리거나 독립적인 요구사항을 추가하세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: D\n\n   구동계는 요청되지 않은 토크를 방지해야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1\n   :asil: B(D)\n\n   인버터는 토크를 40 Nm 이하로 제한해야 한다.\n\n.. req:: REQ_3\n   :id: REQ_3\n   :satisfies: REQ_1\n   :asil: A(D)\n\n   감시기는 토크를 요청 값과 비교해야 한다."
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: D\n\n   구동계는 요청되지 않은 토크를 방지해야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1\n   :asil: B(D)\n\n   인버터는 토크를 40 Nm 이하로 제한해야 한다.\n\n.. req:: REQ_3\n   :id: REQ_3\n   :satisfies: REQ_1\n   :asil: B(D)\n\n   감시기는 토크를 요청 값과 비교해야 한다."
  variants:
    alone:
      en: {message: "It is {0}, and is decomposed into one part alone: {1}.", how: Link the redundant requirement that carries the rest.}
      ko: {message: "등급이 {0}인데 분해한 요구사항이 하나뿐입니다: {1}.", how: 나머지 등급을 맡는 중복 요구사항을 연결하세요.}

- id: SAFE-REACTION
  name: unfinished-reaction
  severity: major
  criteria: [C4, C7]
  scope: project
  en:
    title: Fault reaction with no safe state or time
    message: “{0}” does not say what becomes of the system, and neither this requirement nor a parent names the safe state.
    why: A reaction to a fault prevents harm only if it reaches a known state in time. Where either is left open, it cannot be designed or tested.
    how: Name the safe state, such as “torque off”, here or in the safety goal.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: C\n\n   If the torque sensor fails, the inverter shall enter a safe state within 50 ms."
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: C\n\n   If the torque sensor fails, the inverter shall disable the power stage within 50 ms."
  ko:
    title: 안전 상태나 시간이 없는 고장 반응
    message: “{0}”만으로는 시스템이 어떻게 되는지 알 수 없고, 이 요구사항에도 상위 요구사항에도 안전 상태가 정의되어 있지 않습니다.
    why: 고장 반응은 정해진 상태에 제때 도달해야 위해를 막을 수 있습니다. 상태나 시간이 빠지면 설계할 수도 시험할 수도 없습니다.
    how: “토크 차단”처럼 안전 상태를 이 요구사항이나 안전 목표에 명시하세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: C\n\n   토크 센서 고장이 발생하면, 인버터는 50 ms 이내에 안전 상태로 전환해야 한다."
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: C\n\n   토크 센서 고장이 발생하면, 인버터는 50 ms 이내에 출력단을 차단해야 한다."
  variants:
    no-time:
      criteria: [P5]
      replaces: P5
      en:
        message: It reacts to a fault with no time limit, and neither it nor a parent gives a fault tolerant time interval (FTTI).
        how: Say within what time the reaction must be complete.
      ko:
        message: 고장 반응에 시간 제한이 없고, 이 요구사항에도 상위 요구사항에도 고장 허용 시간(FTTI)이 없습니다.
        how: 반응을 마쳐야 하는 시간을 명시하세요.

- id: SAFE-TIMING
  name: exceeded-tolerance-time
  severity: major
  criteria: [C6, C11]
  scope: project
  en:
    title: Slower than the fault tolerant time
    message: Detection ({3}) and reaction ({4}) may take {0}, but the fault tolerant time interval (FTTI) of {2} is {1}.
    why: The hazard can occur once the fault tolerant time interval has passed, so the fault must be both detected and dealt with before then.
    how: Shorten the times until they fit, or have the interval analysed again.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: C\n   :ftti: 100 ms\n\n   The drive shall prevent unrequested torque.\n\n.. req:: REQ_2\n   :id: REQ_2\n   :asil: C\n   :satisfies: REQ_1\n\n   The monitor shall detect a sensor fault within 80 ms and disable the power stage within 50 ms."
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: C\n   :ftti: 100 ms\n\n   The drive shall prevent unrequested torque.\n\n.. req:: REQ_2\n   :id: REQ_2\n   :asil: C\n   :satisfies: REQ_1\n\n   The monitor shall detect a sensor fault within 40 ms and disable the power stage within 50 ms."
  ko:
    title: 고장 허용 시간 초과
    message: 감지({3})와 반응({4})에 {0}까지 걸릴 수 있는데, {2}의 고장 허용 시간(FTTI)은 {1}입니다.
    why: 고장 허용 시간이 지나면 위험 사건이 일어날 수 있으므로, 그 전에 고장을 감지하고 반응까지 마쳐야 합니다.
    how: 허용 시간 안에 들도록 시간을 줄이거나, 허용 시간을 다시 분석하세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: C\n   :ftti: 100 ms\n\n   구동계는 요청되지 않은 토크를 방지해야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n   :asil: C\n   :satisfies: REQ_1\n\n   감시기는 80 ms 이내에 센서 고장을 감지하고 50 ms 이내에 출력단을 차단해야 한다."
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: C\n   :ftti: 100 ms\n\n   구동계는 요청되지 않은 토크를 방지해야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n   :asil: C\n   :satisfies: REQ_1\n\n   감시기는 40 ms 이내에 센서 고장을 감지하고 50 ms 이내에 출력단을 차단해야 한다."
  variants:
    alone:
      en: {message: "It allows {0}, but the fault tolerant time interval (FTTI) of {2} is {1}."}
      ko: {message: "{0}까지 허용하는데, {2}의 고장 허용 시간(FTTI)은 {1}입니다."}
    together:
      en: {message: "Detection ({3}) and the quickest reaction beside it, {5} ({4}), may take {0}, but the fault tolerant time interval (FTTI) of {2} is {1}."}
      ko: {message: "감지({3})에 가장 빠른 반응인 {5}({4})만 더해도 {0}까지 걸리는데, {2}의 고장 허용 시간(FTTI)은 {1}입니다."}
    longer-interval:
      en: {message: "Its fault tolerant time interval (FTTI) is {0}, longer than the {1} of {2}, from which it derives."}
      ko: {message: "고장 허용 시간(FTTI) {0}{0:이} 상위 요구사항 {2}의 {1}보다 깁니다."}

- id: SAFE-ALLOCATION
  name: unallocated-safety-requirement
  severity: minor
  criteria: [C2]
  scope: project
  en:
    title: Safety requirement with no allocation
    message: It is {0}, and is allocated to no element.
    why: An element takes on the ASIL of what is allocated to it. What is allocated to nothing is nobody's to implement.
    how: Name the element that implements it, in a field such as “allocated to”.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: B\n\n   The inverter shall limit the torque to 40 Nm."
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: B\n   :allocated_to: Inverter\n\n   The inverter shall limit the torque to 40 Nm."
  ko:
    title: 할당되지 않은 안전 요구사항
    message: 등급이 {0}인데 어느 구성 요소에도 할당되지 않았습니다.
    why: 구성 요소의 ASIL은 할당된 요구사항으로 정해집니다. 할당되지 않은 요구사항은 구현할 주체가 없습니다.
    how: “할당” 같은 속성에 구현할 구성 요소를 적으세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: B\n\n   인버터는 토크를 40 Nm 이하로 제한해야 한다."
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: B\n   :allocated_to: 인버터\n\n   인버터는 토크를 40 Nm 이하로 제한해야 한다."
  variants:
    convention:
      en: {message: "Of the {2} safety requirements at the lowest level, {1} are allocated to no element.", how: "Name the element that implements each, in a field such as “allocated to”."}
      ko: {message: "최하위 안전 요구사항 {2}개 중 {1}개가 어느 구성 요소에도 할당되지 않았습니다.", how: 요구사항마다 “할당” 같은 속성에 구현할 구성 요소를 적으세요.}

- id: SAFE-VERIFICATION
  name: unverified-safety-requirement
  severity: major
  criteria: [C7]
  scope: project
  replaces: NEED-VERIFICATION
  en:
    title: Safety requirement with no verification
    message: It is {0}, and names neither a test nor a method of verification.
    why: The safety case needs evidence that each safety requirement is met.
    how: Link a test, or say whether it is verified by test, analysis or review.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: B\n\n   The inverter shall limit the torque to 40 Nm."
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: B\n   :verification_method: test\n\n   The inverter shall limit the torque to 40 Nm."
  ko:
    title: 검증 방법이 없는 안전 요구사항
    message: 등급이 {0}인데 연결된 시험도 검증 방법도 없습니다.
    why: 안전성을 입증하려면 안전 요구사항마다 충족되었다는 증거가 있어야 합니다.
    how: 시험을 연결하거나 시험, 분석, 검토 중 어느 방법으로 검증하는지 적으세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: B\n\n   인버터는 토크를 40 Nm 이하로 제한해야 한다."
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: B\n   :verification_method: 시험\n\n   인버터는 토크를 40 Nm 이하로 제한해야 한다."
  variants:
    convention:
      en: {message: "Of the {2} safety requirements at the lowest level, {1} name neither a test nor a method of verification.", how: "Link each to a test, or say whether it is verified by test, analysis or review."}
      ko: {message: "최하위 안전 요구사항 {2}개 중 {1}개에 연결된 시험도 검증 방법도 없습니다.", how: "요구사항마다 시험을 연결하거나 시험, 분석, 검토 중 어느 방법으로 검증하는지 적으세요."}
