# The FRS review and GitLab.
frs.badSection:
  en: "Each section of an FRS profile needs a key of its own and an English name."
  ko: "FRS 프로필의 절마다 고유한 key와 영어 이름이 있어야 합니다."
frs.profileLacks:
  en: "This FRS profile has no “{0}”."
  ko: "이 FRS 프로필에 “{0}”{0:이} 없습니다."
frs.unknownInProfile:
  en: "This FRS profile names “{0}”, which is neither one of its sections nor a rule."
  ko: "이 FRS 프로필의 “{0}”{0:은} 정의되지 않은 절 또는 규칙입니다."
frs.none:
  en: "None."
  ko: "없음."
frs.interLabel:
  en: "Inter-FRS Dependencies"
  ko: "FRS 간 의존성"
frs.systemLabel:
  en: "System & Technical Dependencies"
  ko: "시스템 및 기술 의존성"
frs.invalidInput:
  en: "invalid input"
  ko: "잘못된 입력"
frs.noAccess:
  en: "unauthorised access"
  ko: "권한 없는 접근"
frs.failure:
  en: "failure to complete"
  ko: "완료 실패"
frs.notChecked:
  en: "Not checked, for lack of other FRS documents, a project glossary or a platform baseline: {0}"
  ko: "다른 FRS 문서나 프로젝트 용어집, 플랫폼 기준이 없어 검사하지 못한 규칙: {0}"
frs.templateHeader:
  en: "# FRS-XX-01: Name of the operation\n\n**Module:**\n**Version:** 1.0\n**Author:**\n**Date:**\n**Related FRS:**\n"
  ko: "# FRS-XX-01: 업무 이름\n\n**모듈:**\n**버전:** 1.0\n**작성자:**\n**작성일:**\n**관련 FRS:**\n"
frs.template.purpose:
  en: "<!-- What is done, who starts it, and who gains by it. -->"
  ko: "<!-- 무엇을 하는지, 누가 시작하고 누구에게 도움이 되는지. -->"
frs.template.scope:
  en: "<!-- What belongs to this one operation, and what does not. -->"
  ko: "<!-- 이 업무에 속하는 것과 속하지 않는 것. -->"
frs.template.actors:
  en: "| Actor | Role | Notes |\n|---|---|---|"
  ko: "| 행위자 | 역할 | 비고 |\n|---|---|---|"
frs.template.dependencies:
  en: "**Inter-FRS Dependencies:**\n\n**System & Technical Dependencies:**"
  ko: "**FRS 간 의존성:**\n\n**시스템 및 기술 의존성:**"
frs.template.main-flow:
  en: "<!-- Numbered steps, each led by its actor in bold. -->"
  ko: "<!-- 번호를 붙인 단계. 각 단계는 굵게 쓴 행위자로 시작합니다. -->"
frs.template.exception-flows:
  en: "<!-- One sub-heading each for invalid input, unauthorised access and failure to complete. -->"
  ko: "<!-- 잘못된 입력, 권한 없는 접근, 완료 실패마다 소제목 하나. -->"
frs.template.form-fields:
  en: "| Field Name | Mandatory | Input Method | Description | Validation |\n|---|---|---|---|---|"
  ko: "| 항목 | 필수 여부 | 입력 방식 | 설명 | 검증 |\n|---|---|---|---|---|"
frs.template.functional:
  en: "| ID | Requirement | Priority |\n|---|---|---|"
  ko: "| ID | 요구사항 | 우선순위 |\n|---|---|---|"
frs.template.acceptance:
  en: "| ID | Criterion | Traces to |\n|---|---|---|"
  ko: "| ID | 기준 | 추적 |\n|---|---|---|"
frs.template.business-rules:
  en: "<!-- At least two, as BR-01, BR-02. -->"
  ko: "<!-- BR-01, BR-02 형식으로 둘 이상. -->"
