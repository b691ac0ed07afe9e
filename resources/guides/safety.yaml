profile:
  name: Safety
  version: 1
  about:
    en: Stricter for safety requirements. Those with an ASIL must bind, name their actor and have a status, and no blocker can be waived.
    ko: 안전 요구사항에 더 엄격합니다. ASIL이 있으면 의무형 서술, 주체, 상태가 있어야 하고, 치명 지적은 면제할 수 없습니다.
waivers: false
rules: {SAFE-ALLOCATION: major, TEXT-TBD: blocker}
own_rules:
  FUSA-BINDING:
    pattern:
      - <modal text:should|may|can|could|might|will>
      - <text:권장*|바람직*>
    when: {asil: [A, B, C, D]}
    severity: major
    criteria: [P2]
    title: {en: Safety requirement that does not bind, ko: 구속력 없는 안전 요구사항}
    message:
      en: With “{0}”, a requirement that has an ASIL need not be met.
      ko: “{0}”{0:을} 쓰면 ASIL이 있는 요구사항을 지키지 않아도 됩니다.
    why:
      en: A safety argument cannot rest on what is only wished for.
      ko: 권고에 그치는 내용으로는 안전을 입증할 수 없습니다.
    how:
      en: Make it an obligation, or take its ASIL away.
      ko: 의무로 바꾸거나 ASIL을 빼세요.
    bad: [The inverter should open the contactor., 인버터는 접촉기를 여는 것이 바람직하다.]
    good: [The inverter shall open the contactor., 인버터는 접촉기를 열어야 한다.]
  FUSA-ACTOR:
    pattern: <passive>
    unless: (by|의해)
    when: {asil: [A, B, C, D]}
    criteria: [R2]
    title: {en: Safety requirement with no actor, ko: 주체가 없는 안전 요구사항}
    message:
      en: “{0}” does not say which element does it.
      ko: “{0}”의 주체가 어느 요소인지 알 수 없습니다.
    why:
      en: The ASIL passes to the element that meets the requirement, so that element must be known.
      ko: ASIL은 요구사항을 구현하는 요소가 이어받으므로 그 요소가 분명해야 합니다.
    how:
      en: Make the element the subject.
      ko: 해당 요소를 주어로 쓰세요.
    bad: The contactor shall be opened within 20 ms.
    good: The inverter shall open the contactor within 20 ms.
  FUSA-STATUS:
    field: status
    when: {asil: [A, B, C, D]}
    title: {en: Status of a safety requirement, ko: 안전 요구사항의 상태}
    why:
      en: An assessor must be able to tell what is agreed from what is only proposed.
      ko: 평가자가 합의된 요구사항과 제안 단계의 요구사항을 구별할 수 있어야 합니다.
    bad: "status:"
    good: "status: agreed"
  FUSA-LATENT:
    question:
      en: Is a fault of this monitor itself detected, before a second fault could make it matter?
      ko: 이 감시 기능 자체의 고장도 두 번째 고장이 생기기 전에 검출됩니까?
    only_if: <main-verb lemma:monitor|detect|감시|감지|검출>
    when: {asil: [C, D]}
    title: {en: Latent fault of a monitor, ko: 감시 기능의 잠재 고장}
    bad: The inverter shall monitor the phase current.
    good: The inverter shall open the contactor.
