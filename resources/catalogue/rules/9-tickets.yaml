# A feature file beside its ticket. Each example is a line or two of one of the ticket's files, after that file's name.
- id: SCN-COVERAGE
  name: criterion-without-scenario
  severity: major
  criteria: []
  scope: document
  en:
    title: Criterion without a scenario
    message: "No scenario is tagged {0}: “{1}”."
    why: What no scenario proves can be left out of the product unnoticed.
    how: Write a scenario for it, or tag the one that proves it.
    bad: "spec.md: #### oven.BAK1.R2 — The lamp lights"
    good: "spec.md: #### oven.BAK1.R1 — The oven heats"
  ko:
    title: 시나리오가 없는 기준
    message: "{0} 태그가 붙은 시나리오가 없습니다: “{1}”."
    why: 시나리오로 검증하지 않는 기준은 구현에서 누락되어도 알 수 없습니다.
    how: 시나리오를 작성하거나, 이 기준을 검증하는 시나리오에 태그를 붙이세요.
    bad: "spec.md: #### oven.BAK1.R2 — 램프가 켜진다"
    good: "spec.md: #### oven.BAK1.R1 — 오븐이 가열된다"
  variants:
    invariant:
      severity: blocker
      en:
        message: "No scenario would catch a breach of the invariant {0}: “{1}”."
        how: Write the scenario that fails when it is broken.
      ko:
        message: "불변 조건 {0}의 위반을 검출할 시나리오가 없습니다: “{1}”."
        how: 이 조건을 위반하면 실패하는 시나리오를 작성하세요.
- id: SCN-NEGATIVE
  name: no-rejection-path
  severity: major
  criteria: []
  scope: document
  en:
    title: No rejection path
    message: The scenarios of {0} show only success.
    why: A product that accepts everything passes every happy path.
    how: "Add a scenario tagged @rejection: a duplicate, something not found, not allowed, or a precondition that fails."
    bad: "oven.feature: @oven.BAK1.R1"
    good: "oven.feature: @oven.BAK1.R1 @rejection"
  ko:
    title: 거부 경로 없음
    message: "{0}의 시나리오는 성공하는 경우만 다룹니다."
    why: 무엇이든 받아들이는 제품도 정상 경로는 모두 통과합니다.
    how: 중복, 대상 없음, 권한 없음, 사전 조건 불충족 등의 시나리오를 @rejection 태그와 함께 추가하세요.
    bad: "oven.feature: @oven.BAK1.R1"
    good: "oven.feature: @oven.BAK1.R1 @rejection"
- id: SCN-OWNERSHIP
  name: faulty-lineage
  severity: blocker
  criteria: []
  scope: document
  en:
    title: Scenario under the wrong Rule
    message: The spec has this job, but no criterion {0}.
    why: A scenario counts as proof of the criterion that its tag names, so a wrong tag hides a gap.
    how: Tag the criterion that the scenario proves, or add it to spec.md.
    bad: "oven.feature: @oven.BAK1.R9"
    good: "oven.feature: @oven.BAK1.R1"
  ko:
    title: 소속 Rule이 잘못된 시나리오
    message: 명세에 이 작업은 있지만 {0} 기준은 없습니다.
    why: 시나리오는 태그가 가리키는 기준의 검증 근거가 되므로, 태그가 틀리면 검증 누락이 드러나지 않습니다.
    how: 시나리오가 검증하는 기준으로 태그를 고치거나 spec.md에 기준을 추가하세요.
    bad: "oven.feature: @oven.BAK1.R9"
    good: "oven.feature: @oven.BAK1.R1"
  variants:
    orphan:
      en:
        message: "{0} belongs to no job of the spec."
        how: Correct the tag, or add the job to spec.md.
      ko:
        message: "{0}{0:은} 명세의 어느 작업에도 속하지 않습니다."
        how: 태그를 고치거나 spec.md에 작업을 추가하세요.
    two:
      severity: major
      en:
        message: With the tags it inherits, a scenario proves both {0} and {1}.
        how: Keep one lineage tag for each scenario.
      ko:
        message: 상속된 태그까지 포함하면 한 시나리오가 {0}{0:과} {1}{1:을} 함께 검증합니다.
        how: 추적 태그는 시나리오마다 하나만 두세요.
    name:
      severity: major
      en:
        message: The tag says {0}, and the Rule’s name says {1}.
        how: Make the two agree, or move the scenario.
      ko:
        message: 태그는 {0}인데 Rule 이름은 {1}입니다.
        how: 둘을 맞추거나 시나리오를 옮기세요.
    kinds:
      severity: major
      en:
        message: The job {0} has both numbered Rules and acceptance criteria.
        how: Use one kind for each job.
      ko:
        message: "{0} 작업에 번호가 붙은 Rule과 인수 기준이 섞여 있습니다."
        how: 작업마다 한 종류만 쓰세요.
