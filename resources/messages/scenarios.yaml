gherkin.badLanguages:
  en: "This is not Cucumber’s gherkin-languages.json: it must map each language code to its keywords."
  ko: "Cucumber의 gherkin-languages.json 형식이 아닙니다. 언어 코드마다 키워드가 있어야 합니다."
gherkin.openDocString:
  en: "This doc string is never closed."
  ko: "이 독스트링이 닫히지 않았습니다."
gherkin.danglingTag:
  en: "Tags must be followed by a Feature, a Rule, a Scenario or Examples."
  ko: "태그 다음에는 기능, 규칙, 시나리오, 예 중 하나가 와야 합니다."
gherkin.unknownLanguage:
  en: "No keywords are known for the language “{0}”. Check the code, or name Cucumber’s gherkin-languages.json under scenarios.languages in shallot.yaml."
  ko: "“{0}” 언어의 키워드를 모릅니다. 코드를 확인하거나, shallot.yaml의 scenarios.languages에 Cucumber의 gherkin-languages.json을 지정하세요."
gherkin.spaceInTag:
  en: "The tag “{0}” has a space in it."
  ko: "“{0}” 태그에 공백이 있습니다."
gherkin.cellCount:
  en: "This row has {0} {0|cell|cells}, and the table’s first row has {1}."
  ko: "이 행의 칸은 {0}개인데 표의 첫 행은 {1}개입니다."
gherkin.needsLanguage:
  en: "“{0}” uses another language’s keyword. Add the line “# language: {1}” at the top of the file."
  ko: "“{0}”에 다른 언어의 키워드가 쓰였습니다. 파일 맨 위에 “# language: {1}” 줄을 넣으세요."
gherkin.needsFeature:
  en: "“{0}” comes before the line “{1}:”, where only comments and tags may stand."
  ko: "“{0}”{0:이} “{1}:” 줄보다 앞에 있습니다. 그 앞에는 주석과 태그만 올 수 있습니다."
gherkin.misplaced:
  en: "“{0}” cannot stand here: the order is Feature, Background, then each Scenario with its steps and Examples."
  ko: "“{0}”{0:은} 여기에 올 수 없습니다. 기능, 배경, 그리고 단계와 예를 갖춘 시나리오 순서여야 합니다."
gherkin.mistyped:
  en: "“{0}” starts with no keyword. Was “{1}” meant?"
  ko: "“{0}”{0:이} 키워드로 시작하지 않습니다. “{1}”{1:을} 쓰려던 것인가요?"
gherkin.noStep:
  en: "“{0}” is no step, table row or title. Join it to the line above, or start it with a keyword or “#”."
  ko: "“{0}”{0:은} 단계도, 표의 행도, 제목도 아닙니다. 윗줄에 이어 쓰거나 키워드 또는 “#”로 시작하세요."
slot.cause:
  en: "⟨what leads to this outcome⟩"
  ko: "⟨이 결과가 나오는 조건⟩"
slot.obstacle:
  en: "⟨what makes the action invalid⟩"
  ko: "⟨동작을 받아들일 수 없는 조건⟩"
slot.refusal:
  en: "⟨the refusal that the user sees⟩"
  ko: "⟨사용자가 보게 되는 거부 결과⟩"
slot.outcome:
  en: "⟨the value or change that the user sees⟩"
  ko: "⟨사용자가 보게 되는 값이나 변화⟩"
scn.rejectedSuffix:
  en: "(refused)"
  ko: "(거부)"
