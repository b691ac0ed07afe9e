# Phrases within Gherkin steps that a word list cannot hold, as regular expressions: one alternative a line, and {name}
# for another entry.
# They read a step in lower case, with every quotation and placeholder turned into "xxx".

be: |
  (?:is|are|was|were|(?:should|must|will|shall) be|ha(?:s|ve) been|gets?)
end: |
  [.!]?$

# --- Outcomes. These two read the step with its quotations.
failing-status: |
  (?:\b(?:status|code|http|responds? with|returns?)\b|상태|코드)\D{0,14}[45]\d\d\b|\b[45]\d\d\W{1,2}(?:response|status|error|응답|bad|not found|unauth|forbid|conflict|unproc|too many|gone|internal)
  \bexit\D{0,18}[1-9]|\bnon-?zero
passing-status: |
  (?:\b(?:status|code|http|responds? with)\b|상태|코드)\D{0,14}20\d\b|\b20\d\W{1,2}(?:response|status|응답|ok|created|accepted|no content)|\bexit\D{0,18}(?:0|(?<!non-)(?<!non)zero)\b

of-some-kind: |
  \bof (?:some|any) (?:kind|sort|form|type|description)\b|\b(?:some|any) (?:kind|sort|form) of\b|, whatever\b|\bof whatever\b|\bno matter (?:what|which)\b
  (?:어떤|아무|무슨) \S+(?: \S+)?(?:든|든지|라도)\s

accepted-normally: |
  \b(?:process|complete)\w* (?:\w+ ){0,2}normally\b|정상(?:적으로)? ?(?:처리|완료|반영|적용|표시)
any-amount: |
  \b(?:at least (?:one|1)|(?:more|greater|longer) than (?:zero|0)|one or more)\b|(?:하나|한 \S+|1\S*) 이상

# --- Internal detail
internal: |
  \binternally\b|(?:^| |\.)(?:m_|_|@)[a-z]\w+ (?:\w+ )?(?:fields?|variables?|attributes?|flag|list|hash|{be})|\bmemoi[sz]e|(?:^| )@[a-z]+_\w
  (?:\(\)|\b(?:method|function|helper|constructor|repository|dao)\b).*\b(?:called|invoked)\b
  \b(?:calls?|invokes?) (?:the )?(?:\S+\(\)|(?:\S+ )?(?:method|function)\b|\S+ on (?:its|the) (?:\w+ )?(?:repository|dao))
  \bcache(?: entry| key)? {be} (?:populated|filled|warmed|written|primed)
  \b(?:hash ?(?:map|table|set)|linked list|mutex|singleton|deque|ring buffer|b-tree|reference count|dirty (?:flag|bit))\b
  (?:메서드|메소드|함수|\(\)|목 객체).*호출|캐시[가에는]? (?:\S+ )?(?:채워|적재)|해시 ?맵|연결 리스트|뮤텍스
