# Words of Gherkin steps, in both languages. A verb or noun stands in its base form, and in Korean without its particle
# or ending, unless the entry is a phrase or has a * or ~. Phrases with numbers are in patterns/steps.yaml.
# Words that authors take for keywords.
scn-mistaken-keywords: [
  전제=given, 가정=given, 주어진=given, 만약에=when, 언제=when, 그럼=then, 그러고=and, 그러나=but, 또한=and, 결과=then, whenever=when,
  giving=given]
scn-normative-words: [never, always, only, must not, shall not, 절대*, 항상, 언제나, 반드시, 오직, '*서는 안']

# --- Grammar
# They do not tell two steps apart.
scn-fillers: [
  a, an, the, is, are, was, were, be, been, am, has, have, had, do, does, did,
  should, must, shall, will, i, i've, me, my, we, our, it, its, they, their,
  he, she, his, her, you, your, this, that, these, those, there, of, to, for, with, at, by, as, from, and, or, but, then,
  when, what, which, who, whose, already, just, now, also, 그, 이, 저, 이미, 및, 있, 되, 하, 상태, 둔, 것, 수]
scn-negations: [
  'no', not, never, nothing, none, nobody, neither, cannot, can't, doesn't, don't, isn't, aren't, wasn't, won't,
  shouldn't, didn't, hasn't, haven't, weren't, 않*, 없다, 없어*, 없습*, 없음, 없고, 없으*, 없는, 못*, 안, 아니다, 아니고]
scn-forms-of-be: [be, am, is, are, was, were, been, being, isn't, aren't, wasn't, weren't, i'm, it's, there's, you're, they're]
scn-pronouns: [i, me, you, someone, somebody, nobody, everyone, something, anything, nothing, everything, none]
scn-ko-parties: [갑~, 을~, 병~]
scn-ko-helpers: [있*, 없*, 않*, 못*, 상태*, 중이*, 중, 수, 한다, 합니다, 함, 둔*, 두었*, 놓*]
# Besides those of the list "people".
scn-people: [
  i, we, you, they, someone, somebody, guest, shopper, buyer, seller, clerk, cashier, editor, receptionist, librarian,
  resident, student, teacher, player, builder, client, holder, tenant, agent, picker, courier, rider, traveller,
  traveler, installer, mechanic, supervisor, moderator, reader, writer, borrower, approver, accountant, pharmacist,
  chef, waiter, host, organiser, organizer, attendee, assistant, inspector, worker, trader, teller, parent, candidate,
  recruiter, listener, viewer, cook, farmer, officer, 직원~, 정비사~, 학생~, 손님~, 구매자~, 판매자~, 의사~, 간호사~, 사서~, 기사~, 작업자~, 방문자~,
  내가, 나는, 점원~, 교사~, 입주자~, 거주자~, '*사가', '*사는', '*자가', '*자는', '*원이', '*님이']

# --- What a step does
# They say what is so, even of a person.
scn-stative-verbs: [
  be, have, hold, own, owe, wait, exist, want, need, know, live, belong, like, prefer, contain, include, lack, remain, stay,
  work, use, speak, see, weigh, cost, support, allow, require, expect, believe, understand, manage, possess, qualify, wish,
  intend, plan, keep, reside, follow, share, match, meet, appear, seem, stand, sit, wear, carry, trust, depend, hear, earn,
  teach, attend, subscribe, stub, mock, assume, reports to, report to, 원하, 살, 가지, 알, 보유, 소유, 속하, 사용, 필요, 존재, 있, 없]
# Actions, whoever does them.
scn-action-verbs: [
  click, press, tap, submit, navigate, log, login, sign, enter, select, add, delete, upload, visit, open, send, create,
  remove, insert, scan, post, download, install, register, book, fill, choose, go, pay, buy, request, reset, restart,
  cancel, 클릭, 누르, 입력, 선택, 로그인, 접속, 추가, 이동, 등록, 생성, 담, 요청, 삭제]
# Steps towards an act: going somewhere, filling something in, and operating a control.
scn-going-verbs: [
  go, navigate, visit, browse, follow, scroll, hover, swipe, switch, cd, return to, returns to, log in, logs in, login,
  sign in, signs in, 접속, 로그인, 이동, 진입, 들어가]
scn-filling-verbs: [
  enter, type, fill, input, provide, specify, set, name, select, choose, pick, check, uncheck, tick, untick, attach, clear,
  leave, store, remember, prepare, 입력, 선택, 체크, 고르]
scn-operating-verbs: [
  touch, click, double-click, right-click, press, tap, hit, submit, confirm, accept, agree, answer, save, refresh, reload,
  try, proceed, continue, send the request, sends the request, 클릭, 누르, 터치, 제출, 저장]
scn-confirming-words: [confirm, answer, agree, accept, ok, 'yes', 확인]
# Whatever is done to one of these only prepares a request.
scn-request-parts: [header, headers, parameter, parameters, 헤더]
scn-links: [link, tab, menu, nav, subnav, navigation, title, 링크, 탭, 메뉴]
# They are a way of going somewhere, if done to a part of the screen.
scn-opening-verbs: [open, close, expand, 열, 닫, 펼치]
scn-screen-parts: [
  page, form, menu, dialog, tab, screen, panel, editor, app, link, modal, setting, settings, list, 화면, 페이지, 메뉴, 탭, 창,
  목록, 앱]
scn-reading-verbs: [
  read, load, fetch, retrieve, query, look, get, view, open, inspect, list, examine, is printed, is selected, 읽, 조회, 불러오, 가져오, 열,
  보, 열람, 확인]
# Of those, the ones that ask a store and nothing else.
scn-store-verbs: [read, load, fetch, retrieve, query, look up, looks up, looked up, is selected, 읽, 불러오, 가져오]
scn-starting-verbs: [start, restart, launch, boot, reboot, deploy, install, resume, enable, 시작, 재시작, 기동, 배포, 켜]
# Under Then they are an outcome, and no further action.
scn-receiving-verbs: [get, receive, find, arrive, land, end, read, notice, observe, gain, lose, obtain]
scn-waiting-verbs: [wait, sleep, pause, idle, elapse, 기다리, 대기]
scn-checking-verbs: [verify, check, expect, assert, ensure, validate, confirm, compare, see, make sure]
# After one of these, it is an outcome that nothing has changed.
scn-threats: [
  try, attempt, wrong, invalid, incorrect, bad, unknown, unauthori*, expired, another, other, different, unrelated, again,
  twice, same, cancel, decline, dismiss, abort, discard, without, empty, blank, fail, failed, crash, restart, reload,
  refresh, reboot, reopen, power, undo, reset, restore, revert, back, rollback, upgrade, migrate, dry, preview, 시도, 잘못*,
  틀리, 다른, 다시, 취소, 없이, 실패, 재시작, 재부팅, 새로고침, 새로 고침*, 되돌리, 복원, 초기화]
# In a title they say that nothing should change.
scn-invariant-words: [
  keep, preserve, retain, remain, stay, still, unchanged, untouched, intact, already, idempotent, no-op, noop, survive,
  persist, ignore, leave, 유지, 그대로, 보존, 이미]
# In a title they say that time itself is under test.
scn-timed-words: [expir*, timeout*, time out, times out, timed out, timer, countdown, ttl, idle, inactivity, 만료*, 타임아웃*, 타이머*]
# After one of these, it is an outcome that something is not there.
scn-removing-verbs: [
  delete, remove, clear, hide, close, disable, deactivate, uninstall, destroy, clean, purge, archive, revoke, filter,
  search, exclude, ignore, skip, out, 'off', 삭제, 제거, 숨기, 닫, 해제, 검색, 필터*, 제외, 로그아웃]

# --- Outcomes
scn-rejections: [
  reject*, refus*, deny, denies, denied, declin*, fail*, error*, invalid, blocked, blocks, forbid*, unauthori*, abort*,
  prevent*, disallow*, unavailable, unsupported, wrong, incorrect, insufficient, locked out, turned away, exception,
  거부*, 거절*, 실패*, 오류*, 에러*, 차단되*, 차단된*, 반려*, 불가*]
scn-exclusions: [ignor*, exclud*, skipped, unknown, expired, warn*, fault, 무시*, 제외*, 경고*]
scn-successes: [
  accept, succeed, success, successful, successfully, allow, approve, grant, confirm, permit, 승인, 허용, 성공, 확정, 수락]
# Each names one thing's one value, so two values exclude each other.
scn-valuing-verbs: [be, equal, exit, return, respond, cost, owe, total, become, set, charge, remain, 되, 설정, 청구]
scn-bounds: [
  least, most, than, over, under, above, below, about, around, approximately, within, between, more, less, 이상, 이하, 초과,
  미만, 약, 이내]
scn-opposites: [
  on / off, open / close|closed|shut, enable / disable, show|visible|display / hide|hidden, true / false,
  start|run / stop, accept|allow|approve|grant|confirm|permit|succeed|pass / reject|refuse|deny|decline|block|fail|cancel,
  keep|retain|preserve / delete|remove|discard, include / exclude|ignore, free / charge|take, lock / unlock,
  active / inactive|suspend|expire, empty / full, increase|rise / decrease|fall, valid / invalid, present / absent|missing,
  available / unavailable, activate / deactivate, connect / disconnect, visible / invisible, change / unchanged,
  열리 / 닫히, 켜지 / 꺼지, 잠기 / 풀리|열리|해제, 승인|허용|확정|성공|완료|수락 / 거부|거절|실패|차단|취소|반려, 시작 / 중지|중단, 표시 / 숨기|숨겨지,
  유지 / 삭제, 활성화 / 비활성화]
scn-flag-values: ['true', 'false', 'yes', 'no', 참, 참으로, 거짓]

# --- Outcomes that say too little
# Whatever is tested, and whatever it is asked to do.
scn-machinery: [
  system, app, application, service, program, software, server, controller, device, unit, feature, functionality, tool, ecu,
  api, endpoint, backend, platform, site, website, game, process, processing, engine, module, hook, script, command, cli,
  firmware, gate, everything, all, thing, things, request, input, event, action, operation, execution, flow, logic,
  situation, case, job, work, behaviour, behavior, state, outcome, experience, 시스템, 서버, 앱, 서비스, 프로그램, 제어기, 기능, 장치,
  기기, 도구, 요청, 입력, 작업, 상황, 모든, 동작]
scn-any-results: [
  response, result, results, output, stdout, standard output, value, answer, reply, feedback, data, payload, body, content,
  object, information, text, message, page, screen, list, json, http, valid, 응답, 결과, 결과값, 결괏값, 값, 출력, 데이터, 내용, 본문,
  화면, 페이지, 메시지, 정보, 목록]
# They have a value, which a test could name.
scn-valued-things: [
  amount, total, sum, price, fee, fare, cost, balance, grade, score, rating, count, number, id, identifier, token, date,
  time, timestamp, version, name, title, code, status, field, key, header, property, attribute, section, entry, url, figure,
  항목, 필드, 금액, 요금, 점수, 번호, 토큰, 날짜, 숫자, 헤더]
# Something is there, or is handed over.
scn-presence-words: [
  be, have, exist, contain, include, hold, carry, return, receive, get, give, produce, generate, provide, yield, show,
  display, see, print, output, write, render, load, appear, come, arrive, respond, reply, answer, present, available,
  visible, defined, define, populate, fill, handed back, send back, sends back, sent back, back, up, 있, 존재, 포함, 들어 있*, 담기, 반환, 돌아오, 돌려주,
  오, 나오, 받, 수신, 생성, 표시, 출력, 보이, 나타나, 뜨, 제공, 조회]
# Of those, the ones that say no more than that it has come to be.
scn-arising-words: [exist, return, produce, generate, present, defined, define, populate, come back, comes back, 존재, 반환]
scn-seeming-verbs: [able, one, look, seem, feel, appear, act, load, render, see, get, return, receive, match, 보이, 유지, 표시, 나오]
scn-hedges: [
  some, any, something, anything, whatever, non-empty, nonempty, non-null, non-blank, truthy, 어떤, 아무, 무언가*, 뭔가*, 무엇*,
  뭐든*, 뭐라도, 아무거나]
scn-anythings: [something, anything, whatever, 무언가*, 뭔가*, 뭐든*, 뭐라도, 아무거나]
scn-filled-words: [defined, truthy, populated, non-empty, nonempty, non-null, non-blank]
scn-blanks: ['null', nil, empty, blank, undefined, 비, 비어, 널]
# By themselves they say only that something did its work.
scn-idle-verbs: [
  work, behave, function, operate, cope, handle, deal, react, take care, takes care, taken care, carry on, carries on, move along, moves along,
  goes on, go on, does its job, do its job, does its work, does its thing, does something, 동작, 작동, 대응, 대처, 반응]
# They say as little, if said of anything at all, or with "properly" or "still".
scn-running-words: [
  run, running, working, process, respond, answer, reply, execute, perform, proceed, complete, finish, end, done, go,
  happen, occur, arise, treat, manage, survive, recover, resolve, sorted out, is passed, carried out, takes place, up, alive,
  available, online, reachable, usable, operational, functional, stable, healthy, responsive, unaffected, 처리, 수행, 실행,
  진행, 돌아가, 넘어가, 운영, 응답, 완료, 끝나, 살, 일어나, 생기, 발생, 반영, 적용]
# Of whatever they are said, they do not say with which result.
scn-occurring-verbs: [
  happen, occur, take place, takes place, taken place, is performed, be performed, are performed, carried out, gone through,
  is done, be done, 이루어지, 수행, 진행]
scn-going-on: [keep, continue, remain, stay, still, 'on', 계속, 여전히, 유지]
scn-approvals: [
  correct, correctly, proper, properly, right, gracefully, appropriate, appropriately, normal, normally, accordingly,
  smooth, smoothly, sensible, sensibly, suitable, suitably, reasonable, reasonably, adequate, adequately, acceptable,
  acceptably, satisfactory, satisfactorily, reliably, seamlessly, fine, well, good, great, alright, happy, satisfied, usual,
  expect, expected, expectation, in line with, intended, designed, specified, planned, supposed, due consideration, due attention, due care, as before, as it should, in order, works ok,
  everything is ok, everything should be ok, without issue*, without any issue*, without problem*, without any problem*,
  without error*, without any error*, without trouble, without incident, without crashing, without a hitch, 정상*, 올바르*,
  올바른, 제대로, 적절*, 알맞*, 알아서, 원활*, 무사히, 무리 없이, 잘, 괜찮*, 문제없*, 문제 없이, 이상 없이, 오류 없이, 탈 없이, 별 탈 없이, 예상*, 기대*, 의도*,
  평소*]
# They promise a value and do not give it.
scn-correct-words: [
  correct, correctly, proper, properly, appropriate, appropriately, accordingly, as expected, as intended, the expected,
  the right, accurately, 올바르*, 올바른, 정확하*, 정확한, 적절*, 알맞*, 제대로]
scn-overall-words: [overall, generally, simply, always, throughout, afterwards, anyway, 전반적*, 전체적*, 대체로, 별, 별일*]
scn-mishaps: [
  crash, hang, break, panic, blow, freeze, problem, issue, trouble, bad, wrong, unexpected, unusual, strange, 문제, 이상, 탈,
  일, 죽, 멈추, 다운, 중단, 별다른, 특별*, 아무, 아무런, 어떤]
# Something is sent out or set off.
scn-event-verbs: [
  send, post, call, invoke, publish, trigger, emit, fire, log, dispatch, notify, raise, throw, occur, upload, deliver, 발송,
  전송, 호출, 게시, 발행, 발생]
scn-notices: [warning, alert, alarm, notification, notice, prompt, popup, reminder, message, mail, email, 호출, 메일, 문자, 경고, 알림, 경보]
# They add nothing to a Then that repeats its Given.
scn-light-words: [
  least, most, exist, hold, contain, include, name, named, call, called, set, mark, equal, work, live, belong, in, 'on', into, database,
  status, state, store, stored, record, recorded, file, value, 존재, 설정, 저장, 등록, 값, 중]
# Nor do these, after a read.
scn-echo-words: [
  return, read, load, retrieve, fetch, find, result, response, show, display, say, give, same, get, back, setting, row, entry,
  field, description, 반환, 조회, 결과, 읽, 표시, 나오]

# --- Internal detail
scn-hiding-words: [
  private, protected, internal, in-memory, backing, hidden state, instance, static, 내부, 프라이빗, 멤버, 전역, 인스턴스]
scn-code-things: [
  field, member, variable, method, helper, function, attribute, property, flag, state, counter, list, map, cache, structure,
  queue, buffer, table, array, index, registry, set, tree, dictionary, dict, hash, stack, pointer, object, store, timer, 변수,
  필드, 캐시, 플래그, 버퍼, 큐, 배열, 리스트, 자료구조, 카운터, 맵, 테이블, 객체, 메서드, 속성]
scn-doubles: [mock, mocked, stub, stubbed, spy, 모의, 스텁]

# --- Order
scn-ordinals: [first, second, third, fourth, fifth, last, top, topmost, bottom]
# After an ordinal they make a name or a time, and no position.
scn-ordinal-names: [
  name, factor, class, time, day, week, month, year, quarter, floor, gear, page, line, character, letter, word, byte, column,
  step, attempt, try, login, sign-in, modified, updated, seen, known, used, digit, party, aid, payment, instalment,
  installment, half, run, request, response, output, call, command, commit, paragraph, sentence, argument, bar, level,
  price, total, amount, score, state, status, speed, move, minute, failure, error]
scn-list-places: [row, position, place, slot, item, entry, result, element]
scn-listing-verbs: [
  be, come, appear, name, list, show, display, print, return, rank, see, sit, place, put, output, yield, give]
