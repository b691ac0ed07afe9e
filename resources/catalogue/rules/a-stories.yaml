# A story's requirements.json. Each example is its list "functional".
- id: STORY-EMPTY
  name: story-without-requirement
  severity: blocker
  criteria: []
  scope: document
  en:
    title: No functional requirement
    message: The story has no functional requirement.
    why: Nothing can be planned, built or accepted from it.
    how: Write down at least one thing that the product must do.
    bad: "[]"
    good: '[{"id": "FR-1", "description": "The app shall list the orders."}]'
  ko:
    title: 기능 요구사항 없음
    message: 스토리에 기능 요구사항이 없습니다.
    why: 기능 요구사항이 없으면 계획, 개발, 인수를 진행할 수 없습니다.
    how: 제품이 해야 할 일을 하나 이상 적으세요.
    bad: "[]"
    good: '[{"id": "FR-1", "description": "앱은 주문 목록을 표시해야 한다."}]'
- id: STORY-SHORT
  name: description-too-short
  severity: major
  criteria: []
  scope: document
  en:
    title: Too short to mean one thing
    message: “{0}” has fewer than 10 characters.
    why: Each reader fills in the rest differently.
    how: Say who does what, and when.
    bad: '[{"id": "FR-1", "description": "Orders"}]'
    good: '[{"id": "FR-1", "description": "The app shall list the orders."}]'
  ko:
    title: 너무 짧은 설명
    message: “{0}”{0:은} 10자 미만입니다.
    why: 설명이 너무 짧으면 읽는 사람마다 다르게 해석합니다.
    how: 누가 언제 무엇을 하는지 적으세요.
    bad: '[{"id": "FR-1", "description": "주문 목록"}]'
    good: '[{"id": "FR-1", "description": "앱은 주문 목록을 표시해야 한다."}]'
- id: STORY-ACCEPTANCE
  name: no-acceptance-criterion
  severity: minor
  criteria: []
  scope: document
  fix: review
  en:
    title: No acceptance criterion
    message: "{0} has no acceptance criterion. Suggested: “{1}”"
    why: Without one, nobody can say when the requirement is met.
    how: Read the suggestion, and put real values into it.
    bad: '[{"id": "FR-1", "description": "When I pay, the app shall print a receipt."}]'
    good: '[{"id": "FR-1", "acceptance": ["When I pay 5 EUR, then the receipt shows 5 EUR."]}]'
  ko:
    title: 인수 기준 없음
    message: "{0}에 인수 기준이 없습니다. 추천 인수 기준: “{1}”"
    why: 인수 기준이 없으면 요구사항의 충족 여부를 판정할 수 없습니다.
    how: 추천 인수 기준을 확인하고 실제 값을 넣으세요.
    bad: '[{"id": "FR-1", "description": "고객이 결제하면, 앱은 영수증을 출력해야 한다."}]'
    good: '[{"id": "FR-1", "acceptance": ["만일 5000원을 결제한다, 그러면 영수증에 5000원이 찍힌다."]}]'
- id: STORY-SCHEMA
  name: story-outside-schema
  severity: major
  criteria: []
  scope: document
  en:
    title: Does not fit the schema
    message: "{1}"
    why: Tools that read the story next will refuse it.
    how: Correct the value here, or in the story's form.
    bad: '[{"id": "FR-1", "description": "The app shall list the orders.", "priority": "High"}]'
    good: '[{"id": "FR-1", "description": "The app shall list the orders.", "priority": "P0"}]'
  ko:
    title: 스키마 불일치
    message: "{2}"
    why: 후속 도구가 이 스토리 파일을 읽지 못합니다.
    how: 여기서나 스토리 양식에서 값을 고치세요.
    bad: '[{"id": "FR-1", "description": "앱은 주문 목록을 표시해야 한다.", "priority": "높음"}]'
    good: '[{"id": "FR-1", "description": "앱은 주문 목록을 표시해야 한다.", "priority": "P0"}]'
