# What comparing two requirements needs to know of words, in both languages. "a|b" are words of one meaning, and
# "a|b / c|d" two meanings that exclude each other. English verbs stand in their base form, Korean ones without 하다,
# or else in the form before 야.

# Names of one thing. A project should keep to one of them; its glossary adds its own.
synonyms: [
  headlamp|headlight, tail lamp|tail light, stop lamp|brake light|brake lamp|stop light,
  turn signal|direction indicator|blinker, windshield|windscreen, tire|tyre, accelerator pedal|gas pedal|throttle pedal,
  parking brake|handbrake, seat belt|safety belt, administrator|admin, password|passcode, mobile phone|cell phone,
  log file|logfile, username|user name, email address|mail address, 전조등|헤드램프|헤드라이트, 후미등|미등|테일램프, 제동등|브레이크등|스톱램프|브레이크 램프,
  방향지시등|턴시그널|깜빡이, 안개등|포그램프, 실내등|룸램프, 상향등|하이빔, 하향등|로우빔, 후진등|백업램프, 비상등|해저드 램프, 경음기|경적|혼, 안전벨트|안전띠|시트벨트, 가속 페달|액셀 페달,
  주차 브레이크|파킹 브레이크|사이드 브레이크, 비밀번호|패스워드, 사용자|유저|이용자, 오류|에러, 제어기|컨트롤러, 배터리|축전지, 모터|전동기, 버튼|단추, 전자우편|이메일, 휴대전화|휴대폰|핸드폰,
  메시지|메세지, 디렉터리|디렉토리]
# Words that mean the same within a requirement. Either may be used.
same-meanings: [
  be|remain|stay|equal|amount to, send|transmit|dispatch|emit|transfer|transmission, display|show|present|depict,
  store|save|persist, notify|inform|alert|advise|notification, record|log|write down,
  retain|keep|preserve|hold, delete|erase|remove|purge|wipe|deletion|removal,
  activate|turn on|switch on|power on|enable|energize|energise|active|on|activation|illuminate|light|light up|활성화|점등|켜|활성|켜져,
  deactivate|turn off|switch off|power off|disable|deenergize|deenergise|inactive|off|deactivation|extinguish|비활성화|소등|꺼|비활성|꺼져,
  start|begin|initiate|commence|launch|start up, stop|halt|cease|terminate|end,
  pause|suspend, restart|reboot, shut down|power down, verify|check|validate|verification, detect|sense|detection,
  calculate|compute|calculation|computation, measure|gauge, monitor|supervise|watch|observe, allow|permit|let, prevent|inhibit|prohibit|forbid,
  reject|refuse|decline|deny, discard|drop|throw away, ignore|disregard, provide|supply|offer|furnish,
  use|utilize|utilise|employ, create|generate|produce, modify|change|alter|edit, update|refresh, reduce|decrease|lessen,
  increase|boost, limit|restrict|cap|constrain, request|ask for, respond|reply|answer,
  obtain|get|retrieve|fetch|acquire, receive|receipt|reception, complete|finish|completion|conclude,
  perform|execute|carry out|conduct, press|push|depress, select|choose|pick|selection, cancel|abort, close|shut,
  flash|blink, include|contain, comply with|conform to|comply|conform|adhere, enter|go into|transition to,
  exit|leave|quit, encrypt|encipher, buy|purchase, help|assist, repeat|reiterate, search|look up, sort|order,
  copy|duplicate, back up|backup, log in|sign in|log on|login, log out|sign out|log off|logout, fail|failure, lose|loss,
  expire|expiry|expiration, raise|lift, empty|drain, require|demand|mandate, attempt|try, retry|reattempt,
  reset|reinitialize|reinitialise, initialize|initialise, authorize|authorise, synchronize|synchronise|sync,
  report|signal, forward|relay, print|print out, confirm|acknowledge, connect|attach, disconnect|detach, mute|silence,
  happen|occur|arise, endure|withstand|tolerate, lamp|bulb, speed|velocity, vehicle|car|automobile,
  screen|monitor screen, mass|weight, mistake|error, fault|malfunction, picture|image|photo, folder|directory,
  customer|client, elevator|lift car, invalid|incorrect|wrong, valid|correct, automatically|autonomously, maximum|max,
  minimum|min, color|colour, gray|grey, center|centre, app|application, battery|accumulator, 송신|전송|발송|발신|보내|송출,
  표시|표출|디스플레이|보여주어|보여줘|나타내|현시, 저장|보관|보존, 통보|통지|알려|고지|알림, 기록|로깅|남겨, 삭제|제거|지워|소거, 감지|검출|탐지|검지, 검증|확인|검사|점검, 계산|산출|연산|산정,
  측정|계측, 감시|모니터링, 수신|받아, 생성|만들어, 변경|수정|바꿔, 갱신|업데이트, 사용|이용|활용, 시작|개시|착수, 정지|중지|중단|멈춰, 종료|끝내, 완료|마쳐, 실행|수행|실시,
  구동|작동|동작|가동|기동, 허용|허가|허락, 거부|거절|반려, 차단|막아, 방지|예방, 제공|공급, 응답|회신|답신, 요청|요구, 초기화|리셋, 재시작|재기동|재부팅, 전환|천이|절체, 진입|들어가,
  개방|열어|오픈, 폐쇄|닫아, 잠가|잠금|시건, 감소|줄여|저감|축소, 증가|늘려|확대, 제한|한정, 준수|따라, 선택|골라, 취소|철회, 복구|복원|회복, 조회|열람, 검색|찾아, 인쇄|프린트, 점멸|깜빡여,
  눌려|눌러, 설정|세팅, 발생|생겨, 두절|끊겨|끊어져, 폐기|파기|버려, 제출|제시, 수락|수용, 조절|조정, 안내|공지, 첨부|붙여, 충전|차징, 고장|결함, 경보|알람, 화면|스크린|디스플레이 화면,
  차속|차량 속도, 차량|자동차, 도어|문, 창문|윈도우|창, 좌석|시트, 램프|등화, 무게|중량|질량, 데이터|자료, 비율|율, 사진|이미지, 관리자|어드민, 승강기|엘리베이터, 잠금 해제|언락]
