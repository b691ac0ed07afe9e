# Writing rules on singularity, completeness, values and uniformity.
- id: R18
  name: several-thoughts
  severity: major
  criteria: [R18, C5]
  follow: minor
  fix: review
  priority: 60
  en:
    title: Several requirements in one
    message: This asks for {1} things at once ({2}). Each could pass or fail by itself.
    why: Each action needs its own test, status and trace. Bundled, the requirement is half met when one of them fails.
    how: Split it, repeating the subject and the condition in each part.
    bad: The gateway shall sign the frame and log the time.
    good: The gateway shall sign the frame.
  ko:
    title: 여러 요구사항의 혼재
    message: 한 요구사항에 동작이 {1}개({2}) 있어 동작별로 합격 여부를 판정할 수 없습니다.
    why: 시험, 상태 관리, 추적은 동작별로 해야 합니다. 여러 동작을 묶어 두면 일부만 충족했을 때 합격 여부를 판정할 수 없습니다.
    how: 동작별로 요구사항을 분리하고, 각각에 주어와 조건을 쓰세요.
    bad: 게이트웨이는 프레임을 검증하고 페이로드를 전달해야 한다.
    good: 게이트웨이는 프레임을 검증해야 한다.
  variants:
    elaborated:
      follow: note
      en:
        message: The sentence with “{0}” adds a detail that could be a requirement of its own.
        how: Give it a requirement of its own if it is tested separately.
      ko:
        message: “{0}”{0:이} 있는 문장은 별도의 요구사항으로 볼 수 있는 세부 사항입니다.
        how: 따로 시험한다면 별도의 요구사항으로 분리하세요.
    one-deed:
      criteria: [R19]
      follow: note
      en:
        message: This has {1} verbs ({2}), though they may be steps of one action.
      ko:
        message: 동사가 {1}개({2})이지만 한 동작의 단계일 수 있습니다.
    restated:
      severity: minor
      follow: note
      en:
        message: The sentence with “{0}” seems to say the same again in other words.
        how: Keep one of the two, or make the second a note.
      ko:
        message: “{0}”{0:이} 있는 문장은 앞 문장을 달리 표현한 것으로 보입니다.
        how: 둘 중 하나만 남기거나 둘째 문장을 비고로 옮기세요.
    actions: {criteria: [R19]}
    sentences:
      habit: form
      en:
        message: This holds {1} separate requirements, which cannot be traced or tested one by one. The second is at “{0}”.
        how: Give each sentence a requirement of its own.
      ko:
        message: 의무를 나타내는 문장이 {1}개여서 따로 추적하거나 시험할 수 없습니다. “{0}”{0:이} 두 번째 의무입니다.
        how: 문장마다 별도의 요구사항으로 분리하세요.
    clauses:
      criteria: [R19, R11]
      en:
        message: This covers {1} cases, each with a condition of its own. The next one starts at “{0}”.
        how: Give each condition and its action a requirement of their own.
      ko:
        message: 조건이 서로 다른 {1}가지 경우가 한 문장에 있습니다. “{0}”부터가 다른 경우입니다.
        how: 조건별로 요구사항을 분리하세요.
    pair: {criteria: [R19], follow: note}

