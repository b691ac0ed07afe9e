# The topics of en.yaml in Korean, under the same names. A verb is the deed of one of the sentence's actions, with or
# without its ending. The first word of a phrase is at least two syllables long.

# --- Counts and times
retry:
  verbs: [재시도*, 재전송*, 재송신*, 재접속*, 재연결*]
  nouns: [재시도|재전송|재연결 로직*|정책*]
  settled-by: [figure]
  unless: [버튼*, 사용자*, 수동*, 때까지, 최대*]
timeout:
  nouns: [타임아웃*, 자동 로그아웃*, 세션* 만료*|타임아웃*]
  with: [적용*, 설정*, 관리*, 자동*, 구현*, 제공*]
  settled-by: [figure, time]
backup:
  verbs: [백업*]
  nouns: [백업 및 복구*|복원*, 자동|정기|데이터 백업*]
  settled-by: [figure, time]
  unless: [매일, 매주, 매월, 수동*, 버튼*]
retention:
  verbs: [보관*, 보존*, 파기*]
  with: [데이터*, 로그*, 이력*, 기록*, 정보*, 개인정보*, 내역*, 영상*]
  settled-by: [figure, time, condition]
  unless: [영구*, 즉시, 동안, 암호화*, 기간*]
rate:
  verbs: [폴링*, 샘플링*]
  nouns: [자동 갱신*|업데이트*|새로고침*|수집*, 자동으로 갱신*|업데이트*|수집*]
  settled-by: [figure, time, condition]
  unless: [매일, 매주, 매월, 주기*]
blinking:
  verbs: [점멸*, 깜빡*, 깜박*]
  nouns: [순차|순차적으로 점등*|소등*]
  settled-by: [figure]
  unless: [주기*, 패턴*]
dimming:
  verbs: [감광*, 디밍*, 감속*, 증속*]
  nouns: [밝기를|음량을|출력을|속도를|전류를|토크를|기능을 낮*|높*|줄*|감소*|증가*|제한*|저감*|조절*|조정*]
  settled-by: [figure]
  unless: [사용자*, 운전자가, 수]
debounce:
  nouns: [채터링*, 디바운스*, 디바운싱*]
  settled-by: [figure]
fallback:
  nouns: [기본값을|기본값으로|초기값으로|초깃값으로|대체값을|대체값으로]
  with: [사용*, 적용*, 대체*, 출력*, 복귀*, 동작*]
  settled-by: [figure, list]
recency:
  nouns: [최근 본|검색*|방문*|조회*|게시*|활동*|주문*|이력*|기록*|데이터*|내역*|등록*]
  settled-by: [figure, time]
  unless: [가장, 순*]
ranking:
  nouns: [인기*, 베스트*, 랭킹*, 우수 회원*|사원*]
  settled-by: [figure, list]
  unless: [기준*, 순*, 조회수*, 좋아요*, 판매량*, 많은, 높은, 점수*, 따라]
recovery:
  verbs: [복구*]
  with: [장애*, 재해*, 시스템*, 서버*, 데이터*]
  settled-by: [figure, time]
  unless: [계정*, 비밀번호*, 삭제*, 휴지통*]
load:
  nouns: [동시 접속*|사용자*|요청*|처리*, 동시접속*, 트래픽* 증가*|급증*|폭주*, 사용자* 증가*]
  settled-by: [figure]
upload:
  verbs: [업로드*, 첨부*]
  with: [파일*, 이미지*, 사진*, 영상*, 동영상*, 문서*, 첨부파일*]
  settled-by: [figure, name]
  unless: [엑셀*, 형식*, 확장자*, 용량*]
degradation:
  nouns: [성능* 저하*, 속도* 저하*, 지연 없이, 끊김 없이, 끊김없이, 지연없이]
  settled-by: [figure]
