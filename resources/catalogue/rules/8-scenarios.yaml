# One scenario at a time. A blocker is a Must Fix. Each example is the steps of one scenario, or several scenarios.
- id: SCN-SYNTAX
  name: gherkin-syntax
  severity: blocker
  criteria: []
  scope: document
  en:
    title: Not valid Gherkin
    message: "{1}"
    why: Cucumber refuses the whole file, so none of its scenarios runs.
    how: Correct the line. The other checks run once the file can be read.
    bad: "When the baker starts the oven\nthe display shows \"Heating\""
    good: "When the baker starts the oven\nThen the display shows \"Heating\""
  ko:
    title: Gherkin 문법 오류
    message: "{2}"
    why: Cucumber가 파일 전체를 읽지 못하므로 시나리오가 하나도 실행되지 않습니다.
    how: 이 줄을 고치세요. 파일을 읽을 수 있게 되면 나머지 검사가 실행됩니다.
    bad: "When 제빵사가 오븐을 켠다\n화면에 \"예열 중\"이 표시된다"
    good: "When 제빵사가 오븐을 켠다\nThen 화면에 \"예열 중\"이 표시된다"
- id: SCN-STEPS
  name: lost-step
  severity: blocker
  criteria: []
  scope: document
  fix: review
  en:
    title: Step lost or missing
    message: “{0}” is no keyword, so this line is read as a description and never runs.
    why: A scenario passes just as well without a step, and then proves less than it seems to.
    how: Start the line with “{1}”.
    bad: "Gievn the oven is cold\nWhen the baker starts the oven\nThen the display shows \"Heating\""
    good: "Given the oven is cold\nWhen the baker starts the oven\nThen the display shows \"Heating\""
  ko:
    title: 단계 누락
    message: “{0}”{0:은} 키워드가 아니어서 이 줄은 설명으로 읽히고 실행되지 않습니다.
    why: 단계가 빠져도 시나리오는 통과하므로 실제 검증 범위가 보기보다 좁아집니다.
    how: 줄을 “{1}”{1:으로} 시작하세요.
    bad: "전제 오븐이 식어 있다\nWhen 제빵사가 오븐을 켠다\nThen 화면에 \"예열 중\"이 표시된다"
    good: "Given 오븐이 식어 있다\nWhen 제빵사가 오븐을 켠다\nThen 화면에 \"예열 중\"이 표시된다"
  variants:
    empty:
      en:
        message: “{0}” has no steps, so it passes whatever the product does.
        how: Write its Given, When and Then, or remove it.
      ko:
        message: “{0}”에 단계가 없어서 제품이 어떻게 동작하든 통과합니다.
        how: Given, When, Then 단계를 쓰거나 시나리오를 삭제하세요.
    no-rows:
      en:
        message: The outline “{0}” has no row of examples, so it never runs.
        how: Add an Examples table with a header and at least one row.
      ko:
        message: 시나리오 개요 “{0}”에 Examples 행이 없어 실행되지 않습니다.
        how: 머리글과 하나 이상의 행이 있는 Examples 표를 추가하세요.
    no-then:
      en:
        message: “{0}” has no Then, so no step stands for what it expects.
        how: Add the outcome that the user sees.
      ko:
        message: “{0}”에 Then 단계가 없어 무엇을 기대하는지 알 수 없습니다.
        how: 사용자가 보게 되는 결과를 추가하세요.
    no-then-habit:
      severity: minor
      en:
        message: “{0}” has no Then, like most scenarios of its suite ({1} of {2}), whose other steps may do the checking.
        how: Write each check as a Then, so that a reader can tell it from the setup.
      ko:
        message: 같은 스위트의 시나리오 대부분({2}개 중 {1}개)과 마찬가지로 “{0}”에 Then 단계가 없습니다. 다른 단계에서 확인하는 것일 수 있습니다.
        how: 준비 과정과 구별되도록 확인하는 단계는 Then으로 쓰세요.
    assertion:
      en:
        message: “{0}” is an outcome, but it stands under another keyword and the scenario has no Then.
        how: Start this step with Then.
      ko:
        message: “{0}”{0:은} 결과인데 다른 키워드 아래에 있고, 시나리오에 Then 단계가 없습니다.
        how: 이 단계를 Then으로 시작하세요.
    no-when:
      severity: major
      en:
        message: “{0}” has no When, so it does not say what brings the outcome about.
        how: Make the action a When.
      ko:
        message: “{0}”에 When 단계가 없어 어떤 동작의 결과인지 알 수 없습니다.
        how: 동작을 When 단계로 쓰세요.
