# The house style of Korean functional requirement specifications. Both languages show the Korean examples.
- id: KO-ENDING
  name: korean-ending
  severity: minor
  criteria: [R39]
  fix: safe
  priority: 20
  en:
    title: Korean ending
    message: “{0}” binds, but is not the standard ending ~해야 한다 (“shall”).
    why: One ending for every obligation lets readers and tools tell requirements from description at a glance.
    how: End the sentence in ~해야 한다 or ~어야 한다.
    bad: 제어기는 후진등을 점등한다.
    good: 제어기는 후진등을 점등해야 한다.
  ko:
    title: 종결 어미
    message: “{0}”{0:은} 의무를 뜻하지만 표준 어미인 “~해야 한다”가 아닙니다.
    why: 의무를 한 가지 어미로 통일하면 사람도 도구도 요구사항과 설명을 바로 구별할 수 있습니다.
    how: 문장을 “~해야 한다” 또는 “~어야 한다”로 끝내세요.
    bad: 제어기는 후진등을 점등한다.
    good: 제어기는 후진등을 점등해야 한다.
  variants:
    no-obligation:
      severity: major
      criteria: [P2, R1, C9]
      en:
        message: “{0}” describes or permits; an obligation ends in ~해야 한다 (“shall”).
      ko:
        message: “{0}”{0:은} 의무를 나타내지 않습니다. 요구사항은 “~해야 한다”로 끝나야 합니다.
    fragment:
      severity: major
      criteria: [P2, R1, C9]
      en:
        message: "The text stops at “{0}”, with no verb that obliges anyone."
      ko:
        message: 의무를 나타내는 서술어 없이 “{0}”{0:으로} 끝납니다.

- id: KO-SUBJECT
  name: korean-subject
  severity: major
  criteria: [P1, C4]
  fix: review
  priority: 70
  en:
    title: No subject in Korean
    message: The verb “{0}” has no subject.
    why: Korean drops subjects freely, but a requirement must say whether the system or the supplier is bound.
    how: Name the system for behaviour, or the supplier for deliverables and design work.
    bad: 도어가 열릴 때, 실내등을 점등해야 한다.
    good: 도어가 열릴 때, 제어기는 100 ms 이내에 실내등을 점등해야 한다.
  ko:
    title: 주어 생략
    message: “{0}”의 주어가 없습니다.
    why: 우리말에서는 주어를 흔히 생략하지만, 요구사항은 시스템의 의무인지 협력사의 의무인지 밝혀야 합니다.
    how: 동작이면 시스템을, 산출물이나 설계 업무면 협력사를 주어로 쓰세요.
    bad: 도어가 열릴 때, 실내등을 점등해야 한다.
    good: 도어가 열릴 때, 제어기는 100 ms 이내에 실내등을 점등해야 한다.

- id: KO-COMPLY
  name: satisfied-standard
  severity: minor
  criteria: [R39]
  fix: safe
  en:
    title: A standard is complied with
    message: “{0}” (satisfy) is used of a standard; the word for that is 준수 (comply with).
    why: The house style keeps 만족 for conditions and values, so that a search for 준수 finds every normative reference.
    how: Write 준수.
    bad: 제어기는 ISO 7637-2 규격을 만족해야 한다.
    good: 제어기는 ISO 7637-2 규격을 준수해야 한다.
  ko:
    title: 표준에는 “준수”
    message: 표준이나 사양서에는 “{0}” 대신 “준수”를 씁니다.
    why: “만족”은 조건과 수치에, “준수”는 표준에 쓰면 “준수”만 검색해도 인용 표준을 모두 찾을 수 있습니다.
    how: “준수”로 바꾸세요.
    bad: 제어기는 ISO 7637-2 규격을 만족해야 한다.
    good: 제어기는 ISO 7637-2 규격을 준수해야 한다.

- id: KO-SPLIT
  name: several-thoughts-in-korean
  severity: major
  criteria: [R18, C5]
  fix: review
  priority: 60
  en:
    title: Several requirements in one, in Korean
    message: This demands {1} actions, chained at “{0}”.
    why: Each action needs its own test, status and trace. Bundled, the requirement is half met when one of them fails.
    how: Split it, repeating the subject and the condition in each part.
    bad: 제어기는 경음기를 울리고 비상등을 점멸해야 한다.
    good: 제어기는 비상등을 점멸해야 한다.
  ko:
    title: 여러 의무가 한 문장에
    message: “{0}”{0:으로} 이어서 동작 {1}개를 한꺼번에 요구합니다.
    why: 동작마다 시험과 상태, 추적이 따로 필요합니다. 묶어 두면 하나만 실패해도 절반만 충족된 요구사항이 됩니다.
    how: 주어와 조건을 되풀이하여 동작마다 하나의 요구사항으로 나누세요.
    bad: 제어기는 경음기를 울리고 비상등을 점멸해야 한다.
    good: 제어기는 비상등을 점멸해야 한다.
  variants:
    actions: {}
    clauses: {criteria: [R11]}
    sentences:
      en:
        message: "This holds {1} sentences that each oblige; the second ends in “{0}”."
        how: Give each sentence a requirement of its own.
      ko:
        message: 의무를 담은 문장이 {1}개입니다. 두 번째 문장은 “{0}”{0:으로} 끝납니다.
        how: 문장마다 별도의 요구사항으로 나누세요.
