# Words by which tables are told apart and read, in both languages.

# The headers of tables and the labels of cards, written without spaces and punctuation.
label-requirement-id: [
  '*requirementid', '*requirementsid', '*reqid', reqno, reqnr, reqnum, reqnumber, 'req#', '*requirementnumber', requirementno,
  'requirement#', requirementcode, requirementidentifier, requirementkey, frid, nfrid, srsid, '*요구사항id', '*요구사항번호',
  '*고유번호', 요구id, 요구번호, 요청id, '*요구사항코드', '*요건id', 요건번호, '*기능id', 기능번호, 기능코드, '*요구사항식별자', 요구사항식별번호,
  요구사항아이디, requirementsno, functionid, featureid, '*요구사항관리번호', '*요구id', rqid, 요구사항no, 기능아이디]
label-id: [
  id, 'id#', identifier, key, issuekey, uid, uniqueid, itemid, objectid, ref, code, tag, 코드, 아이디, 식별자, 식별번호, 고유id, 상세id, 세부id,
  관리번호, 코드번호, 식별코드, 분류번호]
label-row-number: ['#', 'no', nr, num, number, 'item#', itemno, seq, sn, sno, srno, serialno, serialnumber, slno, index, idx, 번호, 순번, 연번, 일련번호, 순서]
label-links: [
  관련*, 연관*, 상위*, 선행*, 추적*, parent*, trace*, dependenc*, depends*, related*, derivedfrom, satisfies, link, links, upstream]
label-history: [
  version, ver, rev, revision, change*, 버전, 변경*, 개정*, 수정내용, 수정사항, 수정내역, 제개정*, 작성내용]
label-note: [
  rational*, '*rational', '*rationale', sourceid, sourcetext, 기본흐름, basicflow, mainflow, comment*, note*, remark*, fitcriteri*, acceptance*, verification*, validation*, justification,
  benefit*, reason, reasons, sothat, why, '*why',
  assumption*, test*, expected*, precondition*, postcondition*, 비고, 근거*, 제약*, 검증*, 검수*, 검토*, 산출*, 필수데이터, 해결*, 구현방*,
  테스트*, 시험*, 참고*, 전제*, 사전조건, 사후조건, 예외*, 기대*, 조치*, 특이사항, 고려사항, 수용*, 인수*, 적용방안, 대응방안]
label-attribute: [
  priority, importance, status, state, type, '*type', category, '*category', class, source, owner, author, originator, module,
  component, section, group, complexity, difficulty, risk, release, date, '*date', actor, assignee, stakeholder*, moscow,
  '*분류', '*구분', '*유형', '*카테고리', '*순위', 중요도, 난이도, '*상태', '*여부', 담당*, 작성자, 요청자, 출처, '*출처', 응낙수준, '*일자', 작성일,
  화면*, 업무*, 서비스*, 메뉴*, 액터, 사용자, 권한, 버전명, 파일명, 시스템명, 프로젝트명, 사업명, '*depth', depth*, 범주, '*영역', 모듈, 페이지, 그룹, 도메인, 역할, 대상, 진행*, area, epic, role, level, effort, sprint*, '*개수', 요구사항수, '*건수', id부여*]
label-statement: [
  '*description', '*descriptions', desc, text, requirementtext, reqtext, objecttext, '*statement', detail, details,
  requirementdetail*, specification, userstory, content, contents, '*설명', '*내용', '*내역', '*명세', '*상세', 세부사항, 상세사항, 'description*', requirementdesc*, '*userstory', userstories, story, explanation, 사용자스토리, 유저스토리]
label-requirement: ['*requirement', '*requirements', req, '*요구사항', '*요건', 요청사항, 요구기능, 상세기능, 세부기능, 요구조건, 구현기능, 구현사항, 기능요구, need, needs, userneed]
label-definition: [definition, overview, '*정의', '*개요']
label-title: [
  title, '*title', name, requirementname, reqname, featurename, taskname, functionname, summary, feature, function, functionality,
  '*명', '*명칭', '*제목', '*이름', 기능, 주기능, 주요기능, 핵심기능, 기능목록, 기능항목, 요구항목, features, functions, functionalities, capability, 항목, 세부항목, 요약]
