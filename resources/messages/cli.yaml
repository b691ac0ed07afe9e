# The command line.
cli.usage:
  en: "Usage: shallot-cli COMMAND [OPTIONS]\n\nCommands:"
  ko: "사용법: shallot-cli 명령 [옵션]\n\n명령:"
cli.common:
  en: "Options of every command:\n  --lang en|ko      the language of messages\n  --config FILE     instead of the nearest shallot.yaml\n  --reviewer NAME   instead of git's user name\n  --style follow|strict\n                    follow each document's house style, or take the rules to the letter\n  --system NAME, --supplier NAME, --customer NAME\n                    names that a fix may insert\n\nExit status: 0; 1 if an open finding reaches --fail-on; 2 for a wrong call or an unreadable input."
  ko: "공통 옵션:\n  --lang en|ko      메시지 언어\n  --config FILE     가장 가까운 shallot.yaml 대신 쓸 설정 파일\n  --reviewer NAME   git 사용자 이름 대신 쓸 검토자 이름\n  --style follow|strict\n                    문서의 작성 관례를 따르거나(follow) 규칙을 엄격히 적용(strict)\n  --system NAME, --supplier NAME, --customer NAME\n                    개선안에 넣을 시스템, 공급사, 고객사 이름\n\n종료 코드: 정상이면 0, --fail-on 수준 이상의 미결 지적 사항이 있으면 1, 명령이 잘못되었거나 입력을 읽지 못하면 2."
cli.about.review:
  en: "Reviews files or folders; - is standard input. --fail-on-unread fails if a passage or a file was not read."
  ko: "파일이나 폴더를 검토합니다. -는 표준 입력입니다. --fail-on-unread를 지정하면 읽지 않은 구절이나 파일이 있을 때 실패로 처리합니다."
cli.about.check:
  en: "Evaluates one sentence, or one JSON object a line from standard input. --all adds all 64 verdicts."
  ko: "문장 하나를 평가하거나, 표준 입력에서 JSON 객체를 한 줄에 하나씩 읽어 평가합니다. --all은 64개 기준의 판정을 모두 보여 줍니다."
cli.about.axes:
  en: "Prints one need's 11 axes as JSON."
  ko: "항목 하나의 11개 평가 축 점수를 JSON으로 출력합니다."
cli.about.fix:
  en: "Applies the safe fixes; with --unsafe, those to review too. --diff writes nothing."
  ko: "안전한 개선안을 적용합니다. --unsafe는 검토가 필요한 개선안도 적용하고, --diff는 파일을 변경하지 않고 차이만 보여 줍니다."
cli.about.decide:
  en: "Makes one decision, as the window does. convert and keep answer a finding about a habit."
  ko: "화면에서와 같은 방식으로 결정 하나를 반영합니다. 작성 습관에 대한 지적 사항에는 convert나 keep으로 답합니다."
cli.about.report:
  en: "Writes the review report as PDF or Word."
  ko: "검토 보고서를 PDF나 Word 파일로 저장합니다."
cli.about.rules:
  en: "Lists the rules."
  ko: "규칙 목록을 보여 줍니다."
cli.about.convert:
  en: "Saves a .doc as .docx, or an .xls as .xlsx, beside it. LibreOffice must be installed."
  ko: ".doc는 .docx로, .xls는 .xlsx로 같은 폴더에 저장합니다. LibreOffice가 설치되어 있어야 합니다."
cli.about.explain:
  en: "Explains one rule, with examples."
  ko: "규칙 하나를 예시와 함께 설명합니다."
cli.unknownCommand:
  en: "There is no command “{0}”. Try --help."
  ko: "“{0}”{0:이라는} 명령은 없습니다. --help를 참고하세요."
cli.badCall:
  en: "{0}\nUsage: shallot-cli {1}"
  ko: "{0}\n사용법: shallot-cli {1}"
cli.arguments:
  en: "An argument is missing, or there is one too many."
  ko: "인자가 부족하거나 너무 많습니다."
cli.foreignOption:
  en: "This command has no option --{0}."
  ko: "이 명령에는 --{0} 옵션이 없습니다."
cli.badLine:
  en: "This line is no JSON object with a “text”."
  ko: "이 줄은 “text”가 있는 JSON 객체가 아닙니다."
cli.noNeedInInput:
  en: "The input holds no need directive."
  ko: "입력에 need 지시문이 없습니다."
cli.unknownNeed:
  en: "FAIL: need-id \"{0}\" not found in needs.json.\nIt is not in the sources under {1} either. Check the id and --project."
  ko: "FAIL: need-id \"{0}\" not found in needs.json.\n{1} 아래의 원본에도 없습니다. ID와 --project를 확인하세요."
cli.needExists:
  en: "Warning: the project already has a need {0}."
  ko: "경고: 프로젝트에 이미 {0} 항목이 있습니다."
cli.advisory:
  en: "Consider `pharaoh-req-regenerate {0}` after addressing action items."
  ko: "조치 사항을 반영한 뒤 `pharaoh-req-regenerate {0}` 실행을 검토하세요."
cli.fixed:
  en: "Applied {0} {0|fix|fixes} in {1} {1|file|files}."
  ko: "파일 {1}개에 개선안 {0}건을 적용했습니다."
cli.wouldFix:
  en: "{0} {0|fix|fixes} in {1} {1|file|files}; nothing was written."
  ko: "파일 {1}개에 적용할 개선안이 {0}건 있습니다. 파일은 변경하지 않았습니다."
