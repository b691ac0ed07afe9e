write.inTextBox:
  en: "{0} is in a text box, which Shallot does not change. Copy the proposed text, and put it in with Word."
  ko: "{0}의 글은 텍스트 상자 안에 있어 Shallot에서 고칠 수 없습니다. 제안 문장을 복사해 Word에서 넣으십시오."