# They conflict on one occasion, though a system may do both. Each word is the first of its meaning above.
opposite-actions: [
  open / close, lock / unlock, activate|start|구동 / deactivate|stop|정지|차단,
  start|run|continue|resume|operate / stop|pause|shut down|cancel|interrupt,
  increase|raise|extend|brighten / reduce|lower|retract|dim|shorten, engage|apply|clamp / disengage|release,
  connect / disconnect|isolate, arm / disarm, enter / exit, set|assert / clear|reset, charge / discharge,
  heat|warm / cool, accelerate / decelerate|brake|slow down, inflate / deflate, fill / empty, expand / collapse,
  log in / log out, insert / eject, mount / unmount, sound|play|unmute / mute, ascend|climb / descend, load / unload,
  fold / unfold, tighten / loosen, add / subtract, increment / decrement, wake|wake up / sleep, move up / move down,
  개방 / 폐쇄, 잠가 / 잠금 해제|풀어|해제, 시작|구동|계속|재개|실행|진행|지속 / 정지|종료|일시 정지|취소, 증가|높여|올려|상승|상향 / 감소|낮춰|내려|하강|하향,
  연결|접속 / 분리|끊어|연결 해제, 체결 / 이완, 충전 / 방전, 가열|난방 / 냉각|냉방, 가속 / 감속, 접어 / 펴|펼쳐, 진입 / 이탈|탈출, 로그인 / 로그아웃, 전진 / 후진, 전개 / 수납,
  울려 / 음소거, retain|capture / eject|release|return, lock|clamp / release, open / block, 연결|투입|제공|인가 / 차단, 설정|체결|적용 / 해제,
  유지 / 해제, 회수 / 배출|반환]
# They conflict even with no condition.
exclusive-actions: [
  accept|allow|grant|approve|admit|process|authorize / reject|prevent|block|discard|ignore|revoke|suppress,
  retain|store / delete|overwrite, include / exclude|omit, display|reveal / hide|conceal|mask, require / waive,
  publish / withhold, 허용|수락|승인|처리|제공|인가|부여 / 거부|차단|금지|무시|폐기|방지, 저장|유지 / 삭제, 포함 / 제외|생략, 표시|노출|공개 / 숨겨|은닉|마스킹|감춰|비공개,
  retain|store / destroy|discard, 보관|저장 / 폐기]
# What a thing can be, or be set to, one at a time.
exclusive-states: [
  activate|true / deactivate|false, high / low, open|개방|열림 / close|폐쇄|닫힘, lock|잠가|잠김 / unlock|잠금 해제|해제,
  valid|유효 / invalid|무효, visible / invisible|hide, mandatory|require|필수 / optional|선택,
  available|가능 / unavailable|불가능|불가, public|공개 / private|비공개, automatic|자동 / manual|수동, up / down,
  engage / disengage|release, 참 / 거짓, present / absent, connect / disconnect, arm / disarm,
  read only / writable, ascending|오름차순 / descending|내림차순, synchronous / asynchronous, big endian / little endian,
  clockwise / counterclockwise|anticlockwise,
  red|적색|빨간색|빨강 / green|녹색|초록색 / blue|청색|파란색 / yellow|황색|노란색 / amber|호박색 / orange|주황색 / white|백색|흰색 / black|흑색|검은색,
  configurable|adjustable|changeable|가변 / fix|constant|hardcode|고정, opensource / proprietary, local / remote]