- id: SCN-VACUOUS
  name: vacuous-pass
  severity: blocker
  criteria: []
  scope: document
  en:
    title: Passes without the feature
    message: "“{0}” claims nothing that could fail: an implementation that ignores the action and does nothing would pass."
    why: A scenario that still passes when the feature is deleted reports success for work that was never done.
    how: Assert the value or the change that the action must bring about.
    bad: "Given the oven is cold\nWhen the baker starts the oven\nThen the oven works properly"
    good: "Given the oven is cold\nWhen the baker starts the oven\nThen the display shows \"Heating\""
  ko:
    title: 기능이 없어도 통과
    message: “{0}”에는 실패할 수 있는 확인 항목이 없습니다. 아무 동작도 하지 않는 구현도 통과합니다.
    why: 기능을 제거해도 통과하는 시나리오로는 구현하지 않은 기능도 성공으로 보고됩니다.
    how: 동작의 결과로 나와야 하는 값이나 변화를 확인하세요.
    bad: "Given 오븐이 식어 있다\nWhen 제빵사가 오븐을 켠다\nThen 오븐이 제대로 작동한다"
    good: "Given 오븐이 식어 있다\nWhen 제빵사가 오븐을 켠다\nThen 화면에 \"예열 중\"이 표시된다"
  variants:
    existence:
      en:
        message: "“{0}” only says that something is there: an implementation that always hands back the same dummy would pass."
        how: Assert the actual value.
      ko:
        message: “{0}”{0:은} 존재 여부만 확인합니다. 항상 같은 더미 값을 반환하는 구현도 통과합니다.
        how: 실제 값을 확인하세요.
    echo:
      en:
        message: "“{0}” reads back what the Given stored: a bare store with no feature behind it would pass."
        how: Assert what the feature computes or changes.
      ko:
        message: “{0}”{0:은} Given에서 저장한 값을 그대로 읽을 뿐입니다. 기능 없이 저장소만 있어도 통과합니다.
        how: 기능이 계산하거나 변경하는 값을 확인하세요.
    already:
      en:
        message: "“{0}” was true before the When: an implementation that leaves everything as it is would pass."
        how: Start from the opposite state. If staying the same is the point, say “remains”.
      ko:
        message: “{0}”{0:은} When 이전부터 참입니다. 아무것도 바꾸지 않는 구현도 통과합니다.
        how: 반대 상태에서 시작하세요. 상태 유지를 확인하려는 것이라면 “유지된다”라고 쓰세요.
    constant:
      en:
        message: "Every row expects the same of “{0}”: an implementation that ignores its input and always answers so would pass."
        how: Add a row whose input must give the other result.
      ko:
        message: “{0}”의 기대 결과가 모든 행에서 같습니다. 입력을 무시하고 항상 같은 값을 반환하는 구현도 통과합니다.
        how: 다른 결과가 나와야 하는 입력을 행으로 추가하세요.
    non-event:
      en:
        message: "No scenario shows the opposite of “{0}”: an implementation that never does it would pass."
        how: Pair it with the case in which it must happen.
      ko:
        message: “{0}”의 반대 경우를 확인하는 시나리오가 없습니다. 그 동작을 아예 하지 않는 구현도 통과합니다.
        how: 그 동작이 일어나야 하는 경우의 시나리오도 추가하세요.
    unstated:
      severity: major
      en:
        message: “{0}” does not say what the right result is, so the step can be written to accept any.
        how: Name the value that is expected.
      ko:
        message: “{0}”에는 무엇이 올바른 결과인지 적혀 있지 않아, 어떤 결과든 통과하도록 구현될 수 있습니다.
        how: 기대하는 값을 명시하세요.
    unvalued:
      severity: major
      en:
        message: “{0}” says that something is there, but not with which value.
        how: Assert the actual value.
      ko:
        message: “{0}”{0:은} 대상이 있다는 것만 확인하고 그 값은 확인하지 않습니다.
        how: 실제 값을 확인하세요.
    implied:
      severity: major
      en:
        message: “{0}” seems to follow from the Givens alone, whatever the When does.
        how: Assert what the action computes or changes. If staying the same is the point, say “remains”, and show in another scenario when it changes.
      ko:
        message: “{0}”{0:은} When과 관계없이 Given만으로 참인 것으로 보입니다.
        how: 동작이 계산하거나 변경하는 값을 확인하세요. 상태 유지를 확인하려는 것이라면 “유지된다”라고 쓰고, 상태가 바뀌는 경우의 시나리오도 추가하세요.
    same-outcome:
      severity: major
      en:
        message: All rows end in “{0}”, and no scenario shows another outcome.
        how: Assert something that depends on the row, or add the case that ends otherwise.
      ko:
        message: 모든 행의 결과가 “{0}”{0:으로} 같고, 다른 결과를 확인하는 시나리오가 없습니다.
        how: 행에 따라 달라지는 값을 확인하거나, 결과가 달라지는 경우를 추가하세요.
    flag:
      severity: major
      en:
        message: "No scenario shows the other value of “{0}”: an implementation that always answers so would pass."
        how: Add the case that must give the other value.
      ko:
        message: “{0}”의 반대 값을 확인하는 시나리오가 없습니다. 항상 같은 값을 반환하는 구현도 통과합니다.
        how: 반대 값이 나와야 하는 경우의 시나리오를 추가하세요.
    absence:
      severity: minor
      en:
        message: “{0}” only denies something, and no scenario shows it, so doing nothing may pass.
        how: Assert what does happen, or add the case in which it is there.
      ko:
        message: “{0}”에서 없다고 확인하는 대상이 나타나는 시나리오가 없습니다. 아무 동작도 하지 않는 구현도 통과할 수 있습니다.
        how: 실제로 일어나는 결과를 확인하거나, 그 대상이 나타나는 경우의 시나리오를 추가하세요.