cli.bumpHint:
  en: "Add --bump-version to raise the version with the change."
  ko: "버전도 함께 올리려면 --bump-version을 지정하세요."
cli.reading:
  en: "Reading… {0} %"
  ko: "읽는 중… {0} %"
cli.working:
  en: "Working… {0} s"
  ko: "작업 중… {0}초"

option.path:
  en: "Folders or files to open."
  ko: "열 폴더나 파일."
option.example:
  en: "Opens a copy of the bundled example."
  ko: "내장 예제의 사본을 엽니다."
option.lang:
  en: "The language of the interface."
  ko: "화면 언어."
option.config:
  en: "Instead of the nearest shallot.yaml."
  ko: "가장 가까운 shallot.yaml 대신 쓸 설정 파일."
option.reviewer:
  en: "Instead of git's user name."
  ko: "git 사용자 이름 대신 쓸 검토자 이름."
option.version:
  en: "Says which version and build this is."
  ko: "버전과 빌드 정보를 보여 줍니다."
cli.about.frs:
  en: "The guided review of FRS documents. It asks on standard input, and writes nothing before an approval."
  ko: "FRS 문서를 단계별로 검토합니다. 답은 표준 입력으로 받으며, 승인 전에는 파일을 변경하지 않습니다."
cli.about.template:
  en: "Prints an empty FRS."
  ko: "빈 FRS 양식을 출력합니다."
cli.about.fetch:
  en: "Saves a GitLab issue, or a milestone's FRS issues, as files. The token comes from GITLAB_TOKEN or the keychain."
  ko: "GitLab 이슈나 마일스톤의 FRS 이슈를 파일로 저장합니다. 토큰은 GITLAB_TOKEN이나 키체인에서 읽습니다."
cli.about.sync:
  en: "Sends a fetched folder's approved FRS to GitLab, or resumes after a halt."
  ko: "가져온 폴더에서 승인된 FRS를 GitLab에 보내거나, 중단된 동기화를 재개합니다."
cli.askMode:
  en: "How shall findings be handled? [r]eport only, [i]nteractive, [a]uto-apply all but blockers, [q]uit"
  ko: "지적 사항을 어떻게 처리하시겠습니까? [r] 보고서만 작성, [i] 하나씩 결정, [a] 치명 외 자동 적용, [q] 끝내기"
cli.askBatch:
  en: "[y]es, all; only those with [b]lockers; [q]uit, and narrow with --only"
  ko: "[y] 모두, [b] 치명 지적이 있는 문서만, [q] 끝내고 --only로 범위 지정"
cli.askTriage:
  en: "[w]alk through each, accept [a]ll fixes, accept [b]lockers' only, [s]kip this FRS, [q]uit"
  ko: "[w] 하나씩 검토, [a] 개선안 모두 수락, [b] 치명 지적만 수락, [s] 이 FRS 건너뛰기, [q] 끝내기"
cli.askFinding:
  en: "[a]ccept, [r]eject REASON, [d]efer REASON, [e]dit, [l]eave open, [q]uit"
  ko: "[a] 수락, [r 사유] 기각, [d 사유] 보류, [e] 편집, [l] 미결로 두기, [q] 끝내기"
cli.askText:
  en: "Type what replaces the current lines, and end with a line that holds only a full stop."
  ko: "현재 줄을 대체할 내용을 입력하세요. 입력을 마치려면 빈 줄에 마침표만 입력하세요."
cli.askCapped:
  en: "[y]es, [n]o: discard the fixes, [q]uit"
  ko: "[y] 예, [n] 아니요(개선안 버리기), [q] 끝내기"
cli.askApproval:
  en: "[a]pprove, [r]eject the fixes, [s]kip sync and write a copy, [b]ack to open findings, [q]uit"
  ko: "[a] 승인, [r] 개선안 기각, [s] 동기화 없이 사본 저장, [b] 미결 지적으로 돌아가기, [q] 끝내기"
cli.frsHint:
  en: "Use --force to review it as one all the same, or “shallot-cli template” to start one."
  ko: "그래도 FRS로 검토하려면 --force를 지정하고, 새로 작성하려면 “shallot-cli template”을 실행하세요."
cli.fetched:
  en: "{0} {0|issue|issues} saved in {1}."
  ko: "이슈 {0}건을 {1}에 저장했습니다."
cli.notFetched:
  en: "This folder holds no fetched issues."
  ko: "이 폴더에는 가져온 이슈가 없습니다."
cli.about.gate:
  en: "Reviews Gherkin features: findings by tier, the checklist and the verdict. Exits with 1 for request_changes."
  ko: "Gherkin 기능 파일을 검토해 등급별 지적 사항, 체크리스트, 판정을 보여 줍니다. 판정이 request_changes이면 종료 코드는 1입니다."
cli.about.answer:
  en: "Answers questions of an assessment or of the gate’s checklist. Commas join several ids."
  ko: "평가 질문이나 게이트 체크리스트의 질문에 답합니다. ID가 여러 개이면 쉼표로 구분합니다."
cli.about.stamp:
  en: "Approves features, or with --check exits with 1 unless each has an approval that still holds."
  ko: "기능 파일을 승인합니다. --check를 지정하면 유효한 승인이 없는 파일이 있을 때 종료 코드 1을 반환합니다."
option.help:
  en: "Shows this help."
  ko: "이 도움말을 보여 줍니다."
