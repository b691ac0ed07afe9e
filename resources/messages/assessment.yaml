# Questions, proposals, the record, sign-off, and the report that holds them.
verdict.accept:
  en: "Accepted"
  ko: "수락"
verdict.edit:
  en: "Edited"
  ko: "편집"
verdict.rewrite:
  en: "Rewritten"
  ko: "개선안 적용"
verdict.defer:
  en: "Deferred"
  ko: "보류"
verdict.reject:
  en: "Rejected"
  ko: "기각"
verdict.reopen:
  en: "Taken back"
  ko: "철회"
verdict.yes:
  en: "Yes"
  ko: "예"
verdict.no:
  en: "No"
  ko: "아니요"
verdict.na:
  en: "Not applicable"
  ko: "해당 없음"
verdict.raise:
  en: "Finding raised"
  ko: "지적 추가"
verdict.comment:
  en: "Comment"
  ko: "의견"
verdict.override:
  en: "Score overridden"
  ko: "점수 조정"
verdict.passed:
  en: "Passed"
  ko: "합격"
verdict.conditional:
  en: "Passed with conditions"
  ko: "조건부 합격"
verdict.failed:
  en: "Failed"
  ko: "불합격"
assess.proposed:
  en: "{0} (proposal)"
  ko: "{0}(제안)"
assess.proposal:
  en: "Proposal"
  ko: "제안"
assess.dissent:
  en: "[Another view: {0}]"
  ko: "[다른 의견: {0}]"
assess.writesNothing:
  en: "In assessment mode nothing is written into the project."
  ko: "평가 모드에서는 프로젝트 파일을 변경하지 않습니다."
assess.needsReason:
  en: "This needs a reason in words."
  ko: "사유를 입력하세요."
assess.badScore:
  en: "“{0}” takes a whole score from 0 to {1}, and only for a requirement that was checked."
  ko: "“{0}” 점수는 검사를 마친 요구사항에만 0~{1} 사이의 정수로 매길 수 있습니다."
assess.overridden:
  en: "Set by {0}: “{2}”. The rules gave {1}:"
  ko: "{0} 님이 조정했습니다: “{2}”. 규칙으로 산정한 점수는 {1}:"
assess.tally:
  en: "Undecided: {0} of {1} {1|finding|findings}, notes aside. Unanswered: {2} of {3} {3|question|questions}. Answered “no”: {4}."
  ko: "미결 지적 {1}건 중 {0}건(참고 제외). 미답변 질문 {3}개 중 {2}개. “아니요” 답변 {4}개."
assess.chainBroken:
  en: "The record before this one was changed or removed."
  ko: "직전 기록이 변경되었거나 삭제되었습니다."
assess.sealBroken:
  en: "The log does not end as its .head file says: its last records were changed or removed, or that file was."
  ko: "로그의 끝이 .head 파일과 일치하지 않습니다. 마지막 기록이나 .head 파일이 변경되었거나 삭제되었습니다."
assess.chainHolds:
  en: "The hash chain holds for {0} {0|record|records} in {1} {1|log|logs}. This is no electronic signature."
  ko: "로그 {1}개, 기록 {0}건의 해시 체인에 이상이 없습니다. 이 검증은 전자 서명을 대신하지 않습니다."
assess.nothingToVerify:
  en: "There is no review record for these files, so nothing was verified."
  ko: "이 파일들의 검토 기록이 없어 검증하지 못했습니다."
assess.chainFails:
  en: "The record is not intact ({0} {0|record|records} in {1} {1|log|logs})."
  ko: "기록의 무결성이 손상되었습니다(로그 {1}개, 기록 {0}건)."
assess.snapshotBroken:
  en: "The sign-off’s snapshot is missing or was changed."
  ko: "최종 판정의 스냅숏이 없거나 변경되었습니다."
assess.unknownBaseline:
  en: "“{0}” is neither a sign-off of this project nor a git revision."
  ko: "“{0}”{0:은} 이 프로젝트의 최종 판정이나 git 리비전이 아닙니다."