- id: SCN-ATOMIC
  name: several-behaviours
  severity: blocker
  criteria: []
  scope: document
  fix: review
  en:
    title: More than one behaviour
    message: “{0}” is a second When.
    why: When such a scenario fails, nobody can tell which behaviour broke, and the first failure hides the rest.
    how: Give each action its own scenario, and state the earlier ones as Givens.
    bad: "When the baker starts the oven\nThen the fan is on\nWhen the baker opens the door\nThen the fan is off"
    good: "Given the baker has started the oven\nWhen the baker opens the door\nThen the fan is off"
  ko:
    title: 둘 이상의 동작
    message: “{0}”{0:은} 두 번째 When 단계입니다.
    why: 이런 시나리오는 실패해도 어느 동작이 원인인지 알 수 없고, 첫 실패 이후의 동작은 확인되지 않습니다.
    how: 동작별로 시나리오를 분리하고, 선행 동작은 Given으로 쓰세요.
    bad: "When 제빵사가 오븐을 켠다\nThen 팬이 돈다\nWhen 제빵사가 문을 연다\nThen 팬이 멈춘다"
    good: "Given 제빵사가 오븐을 켠 상태이다\nWhen 제빵사가 문을 연다\nThen 팬이 멈춘다"
  variants:
    and:
      en:
        message: “{0}” follows a When, and so is a second action.
        how: Keep the last action as the When, and state the others as Givens. This project counts every And as a When, by scenarios.and_is_when.
      ko:
        message: “{0}”{0:은} When 단계에 이어지므로 두 번째 동작입니다.
        how: 마지막 동작만 When으로 두고 나머지는 Given으로 쓰세요. 이 프로젝트는 scenarios.and_is_when 설정에 따라 모든 And를 When으로 간주합니다.
    own-outcome:
      severity: major
      en:
        message: “{0}” has an outcome of its own, and so has “{1}”.
        how: Give each action a scenario with its own Then.
      ko:
        message: “{0}”{0:과} “{1}”의 결과를 한 시나리오에서 각각 확인합니다.
        how: 동작별로 시나리오를 분리하고 각각의 Then을 쓰세요.
    one-act:
      severity: major
      en:
        message: “{0}” is a second When, though the steps seem to be one act.
        how: State how one gets there as a Given, and keep one When. With scenarios.and_is_when set to true, this is a Must Fix.
      ko:
        message: “{0}”{0:은} 두 번째 When 단계이지만, 단계들은 하나의 동작으로 보입니다.
        how: 그 화면이나 상태에 이르는 과정은 Given으로 쓰고 When은 하나만 두세요. scenarios.and_is_when을 true로 설정하면 필수 수정 항목이 됩니다.
    repeated:
      severity: major
      en:
        message: “{0}” is a second When, which tries the same action again and expects the same.
        how: Write one round, as an outline with a row for each case.
      ko:
        message: “{0}”{0:은} 같은 동작을 되풀이하고 같은 결과를 기대하는 두 번째 When 단계입니다.
        how: 한 번만 쓰고, 경우마다 행을 둔 시나리오 개요로 바꾸세요.
    chain:
      severity: minor
      en:
        message: “{0}” is a further action, so it is not clear which one the scenario tests.
        how: Keep the action under test as the When, and state the earlier ones as Givens. Set scenarios.and_is_when to false if your team chains actions on purpose.
      ko:
        message: “{0}”{0:이} 또 다른 동작이어서 어느 동작을 검증하는지 분명하지 않습니다.
        how: 검증할 동작만 When으로 두고 선행 동작은 Given으로 쓰세요. 일부러 동작을 이어 쓰는 팀이라면 scenarios.and_is_when을 false로 설정하세요.
    effects:
      severity: minor
      en:
        message: “{0}” has nothing in common with the rest of the scenario.
        how: Move each unrelated effect to a scenario of its own.
      ko:
        message: “{0}”{0:은} 시나리오의 나머지 내용과 관련이 없습니다.
        how: 관련 없는 결과는 각각 별도의 시나리오로 옮기세요.
