# Writing rules on accuracy, concision and ambiguity.
- id: R1
  name: late-condition
  habit: form
  severity: minor
  criteria: [R1]
  follow: note
  fix: review
  priority: 50
  en:
    title: Condition comes late
    message: “{0}” is easier to notice at the start of the sentence.
    why: With condition, subject and action always in that order, a reader sees at once whether a requirement applies, and like cases line up.
    how: Put the condition first, then the subject, then the action.
    bad: The fan shall run while the pack is hot.
    good: While the pack is hot, the fan shall run.
    changed: Moved “{0}” to the front, so that a reader sees first whether it applies.
  ko:
    title: 조건 절의 위치
    message: “{0}”{0:은} 문장 맨 앞에 두어야 조건이 잘 드러납니다.
    why: 조건, 주체, 동작의 순서를 지키면 요구사항이 적용되는지를 바로 알 수 있고, 비슷한 요구사항끼리 비교하기 쉽습니다.
    how: 조건, 주체, 동작의 순서로 쓰세요.
    bad: 제어기는 충전 상태에서 팬을 구동해야 한다.
    good: 충전 상태에서, 제어기는 팬을 구동해야 한다.
    changed: 조건이 먼저 보이도록 “{0}”{0:을} 문장 앞으로 옮겼습니다.

- id: R2
  name: passive-voice
  habit: passive
  severity: minor
  criteria: [R2]
  follow: note
  fix: review
  priority: 40
  en:
    title: Passive voice
    message: “{0}” is passive. It would read more directly with the actor first.
    why: The subject of a requirement is what gets built and tested. In the passive it is the thing acted on, and the actor is easily lost.
    how: Make the actor the subject.
    bad: The odometer value shall be stored by the cluster.
    good: The cluster shall store the odometer value.
    changed: Made the actor the subject, since that is what is built and tested.
  ko:
    title: 피동형
    message: “{0}”{0:은} 피동형입니다. 주체를 주어로 쓰면 더 명확합니다.
    why: 요구사항의 주어가 곧 개발하고 시험할 대상입니다. 피동형에서는 동작을 받는 쪽이 주어가 되어 주체가 가려집니다.
    how: 동작의 주체를 주어로 삼아 능동형으로 쓰세요.
    bad: 주행 거리는 클러스터에 의해 저장되어야 한다.
    good: 클러스터는 주행 거리를 저장해야 한다.
    changed: 동작의 주체를 주어로 삼아 능동형으로 바꾸었습니다.
  variants:
    unallocated:
      criteria: [P1, R3]
      follow: minor
      en:
        message: “{0}” is passive, and does not name the controller that does it.
      ko:
        message: “{0}”{0:은} 피동형이어서 어느 제어기의 동작인지 알 수 없습니다.
    actor-implied:
      criteria: [P1, R3]
      en:
        message: “{0}” is passive, so the reader has to infer who does it.
      ko:
        message: “{0}”{0:은} 피동형이어서 누가 하는지 짐작해야 합니다.
    no-actor:
      severity: major
      criteria: [P1, R3]
      follow: minor
      en:
        message: Who does this? “{0}” leaves open whose task it is.
        how: "Find out which system must do it, and make that the subject."
      ko:
        message: "“{0}”{0:은} 피동형이어서 동작의 주체를 알 수 없습니다."
        how: 동작을 담당하는 시스템을 확인하여 주어로 쓰세요.
    routine:
      severity: major
      criteria: [P1, R3]
      follow: note
      en:
        message: Who does this? “{0}” leaves open whose task it is.
        how: "Find out which system must do it, and make that the subject."
      ko:
        message: "“{0}”{0:은} 피동형이어서 동작의 주체를 알 수 없습니다."
        how: 동작을 담당하는 시스템을 확인하여 주어로 쓰세요.

