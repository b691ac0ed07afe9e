# Words by which the rules of the FRS contract go, in both languages.

# Never ordinary words.
frs-technology: [
  api, apis, backend, back-end, frontend, front-end, database, databases, db, endpoint, endpoints, middleware,
  microservice*, webhook*, websocket*, stored procedure*, foreign key*, primary key*, cron, sql, nosql, json, jwt,
  oauth, oauth2, http, https, graphql, grpc, restful, soap service, ajax, html, css, dom, crud, dto, orm, ldap, saml,
  smtp, uuid, guid, varchar, localstorage, local storage, message broker, message queue, load balancer, lambda function,
  postgres, postgresql, mysql, mariadb, mongodb, sqlite, dynamodb, elasticsearch, redis, memcached, kafka, rabbitmq,
  docker, kubernetes, nginx, aws, s3, azure, firebase, javascript, typescript, node.js, nodejs, next.js, vue.js,
  reactjs, react.js, django, laravel, spring boot, asp.net, entity framework, tailwind, redux, php, golang, kotlin,
  데이터베이스*, 미들웨어*, 백엔드*, 프론트엔드*, 프런트엔드*, 엔드포인트*, 마이크로서비스*, 웹훅*, 저장 프로시저*, 외래 키~, 기본 키~, 메시지 큐~, 레디스*, 카프카*, 도커*, 쿠버네티스*]
# Ordinary words, unless they have a capital inside a sentence.
frs-products-in-capitals: [angular, flask, hibernate, java, oracle, python, react, rest, vue]
# Look-alikes of the words in any of these lists.
frs-everyday-words: [java coffee, java island, hover fly, red flag*, flag of, drag race*]
frs-gestures: [
  drag-and-drop, drag and drop, drag & drop, drags, drag, dragged, dragging, double-click*, double click*, double-tap*,
  hover*, mouse over, mouseover, keyboard shortcut*, shortcut key*, hotkey*, ctrl +, swipe*, swiping, 드래그*, 끌어다, 더블 클릭*,
  더블클릭*, 두 번 클릭*, 마우스 오버*, 마우스오버*, 마우스를 올*, 단축키*, 스와이프*]
frs-swiped-things: [badge*, card*, fob, pass, ticket*]
frs-engineers-targets: [
  millisecond*, per second, /s, /sec, rps, qps, tps, iops, percentile*, uptime, aes*, rsa*, sha-*, sha256, tls*, ssl,
  bcrypt, argon2, cpu, ram, heap, thread pool, connection pool*, cdn, cached, caching, horizontally, horizontal scaling,
  초당, 백분위*, 가동률*, 업타임*, 캐시*, 캐싱*]
frs-invalid-input: [
  invalid*, incomplete, missing, malformed, validation, incorrect*, wrong*, empty, blank, duplicate*, not valid,
  out of range, exceed*, too long, required field*, 잘못*, 누락*, 유효하지, 올바르지, 형식*, 중복*, 미입력*, 비어, 유효성*]
frs-no-access: [
  unauthori*, unauthenticated, not authori*, authori*, permission*, entitle*, role, roles, privilege*, access denied,
  denied, not allowed, not permitted, forbidden, not eligible, session expire*, not signed in, not logged in, no access,
  권한*, 인가*, 자격*, 인증*]
frs-failure: [
  fail*, cannot be completed, cannot complete, could not be, cannot be saved, unable to, unavailable, interrupt*,
  timeout, times out, timed out, outage, system error, unexpected error, network, connection, 실패*, 중단*, 완료되지, 완료할 수 없*,
  장애*, 불가*]
frs-system-states: [
  flag, flags, status code*, error code*, buffer*, counter is incremented, counter is reset, counter increments,
  counter is decremented, boolean, set to true, set to false, set to null, is null, variable*, cache*, 플래그*, 상태 코드*,
  버퍼*, 카운터가, 카운터를, 변수*, 캐시*]
frs-screen-outcomes: [
  dialog, modal, popup, pop-up, spinner, toast, form closes, form is closed, window closes, page reloads,
  page refreshes, screen refreshes, 대화 상자*, 대화상자*, 팝업*, 모달*, 창이 닫*]
# They name no other module.
frs-module-pointers: [
  this, that, same, own, current, each, every, any, whole, entire, the, a, 'no', per, training, learning, course, 이, 본,
  해당, 같은, 동일, 각, 현재, 교육]
# An actor so named is no person.
frs-machines: [
  system*, service, services, scheduler, gateway, engine, platform, application, job, module, 시스템*, 서비스*, 스케줄러*]
frs-commit-verbs: [
  submits, confirms, approves, rejects, saves, pays, creates, deletes, cancels, authorises, authorizes, publishes,
  countersigns, signs off, declines, issues, assigns, books, finalises, finalizes, grants, clicks submit, clicks save,
  clicks approve, 제출한*, 제출하*, 승인한*, 승인하*, 반려한*, 반려하*, 확정한*, 확정하*, 결제한*, 결제하*, 결재한*, 결재하*, 저장한*, 저장하*, 등록한*, 등록하*, 삭제한*,
  삭제하*, 취소한*, 취소하*, 신청한다, 발행한*]
frs-being-told: [
  is told, is informed, is notified, receives, sees, is shown, that, system, later, separately, may, can, 통보*, 안내*, 알림*,
  시스템*]
frs-schedules: [
  automatically, scheduled, schedule, scheduler, nightly, daily, weekly, monthly, every night, each night, every day,
  each day, every week, every month, at midnight, timer, periodically, 매일, 매주, 매월, 자동으로, 정기*, 자정*, 스케줄*, 주기적*]
frs-workflow-words: [workflow*, process, processes, starts, triggers, 워크플로*, 절차*, 프로세스*]
frs-inter-labels: [
  inter-frs, inter-frs dependencies, inter-frs dependency, inter frs, inter frs dependencies, frs dependencies, frs 간,
  frs 간 의존성, frs 간 의존 관계, frs간 의존성]
frs-system-labels: [
  system & technical, system & technical dependencies, system and technical, system and technical dependencies,
  system / technical dependencies, system dependencies, technical dependencies, 시스템 및 기술, 시스템 및 기술 의존성, 시스템 및 기술 의존 관계,
  시스템 의존성, 기술 의존성]
frs-baseline-words: [baseline, frs-platform-baseline.md, 베이스라인*, 플랫폼 기준*, 공통 기준*]
frs-downstream-words: [downstream, 하류*, 후속*]
frs-no-limit: [
  no limit*, no restriction*, no maximum, no minimum, no upper limit, no cap, no constraint*, unlimited, not limited,
  not restricted, any number of, 제한이 없*, 제한은 없*, 제한 없*, 제한하지 않*, 제한을 두지, 무제한*]
# With one of these, "no limit" still rules something.
frs-provisos: [but, except, however, only, provided, unless, 단, 다만, 그러나, 제외*]