- id: SCN-OBSERVABLE
  name: internal-outcome
  severity: blocker
  criteria: []
  scope: document
  en:
    title: Outcome that nobody can see
    message: “{0}” asserts only an internal detail.
    why: The detail can be right while the user gets the wrong result, and a harmless refactoring breaks the scenario.
    how: Assert what the user or the caller sees.
    bad: "When the baker starts the oven\nThen the private field heating is true"
    good: "When the baker starts the oven\nThen the display shows \"Heating\""
  ko:
    title: 관찰할 수 없는 결과
    message: “{0}”{0:은} 내부 세부 사항만 확인합니다.
    why: 내부 상태가 맞아도 사용자가 받는 결과는 틀릴 수 있고, 동작에 영향이 없는 리팩터링에도 시나리오가 실패합니다.
    how: 사용자나 호출자에게 보이는 결과를 확인하세요.
    bad: "When 제빵사가 오븐을 켠다\nThen 내부 변수 heating이 참이 된다"
    good: "When 제빵사가 오븐을 켠다\nThen 화면에 \"예열 중\"이 표시된다"
  variants:
    likely:
      severity: minor
      en:
        message: “{0}” seems to assert only an internal detail.
        how: Assert what the user or the caller sees, unless this detail is what they use.
      ko:
        message: “{0}”{0:은} 내부 세부 사항만 확인하는 것으로 보입니다.
        how: 사용자나 호출자가 직접 다루는 대상이 아니라면, 그들에게 보이는 결과를 확인하세요.
- id: SCN-TIME
  name: fixed-wait
  severity: blocker
  criteria: []
  scope: document
  en:
    title: Depends on real time
    message: “{0}” waits for a fixed time.
    why: On a busy machine the time is too short, so the scenario fails now and then with nothing wrong.
    how: Wait for a condition that can be observed, or advance a test clock.
    bad: "When the baker waits 90 seconds\nThen the display shows \"Ready\""
    good: "When the oven reaches 220 °C\nThen the display shows \"Ready\""
  ko:
    title: 실제 시간에 의존
    message: “{0}”{0:은} 고정된 시간만큼 대기합니다.
    why: 부하가 높은 장비에서는 대기 시간이 부족해, 결함이 없어도 시나리오가 간헐적으로 실패합니다.
    how: 관찰할 수 있는 조건이 될 때까지 대기하거나 가상 시계로 시간을 진행시키세요.
    bad: "When 제빵사가 90초 동안 기다린다\nThen 화면에 \"준비됨\"이 표시된다"
    good: "When 오븐이 220 °C에 도달한다\nThen 화면에 \"준비됨\"이 표시된다"
  variants:
    passing:
      en:
        message: “{0}” relies on real time passing, and no step controls the clock.
        how: Advance a test clock, or wait for a condition that can be observed.
      ko:
        message: “{0}”{0:은} 실제 시간의 경과에 의존하는데, 시계를 제어하는 단계가 없습니다.
        how: 가상 시계로 시간을 진행시키거나 관찰할 수 있는 조건이 될 때까지 대기하세요.
    untold-clock:
      severity: minor
      en:
        message: “{0}” lets time pass, and no step says that a test clock does it.
        how: Say that the clock is advanced, or wait for a condition that can be observed.
      ko:
        message: “{0}”에서 시간이 경과하는데, 가상 시계를 쓴다고 밝힌 단계가 없습니다.
        how: 가상 시계로 시간을 진행시킨다고 쓰거나, 관찰할 수 있는 조건이 될 때까지 대기하세요.
    awaited:
      severity: major
      en:
        message: “{0}” may be a fixed wait and not a limit.
        how: Wait until it has happened, for at most that time.
      ko:
        message: “{0}”{0:은} 제한 시간이 아니라 고정된 대기 시간일 수 있습니다.
        how: 그 일이 일어날 때까지 대기하고, 시간은 상한으로만 두세요.
    settling:
      severity: major
      en:
        message: “{0}” waits for a fixed time, before a check that either waits by itself or shows that nothing has happened.
        how: Leave the wait out, or wait for a sign that the work is over.
      ko:
        message: “{0}”{0:은} 고정된 시간만큼 대기하는데, 이어지는 확인은 스스로 대기하거나 아무 일도 없었음을 확인하는 것입니다.
        how: 대기를 없애거나, 작업이 끝났다는 신호가 올 때까지 대기하세요.
    timed:
      severity: major
      en:
        message: “{0}” tests a time limit against the real clock.
        how: Advance a test clock, so that the scenario is quick and exact.
      ko:
        message: “{0}”{0:은} 시간 제한을 실제 시계로 시험합니다.
        how: 가상 시계로 시간을 진행시키면 시나리오가 빠르고 정확해집니다.