environment:
  nouns: [진동*, 충격*, 습기*, 전자파*, 노이즈*, 정전기*, 고온*, 저온*, 가혹*, 염수*]
  with: [견디*, 견뎌*, 견딜, 견딘*, 내성*, 강건*, 강인*, 오동작*, 손상*, 파손*]
  settled-by: [figure, name]
ingress:
  nouns: [방수*, 방진*]
  settled-by: [figure, name]
  unless: [규격*, 등급*, 도면*]
proximity:
  nouns: [주변*, 근처*, 인근*, 가까운]
  with: [위치*, 검색*, 지도*, 추천*, 조회*]
  settled-by: [figure]
  unless: [가장, 반경*, 순*]
deadline:
  verbs: [제출*, 납품*, 보고해*, 보고하*, 보고한*]
  with: [보고서*, 계획서*, 산출물*, 결과서*, 성적서*, 매뉴얼*, 결과물*, 시료*, 샘플*]
  settled-by: [figure, time, condition, list]
  unless: [단계*, 시점*, 전*, 후*, 착수*, 완료*, 종료*, 준공*, 매주, 매월, 주간*, 월간*, 함께, 제안서*]
training:
  nouns: [교육을|교육 실시*|제공*|시행*|지원*|수행*|진행*]
  settled-by: [figure, time, list]

# --- Security
encryption:
  verbs: [암호화*]
  nouns: [암호화하여|암호화해서|암호화되어|암호화된|암호화 저장*|전송*|보관*|처리*|통신*|적용*|후|형태*|상태*]
  settled-by: [name]
  unless: [알고리즘*, 단방향*, 검증필*]
protection:
  verbs: [보호*]
  settled-by: [figure, name, list]
  unless: [암호화*, 통해, 차단*, 이용*, 사용하*]
password:
  nouns: [비밀번호* 규칙*|정책*|복잡도*, 강력한|안전한 비밀번호*]
  settled-by: [figure, list]
lockout:
  nouns: [계정* 잠금*|잠가*|잠근*|잠기*]
  with: [실패*, 오류*, 틀*]
  settled-by: [figure]
factor:
  nouns: [본인인증*, 본인 인증*|확인*, 추가 인증*, 이중 인증*]
  settled-by: [name, list]
  unless: [휴대폰*, 핸드폰*, 이메일*, 문자*, 인증서*, 전화*, 비밀번호*, 생체*, 지문*]
roles:
  nouns: [권한별*, 역할별*, 등급별*, 권한에|역할에|등급에 따라|따른|맞는, 권한 관리*, 권한관리*, 역할 기반*, 접근 제어*|통제*, 접근제어*, 접근통제*]
  settled-by: [list]
authorised:
  nouns: [권한이|권한 있는|없는, 인가된, 허가된, 비인가*]
  settled-by: [list]
  unless: [관리자*, 작성자*]
validation:
  nouns: [유효성*, 입력값* 검증*|검사*, 형식* 검증*|검사*]
  settled-by: [figure, list, name]
anonymity:
  verbs: [마스킹*, 비식별*, 익명화*, 가명*]
  settled-by: [figure, list]
logging:
  nouns: [로그를|로그 기록*|저장*|남*|수집*|관리*, 로깅*]
  settled-by: [list, condition]
accessibility:
  nouns: [접근성*, 웹접근성*]
  with: [준수*]
  settled-by: [figure, name]
  unless: [지침*]
practices:
  nouns: [보안|코딩|개발|웹표준|산업|국제|안전|품질|디자인 표준*|규칙*|규정*|정책*|가이드*|컨벤션*|기준*, 법규를, 법령을, 규정을]
  with: [준수*, 따라야, 따른다, 만족*, 충족*]
  settled-by: [figure, name, list]

# --- Formats, fields and channels
export:
  verbs: [내보내*, 내보낼, 내보낸*, 다운로드*]
  with: [데이터*, 결과*, 내역*, 목록*, 보고서*, 통계*, 리포트*, 이력*]
  settled-by: [name]
  unless: [엑셀*, 한글*, 형식*, 첨부*, 이미지*]
