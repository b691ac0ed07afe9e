# A finding's way to closure, the files for the author, and the comparison of deliveries.
stage.open:
  en: "Open"
  ko: "미결"
stage.confirmed:
  en: "Confirmed"
  ko: "확정"
stage.answered:
  en: "Answered"
  ko: "답변됨"
stage.to_verify:
  en: "To verify"
  ko: "검증 대기"
stage.verified:
  en: "Verified"
  ko: "검증됨"
stage.closed:
  en: "Closed"
  ko: "종결"
verdict.confirm:
  en: "Confirmed"
  ko: "확정"
verdict.send:
  en: "Sent"
  ko: "발송"
verdict.agreed:
  en: "Agreed"
  ko: "동의"
verdict.disputed:
  en: "Disputed"
  ko: "이의"
verdict.fixed:
  en: "Fixed"
  ko: "수정 완료"
verdict.remark:
  en: "Remark"
  ko: "회신"
verdict.verify:
  en: "Verified"
  ko: "검증"
verdict.close:
  en: "Closed"
  ko: "종결"
thread.title:
  en: "Thread"
  ko: "처리 이력"
thread.stillFires:
  en: "The rule still finds this fault."
  ko: "규칙이 이 결함을 여전히 찾아냅니다."
thread.firesNoLonger:
  en: "The rule no longer finds this fault."
  ko: "규칙이 이 결함을 더는 찾아내지 않습니다."
thread.noRule:
  en: "A person raised it, so only a person can tell whether it is mended."
  ko: "검토자가 직접 지적한 것이므로 고쳐졌는지는 사람만 판단할 수 있습니다."
thread.gone:
  en: "The requirement is gone. It said: {0}"
  ko: "요구사항이 없어졌습니다. 원래 문장: {0}"
thread.acceptedChange:
  en: "The proposed change was accepted, or the words were changed otherwise."
  ko: "제안한 변경을 수락했거나 해당 표현을 달리 고쳤습니다."
thread.rejectedChange:
  en: "The proposed change was rejected."
  ko: "제안한 변경을 거부했습니다."
thread.notConfirmed:
  en: "This finding was never confirmed or answered, so there is nothing to verify or close. Reject it if it is wrong."
  ko: "확정되거나 답변된 적이 없는 지적 사항이어서 검증하거나 종결할 것이 없습니다. 잘못된 지적이면 기각하세요."
thread.alreadyConfirmed:
  en: "This finding is confirmed already."
  ko: "이미 확정된 지적 사항입니다."
send.header:
  en: "Requirement,Text,Message,What to do,Answer,Remark,Thread,Severity,Words,File,Line,Finding,Round"
  ko: "요구사항,문장,내용,조치 방법,답변,비고,처리 이력,심각도,해당 표현,파일,행,지적 ID,차수"
send.sheet:
  en: "Findings"
  ko: "지적 사항"
send.choose:
  en: "Choose an answer from the list, and give your reason under Remark."
  ko: "목록에서 답변을 고르고, 사유는 비고에 적어 주세요."
send.proposal:
  en: "Proposal: {0}"
  ko: "제안: {0}"
send.howToReply:
  en: "Please reply “Agreed”, “Disputed” or “Fixed”, with your reason."
  ko: "“동의”, “이의”, “수정 완료” 중 하나와 사유를 답글로 달아 주세요."
send.words.agreed:
  en: "agreed,agree,i agree,we agree,accepted,ok,okay,yes,will do,will fix"
  ko: "동의,동의함,동의합니다,수용,수용함,수용합니다,반영 예정,수정 예정,수정하겠습니다,반영하겠습니다,이의 없음"
send.words.disputed:
  en: "disputed,dispute,disagree,i disagree,we disagree,not agreed,rejected,no,won't fix"
  ko: "이의,이의 있음,이의 있습니다,반대,반대합니다,미동의,동의하지 않음,동의하지 않습니다,불수용,수용 불가,미반영"
send.words.fixed:
  en: "fixed,done,corrected,changed,updated"
  ko: "수정 완료,수정완료,수정함,수정했습니다,수정하였습니다,반영 완료,반영완료,반영함,반영했습니다,조치 완료,완료"
send.nothing:
  en: "There is no open finding to send."
  ko: "보낼 미결 지적 사항이 없습니다."
send.suffix:
  en: "Findings are sent as a .xlsx workbook or as a .docx copy."
  ko: "지적 사항은 .xlsx 통합 문서나 .docx 사본으로 보냅니다."
send.needsWordFile:
  en: "A commented copy needs the findings of exactly one .docx file, and these are in {0}. Name that file, or send a workbook."
  ko: "메모를 단 사본은 .docx 파일 하나의 지적 사항으로만 만들 수 있는데, 해당하는 파일이 {0}개입니다. 그 파일을 지정하거나 통합 문서로 보내세요."
send.wouldReplace:
  en: "This file exists and may hold somebody's answers, so it was not replaced. Choose another name."
  ko: "이미 있는 파일이고 답변이 들어 있을 수 있어 덮어쓰지 않았습니다. 다른 이름을 고르세요."