- id: SCN-ORDER
  name: unguaranteed-order
  severity: blocker
  criteria: []
  scope: document
  fix: review
  en:
    title: Order that nothing guarantees
    message: “{0}” asserts a position, and nothing here guarantees an order.
    why: A set or a map may come out in another order on the next run.
    how: Assert membership. If the order matters, state it in a Given or in the Rule.
    bad: "When the baker asks for the allergens\nThen the first allergen is \"sesame\""
    good: "When the baker asks for the allergens\nThen one allergen is \"sesame\""
  ko:
    title: 보장되지 않은 순서
    message: “{0}”{0:은} 위치를 확인하는데, 순서를 보장하는 내용이 없습니다.
    why: 집합이나 맵은 다음 실행에서 다른 순서로 나올 수 있습니다.
    how: 포함 여부를 확인하세요. 순서가 중요하면 Given이나 Rule에 명시하세요.
    bad: "When 제빵사가 알레르기 성분을 요청한다\nThen 첫 번째 성분은 \"참깨\"이다"
    good: "When 제빵사가 알레르기 성분을 요청한다\nThen 성분 중 하나는 \"참깨\"이다"
  variants:
    unstated:
      severity: minor
      en:
        message: “{0}” asserts a position, and no step says what the order is.
        how: State the order in a Given or in the Rule, or assert membership.
      ko:
        message: “{0}”{0:은} 위치를 확인하는데, 어떤 순서인지 밝힌 단계가 없습니다.
        how: Given이나 Rule에 순서를 명시하거나, 포함 여부를 확인하세요.
- id: SCN-CONCURRENCY
  name: named-winner
  severity: blocker
  criteria: []
  scope: document
  en:
    title: Winner of a race
    message: “{0}” favours one of two simultaneous operations, and no ordering is stated.
    why: Either may come first, so a correct product fails the scenario part of the time.
    how: Assert the settled state, such as “exactly one succeeds”, or state which goes first.
    bad: "When tills 1 and 2 sell the last loaf at the same time\nThen till 1 prints a receipt"
    good: "When tills 1 and 2 sell the last loaf at the same time\nThen exactly one till prints a receipt"
  ko:
    title: 경쟁 상태에 의존
    message: “{0}”{0:은} 동시에 일어나는 동작 중 한쪽이 먼저라고 가정하는데, 순서가 명시되지 않았습니다.
    why: 어느 쪽이든 먼저 실행될 수 있으므로 결함이 없는 제품도 간헐적으로 실패합니다.
    how: “정확히 하나만 성공한다”처럼 최종 상태를 확인하거나, 어느 쪽이 먼저인지 밝히세요.
    bad: "When 계산대 1과 계산대 2가 동시에 마지막 빵을 판다\nThen 계산대 1이 영수증을 출력한다"
    good: "When 계산대 1과 계산대 2가 동시에 마지막 빵을 판다\nThen 정확히 한 계산대가 영수증을 출력한다"
