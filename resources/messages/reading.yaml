# What a result covers: roles, unread passages and skipped files.

file.unfinishedMerge:
  en: an unfinished merge has left its conflict markers here. Choose one side and remove the markers; until then the file is not reviewed
  ko: 병합 충돌 표시가 남아 있습니다. 충돌을 해결하고 표시를 삭제하세요. 그때까지 이 파일은 검토하지 않습니다
file.legacyName:
  en: its name, or its folder's, is in CP949, so it can be read but not written. Rename it, for example with convmv
  ko: 파일이나 폴더의 이름이 CP949로 되어 있어 읽을 수만 있고 저장할 수는 없습니다. convmv 등으로 이름을 바꾸세요
git.filterFailed:
  en: git's filter could not give this file as it was in {0}. With Git LFS, fetch that commit's objects first
  ko: git 필터가 실패해 {0} 시점의 파일을 가져오지 못했습니다. Git LFS를 사용한다면 그 커밋의 객체를 먼저 받으세요
write.chosenByWords:
  en: shallot.yaml knows this requirement by its words, so Shallot does not change them. Make all passages like it requirements, or copy the proposed text
  ko: shallot.yaml이 이 요구사항을 문구로 식별하므로 문구를 변경할 수 없습니다. 비슷한 구절을 모두 요구사항으로 지정하거나 개선안을 복사해 쓰세요
score.demandsNothing:
  en: Not checked until it demands something.
  ko: 요구하는 내용이 없는 문장이어서 검사하지 않았습니다.

skipped.format:
  en: Shallot does not read this format. Save it as Word, Markdown or PDF
  ko: 지원하지 않는 형식입니다. Word, Markdown 또는 PDF로 저장하세요
skipped.copy:
  en: taken for a copy of {0}. Open it by name to review it
  ko: "{0}의 사본으로 판단했습니다. 검토하려면 이 파일을 직접 여세요"
skipped.ownReport:
  en: a report that Shallot wrote
  ko: Shallot이 만든 보고서입니다
skipped.name:
  en: its name is neither UTF-8 nor CP949, or another file has the same. Rename it
  ko: 파일 이름의 인코딩이 UTF-8이나 CP949가 아니거나 같은 이름의 파일이 있습니다. 이름을 바꾸세요

unread.text_box: {en: in a text box, ko: "텍스트 상자 안에 있음"}
unread.footnote: {en: "in a footnote, header or footer", ko: "각주, 머리글 또는 바닥글 안에 있음"}
unread.embedded_part: {en: in an embedded object, ko: 삽입된 개체 안에 있음}
unread.picture: {en: a picture with no text to read, ko: 글자를 읽을 수 없는 그림}
unread.left_over_row: {en: a row among requirements, ko: "요구사항 사이에 있는 행"}
unread.left_over_column: {en: a column that was not used, ko: 읽지 않은 열}
unread.left_over_table: {en: in a table that gave no requirement, ko: 요구사항을 찾지 못한 표에 있음}
unread.missing_card: {en: "listed, but defined nowhere", ko: 목록에만 있고 정의가 없음}
unread.not_followed: {en: an include or condition not followed, ko: "처리하지 못한 include 또는 조건"}
unread.broken_markup: {en: malformed markup, ko: "마크업 오류"}
unread.obligation: {en: worded as an obligation, ko: 의무를 나타내는 문장}
unread.sibling: {en: "laid out like a requirement, but not recognised as one", ko: "요구사항과 형식은 같으나 요구사항으로 인식하지 못함"}
unread.id_gap: {en: its id is missing from the series, ko: 일련번호에서 빠진 ID}
unread.empty_section: {en: in a section that gave no requirement, ko: "요구사항을 찾지 못한 절에 있음"}
unread.unexplained: {en: not recognised as a requirement, ko: "요구사항으로 인식하지 못한 문장"}
unread.read_twice: {en: "counted, but repeats an earlier one", ko: "요구사항으로 집계했으나 앞 항목과 중복됨"}
unread.bare_titles: {en: "counted, but looks like a title or a value", ko: "요구사항으로 집계했으나 제목이나 값으로 보임"}
unread.out_of_place: {en: "counted, but stands among other things", ko: "요구사항으로 집계했으나 다른 내용 사이에 있음"}
unread.overgrown: {en: "counted as one, but may be many", ko: "하나로 집계했으나 여러 개일 수 있음"}
unread.unmarked: {en: "counted only because of where it stands", ko: "위치만 보고 요구사항으로 집계함"}

reading.unreadCount:
  en: "{0} {0|passage looks like a requirement and was|passages look like requirements and were} not read."
  ko: 요구사항으로 보이지만 읽지 않은 구절이 {0}개 있습니다.
reading.doubtCount:
  en: "{0} of the requirements counted may have been misread."
  ko: 집계한 요구사항 중 {0}개는 잘못 읽었을 수 있습니다.
reading.skippedCount:
  en: "{0} {0|file|files} that may hold requirements {0|was|were} not read."
  ko: 요구사항이 있을 수 있지만 읽지 않은 파일이 {0}개 있습니다.
