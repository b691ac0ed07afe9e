# What telling how alike two requirements are needs to know of words, beside meanings.yaml.

# They say little of what a requirement is about. English ones stand in their base form, and Korean ones as morphemes.
faint-words: [
  ability, able, also, be, can, capability, capable, case, could, do, ensure, etc, functionality, give, have, least, make, may,
  must, need, other, perform, possible, provide, same, shall, should, such, sure, system, take, via, will, would,
  가능, 경우, 관련, 기능, 내, 대하, 되, 따르, 때, 또는, 모든, 및, 수행, 시, 시스템, 위하, 의하, 이, 있, 제공, 주, 통하, 하, 한다, 해당, 후]
# What is left of a word without one of these is shared by its verb, its noun and its adjective.
derivation-endings: [
  ifications, ification, izations, ization, isations, isation, abilities, ability, ically, ations, ation, ating, ated, ately, ates, ate,
  ments, ment, ances, ance, ences, ence, ions, ion, ings, ing, ized, ised, izes, ises, ize, ise, ified, ifies, ify, ically, ical, able, ible,
  ive, ity, ure, age, al, ed, ly, ic, e, y]
denying-words: [cannot, "can't", "don't", neither, never, 'no', nobody, none, nor, not, nothing, without, 못, 아니, 안, 않, 없, 없이, 말]
# A verb that forbids the rest of its sentence, as "not" does.
forbidding-words: [block, deny, disallow, forbid, prevent, prohibit, refuse, reject, 거부, 거절, 금지, 방지, 불가, 불가능, 불허, 차단]
only-words: [alone, exclusively, only, solely, 만, 뿐, 오직, 전용]
# A letter after one of these is a value.
grade-nouns: [asil, category, class, dal, grade, level, sil, 등급]
# Near enough to put two requirements before a reader, in either language, though never to prove anything.
near-meanings: [
  user|member|customer|사용자|회원|고객, administrator|manager|관리자, operator|운영자, driver|운전자, display|view|see|look|appear|render|list|표시|조회|열람|출력,
  send|post|publish|deliver|송신|전달, receive|수신, store|retain|maintain|저장|유지, record|audit|history|기록|이력|내역|로그, delete|clear|삭제|폐기,
  create|add|register|build|compile|issue|생성|등록|추가|작성|발급, modify|update|renew|adjust|변경|갱신|편집|조절, search|find|query|검색,
  notify|warn|warning|alarm|report|통보|경고|경보|알람|보고, verify|authenticate|confirm|검증|확인|인증, detect|recognize|identify|감지|인식|식별,
  measure|read|측정|읽어, calculate|estimate|계산|산출, start|run|시작|실행|구동, stop|cancel|정지|종료|취소, allow|support|accept|허용|지원|수락,
  restart|reset|재시작|초기화, restore|recover|rollback|복구, select|선택, sort|정렬, filter|필터, export|download|다운로드|내보내,
  import|upload|업로드|첨부, login|로그인, logout|로그아웃, password|비밀번호, account|계정, email|mail|emailaddress|이메일|메일, token|토큰, session|세션,
  permission|privilege|authorize|권한, encrypt|암호화|암호, data|information|데이터|정보, file|document|파일|문서, picture|사진, message|메시지,
  screen|page|화면|페이지, button|버튼, error|mistake|fault|fail|오류|고장|실패|장애, status|state|mode|상태|모드, configure|configuration|setting|설정,
  limit|threshold|제한|임계|한도, exceed|초과|넘어, default|기본, automatically|automatic|자동, manual|manually|수동, immediately|즉시, current|present|현재,
  previous|prior|earlier|이전|기존, later|newer, expire|만료, payment|pay|결제|지불, order|주문, reservation|booking|book|reserve|예약, product|item|상품|제품,
  review|리뷰|후기, comment|댓글, temperature|온도, humidity|습도, speed|속도|차속, voltage|전압, power|전원|전력, battery|배터리, sensor|센서, signal|신호,
  network|네트워크, connect|connection|연결|접속, server|서버, device|장치|기기, firmware|펌웨어, version|버전, position|location|위치, route|path|경로,
  time|시간|시각, date|날짜|일자, name|이름, emergency|긴급|비상, door|도어, vehicle|차량, response|respond|응답, request|command|요청|명령, result|결과]
