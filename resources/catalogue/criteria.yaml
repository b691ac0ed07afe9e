# The 64 criteria: INCOSE's characteristics (C) and writing rules (R), and the pattern elements (P).
# One with a rule of the same id takes `why`, `bad` and `good` from that rule. `judge` says who can pass it, if not
# the rules: a reviewer, or someone who has the whole set in view.
C1:
  judge: reviewer
  en:
    name: Necessary
    question: Would a need or a parent requirement go unmet without it?
    why: Every requirement costs design, test and upkeep. One that serves no need spends that for nothing.
    bad: The inside of the sealed housing shall be blue.
    good: The housing shall keep out water at a depth of at least 1 m.
  ko:
    name: 필요성
    question: 상위 요구를 충족하는 데 꼭 필요한 요구사항입니까?
    why: 요구사항마다 설계, 시험, 유지보수 비용이 듭니다. 상위 요구와 무관한 요구사항은 그 비용을 낭비하게 합니다.
    bad: 밀봉된 하우징의 안쪽은 파란색이어야 한다.
    good: 하우징은 수심 1 m 이상에서 방수를 유지해야 한다.
C2:
  judge: reviewer
  en:
    name: Appropriate
    question: Is this the right amount of detail for that subject?
    why: Too little detail leaves the need unsaid; too much takes decisions from those who know better.
    bad: The vehicle shall read the seat switch through a GPIO pin.
    good: The vehicle shall report the seat occupancy.
  ko:
    name: 적절성
    question: 상세 수준이 이 주체에 적절합니까?
    why: 너무 추상적이면 무엇이 필요한지 알 수 없고, 너무 상세하면 설계자가 정할 일까지 제약하게 됩니다.
    bad: 차량은 GPIO 핀을 사용하여 시트 스위치를 읽어야 한다.
    good: 차량은 착좌 여부를 보고해야 한다.
C3:
  en:
    name: Unambiguous
    why: If two careful readers can disagree on what it demands, one of them will build the wrong thing.
    bad: The siren shall be loud enough.
    good: The siren shall produce at least 95 dB at 1 m.
  ko:
    name: 명확성
    why: 주의 깊게 읽어도 해석이 갈리는 요구사항은 의도와 다르게 구현되기 쉽습니다.
    bad: 사이렌은 충분한 음량을 내야 한다.
    good: 사이렌의 음량은 1 m 거리에서 95 dB 이상이어야 한다.
C4:
  en:
    name: Complete
    why: Who, what, when and how well must all be in the sentence, or the reader supplies them.
    bad: The barrier shall open.
    good: When the reader accepts the ticket, the barrier shall open within 2 s.
  ko:
    name: 완전성
    why: 누가, 무엇을, 언제, 어느 수준으로 하는지가 문장에 없으면 읽는 사람이 임의로 해석하게 됩니다.
    bad: 차단기를 열어야 한다.
    good: 승차권이 승인될 때, 제어기는 2초 이내에 차단기를 열어야 한다.
C5:
  en:
    name: Singular
    why: One requirement has one status. With two demands in it, it can be neither passed nor failed.
    bad: The kiosk shall print the receipt and send the invoice.
    good: The kiosk shall print the receipt.
  ko:
    name: 단일성
    why: 충족 여부는 요구사항 단위로 판정합니다. 두 가지를 요구하면 하나만 충족했을 때 합격 여부를 정할 수 없습니다.
    bad: 단말기는 영수증을 출력하고 청구서를 전송해야 한다.
    good: 단말기는 영수증을 출력해야 한다.
C6:
  judge: reviewer
  en:
    name: Feasible
    question: Can it be achieved with the technology, time and money at hand?
  ko:
    name: 실현 가능성
    question: 주어진 기술과 일정, 예산으로 달성할 수 있습니까?
C7:
  en:
    name: Verifiable
    why: A requirement that no test, analysis or inspection can settle is an opinion.
    bad: The menu shall be intuitive.
    good: The menu shall have at most 3 levels.
  ko:
    name: 검증 가능성
    why: 시험, 분석, 검사로 판정할 수 없으면 요구사항을 충족했는지 입증할 방법이 없습니다.
    bad: 메뉴는 직관적이어야 한다.
    good: 메뉴의 깊이는 3단계 이하여야 한다.
