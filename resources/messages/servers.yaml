# The servers for editors and assistants, and what an assistant proposes.
cli.about.lsp:
  en: "Serves findings, fixes and explanations to an editor, on standard input and output."
  ko: "표준 입출력으로 편집기에 지적, 개선안, 설명을 제공합니다."
cli.about.mcp:
  en: "Lets an assistant read the project and make proposals, on standard input and output."
  ko: "표준 입출력으로 AI 어시스턴트가 프로젝트를 읽고 제안할 수 있게 합니다."
lsp.defer:
  en: "{0} · Defer “{1}” with a marker"
  ko: "{0} · “{1}” 보류(보류 표시 추가)"
lsp.reject:
  en: "{0} · Reject the finding on “{1}”"
  ko: "{0} · “{1}” 지적 기각"
lsp.rewrite:
  en: "Whole rewrite: {0}"
  ko: "전체 개선안: {0}"
lsp.fixAll:
  en: "Apply the {0} safe {0|fix|fixes} in this file"
  ko: "이 파일의 안전한 개선안 {0}건 적용"
lsp.unreadMessage:
  en: "Shallot could not read a message from the editor. If the findings no longer fit the text, open the file again. {0}"
  ko: "Shallot이 편집기의 메시지를 읽지 못했습니다. 지적 위치가 본문과 맞지 않으면 파일을 다시 여세요. {0}"
lsp.form.ubiquitous:
  en: "The <system> shall <response>."
  ko: "<주체>는 <대상>을 <동작>해야 한다."
lsp.form.event:
  en: "When <trigger>, the <system> shall <response> within <time>."
  ko: "<이벤트>할 때, <주체>는 <시간> 이내에 <대상>을 <동작>해야 한다."
lsp.form.state:
  en: "While <state>, the <system> shall <response>."
  ko: "<상태> 상태에서, <주체>는 <대상>을 <동작>해야 한다."
lsp.form.optional:
  en: "Where <feature>, the <system> shall <response>."
  ko: "<옵션> 옵션이 적용된 경우, <주체>는 <대상>을 <동작>해야 한다."
lsp.form.unwanted:
  en: "If <fault>, then the <system> shall <response> within <time>."
  ko: "<고장>이 발생한 경우, <주체>는 <시간> 이내에 <대상>을 <동작>해야 한다."
verdict.reword:
  en: "New wording"
  ko: "새 문장"
verdict.adopt:
  en: "Proposal adopted"
  ko: "제안 채택"
assist.nothing:
  en: "nothing"
  ko: "없음"
assist.failsGuard:
  en: "The rewrite adds, removes or moves a negation, an exception or a condition, adds or drops a whole demand, or weakens an obligation. No rewrite may do that. If the requirement is wrong there, propose a finding."
  ko: "부정, 예외, 조건을 추가·삭제·이동하거나, 요구 자체를 더하거나 빼거나, 의무를 약화하는 수정은 제안할 수 없습니다. 그 부분이 잘못되었다면 지적으로 제안하세요."
assist.undeclared:
  en: "The rewrite changes what you have not declared: {0}. Keep those as they are, or name them under “changes” if they are meant."
  ko: "선언하지 않은 변경이 있습니다: {0}. 원문대로 두거나, 의도한 변경이면 “changes”에 적으세요."
assist.failsRules:
  en: "The rewrite brings new major findings: {0}."
  ko: "수정한 문장에 중대한 지적이 새로 생깁니다: {0}."
assist.unsure:
  en: "Shallot could not analyse both wordings with certainty. Compare them yourself."
  ko: "두 문장을 확실하게 분석하지 못했습니다. 직접 비교하세요."
assist.sameWords:
  en: "It has the same words in the same order, but for punctuation and the place of a condition."
  ko: "문장 부호와 조건의 위치 외에는 단어와 순서가 같습니다."
assist.resolves:
  en: "It resolves {0}."
  ko: "해결되는 지적: {0}."
assist.introduces:
  en: "It brings {0}."
  ko: "새로 생기는 지적: {0}."
assist.answered:
  en: "A person has answered this question already."
  ko: "이미 사람이 답한 질문입니다."
assist.severalItems:
  en: "Several items have the id “{0}”. Name one by its key: {1}."
  ko: "ID가 “{0}”인 항목이 여러 개입니다. 키로 지정하세요: {1}."
assist.noRequirement:
  en: "“{0}” is no requirement, so the guard cannot compare a rewrite of it."
  ko: "“{0}”{0:은} 요구사항이 아니어서 수정 전후를 비교할 수 없습니다."
assist.badArguments:
  en: "The arguments do not fit the tool: {0}"
  ko: "도구의 인수가 올바르지 않습니다: {0}"
changed.polarity:
  en: "A negation or an exception comes or goes: {0} → {1}."
  ko: "부정이나 예외가 추가되거나 삭제됩니다: {0} → {1}."
changed.conditions:
  en: "The conditions, or what they hold for, change: {0} → {1}."
  ko: "조건이나 그 적용 범위가 바뀝니다: {0} → {1}."
changed.force:
  en: "How it binds changes: {0} → {1}."
  ko: "구속력이 바뀝니다: {0} → {1}."
changed.actor:
  en: "The actor changes: {0} → {1}."
  ko: "주체가 바뀝니다: {0} → {1}."
changed.action:
  en: "The action changes: {0} → {1}."
  ko: "동작이 바뀝니다: {0} → {1}."
changed.ability:
  en: "What is asked only as an ability seems to change: {0} → {1}."
  ko: "능력만 요구하는 동작이 달라지는 것으로 보입니다: {0} → {1}."
changed.quantities:
  en: "Values change: {0} → {1}. Check where each new one comes from."
  ko: "수치가 바뀝니다: {0} → {1}. 새 수치의 근거를 확인하세요."
changed.names:
  en: "Names change: {0} → {1}."
  ko: "명칭이 바뀝니다: {0} → {1}."
changed.words:
  en: "Words change: {0} → {1}."
  ko: "단어가 바뀝니다: {0} → {1}."
changed.order:
  en: "Words change places, which can reverse a meaning: {0} → {1}."
  ko: "단어의 순서가 바뀌어 뜻이 뒤바뀔 수 있습니다: {0} → {1}."
changed.split:
  en: "It is split. Check that each limit and condition stands in every part that it held for."
  ko: "요구사항을 분리합니다. 제한과 조건이 원래 적용되던 모든 부분에 들어 있는지 확인하세요."
