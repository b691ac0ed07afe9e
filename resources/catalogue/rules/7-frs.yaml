# The FRS contract. {1} is the section. Each example is one section, which the tests put into a sound FRS.
- id: FRS-STRUCTURE
  name: faulty-structure
  severity: blocker
  criteria: []
  fix: review
  scope: document
  en:
    title: Section missing, empty or misplaced
    message: The section “{0}” is missing.
    why: A reader cannot tell whether a subject was considered and does not apply, or was forgotten.
    how: Add the section. Where nothing applies and the profile allows it, write “None.”
    bad: "## Trigger\n\nNone."
    good: "## Trigger\n\nThe Tenant reports a defect."
  ko:
    title: 절의 누락, 공란, 순서 오류
    message: “{0}” 절이 없습니다.
    why: 검토한 끝에 해당 사항이 없는 것인지, 빠뜨린 것인지 읽는 사람이 알 수 없습니다.
    how: 절을 추가하세요. 해당 사항이 없고 프로필이 허용하면 “없음.”이라고 쓰세요.
    bad: "## 트리거\n\n없음."
    good: "## 트리거\n\n입주자가 하자를 신고한다."
  variants:
    empty:
      en:
        message: “{0}” says nothing, and it needs content.
        how: Write the section; “None” will not do here.
      ko:
        message: “{0}” 절에는 내용이 있어야 하는데 비어 있습니다.
        how: 내용을 쓰세요. 이 절에는 “없음”을 쓸 수 없습니다.
    blank:
      severity: major
      en:
        message: “{0}” is empty, and does not say “None”.
        bad: "## Form Fields"
        good: "## Form Fields\n\nNone."
        how: Write what applies, or “None.”
      ko:
        message: “{0}” 절이 비어 있고 “없음”이라고도 적혀 있지 않습니다.
        bad: "## 입력 항목"
        good: "## 입력 항목\n\n없음."
        how: 해당하는 내용이나 “없음.”을 쓰세요.
    no-history:
      severity: major
      en:
        message: “{0}” has no entry.
        how: Add the first version, with its date, its author and its source.
      ko:
        message: “{0}” 절에 항목이 없습니다.
        how: 첫 버전의 날짜와 작성자, 출처를 적으세요.
    order:
      severity: minor
      en:
        message: “{0}” is out of order.
        bad: "## 7. Main Flow\n\n## 6. Trigger"
        good: "## 6. Trigger\n\n## 7. Main Flow"
        how: Move it to its place.
      ko:
        message: “{0}” 절의 순서가 맞지 않습니다.
        bad: "## 7. 기본 흐름\n\n## 6. 트리거"
        good: "## 6. 트리거\n\n## 7. 기본 흐름"
        how: 제자리로 옮기세요.
    extra:
      severity: major
      en:
        message: The profile has no section “{0}”.
        bad: "## Limits\n\nA report has at most five photos."
        good: "## Business Rules\n\n- BR-03: A report has at most five photos."
        how: Move its content into the sections that the profile has.
      ko:
        message: 프로필에 “{0}” 절은 없습니다.
        bad: "## 제한\n\n신고 한 건의 사진은 다섯 장까지다."
        good: "## 업무 규칙\n\n- BR-03: 신고 한 건의 사진은 다섯 장까지다."
        how: 내용을 프로필에 있는 절로 옮기세요.

