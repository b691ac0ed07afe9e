# The report that is sent: its cover, conclusion, actions and appendices.
cover.title:
  en: "Title"
  ko: "제목"
cover.project:
  en: "Project"
  ko: "프로젝트"
cover.customer:
  en: "Customer"
  ko: "고객"
cover.number:
  en: "Document number"
  ko: "문서 번호"
cover.revision:
  en: "Revision"
  ko: "개정 번호"
cover.author:
  en: "Author of the requirements"
  ko: "요구사항 작성자"
cover.reviewer:
  en: "Reviewer"
  ko: "검토자"
cover.approver:
  en: "Approver"
  ko: "승인자"
cover.plan:
  en: "Verification plan"
  ko: "검증 계획"
cover.remarks:
  en: "In the reviewer’s words"
  ko: "검토자 의견"
cover.date:
  en: "Date"
  ko: "날짜"
cover.role:
  en: "Role"
  ko: "역할"
cover.name:
  en: "Name"
  ko: "이름"
cover.signature:
  en: "Signature"
  ko: "서명"
cover.files:
  en: "{0} files, listed in the last appendix"
  ko: "파일 {0}개(목록은 마지막 부록 참조)"
cover.badLogo:
  en: "This is no picture that can be read: {0}. Choose a PNG or JPEG file."
  ko: "읽을 수 있는 그림이 아닙니다: {0}. PNG나 JPEG 파일을 선택하세요."
conclusion.title:
  en: "Conclusion"
  ko: "결론"
conclusion.blocked:
  en: "Not acceptable as it stands"
  ko: "현 상태로는 승인 불가"
conclusion.rework:
  en: "Rework needed before approval"
  ko: "승인 전 수정 필요"
conclusion.corrections:
  en: "Only minor corrections needed"
  ko: "경미한 보완만 필요"
conclusion.clean:
  en: "No fault found"
  ko: "지적 사항 없음"
conclusion.results:
  en: "Of {0} {0|requirement|requirements}, {1} {1|fails|fail} and {2} {2|needs|need} work."
  ko: "요구사항 {0}개 중 불합격은 {1}개, 보완 필요는 {2}개입니다."
conclusion.standing:
  en: "Findings still to be settled: {0} {0|blocker|blockers}, {1} major and {2} minor."
  ko: "해결되지 않은 지적 사항은 치명 {0}건, 중대 {1}건, 경미 {2}건입니다."
conclusion.denied:
  en: "The reviewer has also answered {0} {0|question|questions} with no."
  ko: "이와 별도로 검토자가 “아니요”로 답한 질문이 {0}개 있습니다."
conclusion.signed:
  en: "This is the verdict of {0}, signed off on {1}."
  ko: "{0} 검토자가 {1}에 내린 최종 판정입니다."
conclusion.unsigned:
  en: "The verdict is based on the findings alone; no reviewer has signed off yet."
  ko: "지적 사항에 따른 결론이며, 검토자의 최종 판정은 아직 없습니다."
conclusion.lapsed:
  en: "The verdict is based on the findings alone. An earlier sign-off no longer holds, since the files have changed."
  ko: "지적 사항에 따른 결론입니다. 이전의 최종 판정은 파일이 바뀌어 더 이상 유효하지 않습니다."
conclusion.first:
  en: "What to do first"
  ko: "우선 조치 사항"
covered.title:
  en: "Covered"
  ko: "검토함"
covered.byRules:
  en: "{0} {0|requirement|requirements} in {1} {1|document|documents} {0|was|were} checked by rules for wording, duplicates and contradictions."
  ko: "문서 {1}개의 요구사항 {0}개에 대해 문장, 중복, 모순을 규칙으로 검사했습니다."
covered.withSafety:
  en: "{0} {0|requirement|requirements} in {1} {1|document|documents} {0|was|were} checked by rules for wording, duplicates, contradictions and safety attributes."
  ko: "문서 {1}개의 요구사항 {0}개에 대해 문장, 중복, 모순, 안전 속성을 규칙으로 검사했습니다."
