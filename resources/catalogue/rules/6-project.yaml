# Rules that compare requirements or follow their links.
- id: SET-CONFLICT
  name: contradiction
  severity: blocker
  criteria: [C11]
  scope: project
  mutual: true
  en:
    title: Contradiction
    message: “{0}” cannot hold together with “{2}” in {1}.
    why: No product can meet both, so whoever builds it will choose one without telling anybody.
    how: Find out which is right and change the other, or add the conditions that tell the two apart.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n   The dwell time shall be 0.5 s.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   The dwell time shall be at most 300 ms."
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n   The dwell time shall be at least 0.2 s.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   The dwell time shall be at most 300 ms."
  ko:
    title: 모순
    message: “{0}”{0:은} {1}의 “{2}”{2:과} 함께 성립할 수 없습니다.
    why: 둘을 모두 충족하는 제품은 만들 수 없으므로 개발자가 임의로 한쪽을 선택하게 됩니다.
    how: 어느 쪽이 맞는지 확인해 다른 쪽을 고치거나, 둘을 구분하는 조건을 덧붙이세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n   유지 시간은 0.5초여야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   유지 시간은 300 ms 이하여야 한다."
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n   유지 시간은 0.2초 이상이어야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   유지 시간은 300 ms 이하여야 한다."
  variants:
    elsewhere:
      follow: minor
      en:
        message: "{1}, under another heading, has “{2}” where this has “{0}”. If they are about different things, say so in each."
      ko:
        message: "다른 제목 아래의 {1}에는 “{2}”, 여기에는 “{0}”{0:으로} 되어 있습니다. 서로 다른 대상이라면 각 문장에 명시하세요."
    negation:
      en:
        message: "One of this requirement and {1} forbids what the other demands: “{0}”."
      ko:
        message: "이 요구사항과 {1} 중 한쪽이 요구하는 것을 다른 쪽이 금지합니다: “{0}”."
    opposite:
      en:
        message: On the same occasion {1} demands “{2}”, the opposite of “{0}”.
      ko:
        message: 같은 상황에서 {1}{1:은} “{0}”의 반대인 “{2}”{2:을} 요구합니다.
    state:
      en:
        message: On the same occasion {1} demands the state “{2}”, and not “{0}”.
      ko:
        message: 같은 상황에서 {1}{1:은} “{0}”{0:이} 아닌 “{2}” 상태를 요구합니다.

- id: SET-DUPLICATE
  name: duplicate
  severity: major
  criteria: [R30]
  scope: project
  mutual: true
  en:
    title: Said twice
    message: This says the same as {2}.
    why: When one copy is changed and the other is forgotten, the two contradict each other.
    how: Keep one and move the other's links to it. If this one derives from the other, link them.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n   The logger shall save the trace within 0.5 s.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   The trace shall be stored by the logger within 500 ms."
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n   The logger shall store the trace within 500 ms."
  ko:
    title: 중복
    message: "{2}{2:과} 같은 내용입니다."
    why: 한쪽만 고치고 다른 쪽을 잊으면 두 요구사항이 모순됩니다.
    how: 하나만 남기고 다른 쪽의 링크를 옮기세요. 한쪽이 다른 쪽에서 파생되었다면 링크로 연결하세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n   기록기는 0.5초 이내에 파형을 저장해야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   기록기는 파형을 500 ms 이내에 보관해야 한다."
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n   기록기는 파형을 500 ms 이내에 저장해야 한다."
  variants:
    elsewhere:
      follow: note
      en:
        message: "{2} has the same words, in another part of the document."
      ko:
        message: 문서의 다른 부분에 있는 {2}{2:과} 문구가 같습니다.
    many:
      en:
        message: This says the same as {2} and {1} more.
      ko:
        message: "{2} 외 {1}건과 같은 내용입니다."