- id: FRS-MINIMUM
  name: too-few-entries
  severity: blocker
  criteria: []
  scope: document
  en:
    title: Too few rules or cases
    message: “{0}” has {2} of the {3} {3|entry|entries} that it needs.
    why: An operation with no limits and no way to go wrong has not been thought through.
    how: Ask the business owner what limits the operation and what can go wrong. Shallot invents neither.
    bad: "## Edge Cases\n\n- EC-01: The flat is vacant; the report goes to the owner."
    good: "## Edge Cases\n\n- EC-01: The flat is vacant; the report goes to the owner.\n- EC-02: The defect is already known; the reports are joined."
  ko:
    title: 규칙이나 사례 부족
    message: “{0}” 절에는 항목이 {3}개 이상 필요한데 {2}개뿐입니다.
    why: 제약이나 예외 상황이 없다면 업무를 충분히 분석하지 않았을 가능성이 큽니다.
    how: 업무의 제약과 예외 상황을 업무 담당자에게 확인하세요. Shallot은 내용을 임의로 추가하지 않습니다.
    bad: "## 경계 사례\n\n- EC-01: 공실이면 소유자에게 신고가 간다."
    good: "## 경계 사례\n\n- EC-01: 공실이면 소유자에게 신고가 간다.\n- EC-02: 이미 접수된 하자이면 신고를 합친다."

- id: FRS-CHECKLIST
  name: failed-checklist
  severity: major
  criteria: []
  scope: document
  en:
    title: Checklist question failed
    message: "No exception flow covers: {0}."
    why: "A business owner signs off only what they can check: testable requirements, the three ways to fail, and outcomes in their own terms."
    how: Add a flow for each, with its trigger, outcome and resolution.
    bad: "## Postconditions\n\nThe is_open flag is set."
    good: "## Postconditions\n\nThe defect awaits a visit."
  ko:
    title: 체크리스트 미충족
    message: "다음 경우를 다루는 예외 흐름이 없습니다: {0}."
    why: 업무 담당자는 직접 확인할 수 있는 내용만 승인할 수 있습니다. 따라서 요구사항은 시험할 수 있어야 하고, 세 가지 실패 상황을 다루어야 하며, 결과는 업무 용어로 써야 합니다.
    how: 경우마다 조건과 결과, 해결 방법을 갖춘 흐름을 추가하세요.
    bad: "## 사후 조건\n\n접수 플래그가 설정된다."
    good: "## 사후 조건\n\n하자가 방문 점검을 기다린다."
  variants:
    untestable:
      criteria: [R7, R34, C3, C7]
      en:
        message: A business owner cannot test “{0}”.
        bad: "- FR-1: The system shall normalise the payload."
        good: "- FR-1: The system shall show the report's number to the Tenant."
        how: Say what can be observed, in business units such as minutes or working days.
      ko:
        message: 업무 담당자가 “{0}”{0:을} 시험할 수 없습니다.
        bad: "- FR-1: 시스템은 페이로드를 정규화해야 한다."
        good: "- FR-1: 시스템은 입주자에게 신고 번호를 보여 주어야 한다."
        how: 분이나 영업일 같은 업무 단위로, 관찰할 수 있는 결과를 쓰세요.
    system-state:
      en:
        message: “{0}” is a state of the software, and no business outcome.
        how: Say what has changed for the people involved.
      ko:
        message: “{0}”{0:은} 업무 결과가 아니라 소프트웨어의 상태입니다.
        how: 관련된 사람에게 무엇이 달라졌는지 쓰세요.