- id: SCN-INDEPENDENT
  name: relies-on-another
  severity: blocker
  criteria: []
  scope: document
  en:
    title: Relies on another scenario
    message: “{0}” needs another scenario to have run.
    why: Scenarios run alone, in parallel and in any order.
    how: State what it needs in its own Givens, or in the Background.
    bad: "Given the dough from the previous scenario\nWhen the baker weighs it\nThen the scale shows 500 g"
    good: "Given half of a 1 kg dough\nWhen the baker weighs it\nThen the scale shows 500 g"
  ko:
    title: 다른 시나리오에 의존
    message: “{0}”{0:은} 다른 시나리오가 먼저 실행되어야 합니다.
    why: 시나리오는 단독으로도, 병렬로도, 임의의 순서로도 실행될 수 있습니다.
    how: 필요한 사전 조건을 이 시나리오의 Given이나 Background에 쓰세요.
    bad: "Given 이전 시나리오의 반죽이 있다\nWhen 제빵사가 무게를 잰다\nThen 저울에 500 g이 표시된다"
    good: "Given 1 kg 반죽의 절반이 있다\nWhen 제빵사가 무게를 잰다\nThen 저울에 500 g이 표시된다"
- id: SCN-GIVEN-ACTION
  name: given-acts
  severity: major
  criteria: []
  scope: document
  fix: review
  en:
    title: Given that acts
    message: “{0}” makes this Given an action.
    why: The reader cannot tell the setup from the behaviour under test, and the scenario is tied to one way of getting there.
    how: Say what is so before the action.
    bad: "Given the user opens the door\nWhen the timer rings\nThen the fan is off"
    good: "Given the door is open\nWhen the timer rings\nThen the fan is off"
  ko:
    title: 동작으로 쓴 Given
    message: “{0}” 때문에 이 Given은 상태가 아닌 동작이 됩니다.
    why: 준비 과정과 검증할 동작을 구별할 수 없고, 시나리오가 특정 준비 절차에 종속됩니다.
    how: 동작 전에 어떤 상태인지 쓰세요.
    bad: "Given 사용자가 문을 연다\nWhen 타이머가 울린다\nThen 팬이 멈춘다"
    good: "Given 문이 열려 있다\nWhen 타이머가 울린다\nThen 팬이 멈춘다"
- id: SCN-THEN-OR
  name: alternative-outcomes
  severity: blocker
  criteria: []
  scope: document
  en:
    title: Alternative outcomes
    message: “{0}” lets either outcome pass.
    why: A product that always gives the wrong one of the two is never caught.
    how: Write one scenario for each outcome, with the Given that leads to it.
    bad: "When the timer rings\nThen the oven beeps or the lamp flashes"
    good: "Given the sound is muted\nWhen the timer rings\nThen the lamp flashes"
  ko:
    title: 택일형 결과
    message: “{0}” 때문에 어느 결과가 나와도 통과합니다.
    why: 항상 둘 중 틀린 결과만 내는 제품도 통과합니다.
    how: 결과별로 시나리오를 쓰고, 그 결과가 나오는 조건을 Given에 명시하세요.
    bad: "When 타이머가 울린다\nThen 경고음이 재생되거나 램프가 깜박인다"
    good: "Given 소리가 꺼져 있다\nWhen 타이머가 울린다\nThen 램프가 깜박인다"
  variants:
    nouns:
      severity: major
      en:
        message: “{0}” leaves open which of the two is expected.
        how: Name the one that holds in this scenario.
      ko:
        message: “{0}” 때문에 둘 중 어느 것을 기대하는지 알 수 없습니다.
        how: 이 시나리오에 해당하는 하나만 쓰세요.
