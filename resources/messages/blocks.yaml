write.inTextBox:
  en: "{0} is in a text box, which Shallot does not change. Copy the proposed text, and put it in with Word."
  ko: "{0}의 텍스트는 텍스트 상자 안에 있어 Shallot에서 수정할 수 없습니다. 개선안을 복사해 Word에서 붙여 넣으세요."