- id: FRS-TECH-DETAIL
  name: technical-detail
  severity: blocker
  criteria: []
  term: true
  scope: document
  en:
    title: Technical detail
    message: “{0}” in {1} says how the software is built.
    why: A business owner cannot approve it, and the FRS goes out of date when the design changes.
    how: Say what the business gets. If the word has a business meaning here, allow it as a project term.
    bad: "## Main Flow\n\n1. **System** writes the report to MongoDB."
    good: "## Main Flow\n\n1. **System** records the report."
  ko:
    title: 기술 세부 사항
    message: "{1}의 “{0}”{0:은} 소프트웨어의 구현 방법입니다."
    why: 업무 담당자가 승인할 수 없는 내용이고, 설계가 바뀔 때마다 FRS도 고쳐야 합니다.
    how: 업무상의 결과를 쓰세요. 이 문서에서 업무 용어로 쓴 것이라면 프로젝트 용어로 허용하세요.
    bad: "## 기본 흐름\n\n1. **시스템**은 신고를 데이터베이스에 넣는다."
    good: "## 기본 흐름\n\n1. **시스템**은 신고를 기록한다."
  variants:
    gesture:
      severity: major
      en:
        message: “{0}” in {1} prescribes a gesture.
        bad: "1. **Tenant** double-clicks the report."
        good: "1. **Tenant** opens the report."
        how: Say what the actor chooses or changes, and leave the gesture to the design.
      ko:
        message: "{1}의 “{0}”{0:은} 조작 방법을 지정합니다."
        bad: "1. **입주자**는 신고를 더블 클릭한다."
        good: "1. **입주자**는 신고를 연다."
        how: 행위자가 무엇을 고르거나 바꾸는지만 쓰고, 조작 방법은 설계에 맡기세요.

- id: FRS-CROSS-MODULE
  name: other-module
  severity: major
  criteria: []
  scope: document
  en:
    title: Another module's business
    message: This actor belongs to “{0}”.
    why: That module's owners will not read this FRS, and their own may say otherwise.
    how: Move it to that module's FRS, and name that FRS under Dependencies or as out of scope.
    bad: "## Postconditions\n\nThe Payroll module pays the caretaker."
    good: "## Postconditions\n\nThe defect awaits a visit."
  ko:
    title: 다른 모듈의 업무
    message: 이 행위자는 “{0}”에 속합니다.
    why: 그 모듈의 담당자는 이 FRS를 읽지 않으며, 그쪽 FRS에는 다르게 적혀 있을 수 있습니다.
    how: 그 모듈의 FRS로 옮기고, 의존성이나 범위 제외 항목에서 그 FRS를 참조하세요.
    bad: "## 사후 조건\n\n급여 모듈이 수당을 지급한다."
    good: "## 사후 조건\n\n하자가 방문 점검을 기다린다."
  variants:
    rule:
      en:
        message: This rule governs “{0}”.
        bad: "- BR-02: The Payroll module pays overtime at 150 %."
        good: "- BR-02: An urgent defect is visited within a day."
      ko:
        message: 이 규칙은 “{0}”{0:을} 대상으로 합니다.
        bad: "- BR-02: 급여 모듈은 초과 근무에 150 %를 지급한다."
        good: "- BR-02: 긴급 하자는 하루 안에 방문한다."
    outcome:
      en:
        message: This outcome lies in “{0}”.
      ko:
        message: 이 결과는 “{0}”에 속합니다.

- id: FRS-DANGLING-ID
  name: unknown-frs
  severity: blocker
  criteria: []
  scope: project
  fix: review
  en:
    title: Dependency that does not exist
    message: "{0} is not among the project's FRS documents."
    why: The operation relies on another that nobody has specified.
    how: Correct the id, write that FRS, or remove the entry.
    bad: "## Dependencies\n\n**Inter-FRS Dependencies:**\n- FRS-PM-90: Sign a Lease\n\n**System & Technical Dependencies:**\n- The platform baseline applies."
    good: "## Dependencies\n\n**Inter-FRS Dependencies:**\n- None.\n\n**System & Technical Dependencies:**\n- The platform baseline applies."
  ko:
    title: 존재하지 않는 의존 대상
    message: "{0}{0:은} 프로젝트에 없는 FRS입니다."
    why: 명세되지 않은 업무에 의존하게 됩니다.
    how: ID를 바로잡거나, 그 FRS를 쓰거나, 항목을 삭제하세요.
    bad: "## 의존성\n\n**FRS 간 의존성:**\n- FRS-PM-90: 임대 계약\n\n**시스템 및 기술 의존성:**\n- 플랫폼 기준을 따른다."
    good: "## 의존성\n\n**FRS 간 의존성:**\n- 없음.\n\n**시스템 및 기술 의존성:**\n- 플랫폼 기준을 따른다."