frs.template.edge-cases:
  en: "<!-- At least two, as EC-01, EC-02, each with its outcome. -->"
  ko: "<!-- EC-01, EC-02 형식으로 둘 이상, 결과와 함께. -->"
frs.template.history:
  en: "| Version | Date | Author | Changes |\n|---|---|---|---|"
  ko: "| 버전 | 날짜 | 작성자 | 변경 내용 |\n|---|---|---|---|"
frs.reportTitle:
  en: "FRS review report"
  ko: "FRS 검토 보고서"
frs.reportHeading:
  en: "FRS REVIEW REPORT"
  ko: "FRS 검토 보고서"
frs.reportScope:
  en: "Scope: {0} FRS reviewed\nSources: {1} GitLab {1|issue|issues}, {2} {2|file|files}, {3} pasted\nOutput mode: {4}"
  ko: "범위: FRS {0}건 검토\n출처: GitLab 이슈 {1}건, 파일 {2}개, 붙여 넣은 텍스트 {3}건\n출력 방식: {4}"
frs.reportResults:
  en: "Per-FRS results:"
  ko: "FRS별 결과:"
frs.mode.report:
  en: "Report only"
  ko: "보고서만 작성"
frs.mode.interactive:
  en: "Report, with fixes to decide on"
  ko: "보고서 작성 후 개선안을 하나씩 결정"
frs.mode.auto:
  en: "Report, with all fixes but blockers' applied"
  ko: "보고서 작성 후 치명 외의 개선안 자동 적용"
frs.issue:
  en: "issue #{0}"
  ko: "이슈 #{0}"
frs.paste:
  en: "paste"
  ko: "붙여 넣은 텍스트"
frs.counts:
  en: "Blockers: {0}  Majors: {1}  Minors: {2}"
  ko: "치명: {0}  중대: {1}  경미: {2}"
frs.notRecognised:
  en: "Not recognised as FRS — skipped"
  ko: "FRS로 인식되지 않음 — 건너뜀"
frs.dispositionLine:
  en: "Disposition: {0}"
  ko: "처리: {0}"
frs.disposition.pending:
  en: "pending review"
  ko: "검토 대기"
frs.disposition.clean:
  en: "clean"
  ko: "지적 없음(clean)"
frs.disposition.approved:
  en: "approved"
  ko: "승인(approved)"
frs.disposition.approved_no_sync:
  en: "approved_no_sync"
  ko: "승인, 원본 유지(approved_no_sync)"
frs.disposition.fixes_rejected:
  en: "fixes_rejected"
  ko: "개선안 기각(fixes_rejected)"
frs.disposition.skipped:
  en: "skipped"
  ko: "건너뜀(skipped)"
frs.disposition.not_frs:
  en: "not an FRS"
  ko: "FRS 아님"
frs.applied:
  en: "{0} {0|fix|fixes} applied, {1} deferred, {2} rejected"
  ko: "개선안 {0}건 적용, {1}건 보류, {2}건 기각"
frs.written:
  en: "Written: {0}"
  ko: "저장한 파일: {0}"
frs.sync.queued:
  en: "Not synced yet: issue #{0} is queued."
  ko: "동기화 대기: 이슈 #{0}."
frs.sync.synced:
  en: "Synced: issue #{0} is up to date."
  ko: "동기화 완료: 이슈 #{0}."
frs.sync.refused:
  en: "NOT SYNCED: issue #{0}."
  ko: "동기화 실패: 이슈 #{0}."
frs.totalsTitle:
  en: "Totals:"
  ko: "합계:"
frs.totals:
  en: "Clean: {0}\nFixed & synced: {1}\nFixed & emitted: {2}\nFixes rejected: {3}\nSkipped: {4}\nNon-FRS sources skipped: {5}"
  ko: "지적 없음: {0}\n수정 후 동기화: {1}\n수정 후 출력: {2}\n개선안 기각: {3}\n건너뜀: {4}\nFRS가 아니어서 건너뜀: {5}"
frs.totalWaiting:
  en: "Approved, but not synced: {0}"
  ko: "승인했으나 동기화하지 못함: {0}"