C8:
  judge: reviewer
  en:
    name: Correct
    question: Does it ask for what its source asks for, no more and no less?
    why: A well-written requirement can still be the wrong one.
    bad: The need is 8 h of use. “The battery shall last at least 30 h.”
    good: The need is 8 h of use. “The battery shall last at least 8 h.”
  ko:
    name: 정확성
    question: 출처의 요구를 과부족 없이 반영했습니까?
    why: 잘 쓴 문장이라도 내용이 출처와 다를 수 있습니다.
    bad: 필요한 사용 시간은 8시간이다. “배터리는 30시간 이상 지속되어야 한다.”
    good: 필요한 사용 시간은 8시간이다. “배터리는 8시간 이상 지속되어야 한다.”
C9:
  en:
    name: Conforming
    why: Requirements of one form are quicker to read, compare and check.
    bad: Tyre pressure warning wanted.
    good: While the tyre pressure is below 180 kPa, the cluster shall show the tyre symbol.
  ko:
    name: 준수성
    why: 형식이 통일되어 있으면 요구사항을 읽고 비교하고 검토하기 쉽습니다.
    bad: 타이어 공기압 경고 기능
    good: 공기압이 180 kPa 미만인 상태에서, 클러스터는 타이어 기호를 표시해야 한다.
C10:
  judge: set-reviewer
  en:
    name: Complete set
    question: Does the set cover each function, mode and fault that the need implies?
    why: A missing requirement raises no finding, and is found when the product is.
    bad: The set says when the pump starts, and never when it stops.
    good: Start, stop and each fault of the pump have a requirement.
  ko:
    name: 집합의 완전성
    question: 상위 요구에 필요한 기능, 모드, 고장 상황을 빠짐없이 다룹니까?
    why: 누락된 요구사항은 검토에서 지적되지 않고 제품이 나온 뒤에야 드러납니다.
    bad: 펌프가 언제 시작하는지만 있고 언제 멈추는지는 없다.
    good: 펌프의 시작과 정지, 각 고장에 요구사항이 있다.
C11:
  judge: set
  en:
    name: Consistent set
    question: Does it agree with the other requirements in values, units and names?
    why: Two requirements in conflict cannot both be met, and the implementer settles it in silence.
    bad: One requirement logs the user out after 5 min, another after 15 min.
    good: The logout time is stated once.
  ko:
    name: 집합의 일관성
    question: 값과 단위, 이름이 다른 요구사항과 일치합니까?
    why: 상충하는 요구사항은 동시에 충족할 수 없어 개발자가 임의로 한쪽을 선택하게 됩니다.
    bad: 한 요구사항은 5분 뒤, 다른 요구사항은 15분 뒤에 로그아웃한다.
    good: 로그아웃 시간은 한 곳에만 나온다.
C12:
  judge: set-reviewer
  en:
    name: Feasible set
    question: Can all the requirements be met at the same time?
    why: Requirements that are each within reach may together exceed the power, memory or time there is.
    bad: Six functions each get 20 mA of a 100 mA supply.
    good: The functions' currents add up to less than the supply gives.
  ko:
    name: 집합의 실현 가능성
    question: 모든 요구사항을 동시에 충족할 수 있습니까?
    why: 각각은 실현 가능한 요구사항도 합치면 전력, 메모리, 일정의 한도를 넘을 수 있습니다.
    bad: 100 mA 전원에서 기능 여섯 개가 각각 20 mA를 쓴다.
    good: 기능별 전류의 합이 전원 용량보다 작다.
