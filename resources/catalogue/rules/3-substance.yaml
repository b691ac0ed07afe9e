# Rules on what an English requirement leaves unsaid, or says twice.
- id: TEXT-NO-VALUE
  name: unstated-value
  severity: minor
  criteria: [C4, C3, C7]
  term: true
  en:
    title: Value not given
    message: What is “{0}”? The requirement neither gives the value nor says where it is.
    why: The sentence reads as if the figure were settled, so nobody settles it. The implementer picks one and the tester another.
    how: Give the value with its unit, or name the parameter or table that holds it. An expert must supply the value.
    bad: The kiln shall keep the door locked above the defined temperature.
    good: The kiln shall keep the door locked above 60 °C.
  ko:
    title: 값 누락
    message: “{0}”{0:이} 얼마인지, 어디에 정해져 있는지 알 수 없습니다.
    why: 이미 정해진 값처럼 읽혀서 아무도 정하지 않게 됩니다. 결국 개발자와 시험자가 서로 다른 값을 고릅니다.
    how: 값을 단위와 함께 쓰거나, 값이 정의된 파라미터나 표를 밝히세요. 값은 도메인 전문가가 정해야 합니다.
    bad: The kiln shall keep the door locked above the defined temperature.
    good: The kiln shall keep the door locked above 60 °C.
  variants:
    level:
      en:
        message: From what value on does “{0}” apply? No threshold is given.
      ko:
        message: “{0}”에 해당하는 기준값이 명시되지 않았습니다.
    how-long:
      en:
        message: How long must the “{0}” last? No time is given.
      ko:
        message: “{0}” 상태의 지속 시간이 명시되지 않았습니다.
    kept:
      en:
        message: For how long? “{0}” has no retention period.
      ko:
        message: “{0}”의 보존 기간이 명시되지 않았습니다.
    how-many:
      en:
        message: How many times, and what happens after the last? “{0}” has no limit.
      ko:
        message: “{0}”의 최대 횟수와 최종 실패 시의 동작이 명시되지 않았습니다.
    period:
      en:
        message: “{0}” over what period? A month and a year allow very different outages.
        how: Say over what period it is measured, and whether planned maintenance counts.
      ko:
        message: “{0}”{0:을} 산정하는 기간이 명시되지 않았습니다. 월 기준인지 연 기준인지에 따라 허용되는 중단 시간이 크게 다릅니다.
        how: 산정 기간과 계획 정비 시간의 포함 여부를 명시하세요.
    how-often:
      en:
        message: How often, or with how much delay? “{0}” gives no figure.
      ko:
        message: “{0}”의 주기나 허용 지연 시간이 수치로 명시되지 않았습니다.

- id: TEXT-WHICH
  name: unnamed-members
  severity: minor
  criteria: [C3, C7]
  term: true
  en:
    title: Members not named
    message: Which are the “{0}”? They are not listed, and nothing says where they are.
    why: Nobody can tell when all of it is built, and customer and supplier will each have their own list in mind.
    how: List them, or refer to a table that does. An expert must supply the list.
    bad: The portal shall run in the major browsers.
    good: The portal shall run in each browser of Table 3.
  ko:
    title: 대상 불명확
    message: “{0}”{0:이} 구체적으로 무엇인지 나열되어 있지 않고, 참조할 곳도 없습니다.
    why: 어디까지 구현해야 끝나는지 알 수 없고, 고객사와 공급사가 범위를 서로 다르게 이해합니다.
    how: 대상을 나열하거나, 대상을 정의한 표를 참조하세요. 목록은 도메인 전문가가 정해야 합니다.
    bad: The portal shall run in the major browsers.
    good: The portal shall run in each browser of Table 3.
  variants:
    source:
      en:
        message: Which document is meant by “{0}”? Compliance cannot be checked without it.
        how: Name the document, its edition and the clauses that apply.
      ko:
        message: “{0}”{0:이} 어느 문서인지 알 수 없어 준수 여부를 확인할 수 없습니다.
        how: 문서명과 버전, 적용 조항을 명시하세요.
    other:
      criteria: [R9]
      en:
        message: Which “{0}”? As it stands, the list has no end.
      ko:
        message: “{0}”{0:이} 무엇인지 알 수 없어 범위가 불분명합니다.
    other-things:
      follow: note
      criteria: [R9]
      en:
        message: Which “{0}”? As it stands, the list has no end.
      ko:
        message: “{0}”{0:이} 무엇인지 알 수 없어 범위가 불분명합니다.
    how-many:
      en:
        message: How many are “{0}”? Two would satisfy this.
        how: Give the number. An expert must supply the value.
      ko:
        message: “{0}”{0:이} 몇 개인지 명시되지 않아 두 개만 있어도 충족됩니다.
        how: 개수를 쓰세요. 값은 도메인 전문가가 정해야 합니다.

