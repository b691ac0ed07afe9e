# What went wrong. {0} is an argument, {0:은} the particle that fits it, {0|one|many} a word chosen by it.
file.missing:
  en: "There is no such file or folder."
  ko: "파일이나 폴더가 없습니다."
file.notRegular:
  en: "This is not an ordinary file."
  ko: "일반 파일이 아닙니다."
file.tooLarge:
  en: "The file is larger than {0} MiB, the most that Shallot reads."
  ko: "파일 크기가 Shallot이 읽을 수 있는 한도({0} MiB)를 넘습니다."
file.unreadable:
  en: "The file cannot be read: {0}."
  ko: "파일을 읽을 수 없습니다: {0}."
file.unreadableFolder:
  en: "The folder cannot be read, so nothing in it was reviewed."
  ko: "폴더를 읽을 수 없어 그 안의 파일은 검토하지 못했습니다."
file.unwritable:
  en: "The file could not be written, and is unchanged: {0}."
  ko: "파일을 저장하지 못했습니다. 기존 내용은 그대로입니다: {0}."
file.heldUnread:
  en: "Another program holds the file, so it cannot be read. Close it there and try again."
  ko: "다른 프로그램이 파일을 사용 중이어서 읽을 수 없습니다. 그 프로그램에서 파일을 닫고 다시 시도하세요."
file.heldUnwritten:
  en: "Another program holds the file, or you may not replace it, so it is unchanged. Close it there and try again."
  ko: "다른 프로그램이 파일을 사용 중이거나 파일을 바꿀 권한이 없어 저장하지 못했습니다. 기존 내용은 그대로입니다. 그 프로그램에서 파일을 닫고 다시 시도하세요."
file.readOnly:
  en: "The file or its folder is read-only, so nothing was written."
  ko: "파일이나 폴더가 읽기 전용이어서 저장하지 않았습니다."
file.halfWritten:
  en: "A later file failed, and this one could not be put back as it was. It holds the change."
  ko: "다른 파일을 저장하다 실패했으나 이 파일은 원래대로 되돌리지 못했습니다. 변경 내용이 남아 있습니다."
file.changedOnDisk:
  en: "The file has changed on disk since it was read, so nothing was written. Reload it first."
  ko: "파일이 외부에서 변경되어 저장하지 않았습니다. 먼저 프로젝트를 다시 읽으세요."
file.locked:
  en: "Another Shallot is writing here, so nothing was written. Try again, or delete {0} if none is running."
  ko: "다른 Shallot이 이 폴더에 저장하는 중이어서 저장하지 못했습니다. 다시 시도하거나, 실행 중인 Shallot이 없으면 {0} 파일을 삭제하세요."
file.otherDraft:
  en: "Another Shallot has changed this draft, so it was not replaced. Save the story, or open it again."
  ko: "다른 Shallot에서 이 초안을 변경했기 때문에 덮어쓰지 않았습니다. 스토리를 저장하거나 다시 여세요."
file.ownReport:
  en: "This is one of Shallot’s own reports, so it was not read as requirements."
  ko: "Shallot이 만든 보고서이므로 요구사항으로 읽지 않았습니다."
export.wouldReplace:
  en: "This file is not an export as Shallot wrote it, so it was not replaced. Choose another name, or delete it first."
  ko: "Shallot이 내보낸 파일이 아니거나 내보낸 뒤 변경된 파일이어서 덮어쓰지 않았습니다. 다른 이름을 지정하거나 이 파일을 먼저 삭제하세요."
export.cutShort:
  en: "The output could not be written in full: {0}."
  ko: "출력을 완료하지 못했습니다: {0}."
export.noOutput:
  en: "Standard output could not be written in full: {0}."
  ko: "표준 출력에 끝까지 기록하지 못했습니다: {0}."
file.isInput:
  en: "Standard input cannot be written to."
  ko: "표준 입력으로 받은 내용은 수정할 수 없습니다."
file.binary:
  en: "This is not a text file: it holds zero bytes."
  ko: "NUL 바이트가 들어 있어 텍스트 파일이 아닙니다."
file.unknownEncoding:
  en: "The text is not UTF-8, UTF-16, CP949 or Windows-1252. Save it as UTF-8."
  ko: "지원하지 않는 인코딩입니다(UTF-8, UTF-16, CP949, Windows-1252 지원). UTF-8로 저장하세요."
file.damaged:
  en: "The file is {0}, but has bytes here that are not valid in it."
  ko: "{0} 파일이지만 이 위치에 올바르지 않은 바이트가 있습니다."
