# Who does what a Korean sentence asks for, where it has no subject. A verb is listed by its noun or its stem.

# --- Verbs
# Only a contractor does these.
ko-supplier-verbs: [
  제출, 협의, 설계, 개발, 구현, 납품, 구축, 수립, 마련, 제작, 조달, 제조, 투입, 이행, 배상, 보상, 부담, 인계, 인도, 교육, 상주, 커스터마이징, 고도화, 리팩토링, 시공, 양산]
# A contractor does these to a project's things, and a product or its user to others.
ko-process-verbs: [
  작성, 실시, 수행, 시행, 검토, 공급, 준비, 확보, 제시, 제안, 보고, 통보, 선정, 반영, 첨부, 배포, 보관, 관리, 점검, 분석, 도출, 정의, 구성, 운영, 유지, 적용, 사용, 활용,
  설치, 교체, 조치, 보완, 참여, 협조, 확인, 명시, 기술, 지정, 개선, 진행, 검증, 시험, 공유, 반납, 파기, 폐기, 구매, 납부, 준수, 따르, 받, 갖추]
# What a controller or a program does, and a contractor does not.
ko-system-verbs: [
  점등, 소등, 점멸, 감광, 구동, 송신, 수신, 송수신, 전송, 재전송, 송출, 발송, 출력, 표시, 표출, 표기, 노출, 시각화, 렌더링, 재생, 안내, 알림, 경고, 기록, 로깅, 차단, 검출, 감지, 탐지, 진단,
  검증, 검사, 체크, 측정, 계측, 감시, 모니터링, 계산, 재계산, 산출, 집계, 판단, 판정, 판별, 인식, 예측, 추천, 분류, 추출, 수집, 적재, 가공, 파싱, 제어, 전환, 천이, 전이, 진입, 복귀, 이동,
  초기화, 활성화, 비활성화, 중지, 중단, 정지, 재시작, 재시도, 리셋, 암호화, 복호화, 마스킹, 압축, 백업, 캐싱, 갱신, 변환, 처리, 보정, 제한, 무시, 거부, 반환, 응답, 호출, 동기화,
  발급, 부여, 할당, 잠금, 인가, 동작, 작동, 대기, 후퇴, 전진, 반전, 상승, 하강, 회전, 가열, 냉각, 충전, 방전, 전개, 리다이렉트, 연동,
  켜, 끄, 열, 닫, 잠그, 울리, 보내, 알리, 읽, 보이, 띄우, 멈추, 낮추, 높이, 줄이, 접, 나타내, 넘어가, 돌아가, 불러오, 가져오, 숨기, 막, 남기, 지우, 버리, 저장, 롤백, 분석, 비교]
# What a person does with a product.
ko-user-verbs: [입력, 클릭, 선택, 열람, 로그인, 로그아웃, 가입, 회원가입, 탈퇴, 예약, 예매, 주문, 결제, 신청, 문의, 신고, 시청, 투표, 팔로우, 찜, 누르, 고르, 보]
# The product's if something sets them off, and otherwise a user's.
ko-shared-verbs: [조회, 검색, 등록, 수정, 편집, 업로드, 다운로드, 확인, 공유, 첨부, 인쇄, 승인, 반려, 취소, 구매, 초대, 찾]
# The product's in a sentence, and a function's name in an outline.
ko-either-verbs: [조절, 삭제, 추가, 변경, 설정, 해제, 생성, 관리, 정렬, 필터링, 복사, 요청]
ko-reworking-verbs: [추가, 삭제, 변경, 수정, 개선, 생성, 삽입, 보완, 개편]
ko-improving-work: [개선, 보완, 개편]
# The customer does these as often as anybody.
ko-anybodys-verbs: [정의, 진행, 평가, 검수, 인정, 검토, 위치, 포함, 구성, 존재, 참조, 참고]
ko-delivering-verbs: [제출, 납품, 인계, 인도]
ko-proposing-verbs: [제시, 제안]
ko-offering-verbs: [제공, 지원]
ko-consumer-verbs: [구매*, 주문*, 결제*, 예약*, 예매*, 가입*, 회원가입*, 탈퇴*, 문의*, 로그인*, 로그아웃*]
ko-writing-verbs: [작성*, 남기*, 남길]
ko-implementing-verbs: [구현*, 설계*, 개발*, 구성*, 구축*, 제작*]
ko-planning-verbs: [제시*, 수립*, 마련*, 제출*, 작성*, 제안*, 정의*, 설계*, 구축*, 검토*, 확보*, 포함*, 기술*, 명시*, 문서화*]
# In "사용자 요청 시" the person is the subject of these.
ko-peoples-deeds: [승인, 선택, 신청, 요구, 요청, 입력, 접속, 접근, 조작, 조회, 취소, 클릭, 확인, 동의, 문의, 가입, 방문, 참여, 개입,
  이용, 사용, 구매, 결제, 주문, 예약]

# --- Things
ko-deliverables: [
  '*계획서', '*결과서', '*성적서', '*사양서', '*명세서', '*설계서', '*절차서', '*지침서', '*정의서', '*서약서', '*확약서', '*제안서', '*산출물', '*매뉴얼', '*방안', '*대책', '*도면', 회로도,
  '*시제품', '*시료', '*금형', '*인력', '*회의록', fmea, 착수계, '*하자보수', '*증빙자료', '*소스코드']
ko-project-resources: [
  '*보고서', '*교육', '*훈련', '*계획', '*전략', '*부품', '*장비', '*설비', '*자재', '*라이선스', '*시험', '*테스트', '*회의', '*보고회', '*비용', '*경비', '*지그', '*샘플', '*방법론', '*조직',
  '*감리', '*유지보수', '*인증서', '*검토']