- id: R3
  name: unfit-subject
  habit: form
  severity: minor
  criteria: [R3]
  follow: note
  en:
    title: Subject cannot do this
    message: “{1}” is data, and cannot “{0}” anything.
    why: A requirement is allocated to its subject. If that cannot perform the verb, the part that must be built is not named.
    how: Make the system that does it the subject.
    bad: The oil temperature shall warn the driver.
    good: The cluster shall show the oil temperature.
  ko:
    title: 주어에 맞지 않는 동작
    message: “{1}”{1:은} 데이터여서 “{0}” 동작의 주체가 될 수 없습니다.
    why: 요구사항은 주어에 할당됩니다. 주어가 수행할 수 없는 동작이라면 실제 개발 대상이 빠진 것입니다.
    how: 실제로 동작하는 시스템을 주어로 쓰세요.
    bad: 온도 값은 경고를 송신해야 한다.
    good: 클러스터는 오일 온도를 표시해야 한다.
  variants:
    person:
      en:
        message: “{0}” happens to “{1}”, who is not what is being built.
      ko:
        message: “{0}”{0:은} “{1}”에게 일어나는 일일 뿐, 개발 대상의 동작이 아닙니다.

- id: R4
  name: undefined-name
  severity: note
  criteria: [R4]
  term: true
  once: true
  en:
    title: Undefined name
    message: “{0}” reads as a defined name, and no definition was found.
    why: A name that each team understands a little differently makes every requirement that uses it ambiguous.
    how: Define it in a glossary, or add it to the project's terms.
    bad: The cluster shall show the Eco Glide symbol.
    good: The cluster shall show the coasting symbol of Table 2.
  ko:
    title: 정의되지 않은 명칭
    message: “{0}”{0:은} 정의가 필요한 명칭인데 정의를 찾지 못했습니다.
    why: 명칭의 뜻을 팀마다 다르게 이해하면 그 명칭을 쓰는 요구사항이 모두 모호해집니다.
    how: 용어집에 정의하거나 프로젝트 용어로 등록하세요.
    bad: 클러스터는 Eco Glide 기호를 표시해야 한다.
    good: 클러스터는 표 2의 타력 주행 기호를 표시해야 한다.

- id: R5
  name: indefinite-article
  severity: note
  criteria: [R5]
  en:
    title: Indefinite article
    message: “{0}” could be any one of its kind.
    why: “A” lets the implementer and the tester each pick their own. “The” says that one defined thing is meant.
    how: Write “the” and the thing's name, or “each” if all are meant.
    bad: The logger shall write the trace to a card.
    good: The logger shall write the trace to the service card.
  ko:
    title: 부정관사
    message: “{0}”{0:은} 같은 종류 중 어느 것을 가리키는지 알 수 없습니다.
    why: “a”를 쓰면 개발자와 시험자가 서로 다른 것을 고를 수 있습니다. “the”는 정해진 하나를 가리킵니다. 영어 문장에만 적용됩니다.
    how: “the”와 대상의 이름을 쓰고, 전부를 뜻한다면 “each”를 쓰세요.
    bad: The logger shall write the trace to a card.
    good: The logger shall write the trace to the service card.

- id: R6
  name: missing-unit
  severity: major
  criteria: [R6, C3, C7]
  en:
    title: Number without a unit
    message: “{0}” has no unit.
    why: Each reader assumes the unit of their own trade, and the results differ by orders of magnitude.
    how: Add the unit. An expert must say which.
    bad: The hose pressure shall stay below 12.
    good: The hose pressure shall stay below 12 bar.
  ko:
    title: 단위 없는 수치
    message: “{0}”에 단위가 없습니다.
    why: 단위가 없으면 각자 자기 분야의 단위로 해석하므로 값이 수십, 수천 배까지 달라질 수 있습니다.
    how: 단위를 쓰세요. 어떤 단위인지는 도메인 전문가가 정해야 합니다.
    bad: 호스 압력은 12 미만이어야 한다.
    good: 호스 압력은 12 bar 미만이어야 한다.

