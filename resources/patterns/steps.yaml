# Shapes of Gherkin steps, as regular expressions: one alternative a line, and {name} for another entry.
# They read a step in lower case, with every quotation and placeholder turned into "xxx".

be: |
  (?:is|are|was|were|(?:should|must|will|shall) be|ha(?:s|ve) been|gets?)
will: |
  (?:(?:should|must|will|shall) )?
end: |
  [.!]?$
value: |
  "x*"
  [a-z]*\d[\w.,]*

# --- Vacuous outcomes
fine: |
  correctly|properly|gracefully|appropriately|normally|accordingly|smoothly|fine|well|ok|okay
  as (?:expected|intended|designed|usual|before|specified|it should)
  without (?:any )?(?:issues?|problems?|errors?|crashing)
ko-fine: |
  정상(?:적으로)?|올바르게|제대로|적절(?:히|하게)|잘|문제 ?없이|이상 ?없이|오류 ?없이|(?:예상|기대|의도)(?:한 ?)?대로|알맞게
machinery: |
  (?:the |this )?(?:system|app|application|service|program|software|server|controller|device|unit|feature|tool|ecu|api|endpoint|backend|it)
any-work: |
  (?:the |my |this )?(?:request|input|event|action|operation|command|process|processing|calculation|computation|execution|logic|situation|case|data|it)