assess.change.new:
  en: "new"
  ko: "신규"
assess.change.changed:
  en: "changed"
  ko: "변경"
assess.change.suspect:
  en: "suspect ({0} changed)"
  ko: "{0} 변경으로 재확인 필요"
assess.since:
  en: "Since {0}: {1} to look at again, {2} new {2|finding|findings}."
  ko: "{0} 이후: 재검토 대상 {1}개, 신규 지적 {2}건."
assess.removed:
  en: "Removed: {0}"
  ko: "삭제됨: {0}"
assess.filtered:
  en: "Only “{0}”: {1} {1|finding|findings}. Totals are of the whole project."
  ko: "“{0}”만 포함: 지적 {1}건. 합계는 프로젝트 전체 기준입니다."
assess.signOffHolds:
  en: "The files are as they were at sign-off {0}."
  ko: "최종 판정 {0} 이후 변경된 파일이 없습니다."
assess.signOffLapsed:
  en: "The files have changed since sign-off {0}, so it no longer holds."
  ko: "최종 판정 {0} 이후 파일이 변경되어 판정이 더 이상 유효하지 않습니다."
assess.changedFiles:
  en: "Changed or gone: {0}"
  ko: "변경되거나 삭제된 파일: {0}"
assess.uncoveredFiles:
  en: "It does not cover: {0}"
  ko: "이 판정에 포함되지 않은 파일: {0}"
assess.coversText:
  en: "This sign-off covers the files’ text as Shallot read it, not their bytes. It does not notice a change elsewhere, such as in a footnote."
  ko: "이 최종 판정은 파일 전체가 아니라 Shallot이 읽은 텍스트만을 대상으로 합니다. 각주 등 그 밖의 부분은 변경되어도 감지하지 못합니다."
assess.changedElsewhere:
  en: "Changed, though no requirement in them is new or reworded: {0}"
  ko: "요구사항 외의 내용만 변경된 파일: {0}"
assess.notAsReviewed:
  en: "{0} (the text that was reviewed is not the one on disk)"
  ko: "{0} (검토한 텍스트가 디스크의 파일과 다릅니다)"
assess.leftOpen:
  en: "It left {0} {0|finding|findings} undecided and {1} {1|question|questions} unanswered."
  ko: "당시 미결 지적 사항은 {0}건, 미답변 질문은 {1}개였습니다."
assess.isAuthor:
  en: "{0} is also an author of these files, so the review is not independent."
  ko: "{0} 님은 이 파일의 작성자이기도 하므로 독립적인 검토가 아닙니다."
assess.blockersBar:
  en: "{0} {0|blocker stands|blockers stand}. Until each is fixed or waived, the only verdict is “failed”."
  ko: "치명 지적 {0}건이 남아 있습니다. 모두 수정하거나 면제하기 전에는 “불합격”으로만 판정할 수 있습니다."
assess.unreadableBars:
  en: "A file that cannot be read bars every verdict but “failed”."
  ko: "읽을 수 없는 파일이 있으면 “불합격”으로만 판정할 수 있습니다."
assess.noSignOff:
  en: "Not signed off."
  ko: "검토자가 아직 서명하지 않았습니다."
assess.noLog:
  en: "This folder holds no review log."
  ko: "이 폴더에는 검토 로그가 없습니다."
assess.logDiffers:
  en: "The project has another version of this log. Nothing was imported."
  ko: "프로젝트에 이 로그의 다른 버전이 있어 가져오지 않았습니다."
assess.imported:
  en: "Imported {0} {0|log|logs}."
  ko: "로그 {0}개를 가져왔습니다."
assess.proposalStale:
  en: "The text has changed since this was proposed. Answer it instead."
  ko: "제안 이후 문장이 변경되어 적용할 수 없습니다. 답변을 남기세요."
assess.unknownProposal:
  en: "No proposal waits on the finding {0}."
  ko: "지적 사항 {0}에 대기 중인 제안이 없습니다."
assess.unknownItem:
  en: "There is no item “{0}”."
  ko: "“{0}” 항목이 없습니다."