reading.nothing:
  en: "Nothing was checked: {0}"
  ko: "검사한 내용이 없습니다. {0}"
reading.noFiles:
  en: there is no file in a format that Shallot reads.
  ko: 지원하는 형식의 파일이 없습니다.
reading.noneReadable:
  en: no file could be read.
  ko: 읽을 수 있는 파일이 없습니다.
reading.noneFound:
  en: no requirement was found in {0} {0|document|documents}.
  ko: 문서 {0}개에서 요구사항을 찾지 못했습니다.
reading.otherTypes:
  en: "no item is of a type that counts as a requirement ({0}). Say which are, in the Review menu or under “types” in shallot.yaml."
  ko: 요구사항으로 보는 유형의 항목이 없습니다({0}). 검토 메뉴나 shallot.yaml의 “types”에서 요구사항인 유형을 지정하세요.
reading.otherRoles:
  en: every item is a heading, a note or something else that demands nothing.
  ko: 모든 항목이 제목이나 비고 등이어서 요구하는 내용이 없습니다.
reading.complete:
  en: Shallot found no sign of a requirement or a file that it has passed over.
  ko: 누락이 의심되는 요구사항이나 파일이 없습니다.
reading.title: {en: Not read, ko: 읽지 않은 부분}
reading.unread: {en: not read, ko: 읽지 않음}
reading.doubted: {en: doubtful, ko: "확인 필요"}
reading.skipped: {en: skipped, ko: 건너뜀}
reading.more:
  en: "… and {0} more; the JSON output lists them all."
  ko: "… 외 {0}개. 전체 목록은 JSON 출력에 있습니다."
reading.nothingChecked: {en: Nothing was checked., ko: "검사한 내용이 없습니다."}

reading.page: {en: Re&ading, ko: "읽기 결과(&A)"}
reading.heading: {en: What this review covers, ko: "검토 범위"}
reading.show: {en: Show, ko: 보기}
reading.passages: {en: Unread or doubtful passages, ko: "읽지 않았거나 확인이 필요한 구절"}
reading.files: {en: Files not read, ko: 읽지 않은 파일}
reading.choices: {en: Your choices in shallot.yaml, ko: shallot.yaml에 저장한 선택}
reading.place: {en: Place, ko: 위치}
reading.text: {en: Text, ko: 내용}
reading.reason: {en: Why it is listed, ko: 사유}
reading.adopt: {en: Is a Requirement, ko: "요구사항으로 지정"}
reading.adoptAlike: {en: All Like It Are, ko: "유사 구절 모두 지정"}
reading.dismiss: {en: Is No Requirement, ko: "요구사항에서 제외"}
reading.dismissAlike: {en: None Like It Is, ko: "유사 구절 모두 제외"}
reading.exclude: {en: Exclude the File, ko: 파일 제외}
reading.noRequirement:
  en: "No requirement ({0})"
  ko: "요구사항 아님 ({0})"
reading.takeBack: {en: Take Back, ko: 선택 취소}
reading.showSource: {en: Show in Source, ko: 원본에서 보기}
reading.alikeAre:
  en: "Like it: {0}"
  ko: "유사 구절: {0}"
reading.changeRole: {en: C&hange the Role…, ko: "역할 변경(&H)…"}
reading.role: {en: Role, ko: 역할}
reading.forAlike:
  en: "For all like it: {0}"
  ko: "유사 구절에 모두 적용: {0}"
reading.rolesAre:
  en: Only the first three roles are counted and checked as requirements. The choice is saved in shallot.yaml.
  ko: 처음 세 역할만 요구사항으로 집계하고 검사합니다. 선택은 shallot.yaml에 저장됩니다.
alike.type: {en: "items of the type {0}", ko: "유형이 {0}인 항목"}
alike.rows: {en: "the rows of {0}", ko: "{0}의 행"}
alike.ids: {en: "ids like {0}", ko: "{0} 형식의 ID"}
alike.entries: {en: "the list entries under “{0}”", ko: "“{0}” 아래의 목록 항목"}
alike.paragraphs: {en: "the paragraphs under “{0}”", ko: "“{0}” 아래의 문단"}
alike.headings: {en: "the headings under “{0}”", ko: "“{0}” 아래의 제목"}
alike.every: {en: all in this file with the same reason, ko: "이 파일에서 사유가 같은 구절"}
alike.unread: {en: "{0}, where they were not read", ko: "{0} 중 읽지 않은 부분"}
alike.top: {en: the top of the document, ko: 문서 첫머리}

role.obligation: {en: Obligation, ko: 의무}
role.recommendation: {en: Recommendation, ko: 권고}
role.permission: {en: Permission, ko: 허용}
role.description: {en: Description, ko: 설명}
role.definition: {en: Definition, ko: 정의}
role.list_entry: {en: List entry, ko: 목록 항목}
role.acceptance: {en: Acceptance criterion, ko: 인수 기준}
role.note: {en: Note, ko: 비고}
role.heading: {en: Heading, ko: 제목}
role.data: {en: Data, ko: 데이터}