channel:
  nouns: [알림을|알림 전송*|발송*|제공*|보내*|보낸*|보냄|받*|수신*|기능*]
  verbs: [통보*, 통지*, 알려*, 알린*, 경고*]
  settled-by: [name, list]
  unless: [푸시*, 푸쉬*, 이메일*, 메일*, 문자*, 팝업*, 화면*, 메시지*, 메세지*, 카카오*, 알림톡*, 서면*, 경고등*, 경고음*, 클러스터*, 부저*, 음성*, 창*, 문구*, 앱*]
reports:
  nouns: [통계*, 리포트*, 대시보드*]
  with: [제공*, 조회*, 생성*, 출력*, 확인*, 표시*, 기능*]
  settled-by: [list]
details:
  nouns: [상세|세부|기본|상세한|자세한 정보*|내용*|내역*, 상세정보*, 기본정보*, 세부정보*]
  settled-by: [list]
  unless: [페이지*, 정의서*, 문서*]
fields:
  nouns:
    - 회원|사용자|개인|고객|상품|계정|프로필|본인의|자신의|차량|고장|상태|주문|예약 정보를
    - 회원정보를|개인정보를|고객정보를|상품정보를
    - 정보를|정보|회원정보|개인정보 입력*|수정*|등록*
  with: [입력*, 수정*, 등록*, 변경*, 조회*, 확인*, 표시*, 출력*, 저장*, 송신*]
  settled-by: [list]
search:
  verbs: [검색*, 필터링*, 정렬*]
  nouns: [검색|필터|필터링|정렬 기능*, 조건에|조건별* 맞는|따라|따른|검색*, 원하는 기준*|조건*]
  settled-by: [list]
  unless: [조건으로, 기준*, 이름*, 제목*, 키워드*, 날짜*, 통해, 이용*, 입력*, 검색어*, 최신*, 오름차순*, 내림차순*, 순*, 번호*, 아이디*]
recommendation:
  verbs: [추천*]
  nouns: [맞춤*, 개인화*]
  settled-by: [list]
  unless: [기반*, 기준*, 바탕*, 따라, 따른, 분석*, 게시글*, 댓글*, 버튼*]
platforms:
  nouns: [반응형*, 크로스 브라우*|플랫폼*, 크로스브라우*, 모든 브라우저*|기기*|디바이스*|플랫폼*, 모바일* 환경*|기기*|지원*]
  settled-by: [figure, name]
languages:
  nouns: [다국어*]
  settled-by: [list]
  unless: [영어*, 한국어*, 영문*]
payment:
  verbs: [결제*]
  settled-by: [name, list, condition]
  unless: [카드*, 현금*, 페이*, 계좌*, 포인트*, 수단*, 방식*, 간편*, 카카오*, 네이버*]
partners:
  nouns: [외부|타|기존|유관|외부의 시스템*|서비스*|기관*|장치*|제어기*|api, 외부시스템*, 타시스템*, 유관기관*]
  with: [연동*, 연계*, 통신*, 호환*]
  settled-by: [list]
errors:
  nouns: [예외|오류|에러 처리*|핸들링*, 예외처리*, 에러처리*, 오류처리*]
  settled-by: [list, condition]
monitoring:
  verbs: [모니터링*, 감시*]
  settled-by: [figure, list, name]
diagnosis:
  verbs: [진단*, 검출*, 판정*]
  with: [고장*, 이상*, 오류*, 단선*, 단락*]
  settled-by: [figure, condition]
safe-state:
  nouns: [안전 상태로, 안전한 상태로]
  settled-by: [list, condition]
tests:
  nouns: [테스트를|시험을|테스트|시험 수행*|실시*|진행*|통과*]
  settled-by: [figure, name, list]
  unless: [기준*, 따라, 계획*]
future:
  nouns: [확장이|확장 가능*, 확장할 수, 확장에 대비*|대응*, 확장을 고려*]
  settled-by: [figure, list]