- id: SET-ALIKE
  name: alike
  severity: minor
  criteria: [C11, R30]
  scope: project
  mutual: true
  en:
    title: Possible duplicate or contradiction
    message: This is much like {1}. Do they say the same, or contradict each other?
    why: Two requirements on one matter are often written by two people, months apart. Rules can prove little about such a pair, but a reader can tell at a glance.
    how: Compare the two. Merge them if they say the same, and settle which holds if they disagree.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n   The kiosk shall print a receipt for each card payment.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   The kiosk shall weigh at most 40 kg.\n\n.. req:: REQ_3\n   :id: REQ_3\n\n   After a card payment, a paper receipt shall be printed."
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n   The kiosk shall print a receipt for each card payment."
  ko:
    title: 중복·모순 의심
    message: "{1}{1:과} 매우 비슷합니다. 같은 내용이거나 서로 어긋나지 않는지 확인하세요."
    why: 같은 사안에 대한 요구사항을 다른 사람이 시차를 두고 다시 쓰는 일이 흔합니다. 규칙으로는 단정할 수 없지만 나란히 읽으면 쉽게 판단할 수 있습니다.
    how: 두 요구사항을 비교해 같은 내용이면 합치고, 어긋나면 어느 쪽이 맞는지 정하세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n   단말기는 카드 결제마다 영수증을 출력해야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   단말기의 무게는 40 kg 이하여야 한다.\n\n.. req:: REQ_3\n   :id: REQ_3\n\n   카드 결제 후에는 종이 영수증이 출력되어야 한다."
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n   단말기는 카드 결제마다 영수증을 출력해야 한다."
  variants:
    negation:
      en: {message: "This is much like {1}, but only one of them has the negation “{3}”."}
      ko: {message: "{1}{1:과} 매우 비슷한데 한쪽에만 부정 표현 “{3}”{3:이} 있습니다."}
    opposite:
      en: {message: "This is much like {1}, but has “{0}” where that has the opposite, “{2}”."}
      ko: {message: "{1}{1:과} 매우 비슷한데 여기는 “{0}”, 그쪽은 반대인 “{2}”입니다."}
    value:
      en: {message: "This is much like {1}, but has the value “{0}” where that has “{2}”."}
      ko: {message: "{1}{1:과} 매우 비슷한데 값이 다릅니다. 여기는 “{0}”, 그쪽은 “{2}”입니다."}
    only:
      en: {message: "This is much like {1}, but one of them is restricted by “{3}”."}
      ko: {message: "{1}{1:과} 매우 비슷한데 한쪽만 “{3}”{3:으로} 범위를 한정합니다."}
    actor:
      en: {message: "This is much like {1}, but the actor is “{0}” here and “{2}” there."}
      ko: {message: "{1}{1:과} 매우 비슷한데 주체가 다릅니다. 여기는 “{0}”, 그쪽은 “{2}”입니다."}
    condition:
      en: {message: "This is much like {1}, but the condition has “{0}” here and “{2}” there."}
      ko: {message: "{1}{1:과} 매우 비슷한데 조건이 다릅니다. 여기는 “{0}”, 그쪽은 “{2}”입니다."}
    name:
      en: {message: "This differs from {1} only in “{0}” for “{2}”. Are those two names for one thing?"}
      ko: {message: "{1}{1:과} “{0}”, “{2}”만 다릅니다. 같은 대상을 다른 이름으로 부른 것은 아닌지 확인하세요."}
    odd-one:
      en: {message: "{4} requirements like this one, such as {1}, agree with each other, and this one differs in “{3}”."}
      ko: {message: "{1} 등 같은 틀로 쓴 요구사항 {4}개는 서로 일치하는데 이 요구사항만 “{3}” 부분이 다릅니다."}