- id: R7
  name: vague-term
  severity: major
  criteria: [R7, R34, C3, C7]
  fix: review
  priority: 33
  term: true
  en:
    title: Vague term
    message: "“{0}” cannot be tested: each reader will draw the line somewhere else."
    why: No test can fail on a word like this, so supplier and customer find out that they disagree only at acceptance.
    how: Replace “{0}” with a value and its unit, or with a reference that defines it. An expert must supply the value.
    changed: "No test can decide “{0}”, so it went ({1}). No value was made up for it: an expert must give one."
    bad: The seat heater shall warm up quickly.
    good: The seat heater shall reach 35 °C within 90 s.
  ko:
    title: 모호한 용어
    message: “{0}”{0:은} 읽는 사람마다 다르게 해석할 수 있습니다.
    why: 이런 표현으로는 합격 여부를 판정할 수 없어, 공급사와 고객사의 기대가 달랐다는 사실이 인수 단계에서야 드러납니다.
    how: “{0}” 대신 수치와 단위, 또는 이를 정의한 문서를 쓰세요. 값은 도메인 전문가가 정해야 합니다.
    changed: "“{0}”{0:은} 시험으로 판정할 수 없어 뺐습니다({1}). 원본에 없는 값은 넣지 않았으므로 도메인 전문가가 기준을 정해야 합니다."
    bad: 시트 히터는 온도를 신속하게 올려야 한다.
    good: 시트 히터는 90초 이내에 35 ℃에 도달해야 한다.
  variants:
    normal:
      en:
        message: What counts as “{0}”? No function or limit is named that a test could check.
        how: Name the functions and the limits that they must keep, or the document that does.
      ko:
        message: “{0}”만으로는 어떤 기능이 어느 수준으로 동작해야 합격인지 알 수 없습니다.
        how: 유지해야 할 기능과 판정 기준, 또는 이를 정의한 문서를 쓰세요.
    loosely-normal:
      follow: minor
      en:
        message: What counts as “{0}”? No function or limit is named that a test could check.
        how: Name the functions and the limits that they must keep, or the document that does.
      ko:
        message: “{0}”만으로는 어떤 기능이 어느 수준으로 동작해야 합격인지 알 수 없습니다.
        how: 유지해야 할 기능과 판정 기준, 또는 이를 정의한 문서를 쓰세요.
    value:
      en:
        message: How much is “{0}”? No value is given.
      ko:
        message: “{0}”{0:이} 얼마인지 명시되지 않았습니다.
    loose-value:
      follow: minor
      en:
        message: How much is “{0}”? No value is given.
      ko:
        message: “{0}”{0:이} 얼마인지 명시되지 않았습니다.
    source:
      follow: minor
      en:
        message: Which document is meant by “{0}”? Compliance cannot be checked without it.
        how: Name the document, its edition and the clauses that apply.
      ko:
        message: “{0}”{0:이} 어느 문서인지 알 수 없어 준수 여부를 확인할 수 없습니다.
        how: 문서명과 버전, 적용 조항을 명시하세요.
    blurred:
      follow: minor
      en:
        message: What counts as “{0}” here? No criterion is given.
      ko:
        message: “{0}”의 판단 기준이 명시되지 않았습니다.
    amount:
      follow: minor
      en:
        message: Which ones, or how many? “{0}” leaves that open.
        how: Name them, or give the number.
      ko:
        message: “{0}”만으로는 대상이나 개수를 알 수 없습니다.
        how: 대상을 나열하거나 개수를 쓰세요.
    in-passing:
      follow: note
      en:
        message: “{0}” is imprecise, though the demand may not rest on it.
      ko:
        message: “{0}”{0:은} 부정확한 표현이지만 요구의 핵심은 아닐 수 있습니다.
    speed:
      criteria: [P5, R6]
      en:
        message: How fast is “{0}”? A test needs a time.
        how: Give the time with its unit. An expert must supply the value.
      ko:
        message: “{0}”{0:이} 어느 정도의 시간인지 알 수 없어 시험으로 판정할 수 없습니다.
        how: 시간을 단위와 함께 쓰세요. 값은 도메인 전문가가 정해야 합니다.
    performance:
      criteria: [P5]
    loose-performance: {criteria: [P5], follow: minor}
    quality:
      severity: major
      en:
        message: How would a tester tell that it is “{0}”? No measure is given.
        how: Say what is measured and which value passes. An expert must supply the value.
      ko:
        message: “{0}”의 판정 기준이 없어 시험으로 확인할 수 없습니다.
        how: 무엇을 측정하고 어떤 값이면 합격인지 쓰세요. 값은 도메인 전문가가 정해야 합니다.
    property:
      severity: minor
      en:
        message: “{0}” is a goal, and nothing says how much of it is enough or how it is shown.
        how: Give a measure, or the behaviour that brings it about.
      ko:
        message: “{0}”{0:은} 목표일 뿐, 달성 수준과 확인 방법이 명시되지 않았습니다.
        how: 측정 기준이나 목표 달성에 필요한 구체적인 동작을 쓰세요.
    means:
      severity: minor
      en:
        message: Which “{0}”? Any at all would satisfy this.
        how: Name them, or state the result that they must achieve.
      ko:
        message: 어떤 “{0}”인지 밝히지 않아, 무엇을 적용해도 충족됩니다.
        how: 수단을 구체적으로 밝히거나, 달성해야 할 결과를 쓰세요.
    loose-speed:
      criteria: [P5, R6]
      follow: minor
      en:
        message: How fast is “{0}”? A test needs a time.
        how: Give the time with its unit. An expert must supply the value.
      ko:
        message: “{0}”{0:이} 어느 정도의 시간인지 알 수 없어 시험으로 판정할 수 없습니다.
        how: 시간을 단위와 함께 쓰세요. 값은 도메인 전문가가 정해야 합니다.
    several:
      en:
        message: "No criterion is given for “{0}”, nor for {1}. What would a tester measure?"
      ko:
        message: "“{0}”, {1}의 판단 기준이 없어 시험에서 무엇을 측정해야 하는지 알 수 없습니다."