frs.remaining:
  en: "Deferred findings: {0} ({2} under Open Questions)\nBlockers still unresolved: {1}"
  ko: "보류한 지적: {0} (미결 사항에 {2}건 기록)\n미해결 치명 지적: {1}"
frs.stopped:
  en: "Stopped early, with {0} FRS not reviewed. Already synced: {1}"
  ko: "검토를 중단하여 FRS {0}건은 검토하지 않았습니다. 동기화 완료: {1}"
frs.nothing:
  en: "nothing"
  ko: "없음"
frs.correction:
  en: "--- {0}, corrected ---"
  ko: "--- {0} 수정본 ---"
frs.haltHeading:
  en: "HALTED: GitLab could not be updated"
  ko: "중단됨: GitLab을 갱신하지 못했습니다"
frs.halt:
  en: "Halt reason: {0}\nHalt point: sync of {1}\nGitLab project: {2}\n\nFRS so far:\n{3}\n\nQueued for sync:\n{4}\n\nLast action: {5}\n\nTo resume, open this folder and press Resume on the FRS page, or run “shallot-cli sync FOLDER”. What is already synced is not sent again."
  ko: "중단 사유: {0}\n중단 지점: {1} 동기화\nGitLab 프로젝트: {2}\n\n지금까지 처리한 FRS:\n{3}\n\n동기화 대기:\n{4}\n\n마지막 호출: {5}\n\n계속하려면 이 폴더를 열고 FRS 페이지에서 “재개”를 누르거나 “shallot-cli sync 폴더”를 실행하세요. 이미 동기화한 문서는 다시 보내지 않습니다."
frs.noLongerFrs:
  en: "After these changes the text is no FRS any more."
  ko: "이대로 변경하면 FRS로 인식되지 않습니다."
frs.blockersBar:
  en: "{0} {0|blocker is|blockers are} still open, so this FRS cannot be approved."
  ko: "치명 지적 {0}건이 남아 있어 이 FRS를 승인할 수 없습니다."
frs.questionBars:
  en: "An open question is tagged [blocking], so this FRS cannot be approved."
  ko: "[blocking] 태그가 붙은 미결 사항이 있어 이 FRS를 승인할 수 없습니다."
frs.position:
  en: "Finding {0} of {1}"
  ko: "지적 {1}건 중 {0}번째"
frs.secondary:
  en: "Secondary finding {0} of {1}, after re-validation {2}"
  ko: "{2}차 재검사에서 나온 파생 지적 {1}건 중 {0}번째"
frs.current:
  en: "Current"
  ko: "현재"
frs.suggestion:
  en: "Suggestion"
  ko: "개선안"
frs.missing:
  en: "[missing]"
  ko: "[없음]"
frs.noFix:
  en: "[remove / rewrite required]"
  ko: "[삭제 또는 재작성 필요]"
frs.capped:
  en: "After three re-validations the changes still bring new findings. Go on with them left open?"
  ko: "세 번 재검사했는데도 수정한 부분에서 새 지적 사항이 나옵니다. 미결로 남긴 채 계속하시겠습니까?"
frs.largeBatch:
  en: "These are {0} FRS, a large batch. Review them all, or narrow the set first?"
  ko: "검토할 FRS가 {0}건으로 많습니다. 모두 검토하시겠습니까, 범위를 좁히시겠습니까?"
frs.noneFound:
  en: "None of these is an FRS: it would have the headings Purpose, Scope and Actors."
  ko: "FRS로 인식된 문서가 없습니다. FRS에는 목적, 범위, 행위자 절이 있어야 합니다."
frs.saveFirst:
  en: "Save your typed text first: the review reads the files as they are on disk."
  ko: "저장된 파일을 기준으로 검토하므로 입력한 내용을 먼저 저장하세요."
gitlab.noInstance:
  en: "Name the GitLab instance by its address, such as https://gitlab.example.com."
  ko: "GitLab 인스턴스의 주소를 지정하세요(예: https://gitlab.example.com)."
