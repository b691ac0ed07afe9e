# Rules on the parts of a sentence. In a message {0} is the offending words and {0:은} the particle that fits them.
# The tests run every example: `bad` must fail the rule, and `good` must raise nothing but notes of other rules.
# `priority` orders the fixes of a rewrite, `term` lets a project allow the words, `once` reports them once a project.
- id: P1
  name: missing-subject
  habit: form
  severity: major
  criteria: [P1, C4]
  follow: minor
  fix: review
  priority: 21
  en:
    title: No subject
    message: Who is to do this? Nothing stands before “{0}”.
    why: A requirement is an obligation on someone. Without a subject it cannot be allocated, and each team may assume that another one meets it.
    how: Name the system or party that must act.
    changed: "Named the subject, so that it is clear who is bound ({1})."
    bad: When the key is removed, shall release the steering lock.
    good: When the key is removed, the column module shall release the steering lock within 200 ms.
  ko:
    title: 주어 없음
    message: “{0}” 앞에 주어가 없어 책임 주체를 알 수 없습니다.
    why: 주어가 없으면 요구사항을 할당할 수 없고, 서로 다른 팀의 일로 여겨 아무도 구현하지 않을 수 있습니다.
    how: 동작을 수행할 시스템이나 조직을 주어로 쓰세요.
    changed: "누구의 의무인지 분명하도록 주어를 밝혔습니다({1})."
    bad: 키가 분리될 때, 조향 잠금을 해제해야 한다.
    good: 키가 분리될 때, 컬럼 모듈은 200 ms 이내에 조향 잠금을 해제해야 한다.
  variants:
    empty:
      criteria: [R24]
      follow: note
      en:
        message: “{0}” does not say who must provide this.
      ko:
        message: “{0}”에는 형식상의 주어만 있고 실제 주체가 없습니다.
    empty-passive:
      criteria: [R24, R2]
      en:
        message: “{0}” does not say who must act.
      ko:
        message: “{0}”에서는 가주어와 피동형 때문에 실제 주체가 드러나지 않습니다.
    none:
      habit: no-subject
      criteria: [R1, R25]

- id: P2
  name: wrong-modal
  habit: binding
  severity: major
  criteria: [P2, R1, C9]
  follow: minor
  fix: safe
  priority: 20
  en:
    title: No “shall”
    message: Is this mandatory? “{0}” reads as a recommendation, which can be left out.
    why: Readers and contracts take “shall” as binding. Any other verb form leaves it open whether this is a duty, a wish or a description.
    how: Write “shall” if this is mandatory. If it is not, move it out of the requirements.
    changed: "Used “shall”, so that it reads as binding ({1})."
    bad: The wiper motor should park within 2 s.
    good: The wiper motor shall park within 2 s.
  ko:
    title: 의무형 아님
    message: “{0}”{0:은} 권고로 읽혀서 구현하지 않아도 되는 것으로 해석될 수 있습니다.
    why: 계약에서 구속력이 있는 표현은 “shall”입니다. 다른 표현을 쓰면 의무인지, 희망 사항인지, 설명인지 알 수 없습니다.
    how: 필수 사항이면 “shall”로 바꾸고, 아니라면 요구사항에서 빼세요.
    changed: "의무임이 분명하도록 “shall”을 썼습니다({1})."
    bad: 와이퍼 모터는 2초 이내에 정지한다.
    good: 와이퍼 모터는 2초 이내에 정지해야 한다.
  variants:
    title:
      criteria: [P3]
      follow: note
      en:
        message: “{0}” is only a title. Is the requirement itself written somewhere else?
      ko:
        message: “{0}”{0:은} 제목일 뿐입니다. 요구사항 본문이 다른 곳에 있는지 확인하세요.
    permission:
      en:
        message: “{0}” says what is possible or allowed, and not what the system must do.
      ko:
        message: “{0}”{0:은} 가능이나 허용을 뜻할 뿐, 시스템의 의무를 나타내지 않습니다.
    future:
      en:
        message: Is this required, or only expected? “{0}” reads as a forecast.
      ko:
        message: “{0}”{0:은} 예정을 나타내는 표현이어서 요구인지 예상인지 알 수 없습니다.
    binding:
      severity: minor
      en:
        message: “{0}” is binding, but requirements say “shall”.
        how: Write “shall”.
      ko:
        message: "“{0}”도 의무를 뜻하지만, 요구사항에서는 “shall”로 통일합니다."
        how: “shall”로 바꾸세요.
    description:
      en:
        message: Is this required? With “{0}” it reads as a description of what happens.
      ko:
        message: “{0}”{0:은} 서술형이어서 의무를 나타내지 않습니다.
    departs:
      severity: minor
      en:
        message: This says “{0}”, where the rest of the document says “{1}”. Is a difference meant?
        how: Use the document's own word, unless this one is meant to bind otherwise.
      ko:
        message: 문서의 다른 요구사항은 “{1}” 형태인데 여기만 “{0}”입니다. 의도한 차이인지 확인하세요.
        how: 구속력을 달리하려는 것이 아니라면 문서에서 쓰는 표현에 맞추세요.
    imperative:
      criteria: [P1]
      en:
        message: Who is to “{0}”? This is an order with no subject.
        how: "Say who must do it, and add “shall”."
      ko:
        message: “{0}”{0:은} 주어와 “shall”이 없는 명령문입니다.
        how: 주체를 밝히고 “shall”을 넣으세요.
    fragment:
      criteria: [P3]
      en:
        message: "“{0}” is not a full requirement: it does not say who shall do what."
        how: "Write a sentence: who shall do what."
      ko:
        message: “{0}”에는 의무를 나타내는 동사가 없습니다.
        how: 누가 무엇을 해야 하는지 문장으로 쓰세요.
    run-on:
      criteria: [P3, R12, R14]
      en:
        message: “{0}” is a run of words with no “shall” and no punctuation.
        how: Write a sentence, and divide its parts with commas.
      ko:
        message: “{0}”{0:은} “shall”이나 구두점 없이 단어만 나열한 것입니다.
        how: 문장으로 쓰고, 나열한 항목은 쉼표로 구분하세요.
    existence:
      criteria: [P3]
      en:
        message: “{0}” only says that something is there, and not what it must do.
        how: "Write a sentence: who shall do what."
      ko:
        message: “{0}”{0:은} 존재한다는 사실만 나타낼 뿐, 수행할 동작을 명시하지 않습니다.
        how: 누가 무엇을 해야 하는지 문장으로 쓰세요.