- id: R8
  name: escape-clause
  severity: major
  criteria: [R8, C3, C7]
  fix: review
  priority: 30
  en:
    title: Escape clause
    message: "“{0}” makes this optional: whoever builds it can decide that it does not apply."
    why: Whoever skips the work can say that it was not possible or not needed, and still meet the requirement.
    how: Delete it, or state the exact condition under which the requirement holds.
    bad: The charger shall resume the session if possible.
    good: When mains power returns, the charger shall resume the session within 5 s.
    changed: Removed “{0}”, which left a way out.
  ko:
    title: 도피 조항
    message: “{0}” 때문에 구현하지 않아도 되는 여지가 생깁니다.
    why: 구현하지 않고도 불가능했다거나 필요 없었다고 주장하면 요구사항을 충족한 것이 됩니다.
    how: 이 표현을 삭제하거나, 요구사항이 적용되는 조건을 정확히 쓰세요.
    bad: 충전기는 가능하면 충전을 재개해야 한다.
    good: 전원이 복구될 때, 충전기는 5초 이내에 충전을 재개해야 한다.
    changed: 예외의 여지를 없애기 위해 “{0}”{0:을} 삭제했습니다.
  variants:
    at-will: {follow: note}
    unnamed-condition:
      follow: minor
      en:
        message: When is that, and who decides? “{0}” does not name the condition.
      ko:
        message: “{0}”만으로는 어떤 경우인지, 누가 판단하는지 알 수 없습니다.
    softening:
      follow: minor
    in-passing:
      follow: note

- id: R9
  name: open-end
  severity: major
  criteria: [R9, C3, C7]
  en:
    title: Open-ended list
    message: What else does “{0}” cover? An open list cannot be built or tested in full.
    why: Nobody can tell when all of it is built, and the scope can grow without any change to the text.
    how: Name every member, or refer to a table that does. An expert must complete the list.
    bad: The logger shall record speed, torque, etc.
    good: The logger shall record each signal of Table 4.
  ko:
    title: 끝이 정해지지 않은 나열
    message: “{0}” 때문에 어디까지가 범위인지 알 수 없습니다.
    why: 어디까지 구현해야 끝나는지 알 수 없고, 문서를 고치지 않고도 범위가 늘어날 수 있습니다.
    how: 항목을 모두 나열하거나, 항목을 정의한 표를 참조하세요. 목록은 도메인 전문가가 완성해야 합니다.
    bad: 기록 장치는 속도, 토크 등을 기록해야 한다.
    good: 기록 장치는 표 4의 각 신호를 기록해야 한다.
  variants:
    demanded:
      habit: form
      en:
        message: What else does “{1}” cover? An open list cannot be built or tested in full.
      ko:
        message: “{1}”에 무엇이 더 포함되는지 알 수 없어 범위를 확정할 수 없습니다.
    loose:
      habit: form
      follow: minor
      en:
        message: What else does “{1}” cover? An open list cannot be built or tested in full.
      ko:
        message: “{1}”에 무엇이 더 포함되는지 알 수 없어 범위를 확정할 수 없습니다.
    beside:
      follow: note
      en:
        message: What else does “{1}” cover? An open list cannot be built or tested in full.
      ko:
        message: “{1}”에 무엇이 더 포함되는지 알 수 없어 범위를 확정할 수 없습니다.
    and-others:
      follow: minor
    examples:
      follow: minor
      en:
        message: “{0}” gives only examples. Which cases are required?
      ko:
        message: “{0}” 뒤에는 예시만 있습니다. 반드시 다뤄야 하는 경우는 무엇인가요?
    illustration:
      follow: note
      en:
        message: “{0}” brings an example into the requirement. Does the example bind?
      ko:
        message: “{0}” 뒤의 예시도 의무에 포함되는지 분명하지 않습니다.

