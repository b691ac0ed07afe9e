# The interview. `list` is the array in requirements.json, and the first field names an entry.
# A field is text unless it has a `kind`; its choices come from the schema. `inherited` shows it only where a file has it.
- key: functional
  list: functional
  prefix: FR
  en:
    title: Functions
    question: What must the product do?
    follow_ups: ["Who will use this?", "What sets it off?"]
    examples: ["When a member returns a book, the kiosk shall print a receipt."]
  ko:
    title: 기능
    question: 제품이 무엇을 해야 합니까?
    follow_ups: ["누가 이 기능을 사용합니까?", "어떤 경우에 이 동작이 시작됩니까?"]
    examples: ["회원이 책을 반납할 때, 키오스크는 영수증을 출력해야 한다."]
  fields:
    - {key: description, required: true}
    - {key: priority, kind: choice, required: true}
    - {key: rationale}
- key: constraints
  list: constraints
  prefix: CON
  en:
    title: Constraints
    question: What limits the solution, in technology, business or law?
    follow_ups: ["Which systems must it work with?", "Is a platform or a deadline fixed?"]
    examples: ["The kiosk shall keep no card number."]
  ko:
    title: 제약 사항
    question: 기술, 사업, 법규상의 제약은 무엇입니까?
    follow_ups: ["반드시 연동해야 하는 시스템이 있습니까?", "플랫폼이나 기한이 정해져 있습니까?"]
    examples: ["키오스크는 카드 번호를 저장하지 않아야 한다."]
  fields:
    - {key: description, required: true}
    - {key: type, kind: choice}
    - {key: impact}
- key: nonFunctional
  list: nonFunctional
  prefix: NFR
  en:
    title: Qualities
    question: How well must it do that?
    follow_ups: ["How fast, and for how many users?", "Who may see or change what?", "How will it be measured?"]
    examples: ["The kiosk shall confirm a loan within 2 s."]
  ko:
    title: 품질(비기능)
    question: 어느 수준의 품질이 필요합니까?
    follow_ups: ["응답 속도와 사용자 수는 어느 정도입니까?", "누가 무엇을 조회하거나 변경할 수 있습니까?", "어떻게 측정합니까?"]
    examples: ["키오스크는 2초 이내에 대출을 확정해야 한다."]
  fields:
    - {key: description, required: true}
    - {key: category, kind: choice, required: true}
    - {key: metric}
- key: acceptance
  list: functional
  en:
    title: Acceptance
    question: How will you know that each function is done?
    follow_ups: ["What is so beforehand?", "What does the user do?", "What can be seen afterwards?"]
    examples: ["Given a book is 3 days late, when the member returns it, then the receipt shows a fee of 1.50."]
  ko:
    title: 인수 기준
    question: 각 기능의 완료 여부는 어떻게 확인합니까?
    follow_ups: ["사전 조건은 무엇입니까?", "사용자는 무엇을 합니까?", "어떤 결과가 나타납니까?"]
    examples: ["조건 책이 3일 연체되어 있다, 만일 회원이 반납한다, 그러면 영수증에 연체료 300원이 표시된다."]
  fields:
    - {key: acceptance, kind: criteria}
- key: assumptions
  list: assumptions
  prefix: ASM
  en:
    title: Assumptions
    question: What are you taking for granted?
    follow_ups: ["What would it cost if that were wrong?", "Who can confirm it?"]
    examples: ["Each book carries a readable tag."]
  ko:
    title: 가정
    question: 무엇을 전제로 하고 있습니까?
    follow_ups: ["가정이 틀리면 어떤 영향이 있습니까?", "누가 확인해 줄 수 있습니까?"]
    examples: ["모든 책에 읽을 수 있는 태그가 붙어 있다."]
  fields:
    - {key: description, required: true}
    - {key: risk, kind: choice}
    - {key: risk_if_wrong, inherited: true}
    - {key: validation_needed, kind: flag, inherited: true}
