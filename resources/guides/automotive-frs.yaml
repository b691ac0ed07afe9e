profile:
  name: Automotive FRS
  version: 1
  about:
    en: The house style of a Korean automotive FRS, to the letter. One thought a sentence, the condition first, a named subject and 해야 한다.
    ko: 자동차 FRS 작성 규칙을 엄격하게 적용합니다. 한 문장에 한 가지 내용, 조건 먼저, 주체 명시, “해야 한다”.
style: strict
own_rules:
  AUTO-SIGNAL-VALUE:
    pattern: "[<matches:[IO]_\\w+>] <text:이|가|를|을>? <lemma:수신|입력>"
    unless: (<number>|<text:on|off|true|false|high|low>|<exact:=>|<lemma:값>)
    language: ko
    criteria: [C4]
    title: {en: Signal without its value, ko: 값이 없는 신호}
    message:
      en: “{0}” is received, but no value of it is named.
      ko: “{0}”의 어떤 값을 받았을 때인지 적혀 있지 않습니다.
    why:
      en: A cyclic signal is received all the time, so its arrival is no trigger that a test can set.
      ko: 주기 신호는 항상 수신되므로, 수신 자체는 시험에서 만들 수 있는 조건이 아닙니다.
    how:
      en: Name the value, or the change from one value to another.
      ko: 신호의 값이나 값의 변화를 적으세요.
    bad: I_FogCmd를 수신할 때, 램프 제어기는 안개등을 점등해야 한다.
    good: I_FogCmd가 ON일 때, 램프 제어기는 안개등을 점등해야 한다.
  AUTO-SPELLING:
    words: {엑츄에이터: 액추에이터, 액츄에이터: 액추에이터, 밧데리: 배터리, 콘트롤러: 컨트롤러, 콘넥터: 커넥터, 휴즈: 퓨즈, 하네쓰: 하네스, 캘리브래이션: 캘리브레이션}
    criteria: [R13]
    title: {en: Spelling of a part, ko: 부품 이름의 표기}
    why:
      en: A part with two spellings is two parts to a search.
      ko: 표기가 다르면 검색할 때 서로 다른 부품이 됩니다.
    bad: 램프 제어기는 밧데리의 전압을 측정해야 한다.
    good: 램프 제어기는 배터리의 전압을 측정해야 한다.
  AUTO-STANDARD-NUMBER:
    pattern: "[<lemma:관련|해당|제반> <lemma:표준|규격|사양|사양서|법규>]"
    unless: <name>
    criteria: [C4, C7]
    title: {en: Standard without its number, ko: 번호가 없는 표준}
    message:
      en: “{0}” does not say which document is meant.
      ko: “{0}”{0:이} 어느 문서인지 알 수 없습니다.
    why:
      en: Compliance can be shown only with a document that both sides can name.
      ko: 양쪽이 같은 문서를 가리킬 수 있어야 준수 여부를 확인할 수 있습니다.
    how:
      en: Give the document's number.
      ko: 문서 번호를 적으세요.
    bad: 공급사는 관련 법규를 준수해야 한다.
    good: 공급사는 UN R48을 준수해야 한다.
  AUTO-DELIVERY:
    question:
      en: Does the requirement say at which stage of development this is due?
      ko: 어느 개발 단계에 제출해야 하는지 적혀 있습니까?
    only_if: <main-verb lemma:제출|submit|deliver>
    title: {en: When a deliverable is due, ko: 산출물의 제출 시점}
    bad: 공급사는 시험 성적서를 고객사에 제출해야 한다.
    good: 램프 제어기는 안개등을 점등해야 한다.