gitlab.plainHttp:
  en: "{0} is not encrypted, so others on the way could read the token. Use https, or allow plain http expressly."
  ko: "{0}{0:은} 암호화되지 않은 연결이어서 토큰이 노출될 수 있습니다. https를 사용하거나 http를 명시적으로 허용하세요."
gitlab.noToken:
  en: "There is no access token. Set GITLAB_TOKEN, or enter one in the window's GitLab settings."
  ko: "액세스 토큰이 없습니다. GITLAB_TOKEN을 설정하거나 화면의 GitLab 설정에서 입력하세요."
gitlab.noKeychain:
  en: "The token is used until Shallot ends, but the system keychain did not take it: {0}"
  ko: "토큰을 시스템 키체인에 저장하지 못해 Shallot을 종료할 때까지만 사용합니다: {0}"
gitlab.badCa:
  en: "This file holds no PEM certificate."
  ko: "이 파일에는 PEM 인증서가 없습니다."
gitlab.noProject:
  en: "Name the GitLab project, by its number or its path."
  ko: "GitLab 프로젝트를 번호나 경로로 지정하세요."
gitlab.badReference:
  en: "“{0}” names no issue and no milestone."
  ko: "“{0}”{0:은} 이슈나 마일스톤이 아닙니다."
gitlab.groupAddress:
  en: "This address is a group's. Name a project, and give the milestone by its title."
  ko: "그룹의 주소입니다. 프로젝트를 지정하고 마일스톤은 이름으로 적으세요."
gitlab.otherInstance:
  en: "This belongs to {0}, and the token goes only to the instance that you confirmed: {1}."
  ko: "{0}에 속한 주소입니다. 토큰은 사용자가 확인한 인스턴스({1})에만 보냅니다."
gitlab.folderInUse:
  en: "This folder is not empty. Fetch into a new one, so that nothing is overwritten."
  ko: "폴더가 비어 있지 않습니다. 덮어쓰지 않도록 새 폴더에 가져오세요."
gitlab.noMilestone:
  en: "The project has no milestone “{0}”."
  ko: "프로젝트에 “{0}” 마일스톤이 없습니다."
gitlab.emptyMilestone:
  en: "The milestone “{0}” has no open issue with a title such as “FRS-UM-01: Register User”."
  ko: "“{0}” 마일스톤에는 “FRS-UM-01: 사용자 등록” 같은 제목의 열린 이슈가 없습니다."
gitlab.unauthorised:
  en: "{0}: GitLab does not accept the token (401). It may have expired."
  ko: "{0}: 토큰 인증에 실패했습니다(401). 토큰이 만료되었을 수 있습니다."
gitlab.forbidden:
  en: "{0}: the token's role or scope is too low (403). Writing needs the scope “api”. {2}"
  ko: "{0}: 토큰의 역할이나 권한 범위가 부족합니다(403). 수정하려면 “api” 범위가 필요합니다. {2}"
gitlab.notFound:
  en: "{0}: it does not exist, or this token may not see it (404). Behind a reverse proxy, try the project's number."
  ko: "{0}: 대상이 없거나 이 토큰에 조회 권한이 없습니다(404). 리버스 프록시를 거친다면 프로젝트 번호로 지정하세요."
gitlab.rateLimit:
  en: "{0}: GitLab's rate limit is reached (429). Try again in {3} s."
  ko: "{0}: GitLab의 호출 한도를 초과했습니다(429). {3}초 뒤에 다시 시도하세요."
gitlab.status:
  en: "{0}: GitLab answered {1}. {2}"
  ko: "{0}: GitLab이 {1}{1:으로} 응답했습니다. {2}"
gitlab.timeout:
  en: "{0}: no answer came in time."
  ko: "{0}: 응답 시간이 초과되었습니다."
gitlab.unreachable:
  en: "{0}: the connection failed. {2}"
  ko: "{0}: 연결에 실패했습니다. {2}"