- id: R19
  name: combinator
  habit: form
  severity: minor
  criteria: [R19]
  follow: note
  fix: review
  priority: 61
  en:
    title: Joined by “and” or “or”
    message: “{0}” puts two things under one requirement.
    why: One of them can work while the other fails, and the requirement then has no clear verdict.
    how: Write one requirement for each, or use a defined name for the group.
    bad: The module shall drive the horn and the hazard lamps.
    good: The module shall drive the horn.
  ko:
    title: 접속어로 묶인 요구
    message: “{0}”{0:은} 두 가지를 하나의 요구사항으로 묶습니다.
    why: 한쪽만 충족했을 때 요구사항의 합격 여부를 판정할 수 없습니다.
    how: 각각 별도의 요구사항으로 쓰거나, 전체를 아우르는 정의된 명칭을 쓰세요.
    bad: 협력사는 회로를 설계 및 검증해야 한다.
    good: 협력사는 회로를 설계해야 한다.
  variants:
    either:
      follow: minor
      en:
        message: Which one is required? “{0}” leaves the choice to the implementer.
        how: Choose one, or say that either will do.
      ko:
        message: “{0}”{0:은} 어느 쪽이 필요한지 정하지 않고 개발자의 선택에 맡깁니다.
        how: 하나를 고르거나, 어느 쪽이든 된다고 밝히세요.
    and-or:
      criteria: [R17, C3]
      follow: note
      en:
        message: “{0}” does not say whether one is enough or both are needed.
        how: Decide for “and” or for “or”.
      ko:
        message: “{0}”{0:으로}는 하나면 되는지 둘 다 필요한지 알 수 없습니다.
        how: “및”과 “또는” 중 하나로 정하세요.
    choice:
      follow: minor
      en:
        message: “{0}” leaves the choice of action to the implementer.
        how: "Choose one action, or give the condition for each."
      ko:
        message: “{0}”{0:은} 어느 동작을 할지 개발자에게 맡깁니다.
        how: "동작을 하나로 정하거나, 동작마다 조건을 쓰세요."
    and-or-condition:
      criteria: [R15, R17, C3]
      follow: note
      en:
        message: “{0}” does not say whether one condition is enough or both are needed.
        how: Decide for “and” or for “or”.
      ko:
        message: “{0}”{0:으로}는 조건 하나면 되는지 둘 다 필요한지 알 수 없습니다.
        how: “및”과 “또는” 중 하나로 정하세요.

- id: R20
  name: purpose-phrase
  habit: form
  severity: minor
  criteria: [R20]
  fix: review
  priority: 31
  en:
    title: Purpose in the requirement
    message: “{0}” is a reason. Is it to be verified too, or does it belong in the rationale?
    why: It is then unclear whether the action or its aim has to be verified. The reason is worth keeping, as a rationale.
    how: Move it to the rationale. If the aim itself is required, make it a requirement.
    bad: The lock shall hash each code in order to deter theft.
    good: The lock shall hash each code.
    changed: Removed “{0}”, so that only the action is tested; keep it as the rationale.
  ko:
    title: 목적 구문
    message: “{0}”{0:은} 목적을 설명하는 구문이어서 검증 대상인지 분명하지 않습니다.
    why: 검증할 것이 동작인지 그 목적인지 불분명해집니다. 이유는 근거 항목에 따로 남기는 것이 좋습니다.
    how: 근거 항목으로 옮기세요. 목적 자체가 요구라면 별도의 요구사항으로 쓰세요.
    bad: 도난을 막기 위해 잠금 장치는 각 코드를 삭제해야 한다.
    good: 잠금 장치는 각 코드를 삭제해야 한다.
    changed: 검증 대상이 분명해지도록 “{0}”{0:을} 삭제했습니다. 근거 항목에 따로 남기세요.
  variants:
    context:
      follow: note
    reason: {follow: note}

- id: R21
  name: parenthesis
  habit: form
  severity: minor
  criteria: [R21]
  follow: note
  en:
    title: Aside in brackets
    message: It is not clear whether “{0}” binds.
    why: Some readers skip brackets as comment, and others test them as part of the requirement.
    how: Work it into the sentence if it binds, or move it to a note.
    bad: The meter shall store each reading (even estimated ones).
    good: The meter shall store each estimated reading.
  ko:
    title: 괄호 안의 부연
    message: “{0}”{0:이} 의무에 포함되는지 분명하지 않습니다.
    why: 괄호를 설명으로 보고 넘기는 사람도 있고, 요구사항의 일부로 보고 시험하는 사람도 있습니다.
    how: 의무라면 문장 안에 넣고, 아니라면 비고로 옮기세요.
    bad: 계량기는 각 검침값(추정값 포함)을 저장해야 한다.
    good: 계량기는 각 추정 검침값을 저장해야 한다.

