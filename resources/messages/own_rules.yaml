# A project's own rules, profiles, and the settings that end a finding.
own.needsKind:
  en: "The rule “{0}” must have exactly one of these keys: words, pattern, template, field, question."
  ko: "“{0}” 규칙에는 words, pattern, template, field, question 중 하나만 있어야 합니다."
own.unknownKey:
  en: "A rule with “{1}” has no key “{0}”. It can have: {2}."
  ko: "“{1}” 규칙에는 “{0}” 키를 쓸 수 없습니다. 쓸 수 있는 키: {2}."
own.mistyped:
  en: "“{0}” is unknown. Did you mean “{1}”?"
  ko: "“{0}”{0:은} 알 수 없는 이름입니다. “{1}”{1:을} 쓰려던 것입니까?"
own.needsQuotes:
  en: "A text is expected here. Put it in quotes if it starts with a bracket or has a colon in it."
  ko: "여기에는 문자열을 써야 합니다. 괄호로 시작하거나 콜론이 들어 있으면 따옴표로 감싸세요."
own.oneField:
  en: "A rule is about one field. Write a rule for each."
  ko: "규칙 하나에는 속성을 하나만 지정할 수 있습니다. 속성마다 규칙을 따로 만드세요."
own.repeatedId:
  en: "There is already a rule “{0}”."
  ko: "“{0}” 규칙이 이미 있습니다."
own.badId:
  en: "“{0}” cannot be a rule’s id. Use Latin letters, digits and at least one hyphen, as in ACME-JARGON."
  ko: "“{0}”{0:은} 규칙 ID로 쓸 수 없습니다. ACME-JARGON처럼 영문자와 숫자를 쓰고 하이픈을 하나 이상 넣으세요."
own.takenId:
  en: "Ids that start with “{0}” are kept for built-in rules."
  ko: "“{0}”{0:으로} 시작하는 ID는 기본 규칙 전용입니다."
own.badExpression:
  en: "“{0}” is no regular expression: {1}."
  ko: "“{0}”{0:은} 올바른 정규식이 아닙니다: {1}."
own.costlyExpression:
  en: "The regular expression “{0}” can take too long. Avoid a repeat within a repeat, such as (a+)+."
  ko: "정규식 “{0}”{0:은} 검사 시간이 너무 오래 걸릴 수 있습니다. (a+)+처럼 반복 안에 반복을 넣지 마세요."
own.costlyPattern:
  en: "The pattern is too costly: written out, it has more than {0} steps. Use smaller counts, or a list of words."
  ko: "패턴이 너무 복잡합니다. 풀어 쓰면 {0}단계를 넘습니다. 반복 횟수를 줄이거나 단어 목록을 쓰세요."
own.tooManyPatterns:
  en: "A rule can have at most {0} patterns. For many words, use “words”."
  ko: "규칙 하나에는 패턴을 {0}개까지 쓸 수 있습니다. 단어가 많으면 “words”를 쓰세요."
own.unexpected:
  en: "The pattern cannot have “{0}” at this place. Write … for any words, and a backslash before a sign that is meant as it stands."
  ko: "패턴의 이 위치에는 “{0}”{0:을} 쓸 수 없습니다. 임의의 단어는 …로 쓰고, 기호 자체를 찾으려면 앞에 역슬래시를 붙이세요."
own.unclosed:
  en: "The pattern lacks a closing “{0}”."
  ko: "패턴에 닫는 기호 “{0}”{0:이} 없습니다."
own.matchesNothing:
  en: "The pattern, its marked part and anything that it repeats must each take at least one word."
  ko: "패턴 전체, [ ]로 표시한 부분, 반복하는 부분은 각각 단어 하나 이상과 일치해야 합니다."
own.oneMark:
  en: "A pattern can mark only one place with [ and ]."
  ko: "[ ]는 패턴 하나에 한 번만 쓸 수 있습니다."
own.unknownTerm:
  en: "A pattern cannot ask for “{0}”. It can ask for: {1}."
  ko: "패턴에는 “{0}”{0:을} 쓸 수 없습니다. 쓸 수 있는 이름: {1}."
own.notOneWord:
  en: "“{0}” is more than one word. Write it outside < and >."
  ko: "“{0}”{0:은} 한 단어가 아닙니다. < > 밖에 쓰세요."
own.missesExample:
  en: "{0} finds nothing in a bad example: {1}"
  ko: "{0} 규칙이 나쁜 예에서 아무것도 찾지 못합니다: {1}"
own.faultsExample:
  en: "{0} finds fault with a good example: {1}"
  ko: "{0} 규칙이 좋은 예를 지적합니다: {1}"
own.noExample:
  en: "{0} has no bad example, so nothing shows that it works."
  ko: "{0} 규칙에는 나쁜 예가 없어 동작을 확인할 수 없습니다."
own.tested:
  en: "Own rules: {0}. Examples: {1}. Failed: {2}."
  ko: "자체 규칙 {0}개, 예문 {1}개, 실패 {2}개."
own.say.forbidden:
  en: "“{0}” is not to be used here."
  ko: "“{0}”{0:은} 쓰지 않기로 한 표현입니다."
own.say.replace:
  en: "Write “{1}” instead of “{0}”."
  ko: "“{0}” 대신 “{1}”{1:을} 쓰세요."
own.say.delete:
  en: "“{0}” is to be left out."
  ko: "“{0}”{0:은} 빼야 하는 표현입니다."
own.say.template:
  en: "The sentence does not have the agreed form: {1}."
  ko: "정해진 문형에 맞지 않는 문장입니다: {1}."