- id: SCN-SURFACE
  name: surface-unproved
  severity: major
  criteria: []
  scope: document
  en:
    title: Surface without proof
    message: The affected surface “{0}” has no scenario tagged @surface.{1}, and no skip.
    why: A behaviour that works in one app or device may be broken in another.
    how: Tag the scenario that runs there, or write “skip:” and the reason in spec.md.
    bad: "spec.md: ## Surfaces\nAffected:\n- Phone app"
    good: "spec.md: ## Surfaces\nAffected:\n- Phone app — skip: it only shows the state"
  ko:
    title: 검증되지 않은 접점
    message: 영향받는 접점 “{0}”에 @surface.{1} 태그가 붙은 시나리오도, 생략 표시도 없습니다.
    why: 한 앱이나 장치에서 정상인 동작도 다른 곳에서는 실패할 수 있습니다.
    how: 그곳에서 실행되는 시나리오에 태그를 붙이거나 spec.md에 “skip:”과 이유를 쓰세요.
    bad: "spec.md: ## Surfaces\nAffected:\n- 휴대폰 앱"
    good: "spec.md: ## Surfaces\nAffected:\n- 휴대폰 앱 — skip: 상태만 보여 준다"
  variants:
    stale:
      en:
        message: "@{0} names a surface that the spec does not list as affected."
        how: Correct the tag, or list the surface in spec.md.
      ko:
        message: "@{0} 태그의 접점은 명세의 영향받는 접점 목록에 없습니다."
        how: 태그를 고치거나 spec.md에 접점을 추가하세요.
    reason:
      en:
        message: The surface “{0}” is skipped without a reason.
        how: Write the reason after “skip:”.
      ko:
        message: 접점 “{0}”{0:을} 이유 없이 생략했습니다.
        how: “skip:” 뒤에 이유를 쓰세요.
- id: SCN-DEMO
  name: demo-unproved
  severity: major
  criteria: []
  scope: document
  en:
    title: Killer Demo without proof
    message: No scenario is tagged @demo to show “{0}”.
    why: The demo is the claim that the release is sold on.
    how: Tag the one scenario that shows the Payoff, or write “skip:” and the reason in spec.md.
    bad: "spec.md: ## Killer Demo\n- **Payoff:** Bread at dawn"
    good: "spec.md: ## Killer Demo\nskip: nothing new to show"
  ko:
    title: 검증되지 않은 핵심 데모
    message: “{0}”{0:을} 보여 줄 @demo 시나리오가 없습니다.
    why: 핵심 데모는 이번 릴리스가 내세우는 가치이므로 반드시 검증해야 합니다.
    how: 기대 효과(Payoff)를 보여 주는 시나리오 하나에 태그를 붙이거나 spec.md에 “skip:”과 이유를 쓰세요.
    bad: "spec.md: ## Killer Demo\n- **Payoff:** 새벽에 완성되는 빵"
    good: "spec.md: ## Killer Demo\nskip: 새로 보여 줄 것이 없다"
  variants:
    second:
      en:
        message: This is a second scenario tagged {0}.
        how: Keep the tag on the one that shows the Payoff.
      ko:
        message: "{0} 태그가 붙은 두 번째 시나리오입니다."
        how: 기대 효과(Payoff)를 보여 주는 시나리오에만 태그를 남기세요.
    undeclared:
      en:
        message: This scenario is tagged {0}, and the spec declares no Killer Demo.
        how: Remove the tag, or declare the demo.
      ko:
        message: "{0} 태그가 있지만 명세에 핵심 데모가 없습니다."
        how: 태그를 삭제하거나 데모를 선언하세요.
- id: SCN-PERSONA
  name: unknown-persona
  severity: major
  criteria: []
  scope: document
  en:
    title: Unknown persona
    message: “{0}” is no persona of personas.md.
    why: Nobody can check the scenarios against the needs of a person who is not described.
    how: Correct the name or the code, or describe the persona.
    bad: "personas.md: ## Customer"
    good: "personas.md: ## Baker"
  ko:
    title: 정의되지 않은 페르소나
    message: “{0}”{0:은} personas.md에 없는 페르소나입니다.
    why: 페르소나가 정의되어 있지 않으면 시나리오가 그 사용자의 요구에 맞는지 검토할 수 없습니다.
    how: 이름이나 코드를 고치거나 페르소나를 정의하세요.
    bad: "personas.md: ## 손님 (CUS)"
    good: "personas.md: ## 제빵사 (BAK)"
- id: SCN-SCOPE
  name: scope-crossing
  severity: blocker
  criteria: []
  scope: document
  en:
    title: Beyond the ticket’s scope
    message: This scenario asserts “{0}”, which is excluded.
    why: What a scenario asserts gets built, and it is cheapest to drop now.
    how: Remove the scenario, or have the author amend the exclusion.
    bad: "ticket.md: out_of_scope: steam baking"
    good: "ticket.md: out_of_scope: self-cleaning"
  ko:
    title: 티켓 범위를 벗어남
    message: 이 시나리오는 범위에서 제외된 “{0}”{0:을} 확인합니다.
    why: 시나리오에 있는 내용은 결국 구현되므로 지금 제외해야 비용이 가장 적게 듭니다.
    how: 시나리오를 삭제하거나, 작성자에게 제외 항목의 수정을 요청하세요.
    bad: "ticket.md: out_of_scope: 스팀 굽기"
    good: "ticket.md: out_of_scope: 자동 세척"
