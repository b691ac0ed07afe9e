# docs/frs.md explains the keys. A project can name a changed copy in shallot.yaml.
name: frs-23
recognised_by: [purpose, scope, actors]
chosen_by: [acceptance, auditability]
any_order: [scope, glossary, assumptions]
strict: true
rules: [
  FRS-STRUCTURE, FRS-MINIMUM, FRS-CHECKLIST, FRS-TECH-DETAIL, FRS-CROSS-MODULE, FRS-DANGLING-ID, FRS-NFR, FRS-BUNDLED,
  FRS-DEPENDENCIES, FRS-TRACE, FRS-OPEN-QUESTION, FRS-GLOSSARY, FRS-BASELINE, FRS-NON-RULE]
sections:
  - {key: purpose, en: Purpose, ko: 목적, also: [Objective]}
  - {key: scope, en: Scope, ko: 범위, also: [적용 범위]}
  - {key: glossary, en: Glossary, ko: 용어, also: [용어집, Terms]}
  - {key: assumptions, en: Assumptions, ko: 가정, also: [가정 사항], none: true}
  - {key: actors, en: Actors, ko: 행위자, also: [액터, Actors and Roles]}
  - {key: preconditions, en: Preconditions, ko: 사전 조건, also: [선행 조건, 전제 조건]}
  - {key: dependencies, en: Dependencies, ko: 의존성, also: [의존 관계]}
  - {key: entities, en: Data Entities, ko: 데이터 엔터티, also: [데이터 개체, 데이터 엔티티]}
  - {key: trigger, en: Trigger, ko: 트리거, also: [시작 조건, Trigger Event]}
  - {key: main-flow, en: Main Flow, ko: 기본 흐름, also: [주 흐름, 주요 흐름, Basic Flow, Main Success Scenario]}
  - {key: alternative-flows, en: Alternative Flows, ko: 대안 흐름, also: [대체 흐름, Alternate Flows], none: true}
  - {key: exception-flows, en: Exception Flows, ko: 예외 흐름, also: [Exceptions, Error Flows], minimum: 1}
  - {key: postconditions, en: Postconditions, ko: 사후 조건, also: [후행 조건]}
  - {key: notifications, en: Notifications, ko: 알림, also: [통지], none: true}
  - {key: form-fields, en: Form Fields, ko: 입력 항목, also: [양식 필드, Input Fields], none: true}
  - {key: functional, en: Functional Requirements, ko: 기능 요구사항, also: [기능적 요구사항]}
  - {key: acceptance, en: Acceptance Criteria, ko: 인수 기준, also: [인수 조건, 수용 기준]}
  - {key: non-functional, en: Non-Functional Requirements, ko: 비기능 요구사항, also: [비기능적 요구사항, NFRs], none: true, technical: true}
  - {key: auditability, en: Auditability, ko: 감사 가능성, also: [감사 추적]}
  - {key: business-rules, en: Business Rules, ko: 업무 규칙, also: [비즈니스 규칙], minimum: 2}
  - {key: edge-cases, en: Edge Cases, ko: 경계 사례, also: [엣지 케이스], minimum: 2}
  - {key: open-questions, en: Open Questions, ko: 미결 사항, also: [미해결 질문, Open Issues], none: true, technical: true}
  - {key: history, en: Revision History, ko: 개정 이력, also: [변경 이력, Change History, Version History], technical: true}
