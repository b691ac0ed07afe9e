# What the Korean analyser needs beside its dictionary.

# The particles and endings of written prose. Any other is taken only where nothing else fits.
ko-written-endings: [
  이, 가, 을, 를, ㄹ, 은, 는, ㄴ, 의, 에, 에서, 에게, 에게서, 로, 으로, 로서, 으로서, 로써, 으로써, 로부터, 으로부터, 와, 과, 나, 이나, 도, 만, 까지, 부터, 마다, 보다,
  처럼, 만큼, 대로, 밖에, 뿐, 조차, 라도, 이라도, 란, 이란, 다, ㄴ다, 는다, ㅂ니다, 습니다, 고, 며, 으며, 면, 으면, 면서, 으면서, 거나, 지만, 으나, 되, 으되, 므로, 으므로,
  는데, 은데, ㄴ데, 어, 아, 여, 어야, 아야, 여야, 야, 어야만, 아야만, 여야만, 어서, 아서, 여서, 어도, 아도, 여도, 더라도, 게, 게끔, 지, 도록, 토록, 고자, 려고, 으려고, 려면,
  으려면, 려는, 으려는, 는지, ㄴ지, 은지, ㄹ지, 을지, 다면, ㄴ다면, 는다면, 라면, 다는, ㄴ다는, 는다는, 라는, 이라는, 다고, ㄴ다고, 라고, 든, 든지, ㄹ수록, 을수록, 던, ㅁ, 음,
  기, 었, 았, 였]
# Nouns of engineering that the dictionary lacks or cuts wrongly. A project's terms are added to them.
ko-nouns: [
  메인, 알림, 잠금, 메일함, 재시도, 위험도, 신뢰도, 만족도, 정확도, 유사도, 중요도, 완성도, 활용도, 사용성, 드롭다운, 카운트다운, 새로고침, 미리보기, 더보기,
  팔로우, 팔로워, 팔로잉, 좋아요, 비고, 이관, 천이, 점등, 소등, 미등, 감광, 탈거, 암전류, 과전류, 과전압, 저전압, 듀티, 마이컴, 보고서, 수행사, 제안사, 공급사, 협력사, 고객사,
  발주처, 감리원, 파일명, 게시글, 배송지, 로깅, 파싱, 캐싱, 린팅, 빌드, 머지, 폴백, 롤백, 워크플로우, 메서드, 구현체, 픽스처, 타임스탬프, 엔드포인트, 대시보드, 프로세스, 코어,
  썸네일, 닉네임, 히스토리, 커버리지, 체크섬, 워치독, 부트로더, 게이트웨이, 액추에이터, 와이퍼, 도어, 윈도우, 문의, 미포함, 미적용, 미수신, 미입력, 미작동, 미장착, 미응답, 키값, 로그인,
  이하, 이내, 도면, 결함, 결과서, 계획서, 성적서, 사양서, 설계서, 제안서, 절차서, 정의서, 동의서, 길이, 높이, 넓이, 깊이]
# After a vowel the copula is dropped before these, and 하 merges with the last three.
ko-endings-after-hidden-stem: [다, 며, 면, 고, 거나, 라면, 라는, 라도, 므로, 지만, 토록, 케, 치]
# They look like deeds, to the dictionary or by their last syllable.
ko-no-action-nouns: [
  보안, 업무, 기능, 정보, 장애, 사업, 과업, 용역, 활동, 서비스, 행위, 게임, 여행, 운동, 기술, 시설, 장치, 영화, '*전화', '*문화', 빌딩, 스프링, 베어링, 하우징, 랭킹, 캠핑, 쇼핑,
  마케팅, 팔로잉, 설명, 계획, 작업, 예정, 가능, 필요, 중요, 이상, 여부, 가이드, 내외, 옵션]
# 끈다 and 쓴다 are of 끄다 and 쓰다 far more often than of these.
ko-rare-stems: [끌, 쓸, 갈, 둘, 메이]

# --- Words that the grammar treats apart
# They take an object of their own, and make an adverb or a modifier of it.
ko-postpositions: [
  대한, 대해, 대해서, 대하여, 관한, 관해, 관하여, 위한, 위해, 위해서, 위하여, 통한, 통해, 통해서, 통하여, 따른, 따라, 의한, 의해, 의하여, 인한, 인해, 인하여, 같은, 불구하고, 그리고,
  기반으로, 바탕으로, 기준으로, 대상으로, 중심으로, 토대로, 목표로, 참조하여, 참고하여, 이용하여, 이용해, 사용하여, 활용하여, 활용해, 고려하여, 감안하여]
# A noun phrase does not reach back past these.
ko-phrase-breaks: [경우, 동안, 전, 뒤, 자동, 수동, 일괄, 매일, 직접, 별도, 사전, 우선, 실시간]
ko-times-as-topics: [때는, 경우는, 동안은, 이후는, 이번은, 현재는, 지금은, 우선은, 기본은]
# These modify the next word, and are never its object: 수평적 확장, 웹 기반 갱신.
ko-modifier-suffixes: [적, 씩, 별, 용, 형, 식, 당]
ko-modifier-nouns: [기반, 중심, 위주, 단위, 수준, 관련, 대상, 내, 간, 중, 상, 외, 당, 별, 용, 및, 해당, 최대, 최소, 전용, 형태, 방식, 형식, 순, '*순', 이상, 이하, 이내, 미만, 대비, 기준, 미, 재, 비]
# They say how, and not what: 로그 분리 저장.
ko-manner-nouns: [분리, 통합, 구분, 암호화, 압축, 비교, 분할, 중복, 상호, 개별, 상세, 고정, 누적, 영구, 확대, 축소, 강조, 이중, 전수, 정기, 수시, 지속, 신속, 적극, 공동, 무상, 최종,
  특수, 분산]