- id: P3
  name: empty-verb
  habit: form
  severity: minor
  criteria: [P3]
  en:
    title: No specific action
    message: What exactly must it do? “{0}” names no result that a test could observe.
    why: Logging a case, ignoring it and recovering from it all count as dealing with it, so any behaviour passes.
    how: Use a verb whose result can be observed.
    bad: The parser shall deal with truncated frames.
    good: The parser shall discard each truncated frame.
  ko:
    title: 구체적인 동작 없음
    message: “{0}”{0:은} 포괄적인 표현이어서 구체적으로 어떤 동작을 해야 하는지 알 수 없습니다.
    why: 기록하든 무시하든 복구하든 모두 대처했다고 할 수 있어, 어떤 동작도 합격이 됩니다.
    how: 결과를 관찰할 수 있는 동사를 쓰세요.
    bad: 파서는 잘린 프레임을 고려해야 한다.
    good: 파서는 잘린 프레임을 폐기해야 한다.
  variants:
    name:
      en:
        message: “{0}” only names a function. What goes in, what happens and what comes out?
        how: Say who does what on which occasion, and with what result.
      ko:
        message: “{0}”{0:은} 기능의 이름일 뿐, 조건과 동작, 결과가 명시되지 않았습니다.
        how: 누가 어떤 조건에서 무엇을 하고 그 결과가 무엇인지 쓰세요.
    support:
      en:
        message: “{0}” does not say what the system does. What would a tester see?
      ko:
        message: “{0}”만으로는 시스템이 무엇을 하는지, 시험에서 무엇을 확인할지 알 수 없습니다.
    work:
      follow: note
      criteria: [C7]
      en:
        message: What must happen for it to “{0}”? No function or result is named.
      ko:
        message: “{0}”만으로는 어떤 기능이 어떻게 동작해야 합격인지 알 수 없습니다.
    interface:
      en:
        message: “{0}” does not say what is exchanged, or over which interface and version.
        how: Name the data and the interface, or the document that specifies them.
      ko:
        message: “{0}”만으로는 무엇을 어떤 인터페이스와 버전으로 주고받는지 알 수 없습니다.
        how: 주고받는 데이터와 인터페이스, 또는 이를 정의한 문서를 밝히세요.
    guard:
      follow: note
      en:
        message: “{0}” by what rule or standard? Even the weakest would comply.
        how: Name the standard, the rules or the threat.
      ko:
        message: “{0}”의 기준이나 방식이 없어 아무리 허술하게 구현해도 요구사항을 충족하게 됩니다.
        how: 적용할 표준이나 규칙, 막아야 할 위협을 밝히세요.
    effort:
      criteria: [C7]
      en:
        message: “{0}” asks only for an effort, so a failure complies too.
        how: Demand the result, and say what happens if it is not reached.
      ko:
        message: “{0}”{0:은} 노력만 요구하므로 실패해도 요구사항을 충족하게 됩니다.
        how: 달성할 결과를 쓰고, 달성하지 못했을 때의 동작도 명시하세요.
    broad: {follow: note}

- id: P4
  name: missing-object
  severity: major
  criteria: [P4, C4]
  follow: minor
  en:
    title: No object
    message: “{0}” what? The object is missing.
    why: The reader has to supply what is acted on, and two readers will supply different things.
    how: Name what the action applies to.
    bad: The tachograph shall store.
    good: The tachograph shall store the trip distance.
  ko:
    title: 대상 없음
    message: “{0}”의 대상이 명시되지 않았습니다.
    why: 동작의 대상이 없으면 읽는 사람마다 다른 대상을 떠올립니다.
    how: 동작의 대상을 쓰세요.
    bad: 제어기는 저장해야 한다.
    good: 제어기는 주행 거리를 저장해야 한다.