assess.unknownWords:
  en: "The statement does not hold “{0}”."
  ko: "문장에 “{0}”{0:이} 없습니다."
assess.csvHeader:
  en: "Finding,File,Line,Requirement,Text,Rule,Severity,Words,Message,Proposed text,State,Reviewer,Date,Reason"
  ko: "지적 ID,파일,행,요구사항,문장,규칙,심각도,해당 표현,내용,제안 문장,상태,검토자,날짜,사유"
assess.contents:
  en: "Contents"
  ko: "목차"
assess.verdict:
  en: "Verdict"
  ko: "판정"
assess.reviewed:
  en: "Reviewed"
  ko: "검토 대상"
assess.scope:
  en: "Scope"
  ko: "범위"
assess.commit:
  en: "Commit"
  ko: "커밋"
assess.moreWaivers:
  en: "And {0} more, in the review record."
  ko: "그 밖의 {0}건은 검토 기록에 있습니다."
assess.workProduct:
  en: "Files that were reviewed"
  ko: "검토한 파일"
assess.cleanCommit:
  en: "The files are those of commit {0}."
  ko: "커밋 {0} 기준의 파일입니다."
assess.dirtyCommit:
  en: "The folder has changes on top of commit {0}."
  ko: "커밋 {0} 이후에 변경된 내용이 있습니다."
assess.checklists:
  en: "Checklists"
  ko: "체크리스트"
assess.builtInChecklist:
  en: "The characteristics and rules of the INCOSE Guide to Writing Requirements, and the EARS sentence patterns"
  ko: "INCOSE 요구사항 작성 지침의 특성과 규칙, EARS 문장 패턴"
assess.tool:
  en: "Tool"
  ko: "도구"
assess.notQualified:
  en: "It is not a certified or qualified tool."
  ko: "인증이나 적격성 평가를 받은 도구가 아닙니다."
assess.configuration:
  en: "Configuration"
  ko: "설정"
assess.noConfig:
  en: "The built-in settings."
  ko: "기본 설정."
assess.hasConfig:
  en: "The project has settings of its own, which are printed below."
  ko: "프로젝트 고유 설정을 적용했습니다. 내용은 아래에 있습니다."
assess.record:
  en: "Review record"
  ko: "검토 기록"
assess.beyondRules:
  en: "Its rules read the wording, the attributes and the links, and support a person’s review without replacing it."
  ko: "규칙은 문장, 속성, 링크만 검사하며 사람의 검토를 보조할 뿐 대신하지 않습니다."
assess.changes:
  en: "Changes"
  ko: "변경 사항"
assess.noSignature:
  en: "The sign-off in the review log is no electronic signature."
  ko: "검토 로그의 최종 판정은 전자 서명을 대신하지 않습니다."
cli.about.questions:
  en: "Lists what a person must judge, with the ids that “answer” takes."
  ko: "검토자가 판단할 질문을 “answer” 명령에 쓸 ID와 함께 나열합니다."
cli.about.remark:
  en: "Comments on an item, raises a finding of your own, says why it needs no parent, or overrides a score."
  ko: "항목에 의견을 달거나, 직접 지적 사항을 추가하거나, 파생 사유를 기록하거나, 점수를 조정합니다."
cli.about.proposals:
  en: "Lists an assessor’s proposals, and imports, applies or answers them."
  ko: "평가자의 제안을 나열하고, 가져오거나 적용하거나 답변합니다."
cli.about.history:
  en: "Prints who decided what, when and why."
  ko: "결정 이력(결정자, 일시, 내용, 사유)을 출력합니다."
cli.about.verify:
  en: "Checks the logs’ hash chains, and exits with 1 if one is broken or there is none. This is no electronic signature."
  ko: "로그의 해시 체인을 검증합니다. 체인이 손상되었거나 로그가 없으면 종료 코드는 1입니다. 전자 서명을 대신하지 않습니다."