- id: LINK-DANGLING
  name: dangling-link
  fix: review
  severity: major
  criteria: [C15]
  scope: project
  en:
    title: Broken link
    message: The link “{1}” leads to {0}, which does not exist.
    why: The trace ends here, though a table of links still looks complete.
    how: Correct the id, or remove the link if its target is gone.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_7"
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1"
  ko:
    title: 끊긴 링크
    message: “{1}” 링크가 가리키는 {0}{0:이} 없습니다.
    why: 추적표에는 연결된 것처럼 보이지만 실제로는 추적이 끊깁니다.
    how: ID를 바로잡거나, 대상이 없어졌다면 링크를 삭제하세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_7"
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1"
  variants:
    spelt-otherwise:
      follow: minor
      en:
        message: The link “{1}” says {0}. Is {2} meant?
        how: If {2} is meant, write it exactly so.
      ko:
        message: "“{1}” 링크에 {0}{0:으로} 적혀 있습니다. {2}{2:을} 잘못 쓴 것인지 확인하세요."
        how: "{2}{2:을} 뜻한다면 그대로 고쳐 쓰세요."
    unread:
      follow: note
      en:
        message: The link “{1}” leads to {0}, which the document mentions but which was not read as an item.
        how: See whether the Reading page lists that passage.
      ko:
        message: “{1}” 링크가 가리키는 {0}{0:은} 문서에 나오지만 항목으로 읽히지 않았습니다.
        how: 읽기 결과 페이지에 그 구절이 있는지 확인하세요.
    near:
      en:
        message: The link “{1}” leads to {0}, which does not exist, but {2} does.
        how: If {2} is meant, write it exactly so.
      ko:
        message: "“{1}” 링크가 가리키는 {0}{0:은} 없고, 비슷한 {2}{2:이} 있습니다."
        how: "{2}{2:을} 뜻한다면 그대로 고쳐 쓰세요."

- id: LINK-STALE
  name: stale-link
  severity: major
  criteria: [C15]
  scope: project
  en:
    title: Link to an outdated version
    message: The link asks for version {1} of {0}, which is at version {2}.
    why: The target has changed since this link was checked, so the two may no longer fit.
    how: Check this requirement against the target as it is now, and then update the link.
    bad: &stale ".. req:: REQ_1\n   :id: REQ_1\n   :version: 2\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1[version==1]"
    good: &current ".. req:: REQ_1\n   :id: REQ_1\n   :version: 2\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1[version==2]"
  ko:
    title: 이전 버전을 가리키는 링크
    message: 링크는 {0}의 버전 {1}{1:을} 가리키지만 현재 버전은 {2}입니다.
    why: 링크를 확인한 뒤에 대상이 바뀌었으므로 둘이 더 이상 맞지 않을 수 있습니다.
    how: 바뀐 대상에 비추어 이 요구사항을 확인한 다음 링크를 고치세요.
    bad: *stale
    good: *current
  variants:
    condition:
      en:
        message: "The link to {0} asks for “{1}”, which does not hold: {2}."
      ko:
        message: "{0} 링크의 조건 “{1}”{1:이} 맞지 않습니다: {2}."
    suspect:
      en:
        message: "{0} has changed since this link was last cleared in Doorstop. Does this requirement still fit it?"
      ko:
        message: "Doorstop에서 이 링크를 확인한 뒤에 {0}{0:이} 변경되었습니다. 이 요구사항이 여전히 유효한지 확인하세요."