- id: FRS-NFR
  name: engineers-target
  severity: major
  criteria: []
  term: true
  scope: document
  en:
    title: Engineer's target
    message: “{0}” is a target for engineers, and nothing that is owed to the user.
    why: A business owner cannot judge whether the figure is enough, so their approval would mean nothing.
    how: Say what the user may count on, in minutes, working days or opening hours.
    bad: "## Non-Functional Requirements\n\n- The reply takes at most 300 ms."
    good: "## Non-Functional Requirements\n\n- The Tenant has a receipt within one minute."
  ko:
    title: 기술적 목표치
    message: “{0}”{0:은} 사용자에게 약속하는 내용이 아니라 기술적 목표치입니다.
    why: 업무 담당자는 그 수치가 충분한지 판단할 수 없으므로 승인해도 의미가 없습니다.
    how: 사용자가 기대할 수 있는 바를 분, 영업일, 영업시간 같은 단위로 쓰세요.
    bad: "## 비기능 요구사항\n\n- 응답은 300 ms 이내여야 한다."
    good: "## 비기능 요구사항\n\n- 입주자는 1분 안에 접수증을 받는다."

- id: FRS-BUNDLED
  name: several-operations
  severity: blocker
  criteria: []
  scope: document
  en:
    title: More than one operation
    message: Both {2} and {3} make something final in this flow.
    why: A stakeholder may want one operation and not the other, and can approve only the whole FRS.
    how: Give each operation an FRS of its own, and make one depend on the other.
    bad: "## Main Flow\n\n1. **Tenant** submits the report.\n2. **Caretaker** approves the repair."
    good: "## Main Flow\n\n1. **Tenant** submits the report.\n2. **Caretaker** is told of it."
  ko:
    title: 둘 이상의 업무
    message: 이 흐름에서 {2}{2:과} {3}{3:이} 각각 별개의 결과를 확정합니다.
    why: 이해관계자는 한 업무만 원할 수도 있는데, 승인은 FRS 전체에만 할 수 있습니다.
    how: 업무마다 FRS를 따로 쓰고 의존성으로 연결하세요.
    bad: "## 기본 흐름\n\n1. **입주자**는 신고를 제출한다.\n2. **관리인**은 수리를 승인한다."
    good: "## 기본 흐름\n\n1. **입주자**는 신고를 제출한다.\n2. **관리인**은 통보를 받는다."
  variants:
    triggers:
      en:
        message: The operation starts both on request and by a schedule.
        bad: "## Trigger\n\nThe Tenant asks for it, or it runs every night."
        good: "## Trigger\n\nThe Tenant asks for it."
      ko:
        message: 업무가 요청으로도 시작되고 일정에 따라서도 시작됩니다.
        bad: "## 트리거\n\n입주자가 요청하거나 매일 밤 실행된다."
        good: "## 트리거\n\n입주자가 요청한다."
    notification:
      en:
        message: This notification starts a workflow of “{0}”.
        bad: "- The notice starts the Payroll module's approval."
        good: "- The Caretaker is told of the new report."
      ko:
        message: 이 알림으로 “{0}”의 업무가 시작됩니다.
        bad: "- 알림이 급여 모듈의 승인 절차를 시작한다."
        good: "- 관리인에게 새 신고를 알린다."