cli.about.signoff:
  en: "Gives a verdict on the files as they are, or with --check exits with 1 unless a passing one holds."
  ko: "현재 파일에 최종 판정을 내립니다. --check를 지정하면 유효한 합격 판정이 없을 때 종료 코드 1을 반환합니다."
option.assess:
  en: "Assessment mode: writes nothing into the project, and keeps the log and your settings in this folder."
  ko: "평가 모드: 프로젝트 파일을 변경하지 않고 로그와 설정을 이 폴더에 저장합니다."
verdict.justify:
  en: "Justified as derived"
  ko: "파생 사유 기록"
verdict.sample:
  en: "Sampling plan"
  ko: "표본 계획"
assess.signedSettingsStay:
  en: "These are the settings of a sign-off, which cannot be changed. Open the project again to have its own."
  ko: "최종 판정 당시의 설정은 바꿀 수 없습니다. 프로젝트를 다시 열면 현재 설정으로 돌아갑니다."
assess.otherSettings:
  en: "It was given under other settings than those in force now, so the findings may differ. Its snapshot holds those settings."
  ko: "지금과 다른 설정에서 내린 판정이어서 지적 사항이 다를 수 있습니다. 당시의 설정은 판정의 스냅숏에 들어 있습니다."
assess.noSignedSettings:
  en: "This sign-off is from an earlier Shallot, which kept only the hash of its settings."
  ko: "이전 버전의 Shallot에서 내린 판정이어서 설정의 해시만 남아 있습니다."
assess.unknownSignOff:
  en: "This project has no sign-off “{0}”."
  ko: "이 프로젝트에는 최종 판정 “{0}”{0:이} 없습니다."
cli.about.sample:
  en: "Prints which requirements a person is to judge, or records a new sampling plan."
  ko: "검토자가 판단할 요구사항을 출력하거나, 새 표본 계획을 기록합니다."
cli.about.matrix:
  en: "Writes the trace matrix as .xlsx, .csv or .pdf."
  ko: "추적 매트릭스를 .xlsx, .csv, .pdf 파일로 저장합니다."
cli.about.cover:
  en: "Prints what the report’s cover says, or sets it for this project."
  ko: "보고서 표지의 내용을 출력하거나, 이 프로젝트의 표지 내용을 지정합니다."
sample.whole:
  en: "All {0} {0|requirement is|requirements are} put to a reviewer."
  ko: "요구사항 {0}개 모두가 검토자의 판단 대상입니다."
sample.share:
  en: "A sample of {0} of the {1} requirements is put to a reviewer: {2} %, drawn with the seed “{3}”."
  ko: "요구사항 {1}개 중 표본 {0}개가 검토자의 판단 대상입니다({2} %, 난수 시드 “{3}”)."
sample.byLevel:
  en: "A sample of {0} of the {1} requirements is put to a reviewer: all from ASIL {4} up, and {2} % of the rest, drawn with the seed “{3}”."
  ko: "요구사항 {1}개 중 표본 {0}개가 검토자의 판단 대상입니다(ASIL {4} 이상은 전수, 나머지는 {2} %, 난수 시드 “{3}”)."
sample.badShare:
  en: "The share is a whole number of per cent, from 1 to 100."
  ko: "표본 비율은 1~100 사이의 정수(%)여야 합니다."
sample.leftOut:
  en: "not in the sample"
  ko: "표본에서 제외"
verdict.duplicate:
  en: "Duplicate"
  ko: "중복"
verdict.contradiction:
  en: "Contradiction"
  ko: "모순"
verdict.fine:
  en: "Both are fine"
  ko: "문제없음"
pair.noPair:
  en: "The finding {0} does not ask about a pair of requirements."
  ko: "지적 사항 {0}{0:은} 요구사항 쌍에 대한 질문이 아닙니다."
pair.limits:
  en: "Duplicates and contradictions were sought among requirements that share words; those said in wholly other words are not found."
  ko: "중복과 모순은 같은 단어를 쓰는 요구사항 사이에서만 찾았으며, 전혀 다른 말로 쓴 경우는 찾지 못합니다."