- id: R10
  name: superfluous-infinitive
  habit: ability
  severity: minor
  criteria: [R10]
  follow: note
  fix: review
  priority: 32
  en:
    title: Ability instead of action
    message: “{0}” asks for an ability, not an action.
    why: A system that manages it once in a hundred tries is “able to”. A test can observe only what the system does.
    how: State the action itself, and add the condition if it is not always wanted.
    changed: "Asked for the action itself, since only that can be observed ({1})."
    bad: The mirror shall be able to fold.
    good: The mirror shall fold.
  ko:
    title: 동작이 아닌 능력 요구
    message: “{0}”{0:은} 동작이 아니라 능력을 요구합니다.
    why: 백 번에 한 번만 성공해도 “할 수 있다”고 주장할 수 있습니다. 시험으로 확인할 수 있는 것은 실제 동작뿐입니다.
    how: 동작 자체를 쓰고, 항상 필요한 동작이 아니라면 조건을 덧붙이세요.
    changed: "시험으로 확인할 수 있도록 능력이 아닌 동작을 요구하게 했습니다({1})."
    bad: 도어 모듈은 미러를 접을 수 있어야 한다.
    good: 도어 모듈은 미러를 접어야 한다.
  variants:
    passive:
      criteria: [R2]
      en:
        message: “{0}” is passive, and asks for an intention instead of an action.
      ko:
        message: “{0}”{0:은} 피동형이며, 동작이 아니라 설계 의도를 요구합니다.
    provided:
      follow: note
      en:
        message: “{0}” leaves open who does it and how. Say what the system does.
        how: Name who asks for it, and what the system then does.
      ko:
        message: “{0}”만으로는 누가 어떻게 하는지 알 수 없습니다. 시스템이 하는 동작을 쓰세요.
        how: 누가 요청하고, 그때 시스템이 무엇을 하는지 쓰세요.

- id: R12
  name: grammar
  severity: minor
  criteria: [R12]
  fix: safe
  priority: 10
  en:
    title: Grammar
    message: In “{0}” the verb has the wrong form.
    why: A slip often marks a half-finished edit, and a reader or a translator must guess which version was meant.
    how: Correct the sentence.
    changed: "Mended the grammar, so that nobody has to guess what was meant ({1})."
    bad: The hub shall forwards each frame.
    good: The hub shall forward each frame.
  ko:
    title: 문법
    message: “{0}”에서 동사의 형태가 맞지 않습니다.
    why: 문법 오류는 고치다 만 흔적인 경우가 많아, 읽는 사람이나 번역자가 원래 뜻을 짐작해야 합니다.
    how: 문장을 바로잡으세요.
    changed: "뜻을 짐작하지 않아도 되도록 문법을 바로잡았습니다({1})."
    bad: 허브는 각 프레임를 전달해야 한다.
    good: 허브는 각 프레임을 전달해야 한다.
  variants:
    doubled:
      en:
        message: “{0}” repeats a word.
      ko:
        message: “{0}”에서 같은 단어가 반복됩니다.
    article:
      en:
        message: “{0}” has the wrong one of “a” and “an”.
      ko:
        message: “{0}”에서 “a”와 “an”을 잘못 썼습니다.
    agreement:
      en:
        message: “{0}” mixes singular and plural.
      ko:
        message: “{0}”에서 단수와 복수가 맞지 않습니다.
    unfinished:
      severity: major
      criteria: [C4]
      follow: minor
      en:
        message: The sentence breaks off at “{0}”.
        how: Finish the sentence.
      ko:
        message: 문장이 완결되지 않은 채 “{0}”에서 끝납니다.
        how: 문장을 끝까지 쓰세요.
    particle:
      en:
        message: The particle in “{0}” does not fit the sound before it.
        how: Write “{1}”.
      ko:
        message: “{0}”의 조사가 앞말의 받침과 맞지 않습니다.
        how: “{1}”{1:으로} 고치세요.
    wording:
      en:
        message: “{0}” should read “{1}”.
      ko:
        message: “{0}”{0:은} “{1}”{1:으로} 써야 합니다.
    solid-verb:
      follow: note
      en:
        message: “{0}” should read “{1}”.
      ko:
        message: “{0}”{0:은} “{1}”{1:으로} 써야 합니다.
    no-article:
      follow: note
      en:
        message: “{0}” needs an article, or a plural.
      ko:
        message: “{0}”에는 관사를 붙이거나 복수형을 써야 합니다.
    two-articles:
      en:
        message: “{0}” has one word too many before its noun.
      ko:
        message: “{0}”에 한정사가 겹쳐 있습니다.
    nobody:
      follow: note
      en:
        message: “{0}” leaves out who may do it.
        how: Name the user or the system before “to”.
      ko:
        message: “{0}”에 동작의 주체가 빠져 있습니다.
        how: “to” 앞에 사용자나 시스템을 밝히세요.