- id: SCN-LEDGER
  name: ledger-differs
  severity: major
  criteria: []
  scope: document
  en:
    title: Ledger and feature differ
    message: test-definitions.md does not list “{0}”.
    why: Progress is tracked in the ledger, so a scenario on one side only is never built or never run.
    how: Add it to the ledger under the same name.
    bad: "test-definitions.md: ### Scenario: Cooling"
    good: "test-definitions.md: ### Scenario: Heating"
  ko:
    title: 진행 기록과 기능 파일의 불일치
    message: test-definitions.md에 “{0}”{0:이} 없습니다.
    why: 진행 상황은 이 기록으로 추적하므로, 한쪽에만 있는 시나리오는 구현되지 않거나 실행되지 않습니다.
    how: 같은 이름으로 기록에 추가하세요.
    bad: "test-definitions.md: ### Scenario: 냉각"
    good: "test-definitions.md: ### Scenario: Heating"
  variants:
    extra:
      en:
        message: test-definitions.md lists “{0}”, which the feature lacks.
        how: Write the scenario, or correct the ledger.
      ko:
        message: test-definitions.md의 “{0}”{0:이} 기능 파일에 없습니다.
        how: 시나리오를 쓰거나 기록을 고치세요.
    dimension:
      en:
        message: dimensions.md names {0}, which the spec lacks.
        how: Correct the id, or add the criterion.
      ko:
        message: dimensions.md의 {0}{0:이} 명세에 없습니다.
        how: ID를 고치거나 기준을 추가하세요.
- id: SCN-CONTEXT
  name: missing-context
  severity: blocker
  criteria: []
  scope: document
  en:
    title: Not checked for lack of context
    message: "Unchecked: this project keeps tickets, and none has the slug “{0}”."
    why: A check that could not run has not been passed.
    how: Name the file after its ticket’s slug, or add the ticket.
    bad: "ticket.md: out_of_scope:"
    good: "ticket.md: out_of_scope: none"
  ko:
    title: 자료 부족으로 미검사
    message: "미검사: 이 프로젝트는 티켓을 사용하는데 슬러그가 “{0}”인 티켓이 없습니다."
    why: 실행하지 못한 검사는 통과로 볼 수 없습니다.
    how: 파일 이름을 티켓의 슬러그와 맞추거나 티켓을 추가하세요.
    bad: "ticket.md: out_of_scope:"
    good: "ticket.md: out_of_scope: none"
  variants:
    scope:
      en:
        message: "Scope unchecked: ticket {0} has no out_of_scope."
        how: "List the exclusions in ticket.md, or write “out_of_scope: none”."
      ko:
        message: "범위 미검사: 티켓 {0}에 out_of_scope가 없습니다."
        how: "ticket.md에 제외 항목을 쓰거나 “out_of_scope: none”이라고 쓰세요."
    unreadable:
      en:
        message: "Scope unchecked: the ticket.md of {0} is missing or has no front matter."
        how: Restore ticket.md.
      ko:
        message: "범위 미검사: {0}의 ticket.md가 없거나 front matter가 없습니다."
        how: ticket.md를 복구하세요.
    spec:
      en:
        message: "Criteria, surfaces, personas and demo unchecked: the spec.md of {0} is missing or blank."
        how: Write or restore spec.md.
      ko:
        message: "기준, 접점, 페르소나, 데모 미검사: {0}의 spec.md가 없거나 비어 있습니다."
        how: spec.md를 쓰거나 복구하세요.
    parent:
      en:
        message: "Inherited non-goals and demo unchecked: the spec.md of the parent {0} is missing or blank."
        how: Restore the parent’s spec.md, or correct the parent’s id.
      ko:
        message: "상속된 제외 목표와 데모 미검사: 상위 티켓 {0}의 spec.md가 없거나 비어 있습니다."
        how: 상위 티켓의 spec.md를 복구하거나 ID를 고치세요.
- id: SCN-NO-TICKET
  name: no-tickets
  severity: note
  criteria: []
  scope: document
  once: true
  en:
    title: Lenses that need a ticket were not run
    message: There is no {0} folder, so criteria, surfaces, personas, demo and scope were not checked.
    why: These checks compare the scenarios with what was asked for, which a feature file does not hold.
    how: Nothing, in an ordinary Cucumber project. To have them run, add a ticket with its spec.
    bad: features/oven.feature
    good: "features/oven.feature\n.project/tickets/T1-oven/ticket.md"
  ko:
    title: 티켓이 필요한 검사 미실행
    message: "{0} 폴더가 없어서 기준, 접점, 페르소나, 데모, 범위는 검사하지 않았습니다."
    why: 이 검사는 시나리오를 요청된 내용과 비교하는데, 기능 파일에는 그 내용이 없습니다.
    how: 일반 Cucumber 프로젝트라면 조치할 필요가 없습니다. 검사하려면 티켓과 명세를 추가하세요.
    bad: features/oven.feature
    good: "features/oven.feature\n.project/tickets/T1-oven/ticket.md"
