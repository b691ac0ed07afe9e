# How the lines of a Korean requirement hang together. Morphemes tell the rest.

# A line cannot end in the first, or start with the second.
ko-words-before-more: [및, 또는, 혹은, 그리고, 내지, 시, 때, 경우, 후, 뒤, 동안, 수, 위해, 통해, 대해, 따라, 만큼]
ko-words-after-more: [및, 또는, 혹은, 등~, 수 있*, 수 없*, 시, 때, 경우~, 후, 이내~, 이상의, 이하의]
ko-units-after-decimals: [초~, 초마다, 초간, 분~, 분마다, 분간, 시간~, 시간마다, 배~, 미터*, 개월*, 퍼센트*, 이상~, 이하~, 미만~]
ko-proviso-openers: [단, 다만, 단서]
ko-no-proviso: [단 하나*, 단 한, 단 1]
ko-list-announcers: [
  다음과 같*, 아래와 같*, 하기와 같*, 다음의, 아래의, 하기의, 다음 각, 아래 각, 다음 중, 아래 중, 다음을, 다음 사항*, 아래 사항*, 다음 항목*, 아래 항목*,
  다음 내용*, 아래 내용*, 다음 정보*, 아래 정보*, 다음 기능*, 아래 기능*, 다음 조건*, 아래 조건*, 다음 기준*, 아래 기준*, 다음 절차*, 아래 절차*, 다음 경우*]
ko-example-labels: [예, 예시, 주, 참고, ex, e.g]
# They close a line of an outline as a verb would.
ko-outline-predicates: ['*가능', 가능하*, 가능함, 가능합니다, '*불가', 불가능*, 불가하*, 불가함, 필요, 필요하*, 필요함, 필수*, 금지, 원칙*, 요망,
  좋겠*]
ko-explaining-openers: [즉, 왜냐하면, 이는, 그 이유는, 예컨대, 가령, 현재는, 기존에는]
ko-explaining-closers: [때문*, 위함*, 위해서*, 것으로 본다, 것으로 봄, 것으로 봅니다]
acceptance-labels: [인수 기준, 인수 조건, 수용 기준, 검증 기준, 검증 방법, 합격 기준]