gitlab.redirected:
  en: "{0}: the server redirects to “{2}”, outside the instance's API. The token was not sent there."
  ko: "{0}: 서버가 인스턴스의 API가 아닌 “{2}”{2:으로} 리디렉션합니다. 이 주소로는 토큰을 보내지 않았습니다."
gitlab.noJson:
  en: "{0}: the answer is not GitLab's. A proxy or a sign-on page may stand in between."
  ko: "{0}: GitLab의 응답이 아닙니다. 프록시나 로그인 페이지가 대신 응답했을 수 있습니다."
gitlab.changedMeanwhile:
  en: "It changed in GitLab after it was fetched. Fetch it again and review the new text; your version stays in this folder."
  ko: "가져온 뒤 GitLab에서 내용이 변경되었습니다. 다시 가져와 새 내용을 검토하세요. 수정본은 이 폴더에 남아 있습니다."
gitlab.tooLong:
  en: "Its text is over GitLab's limit of 1 MiB."
  ko: "내용이 GitLab의 한도인 1 MiB를 넘습니다."
gitlab.labelUnchanged:
  en: "The label “Discussion” could not be changed with this token's role."
  ko: "토큰의 권한이 부족해 “Discussion” 라벨을 변경하지 못했습니다."
gitlab.storedOtherwise:
  en: "GitLab stored the text differently from how it was sent; please look at the issue."
  ko: "GitLab에 저장된 내용이 보낸 내용과 다릅니다. 이슈를 확인하세요."
frs.skeleton:
  en: "⟨content⟩"
  ko: "⟨내용⟩"
frs.skeleton.purpose:
  en: "⟨actor⟩ ⟨does what⟩, so that ⟨who gains what⟩."
  ko: "⟨행위자⟩가 ⟨하는 일⟩. 이로써 ⟨누가 무엇을 얻는지⟩."
frs.skeleton.scope:
  en: "- In scope: ⟨what this operation covers⟩\n- Out of scope: ⟨what another FRS covers⟩"
  ko: "- 포함: ⟨이 업무가 다루는 것⟩\n- 제외: ⟨다른 FRS가 다루는 것⟩"
frs.skeleton.glossary:
  en: "- ⟨term from the project's glossary⟩"
  ko: "- ⟨프로젝트 용어집의 용어⟩"
frs.skeleton.assumptions:
  en: "- ⟨what is taken to be true⟩"
  ko: "- ⟨참이라고 가정하는 것⟩"
frs.skeleton.actors:
  en: "- ⟨actor⟩: ⟨their part in the operation⟩"
  ko: "- ⟨행위자⟩: ⟨이 업무에서의 역할⟩"
frs.skeleton.preconditions:
  en: "- ⟨what must hold before it starts⟩"
  ko: "- ⟨시작 전에 성립해야 하는 조건⟩"
frs.skeleton.dependencies:
  en: "Inter-FRS Dependencies:\n- ⟨FRS that must come first, or None⟩\n\nSystem & Technical Dependencies:\n- ⟨what it relies on in the platform baseline⟩"
  ko: "FRS 간 의존성:\n- ⟨먼저 수행되어야 하는 FRS 또는 없음⟩\n\n시스템 및 기술 의존성:\n- ⟨플랫폼 기준에서 의존하는 것⟩"
frs.skeleton.entities:
  en: "- ⟨entity⟩: ⟨what is recorded about it⟩"
  ko: "- ⟨엔터티⟩: ⟨기록하는 내용⟩"
frs.skeleton.trigger:
  en: "⟨actor⟩ ⟨starts it by doing what⟩."
  ko: "⟨행위자⟩가 ⟨시작하는 행동⟩."
frs.skeleton.main-flow:
  en: "1. ⟨actor⟩ ⟨first step⟩.\n2. System ⟨response⟩."
  ko: "1. ⟨행위자⟩가 ⟨첫 단계⟩.\n2. 시스템은 ⟨응답⟩."