non-claim: |
  ^{machinery} {will}(?:reacts?|responds?|answers?|replies|runs?|functions?|operates?|copes?|proceeds?|does its (?:job|work|thing)|{be} (?:up|running|operational|available|alive|stable|healthy|unaffected)){end}
  ^{machinery} {will}(?:process(?:es)?|handles?|deals? with|takes? care of|(?:reacts?|responds?) to|executes?|performs?) {any-work}{end}
  ^{any-work} (?:{will}(?:completes?|finish(?:es)?|runs?|ends?|goes through|takes? place)|{be} (?:processed|handled|executed|performed|carried out|done|finished)){end}
  \b(?:does|do) (?:something|what (?:it should|{be} expected)|the right thing){end}
  ^(?:the )?(?:\w+ ){1,3}(?:remains?|stays?|is still) (?:available|online|reachable|usable|in operation|in service){end}
  ^the (?:page|screen|app|application) (?:loads|renders|{be} (?:loaded|rendered)){end}
  ^(?:\S+ ){1,5}{be} (?:\w+ed|shown|set|done|sent) (?:correctly|properly|appropriately|accordingly|as (?:expected|intended)){end}
  ^the (?:correct|right|proper|appropriate|expected) (?:\w+ ){1,2}{be} \w+{end}
  ^(?:\w+ ){1,4}{be} (?:correct|fine|as (?:expected|intended)){end}
  ^(?:the user|i|the customer) (?:{be} (?:happy|satisfied)|has a (?:good|great|smooth) experience){end}
  (?:^| ){ko-fine} ?(?:반응|대응|응답|표시|반영|적용|완료|돌아간|유지)\S*{end}
  ^(?:별다른|특별한|아무런?|어떤) (?:문제|이상|오류|일)\S* (?:없|일어나지|생기지|발생하지)
  ^(?:시스템|서버|앱|서비스|프로그램|제어기)[이가은는] (?:(?:요청|입력|상황)[을를] )?(?:처리한|반응한|동작한|작동한|응답한)다{end}
  ^(?:요청|작업|입력|처리)[이가은는] (?:처리|수행|실행|진행)된다{end}|^모든 것이 (?:정상|잘|괜찮)
  \b(?:works?|working|behaves?|functions?|operates?|responds?|runs?|reacts?|goes|proceeds?|continues?|completes?|copes?) {fine}{end}
  \b(?:handle|processe?|treate?|manage|calculate|compute|update|displaye?|rendere?|loade?|applie)[sd]?(?: \w+){0,3} {fine}{end}
  \b{fine} (?:handle|processe?|calculate|compute|update)[sd]?(?: \w+){0,3}{end}
  ^nothing (?:\w+ )?{will}(?:happens?|breaks?|go(?:es)? wrong|crash(?:es)?|fails?){end}
  \b(?:keeps?|continues?|remains?|stays?|(?:is|be) still|still) (?:on |to )?(?:running|working|operating|functioning|up|alive|operational|stable|responsive|healthy|functional|work|run|operate|function|works|runs)(?: {fine})?{end}
  ^(?:the )?(?:system|app|application|service|program|process|flow|processing|execution) {will}(?:continues?|carr(?:y|ies) on|go(?:es)? on|works?|responds?){end}
  \b(?:not|n't|never) (?:crash|break|hang|panic|blow up)\w*{end}
  ^(?:there {be} )?no (?:errors?|exceptions?|problems?|issues?|crash(?:es)?) (?:{will}(?:occurs?|happens?|arises?)|{be} (?:thrown|raised)){end}
  ^there {be} no (?:problems?|issues?|crash(?:es)?){end}
  ^(?:everything|all|it|things|the (?:system|result|outcome|output|response|behaviou?r|state)) (?:{be}|looks?|seems?) (?:{fine}|good|correct|right|alright|all right){end}
  ^(?:everything|it|the feature) {will}(?:just )?works?{end}
  ^the (?:gate|test|scenario) (?:{be} passed|passes){end}
  ^(?:it|the \w+) {be} (?:handled|dealt with|taken care of){end}
  ^(?:something|the (?:right|expected|correct|appropriate) (?:thing|action)) (?:happens|{be} (?:done|taken)){end}
  (?:^| ){ko-fine} ?(?:동작|작동|처리|수행|실행|진행|운영|계산|돌아간|된다)\S*(?: 한다)?{end}
  아무 ?(?:일|문제|이상)도? (?:일어나지|없|생기지|발생하지)
  (?:^| )계속 (?:동작|작동|실행|운영|돌아간)\S*(?: 중이다| 있다)?{end}
  ^(?:오류|에러|예외|문제|이상)[가이는은]? ?(?:없다|(?:발생하|생기)지 않)
  ^(?:시스템|서버|앱|서비스|프로그램)[이가은는] (?:정상이다|살아 있다|(?:죽|멈추|중단되|다운되)지 않)
anything: |
  (?:responses?|results?|output|values?|answer|reply|feedback|data|payload|body|content|object|something|anything)
existence: |
  ^(?:the |an? )(?:\w+ ){1,2}{will}exists?{end}
  ^some (?:kind|sort|form) of .*
  ^(?:something|anything) {be} \w+(?: \w+){0,3}{end}
  \b(?:responds?|answers?|replies) with (?:something|some \w+|an? {anything}){end}
  ^at least (?:something|some \w+)\s
  ^(?:\S+ )?\S+[이가] 존재한다{end}|(?:무언가|뭔가|무엇인가)[가를]? |^(?:어떤|아무) \S+(?: \S+)?(?:든|이나|나|이|가) \S+다{end}
  ^(?:an? |some |any |the )?(?:valid |json |http |api )?{anything} (?:{be} (?:returned|received|produced|generated|sent(?: back)?|given|provided|present|available|shown|displayed|printed)|{will}(?:exists?|comes? back|arrives?|appears?)){end}
  \b(?:returns?|receives?|gets?(?: back)?|sends?(?: back)?|gives?|produces?|sees?|shows?|prints?|has|have|contains?|with) (?:(?:an?|some|any) {anything}|something|results|data|output)(?: back)?{end}
  ^there {be} (?:(?:an?|some|any) {anything}|something|some \w+|output|results|data){end}
  ^(?:an?|some) (?!error|warning|exception|alert)(?:\w+ ){1,2}(?:{be} (?:returned|produced|generated|present)|{will}exists?|comes? back){end}
  ^some (?:\w+ ){1,3}{be} \w+{end}
  \b(?:returns?|receives?|gets?|shows?|sees?|displays?|produces?) some (?:kind of |sort of )?\w+{end}
  ^an? (?:message|page|list|number|screen) (?:{be} (?:shown|displayed)|appears){end}
  ^(?:\S+ ){1,4}(?:{be} (?:not (?:null|nil|none|empty|undefined|blank)|defined|non-?(?:empty|null)|truthy)|(?:should|must) not be (?:null|nil|empty|undefined)){end}
  \ban? non-?(?:empty|null) {anything}{end}
  ^(?:\S+ )?(?:응답|결과|값|출력|데이터|무언가|뭔가)(?:값)?[이가을를은는] (?:반환|돌아온|온다|있다|존재|나온|받는|생성|수신|보낸|돌려준|표시|출력)\S*{end}
  ^(?:어떤|아무) \S+ (?:반환|생성|표시|출력|발급)
  (?:null|널)[이가]? 아니|^\S+ (?:\S+ )?비어 ?있지 않
reading: |
  \b(?:reads?|loads?|loaded|reloads?|fetch(?:es|ed)?|retriev\w+|quer(?:y|ies|ied)|looks? up|looked up|gets)\b|^i get\b
  읽|조회|불러|가져
attempt: |
  \b(?:tr(?:y|ies)|attempts?|wrong|invalid|incorrect|unknown|unauthori[sz]ed|expired|another|different|again|twice|cancels?|without|fails?|failed|restarts?|reloads?|refresh\w*|reboots?)\b
  시도|잘못|틀린|다른|다시|취소|없이|실패|재시작|새로 ?고침
non-event: |
  ^(?:no|nothing)\b.*\b{be} (?:sent|posted|called|invoked|published|triggered|emitted|fired|logged|dispatched){end}
  \b(?:not|never)(?: be)? (?:sent|posted|called|invoked|published|triggered|emitted|fired|notified|dispatched){end}
  (?:발송|전송|호출|게시|발행)(?:되|하)지 않

# --- Internal detail
internal: |
  \binternally\b|\binternal (?!server|error|transfer|users?|notes?|comments?|links?|network|staff|audit|use|mail|temperature|light|storage)\w+
  (?<!environment )(?<!env )\bvariables? (?:\S+ )?(?:{be}|equals?|holds?|has|contains?)\b
  ^(?:the |an? )?(?:[\w'-]+ ){0,3}(?:cache|memo table|array|state machine|object's|stack frame|heap|thread pool|connection pool)\b(?! headers?|-control)
  \b(?:row|record|entry) {be} (?:inserted|written|added|persisted) (?:into|in|to) the (?:\S+ )?(?:database|db|table in)\b|\brow {be} inserted into\b
  (?:변수|객체|캐시|포인터|상태 ?머신)(?:[이가은는의에]| 값)|테이블에 .*(?:행|레코드)[이가] (?:추가|삽입|생성)
  \b(?:private|protected|backing|hidden state|instance|member|static|global|local) (?:fields?|members?|variables?|methods?|attributes?|propert(?:y|ies)|flag|state|counter)\b
  \b(?:internal|in-memory)(?: [\w-]+){0,3} (?:state|fields?|variables?|flags?|lists?|maps?|cache|counters?|structures?|queue|buffer|table|array|index|registry|set|tree|dictionary|pointer|object|store|timer)\b
  (?:^| |\.)(?:m_|_)[a-z]\w+
  (?:\(\)|\b(?:method|function|mock(?:ed)?|stub|spy|callback|handler|constructor|repository|dao)\b).*\b(?:called|invoked)\b
  \b(?:mock(?:ed)?|stub|spy)\b.*\b(?:receive[sd]?|records?|recorded)\b
  \b(?:calls?|invokes?) (?:the )?(?:\S+\(\)|(?:\S+ )?(?:method|function|mock|stub)\b)
  \bcache(?: entry| key)? (?:{be} (?:populated|filled|warmed|updated|invalidated|set|written|primed|refreshed|created|hit)|(?:holds|contains|has) (?:an?|the|one|\d+) (?:\w+ )?(?:entry|entries|keys?))
  \b{be} (?:stored|put|written|added|saved) (?:in|into|to) the (?:\w+ )?cache\b
  \b(?:hash ?(?:map|table|set)|linked list|mutex|singleton|redis key|deque|ring buffer|b-tree|reference count|dirty (?:flag|bit))\b
  ^the (?:\w+ )?variable \S+ (?:{be}|equals)
  \b(?:row|column)\b.*\b(?:database|db|sql) table\b
  (?:내부|private|프라이빗|비공개|멤버|전역|인스턴스) ?(?:\S+ )?(?:변수|필드|캐시|플래그|버퍼|큐|배열|리스트|자료 ?구조|상태 ?값|카운터|맵|테이블|객체)
  (?:메서드|메소드|함수|\(\)|목 객체|모의 객체|mock).*호출
  캐시[가에는]? (?:\S+ )?(?:채워|저장|갱신|적재|무효화)
  해시 ?맵|연결 리스트|뮤텍스
# Beside an identifier, they make it one of the code.
code-word: |
  \b(?:fields?|variables?|objects?|instances?|members?|attributes?|propert(?:y|ies)|called|invoked|arrays?|maps?|pointers?|struct|class|method|function|flag|counter|buffer|enum)\b
  호출|필드|변수|객체|속성|플래그|카운터
visible: |
  \b(?:shows?|shown|displays?|displayed|sees?|prints?|printed|says?|reports?|reported|lists|listed|told|warns?|response|output|page|screen)\b
  표시|보인다|보여|출력|안내|화면

# --- Time
duration: |
  (?:\d[\d.,]*|"x*"|an?|one|two|three|four|five|six|ten|fifteen|twenty|thirty|sixty|a few|several|a couple of|half an?) ?(?:more |real |full )?(?:ms|msecs?|milliseconds?|s|secs?|seconds?|mins?|minutes?|hours?)\b
ko-duration: |
  (?:\d[\d.,]*|"x*"|몇|수) ?(?:밀리초|ms|초|분|시간)
fixed-wait: |
  \b(?:gives? \w+(?: \w+)?|lets?|allows?) {duration} (?:to \w+|pass|elapse|go by)\b|\b(?:delay|sleep|wait|pause) of {duration} (?:{be} )?(?:passes|elapses|inserted)
  \bwaits? (?:until (?:midnight|tomorrow|the next (?:day|morning|minute|hour))|overnight|(?:for )?some time)\b
  \b(?:wait|sleep|slept|paus|idl)\w* (?:for )?(?:about |another |exactly |around )?(?:{duration}|a (?:while|moment|bit|little))
  \b{duration} (?:sleep|wait|pause)\b
  \bafter a (?:short |brief |fixed )?(?:while|moment|delay|pause)\b
  {ko-duration} ?(?:동안|간|을|를|정도|만큼)? ?(?:더 )?(?:기다|대기[한하]|쉰|쉬|멈춘|sleep)
  (?:잠시|잠깐|한참) ?(?:동안 )?(?:기다|대기|후|뒤)
time-passes: |
  \b(?:wall[ -]clock|of real time|in real time passes|real (?:days?|weeks?))\b|\bafter {duration},? (?:the|i|my|an?|it)\b
  실제 (?:시간|시각)|실제로 {ko-duration}
  \b{duration} (?:of \w+ time )?(?:ha(?:s|ve) )?(?:pass(?:es|ed)?|elapse[sd]?|gone by|go(?:es)? by|later)\b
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
waiting: |
  ^(?:\S+ ){0,3}(?:waits?|sleeps?)\b
  기다[린리]|대기[한하]

# --- Actions
# A step towards an act: going somewhere, filling something in, or operating a control.
gesture: |
  ^(?:\S+ ){0,3}?(?:wants? to|go(?:es)? (?:back )?to|navigates?|visits?|brows(?:e|es)|follows?|scrolls?|hovers?|switch(?:es)? to|(?:am|is|are) on|views?|looks? at|(?:log|sign)s? ?in)\b
  ^(?:\S+ ){0,3}?(?:enters?|types?|fills?|inputs?|provides?|specif(?:y|ies)|sets?|names?|selects?|chooses?|picks?|(?:un)?(?:checks?|ticks?)(?! out)|attach(?:es)?|clears?|leaves? .* (?:blank|empty)|(?:do|does) not|don't|doesn't)\b
  ^(?:\S+ ){0,3}?(?:(?:double-|right-)?clicks?|press(?:es)?|taps?|hits?|submits?|confirms?|saves?|refresh(?:es)?|reloads?|(?:tr(?:y|ies) to )?(?:adds?|saves?|submits?) it)\b
  \b(?:opens?|closes?|expands?) .*\b(?:page|form|menu|dialog|tab|screen|panel|editor|app|link|modal|settings)\b
  입력[한하]|선택[한하]|클릭[한하]|누[른르]|터치[한하]|체크[한하]|접속[한하]|로그인[한하]|제출[한하]|고[른르]|(?:화면|페이지|메뉴|탭|창)\S* (?:이동|연다|열고|들어|진입)
# "I specify that it should be taxed" is an action.
assertion: |
  ^(?:(?!that |wants? |specif|says? |sets? |marks? )\S+ ){1,7}(?:should|shouldn't|must|devr(?:ait|aient|ais)|doi(?:t|vent|s)|sollten?|m[uü]ss(?:en)?|deber[ií]an?|deveriam?|долж(?:ен|н[аоы]))(?: |$)
  [아어여해돼]야 (?:한다|함|합니다){end}|应该|應該|べき

# --- Order
ordinal: |
  (?:first|second|third|fourth|fifth|last|1st|2nd|3rd|\d+th)
ordinal-name: |
  \b{ordinal}[ -](?:names?|factor|class|time|day|week|month|year|quarter|floor|gear|page|lines?|character|letter|word|byte|column|step|attempt|try|login|sign-in|modified|updated|seen|known|used|four|two|three|\d+|digits?|party|aid|payment|instal+ment|half|run|request|call|paragraph|sentence|argument)\b
  번째 (?:인증|시도|페이지|줄|글자|단계|요청)|마지막 (?:\S+ ?자리|로그인|접속|수정|페이지|날|줄|단계)
position: |
  ^the (?:top|topmost|bottom) (?:\w+ ){1,3}{be}\b|"x*",? (?:and )?then "|"x*" first\b|\bfirst "x*",? (?:and )?then\b
  "x*" ?(?:다음|뒤|앞)에 "
  \b{ordinal} (?:[\w'"-]+ ){1,6}(?:{be}|equals?|reads|has the \w+) (?:named |called |for |the |an? )?(?:{value}|\w+{end}(?<!ed)(?<!ed\.))
  \b(?:{be}|comes?|appears?|listed|shown|returned|displayed|ranked|as) (?:the |listed |shown )?{ordinal}(?: \w+)?(?: (?:in|of|on|among)\b|{end})
  \b(?:comes?|appears?|listed|shown|returned|displayed|printed|reported|{be}) (?:before|after|above|below|ahead of) (?:the \w+ )?"x*"
  \b(?:comes?|appears?|listed) (?:before|after|above|below|ahead of) (?!\d|the (?:user|page)|\w+ing\b)|\bprecedes?\b|"x*",? followed by "
  \bin (?:exactly )?(?:that|this|the following|the) (?:exact |same )?(?:order|sequence)\b(?! (?:summary|history|list|confirmation|details|form|total|page))|, in order\b|\bin order[:.]?$
  \b(?:at|in|has) (?:index|position) \d|\w\[\d+\]
  \b(?:list|results?|set|array) (?:starts|begins|ends) with\b
  (?:첫|두|세|네|\d+) ?번째 ?(?:\S+ ){0,3}\S*[은는이가] .*(?:이다|다)|(?:번째|마지막|맨 ?[앞뒤위]|맨 아래|가장 먼저)(?:로|에|이다| 항목)|마지막 (?:\S+ ){0,2}\S+[은는]\s
  보다 (?:먼저|앞에|뒤에|위에|아래에|나중에)|순서(?:대)?로|순으로
unordered: |
  \b(?:unordered|unsorted|no (?:particular|specific|guaranteed|fixed) order|any order|random order|arbitrary order)\b
  순서 ?(?:없|와 무관|가 없|에 상관|상관)
order-guarantee: |
  \b(?:sort\w*|ordered|orders? (?:\w+ ){0,3}by|ascending|descending|alphabetical\w*|chronological\w*|rank\w*|fifo|lifo|leaderboard|priority)\b
  \b(?:\w+est|most \w+|recent|least \w+)(?: \w+)? (?:first|last|to \w+est)\b|\bin (?:the |that |this )?(?:\w+ )?order\b|\border of\b|\bfirst[ -](?:come|in)\b
  정렬|오름차순|내림차순|[가-힣]순(?:으로|이다|서)|순위|선착순|순서대로|순서로
ordered-thing: |
  \b(?:queue|stack|playlist|history|timeline|sequence|breadcrumbs?|moves?|drags?|pins?|reorders?|appends?|inserts?|(?:to|at|on) (?:the )?(?:top|bottom))\b
  대기열|재생 ?목록|이력|맨 위|옮긴

# --- Concurrency
concurrent: |
  \b(?<verb>[a-z]{3,}s) .*\bwhile (?:\S+ ){1,3}\k<verb>\b|\bat the very same\b|\boverlapping (?:requests|writes|calls|updates)\b
  \b(?:at (?:exactly )?the same (?:time|instant|moment)|simultaneous(?:ly)?|concurrent(?:ly)?|in parallel|in the same (?:cycle|instant|tick|millisecond|second|frame)|races?|racing)\b|\b(?:both|two|all) .*\bat once\b
  동시에|동시 |병렬로|같은 (?:순간|시각|주기)에
between-rivals: |
  ,? (?:while|whilst|as|and) (?:at the same time )?
  (?<=[가-힣"\da-z])[과와] |(?<=[가-힣])(?:고|면서|는 동안)\s
ordering-stated: |
  \b(?:priority|precedence|prevails?|overrides?|wins|seriali[sz]ed|first[ -]come|in (?:the )?(?:\w+ )?order|ties? (?:are|is|go)|tie-break\w*|arrives? first|holds the lock|ahead of)\b
  우선|선착순|순서대로|먼저 도착
settled: |
  \b(?:(?:exactly|only|at most|just) (?:one|\d+)|one of|both|all|each|every|neither|the other|total|eventually|once|either)\b
  정확히|모두|모든|각각|하나만|한 \S+만|중 하나|합계|둘 다|나머지
names-winner: |
  \b(?:first|second|last|earlier|later|before|after|wins)\b
  먼저|나중|번째

# --- Alternatives
or: |
  ,? (?:and/)?or(?: else)?,? |[,;] otherwise,?\s
  ,? (?:또는|혹은|아니면) |거나,? |든지 |(?<=[\d"])이?나\s
no-alternative: |
  \bor (?:more|less|fewer|later|earlier|higher|lower|above|below|equal|greater|newer|older|longer|shorter|better|over|under|larger|smaller|faster|slower|sooner|not|so)\b(?! (?:the|a|an) )
  \b(?:at|on|to|than) or (?:above|below|before|after|over|under|near)\b|\b(?:plus|more) or (?:minus|less)\b|\b(?:before|after|above|below) or (?:on|at)\b
  같거나 (?:크|큰|작|많|적|높|낮)|(?:크|작|많|적|높|낮)거나 같|또는 그 (?:이상|이하|이후|이전)
covers-both: |
  \b(?:no|not|never|neither|nor|without|nothing|none|cannot|nobody|whether|regardless|any|every|choose|choice|select|pick|options?|asked|asks|prompt\w*|offer\w*|invite\w*|can|able to|allow\w*|lets?|told to|explains?)\b|n't\b
ko-covers-both: |
  않|없|못|선택|고를|수 있|안내|묻는
# An "or" inside a reported message, or a condition, is no choice of outcomes.
inner-clause: |
  \b(?:notified|informed|warned|told|reminded|says?|states?|reports?|message|error|warning) that\b|\b(?:saying|stating|if|unless|because)\b
  [다라]는 (?:\S+ )?(?:메시지|안내|오류|경고|문구|알림)
insists-on-or: |
  \bor else\b|\botherwise\b|\beither\b|, or (?:the|an?|it)\s
  (?:않|없)거나

# --- Other scenarios
other-scenario: |
  \bfrom the scenario "|\b(?:earlier|above) in this (?:feature|file)\b
  \b(?:previous|preceding|last|earlier|prior|above|first|other) (?:scenario|test case)\b(?! (?:block|heading|name|title))|\b(?:scenario|test) (?:above|before)\b|\b(?:in|from) the (?:previous|preceding|last) test\b
  (?:이전|앞|앞선|위|직전)의? ?(?:시나리오|테스트)
holds-many: |
  \b(?:includ|contain|list|show|see|display|receiv|ha[sv]|hold|mention|offer|print|say|emit|log|sent|send|creat|visible|appear|exist|present|availabl|match|report)\w*
  포함|표시|보인|받는|있다|출력|발송|생성
success: |
  \b(?:accepted|succeeds?|successful(?:ly)?|allowed|approved|granted|confirmed|permitted|completed)\b
  승인|허용|성공|확정|완료|수락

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
