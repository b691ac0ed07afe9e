# A document's habits, the project's own conventions, and the verdicts that follow from what is shown.
habit.key-words:
  en: "key words in capitals"
  ko: "대문자 키워드"
habit.no-binding-word:
  en: "no binding word"
  ko: "의무 표현 없음"
habit.outline:
  en: "the outline style (개조식)"
  ko: "개조식"
habit.case:
  en: "This is one case of a habit of the document, which has one finding for all of them. It lowers no score."
  ko: "문서 전체에서 반복되는 작성 습관의 한 사례입니다. 같은 사례는 문서 단위의 지적 사항 하나로 묶으며, 점수에는 반영하지 않습니다."
decide.noHabit:
  en: "{0} is no open question about a habit, so there is nothing to convert or keep."
  ko: "{0}{0:은} 작성 습관에 대한 미결 지적 사항이 아니므로 변환하거나 유지할 수 없습니다."
decide.nothingToConvert:
  en: "None of the cases can be converted automatically. Edit them, or keep the habit as house style."
  ko: "자동으로 변환할 수 있는 사례가 없습니다. 직접 고치거나 작성 관례로 유지하세요."
cli.habitHint:
  en: "Answer with: decide PATH {0} {1}"
  ko: "결정 방법: decide PATH {0} {1}"
cli.kept:
  en: "{0} is kept as house style, in shallot.yaml."
  ko: "{0}{0:을} 작성 관례로 유지하도록 shallot.yaml에 저장했습니다."
cli.converted:
  en: "Converted {0} of {1} {1|case|cases}."
  ko: "사례 {1}건 중 {0}건을 변환했습니다."
report.learntWording:
  en: "Few requirements link to a test, so verifiability is judged from the wording."
  ko: "시험에 연결된 요구사항이 적어 검증 가능성은 문장으로 판단합니다."
report.learntLinks:
  en: "Tests are looked for in the project's own links: {0}."
  ko: "시험은 프로젝트가 쓰는 링크에서 찾습니다: {0}."
report.learntFields:
  en: "Where a type declares no fields, those that the project uses are required: {0}."
  ko: "필수 필드를 선언하지 않은 유형에는 프로젝트가 실제로 쓰는 필드를 요구합니다: {0}."
report.strict:
  en: "The style is strict: every sentence is held to the letter of the rules, whatever its document's habits."
  ko: "엄격 모드입니다. 문서의 작성 관례와 관계없이 모든 문장에 규칙을 글자 그대로 적용합니다."
report.keptStyles:
  en: "Kept as house style: {0}."
  ko: "작성 관례로 유지한 것: {0}."
reference.twoSeverities:
  en: "{0}; {1} when strict"
  ko: "{0}, 엄격 모드에서는 {1}"
criterion.onlyNoted:
  en: "Only a note speaks against it: the document's habit, or too slight to raise."
  ko: "문서의 작성 습관이거나 사소한 문제여서 참고로만 표시합니다."
score.oneObligation:
  en: "It demands one thing."
  ko: "한 가지만 요구합니다."
score.severalObligations:
  en: "It demands several things: {0}."
  ko: "여러 가지를 요구합니다: {0}."
score.noFinding:
  en: "Not scored, since no finding holds that against this requirement."
  ko: "관련된 지적 사항이 없어 점수를 매기지 않았습니다."
score.seeFinding:
  en: "See {0}."
  ko: "{0} 지적 사항을 참고하세요."
score.ownFields:
  en: "(Nothing is declared for “{0}”, so these are the fields that the project uses.)"
  ko: "(“{0}” 유형에 선언된 필드가 없어 프로젝트가 실제로 쓰는 필드를 기준으로 했습니다.)"
score.noLinks:
  en: "The project has no links."
  ko: "프로젝트에 링크가 없습니다."
score.nothingOpenOrLinked:
  en: "Nothing is left open. Links were not checked, since the project has none."
  ko: "미정인 부분이 없습니다. 프로젝트에 링크가 없어 링크는 검사하지 않았습니다."
score.noParent:
  en: "No link leads to a parent."
  ko: "상위 요구사항과 연결된 링크가 없습니다."
score.noChild:
  en: "Nothing derives from it."
  ko: "하위 요구사항이 없습니다."
score.noTest:
  en: "No test is linked."
  ko: "연결된 시험이 없습니다."
report.unknownIds:
  en: "Links to ids that start with {0} lead outside what was opened, and were not checked."
  ko: "{0}{0:으로} 시작하는 ID는 검토 범위 밖에 있어 그 링크를 검사하지 않았습니다."