- id: P5
  name: missing-time
  habit: no-times
  severity: minor
  criteria: [P5, C4]
  en:
    title: No response time
    message: How soon after the trigger? “{0}” has no time limit.
    why: Without a limit a response that comes an hour later still complies, and a tester does not know how long to wait.
    how: Add the longest time allowed. An expert must supply the value.
    bad: When the rain sensor reports rain, the roof module shall close the sunroof.
    good: When the rain sensor reports rain, the roof module shall close the sunroof within 6 s.
  ko:
    title: 응답 시간 없음
    message: “{0}”에 대한 응답 시간이 명시되지 않았습니다.
    why: 제한 시간이 없으면 한 시간 뒤에 반응해도 요구사항을 충족하게 되고, 시험에서 얼마나 기다려야 하는지도 알 수 없습니다.
    how: 최대 허용 시간을 명시하세요. 값은 도메인 전문가가 정해야 합니다.
    bad: 비가 감지될 때, 루프 모듈은 선루프를 닫아야 한다.
    good: 비가 감지될 때, 루프 모듈은 6초 이내에 선루프를 닫아야 한다.
  variants:
    occasion:
      follow: note
    ftti:
      habit: form
      severity: major
      follow: minor
      en:
        message: How soon? “{0}” has no time limit, and a fault must be dealt with in a stated time, such as the fault tolerant time interval (FTTI).
        how: Add the time allowed for detection or reaction. It comes from the safety analysis.
      ko:
        message: “{0}”{0:은} 고장에 관한 동작인데, 고장 허용 시간(FTTI) 등의 제한 시간이 명시되지 않았습니다.
        how: 감지나 대응에 허용되는 시간을 쓰세요. 값은 안전 분석에서 정해야 합니다.
    urgent:
      severity: minor
      habit: ""
      en:
        message: How soon? “{0}” has no time limit, so an alarm or a protective action that comes late would still comply.
      ko:
        message: “{0}”에 대한 제한 시간이 없어 경보나 보호 동작이 늦어도 요구사항을 충족하게 됩니다.
    notice: {habit: "", follow: note}

- id: P6
  name: missing-trigger
  habit: no-triggers
  severity: minor
  criteria: [P6, R27, C4]
  en:
    title: No trigger
    message: When must it “{0}”? No event or state is named.
    why: Read literally it demands the action always, or at any moment that the implementer likes.
    how: Begin with the event or the state that calls for the action.
    bad: The hatch controller shall unlock the charging flap.
    good: When the driver presses the flap key, the hatch controller shall unlock the charging flap within 300 ms.
  ko:
    title: 동작 조건 없음
    message: “{0}”{0:은} 일회성 동작인데 수행 조건이 명시되지 않았습니다.
    why: 조건이 없으면 항상 수행하라는 뜻으로도, 아무 때나 수행해도 된다는 뜻으로도 해석됩니다.
    how: 동작의 조건이 되는 이벤트나 상태를 문장 앞에 쓰세요.
    bad: 제어기는 커튼 에어백을 전개해야 한다.
    good: 측면 충돌이 감지될 때, 제어기는 8 ms 이내에 커튼 에어백을 전개해야 한다.

- id: C6
  name: impossible-value
  severity: major
  criteria: [C6]
  en:
    title: Impossible value
    message: "No value lies in “{0}”: its minimum is above its maximum."
    why: A requirement that cannot be met is found out at the first test, after it has been designed for. Beyond the plain impossibilities, only an engineer can say what is within reach.
    how: Check the figures against their source.
    bad: The bus voltage shall be at least 16 V and at most 9 V.
    good: The bus voltage shall be at least 9 V and at most 16 V.
  ko:
    title: 불가능한 값
    message: “{0}”{0:은} 하한이 상한보다 커서 만족하는 값이 없습니다.
    why: 충족할 수 없는 요구사항은 설계가 끝난 뒤 첫 시험에서야 드러납니다. 명백한 경우가 아니라면 실현 가능 여부는 엔지니어가 판단해야 합니다.
    how: 수치를 출처와 대조하세요.
    bad: 버스 전압은 16 V 이상 9 V 이하여야 한다.
    good: 버스 전압은 9 V 이상 16 V 이하여야 한다.
  variants:
    over-all:
      en:
        message: “{0}” is more than the whole.
        how: Correct the figure, or say what it is a percentage of.
      ko:
        message: “{0}”{0:은} 전체를 초과하는 비율입니다.
        how: 수치를 바로잡거나, 무엇에 대한 비율인지 밝히세요.
    no-time:
      en:
        message: “{0}” leaves no time at all to act.
      ko:
        message: “{0}”{0:으로}는 동작할 시간이 전혀 없습니다.