- id: LINK-EXTERNAL
  name: unknown-prefix
  severity: minor
  follow: note
  criteria: [C15]
  scope: project
  en:
    title: Links that lead outside
    message: Are the ids that start with “{0}” in another project? {1} {1|link leads|links lead} there, such as {2}.
    why: Such links are either all broken or all beyond sight, and only the project's people know which.
    how: Answer with Accept, or under external_ids in shallot.yaml. Name that project's needs.json to have the links checked.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :satisfies: SYS_4"
    good: ".. req:: SYS_4\n   :id: SYS_4\n\n.. req:: REQ_1\n   :id: REQ_1\n   :satisfies: SYS_4"
  ko:
    title: 외부 링크
    message: "{2} 등 링크 {1}개가 “{0}”{0:으로} 시작하는 ID를 가리킵니다. 다른 프로젝트의 ID입니까?"
    why: 모두 끊긴 링크인지, 다른 프로젝트를 가리키는 링크인지는 프로젝트 담당자만 판단할 수 있습니다.
    how: 수락을 눌러 답하거나 shallot.yaml의 external_ids에 적으세요. 그 프로젝트의 needs.json을 지정하면 링크를 검사합니다.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :satisfies: SYS_4"
    good: ".. req:: SYS_4\n   :id: SYS_4\n\n.. req:: REQ_1\n   :id: REQ_1\n   :satisfies: SYS_4"
  variants:
    # The project has ids of this kind itself.
    own-prefix:
      severity: minor
      en:
        message: "{1} {1|link leads|links lead} to “{0}” ids that are not here, such as {2}. Are they in another project?"
      ko:
        message: "{2} 등 링크 {1}개가 이 프로젝트에 없는 “{0}” ID를 가리킵니다. 다른 프로젝트의 ID입니까?"
    not-checked:
      severity: note
      en:
        message: "Not checked: {1} {1|link leads|links lead} to “{0}” ids in another project."
      ko:
        message: "미검사: 링크 {1}개가 다른 프로젝트의 “{0}” ID를 가리킵니다."

- id: LINK-CYCLE
  name: link-cycle
  severity: major
  criteria: [C1, C15]
  scope: project
  en:
    title: Circle of parents
    message: "Parent links go round in a circle: {1}."
    why: Each is justified only by another, so none of them leads back to a need.
    how: Remove the link that points the wrong way.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :satisfies: REQ_2\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1"
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1"
  ko:
    title: 순환 링크
    message: "상위 링크가 순환합니다: {1}."
    why: 서로가 서로의 근거가 되어 어느 것도 상위 요구까지 추적되지 않습니다.
    how: 방향이 잘못된 링크를 삭제하세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :satisfies: REQ_2\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1"
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: REQ_1"

- id: LINK-ORPHAN
  name: orphan
  habit: form
  severity: major
  criteria: [C1, C15]
  scope: project
  en:
    title: No parent
    message: "{0} has no parent, though {2} of the {3} “{1}” requirements have one."
    why: Nothing shows who needs it, or what to look at when a need changes.
    how: Link it to what it derives from. If its type needs no parent, list the type under root_types.
    bad: ".. story:: GOAL_1\n   :id: GOAL_1\n\n.. req:: REQ_1\n   :id: REQ_1\n   :satisfies: GOAL_1\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: GOAL_1\n\n.. req:: REQ_3\n   :id: REQ_3"
    good: ".. story:: GOAL_1\n   :id: GOAL_1\n\n.. req:: REQ_3\n   :id: REQ_3\n   :satisfies: GOAL_1"
  ko:
    title: 상위 없음
    message: “{1}” 요구사항 {3}개 중 {2}개에는 상위가 있는데 {0}에는 없습니다.
    why: 이 요구사항이 왜 필요한지, 상위 요구가 바뀔 때 어디에 영향이 있는지 알 수 없습니다.
    how: 근거가 되는 항목에 링크하세요. 상위가 필요 없는 유형이면 root_types에 적으세요.
    bad: ".. story:: GOAL_1\n   :id: GOAL_1\n\n.. req:: REQ_1\n   :id: REQ_1\n   :satisfies: GOAL_1\n\n.. req:: REQ_2\n   :id: REQ_2\n   :satisfies: GOAL_1\n\n.. req:: REQ_3\n   :id: REQ_3"
    good: ".. story:: GOAL_1\n   :id: GOAL_1\n\n.. req:: REQ_3\n   :id: REQ_3\n   :satisfies: GOAL_1"
  variants:
    # Too many of its kind have none for that to be sure.
    unsure:
      follow: minor
    like:
      en: {message: "{0} has no parent, though {2} of the {3} “{1}” requirements have one. By its words, {4} may be its parent."}
      ko: {message: "“{1}” 요구사항 {3}개 중 {2}개에는 상위가 있는데 {0}에는 없습니다. 문장으로 보아 {4}{4:이} 상위일 수 있습니다."}
    unsure-like:
      follow: minor
      en: {message: "{0} has no parent, though {2} of the {3} “{1}” requirements have one. By its words, {4} may be its parent."}
      ko: {message: "“{1}” 요구사항 {3}개 중 {2}개에는 상위가 있는데 {0}에는 없습니다. 문장으로 보아 {4}{4:이} 상위일 수 있습니다."}