C13:
  judge: set-reviewer
  en:
    name: Comprehensible set
    question: Can a newcomer tell from the set what the system is and what surrounds it?
    why: Without the boundary and the interfaces, correct sentences still add up to no picture.
    bad: The set uses twelve signals and never says who sends them.
    good: The set names each neighbouring system and what is exchanged with it.
  ko:
    name: 집합의 이해 가능성
    question: 처음 보는 사람도 이 집합만으로 시스템과 주변 환경을 파악할 수 있습니까?
    why: 시스템 경계와 인터페이스가 정의되지 않으면 개별 문장이 정확해도 전체를 파악할 수 없습니다.
    bad: 신호 열두 개를 쓰면서 누가 보내는지는 어디에도 없다.
    good: 주변 시스템과 주고받는 내용이 각각 나와 있다.
C14:
  judge: set-reviewer
  en:
    name: Set able to be validated
    question: Would a product that meets all of them satisfy the people who asked for it?
    why: A product can pass each test and still miss its purpose.
    bad: The goal is to wake a sleeper; only the alarm's pitch is specified.
    good: Pitch, loudness and duration are specified at the bedside.
  ko:
    name: 집합의 확인 가능성
    question: 요구사항을 모두 충족하면 이해관계자의 목적이 달성됩니까?
    why: 모든 시험에 합격한 제품도 본래의 목적을 달성하지 못할 수 있습니다.
    bad: 목적은 잠든 사람을 깨우는 것인데 경보음의 높이만 정해져 있다.
    good: 침대 위치에서의 음높이와 음량, 지속 시간이 정해져 있다.
C15:
  judge: set
  en:
    name: Correct set
    question: Does each need lead to requirements, and each requirement back to a need?
    why: When a need changes, only the links show which requirements must follow.
    bad: A third of the requirements link to nothing.
    good: Each requirement links to the need that it serves.
  ko:
    name: 집합의 정확성
    question: 상위 요구마다 요구사항이 있고, 요구사항마다 상위 요구가 있습니까?
    why: 상위 요구가 바뀔 때 어느 요구사항을 고쳐야 하는지는 링크로만 알 수 있습니다.
    bad: 요구사항의 3분의 1에 링크가 없다.
    good: 요구사항마다 상위 요구로 가는 링크가 있다.
P1: {en: {name: Subject}, ko: {name: 주어}}
P2: {en: {name: Modal verb}, ko: {name: 의무형 동사}}
P3: {en: {name: Action}, ko: {name: 행동}}
P4: {en: {name: Object}, ko: {name: 객체}}
P5:
  en:
    name: Performance measure
    question: Can the action be tested with no further time, rate or accuracy?
  ko:
    name: 성능 측정
    question: 시간이나 비율, 정확도 기준을 더하지 않아도 이 동작을 시험할 수 있습니까?
P6: {en: {name: Condition clause}, ko: {name: 조건 절}}
P7:
  en:
    name: Qualification clause
    question: Does it hold in every mode, environment and variant?
    why: A figure that holds on the bench may be out of reach in the cold or on a low battery.
    bad: When the key turns, the engine shall start within 2 s.
    good: While the oil is above -20 °C, when the key turns, the engine shall start within 2 s.
  ko:
    name: 한정 절
    question: 모든 모드와 환경, 사양에서 적용됩니까?
    why: 시험실에서 달성한 수치도 저온이나 저전압에서는 달성하지 못할 수 있습니다.
    bad: 시동 버튼이 눌릴 때, 제어기는 2초 이내에 엔진을 시동해야 한다.
    good: 오일 온도가 -20 ℃ 이상인 상태에서, 시동 버튼이 눌릴 때, 제어기는 2초 이내에 엔진을 시동해야 한다.
R1: {en: {name: Structured statements}, ko: {name: 구조화된 문장}}
R2: {en: {name: Active voice}, ko: {name: 능동형 문장}}
R3: {en: {name: Appropriate subject-verb}, ko: {name: 적절한 주어-동사}}
R4:
  judge: reviewer
  en:
    name: Defined terms
    question: Is each technical term defined in the glossary?
  ko:
    name: 정의된 용어
    question: 전문 용어가 모두 용어집에 정의되어 있습니까?