send.done:
  en: "{0} {0|finding is|findings are} in {1}."
  ko: "지적 사항 {0}건을 {1}에 담았습니다."
send.leftOut:
  en: "{0} {0|finding is|findings are} about other files and {0|was|were} left out."
  ko: "다른 파일에 대한 지적 사항 {0}건은 넣지 않았습니다."
receive.suffix:
  en: "Answers are read from a Word file or a workbook."
  ko: "답변은 Word 파일이나 통합 문서에서 읽습니다."
receive.noSheet:
  en: "No sheet has the columns “Finding” and “Answer” or “Remark”."
  ko: "“지적 ID” 열과 “답변” 또는 “비고” 열이 있는 시트가 없습니다."
receive.row:
  en: "{0}, row {1}"
  ko: "{0} {1}행"
receive.comment:
  en: "Comment at “{0}”"
  ko: "“{0}”의 메모"
receive.status.new:
  en: "New"
  ko: "새 답변"
receive.status.known:
  en: "Taken before"
  ko: "이미 받음"
receive.status.unmatched:
  en: "Matches no finding"
  ko: "해당 지적 없음"
receive.counts:
  en: "{0} new {0|answer|answers}, {1} taken before, and {2} that {2|matches|match} no finding."
  ko: "새 답변 {0}건, 이미 받은 답변 {1}건, 해당하는 지적 사항이 없는 답변 {2}건입니다."
receive.keptAsComments:
  en: "Those that match no finding are kept in the record as comments."
  ko: "해당하는 지적 사항이 없는 답변은 기록에 의견으로 남깁니다."
receive.taken:
  en: "The answers were taken."
  ko: "답변을 받았습니다."
receive.notTaken:
  en: "Nothing was taken."
  ko: "아무것도 받지 않았습니다."
compare.change.added:
  en: "Added"
  ko: "추가"
compare.change.removed:
  en: "Removed"
  ko: "삭제"
compare.change.changed:
  en: "Changed"
  ko: "변경"
compare.change.moved:
  en: "Moved"
  ko: "이동"
fate.fixed:
  en: "Fixed"
  ko: "해결"
fate.remains:
  en: "Remains"
  ko: "남음"
fate.new:
  en: "New"
  ko: "신규"
compare.title:
  en: "Change report"
  ko: "변경 보고서"
compare.versions:
  en: "From {0} to {1}"
  ko: "이전: {0}, 이후: {1}"
compare.counts:
  en: "Requirements: {0} added, {1} removed, {2} changed, {3} moved and {4} unchanged."
  ko: "요구사항: 추가 {0}건, 삭제 {1}건, 변경 {2}건, 이동 {3}건, 변경 없음 {4}건."
compare.renumbered:
  en: "{0} {0|has|have} a new id, which counts as no change."
  ko: "{0}건은 ID가 바뀌었으며, 이는 변경으로 세지 않습니다."
compare.findingCounts:
  en: "Findings: {0} fixed, {1} remaining and {2} new."
  ko: "지적 사항: 해결 {0}건, 남음 {1}건, 신규 {2}건."
compare.requirements:
  en: "Requirements"
  ko: "요구사항"
compare.findings:
  en: "Findings"
  ko: "지적 사항"
compare.newIds:
  en: "New ids"
  ko: "바뀐 ID"
compare.header:
  en: "Change,Was,Before,After,Is,Attributes,Impact"
  ko: "구분,이전 ID,변경 전,변경 후,이후 ID,속성,영향"
compare.findingHeader:
  en: "Outcome,About,Severity,What was found,Stage"
  ko: "결과,대상,심각도,지적 내용,단계"
compare.impact:
  en: "Affects"
  ko: "영향 대상"
compare.noImpact:
  en: "Nothing links to it from below."
  ko: "아래에서 연결된 항목이 없습니다."
compare.titleField:
  en: "title"
  ko: "제목"
compare.carried:
  en: "{0} {0|record was|records were} carried over."
  ko: "기록 {0}건을 이월했습니다."
compare.canCarry:
  en: "{0} {0|record|records} of the earlier review can be carried over with --carry-over."
  ko: "이전 검토의 기록 {0}건을 --carry-over로 이월할 수 있습니다."
cli.about.compare:
  en: "Compares two deliveries. An output file that ends in .pdf or .xlsx gets the change report."
  ko: "두 납품본을 비교합니다. 출력 파일이 .pdf나 .xlsx이면 변경 보고서를 만듭니다."
cli.about.send:
  en: "Writes the open findings for the author, as a .xlsx workbook or a commented copy of the .docx file."
  ko: "작성자에게 보낼 미결 지적 사항을 .xlsx 통합 문서나 메모를 단 .docx 사본으로 만듭니다."
cli.about.receive:
  en: "Takes the author's answers from that file. With --dry-run it only lists them."
  ko: "그 파일에서 작성자의 답변을 받습니다. --dry-run을 주면 목록만 보여 줍니다."
