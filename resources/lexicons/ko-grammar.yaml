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
  메인, 알림, 잠금, 보관함, 메일함, 수신함, 재시도, 위험도, 신뢰도, 만족도, 정확도, 유사도, 중요도, 완성도, 활용도, 사용성, 드롭다운, 카운트다운, 새로고침, 미리보기, 더보기,
  팔로우, 팔로워, 팔로잉, 좋아요, 비고, 이관, 천이, 점등, 소등, 미등, 감광, 탈거, 암전류, 과전류, 과전압, 저전압, 듀티, 마이컴, 보고서, 수행사, 제안사, 공급사, 협력사, 고객사,
  발주처, 감리원, 파일명, 게시글, 배송지, 로깅, 파싱, 캐싱, 린팅, 빌드, 머지, 폴백, 롤백, 워크플로우, 메서드, 구현체, 픽스처, 타임스탬프, 엔드포인트, 대시보드, 프로세스, 코어,
  썸네일, 닉네임, 히스토리, 커버리지, 체크섬, 워치독, 부트로더, 게이트웨이, 액추에이터, 와이퍼, 도어, 윈도우, 문의, 미포함, 미적용, 미수신, 미입력, 미작동, 미장착, 미응답, 키값, 로그인]
# After a vowel the copula is dropped before these, and 하 merges with the last three.
ko-endings-after-hidden-stem: [다, 며, 면, 고, 거나, 라면, 라는, 라도, 므로, 지만, 토록, 케, 치]
# They look like deeds, to the dictionary or by their last syllable.
ko-no-action-nouns: [
  보안, 업무, 기능, 정보, 장애, 사업, 과업, 용역, 활동, 서비스, 행위, 게임, 여행, 운동, 기술, 시설, 장치, 영화, '*전화', '*문화', 빌딩, 스프링, 베어링, 하우징, 랭킹, 캠핑, 쇼핑,
  마케팅, 팔로잉, 예정, 가능, 필요, 중요, 이상, 여부]