- id: SCN-OUTLINE
  name: incoherent-outline
  severity: major
  criteria: []
  scope: document
  en:
    title: Outline that mixes behaviours
    message: The rows fill “{0}” with unrelated sentences.
    why: An outline shows how one thing changes the outcome. Unrelated rows are separate scenarios that have lost their names.
    how: Keep the rows that vary one thing, and write the others as scenarios.
    bad: "When <event>\nThen the oven refuses to start\nExamples:\n|event|\n|the door is left open|\n|a firmware update is running|\n|the service contract has lapsed|"
    good: "When the baker asks for <heat> °C\nThen the request is <answer>\nExamples:\n|heat|answer|\n|280|accepted|\n|281|refused|"
  ko:
    title: 여러 동작이 섞인 시나리오 개요
    message: 행마다 “{0}”에 서로 관련 없는 문장이 들어갑니다.
    why: 시나리오 개요는 한 가지 요인에 따라 결과가 어떻게 달라지는지 보여 주는 것입니다. 서로 관련 없는 행은 사실상 이름 없는 별개의 시나리오입니다.
    how: 한 가지만 달라지는 행을 남기고 나머지는 시나리오로 쓰세요.
    bad: "When <사건>\nThen 가열이 거부된다\nExamples:\n|사건|\n|문이 열린다|\n|펌웨어를 갱신한다|\n|정비 계약이 끝난다|"
    good: "When 제빵사가 <온도> °C를 요청한다\nThen 요청이 <결과>된다\nExamples:\n|온도|결과|\n|280|승인|\n|281|거부|"
  variants:
    matrix:
      en:
        message: "{0} rows spell out a whole matrix."
        how: Keep one row for each class and boundary, and move the rest to a table-driven unit test.
      ko:
        message: "{0}개 행으로 모든 조합을 나열했습니다."
        how: 동등 분할 구간과 경계값마다 한 행만 남기고 나머지는 표 기반 단위 시험으로 옮기세요.
- id: SCN-CONFLICT
  name: contradicting-scenarios
  severity: blocker
  criteria: []
  scope: project
  mutual: true
  en:
    title: Scenarios that contradict each other
    message: “{0}” contradicts “{1}” in “{2}”, which has the same Givens and When.
    why: No product can pass both.
    how: Add the precondition that tells them apart, or correct one.
    bad: "When the timer rings\nThen the fan is on\nScenario: B\nWhen the timer rings\nThen the fan is off"
    good: "When the timer rings\nThen the fan is on\nScenario: B\nGiven the door is open\nWhen the timer rings\nThen the fan is off"
  ko:
    title: 서로 모순되는 시나리오
    message: “{0}”{0:은} Given과 When이 같은 “{2}”의 “{1}”{1:과} 모순됩니다.
    why: 두 시나리오를 모두 통과하는 제품은 없습니다.
    how: 둘을 구별하는 조건을 추가하거나 하나를 고치세요.
    bad: "When 타이머가 울린다\nThen 팬이 켜진다\nScenario: B\nWhen 타이머가 울린다\nThen 팬이 꺼진다"
    good: "When 타이머가 울린다\nThen 팬이 켜진다\nScenario: B\nGiven 문이 열려 있다\nWhen 타이머가 울린다\nThen 팬이 꺼진다"
  variants:
    likely:
      severity: major
      en:
        message: “{0}” may contradict “{1}” in “{2}”, which has the same steps before it.
        how: If something tells them apart, say so in a Given. Otherwise correct one.
      ko:
        message: “{0}”{0:은} 앞선 단계가 같은 “{2}”의 “{1}”{1:과} 모순될 수 있습니다.
        how: 둘을 구별하는 조건이 있으면 Given에 명시하고, 아니라면 하나를 고치세요.
- id: SCN-DUPLICATE
  name: repeated-scenario
  severity: major
  criteria: []
  scope: project
  mutual: true
  en:
    title: A scenario that repeats another
    message: “{0}” has the same steps as “{1}”.
    why: The second proves nothing new, and its name may promise a case that nobody tests.
    how: Delete one, or write the steps that its name stands for.
    bad: "When the timer rings\nThen the fan is on\nScenario: B\nWhen the timer rings\nThen the fan is on"
    good: "When the timer rings\nThen the fan is on\nScenario: B\nWhen the door opens\nThen the lamp is on"
  ko:
    title: 중복된 시나리오
    message: “{0}”의 단계가 “{1}”{1:과} 똑같습니다.
    why: 새로 검증하는 것이 없고, 이름만 보면 시험한 것처럼 보이는 경우가 실제로는 빠져 있을 수 있습니다.
    how: 하나를 삭제하거나, 이름에 맞는 단계를 쓰세요.
    bad: "When 타이머가 울린다\nThen 팬이 켜진다\nScenario: B\nWhen 타이머가 울린다\nThen 팬이 켜진다"
    good: "When 타이머가 울린다\nThen 팬이 켜진다\nScenario: B\nWhen 문이 열린다\nThen 램프가 켜진다"