ko-ways: [외부=외부로, 무단=무단으로, 임의=임의로, 불법=불법으로]
ko-place-nouns: [상단, 하단, 최상단, 최하단, 좌측, 우측, 중앙, 전면, 후면]
ko-after-amounts: [이상, 이내, 이내에, 내, 내에, 동안, 간, 연속, 마다, 씩, 주기로, 간격으로, 단위로]
ko-adverbial-units: [회, 번, '*씩', '*마다', 초간, 분간, 일간, 년간, 개월간, 시간동안, 초동안]
# A list of action nouns before one of these only says what it is for: 백업 및 복구 방안.
ko-heads-of-lists: ['*기능', '*방안', '*계획', '*대책', '*체계', '*절차', '*환경', '*화면', '*이력', '*현황', '*결과', '*권한', '*여부', '*전략', '*방법', '*기준', '*내역', '*버튼', '*서비스']
ko-destinations: ['*화면', '*페이지', '*창', '*탭', '*메뉴', '*사이트', '*모드', '*상태', '*단계', '*위치']
ko-moving-verbs: [이동, 전환, 천이, 전이, 복귀, 리다이렉트]
ko-entering-verbs: [진입*, 전환*, 천이*]
ko-verbs-without-object: [
  전환, 진입, 천이, 전이, 복귀, 이동, 동작, 작동, 대기, 응답, 재시작, 재시도, 정지, 종료, 시작, 존재, 위치, 일치, 발생, 경과, 해당, 도달, 접속, 접근, 참여, 가입, 탈퇴, 회원가입, 로그인, 로그아웃,
  연동, 통신, 대응, 협조, 노력, 주의, 유의, 동의, 상주, 증가, 감소, 상승, 하강, 후퇴, 전진, 후진, 회전, 주행, 정차, 부합, 근무, 출근, 퇴근, 방문, 입장, 퇴장, 점등, 소등, 점멸]
ko-transitive-stems: [보내, 알리, 지우, 읽, 쓰, 만들, 남기, 바꾸, 낮추, 줄이, 늘리, 띄우, 숨기, 받, 넣, 불러오, 가져오, 정하, 나누, 보이, 나타내, 담, 막]
# These name a state, so nobody is able to do them, and their past form would say that it is over.
ko-stative-stems: ['*있', '*없', 존재하, 부재하, 일치하, 불일치하, 해당하, 속하, 가지, 갖, 나뉘, 필요하, 넘, 초과하, 원하]
ko-no-obligation-form: [
  '*필요하', '*중요하', '*바라', '*요구되', '*권장되', '*권장하', '*권고하', 한하, 금하, 상이하, 다르, 많, 어렵, 좋, 불편하, 부족하, '*간주하', '*간주되', '*예상되', '*예정이', '*기대되',
  '*기대하', '*판단되', '*가정하', '*채택하', 원하, 아니, '*참조하', '*참고하', 우선하, 귀속하, 귀속되, 준하, 의하, '*그러하', '*그러하지 아니하']
# The clause gives a reason or a contrast.
ko-arguing-endings: [므로, 으므로, 지만, 으나, 되, 으되, 는데, ㄴ데, 은데, 니까, 으니까, 더라도]
# They point at what an earlier action has made.
ko-results: [결과*, 해당, 그, 이에, 이후, 후, 다시, 관련]
# What is left of an ending when its particles and endings proper are taken off.
ko-grammar-stems: [하, 되, 있, 않, 말, 주, 안, 안되, 수, 것]
ko-bracketed-remarks: [선택*, 필수, 권장, 옵션, 비동기, 동기, 중요, 가능, 불가, 필요, 불필요, 예정, 미정, 보류, 기본, 추후, 이상, 이하, 이내]
# A purpose that ends in one of these only gives a reason.
ko-benefits: [방지*, 보호*, 강화*, 향상*, 확보*, 보장*, 절감*, 절약*, 제고*, 예방*, 줄이*, 높이*, 막기, 편의*, 안전*, 보안*]
ko-adjusting-verbs: [제한*, 설정*, 유지*, 조절*, 조정*, 변경*, 고정*, 제어*, 초기화*]
# After 시스템은 these would mean the system.
ko-selves: [자신~, 자기, 본인~, 내가, 나의, 마음에]
# Their object may itself be a deed: 암호화 적용.
ko-verbs-of-deeds: [적용*, 지원*, 수행*, 실시*, 구현*, 제공*, 방지*, 금지*, 확인*, 검사*, 체크*, 구축*, 설계*, 제시*, 수립*, 마련*]
ko-manner-adjectives: [빠른, 신속한, 간편한, 쉬운, 손쉬운, 편리한, 안전한, 정확한, 원활한, 철저한, 지속적인, 주기적인, 정기적인, 효율적인, 체계적인]