# A product may have these as its very subject.
likely-internal: |
  (?<!environment )(?<!env )\bvariables? (?:\S+ )?(?:{be}|equals?|holds?|has|contains?)\b
  (?<![./])\b(?:cache|unit of work|dirty set|(?:callback|handler) {be} (?:called|invoked)|change tracker|memo table|identity map|entity manager|state machine|object's|stack frame|heap|thread pool|connection pool|redis key)\b(?! headers?|-control)
  \b(?:row|record|entry) {be} (?:inserted|written|added|persisted) (?:into|in|to) the (?:\S+ )?(?:database|db|table in)\b|\brow {be} inserted into\b
  \b(?:row|column)\b.*\b(?:database|db|sql) table\b
  (?:변수|객체|캐시|포인터|상태 ?머신)(?:[이가은는의에]| 값)|테이블에 .*(?:행|레코드)[이가] (?:추가|삽입|생성)|\w의 \w+[이가] 호출
visible: |
  \b(?:shows?|shown|displays?|displayed|sees?|prints?|printed|says?|reports?|reported|lists|listed|told|warns?|response|output|page|screen|json|served)\b
  표시|보인다|보여|출력|안내|화면|응답

# --- Time
duration: |
  (?:\d[\d.,]*|"x*"|an?|one|two|three|four|five|six|ten|fifteen|twenty|thirty|sixty|a few|several|a couple of|half an?) ?(?:more |real |full )?(?:ms|msecs?|milliseconds?|s|secs?|seconds?|mins?|minutes?|hours?)\b
ko-duration: |
  (?:\d[\d.,]*|"x*"|몇|수) ?(?:밀리초|ms|초|분|시간)
fixed-wait: |
  \b(?:gives? \w+(?: \w+)?|{be} given|lets?|allows?) {duration} (?:to \w+|pass|elapse|go by)\b|\b(?:delay|sleep|wait|pause) of {duration} (?:{be} )?(?:passes|elapses|inserted)
  \bwaits? (?:until (?:midnight|tomorrow|the next (?:day|morning|minute|hour))|overnight|(?:for )?some time)\b
  \b(?:wait|sleep|slept|paus|idl|blocks?(?= for)|holds? (?:on|off))\w*\W{1,3}(?:for )?(?:about |another |exactly |around |a (?:further|fixed|flat) )?(?:{duration}|a (?:while|moment|bit|little))
  \b{duration}[ -](?:sleep|wait|pause)\b|\bafter an? {duration}[ -]delay\b
  \bafter a (?:short |brief |fixed )?(?:while|moment|delay|pause)\b
  {ko-duration} ?(?:동안|간|을|를|정도|만큼|쯤|가량)? ?(?:더 )?(?:기다|대기[한하]|쉰|쉬|멈춘|sleep)
  (?:잠시|잠깐|한참) ?(?:동안 )?(?:기다|대기|후|뒤)
# What is waited for is named, so the time may be only a limit.
awaited: |
  {duration} for (?!nothing)
real-time: |
  \b(?:wall[ -]clock|of real time|in real time passes|real (?:days?|weeks?))\b
  실제 (?:시간|시각)|실제로 {ko-duration}
time-passes: |
  {real-time}|\bafter {duration},? (?:the|i|my|an?|it)\b
  \b{duration} (?:of \w+ time )?(?:ha(?:s|ve) )?(?:(?<=s )pass|pass(?:es|ed)|elapse[sd]?|gone by|go(?:es)? by|later)\b
  ^after {duration}|\bafter {duration}{end}
  {ko-duration}[이가]? ?(?:지난|지나|흐른|흐르|경과)
  {ko-duration} ?(?:후|뒤)에?(?: |$)
bounded-wait: |
  \b(?:until|up to|at most|within|polls?|no (?:more|longer) than)\b
  때까지|이내|최대
controlled-clock: |
  \b(?:test|fake|mock(?:ed)?|virtual|simulated|frozen|fixed|manual|controlled) (?:clock|time|timer)s?\b
  \b(?:clock|time) (?:{be} )?(?:frozen|fixed|mocked|advance[sd]|moved|moves|set|stopped|paused|reads)\b
  \b(?:advances?|fast-forwards?|moves?) (?:the )?(?:clock|time)\b|\b(?:simulated|simulation|virtual) {duration}
  (?:시계|시각|시간)[이가을를은는]? .*(?:고정|앞당|멈춰)|(?:가상|테스트|모의) ?(?:시계|시간|시각)
about-a-setting: |
  \b(?:set to|configured|scheduled?|setting|expires?|due|planned)\b
  설정|예정|예약|만료

# --- Steps in languages that are not analysed
foreign-assertion: |
  (?:^| )(?:devr(?:ait|aient|ais)|doi(?:t|vent|s)|sollten?|m[uü]ss(?:en)?|deber[ií]an?|deveriam?|долж(?:ен|н[аоы]))(?: |$)|应该|應該|べき

# --- Order
ko-ordinal-name: |
  번째 (?:묶음|인증|시도|페이지|줄|글자|단계|요청)|마지막 (?:\S+ ?자리|로그인|접속|수정|페이지|날|줄|단계)
position: |
  "x*",? (?:and )?then "|\w, then \S+, (?:and )?then\b|"x*" first\b|\bfirst "x*",? (?:and )?then\b|\bprecedes?\b|"x*",? followed by "
  \b(?:heads|leads|tops) the (?:\w+ )?(?:list|results?|table|output|answer)\b|^(?:index|position|row|entry|element) \d+ (?:of .* )?{be}|\b(?:list|results?|set|array) (?:should )?(?:starts?|begins?|ends?) with\b
  \bin (?:exactly )?(?:that|this|the following|the) (?:exact |same )?(?:order|sequence)\b(?! (?:summary|history|list|confirmation|details|form|total|page))|, in order\b|\bin order[:.]?$
  \b(?:at|in|has) (?:index|position) [\d"]|\w\[\d+\]|\b(?:begins|starts) with .* and ends with\b|\bposition (?:for|by) position\b|\b(?:sits?|comes?|appears?|listed) between "
  "x*" ?(?:다음|뒤|앞)에 "
  (?:첫|두|세|네|\d+) ?번째 ?(?:\S+ ){0,3}\S*[은는이가] .*(?:이다|다)|(?:번째|마지막|맨 ?[앞뒤위]|맨 아래|가장 먼저)(?:로|에|이다| 항목| [가-힣]+다$)|마지막 (?:\S+ ){0,2}\S+[은는]\s
  보다 (?:먼저|앞에|앞서|뒤에|위에|아래에|나중에)|순서(?:대)?로|순으로|, \S+(?: \S+)? 순(?:서)?[이입여]|맨 ?[앞뒤위끝][은는]
# This one reads quotations too. A lone [0] may be all that there is.
path-index: |
  \w\[[1-9]\d*\]|nth-child\(
exact-list: |
  \bexactly:? (?:"x{8,}"|"x*", )
unordered: |
  \b(?:unordered|unsorted|no (?:particular |specific |guaranteed |fixed |defined )?(?:order|sort)\w*|any order|random order|arbitrary order)\b
  \bwithout (?:an?y? )?(?:sort|order)\w*|\b(?:an?|the) (?:hash ?)?(?:set|map) of\b|\bhash ?(?:set|map)\b
  순서 ?(?:없|와 무관|가 없|에 상관|상관)|정렬\S* (?:\S+ )?없|집합
# Found by searching, or kept as a set or a map.
seldom-ordered: |
  \b(?:detect\w*|discover\w*|scans?|tags|labels|keys|headers|metadata|distinct|unique|languages|permissions|roles)\b
  감지|탐지|탐색|태그|라벨
order-guarantee: |
  \b(?:sort\w*|ordered|ordering|orders? (?:\w+ ){0,3}by|ascending|descending|rising|falling|increasing|decreasing|alphabetical\w*|chronological\w*|rank\w*|fifo|lifo|leaderboard|priority|depends on)\b
  \b(?:\w+est|most \w+|recent|least \w+)(?: \w+)? (?:first|last|(?:at the|on) top|to \w+est)\b|\bin (?:the |that |this )?(?:\w+ )?order\b|\border of\b|\bfirst[ -](?:come|in)\b
  \balways\b.*\b(?:before|after|ahead of|first|last)\b
  정렬|오름차순|내림차순|[가-힣]순(?:으로|이다|서)|순위|선착순|순서대로|순서로
sort-key: |
  \bsorted\b|\bordered by\b|cending\b|alphabetical|chronological|est first\b|차순|정렬|(?:최신|가격|이름|날짜|시간|인기|정확도|가나다) ?순
# This one reads quotations and doc strings too.
sort-clause: |
  (?i:\b(?:order|sort)(?:ed)?[ _]?by\b|\bsort\s*[=(:]|--sort\b)
ordered-thing: |
  \b(?:queue|stack|playlist|history|timeline|a sequence|breadcrumbs?|moves?|drags?|pins?|reorders?|appends?|prepends?|inserts?|migrations?)\b
  대기열|재생 ?목록|이력|옮긴

# --- Concurrency
concurrent: |
  \b(?<verb>[a-z]{3,}s) .*\bwhile (?:\S+ ){1,3}\k<verb>\b|\bat the very same\b|\boverlapping (?:requests|writes|calls|updates)\b
  \b(?:at (?:exactly )?the same (?:time|instant|moment)|simultaneous(?:ly)?|concurrent(?:ly)?|in parallel|in the same (?:cycle|instant|tick|millisecond|second|frame)|races?|racing)\b|\b(?:both|two|three|all) .*\b(?:at once|together)\b
  \bside by side\b|\bjust as\b|\bparallel \w+s\b|\bat the (?:exact |very )same \w+|\bwithout waiting for\b|\boverlapping\b| and \S+ \w+ .*\btogether$
  한꺼번에|동시에|동시 |병렬로|같은 (?:순간|시각|주기)에
between-rivals: |
  ,? (?:while|whilst|as|and) (?:at the same time )?
  (?<=[가-힣"\da-z])[과와] |(?<=[가-힣])(?:고|면서|는 동안)\s
ordering-stated: |
  \b(?:priority|precedence|prevails?|overrides?|outranks?|ascending|descending|lowest|highest|earliest|beats|trumps|wins|seriali[sz]ed|first[ -]come|in (?:the )?(?:\w+ )?order|ties? (?:are|is|go)|tie-break\w*|arrives? first|holds the lock|ahead of)\b
  우선|선착순|순서대로|먼저 도착
settled: |
  \b(?:(?:exactly|only|at most|just) (?:one|\d+)|one of|(?<! on )(?<! in )(?:both|all|each|every)|neither|the other|total|eventually|once|either)\b
  정확히|모두|모든|각각|하나만|한 \S+만|중 하나|합계|둘 다|나머지
names-winner: |
  \b(?:first|second|last|earlier|later|before|after|ahead of|followed by|wins)\b
  먼저|나중|번째|앞서

# --- Alternatives
or: |
  ,? (?:and/)?or(?: else)?,? |[,;] (?:otherwise|alternatively|failing that),?\s
  ,? (?:또는|혹은|아니면) |거나,? |든지 |(?<=[\d"])이?나\s
no-alternative: |
  \bor (?:more|less|fewer|later|earlier|higher|lower|above|below|equal|greater|newer|older|longer|shorter|better|over|under|larger|smaller|faster|slower|sooner|not|so)\b(?! (?:the|a|an) )
  \b(?:at|on|to|than) or (?:above|below|before|after|over|under|near)\b|\b(?:plus|more) or (?:minus|less)\b|\b(?:before|after|above|below) or (?:on|at)\b
  같거나 (?:그보다 )?(?:크|큰|작|많|적|높|낮)|(?:크|작|많|적|높|낮)거나 같|또는 그 (?:이상|이하|이후|이전)
covers-both: |
  \b(?:no|not|never|neither|nor|without|nothing|none|cannot|nobody|whether|regardless|any|every|choose|choice|select|pick|options?|asked|asks|prompt\w*|offer\w*|invite\w*|can|able to|allow\w*|lets?|told to|to answer|explains?)\b|n't\b
ko-covers-both: |
  않|없|못|선택|고를|수 있|안내|묻는
# An "or" inside a reported message, or a condition, is no choice of outcomes.
inner-clause: |
  \b(?:notified|informed|warned|told|reminded|says?|states?|reports?|message|error|warning) that\b|\b{be} told\b(?! to | ")|\b(?:saying|stating|indicating|explaining|if|unless|because|when|whose|which)\b
  [다라]는 (?:\S+ )?(?:메시지|안내|오류|경고|문구|알림)
insists-on-or: |
  \bor else\b|\botherwise\b|\balternatively\b|\beither\b|, or (?:the|an?|it)\s
  (?:않|없)거나

# --- Other scenarios
other-scenario: |
  \bfrom the scenario "|\b(?:earlier|above) in this (?:feature|file)\b
  \b(?:previous|preceding|last|earlier|prior|above|first|other) (?:scenario|test case)\b(?! (?:block|heading|name|title))|\b(?:scenario|test) (?:above|before)\b|\b(?:in|from) the (?:previous|preceding|last) test\b
  (?:이전|앞|앞선|위|직전)의? ?(?:시나리오|테스트)

# --- Outlines
low-level: |
  \b(?:bytes?|bits?|offset|opcode|mask|crc|checksum|field|0x[0-9a-f]+)\b
  바이트|비트|필드

# --- Evidence for the reviewer
edge: |
  \b(?:zero|0|one|1|empty|none|null|blank|max\w*|min|minimum|limit|full)\b
  최대|최소|한도|비어|빈\s
dependency: |
  \b(?:service|network|database|bus|api|server|gateway|provider|feed|broker|registry|upstream|third-party|backend|sensor)\b
  서버|네트워크|데이터베이스|외부|통신|센서
outage: |
  \b(?:time[sd]? ?out|(?:status|code|http|returns?|with) 5\d\d|5xx|unreachable|unavailable|offline|malformed|corrupt\w*|disconnect\w*|is down|cannot be|outage|stops answering|invalid json)\b
  시간 ?초과|타임아웃|장애|끊어|끊긴|응답하지|손상
access: |
  \b(?:sign(?:s|ed)?[ -]in|log(?:s|ged)? ?in|passwords?|roles?|tokens?|permissions?|credentials?|authori[sz]\w+|authenticat\w+|admin\w*)\b
  로그인|비밀번호|권한|인증|토큰|관리자
test-double: |
  \b(?:mock\w*|stub\w*|fake[sd]?|injected|simulated|in-process|same[ -]process|unit test)\b
  모의|가짜|스텁|주입
far-boundary: |
  \b(?:surviv\w+|restart\w*|reboot\w*|exits?|end[ -]to[ -]end|cli|command line|real|protocol|runtime|packaged|over the (?:network|wire)|crash\w*)\b
  재시작|재부팅|종료|실제|프로토콜|명령줄