- id: LINK-CHILDLESS
  name: childless-parent
  habit: form
  severity: minor
  criteria: [C10, C14, C15]
  scope: project
  en:
    title: No child
    message: Nothing derives from {0}, though {2} of the {3} “{1}” requirements have a child.
    why: The next level does not take it up, so it may never be built.
    how: Write the requirements that realise it, or link the ones that do.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n.. req:: REQ_2\n   :id: REQ_2\n\n.. req:: REQ_3\n   :id: REQ_3\n\n.. spec:: SPEC_1\n   :id: SPEC_1\n   :satisfies: REQ_1, REQ_2"
    good: ".. req:: REQ_3\n   :id: REQ_3\n\n.. spec:: SPEC_1\n   :id: SPEC_1\n   :satisfies: REQ_3"
  ko:
    title: 하위 없음
    message: “{1}” 요구사항 {3}개 중 {2}개에는 하위가 있는데 {0}에는 없습니다.
    why: 하위 수준으로 전개되지 않은 요구사항은 구현에서 누락될 수 있습니다.
    how: 하위 요구사항을 작성하거나, 이미 있다면 링크하세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n.. req:: REQ_2\n   :id: REQ_2\n\n.. req:: REQ_3\n   :id: REQ_3\n\n.. spec:: SPEC_1\n   :id: SPEC_1\n   :satisfies: REQ_1, REQ_2"
    good: ".. req:: REQ_3\n   :id: REQ_3\n\n.. spec:: SPEC_1\n   :id: SPEC_1\n   :satisfies: REQ_3"
  variants:
    unsure:
      follow: note

- id: LINK-ASIL
  name: lower-integrity
  severity: major
  criteria: [C15]
  scope: project
  en:
    title: ASIL below the parent's
    message: It is {0}, below the {2} of its parent {1}, and names no decomposition.
    why: A child inherits its parent's integrity level. A lower one is developed with less rigour than the hazard asks for.
    how: Raise the level, or write the decomposition as in B(D).
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: D\n\n.. req:: REQ_2\n   :id: REQ_2\n   :asil: B\n   :satisfies: REQ_1"
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: D\n\n.. req:: REQ_2\n   :id: REQ_2\n   :asil: B(D)\n   :satisfies: REQ_1"
  ko:
    title: 상위보다 낮은 ASIL
    message: 등급이 {0}인데 상위 {1}의 {2}보다 낮고, ASIL 분해 표기도 없습니다.
    why: 하위 요구사항은 상위의 안전 무결성 등급을 상속합니다. 등급이 낮으면 위험 수준에 필요한 만큼 엄격하게 개발되지 않습니다.
    how: 등급을 올리거나, B(D)처럼 분해를 표기하세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: D\n\n.. req:: REQ_2\n   :id: REQ_2\n   :asil: B\n   :satisfies: REQ_1"
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :asil: D\n\n.. req:: REQ_2\n   :id: REQ_2\n   :asil: B(D)\n   :satisfies: REQ_1"