frs.skeleton.alternative-flows:
  en: "- At step ⟨number⟩, if ⟨other case⟩: ⟨what happens instead⟩."
  ko: "- ⟨번호⟩단계에서 ⟨다른 경우⟩이면 ⟨대신 일어나는 일⟩."
frs.skeleton.exception-flows:
  en: "- If ⟨what goes wrong⟩: ⟨what the actor is told, and what is kept⟩."
  ko: "- ⟨잘못되는 상황⟩이면 ⟨행위자에게 알리는 내용과 보존되는 것⟩."
frs.skeleton.postconditions:
  en: "- ⟨what is true for the business afterwards⟩"
  ko: "- ⟨끝난 뒤 업무상 성립하는 상태⟩"
frs.skeleton.notifications:
  en: "- ⟨recipient⟩ is told ⟨what⟩ when ⟨event⟩."
  ko: "- ⟨사건⟩이 일어나면 ⟨수신자⟩에게 ⟨내용⟩을 알린다."
frs.skeleton.form-fields:
  en: "- ⟨field⟩: ⟨required or optional⟩, ⟨allowed values⟩"
  ko: "- ⟨항목⟩: ⟨필수 여부⟩, ⟨허용 값⟩"
frs.skeleton.functional:
  en: "- ⟨id⟩: The system shall ⟨one action⟩."
  ko: "- ⟨ID⟩: 시스템은 ⟨동작 하나⟩해야 한다."
frs.skeleton.acceptance:
  en: "- ⟨id⟩: ⟨outcome that can be observed⟩ (⟨requirement's id⟩)"
  ko: "- ⟨ID⟩: ⟨확인할 수 있는 결과⟩ (⟨요구사항 ID⟩)"
frs.skeleton.non-functional:
  en: "- ⟨what the user must experience⟩"
  ko: "- ⟨사용자가 체감해야 하는 품질⟩"
frs.skeleton.auditability:
  en: "- ⟨what this operation records beyond the platform baseline⟩"
  ko: "- ⟨플랫폼 기준 외에 이 업무가 기록하는 것⟩"
frs.skeleton.business-rules:
  en: "- ⟨id⟩: ⟨what the business demands or forbids⟩"
  ko: "- ⟨ID⟩: ⟨업무상 요구하거나 금지하는 것⟩"
frs.skeleton.edge-cases:
  en: "- ⟨id⟩: ⟨unusual case⟩; ⟨what happens then⟩"
  ko: "- ⟨ID⟩: ⟨드문 경우⟩이면 ⟨일어나는 일⟩"
frs.skeleton.open-questions:
  en: "- [post-approval] ⟨question⟩"
  ko: "- [post-approval] ⟨질문⟩"
frs.skeleton.history:
  en: "- ⟨version⟩, ⟨date⟩, ⟨author⟩: ⟨what changed⟩"
  ko: "- ⟨버전⟩, ⟨날짜⟩, ⟨작성자⟩: ⟨변경 내용⟩"
frs.outcome.open:
  en: "open"
  ko: "미해결"
frs.outcome.fixed:
  en: "fixed as suggested"
  ko: "개선안 적용"
frs.outcome.edited:
  en: "fixed with the reviewer's text"
  ko: "검토자 문안으로 수정"
frs.outcome.resolved:
  en: "resolved by another change"
  ko: "다른 수정으로 해소"
frs.outcome.question:
  en: "deferred to Open Questions"
  ko: "미결 사항으로 보류"
frs.outcome.deferred:
  en: "deferred, with no entry under Open Questions"
  ko: "보류 (미결 사항에는 기록되지 않음)"
frs.outcome.rejected:
  en: "rejected"
  ko: "기각"
frs.outcome.waived:
  en: "waived"
  ko: "면제"
frs.waivers:
  en: "Waived blockers:"
  ko: "면제한 치명 지적:"
label.skeleton:
  en: "It could say"
  ko: "작성 틀"