own.say.missing:
  en: "The requirement has no “{1}”."
  ko: "요구사항에 “{1}” 속성이 없습니다."
own.say.value:
  en: "“{1}” is “{0}”, but must be one of: {2}."
  ko: "“{1}” 값이 “{0}”입니다. 다음 중 하나여야 합니다: {2}."
own.say.form:
  en: "“{1}” is “{0}”, which does not have the form {2}."
  ko: "“{1}” 값 “{0}”{0:이} 정해진 형식({2})에 맞지 않습니다."
own.say.repeated:
  en: "“{1}” is “{0}”, as it is in {2}."
  ko: "“{1}” 값 “{0}”{0:이} {2}의 값과 같습니다."
own.how.forbidden:
  en: "Say it in other words."
  ko: "다른 표현으로 바꾸세요."
own.how.replace:
  en: "Use the preferred words."
  ko: "권장 표현으로 바꾸세요."
own.how.delete:
  en: "Delete the words."
  ko: "해당 표현을 삭제하세요."
own.how.template:
  en: "Reword the sentence so that it has that form."
  ko: "정해진 문형에 맞게 문장을 고치세요."
own.how.missing:
  en: "Add the attribute."
  ko: "속성을 추가하세요."
own.how.value:
  en: "Use one of the agreed values."
  ko: "정해진 값 중 하나를 쓰세요."
own.how.form:
  en: "Write the value in the agreed form."
  ko: "정해진 형식으로 값을 쓰세요."
own.how.repeated:
  en: "Give each requirement a value of its own."
  ko: "요구사항마다 서로 다른 값을 쓰세요."
own.how.question:
  en: "A reviewer answers this on the Assess page."
  ko: "검토자가 평가 페이지에서 답합니다."
own.title.words:
  en: "Words to avoid: {0}"
  ko: "피해야 할 표현: {0}"
own.title.pattern:
  en: "Wording that is to be avoided"
  ko: "피해야 할 문구"
own.title.template:
  en: "Not the agreed sentence form"
  ko: "정해진 문형이 아님"
own.title.field:
  en: "Attribute: {0}"
  ko: "속성: {0}"
own.why.project:
  en: "It is one of this project’s own rules."
  ko: "이 프로젝트의 자체 규칙입니다."
own.why.profile:
  en: "It is a rule of the profile “{0}”."
  ko: "“{0}” 프로필의 규칙입니다."
meaning.own:
  en: "With “{0}” replaced or deleted, the requirement may ask for something else."
  ko: "“{0}”{0:을} 바꾸거나 삭제하면 요구하는 내용이 달라질 수 있습니다."
profile.needsHead:
  en: "This is no profile. A profile starts with its name and its version, as in “profile: {name: ACME guide, version: 1}”."
  ko: "프로필이 아닙니다. 프로필은 “profile: {name: ACME guide, version: 1}”처럼 이름과 버전으로 시작해야 합니다."
profile.missing:
  en: "There is no profile “{0}”. Name a file, or one of these: {1}."
  ko: "“{0}” 프로필이 없습니다. 파일 경로나 다음 이름 중 하나를 쓰세요: {1}."
profile.circle:
  en: "The profile “{0}” extends itself, directly or through others."
  ko: "“{0}” 프로필이 직접 또는 다른 프로필을 거쳐 자기 자신을 확장합니다."
profile.tooMany:
  en: "A project can extend at most {0} profiles."
  ko: "프로필은 {0}개까지 확장할 수 있습니다."
profile.notShared:
  en: "“{0}” is about one project’s files, so it was ignored in a profile."
  ko: "“{0}”{0:은} 개별 프로젝트의 파일에 관한 설정이어서 프로필에서는 무시했습니다."
profile.named:
  en: "{0}, version {1}"
  ko: "{0} 버전 {1}"
report.profiles:
  en: "Profiles in force: {0}."
  ko: "적용한 프로필: {0}."
report.ownRules:
  en: "The project’s own rules: {0}."
  ko: "프로젝트 자체 규칙: {0}."
report.allowedWords:
  en: "Words that the project allows: {0}."
  ko: "프로젝트에서 허용한 표현: {0}."
quiet.words:
  en: "{0} has been rejected {2} times for “{1}”."
  ko: "“{1}”에 대한 {0} 지적을 {2}번 기각했습니다."
quiet.rule:
  en: "{0} has been rejected {1} times, and never heeded."
  ko: "{0} 지적을 {1}번 기각했고 받아들인 적은 없습니다."
quiet.allow:
  en: "Let {0} allow “{1}”"
  ko: "{0}에서 “{1}” 허용"
quiet.note:
  en: "Make {0} a note"
  ko: "{0}{0:을} 참고로 낮추기"
quiet.off:
  en: "Turn {0} off"
  ko: "{0} 끄기"
quiet.inYaml:
  en: "This in shallot.yaml would end it: {0}"
  ko: "shallot.yaml에 다음을 넣으면 더 이상 지적하지 않습니다: {0}"
cli.about.profiles:
  en: "Lists the profiles that come with Shallot, or writes the project’s rules and settings as one."
  ko: "기본 제공 프로필을 나열하거나, 프로젝트의 규칙과 설정을 프로필 파일로 내보냅니다."
own.excusesExample:
  en: "{0} passes over a bad example because of its own exceptions or conditions: {1}"
  ko: "{0} 규칙이 예외 표현이나 적용·제외 조건 때문에 나쁜 예를 지나칩니다: {1}"