- id: NEED-VALUE
  name: forbidden-value
  habit: form
  severity: minor
  criteria: [R29, R42]
  scope: project
  en:
    title: Value that the project does not allow
    message: “{0}” is “{1}”, but the project allows only {2}.
    why: Filters, reports and the approval process pass over a state or a class that they do not know.
    how: Use one of the allowed values, or add this one to the tailoring.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :status: finished"
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :status: approved"
  ko:
    title: 허용되지 않는 값
    message: “{0}”의 값이 “{1}”인데, 프로젝트가 허용하는 값은 {2}뿐입니다.
    why: 정의되지 않은 상태나 분류는 필터, 보고서, 승인 절차에서 누락됩니다.
    how: 허용된 값을 쓰거나, 이 값을 테일러링에 추가하세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n   :status: finished"
    good: ".. req:: REQ_1\n   :id: REQ_1\n   :status: approved"
  variants:
    convention:
      en:
        message: In {1} of {2} requirements, “{0}” has a value that the tailoring does not allow.
        how: The tailoring and the project have drifted apart. Bring one in line with the other.
      ko:
        message: 요구사항 {2}개 중 {1}개의 “{0}” 값이 테일러링에서 허용되지 않습니다.
        how: 테일러링과 프로젝트가 어긋나 있습니다. 한쪽을 다른 쪽에 맞추세요.

- id: ID-FORMAT
  name: unconventional-id
  habit: form
  severity: minor
  criteria: [R42]
  scope: project
  en:
    title: Id outside the convention
    message: "{0} does not match the project's pattern {1}."
    why: Tools that find ids by their pattern miss it, and readers cannot tell its kind.
    how: Give it an id that fits, and update the links to it.
    bad: ".. req:: horn-1\n   :id: horn-1"
    good: ".. req:: REQ_1\n   :id: REQ_1"
  ko:
    title: 형식에 맞지 않는 ID
    message: "{0}{0:이} 프로젝트의 ID 형식 {1}에 맞지 않습니다."
    why: 형식으로 ID를 찾는 도구에서 누락되고, 읽는 사람도 요구사항의 종류를 알 수 없습니다.
    how: 형식에 맞는 ID를 부여하고, 그 항목을 가리키는 링크도 고치세요.
    bad: ".. req:: horn-1\n   :id: horn-1"
    good: ".. req:: REQ_1\n   :id: REQ_1"
  variants:
    convention:
      en:
        message: "{1} of {2} ids do not match the pattern {0}."
        how: The pattern and the project have drifted apart. Bring one in line with the other.
      ko:
        message: ID {2}개 중 {1}개가 형식 {0}에 맞지 않습니다.
        how: ID 형식과 프로젝트가 어긋나 있습니다. 한쪽을 다른 쪽에 맞추세요.

- id: SET-STRAY
  name: stray-requirement
  severity: note
  criteria: [R41]
  scope: project
  en:
    title: Apart from its series
    message: All other “{0}” requirements are in {1}.
    why: Whoever reads that document will take it for the whole subject.
    how: Move it there, or give it an id of the series that it stands among.
    bad: ".. req:: HORN_9\n   :id: HORN_9"
    good: ".. req:: REQ_9\n   :id: REQ_9"
  ko:
    title: 다른 문서에 있는 요구사항
    message: 다른 “{0}” 요구사항은 모두 {1}에 있습니다.
    why: 그 문서만 읽는 사람은 이 요구사항을 놓치게 됩니다.
    how: 그 문서로 옮기거나, 현재 문서의 체계에 맞는 ID를 부여하세요.
    bad: ".. req:: HORN_9\n   :id: HORN_9"
    good: ".. req:: REQ_9\n   :id: REQ_9"

