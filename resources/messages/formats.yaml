# Office and exchange formats.
file.encryptedOrOld:
  en: "The file is protected by a password, or is in an old binary format. Open it in its own program and save it without a password as .docx, .xlsx or .hwpx."
  ko: "암호가 설정되었거나 구버전 바이너리 형식인 파일입니다. 원래 프로그램에서 열어 암호 없이 .docx, .xlsx 또는 .hwpx로 저장하세요."
file.encrypted:
  en: "The file is protected by a password. Save a copy without one."
  ko: "암호가 설정된 파일입니다. 암호 없이 사본을 저장하세요."
file.noArchive:
  en: "The file is cut short, or is not the ZIP archive that its name says. Save it again from its own program."
  ko: "파일이 잘렸거나 확장자와 달리 ZIP 형식이 아닙니다. 원래 프로그램에서 다시 저장하세요."
file.archiveTooLarge:
  en: "The archive has more than {0} entries or unpacks to more than {1} MiB, the most that Shallot reads."
  ko: "압축 파일의 항목 수가 {0}개를 넘거나 압축을 푼 크기가 {1} MiB를 넘어 읽을 수 없습니다."
file.partMissing:
  en: "The archive has no {0}, so it is not what its name says."
  ko: "압축 파일에 {0} 항목이 없습니다. 확장자와 실제 형식이 다릅니다."
file.partDamaged:
  en: "The archive's entry {0} is damaged."
  ko: "압축 파일의 {0} 항목이 손상되었습니다."
file.badXml:
  en: "The XML is not well-formed: {0}."
  ko: "XML 형식이 올바르지 않습니다: {0}."
file.badXmlPart:
  en: "The XML of {0} is not well-formed at line {1}: {2}."
  ko: "{0}의 {1}행에 XML 형식 오류가 있습니다: {2}."
file.tooDeep:
  en: "The XML is nested more than {0} levels deep, the most that Shallot reads."
  ko: "XML의 중첩 깊이가 Shallot이 읽을 수 있는 한도({0}단계)를 넘습니다."
file.tooMuchText:
  en: "The file holds more than {0} million characters, the most that Shallot reads."
  ko: "파일의 글자 수가 Shallot이 읽을 수 있는 한도({0}백만 자)를 넘습니다."
file.noReqIf:
  en: "This is no ReqIF file: it has no REQ-IF element."
  ko: "REQ-IF 요소가 없어 ReqIF 파일이 아닙니다."
file.noPdf:
  en: "The file is damaged, or is no PDF."
  ko: "파일이 손상되었거나 PDF가 아닙니다."
file.tooManyPages:
  en: "The PDF has more than {0} pages, the most that Shallot reads."
  ko: "PDF의 분량이 Shallot이 읽을 수 있는 한도({0}쪽)를 넘습니다."
file.scan:
  en: "The PDF has no text, only pictures of pages. Open the .docx, .xlsx or .hwpx that it was made from, or run text recognition on it and save it as a searchable PDF."
  ko: "텍스트 없이 스캔 이미지만 있는 PDF입니다. 원본 .docx, .xlsx, .hwpx를 열거나, 문자 인식(OCR)을 거쳐 검색 가능한 PDF로 저장하세요."
file.pagesWithoutText:
  en: "These pages have no text and were not reviewed: {0}."
  ko: "다음 쪽은 텍스트가 없어 검토하지 못했습니다: {0}."
csv.brokenRow:
  en: "A line break outside quotes seems to cut this row in two. Its lines were read as one row."
  ko: "따옴표 밖의 줄바꿈이 이 행을 나눈 것으로 보입니다. 나뉜 줄을 한 행으로 읽었습니다."
csv.joinedRow:
  en: "From here on, {0} {0|row has|rows have} more fields than the header, because a separator within the text is not in quotes. The text was joined again."
  ko: "이 줄부터 {0}개 행에서 본문 속 구분자가 따옴표 밖에 있어 필드가 머리글보다 많습니다. 나뉜 본문을 다시 이어 읽었습니다."
csv.longRow:
  en: "From here on, {0} {0|row has|rows have} more fields than the header, so a statement may be cut short. Put quotes around text that holds the separator."
  ko: "이 줄부터 {0}개 행의 필드가 머리글보다 많아 본문이 잘렸을 수 있습니다. 구분자가 든 본문은 따옴표로 감싸세요."
csv.tooWide:
  en: "Only {0} columns were read: those with known headers, and the first of the others."
  ko: "열을 {0}개만 읽었습니다. 머리글을 알아본 열을 먼저 읽고 나머지는 앞에서부터 읽었습니다."
