# The questions for the topics of resources/topics. Each variant has its topic's name.
- id: TEXT-NO-DETAIL
  name: missing-detail
  severity: minor
  criteria: [C4, C7]
  term: true
  en:
    title: Key detail missing
    message: “{0}” lacks the detail that it needs to be built and tested.
    why: Some topics always need one detail, as a retry needs a count and an export a format. Without it, almost any implementation passes.
    how: Add the detail, or refer to the place that gives it. An expert must supply it.
    bad: The till shall export the sales data.
    good: The till shall export the sales data as CSV.
  ko:
    title: 핵심 세부 사항 누락
    message: “{0}”{0:을} 구현하고 시험하는 데 필요한 세부 사항이 없습니다.
    why: 재시도에는 횟수가, 내보내기에는 형식이 필요하듯 주제마다 빠지면 안 되는 정보가 있습니다. 이것이 없으면 어떻게 구현해도 통과합니다.
    how: 빠진 내용을 쓰거나, 그 내용이 정의된 곳을 밝히세요. 내용은 도메인 전문가가 정해야 합니다.
    bad: The till shall export the sales data.
    good: The till shall export the sales data as CSV.
  variants:
    retry:
      en:
        message: How many times, how far apart, and what happens after the last attempt? “{0}” sets no limit.
      ko:
        message: “{0}”의 횟수와 간격, 끝내 실패했을 때의 동작이 없습니다.
    timeout:
      en:
        message: After how long? “{0}” gives no duration.
      ko:
        message: 얼마가 지나면 만료되나요? “{0}”에 시간이 없습니다.
    lifetime:
      en:
        message: For how long? “{0}” gives no duration.
      ko:
        message: 얼마 동안인가요? “{0}”에 기간이 없습니다.
    backup:
      en:
        message: How often is the backup made, and how long is it kept? “{0}” says neither.
      ko:
        message: 백업은 얼마나 자주 하고 얼마 동안 보관하나요? “{0}”에 주기와 보관 기간이 없습니다.
    retention:
      en:
        message: How long is the data kept? “{0}” gives no period.
      ko:
        message: 데이터를 얼마 동안 보관하나요? “{0}”에 기간이 없습니다.
    rate:
      en:
        message: How often? “{0}” gives no rate or interval.
      ko:
        message: 얼마나 자주 하나요? “{0}”에 주기가 없습니다.
    repetition:
      en:
        message: At what interval? Once a day would be “{0}” too.
      ko:
        message: 간격이 얼마인가요? 하루에 한 번이어도 “{0}”에 해당합니다.
    rotation:
      en:
        message: How often, or on what event? “{0}” has no schedule.
      ko:
        message: 언제, 얼마나 자주 교체하나요? “{0}”에 주기가 없습니다.
    recency:
      en:
        message: Where is the cut-off for “{0}”? Give a number or an age.
      ko:
        message: “{0}”의 기준은 무엇인가요? 개수나 기간이 없습니다.
    reminder:
      en:
        message: How long beforehand, and how often? “{0}” has no timing.
      ko:
        message: 얼마 전에, 몇 번 알리나요? “{0}”에 시점이 없습니다.
    recovery:
      en:
        message: How soon must service be back, and how much data may be lost? “{0}” sets no target.
      ko:
        message: 얼마 안에 복구해야 하고, 데이터 손실은 어디까지 허용되나요? “{0}”에 목표치가 없습니다.
    load:
      en:
        message: Up to how many, or how much? “{0}” gives no figure to design or test for.
      ko:
        message: 최대 얼마까지인가요? “{0}”에는 설계와 시험의 기준이 될 수치가 없습니다.
    rate-limit:
      en:
        message: What is the limit? “{0}” gives no figure.
      ko:
        message: 한도가 얼마인가요? “{0}”에 수치가 없습니다.
    upload:
      en:
        message: Which file types, and up to what size? “{0}” says neither.
      ko:
        message: 어떤 파일 형식을 얼마 크기까지 받나요? “{0}”에 형식과 크기 제한이 없습니다.
    degradation:
      en:
        message: How much worse may it get? “{0}” names no response time or other measure.
      ko:
        message: 성능이 어디까지 떨어져도 되나요? “{0}”에 응답 시간 같은 기준이 없습니다.
    environment:
      en:
        message: Which conditions, at what levels? “{0}” gives nothing to test against.
      ko:
        message: 어떤 조건을 어느 수준까지 견뎌야 하나요? “{0}”만으로는 시험 조건을 정할 수 없습니다.
    ingress:
      en:
        message: To what rating? “{0}” can mean light rain or immersion.
      ko:
        message: 보호 등급이 무엇인가요? “{0}”만으로는 가벼운 비인지 침수인지 알 수 없습니다.
    battery:
      en:
        message: How long must it run on the battery? “{0}” gives no time.
      ko:
        message: 배터리로 얼마 동안 동작해야 하나요? “{0}”에 시간이 없습니다.
    encryption:
      en:
        message: With which algorithm or protocol? Even a broken cipher would satisfy “{0}”.
      ko:
        message: 어떤 알고리즘이나 프로토콜을 쓰나요? 이대로는 취약한 암호도 “{0}”에 해당합니다.
    hashing:
      en:
        message: With which algorithm? Even unsalted MD5 would satisfy “{0}”.
      ko:
        message: 어떤 알고리즘을 쓰나요? 이대로는 솔트 없는 MD5도 “{0}”에 해당합니다.
    password:
      en:
        message: What must a password meet? “{0}” gives no length or other rule.
      ko:
        message: 비밀번호가 갖춰야 할 조건은 무엇인가요? “{0}”에 길이 같은 규칙이 없습니다.
    lockout:
      en:
        message: After how many attempts, and for how long? “{0}” says neither.
      ko:
        message: 몇 번 실패하면 얼마 동안 잠그나요? “{0}”에 횟수와 시간이 없습니다.
    factor:
      en:
        message: Which second factor? “{0}” names none.
      ko:
        message: 추가 인증 수단은 무엇인가요? “{0}”에 수단이 없습니다.
    roles:
      en:
        message: Which roles are there, and what may each do? “{0}” names none.
      ko:
        message: 어떤 역할이 있고 각각 무엇을 할 수 있나요? “{0}”에 역할과 권한이 없습니다.
    authorised:
      en:
        message: Who counts as “{0}”, and who decides that?
      ko:
        message: “{0}”에는 누가 해당하고, 그 권한은 누가 주나요?
    audit:
      en:
        message: Which events are recorded, and with what data? “{0}” does not say.
      ko:
        message: 어떤 이벤트를 어떤 항목과 함께 기록하나요? “{0}”에 기록 대상이 없습니다.
    wcag:
      en:
        message: "At which level: A, AA or AAA? “{0}” alone does not say."
      ko:
        message: 준수 수준이 A, AA, AAA 중 무엇인가요? “{0}”만으로는 알 수 없습니다.
    accessibility:
      en:
        message: By which standard, and at what level? “{0}” names none.
      ko:
        message: 어느 접근성 표준을 어느 수준으로 따르나요? “{0}”에 기준이 없습니다.
    privacy-law:
      en:
        message: Which duties of that law fall on the system? “{0}” cannot be tested as a whole.
      ko:
        message: 그 법의 어떤 의무를 시스템이 맡나요? “{0}”만으로는 시험할 수 없습니다.
    practices:
      en:
        message: Which “{0}” are meant? Without a named document, nobody can check that they were followed.
      ko:
        message: “{0}”{0:이} 구체적으로 무엇인가요? 문서를 밝히지 않으면 준수 여부를 확인할 수 없습니다.
    tailoring:
      en:
        message: Which parts apply, and which do not? “{0}” leaves that open.
      ko:
        message: 어느 부분을 적용하고 어느 부분을 빼나요? “{0}”만으로는 알 수 없습니다.
    export:
      en:
        message: In which format? “{0}” names none.
      ko:
        message: 어떤 형식인가요? “{0}”에 파일 형식이 없습니다.
    notification:
      en:
        message: On which events? “{0}” has no occasion.
      ko:
        message: 어떤 경우에 알리나요? “{0}”에 발송 조건이 없습니다.
    reports:
      en:
        message: Which ones, and what do they show? “{0}” names no content.
      ko:
        message: 어떤 보고서에 무엇을 담나요? “{0}”에 내용이 없습니다.
    settings:
      en:
        message: Which settings, and within what ranges? “{0}” lists none.
      ko:
        message: 어떤 설정을 어느 범위에서 바꿀 수 있나요? “{0}”에 항목이 없습니다.
    details:
      en:
        message: Which fields? “{0}” lists none.
      ko:
        message: 어떤 항목인가요? “{0}”에 항목이 나열되어 있지 않습니다.
    search:
      en:
        message: By which fields? “{0}” names no criteria.
      ko:
        message: 어떤 항목을 기준으로 하나요? “{0}”에 조건이 없습니다.
    platforms:
      en:
        message: Which ones, and from which version on? “{0}” gives no list to test on.
      ko:
        message: 어떤 환경을 어느 버전부터 지원하나요? “{0}”만으로는 시험 대상을 정할 수 없습니다.
    languages:
      en:
        message: Which ones are required? “{0}” names none.
      ko:
        message: 무엇을 지원해야 하나요? “{0}”에 지원 대상이 없습니다.
    payment:
      en:
        message: Which means of payment? “{0}” names none.
      ko:
        message: 어떤 결제 수단인가요? “{0}”에 수단이 없습니다.
    partners:
      en:
        message: Which “{0}”, and through what interface?
      ko:
        message: “{0}”{0:이} 구체적으로 무엇이고, 어떤 인터페이스로 연동하나요?
    offline:
      en:
        message: Which functions must work with no connection? “{0}” does not say.
      ko:
        message: 연결이 없을 때 어떤 기능이 동작해야 하나요? “{0}”에 범위가 없습니다.
    errors:
      en:
        message: Which errors, and what does the system do about each? “{0}” does not say.
      ko:
        message: 어떤 오류에 어떻게 대응하나요? “{0}”에 대상과 동작이 없습니다.
    safe-state:
      en:
        message: What is the safe state, and which failures lead to it? “{0}” does not say.
      ko:
        message: 안전 상태는 무엇이고 어떤 고장일 때 그 상태로 가나요? “{0}”만으로는 알 수 없습니다.
    scenarios:
      en:
        message: What starts these “{0}”, and what must the system do then?
      ko:
        message: 이 “{0}”{0:은} 언제 발생하고, 그때 시스템은 무엇을 해야 하나요?
    tests:
      en:
        message: What result counts as a pass? “{0}” has no criterion.
      ko:
        message: 어떤 결과가 나와야 합격인가요? “{0}”에 합격 기준이 없습니다.
    coverage:
      en:
        message: What share must be covered? “{0}” gives no figure.
      ko:
        message: 커버리지가 얼마 이상이어야 하나요? “{0}”에 수치가 없습니다.
    documentation:
      en:
        message: What must the documentation cover, and for whom? “{0}” does not say.
      ko:
        message: 누구를 위해 어떤 내용을 문서로 남기나요? “{0}”에 범위가 없습니다.
    working:
      en:
        message: How would a tester tell? “{0}” names no behaviour.
      ko:
        message: 시험자는 무엇을 보고 판단하나요? “{0}”에 확인할 동작이 없습니다.
    class:
      en:
        message: Which ones count as “{0}”? Nothing here draws the line.
      ko:
        message: 무엇이 “{0}”에 해당하나요? 구분 기준이 없습니다.
    kinds:
      en:
        message: Which kinds? “{0}” names none, so any two would do.
      ko:
        message: 어떤 종류인가요? “{0}”만으로는 아무것이나 두 가지면 충족됩니다.
    cache:
      en:
        message: How stale may the data get? “{0}” has no lifetime.
      ko:
        message: 데이터가 얼마나 오래된 것이어도 되나요? “{0}”에 유효 기간이 없습니다.
    sync:
      en:
        message: How soon, and which side wins a conflict? “{0}” says neither.
      ko:
        message: 얼마 안에 동기화하고, 충돌하면 어느 쪽을 따르나요? “{0}”만으로는 알 수 없습니다.
    connection:
      en:
        message: How long may the link be down? “{0}” gives no figure.
      ko:
        message: 연결이 얼마 동안 끊겨도 되나요? “{0}”에 수치가 없습니다.
    calibration:
      en:
        message: To what tolerance, and how often? “{0}” says neither.
      ko:
        message: 어느 오차 이내로, 얼마나 자주 교정하나요? “{0}”에 기준과 주기가 없습니다.
    proximity:
      en:
        message: Within what distance? “{0}” gives none.
      ko:
        message: 거리가 얼마 이내인가요? “{0}”에 거리 기준이 없습니다.
    capacity:
      en:
        message: Up to what size? “{0}” gives no figure.
      ko:
        message: 최대 크기가 얼마인가요? “{0}”에 수치가 없습니다.
    redundancy:
      en:
        message: Which failures must the system survive? “{0}” does not say.
      ko:
        message: 어떤 고장까지 견뎌야 하나요? “{0}”만으로는 알 수 없습니다.
    restriction:
      en:
        message: To whom? “{0}” does not say who keeps access.
      ko:
        message: 누구에게 허용하나요? “{0}”에 접근할 수 있는 대상이 없습니다.
    anonymity:
      en:
        message: Which fields, and by what method? “{0}” says neither.
      ko:
        message: 어떤 항목을 어떤 방법으로 처리하나요? “{0}”에 대상과 방법이 없습니다.
    monitoring:
      en:
        message: Which values are watched, and against what limits? “{0}” names none.
      ko:
        message: 어떤 값을 어떤 기준으로 감시하나요? “{0}”에 대상과 기준이 없습니다.
    logging:
      en:
        message: Which actions, and with what data? “{0}” lists none.
      ko:
        message: 어떤 행위를 어떤 항목과 함께 기록하나요? “{0}”에 대상이 없습니다.
    recommendation:
      en:
        message: Based on what? “{0}” names no input or rule.
      ko:
        message: 무엇을 근거로 하나요? “{0}”에 입력과 기준이 없습니다.
    future:
      en:
        message: Which changes must be possible? “{0}” cannot be tested today.
      ko:
        message: 어떤 변경이 가능해야 하나요? “{0}”만으로는 지금 시험할 수 없습니다.
