# Binary Hangul files, OpenDocument, web pages, and the old formats of Office.
file.compoundDamaged:
  en: "The file is damaged or cut short: its directory of streams cannot be followed. Save it again from its own program."
  ko: "파일이 손상되었거나 잘려서 스트림 목록을 읽을 수 없습니다. 원래 프로그램에서 다시 저장하세요."
file.compoundTooLarge:
  en: "The file has more than {0} streams or nests them more than {1} deep, the most that Shallot reads."
  ko: "스트림 수가 {0}개를 넘거나 중첩 깊이가 {1}단계를 넘어 읽을 수 없습니다."
file.streamMissing:
  en: "The file has no stream {0}, so it is damaged or is not what its name says."
  ko: "파일에 {0} 스트림이 없습니다. 손상되었거나 확장자와 실제 형식이 다릅니다."
file.streamDamaged:
  en: "The file's stream {0} is damaged."
  ko: "파일의 {0} 스트림이 손상되었습니다."
file.noHwp:
  en: "This is no Hangul document, or it is cut short or locked by a security program. Save it again from Hancom Office."
  ko: "한글 문서가 아니거나, 파일이 잘렸거나, 보안 프로그램으로 잠겨 있습니다. 한글에서 다시 저장하세요."
file.hwpOld:
  en: "This is a document of HWP 3 (Hangul 97) or earlier, which Shallot does not read. Open it in Hancom Office and save it as .hwp or .hwpx."
  ko: "HWP 3(한글 97) 이전 형식의 문서여서 읽을 수 없습니다. 한글에서 열어 .hwp 또는 .hwpx로 저장하세요."
file.hwpml:
  en: "Despite its name this is HWPML, an XML format that Shallot does not read. Open it in Hancom Office and save it as .hwp or .hwpx."
  ko: "확장자와 달리 HWPML(XML) 형식이어서 읽을 수 없습니다. 한글에서 열어 .hwp 또는 .hwpx로 저장하세요."
file.hwpDrm:
  en: "The file is protected by DRM. Ask its owner for a copy without the protection."
  ko: "DRM(문서 보안)이 적용된 파일입니다. 소유자에게 보안이 해제된 사본을 요청하세요."
file.hwpCertificate:
  en: "The file is encrypted with a certificate. Save a copy without the encryption."
  ko: "인증서로 암호화된 파일입니다. 암호화를 해제한 사본을 저장하세요."
file.hwpDistribution:
  en: "This is a distribution document, whose author has restricted its use. Ask the author for the original, or for a PDF."
  ko: "작성자가 사용을 제한한 배포용 문서입니다. 작성자에게 원본이나 PDF를 요청하세요."
file.hwpSigned:
  en: "The file is digitally signed. Work on an unsigned copy."
  ko: "전자 서명된 파일입니다. 서명되지 않은 사본에서 작업하세요."
file.hwpTooLarge:
  en: "The document is larger than Shallot reads: {0} MiB unpacked, {1} records, {2} MiB in one record, and {3} levels of nesting."
  ko: "문서가 Shallot이 읽을 수 있는 한도(압축을 푼 크기 {0} MiB, 레코드 {1}개, 레코드당 {2} MiB, 중첩 {3}단계)를 넘습니다."
write.hwpTracked:
  en: "The document tracks changes, and an edit at {0} would not show in Hancom Office. Finish the tracking there, or save it as .hwpx."
  ko: "변경 내용을 추적 중인 문서여서 {0}의 텍스트를 고쳐도 한글에 표시되지 않습니다. 한글에서 추적을 끝내거나 .hwpx로 저장하세요."
write.hwpUnusual:
  en: "The records of {0} are laid out in a way that Shallot could not write back unchanged, so nothing was written. Save the file once in Hancom Office."
  ko: "{0}의 레코드 구성을 그대로 다시 쓸 수 없어 아무것도 저장하지 않았습니다. 한글에서 파일을 한 번 저장한 뒤 다시 시도하세요."
hwp.notice:
  en: "본 제품은 한글과컴퓨터의 한글 문서 파일(.hwp) 공개 문서를 참고하여 개발하였습니다.\n(This product was developed with reference to Hancom's published document on the .hwp file format.)"
  ko: "본 제품은 한글과컴퓨터의 한글 문서 파일(.hwp) 공개 문서를 참고하여 개발하였습니다."
file.noOpenDocument:
  en: "This is not the kind of OpenDocument file that its name says."
  ko: "확장자와 실제 OpenDocument 형식이 다릅니다."
write.repeatedCell:
  en: "{0} is stored as one with its equal neighbours, which would change too. Copy the proposed text, and put it in with the file's own program."
  ko: "{0} 셀은 내용이 같은 이웃 셀과 함께 저장되어 있어 이 셀만 바꿀 수 없습니다. 개선안을 복사해 원래 프로그램에서 붙여 넣으세요."
file.htmlTooLarge:
  en: "The page nests its tags more than {0} deep or has more than {1} of them, the most that Shallot reads."
  ko: "태그의 중첩 깊이가 {0}단계를 넘거나 태그 수가 {1}개를 넘어 읽을 수 없습니다."
write.html:
  en: "A web page is only read. Copy the proposed text into the tool that exported it, or export a report."
  ko: "웹 페이지는 읽기만 합니다. 개선안을 복사해 내보낸 도구에 붙여 넣거나 보고서를 내보내세요."
skipped.webPage:
  en: "a web page that is generated, or does not call itself a specification. Open it by name to review it"
  ko: "자동 생성되었거나 명세서로 보이지 않는 웹 페이지입니다. 검토하려면 파일을 직접 여세요"
file.saveAs:
  en: "Shallot reads .{0} files through LibreOffice, which is not installed. Install it, or open the file in its own program and save it as .{1}."
  ko: ".{0} 파일을 읽으려면 LibreOffice가 필요합니다. LibreOffice를 설치하거나, 원래 프로그램에서 열어 .{1} 형식으로 저장하세요."
file.notConverted:
  en: "LibreOffice could not convert the file. It may be damaged, or have a password. Open it in its own program and save it as .{0}."
  ko: "LibreOffice가 파일을 변환하지 못했습니다. 손상되었거나 암호가 설정되었을 수 있습니다. 원래 프로그램에서 열어 .{0} 형식으로 저장하세요."
file.convertedTooSlowly:
  en: "LibreOffice had not converted the file after {0} seconds, and was stopped. Open the file in its own program and save it as .{1}."
  ko: "LibreOffice가 {0}초 안에 변환을 마치지 못해 중단했습니다. 원래 프로그램에서 열어 .{1} 형식으로 저장하세요."
file.converted:
  en: "This is a copy that LibreOffice has converted, and it cannot be changed. Save it as .{0} to accept findings in it."
  ko: "LibreOffice가 변환한 사본이어서 수정할 수 없습니다. 지적 사항을 반영하려면 .{0} 형식으로 저장하세요."
write.converted:
  en: "The file is in an old format, which Shallot does not write. Save it in the new format first, in the File menu or with shallot-cli convert."
  ko: "구버전 형식의 파일에는 쓸 수 없습니다. 먼저 파일 메뉴나 shallot-cli convert로 새 형식으로 저장하세요."
file.notLegacy:
  en: "Only .doc and .xls files are converted."
  ko: ".doc와 .xls 파일만 변환할 수 있습니다."
file.convertedExists:
  en: "A file of this name is there already, and was not replaced. Open that one, or rename it."
  ko: "같은 이름의 파일이 이미 있어 덮어쓰지 않았습니다. 그 파일을 열거나 이름을 바꾸세요."