state-setters: [
  set, retain, drive, pull, switch, output, exit, turn, mark, report, display, activate, modify, put, initialize,
  reset, default, 설정, 출력, 유지, 전환, 표시, 변경, 초기화, 제어, 송신, 두어, color, paint, highlight, draw, render, 표현]
# Two figures with one of these add up, and do not conflict.
inclusive-verbs: [
  support, accept, endure, survive, operate, provide, allow, handle, detect, measure, test, include, reject, work,
  function, verify, cover, 지원, 수락, 견뎌, 제공, 허용, 처리, 감지, 시험, 포함, 검증, 거부]
keeping-verbs: [retain, store, 유지, 저장]
# "perform a verification of" says no more than "verify". The nouns stand as their meanings above.
light-verbs: [do, give, issue, make, perform, provide, send, 수행, 실시, 실행, 진행]
deed-nouns: [backup, calculate, delete, detect, notify, reset, restart, support, update, verify, 감지, 갱신, 검증, 계산, 백업, 삭제, 저장, 초기화, 측정]
value-roles: [to, at, with, by, as, for]
quantity-nouns: [
  accuracy, brightness, capacity, current, force, frequency, length, level, mass, power, precision, pressure, range,
  rate, resolution, size, speed, temperature, timeout, torque, voltage, volume, depth, height, width, 속도, 주파수, 전압, 전류,
  밝기, 온도, 압력, 정확도, 해상도, 출력, 음량, 토크, 듀티, 크기]
# In another folder, a subject such as these is another thing.
unnamed-parts: [
  component, module, library, tool, function, feature, class, api, interface, implementation, unit, user, it, 모듈, 함수,
  컴포넌트, 기능]
# An occasion that is told with these alone, and the words for its arrival, could be any of several.
unnamed-occasions: [command, commands, commanded, request, requests, requested, message, instructed, called, invoked]
arrival-words: [receipt, reception, receive, receives, received, receiving, arrives, arrival, upon, user, "user's", operator, "operator's", ground]
# They point at something that only the place in the document names.
pointing-words: [
  this, these, specified, requested, selected, given, corresponding, respective, following, above, below, the command, the request,
  해당, 상기, 아래, 다음]
fillers: [
  a, an, the, each, all, every, any, its, their, also, additionally, furthermore, moreover, in addition, then, always,
  is, are, was, were, be, been, do, does, gets, becomes, become, itself, actually, likewise, at all times, in all cases,
  of course, as well, 또한, 반드시, 항상, 그리고, 아울러, 역시, 꼭, 필히, 모든, 모두, 각, 해당, 본, 만약, 만일, 추가로, 더불어, 언제나]
# They say no more than that the condition holds.
plain-conditions: [
  when, whenever, if, while, where, upon, once, as soon as, as long as, so long as, each time, every time, in case,
  in case of, in the case of, in the event, in the event of, in the event that, provided that, 'on']
ko-plain-conditions: [
  때, 때에, 때는, 때에는, 때마다, 경우, 경우에, 경우는, 경우에는, 시, 시에, 시에는, 상태에서, 상태에서는, 상태일, 상태인, 동안, 동안에, 동안에는, 중에, 중에는, 중일, 중인]
same-prepositions: [at|in|on|into|onto|inside|over|via|through|within, to|toward|towards, with|using]
ko-roles: [는|은, 가|이|께서, 를|을, 에|에게|한테|께|에는|에게로, 로|으로|로써|으로써|씩, 에서|에서는|로부터|으로부터|부터|에게서, 의|들의, 와|과]

# --- Figures
number-words: [
  zero=0, one=1, two=2, three=3, four=4, five=5, six=6, seven=7, eight=8, nine=9, ten=10, eleven=11, twelve=12,
  thirteen=13, fourteen=14, fifteen=15, sixteen=16, seventeen=17, eighteen=18, nineteen=19, twenty=20, thirty=30,
  forty=40, fifty=50, sixty=60, seventy=70, eighty=80, ninety=90, 한=1, 두=2, 세=3, 네=4, 다섯=5, 여섯=6, 일곱=7, 여덟=8, 아홉=9,
  열=10]