- id: R13
  name: misspelling
  severity: minor
  criteria: [R13]
  fix: safe
  priority: 11
  term: true
  en:
    title: Spelling
    message: “{0}” looks like a typo for “{1}”.
    why: A search for the right word misses this requirement, and a wrong one may be taken for a different term. Korean is checked for spacing and for common misspellings.
    how: Correct it, or allow it as a term of the project.
    changed: "Mended the spelling, so that a search finds the word ({1})."
    bad: The node shall recieve each beacon.
    good: The node shall receive each beacon.
  ko:
    title: 철자
    message: “{0}”{0:은} 사전에 없는 단어입니다. “{1}”의 오타일 수 있습니다.
    why: 철자가 틀리면 검색에서 누락되고 다른 용어로 오해받을 수도 있습니다. 한국어는 띄어쓰기와 자주 틀리는 표기를 검사합니다.
    how: 철자를 고치거나 프로젝트 용어로 허용하세요.
    changed: "검색에서 누락되거나 다른 말로 읽히지 않도록 표기를 바로잡았습니다({1})."
    bad: 노드는 각 비콘을 수신해야한다.
    good: 노드는 각 비콘을 수신해야 한다.
  variants:
    korean:
      habit: form
      en:
        message: “{0}” is misspelt. The standard spelling is “{1}”.
      ko:
        message: “{0}”{0:은} 표기가 틀렸습니다. “{1}”{1:이} 맞습니다.
    joined:
      habit: form
      en:
        message: “{0}” is wrongly spaced. It should read “{1}”.
        how: Correct the spacing.
      ko:
        message: “{0}”{0:은} 띄어쓰기가 틀렸습니다. “{1}”{1:이} 맞습니다.
        how: 띄어쓰기를 바로잡으세요.
    split:
      habit: form
      en:
        message: “{0}” is wrongly spaced. It should read “{1}”.
        how: Correct the spacing.
      ko:
        message: “{0}”{0:은} 띄어쓰기가 틀렸습니다. “{1}”{1:이} 맞습니다.
        how: 띄어쓰기를 바로잡으세요.
    several-joined:
      habit: form
      en:
        message: A space is missing in {2} words. The first, “{0}”, should read “{1}”.
        how: Correct the spacing.
      ko:
        message: 띄어 써야 할 말을 붙여 쓴 곳이 {2}군데 있습니다. 예를 들어 “{0}”{0:은} “{1}”{1:이} 맞습니다.
        how: 띄어쓰기를 바로잡으세요.
    maybe-name:
      follow: note
      en:
        message: Is “{0}” a name, or a typo for “{1}”?
      ko:
        message: “{0}”{0:은} 고유 명칭이 아니라면 “{1}”의 오타일 수 있습니다.