csv.openQuote:
  en: "A quote opens here and is never closed. It was read as an ordinary character."
  ko: "여기서 연 따옴표가 닫히지 않았습니다. 일반 문자로 읽었습니다."
reqif.danglingReferences:
  en: "The hierarchy refers to {0} {0|object|objects} that the file does not have."
  ko: "계층 구조가 파일에 없는 객체 {0}개를 가리킵니다."
reqif.looseObjects:
  en: "No specification holds {0} of the objects. They are listed last."
  ko: "객체 {0}개가 어느 명세에도 속하지 않습니다. 맨 뒤에 나열했습니다."
write.markup:
  en: "The change would part words from their link, footnote or other markup, or make markup of them, so nothing was written. Make it in the source text."
  ko: "이대로 변경하면 링크, 각주 등의 마크업이 본문과 분리되거나 본문이 마크업으로 해석되므로 저장하지 않았습니다. 원본에서 직접 수정하세요."
write.longMarkup:
  en: "The change touches markup in a requirement of more than 5,000 characters, so nothing was written. Make it in the source text."
  ko: "5,000자가 넘는 요구사항에서는 마크업이 포함된 부분을 변경할 수 없어 저장하지 않았습니다. 원본에서 직접 수정하세요."
write.csvFormula:
  en: "A spreadsheet would take a field that starts with =, +, - or @ for a formula, so nothing was written. Start the text with a word."
  ko: "=, +, -, @로 시작하는 필드는 스프레드시트에서 수식으로 해석되므로 저장하지 않았습니다. 문장을 기호가 아닌 단어로 시작하세요."
write.splitFields:
  en: "The project demands an approval, a test or a status that the new requirement would not have earned. Copy the proposed text, and add the requirement yourself."
  ko: "이 프로젝트에서는 승인, 시험 또는 상태가 필수인데 새 요구사항은 이를 물려받을 수 없습니다. 개선안을 복사해 요구사항을 직접 추가하세요."
write.splitGrammar:
  en: "The grammar that this document imports could not be read, so the fields of a new requirement are not known. Copy the proposed text, and add the requirement in StrictDoc."
  ko: "이 문서가 가져오는 문법 파일을 읽지 못해 새 요구사항의 필드를 정할 수 없습니다. 개선안을 복사해 StrictDoc에서 요구사항을 추가하세요."
write.sdocValue:
  en: "StrictDoc could not read the new text here: a value of one line takes no second line and no link at its start, and no line may start with <<<. Make the change in the source text."
  ko: "StrictDoc이 읽을 수 없는 문장입니다. 한 줄짜리 값은 줄을 바꾸거나 링크로 시작할 수 없고, 어느 줄도 <<<로 시작할 수 없습니다. 원본에서 직접 수정하세요."
sdoc.openValue:
  en: "The value that starts here has no closing <<<."
  ko: "여기서 시작하는 값에 닫는 <<<가 없습니다."
doorstop.noItem:
  en: "This is no Doorstop item: it must be a map with a text."
  ko: "Doorstop 항목이 아닙니다. text가 있는 맵이어야 합니다."
mapping.uncertain:
  en: "It is not certain that column {1} of {0} holds the requirements. Check it under File > Table Mapping, or set \"mappings\" in shallot.yaml."
  ko: "{0}의 {1}열에 요구사항이 있는지 확실하지 않습니다. 파일 > 표 매핑에서 확인하거나 shallot.yaml에 \"mappings\"를 지정하세요."
write.onlyText:
  en: "Only the text within a paragraph or a cell can be changed here. Add, remove and move them in the file's own program."
  ko: "여기서는 문단이나 셀 안의 텍스트만 수정할 수 있습니다. 문단과 셀의 추가, 삭제, 이동은 원래 프로그램에서 하세요."
write.fixedText:
  en: "The change reaches into a field, a formula, moved text or the end of a paragraph, so nothing was written. Copy the proposed text, and put it in with the file's own program."
  ko: "변경 범위에 필드, 수식, 이동된 텍스트 또는 문단 끝이 포함되어 저장하지 않았습니다. 개선안을 복사해 원래 프로그램에서 붙여 넣으세요."
write.formula:
  en: "{0} is a formula, which a text would replace. Copy the proposed text, and change what the formula reads."
  ko: "{0} 셀에 텍스트를 넣으면 수식이 사라집니다. 개선안을 복사해 수식이 참조하는 값을 수정하세요."