# The header over the names of functions.
function-headers: ['*기능', '*기능명', 기능*, feature*, function*, capabilit*, '*userstory', userstories]
# A column of a sheet that follows the work on requirements which stand elsewhere.
tracking-headers: [task, taskname, timeestimate, timespent, hoursspent, 진척률, 진행률]
# The last column of a table that says where the requirements of another document are met.
tracing-headers: [coveredby, coveredin, implementedby, implementedin, satisfiedby, tracedto]
priority-headers: [priority*, importance, moscow, 우선순위*, 중요도*]
# A column whose entries are the subjects of a table that holds no requirements.
other-subject-headers: [
  term*, word, keyword*, acronym*, abbreviation*, actor*, stakeholder*, role, roles, user, users, userclass*, usertype*, class,
  persona*, field*, attribute*, parameter*, column*, entity, table*, variable*, signal*, usecase*, testcase*, step*,
  risk*, assumption*, standard, standards, document*, reference*, tool*, technology, library, milestone*, phase, screen*,
  용어*, 약어*, 액터*, 행위자*, 이해관계자*, 사용자, 사용자유형, 역할, 필드*, 속성*, 컬럼*, 테이블*, 엔티티*, 유스케이스*, 유즈케이스*, 단계, 위험*,
  리스크*, 문서*, 성명]
# A column that only a table of something else has.
other-table-headers: [
  expectedresult*, actualresult*, teststep*, failuremode, rpn, likelihood, mitigation*, datatype, endpoint, httpmethod,
  예상결과, 기대결과, 테스트절차, 데이터타입, 자료형, 배점*, 평가요소, 평가항목, 평가기준]
other-card-labels: [usecase*, testcase*, '*flow', '*flows', '*scenario', 유스케이스*, 유즈케이스*, '*흐름', 테스트케이스*]
use-case-labels: [
  'usecase*', '*actor', '*actors', '*flow', '*flows', flowof*, '*scenario', precondition*, postcondition*, trigger, 유스케이스*, 유즈케이스*,
  '*액터', '*행위자', '*흐름', 사전조건, 사후조건, 선행조건, 후행조건, 시작상태, 완료상태, 예외상황]
count-headers: [count, total, numberofrequirements, '*개수', '*건수', 요구사항수, 항목수, id부여*, '*부여규칙']
# What a column of kinds calls a row that is no requirement.
other-row-kinds: [heading, header, headline, chapter, section, folder, comment, info, information, note]

# The titles of sheets and sections that hold something else.
other-tables: [
  change log, changes, cover, erd, glossary, definitions, acronym*, abbreviation*, history, legend, revision*, schedule,
  terms, test, tests, testing, trace*, wbs, api, sprint*, '*fmea', use case, use cases, actors, stakeholder*, user classes,
  checklist, data dictionary, 개정*, 이력*, '*이력', 범례, 시험*, 용어*, 약어*, 일정*, '*일정', 추적*, 테스트*, 표지, 회의*, 총괄*, '*총괄표',
  유스케이스*, 유즈케이스*, 액터*, 이해관계자*, 점검표, 체크리스트, 평가*, 서식*, 별지*]
# With one of these, such a title names a group of functions after all.
function-group-words: [management, feature*, function*, '*관리', '*기능', 조회, 등록]
# With one of these, a title that speaks of requirements is over a table about them.
tables-about-requirements: [
  trace*, matrix, tracking, history, changes, checklist, 추적*, '*추적표', 총괄*, '*총괄표', '*이력', 매트릭스, 조견표]
document-names: [specification, specifications, document, srs, '*명세서', '*정의서', '*분석서', '*요청서']
annex-headings: [appendix, annex, 부록, 별첨, 붙임]
quality-headings: [non-functional, nonfunctional, non functional, quality attributes, 비기능*, 비 기능*]

# What starts no Korean word, so that a line of a PDF that starts with it goes on with the last word of the line before.
word-tails: [
  다, 니다, 은, 는, 을, 를, 의, 에, 에서, 에게, 에는, 와, 과, 로, 으로, 가, 도, 며, 고, 야, 여, 여야, 어야, 록, 도록, 한다, 된다, 하고, 하며, 하여, 하여야,
  해야, 하는, 되는, 되어, 되어야, 합니다, 됩니다]
