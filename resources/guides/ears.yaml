profile:
  name: EARS
  version: 1
  about:
    en: Each requirement has one of the EARS forms, with its conditions first and one “shall”.
    ko: 모든 요구사항을 EARS 문형으로 씁니다. 조건이 먼저 오고 “shall”은 하나만 씁니다.
rules: {R1: minor, P1: major, P2: major, R18: major}
own_rules:
  EARS-FORM:
    template:
      - (where …)? (while …)? (when <!text:while|where>+)? <subject> shall …
      - (where …)? (while …)? if … then <subject> shall …
    # P2 and EARS-THEN have the others.
    only_if: shall
    unless: ^ (where …)? (while …)? if … <subject> shall
    criteria: [R1, C9]
    title: {en: No EARS form, ko: EARS 문형이 아님}
    message:
      en: The sentence has none of the EARS forms.
      ko: EARS 문형에 맞지 않는 문장입니다.
    why:
      en: With the clauses always in one order, a reader sees at once when the requirement holds, and who must act.
      ko: 절의 순서가 늘 같아야 언제 적용되고 누가 해야 하는지 바로 알 수 있습니다.
    how:
      en: Start with “Where” for a feature, “While” for a state, and “When” for an event or “If …, then” for a fault, in that order. Then name the system.
      ko: 옵션은 “Where”, 상태는 “While”, 이벤트는 “When”, 고장은 “If …, then”으로 이 순서대로 쓴 뒤 시스템을 주어로 쓰세요.
    bad:
      - After the lid closes, the washer shall lock the lid.
      - When the lid closes, while the drum is still, the washer shall lock the lid.
    good:
      - The washer shall weigh at most 70 kg.
      - WHEN the lid closes THE washer SHALL lock the lid.
      - While the drum is still, when the lid closes, the washer shall lock the lid.
      - If the drain blocks, then the washer shall stop the pump.
  EARS-THEN:
    pattern: ^ (where …)? (while …)? [if] … <subject> shall
    unless: then
    title: {en: “If” without “then”, ko: “then”이 없는 “If”}
    message:
      en: “{0}” marks unwanted behaviour, and takes “then”.
      ko: “{0}”{0:은} 비정상 상황에 쓰며 “then”이 뒤따라야 합니다.
    why:
      en: The two words set the handling of faults apart from the events of normal operation.
      ko: 이 두 단어로 고장 처리를 정상 동작의 이벤트와 구별합니다.
    how:
      en: Add “then” for a fault, or write “When” for an ordinary event.
      ko: 고장이면 “then”을 넣고, 정상적인 이벤트면 “When”으로 바꾸세요.
    bad: If the drain blocks, the washer shall stop the pump.
    good: If the drain blocks, then the washer shall stop the pump.
  EARS-CONDITIONS:
    pattern: ^ [<condition>] (,? <condition>){3}
    title: {en: More than three conditions, ko: 조건이 넷 이상}
    message:
      en: With “{0}” begins a run of more than three conditions.
      ko: “{0}”부터 조건이 넷 이상 이어집니다.
    why:
      en: Nobody keeps that many in mind until the demand comes.
      ko: 조건이 너무 많으면 요구 내용에 이르기 전에 앞의 조건을 잊게 됩니다.
    how:
      en: Put the conditions into a list or a table.
      ko: 조건을 목록이나 표로 정리하세요.
    bad: Where a dryer is fitted, while the drum is still, while the lid is shut, when the timer ends, the washer shall beep.
    good: While the drum is still, when the timer ends, the washer shall beep.
  EARS-ORDER-KO:
    pattern: <subject> [<condition>]
    language: ko
    title: {en: Korean condition after the subject, ko: 주체 뒤에 온 조건}
    message:
      en: The condition “{0}” stands after the subject.
      ko: 조건 “{0}”{0:이} 주체 뒤에 있습니다.
    why:
      en: EARS puts the conditions first, in Korean too.
      ko: EARS에서는 한국어 문장도 조건을 먼저 씁니다.
    how:
      en: Write the condition, then the subject, then the action.
      ko: 조건, 주체, 동작의 순서로 쓰세요.
    bad: 세탁기는 덮개가 닫히면 덮개를 잠가야 한다.
    good: 덮개가 닫히면, 세탁기는 덮개를 잠가야 한다.
