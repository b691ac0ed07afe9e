# The questions for the topics of resources/topics. Each variant has its topic's name.
- id: TEXT-NO-DETAIL
  name: missing-detail
  severity: minor
  criteria: [C4, C7]
  term: true
  en:
    title: Key detail missing
    message: “{0}” lacks the detail that it needs to be built and tested.
    why: Without this detail, almost any implementation passes.
    how: Add the detail, or refer to the place that gives it. An expert must supply it.
    bad: The till shall export the sales data.
    good: The till shall export the sales data as CSV.
  ko:
    title: 핵심 세부 사항 누락
    message: “{0}”{0:을} 구현하고 시험하는 데 필요한 세부 사항이 없습니다.
    why: 이 정보가 없으면 어떻게 구현해도 통과합니다.
    how: 빠진 내용을 쓰거나, 그 내용이 정의된 곳을 밝히세요. 내용은 도메인 전문가가 정해야 합니다.
    bad: The till shall export the sales data.
    good: The till shall export the sales data as CSV.
  variants:
    debounce:
      en:
        message: Over what time? “{0}” has no filter time.
      ko:
        message: “{0}”에 신호를 확정하는 데 필요한 시간이 명시되지 않았습니다.
    fallback:
      en:
        message: Which value? “{0}” does not give it.
      ko:
        message: “{0}”에 해당하는 값이 명시되지 않았습니다.
    protection:
      en:
        message: By what means, and up to what level? “{0}” says neither.
      ko:
        message: “{0}”에 보호 방법과 수준이 명시되지 않았습니다.
    blinking:
      en:
        message: At what rate, and for how long? “{0}” gives neither.
      ko:
        message: “{0}”의 주기와 지속 시간이 명시되지 않았습니다.
    dimming:
      en:
        message: To what level? “{0}” gives no target.
      ko:
        message: “{0}”의 목표값이나 변화량이 명시되지 않았습니다.
    ranking:
      en:
        message: By what measure, and over what period? “{0}” names neither.
      ko:
        message: “{0}”의 산정 기준과 기간이 명시되지 않았습니다.
    deadline:
      en:
        message: By when? “{0}” has no date or milestone.
      ko:
        message: “{0}”의 기한이나 시점이 명시되지 않았습니다.
    training:
      en:
        message: For whom, how often and how long? “{0}” gives no extent.
      ko:
        message: “{0}”에 교육 횟수와 시간이 명시되지 않았습니다.
    validation:
      en:
        message: Against which rules? “{0}” names none.
      ko:
        message: “{0}”에 검사할 항목과 규칙이 명시되지 않았습니다.
    channel:
      en:
        message: By what means? “{0}” names no channel.
      ko:
        message: “{0}”에 알리는 수단이 명시되지 않았습니다.
    fields:
      en:
        message: Which fields? “{0}” does not list them.
      ko:
        message: “{0}”에 어떤 항목이 포함되는지 명시되지 않았습니다.
    diagnosis:
      en:
        message: By what criterion, and within what time? “{0}” gives neither.
      ko:
        message: “{0}”의 판정 기준과 판정 시간이 명시되지 않았습니다.
    retry:
      en:
        message: How many times, how far apart, and what happens after the last attempt? “{0}” sets no limit.
      ko:
        message: “{0}”의 횟수와 간격, 최종 실패 시의 동작이 명시되지 않았습니다.
    timeout:
      en:
        message: After how long? “{0}” gives no duration.
      ko:
        message: “{0}”의 만료 시간이 명시되지 않았습니다.
    lifetime:
      en:
        message: For how long? “{0}” gives no duration.
      ko:
        message: “{0}”의 유지 기간이 명시되지 않았습니다.
    backup:
      en:
        message: How often is the backup made, and how long is it kept? “{0}” says neither.
      ko:
        message: “{0}”에 백업 주기와 보관 기간이 명시되지 않았습니다.
    retention:
      en:
        message: How long is the data kept? “{0}” gives no period.
      ko:
        message: “{0}”에 데이터 보관 기간이 명시되지 않았습니다.
    rate:
      en:
        message: How often? “{0}” gives no rate or interval.
      ko:
        message: “{0}”의 주기나 빈도가 명시되지 않았습니다.
    repetition:
      en:
        message: At what interval? Once a day would be “{0}” too.
      ko:
        message: 주기가 명시되지 않아 하루에 한 번이어도 “{0}”에 해당합니다.
    rotation:
      en:
        message: How often, or on what event? “{0}” has no schedule.
      ko:
        message: “{0}”에 교체 주기나 교체 조건이 명시되지 않았습니다.
    recency:
      en:
        message: Where is the cut-off for “{0}”? Give a number or an age.
      ko:
        message: “{0}”의 기준이 되는 개수나 기간이 명시되지 않았습니다.
    reminder:
      en:
        message: How long beforehand, and how often? “{0}” has no timing.
      ko:
        message: “{0}”에 알림 시점과 횟수가 명시되지 않았습니다.
    recovery:
      en:
        message: How soon must service be back, and how much data may be lost? “{0}” sets no target.
      ko:
        message: “{0}”에 목표 복구 시간과 허용되는 데이터 손실 범위가 명시되지 않았습니다.
    load:
      en:
        message: Up to how many, or how much? “{0}” gives no figure to design or test for.
      ko:
        message: “{0}”에 설계와 시험의 기준이 될 최대 부하가 명시되지 않았습니다.
    rate-limit:
      en:
        message: What is the limit? “{0}” gives no figure.
      ko:
        message: “{0}”의 한도가 수치로 명시되지 않았습니다.
    upload:
      en:
        message: Which file types, and up to what size? “{0}” says neither.
      ko:
        message: “{0}”에 허용되는 파일 형식과 최대 크기가 명시되지 않았습니다.
    degradation:
      en:
        message: How much worse may it get? “{0}” names no response time or other measure.
      ko:
        message: “{0}”에 응답 시간 등 성능 저하의 허용 기준이 명시되지 않았습니다.
    environment:
      en:
        message: Which conditions, at what levels? “{0}” gives nothing to test against.
      ko:
        message: “{0}”만으로는 어떤 환경 조건을 어느 수준까지 견뎌야 하는지 알 수 없습니다.
    ingress:
      en:
        message: To what rating? “{0}” can mean light rain or immersion.
      ko:
        message: “{0}”에 보호 등급이 없어 생활 방수 수준인지 침수까지 견뎌야 하는지 알 수 없습니다.
    battery:
      en:
        message: How long must it run on the battery? “{0}” gives no time.
      ko:
        message: “{0}”에 배터리 동작 시간이 명시되지 않았습니다.
    encryption:
      en:
        message: With which algorithm or protocol? Even a broken cipher would satisfy “{0}”.
      ko:
        message: 알고리즘이나 프로토콜이 명시되지 않아 취약한 암호 방식도 “{0}”에 해당합니다.
    hashing:
      en:
        message: With which algorithm? Even unsalted MD5 would satisfy “{0}”.
      ko:
        message: 알고리즘이 명시되지 않아 솔트 없는 MD5도 “{0}”에 해당합니다.
    password:
      en:
        message: What must a password meet? “{0}” gives no length or other rule.
      ko:
        message: “{0}”에 길이 등의 비밀번호 규칙이 명시되지 않았습니다.
    lockout:
      en:
        message: After how many attempts, and for how long? “{0}” says neither.
      ko:
        message: “{0}”에 허용 실패 횟수와 잠금 시간이 명시되지 않았습니다.
    factor:
      en:
        message: Which second factor? “{0}” names none.
      ko:
        message: “{0}”에 추가 인증 수단이 명시되지 않았습니다.
    roles:
      en:
        message: Which roles are there, and what may each do? “{0}” names none.
      ko:
        message: “{0}”에 역할의 종류와 역할별 권한이 명시되지 않았습니다.
    authorised:
      en:
        message: Who counts as “{0}”, and who decides that?
      ko:
        message: 누가 “{0}”에 해당하는지, 권한은 누가 부여하는지 명시되지 않았습니다.
    audit:
      en:
        message: Which events are recorded, and with what data? “{0}” does not say.
      ko:
        message: “{0}”에 기록할 이벤트와 항목이 명시되지 않았습니다.
    wcag:
      en:
        message: "At which level: A, AA or AAA? “{0}” alone does not say."
      ko:
        message: “{0}”만으로는 준수 수준이 A, AA, AAA 중 무엇인지 알 수 없습니다.
    accessibility:
      en:
        message: By which standard, and at what level? “{0}” names none.
      ko:
        message: “{0}”에 적용할 접근성 표준과 준수 수준이 명시되지 않았습니다.
    privacy-law:
      en:
        message: Which duties of that law fall on the system? “{0}” cannot be tested as a whole.
      ko:
        message: “{0}”만으로는 시스템이 이행할 법적 의무가 무엇인지 알 수 없어 시험할 수 없습니다.
    practices:
      en:
        message: Which “{0}” are meant? Without a named document, nobody can check that they were followed.
      ko:
        message: “{0}”{0:이} 어느 문서를 뜻하는지 명시되지 않아 준수 여부를 확인할 수 없습니다.
    export:
      en:
        message: In which format? “{0}” names none.
      ko:
        message: “{0}”에 파일 형식이 명시되지 않았습니다.
    notification:
      en:
        message: On which events? “{0}” has no occasion.
      ko:
        message: “{0}”에 알림 발송 조건이 명시되지 않았습니다.
    reports:
      en:
        message: Which ones, and what do they show? “{0}” names no content.
      ko:
        message: “{0}”에 보고서의 종류와 내용이 명시되지 않았습니다.
    settings:
      en:
        message: Which settings, and within what ranges? “{0}” lists none.
      ko:
        message: “{0}”에 설정 항목과 설정 범위가 명시되지 않았습니다.
    details:
      en:
        message: Which fields? “{0}” lists none.
      ko:
        message: “{0}”에 포함되는 항목이 명시되지 않았습니다.
    search:
      en:
        message: By which fields? “{0}” names no criteria.
      ko:
        message: “{0}”의 기준이 되는 항목이 명시되지 않았습니다.
    platforms:
      en:
        message: Which ones, and from which version on? “{0}” gives no list to test on.
      ko:
        message: “{0}”만으로는 지원 환경과 최소 버전을 알 수 없어 시험 대상을 정할 수 없습니다.
    languages:
      en:
        message: Which ones are required? “{0}” names none.
      ko:
        message: “{0}”에 지원 대상이 명시되지 않았습니다.
    payment:
      en:
        message: Which means of payment? “{0}” names none.
      ko:
        message: “{0}”에 결제 수단이 명시되지 않았습니다.
    partners:
      en:
        message: Which “{0}”, and through what interface?
      ko:
        message: “{0}”{0:이} 구체적으로 무엇인지, 어떤 인터페이스로 연동하는지 명시되지 않았습니다.
    offline:
      en:
        message: Which functions must work with no connection? “{0}” does not say.
      ko:
        message: “{0}”에 연결 없이도 동작해야 하는 기능이 명시되지 않았습니다.
    errors:
      en:
        message: Which errors, and what does the system do about each? “{0}” does not say.
      ko:
        message: “{0}”에 오류의 종류와 오류별 처리 방법이 명시되지 않았습니다.
    safe-state:
      en:
        message: What is the safe state, and which failures lead to it? “{0}” does not say.
      ko:
        message: “{0}”만으로는 안전 상태가 무엇인지, 어떤 고장에서 그 상태로 천이하는지 알 수 없습니다.
    scenarios:
      en:
        message: What starts these “{0}”, and what must the system do then?
      ko:
        message: “{0}”{0:은} 발생 조건과 그때 시스템이 할 동작이 명시되지 않았습니다.
    tests:
      en:
        message: What result counts as a pass? “{0}” has no criterion.
      ko:
        message: “{0}”에 합격 기준이 명시되지 않았습니다.
    coverage:
      en:
        message: What share must be covered? “{0}” gives no figure.
      ko:
        message: “{0}”에 목표 커버리지가 명시되지 않았습니다.
    documentation:
      en:
        message: What must the documentation cover, and for whom? “{0}” does not say.
      ko:
        message: “{0}”에 문서의 범위와 대상 독자가 명시되지 않았습니다.
    working:
      en:
        message: How would a tester tell? “{0}” names no behaviour.
      ko:
        message: “{0}”에 시험으로 확인할 동작이 명시되지 않았습니다.
    class:
      en:
        message: Which ones count as “{0}”? Nothing here draws the line.
      ko:
        message: 무엇이 “{0}”에 해당하는지 구분 기준이 명시되지 않았습니다.
    kinds:
      en:
        message: Which kinds? “{0}” names none, so any two would do.
      ko:
        message: “{0}”의 종류가 명시되지 않아 어떤 것이든 두 가지만 있으면 충족됩니다.
    cache:
      en:
        message: How stale may the data get? “{0}” has no lifetime.
      ko:
        message: “{0}”에 데이터의 유효 기간이 명시되지 않았습니다.
    sync:
      en:
        message: How soon, and which side wins a conflict? “{0}” says neither.
      ko:
        message: “{0}”에 동기화 제한 시간과 충돌 시 우선순위가 명시되지 않았습니다.
    connection:
      en:
        message: How long may the link be down? “{0}” gives no figure.
      ko:
        message: “{0}”에 허용되는 연결 끊김 시간이 명시되지 않았습니다.
    calibration:
      en:
        message: To what tolerance, and how often? “{0}” says neither.
      ko:
        message: “{0}”에 허용 오차와 교정 주기가 명시되지 않았습니다.
    proximity:
      en:
        message: Within what distance? “{0}” gives none.
      ko:
        message: “{0}”의 기준 거리가 명시되지 않았습니다.
    capacity:
      en:
        message: Up to what size? “{0}” gives no figure.
      ko:
        message: “{0}”의 최대 크기가 명시되지 않았습니다.
    redundancy:
      en:
        message: Which failures must the system survive? “{0}” does not say.
      ko:
        message: “{0}”만으로는 어떤 고장까지 견뎌야 하는지 알 수 없습니다.
    restriction:
      en:
        message: To whom? “{0}” does not say who keeps access.
      ko:
        message: “{0}”에 접근을 허용할 대상이 명시되지 않았습니다.
    anonymity:
      en:
        message: Which fields, and by what method? “{0}” says neither.
      ko:
        message: “{0}”에 대상 항목과 처리 방법이 명시되지 않았습니다.
    monitoring:
      en:
        message: Which values are watched, and against what limits? “{0}” names none.
      ko:
        message: “{0}”에 감시할 값과 임계값이 명시되지 않았습니다.
    logging:
      en:
        message: Which actions, and with what data? “{0}” lists none.
      ko:
        message: “{0}”에 기록할 행위와 항목이 명시되지 않았습니다.
    recommendation:
      en:
        message: Based on what? “{0}” names no input or rule.
      ko:
        message: “{0}”의 근거가 되는 입력과 규칙이 명시되지 않았습니다.
    future:
      en:
        message: Which changes must be possible? “{0}” cannot be tested today.
      ko:
        message: “{0}”만으로는 어떤 변경이 가능해야 하는지 알 수 없어 현시점에 시험할 수 없습니다.