- id: R22
  name: enumeration
  habit: form
  severity: minor
  criteria: [R22]
  follow: note
  fix: review
  priority: 62
  en:
    title: List in one requirement
    message: “{0}” puts {1} things under one requirement.
    why: Each member has its own design, test and status, and a later change to one of them disturbs the rest.
    how: Write one requirement for each, or refer to a table.
    bad: The station shall measure the wind, the rain and the humidity.
    good: The station shall measure the humidity.
  ko:
    title: 여러 항목의 열거
    message: “{0}”{0:은} {1}가지를 하나의 요구사항으로 묶습니다.
    why: 항목마다 설계와 시험, 상태가 다르고, 하나를 바꾸면 나머지까지 영향을 받습니다.
    how: 항목별로 요구사항을 쓰거나 표를 참조하세요.
    bad: 관측소는 풍속, 강수량, 습도를 측정해야 한다.
    good: 관측소는 습도를 측정해야 한다.
  variants:
    functions:
      criteria: [C5]
      en:
        message: “{0}” bundles {1} functions, each of which needs a test of its own.
      ko:
        message: “{0}”{0:은} 따로 시험해야 할 기능 {1}가지를 하나로 묶습니다.

- id: R24
  name: pronoun
  severity: minor
  criteria: [R24]
  follow: note
  en:
    title: Pronoun
    message: “{0}” stands for a name, which would be clearer.
    why: Requirements are sorted, exported and read one at a time, and a pronoun can then attach to the wrong noun.
    how: Repeat the name of what is meant.
    bad: When the sensor calls the controller, it shall reset the timer.
    good: When the sensor calls the controller, the controller shall reset the timer within 1 ms.
  ko:
    title: 대상이 불분명한 지시어
    message: “{0}”{0:이} 무엇을 가리키는지 읽는 사람이 추측해야 합니다.
    why: 요구사항은 정렬하거나 내보낸 뒤 하나씩 따로 읽는 경우가 많아, 대명사가 가리키는 대상을 오해하기 쉽습니다.
    how: 가리키는 대상의 이름을 그대로 다시 쓰세요.
    bad: 제어기는 이를 메모리에 저장해야 한다.
    good: 제어기는 고장 코드를 메모리에 저장해야 한다.
  variants:
    dangling:
      follow: minor
      habit: form
      criteria: [C3]
      en:
        message: Nothing before “{0}” says what it refers to.
      ko:
        message: “{0}”{0:이} 가리키는 대상이 앞에 나오지 않습니다.
    subject-nearby:
      severity: major
      criteria: [P1, C3]
      follow: note
      en:
        message: The subject is only “{0}”, so the reader has to look back for who must act.
      ko:
        message: 주어가 “{0}”뿐이어서 앞 문장을 봐야 주체를 알 수 있습니다.
    plain:
      severity: note
      en:
        message: “{0}” has only one reading here.
      ko:
        message: 여기서 “{0}”{0:은} 가리키는 대상이 분명합니다.
    subject:
      severity: major
      criteria: [P1, C3]
      follow: minor
      en:
        message: Who is “{0}”? Read by itself, this requirement does not say.
      ko:
        message: 주어가 “{0}”뿐이어서 이 요구사항만으로는 주체를 알 수 없습니다.
    ambiguous:
      criteria: [C3]
      en:
        message: “{0}” could refer to more than one thing.
      ko:
        message: 문장만으로는 “{0}”{0:이} 무엇을 가리키는지 알 수 없습니다.

- id: R25
  name: positional-reference
  severity: minor
  criteria: [R25]
  en:
    title: Relies on its place
    message: “{0}” makes sense only at this place in the document.
    why: In a database, an export or a test report the requirement has no heading and no neighbours.
    how: Name the thing, or give its number or id.
    bad: The tester shall support the aforementioned services.
    good: The tester shall support each service of Table 6.
  ko:
    title: 위치에 의존하는 표현
    message: “{0}”{0:은} 문서에서 위치가 바뀌면 뜻을 알 수 없습니다.
    why: 데이터베이스나 내보낸 파일, 시험 보고서에서는 제목과 앞뒤 문장 없이 요구사항만 표시됩니다.
    how: 대상의 이름이나 번호, ID를 쓰세요.
    bad: 진단기는 상기 서비스를 지원해야 한다.
    good: 진단기는 표 6의 각 서비스를 지원해야 한다.