# The symbol first.
unit-names: [
  s|sec|second|초, ms|msec|millisecond|밀리초|㎳, µs|μs|us|usec|microsecond|마이크로초, ns|nanosecond, min|minute|분, h|hr|hour|시간,
  day|일, week|주|주일, month|개월|달, year|년, v|volt|볼트|vdc, mv|millivolt, kv|kilovolt, a|amp|ampere|암페어,
  ma|milliamp|milliampere, µa|μa|ua|microamp|microampere, w|watt|와트, mw|milliwatt, kw|kilowatt, wh|watt hour,
  kwh|kilowatt hour, ah|amp hour, mah|milliamp hour, ω|ohm|옴, kω|kohm, mω|mohm, hz|hertz|헤르츠, khz|kilohertz,
  mhz|megahertz, ghz|gigahertz, rpm|rev, m|metre|meter|미터, mm|millimetre|millimeter|밀리미터, cm|centimetre|centimeter|센티미터,
  km|kilometre|kilometer|킬로미터, µm|μm|um|micron, inch|inches|인치, ft|foot|feet, mile|마일, mph|mi/h, kph|kmh, g|gram|그램,
  mg|milligram, kg|kilogram|킬로그램, t|tonne|ton|톤, lb|lbs|pound, n|newton, kn|kilonewton, pa|pascal, hpa|mbar,
  kpa|kilopascal, mpa|megapascal, bar|바, psi|psig, l|litre|liter|리터, ml|millilitre|milliliter|cc|밀리리터, c|celsius|℃,
  f|fahrenheit|℉, °|degree|deg|도, '%|percent|퍼센트', db|decibel|dba, lx|lux|럭스, cd|candela, lm|lumen, byte|바이트,
  kb|kilobyte|kib, mb|megabyte|mib, gb|gigabyte|gib, tb|terabyte|tib, bit|비트, bps|baud, kbit|kilobit, mbit|megabit,
  kbps|kbaud, mbps|mbaud, times|회|번, character|자|글자|자리, 개|건, 명|인, euro|eur|유로, dollar|usd|달러, won|원]
unit-sizes: [
  ms=0.001 s, µs=1e-6 s, ns=1e-9 s, min=60 s, h=3600 s, day=86400 s, week=604800 s, month=2628000 s, year=31536000 s,
  mv=0.001 v, kv=1000 v, ma=0.001 a, µa=1e-6 a, mw=0.001 w, kw=1000 w, kwh=1000 wh, mah=0.001 ah, kω=1000 ω, mω=0.001 ω,
  khz=1000 hz, mhz=1e6 hz, ghz=1e9 hz, mm=0.001 m, cm=0.01 m, km=1000 m, µm=1e-6 m, inch=0.0254 m, ft=0.3048 m,
  mile=1609.344 m, mph=0.44704 m/s, kph=0.27777777777778 m/s, mg=0.001 g, kg=1000 g, t=1e6 g, lb=453.59237 g, kn=1000 n,
  hpa=100 pa, kpa=1000 pa, mpa=1e6 pa, bar=1e5 pa, psi=6894.757 pa, ml=0.001 l, f=0.55555555555556 c, kb=1024 byte,
  mb=1048576 byte, gb=1073741824 byte, tb=1099511627776 byte, kbit=1000 bit, mbit=1e6 bit, bps=1 bit/s, kbps=1000 bit/s,
  mbps=1e6 bit/s]
rough-units: [month*, year*, 개월*, 달*, 년*, inch*, ft, feet, foot, mile*, mph, lb*, pound*, psi, f, fahrenheit]
temperature-scales: [c, f, celsius, fahrenheit]
strict-bounds: [
  above, greater than, more than, over, exceeding, exceed, exceeds, higher than, longer than, larger than, beyond, '>',
  below, less than, under, lower than, smaller than, shorter than, fewer than, '<', rises above, falls below,
  drops below, in excess of]
# The second half of each leaves the figure itself out.
ko-bounds: [이상 / 초과|넘|보다 크|보다 커|보다 클|보다 큰|보다 높|보다 많|보다 길|보다 긴, 이하|이내|내|까지 / 미만|미달|보다 작|보다 낮|보다 적|보다 짧]
range-links: [to, through, '-', –, '~', ～, ∼, 에서, 부터]
period-marks: [
  every, each, once every, at intervals of, at an interval of, with a period of, with a cycle time of, 주기로, 주기, 간격으로,
  마다, 주기마다, 의 주기로, 의 간격으로, once per, once a, once an]
duration-marks: [for, for a duration of, for a period of, 동안, 간]
delay-marks: [after, after a delay of, 후, 후에, 뒤, 뒤에, 이후에, 경과 후]
deadline-marks: [within, in, no later than, not later than, 안에, 내에]
alarm-verbs: [create, give, issue, raise, sound, trigger, send, 발생, 생성, 울려, 발령]
alarm-nouns: [alarm, 경보]
# They turn a demand or a condition round, or make an exception to it. An assistant's rewrite may not change their number.
denying-words: [
  'no', not, never, none, nothing, nobody, neither, nor, cannot, "*n't", without, unless, except, excluding, 않*, 없*, 못*, 아니*, 아닌, 아닐, 안, 말아*, 제외*, 금지*]