- id: SET-SYNONYM
  name: synonym
  severity: minor
  criteria: [R36, C11]
  scope: project
  fix: review
  en:
    title: Two names for one thing
    message: The project mostly says “{1}”, and here “{0}”.
    why: A reader must wonder whether two things are meant, and a search finds only half of the requirements.
    how: Accept renames it in every requirement, as one step. To prefer the other name, put that in the glossary.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n   The headlamp shall dim.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   The headlight shall tilt."
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n   The headlamp shall dim.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   The headlamp shall tilt."
  ko:
    title: 용어 불일치
    message: 프로젝트에서는 주로 “{1}”{1:을} 쓰는데 여기서는 “{0}”{0:을} 씁니다.
    why: 서로 다른 대상으로 오해할 수 있고, 검색해도 일부 요구사항만 나옵니다.
    how: 수락하면 모든 요구사항에서 한 번에 이름을 바꿉니다. 다른 쪽 이름을 쓰려면 그것을 용어집에 넣으세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n   전조등은 밝기를 낮춰야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   헤드램프는 각도를 바꿔야 한다."
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n   전조등은 밝기를 낮춰야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   전조등은 각도를 바꿔야 한다."
  variants:
    glossary:
      en:
        message: The glossary says “{1}” for “{0}”.
      ko:
        message: 용어집에서는 “{0}” 대신 “{1}”{1:을} 씁니다.

- id: SET-UNITS
  name: mixed-units
  severity: minor
  follow: note
  criteria: [R36]
  scope: project
  fix: review
  en:
    title: Unit written another way
    message: The project mostly writes this unit “{1}”, and here “{0}”.
    why: Figures in different units are compared wrongly, or not at all.
    how: Write it as the other requirements do.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n   The delay shall be 200 ms.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   The timeout shall be 0.8 s."
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n   The delay shall be 200 ms.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   The timeout shall be 800 ms."
  ko:
    title: 단위 표기 불일치
    message: 프로젝트에서는 이 단위를 주로 “{1}”{1:으로} 쓰는데 여기서는 “{0}”{0:으로} 씁니다.
    why: 단위가 다르면 수치를 잘못 비교하거나 비교 자체를 놓치기 쉽습니다.
    how: 다른 요구사항과 같은 방식으로 쓰세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n   지연은 200 ms여야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   대기 시간은 0.8초여야 한다."
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n   지연은 200 ms여야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   대기 시간은 800 ms여야 한다."
  variants:
    system:
      follow: minor
      en:
        message: “{0}” is in another system of units than most figures of its kind, such as “{1}”.
      ko:
        message: “{0}”{0:은} “{1}” 등 같은 종류의 수치 대부분과 단위계가 다릅니다.
    scale:
      en:
        message: The project gives short times in milliseconds, as in “{1}”, and here “{0}”.
      ko:
        message: 프로젝트에서는 짧은 시간을 “{1}”처럼 밀리초로 쓰는데 여기서는 “{0}”{0:으로} 씁니다.

- id: SET-NUMBERS
  name: mixed-number-formats
  severity: minor
  follow: note
  criteria: [R40]
  scope: project
  fix: safe
  en:
    title: Number written another way
    message: “{0}” is spaced unlike most figures, such as “{1}”.
    why: A search for a figure finds only one of its forms.
    how: Write it as the other requirements do.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n   The delay shall be 200 ms.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   The supply shall be 12V."
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n   The delay shall be 200 ms.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   The supply shall be 12 V."
  ko:
    title: 숫자 표기 불일치
    message: “{0}”{0:은} “{1}” 등 대부분의 수치와 띄어쓰기가 다릅니다.
    why: 표기가 섞여 있으면 수치를 검색해도 일부만 나옵니다.
    how: 다른 요구사항과 같은 방식으로 쓰세요.
    bad: ".. req:: REQ_1\n   :id: REQ_1\n\n   지연은 200 ms여야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   전압은 12V여야 한다."
    good: ".. req:: REQ_1\n   :id: REQ_1\n\n   지연은 200 ms여야 한다.\n\n.. req:: REQ_2\n   :id: REQ_2\n\n   전압은 12 V여야 한다."
  variants:
    thousands:
      en:
        message: “{0}” groups its digits unlike most large figures, such as “{1}”.
      ko:
        message: “{0}”{0:은} “{1}” 등 대부분의 큰 수와 자릿수 구분이 다릅니다.