- id: FRS-DEPENDENCIES
  name: incomplete-dependencies
  severity: major
  criteria: []
  fix: review
  scope: document
  en:
    title: Dependency list incomplete
    message: The list “{0}” is missing or has no entry.
    why: Without both lists nobody knows what must be in place before the operation can go live.
    how: Add the list under its label. The list of other FRS documents may say “None.”
    bad: "## Dependencies\n\n**Inter-FRS Dependencies:**\n\n**System & Technical Dependencies:**\n- The platform baseline applies."
    good: "## Dependencies\n\n**Inter-FRS Dependencies:**\n- None.\n\n**System & Technical Dependencies:**\n- The platform baseline applies."
  ko:
    title: 의존성 목록 미비
    message: “{0}” 목록이 없거나 비어 있습니다.
    why: 두 목록이 모두 있어야 업무를 시작하기 전에 무엇이 갖춰져야 하는지 알 수 있습니다.
    how: 제목을 달아 목록을 추가하세요. FRS 간 목록에는 “없음.”을 쓸 수 있습니다.
    bad: "## 의존성\n\n**FRS 간 의존성:**\n\n**시스템 및 기술 의존성:**\n- 플랫폼 기준을 따른다."
    good: "## 의존성\n\n**FRS 간 의존성:**\n- 없음.\n\n**시스템 및 기술 의존성:**\n- 플랫폼 기준을 따른다."
  variants:
    blank:
      en:
        message: “{0}” is blank, and does not say “None”.
      ko:
        message: “{0}” 목록이 비어 있고 “없음”이라고도 적혀 있지 않습니다.
    no-baseline:
      en:
        message: “{0}” does not point to the platform baseline.
        bad: "**System & Technical Dependencies:**\n- The user is signed in."
        good: "**System & Technical Dependencies:**\n- The platform baseline applies."
        how: Say in the system list that the baseline applies.
      ko:
        message: “{0}” 절이 플랫폼 기준 문서를 참조하지 않습니다.
        bad: "**시스템 및 기술 의존성:**\n- 사용자가 로그인해 있다."
        good: "**시스템 및 기술 의존성:**\n- 플랫폼 기준을 따른다."
        how: 시스템 목록에 플랫폼 기준 문서를 따른다고 적으세요.
    downstream:
      severity: minor
      en:
        message: This FRS follows the operation, and is no dependency of it.
        bad: "**Inter-FRS Dependencies:**\n- FRS-PM-05: Close a Report (downstream)"
        good: "**Inter-FRS Dependencies:**\n- FRS-PM-02: Sign a Lease"
        how: Name it under Postconditions.
      ko:
        message: 이 FRS는 의존 대상이 아니라 후속 업무입니다.
        bad: "**FRS 간 의존성:**\n- FRS-PM-05: 신고 종결 (후속)"
        good: "**FRS 간 의존성:**\n- FRS-PM-02: 임대 계약"
        how: 사후 조건에 적으세요.

- id: FRS-TRACE
  name: untraced-requirement
  severity: blocker
  criteria: []
  scope: document
  en:
    title: Requirement and criterion not tied
    message: No acceptance criterion cites {0}, which is a Must.
    why: The operation could be accepted without the requirement ever being checked.
    how: Write a criterion with concrete values, and cite the requirement under “Traces to”.
    bad: "## Acceptance Criteria\n\n- AC-01: A filed report has a number. (FR-PM-01-07)"
    good: "## Acceptance Criteria\n\n- AC-01: A filed report has a number. (FR-PM-01-01)"
  ko:
    title: 요구사항과 인수 기준의 추적 누락
    message: 필수 요구사항 {0}{0:을} 참조하는 인수 기준이 없습니다.
    why: 그 요구사항을 한 번도 확인하지 않고 업무가 인수될 수 있습니다.
    how: 구체적인 값이 든 인수 기준을 쓰고, 추적 열에 요구사항 ID를 적으세요.
    bad: "## 인수 기준\n\n- AC-01: 접수된 신고에는 번호가 있다. (FR-PM-01-07)"
    good: "## 인수 기준\n\n- AC-01: 접수된 신고에는 번호가 있다. (FR-PM-01-01)"
  variants:
    untraced:
      en:
        message: This criterion traces to no requirement.
        bad: "- AC-01: A filed report has a number."
        good: "- AC-01: A filed report has a number. (FR-PM-01-01)"
      ko:
        message: 이 인수 기준에 연결된 요구사항이 없습니다.
        bad: "- AC-01: 접수된 신고에는 번호가 있다."
        good: "- AC-01: 접수된 신고에는 번호가 있다. (FR-PM-01-01)"
    unknown:
      severity: major
      en:
        message: This criterion cites {0}, which does not exist.
      ko:
        message: 이 인수 기준이 참조하는 {0}{0:이} 없습니다.
    repeats:
      severity: minor
      en:
        message: This criterion only repeats {0}.
        bad: "- AC-01: The system shall number each report. (FR-PM-01-01)"
        good: "- AC-01: Two reports filed in turn show different numbers. (FR-PM-01-01)"
      ko:
        message: 이 인수 기준은 {0}{0:을} 반복할 뿐입니다.
        bad: "- AC-01: 시스템은 신고마다 번호를 붙여야 한다. (FR-PM-01-01)"
        good: "- AC-01: 잇달아 접수한 두 신고의 번호가 서로 다르다. (FR-PM-01-01)"