- id: TEXT-NO-LIST
  name: missing-list
  severity: minor
  criteria: [C4]
  gives_way: true
  finds:
    pattern:
      - <modal> …? [the following <in:phrase !list:time-units>*] $
      - "[as follows] $"
      - "[<any> :] $"
    only_if: <modal in:last-sentence>
    language: en
  en:
    title: List missing
    message: “{0}” announces a list, but the requirement ends there.
    why: What is demanded is in the list. Without it there is nothing to build or to test.
    how: Add the list to the requirement, or refer to it by its number.
    bad: "The receipt shall show the following fields:"
    good: The receipt shall show each field of Table 5.
  ko:
    title: 목록 누락
    message: “{0}” 뒤에 목록이 와야 하는데 요구사항이 거기서 끝납니다.
    why: 요구하는 내용은 목록에 있습니다. 목록이 없으면 구현할 것도 시험할 것도 없습니다.
    how: 목록을 요구사항에 넣거나 표 번호로 참조하세요.
    bad: "The receipt shall show the following fields:"
    good: The receipt shall show each field of Table 5.

- id: TEXT-SAME-TWICE
  name: same-twice
  severity: minor
  criteria: [C3]
  en:
    title: The same thing twice
    message: “{1}” stands on both sides here. Is one of them meant to be something else?
    why: It is usually a slip of copying. If two different things are meant, the reader cannot tell which is which.
    how: Give each of the two its own name.
    bad: The relay shall forward each frame from the body bus to the body bus.
    good: The relay shall forward each frame from the body bus to the chassis bus.
  ko:
    title: 같은 대상의 반복
    message: 앞뒤에 똑같이 “{1}”{1:이} 나옵니다. 한쪽은 다른 대상을 뜻한 것이 아닌지 확인하세요.
    why: 대개 복사하다 생긴 실수입니다. 서로 다른 두 대상을 뜻했다면 읽는 사람은 둘을 구별할 수 없습니다.
    how: 두 대상을 각각의 이름으로 쓰세요.
    bad: The relay shall forward each frame from the body bus to the body bus.
    good: The relay shall forward each frame from the body bus to the chassis bus.

- id: TEXT-TWO-VALUES
  name: two-values
  severity: major
  criteria: [C3]
  en:
    title: Two values for one quantity
    message: This says “{0}”, but the same requirement has just said “{1}”. Which one holds?
    why: One of the two is probably left over from an earlier version, and the implementer will choose without asking.
    how: State the value once. If two quantities are meant, name each.
    bad: The hopper shall hold at least 40 kg. The hopper capacity is 25 kg.
    good: The hopper shall hold at least 40 kg.
  ko:
    title: 한 항목에 서로 다른 값
    message: 같은 요구사항에 “{1}”{1:과} “{0}”{0:이} 함께 나옵니다. 어느 쪽이 맞는지 확인하세요.
    why: 둘 중 하나는 이전 버전에서 남은 값일 가능성이 크고, 개발자는 임의로 한쪽을 선택하게 됩니다.
    how: 값은 한 번만 쓰세요. 서로 다른 항목이라면 각각의 이름을 밝히세요.
    bad: The hopper shall hold at least 40 kg. The hopper capacity is 25 kg.
    good: The hopper shall hold at least 40 kg.
  variants:
    # A review has ITEM-CONTRADICTION for this.
    repeated:
      follow: note