- id: R14
  name: punctuation
  severity: minor
  criteria: [R14]
  fix: safe
  priority: 12
  en:
    title: Punctuation
    message: The mark in “{0}” cuts the clause in two.
    why: Punctuation tells which words belong together. A stray or missing mark can move a condition or a value to another clause.
    how: Remove the stray mark.
    changed: "Mended the punctuation, so that the words group as they were meant ({1})."
    bad: The horn relay, shall carry at least 20 A.
    good: The horn relay shall carry at least 20 A.
  ko:
    title: 구두점
    message: “{0}”의 문장 부호 때문에 절이 중간에 끊깁니다.
    why: 문장 부호는 수식 관계를 나타냅니다. 부호를 잘못 넣거나 빠뜨리면 조건이나 값이 다른 절에 걸리는 것으로 해석됩니다.
    how: 불필요한 부호를 삭제하세요.
    changed: "수식 관계가 잘못 읽히지 않도록 문장 부호를 바로잡았습니다({1})."
    bad: 릴레이는 20 A 이상을 견뎌야 한다..
    good: 릴레이는 20 A 이상을 견뎌야 한다.
  variants:
    doubled:
      en:
        message: “{0}” has its mark twice.
      ko:
        message: “{0}”에 같은 부호가 두 번 있습니다.
    stray:
      follow: note
      en:
        message: The mark in “{0}” does not belong there.
      ko:
        message: “{0}”의 문장 부호 위치가 잘못되었습니다.
    unclosed:
      en:
        message: “{0}” opens something that is never closed.
        how: Close the bracket or the quotation where it ends.
      ko:
        message: “{0}”에 닫는 부호가 없습니다.
        how: 괄호나 따옴표를 알맞은 위치에서 닫으세요.

- id: R15
  name: mixed-logic
  severity: major
  criteria: [R15, R28, C3]
  follow: minor
  en:
    title: “And” mixed with “or”
    message: “{0}” mixes “and” with “or”, and nothing says which binds first.
    why: The two groupings give different truth tables, and both are fair readings.
    how: Group the conditions with brackets, or write one requirement for each alternative.
    bad: While the lid is shut and the tank is full or the timer runs, the heater shall stay on.
    good: While the lid is shut and [the tank is full or the timer runs], the heater shall stay on.
  ko:
    title: “그리고”와 “또는”의 혼용
    message: “{0}”에 “그리고”와 “또는”이 섞여 있어 우선순위를 알 수 없습니다.
    why: 묶는 방법에 따라 진리표가 달라지고, 어느 쪽도 틀린 해석이라고 할 수 없습니다.
    how: 조건을 괄호로 묶거나, 경우마다 별도의 요구사항으로 쓰세요.
    bad: 뚜껑이 닫힘이고 탱크가 가득이거나 타이머가 동작 중일 때, 히터는 가열을 유지해야 한다.
    good: 뚜껑이 닫힘이고 [탱크가 가득이거나 타이머가 동작] 중일 때, 히터는 가열을 유지해야 한다.

- id: R16
  name: negation
  habit: form
  severity: minor
  criteria: [R16]
  follow: note
  en:
    title: Negative statement
    message: “{0}” says what must not happen, and not what must.
    why: A finite test cannot show that something never happens, and the wanted behaviour stays unstated.
    how: State the wanted behaviour or a limit. A prohibition is right after “if” and an unwanted condition.
    bad: The display shall not flicker.
    good: The display shall refresh the image at least 60 times per second.
  ko:
    title: 부정 표현
    message: “{0}”{0:은} 금지 사항일 뿐, 수행해야 할 동작은 명시하지 않습니다.
    why: 어떤 일이 절대 일어나지 않는다는 것은 시험으로 입증할 수 없고, 정작 필요한 동작은 정의되지 않습니다.
    how: 원하는 동작이나 한계값을 쓰세요. 비정상 조건 뒤의 금지는 그대로 써도 됩니다.
    bad: 화면은 깜빡이지 않아야 한다.
    good: 화면은 영상을 초당 60회 이상 갱신해야 한다.

- id: R17
  name: oblique
  habit: form
  severity: minor
  criteria: [R17]
  follow: note
  term: true
  en:
    title: Slash between words
    message: “{0}” may mean “and”, “or” or one thing with two names.
    why: The author knows which is meant, so the slash looks harmless. The implementer picks the cheapest reading.
    how: Write the word that is meant.
    bad: The module shall heat the mirror/window.
    good: The module shall heat the mirror.
  ko:
    title: 단어 사이의 사선
    message: “{0}”{0:은} “그리고”인지, “또는”인지, 같은 대상의 다른 이름인지 알 수 없습니다.
    why: 작성자에게는 뜻이 분명해 보여도 개발자는 구현하기 가장 쉬운 쪽으로 해석합니다.
    how: 사선 대신 “및”이나 “또는”처럼 뜻이 분명한 말을 쓰세요.
    bad: 모듈은 미러/유리를 가열해야 한다.
    good: 모듈은 미러를 가열해야 한다.
