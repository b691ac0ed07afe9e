# The classes of fix, and what a fix changes in the demand. {0} are the words that the finding points at.
fix.changesMeaning:
  en: "Changes the meaning"
  ko: "의미가 바뀌는 개선안"
fix.unwritable:
  en: "Wording to copy"
  ko: "복사용 개선안"
fix.unwritableChange:
  en: "Wording to copy, which changes the meaning"
  ko: "복사용 개선안(의미가 바뀜)"
fix.notWritten:
  en: "Cannot be written"
  ko: "파일에 반영 불가"
change.leftToYou:
  en: "Not changed, since the fix changes the meaning. {0}"
  ko: "의미가 바뀌는 개선안이어서 적용하지 않았습니다. {0}"
meaning.recommendation:
  en: "This makes an obligation of what was only recommended."
  ko: "권고 사항이 반드시 지켜야 하는 의무로 바뀝니다."
meaning.permission:
  en: "“{0}” only says that this is possible. Afterwards the system must allow it."
  ko: "“{0}”{0:은} 가능하다는 뜻일 뿐입니다. 수정하면 시스템이 반드시 허용해야 하는 의무가 됩니다."
meaning.description:
  en: "The sentence may only say how things are or will be. Afterwards it is an obligation."
  ko: "사실이나 예정을 설명하는 문장일 수 있습니다. 수정하면 의무가 됩니다."
meaning.escape:
  en: "Without “{0}” the requirement holds in every case."
  ko: "“{0}”{0:을} 삭제하면 예외 없이 지켜야 하는 요구사항이 됩니다."
meaning.purpose:
  en: "“{0}” is deleted, and nobody has to achieve it any more."
  ko: "“{0}”{0:이} 삭제되어 그 목적을 달성할 의무가 없어집니다."
meaning.ability:
  en: "“{0}” asks that it can be done. Afterwards it must be done."
  ko: "“{0}”{0:은} 수행할 수 있는 능력만 요구합니다. 수정하면 실제로 수행할 의무가 됩니다."
meaning.actor:
  en: "The requirement does not say who acts. This names one from the project's context, which is a guess."
  ko: "원문에 주체가 명시되지 않아 프로젝트 설정을 바탕으로 추정한 주체를 넣습니다."
meaning.word:
  en: "“{0}” may be a name. If it is, the requirement is about something else afterwards."
  ko: "“{0}”{0:은} 고유 명칭일 수 있습니다. 그렇다면 수정 후에는 다른 대상을 가리키게 됩니다."
meaning.outcome:
  en: "The scenario passes or fails under other conditions afterwards."
  ko: "시나리오의 통과 조건이 달라집니다."
meaning.dependency:
  en: "The dependency on “{0}” is deleted."
  ko: "“{0}”에 대한 의존 관계가 삭제됩니다."
meaning.proposal:
  en: "This is a reviewer's own wording, which may ask for something else."
  ko: "검토자가 직접 쓴 문장이어서 요구하는 내용이 달라질 수 있습니다."
decide.oneAtATime:
  en: "This fix changes what is demanded, so it is only accepted by itself."
  ko: "요구 내용이 바뀌는 개선안은 하나씩만 수락할 수 있습니다."
cli.skipped:
  en: "Skipped {0} {1} [{2}]: {3}"
  ko: "건너뜀 {0} {1} [{2}]: {3}"
cli.skippedBlocker:
  en: "A blocker is only fixed by `decide`."
  ko: "치명 지적은 `decide`로만 수정할 수 있습니다."
cli.skippedMeaning:
  en: "{0} Use `decide` if you want that."
  ko: "{0} 그래도 적용하려면 `decide`를 사용하세요."
cli.skippedCount:
  en: "Skipped {0} {0|fix|fixes}; standard error says why."
  ko: "개선안 {0}건을 건너뛰었습니다. 사유는 표준 오류로 출력했습니다."
slot.actor:
  en: "⟨{0}, {1} or the user⟩"
  ko: "⟨{0}/{1}/사용자⟩는"
slot.system:
  en: the system
  ko: 시스템
slot.supplier:
  en: the supplier
  ko: 공급사
slot.condition:
  en: "when ⟨condition⟩"
  ko: "⟨조건⟩일 때"
slot.openingCondition:
  en: "When ⟨condition⟩"
  ko: "⟨조건⟩일 때"