R5: {en: {name: Definite articles}, ko: {name: 정관사}}
R6: {en: {name: Common units of measure}, ko: {name: 공통 측정 단위}}
R7: {en: {name: Vague terms}, ko: {name: 모호한 용어}}
R8: {en: {name: Escape clauses}, ko: {name: 도피 조항}}
R9: {en: {name: Open-ended clauses}, ko: {name: 열린 조항}}
R10: {en: {name: Superfluous infinitives}, ko: {name: 불필요한 부정사}}
R11:
  en:
    name: Separate clauses
    why: Cases that share a sentence are hard to tell apart and are tested as one.
    bad: While the tank is low, the pump shall run, and while the tank is full, the valve shall stay open.
    good: While the tank is low, the pump shall run.
  ko:
    name: 분리된 절
    why: 여러 경우를 한 문장에 쓰면 서로 구별하기 어렵고 따로 시험할 수도 없습니다.
    bad: 문이 열릴 때 제어기는 조명을 켜고, 문이 닫힐 때 조명을 꺼야 한다.
    good: 문이 열릴 때, 제어기는 100 ms 이내에 조명을 켜야 한다.
R12: {en: {name: Correct grammar}, ko: {name: 올바른 문법}}
R13:
  en:
    name: Correct spelling
    question: Is each word spelt correctly?
  ko:
    name: 올바른 철자
    question: 맞춤법이 모두 맞습니까?
R14: {en: {name: Correct punctuation}, ko: {name: 올바른 구두점}}
R15: {en: {name: Logical expressions}, ko: {name: 논리적 표현}}
R16: {en: {name: Use of “not”}, ko: {name: 부정 표현}}
R17: {en: {name: Oblique symbol}, ko: {name: 사선 기호}}
R18: {en: {name: Single thought sentence}, ko: {name: 단일 사고 문장}}
R19: {en: {name: Combinators}, ko: {name: 결합자}}
R20: {en: {name: Purpose phrases}, ko: {name: 목적 구문}}
R21: {en: {name: Parentheses}, ko: {name: 괄호}}
R22: {en: {name: Enumeration}, ko: {name: 열거}}
R23:
  en:
    name: Supporting diagrams
    question: Is it clear with no further diagram, model or table?
    why: Sequences and interfaces in prose grow long and still leave gaps.
    bad: A paragraph lists nine states and the moves between them.
    good: The charger shall follow the state diagram of Figure 3.
  ko:
    name: 지원 다이어그램
    question: 그림이나 모델, 표를 추가하지 않아도 명확합니까?
    why: 순서나 인터페이스를 문장으로만 설명하면 길어질 뿐 아니라 누락도 생기기 쉽습니다.
    bad: 상태 아홉 개와 그 사이의 전이를 한 문단에 나열한다.
    good: 충전기는 그림 3의 상태도를 따라야 한다.
R24: {en: {name: Pronouns}, ko: {name: 대명사}}
R25: {en: {name: Headings}, ko: {name: 제목}}
R26: {en: {name: Absolutes}, ko: {name: 절대 표현}}
R27:
  en:
    name: Explicit conditions
    why: A condition that the author took for granted is not in the contract.
    bad: The controller shall sound the horn.
    good: When the driver presses the horn pad, the controller shall sound the horn within 50 ms.
  ko:
    name: 명시적 조건
    why: 작성자가 당연하게 여겨 생략한 조건은 계약상 효력이 없습니다.
    bad: 제어기는 보행자 에어백을 전개해야 한다.
    good: 보행자 충돌이 감지될 때, 제어기는 30 ms 이내에 보행자 에어백을 전개해야 한다.
R28: {en: {name: Multiple conditions}, ko: {name: 다중 조건}}
R29:
  judge: reviewer
  en:
    name: Classification
    question: "Is it filed under the right kind: function, performance, interface, safety?"
    why: The kind decides who reviews a requirement and how it is verified, and shows which kinds are missing.
    bad: A timing limit stands among the colour requirements, with no type.
    good: The timing limit has the type “performance”.
  ko:
    name: 분류
    question: 기능, 성능, 인터페이스, 안전 중 알맞은 유형으로 분류되어 있습니까?
    why: 유형에 따라 검토자와 검증 방법이 정해지고, 빠진 유형도 드러납니다.
    bad: 시간 제한이 유형 표시 없이 색상 요구사항 사이에 있다.
    good: 시간 제한에 “성능” 유형이 붙어 있다.