- id: R26
  name: absolute
  severity: minor
  criteria: [R26]
  term: true
  en:
    title: Absolute
    message: “{0}” promises more than any test can show.
    why: Tests are finite and hardware fails. An absolute is either unachievable or silently read as “nearly”.
    how: Give a rate, a bound or the conditions that are meant; or delete the word if the sentence holds without it.
    bad: The backup link shall always be available.
    good: The backup link shall have an availability of at least 99.95 % in each month.
  ko:
    title: 절대 표현
    message: “{0}”{0:은} 어떤 시험으로도 입증할 수 없는 표현입니다.
    why: 시험 횟수에는 한계가 있고 하드웨어는 고장 날 수 있습니다. 절대 표현은 달성할 수 없거나 암묵적으로 “거의”라는 뜻으로 해석됩니다.
    how: 비율이나 한계값, 적용 조건을 쓰세요. 없어도 뜻이 같다면 삭제하세요.
    bad: 예비 회선은 항상 동작해야 한다.
    good: 예비 회선의 월간 가용률은 99.95 % 이상이어야 한다.
  variants:
    stress:
      follow: note
      en:
        message: “{0}” adds nothing that a test could check.
      ko:
        message: “{0}”{0:은} 강조일 뿐, 시험으로 확인할 내용이 없습니다.
    negative:
      criteria: [R16]
      follow: note

- id: R28
  name: unjoined-conditions
  severity: major
  criteria: [R28, C3]
  follow: minor
  en:
    title: Conditions with no operator
    message: “{0}” does not say whether one is enough or all are needed.
    why: One reader builds an OR and another an AND, and each passes their own tests.
    how: Write “any of” or “all of”.
    bad: "The hoist shall stay braked in the following cases: overload, slack rope, open gate."
    good: "The hoist shall stay braked in any of the following cases: overload, slack rope, open gate."
  ko:
    title: 논리 관계가 불분명한 조건
    message: “{0}” 중 하나면 되는지 모두 필요한지 알 수 없습니다.
    why: 개발자에 따라 OR로도, AND로도 구현할 수 있고, 각자의 시험에서는 문제가 드러나지 않습니다.
    how: “하나라도” 또는 “모두”를 쓰세요.
    bad: "승강기는 다음 조건에서 제동을 유지해야 한다:\n- 과부하\n- 문 열림"
    good: "승강기는 다음 조건 중 하나에서 제동을 유지해야 한다:\n- 과부하\n- 문 열림"

- id: R31
  name: named-solution
  severity: minor
  criteria: [R31, C2]
  term: true
  en:
    title: Prescribes a solution
    message: “{0}” says how to build it, and not what it must achieve.
    why: It rules out better designs and hides the real need. It is right only where the choice is a true constraint.
    how: State the result. If the means is imposed, record why.
    bad: The router shall find each route using a hash table.
    good: The router shall find each route within 2 µs.
  ko:
    title: 구현 방법 지정
    message: “{0}”{0:은} 달성할 결과가 아니라 구현 방법을 지정합니다.
    why: 구현 방법을 지정하면 더 나은 설계를 선택할 수 없고 본래의 요구도 가려집니다. 실제 설계 제약인 경우에만 지정해야 합니다.
    how: 결과를 쓰세요. 수단이 정해져 있다면 그 이유를 남기세요.
    bad: 라우터는 해시 테이블을 사용하여 각 경로를 찾아야 한다.
    good: 라우터는 각 경로를 2 µs 이내에 찾아야 한다.
  variants:
    mentioned:
      follow: note
      en:
        message: “{0}” names a part of the design. Is it imposed?
      ko:
        message: “{0}”{0:은} 설계 요소입니다. 반드시 따라야 하는 제약인지 확인하세요.
    constraint: {follow: note}