covered.scenarios:
  en: "{0} {0|scenario was|scenarios were} checked by rules."
  ko: "시나리오 {0}개를 규칙으로 검사했습니다."
covered.links:
  en: "Links were followed."
  ko: "추적 링크도 확인했습니다."
covered.answered:
  en: "A reviewer has answered {0} of {1} questions on what rules cannot judge, such as need, correctness and feasibility."
  ko: "필요성, 정확성, 실현 가능성처럼 규칙으로 판정할 수 없는 질문 {1}개 중 {0}개에 검토자가 답했습니다."
uncovered.title:
  en: "Not covered"
  ko: "검토하지 않음"
uncovered.nobody:
  en: "Nobody has yet judged whether the requirements are needed, correct and feasible."
  ko: "요구사항의 필요성, 정확성, 실현 가능성은 아직 검토자가 판단하지 않았습니다."
uncovered.unanswered:
  en: "{0} {0|question is|questions are} still unanswered."
  ko: "질문 {0}개는 아직 답변이 없습니다."
uncovered.unchecked:
  en: "The rules found no sentence that they could check in {0}."
  ko: "규칙으로 검사할 문장을 찾지 못한 요구사항: {0}."
uncovered.links:
  en: "Traceability was not checked, as no links were found."
  ko: "링크를 찾지 못해 추적성은 검사하지 않았습니다."
uncovered.rules:
  en: "{0} {0|rule is|rules are} turned off."
  ko: "규칙 {0}개는 꺼져 있습니다."
uncovered.pictures:
  en: "Pictures and diagrams were not read."
  ko: "그림과 다이어그램은 검토하지 않았습니다."
result.title:
  en: "Results"
  ko: "검토 결과"
result.byAsil:
  en: "Results by ASIL"
  ko: "ASIL별 검토 결과"
result.one:
  en: "Result"
  ko: "결과"
result.all:
  en: "All"
  ko: "전체"
result.noAsil:
  en: "No ASIL"
  ko: "ASIL 없음"
result.otherDocuments:
  en: "{0} other documents"
  ko: "그 밖의 문서 {0}개"
result.legend:
  en: "A blocker makes the specification unusable, a major finding must be corrected, and a minor one should be. A requirement fails with a blocker, a major finding or a reviewer’s objection, and needs work with a minor finding. “Pass” means that no fault was found in it. A minor finding about a whole document counts against no single requirement."
  ko: "치명은 명세를 쓸 수 없게 하는 결함, 중대는 반드시 고칠 결함, 경미는 고치기를 권하는 결함입니다. 치명·중대 지적이나 검토자의 부적합 판단이 있으면 불합격, 경미 지적만 있으면 보완 필요이며, 합격은 발견된 결함이 없다는 뜻입니다. 문서 전체에 대한 경미 지적은 개별 요구사항의 결과에 반영하지 않습니다."
action.title:
  en: "Actions"
  ko: "조치 사항"
action.opening:
  en: "The actions are in order of importance, with findings of one kind grouped. The words in question are highlighted. Where a new text is proposed, deletions are struck through and additions are underlined."
  ko: "중요한 순서로 정리하고 같은 유형의 지적은 한데 묶었습니다. 문제가 되는 표현에는 음영을 넣었습니다. 수정 제안이 있는 경우 삭제할 부분은 취소선, 추가할 부분은 밑줄로 표시했습니다."
action.denied:
  en: "Answered “no” by the reviewer"
  ko: "검토자가 “아니요”로 판단"
action.habit:
  en: "{0}, throughout the document"
  ko: "{0}(문서 전반)"
action.settleDenial:
  en: "Revise this so that the answer is yes, or explain to the reviewer why it stays."
  ko: "“예”로 답할 수 있도록 수정하거나, 그대로 두는 이유를 검토자에게 설명하세요."
action.settleRaised:
  en: "Revise the requirement, or explain to the reviewer why it stays."
  ko: "요구사항을 수정하거나, 그대로 두는 이유를 검토자에게 설명하세요."
