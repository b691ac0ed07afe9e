# How Shallot knows what it has written, as regular expressions. Earlier releases' forms must go on matching.
# A text is of a form if it starts with `opens` and has `holds` somewhere. A form with `holds` may also open with one of
# Shallot's own sentences, since notices come first. A document that only quotes a report starts otherwise.
# A sentence that could come first and has since been reworded is listed under `opens`.

markdown:
  opens: '# (Requirements review|요구사항 검토 보고서)\n\n- .*\d.*\n(- .*\n)*?- (Open|미결): '
text:
  opens: '.+: (blocker|major|minor|note|치명|차단|중대|경미|참고) [A-Z][\w-]+ .*(\n.*){0,5}? \[[0-9a-f]{12}\]\n|.+: (skipped|건너뜀|(not read|doubtful|읽지 않음|확인 필요|의심스러움) \(.+\)): |(\d+ (requirement|scenario)|(문서|시나리오) \d+개).*\n(Open|미결): |.+ 시작하는 ID로 가는 링크는 연 범위 밖을 '
  holds: '\n(Open: \d+ blockers?, \d+ major|미결: (치명|차단) \d+건, 중대 \d+건)'
sheet:
  opens: '"(Finding","File","Line|지적 ID","파일","행)",("[^"\n]+",){10}"(Reason|사유)"\n'
trace-matrix:
  opens: '"(Requirement","Text|요구사항","문장)",("[^"\n]+",)+"(Trace gaps|추적 누락)"\n'
json:
  opens: '\{"schema": 1,\n "notices": \['
sarif:
  opens: '\{\n( "\$schema": .*\n)? "version": "2\.1\.0",\n "runs": \[\n  \{\n   "tool": \{\n    "driver": \{\n     "name": "Shallot",'
code-quality:
  opens: '\[\]\n\z|\[\n \{\n  "description": .*\n  "check_name": "[A-Z][\w-]+",\n  "fingerprint": "[0-9a-f]{12}",'
gate:
  opens: '## .+\n\n\*\*(Findings:\*\* \d+ must-fix|지적:\*\* 필수 수정 \d+건|(Hints|힌트):\*\* \d+\n)'
gate-json:
  opens: '\{"features": \[\n\{"file":.*"must_fix":'
frs:
  opens: '\n*(=== FRS |지적을 어떻게 처리할까요\? |FRS가 \d+건으로 많습니다\. |.+ 시작하는 ID로 가는 링크는 연 범위 밖을 |(.+ · .+\n)?(Blocker|Major|Minor|Note|치명|차단|중대|경미|참고) [A-Z][\w-]+ .*: |.+\n(Blockers|치명|차단): \d+  )'
  holds: '(?m)^=== FRS (REVIEW REPORT|검토 보고서) ===\n\n(Scope|범위): '
sentence:
  opens: '### 1\. (Requirement as given|입력된 요구사항)\n\n> '
rules:
  opens: '# (Rules|규칙)\n\n.*\n.*`shallot-cli rules --format markdown'
