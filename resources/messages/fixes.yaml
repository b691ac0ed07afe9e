# The classes of fix, and what a fix changes in the demand. {0} are the words that the finding points at.
fix.changesMeaning:
  en: "Changes the meaning"
  ko: "의미가 바뀌는 수정"
fix.unwritable:
  en: "Wording to copy"
  ko: "복사해 쓸 문장"
fix.unwritableChange:
  en: "Wording to copy, which changes the meaning"
  ko: "복사해 쓸 문장(의미가 바뀜)"
fix.notWritten:
  en: "Cannot be written"
  ko: "파일에 쓸 수 없음"
change.leftToYou:
  en: "Not changed, since the fix changes the meaning. {0}"
  ko: "의미가 바뀌는 수정이어서 적용하지 않았습니다. {0}"
meaning.recommendation:
  en: "This makes an obligation of what was only recommended."
  ko: "권장 사항이 반드시 지켜야 하는 의무로 바뀝니다."
meaning.permission:
  en: "“{0}” only says that this is possible. Afterwards the system must allow it."
  ko: "“{0}”{0:은} 가능하다는 말일 뿐입니다. 수정하면 반드시 가능해야 한다는 의무가 됩니다."
meaning.description:
  en: "The sentence may only say how things are or will be. Afterwards it is an obligation."
  ko: "사실이나 예정을 설명하는 문장일 수 있습니다. 수정하면 의무가 됩니다."
meaning.escape:
  en: "Without “{0}” the requirement holds in every case."
  ko: "“{0}”{0:을} 빼면 예외 없이 지켜야 하는 요구사항이 됩니다."
meaning.purpose:
  en: "“{0}” is deleted, and nobody has to achieve it any more."
  ko: "“{0}”{0:이} 삭제되어, 그 목적을 이루어야 할 의무가 없어집니다."
meaning.ability:
  en: "“{0}” asks that it can be done. Afterwards it must be done."
  ko: "“{0}”{0:은} 할 수 있기만을 요구합니다. 수정하면 실제로 해야 합니다."
meaning.actor:
  en: "The requirement does not say who acts. This names one from the project's context, which is a guess."
  ko: "원문에는 누가 하는지가 없습니다. 프로젝트 설정에서 주체를 추측해 넣습니다."
meaning.word:
  en: "“{0}” may be a name. If it is, the requirement is about something else afterwards."
  ko: "“{0}”{0:은} 이름일 수 있습니다. 이름이라면 수정한 뒤에는 다른 대상을 가리키게 됩니다."
meaning.outcome:
  en: "The scenario passes or fails under other conditions afterwards."
  ko: "시나리오가 통과하는 조건이 달라집니다."
meaning.dependency:
  en: "The dependency on “{0}” is deleted."
  ko: "“{0}”에 대한 의존 관계가 삭제됩니다."
meaning.proposal:
  en: "This is a reviewer's own wording, which may ask for something else."
  ko: "검토자가 직접 쓴 문장이어서 요구하는 내용이 달라질 수 있습니다."
decide.oneAtATime:
  en: "This fix changes what is demanded, so it is only accepted by itself."
  ko: "요구하는 내용이 바뀌는 수정이어서 하나씩만 수락할 수 있습니다."
cli.skipped:
  en: "Skipped {0} {1} [{2}]: {3}"
  ko: "건너뜀 {0} {1} [{2}]: {3}"
cli.skippedBlocker:
  en: "A blocker is only fixed by `decide`."
  ko: "차단 등급의 지적은 `decide`로만 수정합니다."
cli.skippedMeaning:
  en: "{0} Use `decide` if you want that."
  ko: "{0} 그래도 바꾸려면 `decide`를 쓰세요."
cli.skippedCount:
  en: "Skipped {0} {0|fix|fixes}; standard error says why."
  ko: "수정 {0}건을 건너뛰었습니다. 이유는 표준 오류에 있습니다."
slot.condition:
  en: "when ⟨condition⟩"
  ko: "⟨조건⟩일 때"
slot.openingCondition:
  en: "When ⟨condition⟩"
  ko: "⟨조건⟩일 때"