action.settleHabit:
  en: "Correct this throughout, or state in the document that it is intended."
  ko: "문서 전체에서 일괄 수정하거나, 의도한 작성 방식임을 문서에 명시하세요."
action.findings:
  en: "{0} findings"
  ko: "{0}건"
action.continued:
  en: "continued"
  ko: "계속"
action.example:
  en: "For example: {0}"
  ko: "예: {0}"
action.todo:
  en: "To do"
  ko: "조치"
action.where:
  en: "Applies to"
  ko: "대상"
action.proposalIfMeant:
  en: "Proposal, if that is what is meant"
  ko: "제안(의도에 맞는 경우)"
appendix.name:
  en: "Appendix {0}"
  ko: "부록 {0}"
appendix.criteria:
  en: "Result for each requirement"
  ko: "요구사항별 결과"
appendix.gate:
  en: "Scenario gate"
  ko: "시나리오 게이트"
appendix.evidence:
  en: "Method and files"
  ko: "검토 방법과 파일"
matrix.columns:
  en: "“Actions” gives the numbers in the action list. The lettered columns are the characteristics of a good requirement, after INCOSE:"
  ko: "“조치 사항” 열은 조치 사항의 번호입니다. 영문자 열은 INCOSE가 정한 좋은 요구사항의 특성입니다:"
matrix.other:
  en: "any other rule or question"
  ko: "그 밖의 규칙과 질문"
matrix.fault:
  en: "blocker, major finding or a reviewer’s objection"
  ko: "치명·중대 지적 또는 검토자의 부적합 판단"
matrix.small_fault:
  en: "minor finding"
  ko: "경미 지적"
matrix.open:
  en: "not yet judged by a reviewer"
  ko: "검토자 판단 전"
matrix.left_out:
  en: "not in the sample"
  ko: "표본에서 제외"
matrix.by_person:
  en: "met, by a reviewer’s judgement"
  ko: "충족(검토자 판단)"
matrix.by_rules:
  en: "the rules found no fault"
  ko: "규칙 검사에서 지적 없음"
matrix.irrelevant:
  en: "does not apply"
  ko: "해당 없음"
record.signOff:
  en: "Sign-off"
  ko: "최종 판정"
record.log:
  en: "Log"
  ko: "로그"
record.answers:
  en: "Answers"
  ko: "질문과 답변"
record.question:
  en: "Question (a figure counts requirements; ● is for the whole set)"
  ko: "질문(숫자는 요구사항 수, ●는 전체에 대한 답변)"
record.remarks:
  en: "Remarks"
  ko: "검토 메모"
record.decisions:
  en: "Findings that have been decided"
  ko: "결정을 마친 지적 사항"
assess.safetyChecklist:
  en: "Checks on safety requirements, after ISO 26262-8 clause 6"
  ko: "ISO 26262-8 6절에 따른 안전 요구사항 점검"
conclusion.more:
  en: "{0} further {0|action follows|actions follow} on the next pages."
  ko: "나머지 조치 사항 {0}개는 다음 쪽부터 이어집니다."
appendix.file:
  en: "File"
  ko: "파일"
report.nameUnknownIds:
  en: "If they belong to another project, say so in Project Settings (external_ids)."
  ko: "프로젝트 설정이나 external_ids에서 다른 프로젝트의 ID로 지정할 수 있습니다."
conclusion.shared:
  en: "One finding can concern many requirements."
  ko: "지적 한 건이 여러 요구사항에 해당할 수 있습니다."
action.lesser:
  en: "{0} (less serious cases)"
  ko: "{0}(경미한 사례)"
matrix.habit:
  en: "* No fault of its own, but an action about the whole document applies to it."
  ko: "* 개별 지적은 없으나 문서 전반에 대한 조치 사항의 대상입니다."
conclusion.unread:
  en: "{0} {0|passage was|passages were} not read as {0|a requirement|requirements}, and the verdict does not cover {0|it|them}."
  ko: "요구사항으로 읽지 않은 부분 {0}곳은 이 결론에 포함되지 않습니다."