- id: R32
  name: universal-quantifier
  habit: form
  severity: minor
  criteria: [R32]
  follow: note
  en:
    title: “All” or “any” for “each”
    message: “{0}” may mean the group as a whole or each member.
    why: A limit or an action can apply to the sum or to every one, and “any” can even mean that one is enough.
    how: Write “each”, or say that the total is meant.
    bad: The hub shall poll all nodes within 1 s.
    good: The hub shall poll each node within 1 s.
  ko:
    title: “각” 대신 “모든”
    message: “{0}”{0:은} 전체를 한 묶음으로 보는지 하나하나를 뜻하는지 알 수 없습니다.
    why: 제한이나 동작이 합계에 적용되는지 하나하나에 적용되는지에 따라 설계와 시험이 달라집니다.
    how: “각”을 쓰거나, 합계를 뜻한다고 밝히세요.
    bad: 허브는 모든 노드를 1초 이내에 조회해야 한다.
    good: 허브는 각 노드를 1초 이내에 조회해야 한다.

- id: R33
  name: exact-value
  habit: form
  severity: minor
  criteria: [R33]
  en:
    title: Value with no tolerance
    message: Is “{0}” a minimum, a maximum or a target? It has no tolerance.
    why: No real part hits a value exactly, so the tester ends up deciding how close is close enough.
    how: Give a tolerance, a range or a bound. An expert must supply it.
    bad: The reference voltage shall be 2.5 V.
    good: The reference voltage shall be 2.5 V ± 5 mV.
  ko:
    title: 허용 범위 없는 값
    message: “{0}”{0:은} 허용 범위가 없는 단일 값입니다.
    why: 실제 부품은 값을 정확히 맞출 수 없으므로, 얼마나 가까워야 합격인지를 시험자가 정하게 됩니다.
    how: 허용 오차나 범위, 한계를 쓰세요. 값은 도메인 전문가가 정해야 합니다.
    bad: 기준 전압은 2.5 V여야 한다.
    good: 기준 전압은 2.5 V ± 5 mV여야 한다.
  variants:
    share: {follow: note}

- id: R34
  name: unmeasured-goal
  severity: major
  criteria: [R34, C7]
  en:
    title: Goal with no measure
    message: How much is enough? “{0}” gives a direction and no target.
    why: More is always possible, so nobody can show that the work is finished.
    how: Give the figure to reach and how it is measured. An expert must supply it.
    bad: The scheduler shall maximise the battery life.
    good: The scheduler shall draw at most 40 µA.
  ko:
    title: 측정할 수 없는 목표
    message: “{0}”{0:은} 방향만 제시할 뿐 목표값이 없습니다.
    why: 목표값이 없으면 어디까지 개선해야 완료인지 입증할 수 없습니다.
    how: 도달할 수치와 측정 방법을 쓰세요. 값은 도메인 전문가가 정해야 합니다.
    bad: 스케줄러는 배터리 수명을 극대화해야 한다.
    good: 스케줄러의 소비 전류는 40 µA 이하여야 한다.
  variants:
    aim: {criteria: [C2]}
    performance:
      criteria: [P5]
    wish: {follow: minor}
    performance-wish: {criteria: [P5], follow: minor}
    in-passing: {follow: note}
    performance-in-passing: {criteria: [P5], follow: note}

- id: R35
  name: indefinite-time
  severity: major
  criteria: [R35, R34, C3, C7]
  term: true
  en:
    title: Indefinite time
    message: How soon, or how often, is “{0}”? A test needs a time.
    why: It may mean a millisecond to the author and a minute to the implementer, and both can defend their reading.
    how: Give a time and the event from which it is counted. An expert must supply the value.
    bad: The cluster shall refresh the range periodically.
    good: The cluster shall refresh the range every 500 ms.
  ko:
    title: 불명확한 시간
    message: “{0}”{0:으로}는 시점이나 주기를 알 수 없습니다.
    why: 작성자는 1 ms를, 개발자는 1분을 떠올릴 수 있고, 둘 다 틀렸다고 할 수 없습니다.
    how: 시간 값과 기준 시점을 명시하세요. 값은 도메인 전문가가 정해야 합니다.
    bad: 클러스터는 주행 가능 거리를 주기적으로 갱신해야 한다.
    good: 클러스터는 주행 가능 거리를 500 ms마다 갱신해야 한다.
  variants:
    blurred:
      follow: minor
    in-passing:
      follow: note
    performance:
      criteria: [P5]
    live: {criteria: [P5], follow: minor}
    live-view: {criteria: [P5], follow: note}

