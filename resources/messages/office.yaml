# Why a Word, Excel, HWPX or ReqIF file cannot take a change. {0} is the place.
write.cannotCarry:
  en: "The change would part a link, or raised or lowered letters, from their words in {0}. Copy the proposed text, and put it in with the file's own program."
  ko: "{0}의 링크나 위·아래 첨자를 유지한 채로는 변경할 수 없습니다. 개선안을 복사해 원래 프로그램에서 붙여 넣으세요."
write.objectInside:
  en: "The change would part a picture, an equation or a note from its words in {0}. Copy the proposed text, and put it in with the file's own program."
  ko: "이대로 변경하면 {0}의 그림, 수식 또는 각주가 본문과 분리됩니다. 개선안을 복사해 원래 프로그램에서 붙여 넣으세요."
write.acrossParagraphs:
  en: "The change reaches from one paragraph of {0} into the next. Copy the proposed text, and put it in with the file's own program."
  ko: "{0}에서 여러 문단에 걸친 변경입니다. 개선안을 복사해 원래 프로그램에서 붙여 넣으세요."
write.overLimit:
  en: "The text of {0} would be longer than the file allows."
  ko: "{0}의 텍스트가 파일에서 허용하는 길이를 넘게 됩니다."
write.boundControl:
  en: "Word fills in the text of {0} from stored data, and would undo the change. Copy the proposed text, and put it in with Word."
  ko: "{0}의 텍스트는 Word가 저장된 데이터로 다시 채우므로 변경이 사라집니다. 개선안을 복사해 Word에서 붙여 넣으세요."
write.lockedControl:
  en: "The text of {0} is in a locked content control. Unlock it in Word, or send the proposed text to the document's owner."
  ko: "{0}의 텍스트가 잠긴 콘텐츠 컨트롤 안에 있습니다. Word에서 잠금을 풀거나 개선안을 문서 소유자에게 보내세요."
write.protected:
  en: "The document is protected against editing at {0}. Stop the protection in Word, or send the proposed text to the document's owner."
  ko: "문서의 {0} 부분은 편집이 제한되어 있습니다. Word에서 보호를 해제하거나 개선안을 문서 소유자에게 보내세요."
write.commentsOnly:
  en: "The document is protected, and allows only comments at {0}. Defer the finding to leave a comment, or stop the protection in Word."
  ko: "보호된 문서여서 {0}에는 메모만 달 수 있습니다. 지적 사항을 보류해 메모를 남기거나 Word에서 보호를 해제하세요."
write.readOnly:
  en: "The file's author has marked it as read-only or final, so {0} cannot be changed. Remove the mark in its own program, or send the proposed text to the author."
  ko: "작성자가 읽기 전용 또는 최종본으로 표시한 파일이어서 {0}의 텍스트를 바꿀 수 없습니다. 원래 프로그램에서 표시를 해제하거나 개선안을 작성자에게 보내세요."
write.signed:
  en: "The file is digitally signed, and a change at {0} would break the signature. Work on an unsigned copy."
  ko: "전자 서명된 파일이어서 {0}의 텍스트를 바꾸면 서명이 무효가 됩니다. 서명되지 않은 사본에서 작업하세요."
write.lockedCell:
  en: "The cell at {0} is locked and protected. Lift the protection in the file's own program, or send the proposed text to its owner."
  ko: "{0} 셀은 잠겨 보호되고 있습니다. 원래 프로그램에서 보호를 해제하거나 개선안을 소유자에게 보내세요."
write.choice:
  en: "{0} takes only the values of a list. Change the list in Excel."
  ko: "{0}에는 목록에 있는 값만 넣을 수 있습니다. Excel에서 목록을 바꾸세요."
excel.hiddenCells:
  en: "{0} hidden {0|cell|cells} of the sheet “{1}” may hold requirements and {0|was|were} not read, starting at {2}. Unhide or unfilter them in Excel to review them."
  ko: "“{1}” 시트에서 요구사항일 수 있는 숨겨진 셀 {0}개({2}부터)를 읽지 않았습니다. 검토하려면 Excel에서 숨기기나 필터를 해제하세요."