write.notText:
  en: "{0} is a number, a name or another value that is not free text. Change it in the file's own program."
  ko: "{0}의 값은 숫자나 이름처럼 형식이 정해져 있습니다. 원래 프로그램에서 수정하세요."
write.tooLong:
  en: "The text of {0} would be longer than the {1} characters that it may have."
  ko: "{0}의 텍스트가 최대 길이({1}자)를 넘게 됩니다."
write.notEditable:
  en: "The file marks {0} as not editable. Copy the proposed text, and send it to its owner."
  ko: "파일에 {0} 값이 편집 불가로 표시되어 있습니다. 개선안을 복사해 소유자에게 보내세요."
write.simplified:
  en: "The text of {0} only stands for a richer original. Copy the proposed text, and change it in the tool that exported it."
  ko: "{0}의 텍스트는 원본을 단순화한 것입니다. 개선안을 복사해 이 파일을 내보낸 도구에서 수정하세요."
write.pdf:
  en: "A PDF is only read. Copy the proposed text into the document that it was made from, or export a report."
  ko: "PDF는 수정할 수 없습니다. 개선안을 복사해 원본 문서에 붙여 넣거나 보고서를 내보내세요."
write.split:
  en: "A split needs a new row, which Shallot does not add to this kind of table. Copy the proposed text, and add the row yourself."
  ko: "분리하려면 행을 추가해야 하는데 이 종류의 표에서는 지원하지 않습니다. 개선안을 복사해 행을 직접 추가하세요."
write.sharedBlock:
  en: "The requirement at {0} shares its row or its line with another, so there is no block to copy for the new one. Copy the proposed text, and put it in with the file's own program."
  ko: "{0}의 요구사항은 다른 요구사항과 같은 행이나 줄에 있어 새 요구사항으로 복사할 단위가 없습니다. 개선안을 복사해 원래 프로그램에서 붙여 넣으세요."
write.splitObject:
  en: "A split needs a new object, whose identifier only the owning tool can give. Copy the proposed text, and add the object there."
  ko: "분리하려면 새 객체가 필요한데 식별자는 요구사항 관리 도구만 부여할 수 있습니다. 개선안을 복사해 그 도구에서 객체를 추가하세요."
write.rowInUse:
  en: "A formula, a comment or a rule of the workbook refers to the row that would be removed. Remove the row in Excel."
  ko: "삭제할 행을 수식, 메모 또는 규칙이 참조하고 있습니다. Excel에서 행을 삭제하세요."
place.line:
  en: "line {0}"
  ko: "{0}행"
place.page:
  en: "page {0}"
  ko: "{0}쪽"
place.row:
  en: "table {0}, row {1}"
  ko: "표 {0}의 {1}행"
place.paragraph:
  en: "paragraph {0}"
  ko: "{0}번째 문단"
write.openInOffice:
  en: "The file is open in an office program, so nothing was written. Close it there and try again. If it is not open, delete the lock file that was left beside it."
  ko: "파일이 오피스 프로그램에 열려 있어 저장하지 않았습니다. 파일을 닫고 다시 시도하세요. 열려 있지 않다면 같은 폴더에 남은 잠금 파일을 삭제하세요."
write.noBackup:
  en: "No backup could be kept in .shallot/backups, so nothing was written: {0}."
  ko: ".shallot/backups에 백업을 만들지 못해 저장하지 않았습니다: {0}."
recovery.keptIn:
  en: "Text that was not saved when Shallot last ended no longer fits this file. It is kept in {0}."
  ko: "지난번 종료 때 저장하지 않은 내용이 있으나 그사이 파일이 변경되어 복구하지 못했습니다. 그 내용은 {0}에 보관했습니다."
file.tooIndented:
  en: "This line is indented by more than {0} columns, which is deeper than Shallot reads."
  ko: "이 줄의 들여쓰기가 Shallot이 읽을 수 있는 한도({0}칸)를 넘습니다."
file.statementTooLong:
  en: "The requirement that starts here has more than {0} characters, the most that Shallot checks."
  ko: "여기서 시작하는 요구사항의 길이가 Shallot이 검사할 수 있는 한도({0}자)를 넘습니다."
file.outside:
  en: "This leads out of the project, to {0}, and was not read. Open that file by name, or list it under needs_json in shallot.yaml."
  ko: "프로젝트 밖({0})을 가리키므로 읽지 않았습니다. 그 파일을 직접 열거나 shallot.yaml의 needs_json에 적으세요."
write.outside:
  en: "This leads out of the project, to {0}, so nothing was written."
  ko: "프로젝트 밖({0})을 가리키므로 저장하지 않았습니다."