- id: R36
  name: mixed-units
  severity: minor
  criteria: [R36]
  finds:
    # A value in brackets is a conversion of the one before.
    pattern: ^ …? [<quantity list:imperial-units !in:brackets>]
    only_if: <quantity list:metric-units !in:brackets>
  en:
    title: Two systems of units
    message: “{0}” and “{1}” are in different systems of units.
    why: Someone has to convert, and each conversion is a chance to round differently or to forget.
    how: Keep to the project's one system.
    bad: The mast shall be between 6 ft and 3 m.
    good: The mast shall be between 2 m and 3 m.
  ko:
    title: 단위계 혼용
    message: “{0}”{0:과} “{1}”의 단위계가 서로 다릅니다.
    why: 단위를 환산할 때마다 반올림 오차가 생기거나 환산을 빠뜨릴 수 있습니다.
    how: 프로젝트의 단위계 하나로 통일하세요.
    bad: 기둥의 높이는 6 ft 이상 3 m 이하여야 한다.
    good: 기둥의 높이는 2 m 이상 3 m 이하여야 한다.

- id: R37
  name: undefined-acronym
  severity: note
  criteria: [R37]
  term: true
  once: true
  en:
    title: Undefined acronym
    message: “{0}” is not spelt out.
    why: The same letters mean different things in different teams, and nothing to a newcomer.
    how: Spell it out once with the acronym in brackets, or add it to the project's terms.
    bad: The TGM shall report the latch state.
    good: The Tailgate Module (TGM) shall report the latch state.
  ko:
    title: 정의되지 않은 약어
    message: “{0}”{0:을} 풀어 쓴 곳이 없습니다.
    why: 같은 약어도 팀마다 뜻이 다르고, 처음 보는 사람은 이해할 수 없습니다.
    how: 한 번은 풀어 쓰고 약어를 괄호에 넣거나, 프로젝트 용어로 등록하세요.
    bad: TGM은 래치 상태를 보고해야 한다.
    good: 테일게이트 모듈(TGM)은 래치 상태를 보고해야 한다.

- id: R38
  name: abbreviation
  habit: form
  severity: minor
  criteria: [R38]
  follow: note
  fix: review
  priority: 13
  term: true
  en:
    title: Abbreviation
    message: “{0}” is a shortened word.
    why: A short form can stand for several words, and a search for the full word misses it.
    how: Write the word out.
    changed: "Wrote the word out, so that it has one reading ({1})."
    bad: The portal shall mask the pwd.
    good: The portal shall mask the password.
  ko:
    title: 축약형
    message: “{0}”{0:은} 줄임말입니다.
    why: 줄임말은 여러 단어로 읽힐 수 있고, 원래 단어로 검색하면 찾을 수 없습니다.
    how: 줄이지 말고 쓰세요.
    changed: "한 가지 뜻으로만 읽히도록 줄임말을 풀어 썼습니다({1})."
    bad: 포털은 비번을 가려야 한다.
    good: 포털은 비밀번호를 가려야 한다.

