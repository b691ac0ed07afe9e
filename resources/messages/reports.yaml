# Labels of the reports and of the explanation panes.
build.withKSyntax:
  en: "Shallot {0} (Qt {1}, with KSyntaxHighlighting)"
  ko: "Shallot {0} (Qt {1}, KSyntaxHighlighting 포함)"
build.withoutKSyntax:
  en: "Shallot {0} (Qt {1}, without KSyntaxHighlighting)"
  ko: "Shallot {0} (Qt {1}, KSyntaxHighlighting 없음)"
severity.blocker:
  en: "Blocker"
  ko: "치명"
severity.major:
  en: "Major"
  ko: "중대"
severity.minor:
  en: "Minor"
  ko: "경미"
severity.note:
  en: "Note"
  ko: "참고"
state.open:
  en: "Open"
  ko: "미결"
state.accepted:
  en: "Accepted"
  ko: "수락"
state.rejected:
  en: "Rejected"
  ko: "기각"
state.deferred:
  en: "Deferred"
  ko: "보류"
fix.safe:
  en: "Safe fix"
  ko: "안전한 개선안"
fix.review:
  en: "Fix to review"
  ko: "검토가 필요한 개선안"
label.language:
  en: "English"
  ko: "한국어"
label.noFindingHere:
  en: "This item has no findings."
  ko: "이 항목에는 지적 사항이 없습니다."
label.chooseFinding:
  en: "Select a finding to see what is wrong and why."
  ko: "지적 사항을 선택하면 문제점과 이유가 표시됩니다."
label.why:
  en: "Why"
  ko: "이유"
label.how:
  en: "How to fix"
  ko: "개선 방법"
label.bad:
  en: "Bad"
  ko: "나쁜 예"
label.good:
  en: "Good"
  ko: "좋은 예"
label.criteria:
  en: "Criteria"
  ko: "기준"
label.before:
  en: "Before"
  ko: "변경 전"
label.after:
  en: "After"
  ko: "변경 후"
label.overall:
  en: "Overall"
  ko: "종합"
label.wording:
  en: "Wording"
  ko: "문장"
label.traceability:
  en: "Traceability"
  ko: "추적성"
label.pattern:
  en: "Pattern"
  ko: "패턴"
label.actions:
  en: "Action items"
  ko: "조치 사항"
label.secondary:
  en: "An accepted change brought this about."
  ko: "수락한 개선안 때문에 새로 생긴 지적 사항입니다."
label.decided:
  en: "{0} by {1} on {2}"
  ko: "{0}: {1}, {2}"
label.off:
  en: "off"
  ko: "끔"
label.none:
  en: "None."
  ko: "없음."
label.failedBy:
  en: "Rules that can fail it"
  ko: "이 기준을 판정하는 규칙"
label.brief:
  en: "Brief"
  ko: "요약"
label.allVerdicts:
  en: "All 64"
  ko: "64개 기준"
label.toEvaluation:
  en: "Evaluation of the whole requirement ↓"
  ko: "요구사항 전체 평가 보기 ↓"
label.scratchHint:
  en: "The evaluation appears here as you type."
  ko: "문장을 입력하면 평가 결과가 여기에 표시됩니다."

report.title:
  en: "Requirements review"
  ko: "요구사항 검토 보고서"
report.project:
  en: "Project"
  ko: "프로젝트"
report.summary:
  en: "Summary"
  ko: "요약"
report.counts:
  en: "{0} {0|requirement|requirements} in {1} {1|document|documents}; {2} of {3} {3|finding|findings} decided."
  ko: "문서 {1}개, 요구사항 {0}개. 지적 {3}건 중 {2}건을 결정했습니다."
report.otherNeeds:
  en: "{0} other {0|need is|needs are} listed but not scored."
  ko: "그 밖의 항목 {0}개는 목록에만 있고 점수를 매기지 않았습니다."
report.open:
  en: "Open: {0} {0|blocker|blockers}, {1} major, {2} minor."
  ko: "미결: 치명 {0}건, 중대 {1}건, 경미 {2}건."
report.gradeLine:
  en: "{0}: {1} pass, {2} need work, {3} fail, {4} not checked."
  ko: "{0}: 합격 {1}, 보완 필요 {2}, 불합격 {3}, 미검사 {4}."
report.requirements:
  en: "Requirements"
  ko: "요구사항"
report.findings:
  en: "Findings"
  ko: "지적 사항"
report.total:
  en: "Total"
  ko: "합계"
report.rule:
  en: "Rule"
  ko: "규칙"
report.byRule:
  en: "Findings by rule"
  ko: "규칙별 지적"
report.waivers:
  en: "Waived blockers"
  ko: "면제한 치명 지적"
report.unreadable:
  en: "Files that could not be read"
  ko: "읽지 못한 파일"
report.notices:
  en: "Notes on this review"
  ko: "검토 조건"
report.changedRules:
  en: "The project’s settings change these rules: {0}."
  ko: "프로젝트 설정으로 바뀐 규칙: {0}."
report.byWording:
  en: "Verifiability is judged from the wording, not from links."
  ko: "검증 가능성은 링크가 아닌 문장으로 판단했습니다."
report.method:
  en: "Scores are estimates from the findings, by fixed rules. They support a person's review and do not replace it."
  ko: "점수는 지적 사항을 근거로 정해진 규칙에 따라 산정한 추정치입니다. 검토를 돕는 참고 자료이며 검토자의 판단을 대신하지 않습니다."
report.wholeProject:
  en: "The project as a whole"
  ko: "프로젝트 전체"
report.externalIds:
  en: "These ids belong to other projects, and links to them are checked only against a needs.json: {0}"
  ko: "다음 ID는 다른 프로젝트의 것이어서, 그 링크는 needs.json이 있을 때만 검사합니다: {0}"
report.scenarioCounts:
  en: "{0} {0|scenario|scenarios}; {1} of {2} {2|finding|findings} decided."
  ko: "시나리오 {0}개. 지적 {2}건 중 {1}건을 결정했습니다."
report.scenarios:
  en: "Also {0} {0|scenario|scenarios}."
  ko: "그 밖에 시나리오 {0}개가 있습니다."

reference.title:
  en: "Rules"
  ko: "규칙"
reference.opening:
  en: "Every rule with its usual severity, then the criteria that have no rule of their own. In the window, F1 searches them.\nThis page is the output of `shallot-cli rules --format markdown --lang en`; the texts are in `resources/catalogue`."
  ko: "모든 규칙과 기본 심각도, 그리고 전용 규칙이 없는 기준입니다. 화면에서는 F1으로 검색할 수 있습니다.\n이 문서는 `shallot-cli rules --format markdown --lang ko`의 출력이며, 문구는 `resources/catalogue`에 있습니다."