file.cannotHold:
  en: "The file is saved as {1}, which has no “{0}”. Nothing was written."
  ko: "이 파일의 인코딩({1})으로는 “{0}” 문자를 표현할 수 없어 저장하지 않았습니다."
file.unknownFormat:
  en: "Shallot does not read this kind of file. It reads: {0}."
  ko: "지원하지 않는 파일 형식입니다. 지원 형식: {0}."
file.badYaml:
  en: "This is not valid YAML: {0}."
  ko: "올바른 YAML이 아닙니다: {0}."
file.badToml:
  en: "This is not valid TOML: {0}."
  ko: "올바른 TOML이 아닙니다: {0}."
file.badJson:
  en: "This is not valid JSON: {0}."
  ko: "올바른 JSON이 아닙니다: {0}."
file.noNeedsJson:
  en: "This is JSON, but no needs.json: its current version has no “needs”."
  ko: "JSON이지만 needs.json이 아닙니다. 현재 버전에 “needs”가 없습니다."
file.damagedRecord:
  en: "This file of Shallot's is damaged: {0}"
  ko: "Shallot이 기록한 이 파일이 손상되었습니다: {0}"
open.nothingFound:
  en: "There is no document here that Shallot reads. It reads: {0}."
  ko: "Shallot이 읽을 수 있는 문서가 없습니다. 지원 형식: {0}."
open.noText:
  en: "There is no text to review. Copy some requirements first."
  ko: "검토할 텍스트가 없습니다. 먼저 요구사항을 복사하세요."
open.cancelled:
  en: "Opening was stopped."
  ko: "열기를 중단했습니다."

config.unknownKey:
  en: "The key “{0}” is unknown and was ignored. Known here: {1}."
  ko: "알 수 없는 키 “{0}”{0:을} 무시했습니다. 쓸 수 있는 키: {1}."
config.unknownList:
  en: "There is no word list “{0}”."
  ko: "“{0}”{0:이라는} 단어 목록은 없습니다."
config.unknownRule:
  en: "There is no rule “{0}”."
  ko: "“{0}”{0:이라는} 규칙은 없습니다."
config.needsMap:
  en: "“{0}” must hold “key: value” entries."
  ko: "“{0}”에는 “키: 값” 항목을 써야 합니다."
config.badValue:
  en: "“{0}” cannot be “{1}”. It can be: {2}."
  ko: "“{0}”에는 “{1}”{1:을} 쓸 수 없습니다. 쓸 수 있는 값: {2}."
config.version:
  en: "This file has format version “{0}”, and this Shallot reads version 1."
  ko: "이 파일의 형식 버전은 “{0}”인데, 이 Shallot은 버전 1만 읽습니다."
config.notEditable:
  en: "The setting cannot be added to this file without disturbing it. Please add it by hand."
  ko: "자동으로 추가하면 파일의 기존 내용이 손상될 수 있습니다. 설정을 직접 추가하세요."
config.wouldDiffer:
  en: "Nothing was written, because “{0}” would have had the wrong value afterwards. Please change the setting by hand."
  ko: "저장하면 “{0}”의 값이 의도와 달라지므로 저장하지 않았습니다. 설정 파일을 직접 수정하세요."
config.changed:
  en: "The settings had changed on disk, so nothing was written. They have been read again: please repeat the change."
  ko: "설정 파일이 외부에서 변경되어 저장하지 않았습니다. 설정을 새로 읽었으니 다시 변경하세요."
config.needsText:
  en: "“{0}” needs a value."
  ko: "“{0}”에 값이 필요합니다."
config.mistyped:
  en: "“{0}” is unknown and was ignored. Did you mean “{1}”?"
  ko: "알 수 없는 이름 “{0}”{0:을} 무시했습니다. “{1}”{1:을} 쓰려던 것입니까?"
tailoring.badPattern:
  en: "“{0}” is no valid regular expression, so the default placeholder is used."
  ko: "“{0}”{0:은} 올바른 정규식이 아니어서 기본 자리 표시자를 씁니다."
tailoring.absent:
  en: "No .pharaoh/project tailoring was found. Types that declare no fields need id, status and satisfies."
  ko: ".pharaoh/project 테일러링이 없습니다. 필수 필드를 선언하지 않은 유형에는 id, status, satisfies를 요구합니다."
tailoring.partial:
  en: "The tailoring lacks {0}; the built-in defaults stand in."
  ko: "테일러링에 {0} 파일이 없어 내장 기본값을 씁니다."

log.damaged:
  en: "This record is damaged and was left out."
  ko: "손상된 기록이어서 건너뛰었습니다."