- id: R40
  name: decimal-format
  habit: form
  severity: minor
  criteria: [R40]
  follow: note
  fix: safe
  priority: 14
  en:
    title: Number format
    message: “{0}” has no space before its unit, though another value has.
    why: A comma or a bare point is easily read as something else, and values in one form are easier to find and compare.
    how: Use a decimal point, a zero before it, and one space before the unit.
    changed: "Put the number in the usual form, so that it cannot be misread ({1})."
    bad: The gap shall be at most 1,5 mm.
    good: The gap shall be at most 1.5 mm.
  ko:
    title: 숫자 형식
    message: “{0}”{0:은} 다른 값과 달리 단위를 붙여 썼습니다.
    why: 쉼표나 앞자리 없는 소수점은 잘못 읽히기 쉽고, 형식이 같아야 값을 찾고 비교하기 쉽습니다.
    how: 소수점은 마침표로 쓰고, 그 앞에 0을 넣고, 단위 앞은 한 칸 띄우세요.
    changed: "값을 잘못 읽지 않도록 숫자 형식을 맞추었습니다({1})."
    bad: 간격은 1,5 mm 이하여야 한다.
    good: 간격은 1.5 mm 이하여야 한다.
  variants:
    comma:
      follow: minor
      en:
        message: “{0}” uses a comma as its decimal mark.
      ko:
        message: “{0}”{0:은} 소수점 자리에 쉼표를 썼습니다.
    no-zero:
      follow: minor
      en:
        message: “{0}” has no zero before its point, which is easily missed.
      ko:
        message: “{0}”{0:은} 소수점 앞에 0이 없어 점을 놓치기 쉽습니다.

- id: TEXT-TWO-TIMES
  name: time-with-two-readings
  severity: minor
  criteria: [C3]
  finds:
    pattern: <list:times-with-two-readings>
    except: <list:times-with-one-reading>
    replace: <list:times-with-two-readings>
  fix: review
  priority: 60
  en:
    title: A time with two readings
    message: “{0}” names one time to some readers and another to the rest.
    why: “Biweekly” is twice a week or every other week, and people disagree on whether 12 a.m. is noon. Both teams will be sure that they are right.
    how: Give the interval as a number, or the hour on the 24-hour clock.
    changed: "Gave the time in words that have one reading ({1})."
    bad: The archive server shall delete the expired records biweekly.
    good: The archive server shall delete the expired records every 14 days.
  ko:
    title: 해석이 갈리는 시간 표현
    message: “{0}”{0:은} 읽는 사람에 따라 다른 시점으로 해석됩니다.
    why: 오전 12시를 정오로 읽는 사람도, 자정으로 읽는 사람도 있습니다. 양쪽 모두 자기 해석을 의심하지 않습니다.
    how: 시각은 24시간제로, 주기는 숫자로 쓰세요.
    changed: "한 가지로만 해석되는 시간 표현으로 바꾸었습니다({1})."
    bad: 보관 서버는 매일 오전 12시에 만료된 기록을 삭제해야 한다.
    good: 보관 서버는 매일 0시에 만료된 기록을 삭제해야 한다.

- id: TEXT-TBD
  name: placeholder
  severity: major
  criteria: [C4]
  en:
    title: Left to be decided
    message: “{0}” is still open, so this cannot be built or tested yet.
    why: It cannot be built or tested as it stands, and is easily forgotten once the document is approved.
    how: Fill it in, or defer this finding with who will decide and by when.
    bad: The cable length shall be at most TBD m.
    good: The cable length shall be at most 3 m.
  ko:
    title: 미정으로 남은 값
    message: “{0}”{0:으로} 남겨 둔 부분이 있어 아직 구현하거나 시험할 수 없습니다.
    why: 이대로는 구현도 시험도 할 수 없고, 문서가 승인되고 나면 잊히기 쉽습니다.
    how: 값을 채우거나, 누가 언제까지 정할지 적어 보류하세요.
    bad: 케이블 길이는 TBD m 이하여야 한다.
    good: 케이블 길이는 3 m 이하여야 한다.
  variants:
    doubt:
      follow: minor
      en:
        message: “{0}” leaves a point undecided. Who settles it, and by when?
      ko:
        message: “{0}”{0:은} 아직 결정되지 않은 사항입니다. 누가 언제까지 정하는지 확인하세요.
    query:
      severity: minor
      en:
        message: The question “{0}” is still in the text. Has it been settled?
        how: Write the answer into the requirement, and take the question out.
      ko:
        message: 질문 “{0}”{0:이} 본문에 그대로 남아 있습니다. 결정된 사항인가요?
        how: 결정된 내용을 요구사항에 반영하고 질문은 지우세요.