R30:
  judge: set
  en:
    name: Unique expression
    question: Is this said nowhere else?
    why: Of two copies only one gets changed, and then they conflict.
    bad: Two chapters each demand the same start-up time.
    good: One requirement states it, and the other chapter refers to its id.
  ko:
    name: 고유 표현
    question: 이 내용은 여기에만 있습니까?
    why: 같은 내용이 두 곳에 있으면 한쪽만 수정되어 서로 어긋나기 쉽습니다.
    bad: 두 장에서 같은 기동 시간을 각각 요구한다.
    good: 한 요구사항에만 쓰고 다른 장에서는 그 ID를 가리킨다.
R31:
  en:
    name: Solution free
    question: Is that means a real constraint on the design?
  ko:
    name: 솔루션 독립
    question: 그 수단은 반드시 따라야 하는 설계 제약입니까?
R32: {en: {name: Universal qualification}, ko: {name: 전칭 한정}}
R33: {en: {name: Range of values}, ko: {name: 값 범위}}
R34: {en: {name: Measurable performance}, ko: {name: 측정 가능한 성능}}
R35: {en: {name: Temporal dependencies}, ko: {name: 시간적 의존성}}
R36:
  judge: set
  en:
    name: Consistent terms and units
    question: Do the other requirements use the same names and units for the same things?
  ko:
    name: 일관된 용어와 단위
    question: 다른 요구사항도 같은 대상에 같은 이름과 단위를 씁니까?
R37:
  en:
    name: Acronyms
    question: Is each of them spelt out somewhere that every reader has?
  ko:
    name: 약어
    question: 각 약어의 원어가 모든 독자가 볼 수 있는 곳에 정의되어 있습니까?
R38: {en: {name: Abbreviations}, ko: {name: 축약형}}
R39:
  judge: reviewer
  en:
    name: Style guide
    question: Does it follow your organisation's style guide?
    why: With one style, a difference in wording signals a difference in meaning.
    bad: The guide says to write signal names as they are; the requirement paraphrases one.
    good: The requirement uses the signal's own name.
  ko:
    name: 스타일 가이드
    question: 조직의 작성 지침을 따릅니까?
    why: 문체가 하나로 통일되어 있으면 표현의 차이가 곧 뜻의 차이임을 알 수 있습니다.
    bad: 지침은 “~해야 한다”인데 요구사항은 “~할 것”으로 끝난다.
    good: 요구사항이 “~해야 한다”로 끝난다.
R40: {en: {name: Decimal format}, ko: {name: 소수 형식}}
R41:
  judge: set-reviewer
  en:
    name: Related requirements
    question: Does it stand with the requirements that it belongs to?
    why: Gaps and conflicts show when related requirements are read together.
    bad: The wiper's requirements are spread over five chapters.
    good: One section holds the wiper's requirements.
  ko:
    name: 관련 요구사항
    question: 관련된 요구사항과 한곳에 모여 있습니까?
    why: 관련된 요구사항을 함께 읽어야 누락과 상충을 찾을 수 있습니다.
    bad: 와이퍼 요구사항이 다섯 장에 흩어져 있다.
    good: 와이퍼 요구사항이 한 절에 모여 있다.
R42:
  judge: set
  en:
    name: Structured sets
    question: Does the set follow one template and one scheme of ids?
    why: A known structure tells readers where to look, and shows an empty section for what it is.
    bad: Ids run R1, req-002, SW_3b.
    good: Ids run SW-001, SW-002, SW-003.
  ko:
    name: 구조화된 집합
    question: 집합 전체가 하나의 양식과 ID 체계를 따릅니까?
    why: 구조가 정해져 있으면 어디를 봐야 할지 알 수 있고, 비어 있는 절도 눈에 띕니다.
    bad: ID가 R1, req-002, SW_3b처럼 제각각이다.
    good: ID가 SW-001, SW-002, SW-003으로 이어진다.
