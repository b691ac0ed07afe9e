# Words by which the finder of requirements in prose tells what a section is about, in both languages.

# Under such a heading the entries are requirements, whatever their verb.
announcing-headings: [
  requirement*, system features, functional specification*, quality attributes, system attributes, non-functional,
  nonfunctional, user stories, must have, must haves, should have, could have, nice to have, 요구*, '*요구사항', 요건*, '*요건', 비기능*, 기능 명세*, 기능명세*, 기능 정의*, 기능정의*, 상세 기능, 세부 기능,
  사용자 스토리, 유저 스토리]
# With one of these it cannot mean what a program needs in order to be installed.
function-headings: [
  functional, specific, system features, user stories, 기능, 기능적, 기능별, 기능요구*, 기능적요구*, 기능명세*, 상세, 세부, 스토리]
property-headings: [
  attributes, availability, maintainability, non-functional, non functional, nonfunctional, performance, portability,
  quality, reliability, safety, scalability, security, usability, 비기능*, 비 기능*, 성능*, 보안*, 품질*, 신뢰성, 사용성, 가용성]
# A chapter that follows those of the requirements holds more of them if its title has one of these.
kinds-of-requirements: [
  accessibility, availability, business rules, compliance, maintainability, performance, privacy, reliability, safety,
  scalability, security, usability, 보안, 비즈니스 규칙, 성능, 업무 규칙, 품질]
# With one of these it speaks about requirements, or of what is needed to run the product, and states none.
about-requirement-headings: [
  apportioning, checklist, convention*, coverage, elicitation, fields, format, gathering, glossary, hardware requirement*,
  hardware and software, history, index, installation, language, legend, levels, likelihood,
  matrix, minimum, notation, overview,
  prioritization, software and hardware, summary, template, terminology, trace*, 개요, 총괄*, 추적*, 요약, 작성*, 분류*, 수집, 변경,
  이력, 목차]
document-title-words: [document, prd, specification*, srs, 명세서, 정의서, 분석서, 기술서, 요청서, 보고서, '*명세서', '*정의서', '*분석서']
# These hold the requirements of a specification that has no better section.
feature-headings: [
  capabilities, feature list, features, functionalities, functionality, functions, 기능, 기능 목록, 기능 설명, 주요기능, 핵심기능, 구현 기능,
  필수 기능]
# Labels and small headings that detail one requirement or feature.
detail-labels: [
  acceptance*, actor, actors, alternate*, alternative*, author, basic flow, comment, comments, conditions of satisfaction, dependencies, dependency,
  error handling, example*, exception*, extensions, fit criteri*, flow, flow of events, id, input, inputs, main flow, main scenario, main success scenario, normal flow, note, notes, output,
  outputs, owner, post condition*, post-condition*, postcondition*, pre condition*, pre-condition*, precondition*,
  priority, process, processing, rationale, reason, response, response sequences, result, risk, scenario, source, status,
  steps, stimulus*, title, trigger, type, uid, use case, user story, verification, 검증, 결과, 근거, 기본 흐름, 담당*, 대안 흐름, 비고, 사전 조건,
  사전조건, 사후 조건, 사후조건, 상태, 선행 조건, 액터, 예, 예시, 예외, 예외 처리, 예외 흐름, 우선 순위, 우선순위, 인수 조건, 입력, 중요도, 참고, 처리, 출력, 흐름]
# Sections that describe. Only a plain obligation is read in them, and only if no section is given to requirements.
describing-headings: [
  abbreviation*, about, acknowledg*, acronym*, actors, analysis models, annex, api, appendices, appendix, approval*,
  architecture, audience, authors, characteristics, conclusion*, constraints, context, convention*, data dictionary,
  data flow, data model, definition*, deliverables, description, design, diagram*, entities, erd, goal*, installation, issues,
  milestone*, mock-up*, mockup*, dynamic model, object model, objective*, operating environment, overview, prototype, perspective, plan, prerequisite*, problem*, proposed solution,
  roadmap, schedule, scope, stack, stakeholder*, success criteria, summary, team, technologies, test cases, test plan,
  testing, timeline, usage, use case*, use-case*, user classes, user roles, wireframes, 개요, 개발 환경, 개발환경, 기대*, 기술 스택,
  기술스택, 다이어그램, 데이터 흐름, 목표, 범위, 부록, 붙임, 설계, 설치, 소개, 시나리오*, 실행 방법, 아키텍처, 약어*, 역할*, 유스케이스*, 유즈케이스*, 일정, 제약*,
  팀원*, 테스트, 현황]
# Within a chapter of requirements these name a feature or a kind of requirement.
headings-of-features-too: [
  about, api, approval*, constraints, deliverables, design, goal*, installation, issues, milestone*, operating environment, plan,
  roadmap, schedule, team, testing, timeline, usage, user roles, 목표, 설계, 설치, 역할*, 일정, 제약*, 팀원*, 테스트, 현황]
# Sections in which not even a "shall" with an id is a requirement.
excluded-headings: [
  assumption*, future*, informative, non-goals, non-normative, out of scope, table of contents, waiting room, 가정, 가정 사항,
  가정사항, 범위 외, 전제*, 제외 범위, 제외 사항, 추후*, 향후*]
# With one of these a heading names a group of functions: "Schedule management" is no schedule.
function-heading-words: [management, module, page, screen, service, 관리, 기능, 등록, 조회, 페이지, 화면]
# Series that are never requirements, wherever they stand.
foreign-series: [ac, adr, bug, chk, cve, cwe, fig, iec, ieee, iso, oq, phase, rfc, risk, rsk, sha, step, task, tbd, tc, todo, uc, utf]
# What a document numbers, beside its requirements.
counted-things: [
  annex, appendix, article, case, chapter, day, example, fig, figure, level, note, option, page, part, phase, scenario,
  section, sprint, stage, step, table, task, test, test case, tier, type, use case, version, week, 그림, 단계, 제, 표]
# A paragraph with one of these speaks of the document, and not of the product.
signpost-words: [
  as follows, below, figure, following, not applicable, requirements, see section, this chapter, this document,
  this section, this subsection, 다음과, 다음은, 본 문서~, 본 장~, 본 절~, 아래~, 요구사항~, 이 문서~, 해당 없음, 해당사항]