- id: FRS-OPEN-QUESTION
  name: unsorted-question
  severity: major
  criteria: []
  scope: document
  en:
    title: Open question not sorted
    message: This question is tagged neither [blocking], [post-approval] nor [deferred].
    why: Nobody can tell whether approval must wait for the answer.
    how: Add one of the three tags.
    bad: "## Open Questions\n\n- Who pays for a false alarm?"
    good: "## Open Questions\n\n- [post-approval] Who pays for a false alarm?"
  ko:
    title: 분류되지 않은 미결 사항
    message: 이 질문에 [blocking], [post-approval], [deferred] 태그가 하나도 없습니다.
    why: 답이 나올 때까지 승인을 미뤄야 하는지 알 수 없습니다.
    how: 세 태그 중 하나를 붙이세요.
    bad: "## 미결 사항\n\n- 오인 신고 비용은 누가 내는가?"
    good: "## 미결 사항\n\n- [post-approval] 오인 신고 비용은 누가 내는가?"
  variants:
    no-follow-up:
      severity: minor
      en:
        message: This deferred question names no ENH reference and is not marked as pending.
        bad: "- [deferred] Can a report be filed by phone?"
        good: "- [deferred] Can a report be filed by phone? (ENH-12)"
        how: Name the enhancement that takes it up, or write “pending”.
      ko:
        message: 보류한 이 질문에는 ENH 번호도 pending 표시도 없습니다.
        bad: "- [deferred] 전화로도 신고할 수 있는가?"
        good: "- [deferred] 전화로도 신고할 수 있는가? (ENH-12)"
        how: 후속 개선 항목의 번호나 “pending”을 적으세요.
    no-label:
      en:
        message: This question is blocking, but the issue lacks the label “Discussion”.
        bad: "- [blocking] Who pays for a false alarm?\nLabels: FRS"
        good: "- [blocking] Who pays for a false alarm?\nLabels: FRS, Discussion"
        how: Add the label in GitLab, and fetch the issue again.
      ko:
        message: 승인 전에 해결해야 하는 질문인데 이슈에 “Discussion” 라벨이 없습니다.
        bad: "- [blocking] 오인 신고 비용은 누가 내는가?\n레이블: FRS"
        good: "- [blocking] 오인 신고 비용은 누가 내는가?\n레이블: FRS, Discussion"
        how: GitLab에서 라벨을 붙이고 이슈를 다시 가져오세요.
    unconfirmed:
      en:
        message: This was inferred from code, and no open question asks whether it is meant.
        bad: "- BR-04: A report lapses after 30 days. [inferred from code]"
        good: "- [post-approval] Is BR-04, the lapse after 30 days, meant?"
        how: Add a question that names it, or have it confirmed and remove the tag.
      ko:
        message: 코드에서 추정한 내용인데, 의도한 것인지 묻는 미결 사항이 없습니다.
        bad: "- BR-04: 신고는 30일 뒤에 소멸한다. [inferred from code]"
        good: "- [post-approval] BR-04의 30일 소멸은 의도한 것인가?"
        how: 이 항목에 대한 질문을 추가하거나, 확인을 받은 뒤 태그를 삭제하세요.