log.newerVersion:
  en: "This record was written by a newer Shallot and was left out."
  ko: "더 새로운 Shallot이 쓴 기록이어서 건너뛰었습니다."
log.interrupted:
  en: "A decision was interrupted before it reached {0}, and does not count there."
  ko: "결정이 {0}에 쓰이기 전에 중단되어, 그 파일에는 반영되지 않았습니다."
log.unwritable:
  en: "The review log cannot be written ({0}), so the decision was not made."
  ko: "검토 로그를 저장할 수 없어({0}) 결정을 반영하지 않았습니다."

decide.unknownFinding:
  en: "There is no finding {0}. Its words may have changed, or it was listed for another folder."
  ko: "지적 사항 {0}{0:이} 없습니다. 문장이 변경되었거나 다른 폴더를 기준으로 한 ID일 수 있습니다."
decide.nothingChosen:
  en: "No finding is selected."
  ko: "선택한 지적 사항이 없습니다."
decide.alreadyOpen:
  en: "The finding is open already."
  ko: "이미 미결 상태인 지적 사항입니다."
decide.alreadyDecided:
  en: "The finding is decided already. Reopen it first."
  ko: "이미 결정한 지적 사항입니다. 먼저 결정을 철회하세요."
decide.blockerDeferred:
  en: "A blocker cannot be deferred. Fix it, or reject it with a reason if it is false."
  ko: "치명 지적은 보류할 수 없습니다. 수정하거나, 잘못된 지적이면 사유를 적어 기각하세요."
decide.noWaivers:
  en: "This project allows no waivers, so a blocker must be fixed."
  ko: "이 프로젝트는 면제를 허용하지 않으므로 치명 지적은 반드시 수정해야 합니다."
decide.waiverNeedsReason:
  en: "Rejecting a blocker is a waiver, and needs a reason."
  ko: "치명 지적의 기각은 면제에 해당하므로 사유가 필요합니다."
decide.noFix:
  en: "This finding has no automatic fix. Give your own text, or defer it."
  ko: "이 지적 사항에는 자동 개선안이 없습니다. 직접 수정하거나 보류하세요."
decide.needsName:
  en: "The fix needs a name for the subject. Set context.{0} in shallot.yaml, or pass --{0} NAME."
  ko: "개선안에 주어로 넣을 이름이 필요합니다. shallot.yaml의 context.{0} 값이나 --{0} 옵션으로 지정하세요."
decide.notEditable:
  en: "This text cannot be edited from here. Change it where it comes from."
  ko: "이 텍스트는 여기서 수정할 수 없습니다. 텍스트를 가져온 원본에서 수정하세요."
decide.notSplittable:
  en: "This requirement is laid out in a way that cannot be split automatically."
  ko: "이 요구사항은 자동으로 분리할 수 없는 구조입니다."
decide.noChange:
  en: "That would change nothing."
  ko: "변경할 내용이 없습니다."
decide.wouldNotReadBack:
  en: "After this change the document would not read back as the same requirements, so nothing was written."
  ko: "이대로 변경하면 문서의 요구사항을 이전과 같이 읽을 수 없게 되어 저장하지 않았습니다."
decide.changedSince:
  en: "The text has changed since this was accepted, so it cannot be taken back automatically."
  ko: "수락한 뒤에 텍스트가 바뀌어 자동으로 되돌릴 수 없습니다."
decide.notMarkable:
  en: "There is no passage at the cursor. Put it in a paragraph, a list entry or a row."
  ko: "커서 위치에 구절이 없습니다. 문단, 목록 항목 또는 행에 커서를 두세요."
decide.unfilledSlot:
  en: "The text still has the slot {0}. Put the value in its place, or delete it."
  ko: "빈칸 {0}{0:이} 아직 남아 있습니다. 값을 채우거나 삭제하세요."
warn.approved:
  en: "{0} has the status “{1}”."
  ko: "{0}의 상태는 “{1}”입니다."
warn.versioned:
  en: "{0} is at version {1}."
  ko: "{0}의 버전은 {1}입니다."
warn.pinned:
  en: "Links pinned to that version: {0}."
  ko: "이 버전에 고정된 링크: {0}."
pdf.noFont:
  en: "No Korean font is installed, so Hangul would print as boxes. Install NanumBarunGothic (fonts-nanum)."
  ko: "한글 글꼴이 없어 한글이 깨져 보입니다. NanumBarunGothic(fonts-nanum)을 설치하세요."
pdf.cancelled:
  en: "The export was stopped."
  ko: "내보내기를 중단했습니다."
file.deepJson:
  en: "The JSON is nested more than 100 levels deep."
  ko: "JSON의 중첩 깊이가 100단계를 넘습니다."