- key: domainModel
  list: domainModel
  en:
    title: Entities
    question: Which things does the product know, and how are they related?
    follow_ups: ["Which are the main ones?", "Which belongs to which?", "What must each one hold?"]
    examples: ["Loan: one book lent to one member; belongs to Member"]
  ko:
    title: 엔터티
    question: 제품이 다루는 대상은 무엇이며 서로 어떤 관계입니까?
    follow_ups: ["핵심 대상은 무엇입니까?", "대상 간의 포함 관계는 어떻습니까?", "필수 속성은 무엇입니까?"]
    examples: ["대출: 회원 한 명에게 빌려준 책 한 권. 회원에 속함"]
  fields:
    - {key: entity, required: true}
    - {key: description, required: true}
    - {key: attributes, kind: lines}
    - {key: relationships, kind: lines}
- key: interactions
  list: interactions
  en:
    title: Interactions
    question: How does a user get through it?
    follow_ups: ["What are the steps when all goes well?", "Which screens take part?", "What shows while it loads, fails or has nothing?"]
    examples: ["Scan the card → scan the books → confirm → take the receipt"]
  ko:
    title: 상호작용
    question: 사용자는 어떤 과정을 거칩니까?
    follow_ups: ["정상 흐름은 어떤 단계로 이루어집니까?", "어떤 화면을 사용합니까?", "로딩 중이거나 오류가 났거나 데이터가 없을 때는 무엇을 표시합니까?"]
    examples: ["카드 인식 → 책 인식 → 확인 → 영수증 수령"]
  fields:
    - {key: flow, required: true}
    - {key: description, required: true}
    - {key: trigger, inherited: true}
    - {key: states, kind: lines}
- key: edgeCases
  list: edgeCases
  en:
    title: Edge cases
    question: What can go wrong, and what happens then?
    follow_ups: ["The network is gone?", "The user lacks the right?", "The input is invalid?", "Another service is down?"]
    examples: ["The printer has no paper: send the receipt by e-mail"]
  ko:
    title: 예외 상황
    question: 어떤 문제가 생길 수 있고, 그때는 어떻게 처리합니까?
    follow_ups: ["네트워크가 끊기면 어떻게 합니까?", "권한이 없으면 어떻게 합니까?", "입력이 잘못되면 어떻게 합니까?", "외부 서비스가 중단되면 어떻게 합니까?"]
    examples: ["프린터에 용지가 없음: 영수증을 이메일로 보냄"]
  fields:
    - {key: scenario, required: true}
    - {key: handling, required: true}
    - {key: severity, kind: choice}
- key: terminology
  list: terminology
  en:
    title: Terms
    question: Which words mean something particular here?
    follow_ups: ["Does one thing go by several names?", "Which of them should everyone use?"]
    examples: ["Member: a person with a valid card; not “customer”"]
  ko:
    title: 용어
    question: 이 프로젝트에서 특별한 뜻으로 쓰는 용어는 무엇입니까?
    follow_ups: ["한 대상을 여러 이름으로 부릅니까?", "그중 어느 것으로 통일합니까?"]
    examples: ["회원: 유효한 카드를 가진 사람. “고객”은 쓰지 않음"]
  fields:
    - {key: term, required: true}
    - {key: definition, required: true}
    - {key: aliases, kind: lines}
    - {key: synonyms, kind: lines, inherited: true}
    - {key: avoid, kind: lines, inherited: true}
- key: openQuestions
  list: openQuestions
  en:
    title: Open questions
    question: What is still undecided?
    follow_ups: ["Does the work have to wait for the answer?"]
    examples: ["May a member renew a book that another has reserved?"]
  ko:
    title: 미결 사항
    question: 아직 정해지지 않은 것은 무엇입니까?
    follow_ups: ["답이 나올 때까지 작업을 멈춰야 합니까?"]
    examples: ["다른 회원이 예약한 책도 연장할 수 있는가?"]
  fields:
    - {key: question, required: true}
    - {key: priority, kind: choice}
    - {key: blocksProgress, kind: flag}
    - {key: blocking, kind: flag, inherited: true}
    - {key: assignedTo, inherited: true}