- id: FRS-GLOSSARY
  name: glossary-mismatch
  severity: minor
  criteria: []
  fix: review
  scope: document
  en:
    title: Terms do not match the glossary
    message: The project term “{0}” is used but not listed.
    why: The list tells a reader which words have a fixed meaning, and where to find it.
    how: List each project term that the FRS uses, and no other.
    bad: "## Glossary\n\n- Deposit"
    good: "## Glossary\n\n- Tenant"
  ko:
    title: 용어집과 맞지 않는 용어
    message: 프로젝트 용어 “{0}”{0:을} 사용했지만 용어 절에는 없습니다.
    why: 용어 절이 정확해야 어떤 단어가 정의된 용어이고 정의가 어디에 있는지 알 수 있습니다.
    how: FRS에서 사용하는 프로젝트 용어만 빠짐없이 나열하세요.
    bad: "## 용어\n\n- 보증금"
    good: "## 용어\n\n- Tenant"
  variants:
    unused:
      en:
        message: “{0}” is listed but not used.
      ko:
        message: “{0}”{0:은} 목록에만 있고 쓰이지 않습니다.
    undefined:
      severity: major
      en:
        message: The project's glossary does not have “{0}”.
        bad: "## Glossary\n\n- Renter"
        good: "## Glossary\n\n- Tenant"
        how: Define it in the project's glossary.
      ko:
        message: 프로젝트 용어집에 “{0}”{0:이} 없습니다.
        bad: "## 용어\n\n- 세 든 사람"
        good: "## 용어\n\n- 입주자"
        how: 프로젝트 용어집에 정의하세요.

- id: FRS-BASELINE
  name: repeated-baseline
  severity: major
  criteria: []
  scope: document
  en:
    title: Baseline repeated
    message: This repeats the platform baseline.
    why: When the baseline changes, the copy stays behind and contradicts it.
    how: Point to the baseline, and keep only what this operation adds.
    bad: "## Auditability\n\nEach change is kept with its author and its time."
    good: "## Auditability\n\nThe platform baseline applies."
  ko:
    title: 플랫폼 기준 문서와 중복
    message: 플랫폼 기준 문서의 내용을 반복하고 있습니다.
    why: 기준 문서가 바뀌어도 옮겨 적은 내용은 그대로 남아 서로 어긋나게 됩니다.
    how: 기준 문서는 참조만 하고, 이 업무에 추가되는 내용만 남기세요.
    bad: "## 감사 가능성\n\n모든 변경은 작성자, 시각과 함께 보관한다."
    good: "## 감사 가능성\n\n플랫폼 기준을 따른다."

- id: FRS-NON-RULE
  name: rule-without-limit
  severity: minor
  criteria: []
  scope: document
  en:
    title: Rule that rules nothing
    message: This only says that no limit applies.
    why: Nothing can break it, so it does not count towards the minimum.
    how: Remove it, or move it to Assumptions.
    bad: "## Business Rules\n\n- BR-01: There is no limit on the number of photos."
    good: "## Business Rules\n\n- BR-01: A report has at most 6 photos."
  ko:
    title: 실효성 없는 규칙
    message: 제한이 없다는 내용뿐입니다.
    why: 위반할 수 없는 규칙이므로 최소 개수에 포함하지 않습니다.
    how: 삭제하거나 가정 절로 옮기세요.
    bad: "## 업무 규칙\n\n- BR-01: 사진 수에는 제한이 없다."
    good: "## 업무 규칙\n\n- BR-01: 신고 한 건에 사진은 6장까지 붙인다."