ko-no-deliverables: [데이터~, 요청~, 작업~, 폼~, 양식~, 트랜잭션~, 이벤트~, 메시지~, 쿼리~, 값~, 과제~, 답안~]
ko-product-parts: [
  '*기능', '*화면', '*페이지', '*메뉴', '*버튼', '*목록', '*리스트', '*메시지', '*알림', '*팝업', '*창', '*서비스', '*통계', '*현황', '*이력', '*로그', '*값', '*신호', '*상태', '*모드', '*램프',
  '*전압', '*전류', '*출력', '*토큰', '*세션', '*비밀번호', '*인터페이스', '*대시보드', api, ui, dtc, '*정보', '*데이터', '*결과', '*파일', '*권한']
ko-widgets: ['*탭', '*버튼', '*메뉴', '*화면', '*페이지', '*창', '*박스', '*바', '*아이콘', '*폼']
# No user handles these.
ko-internal-things: ['*코드', '*값', '*로그', '*신호', '*플래그', '*카운터', '*타이머', '*토큰', '*세션', '*쿠키', '*캐시', '*전압', '*전류', '*듀티', '*토크', '*고장', '*메모리', '*버퍼', '*잠금']
ko-consumer-things: ['*글', '*후기', '*리뷰', '*댓글', '*별점', '*쪽지']
ko-users-marks: [좋아요, 싫어요, 즐겨찾기, 북마크, 찜, 읽음, 별표]
# These acronyms name something that is handled, and not a controller.
ko-data-acronyms: [dtc, id, pin, crc, vin, url, otp, pw, csv, pdf, soc, soh, rpm, pwm, ttc, jwt, qr]
# "리콜 발생 시 대응 방안" is a plan for that case, which is due now.
ko-plan-nouns: [방안~, 대책~, 절차~, 계획~, 체계~, 기준~, 방법~, 구조~, 매뉴얼~, 지침~, 시나리오~, 전략~, 프로세스~]
ko-automatic-words: [자동*, 주기적으로, 실시간*, 매일, 매주, 매월, '*마다', 즉시, 강제*]
ko-gestures: [클릭*, 터치*, 누르*, 누를, 누른, 선택*, 탭*]

# --- The work around the product
ko-project-words: [
  사업~, 과업*, 용역*, 계약~, 계약서~, 산출물~, 납품*, 검수~, 하자*, 인력~, 투입*, 양산~, 착수*, 준공*, 감리*, 입찰*, 발주~, 도면~, 시료~, 금형~, 인수인계~, 성과물~, 성과품~,
  위험 관리~, 위험관리~, 형상 관리~, 형상관리~, 요구사항~, 공정표~, 품질 관리~, 품질관리~, 품질 보증~, 품질보증~, 진척*, 이행*, 홍보용, 방법론~, 유지보수~, 참여인력~,
  제안*, 협력업체~, 참여사~, 컨소시엄~, 하도급*, 당행~, 소유권~, 지식재산권~, 저작권~, 수행계획서~, 수행 인력~, 법령~, 관련법령~, 시행령~, 손해*, 배상*]
ko-contract-parties: [
  supplier, 협력사~, 공급사~, 수행사~, 개발사~, 제안사~, 제조사~, 공급자~, 사업자~, '*사업자는', 업체~, '*업체는', 계약상대자~, 계약자~, 수급인~, 수주자~, 과업수행자~, 발주기관~, 발주처~, 발주자~,
  주관기관~, 수요기관~, 고객사~, 감독관~, 감독원~, 감리원~, 수탁자~, 위탁자~, 당사자~, 발주사~, 사업참여자~, 사업수행자~, 용역업체~]
# The classes of a tender's ids: SFR-001 is a function, and PMR-001 a duty of project management.
ko-product-classes: [sfr, fun, fr, func, sir, inr, uir, per]
ko-project-classes: [pmr, psr, qur, ter, cor, ecr, cnr, csr, mpr, mhr]

# --- Who can act
people: [
  사용자~, 관리자~, 운전자~, 운영자~, 담당자~, 고객~, 이용자~, 승객~, 개발자~, 회원~, 비회원~, 유저~, 학생~, 교수~, 강사~, 교사~, 직원~, 사원~, 손님~, 점주~, 사장~, 정비사~, 의사~, 간호사~,
  팀원~, 팀장~, 멤버~, 게스트~, 호스트~, 플레이어~, 발주기관~, 발주처~, 민원인~, 환자~, 고객사~]
ko-no-people: ['*문자', '*숫자', '*단자', '*일자', '*글자', '*전자', '*소자', '*입자', '*상자', '*투자', '*이자', 연산자, 식별자, 구분자, 확장자, 생성자, 지정자, 제조사]
ko-organisations: [
  supplier, '*팀', '*업체', '*기관', '*부서', '*위원회', 협력사, 공급사, 수행사, 개발사, 제안사, 제조사, 고객사, 발주처, 수급인, 감독관, 감독원, 감리원, 연구원, 공단, 공사]
# A duty with one of these lacks its period, whoever has it.
ko-periodic-words: [정기*, 주기*]
# What is put on a screen is there before anybody clicks it.
ko-placing-verbs: [삽입*, 배치*, 구현*]
# The system itself is able to do these.
ko-own-abilities: [감지*, 검출*, 탐지*, 진단*, 처리*, 수용*, 지원*, 유지*, 동작*, 작동*, 측정*, 인식*, 판단*, 판별*, 추정*, 계산*, 제어*]
ko-legal-idioms: [지체없이, 지체 없이, 각 호~, 철저히, 성실히, 제반]
