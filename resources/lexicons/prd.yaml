# Words of product requirements documents, in both languages.
# A heading's words, and what its section holds. The first entry that fits counts.
# Nothing is taken from "none", and from "aside" only what has an id.
prd-sections: [
  out of scope=none, non-goal=none, change log=none, changelog=none, revision=aside, history=aside, references=aside,
  reference doc=none, table of contents=none, 목표 시장=none, 목표 사용자=none, 목표 고객=none,
  design goal=none, traceability=none, 범위 외=none, 범위 제외=none, 비목표=none,
  이력=aside, 목차=none, 참조=aside, 참고=aside, 추적=aside,
  acceptance=acceptance, definition of done=acceptance, 인수 기준=acceptance, 인수 조건=acceptance, 수용 기준=acceptance,
  수락 기준=acceptance, 완료 조건=acceptance, 완료 기준=acceptance,
  non-functional=nonFunctional, non functional=nonFunctional, nonfunctional=nonFunctional, nfr=nonFunctional,
  quality attribute=nonFunctional, quality requirement=nonFunctional, performance requirement=nonFunctional,
  security requirement=nonFunctional, 비기능=nonFunctional, 품질 요구=nonFunctional, 성능 요구=nonFunctional, 보안 요구=nonFunctional,
  constraint=constraints, limitation=constraints, restriction=constraints, technical requirement=constraints,
  제약=constraints, 제한 사항=constraints, 기술 요구=constraints,
  assumption=assumptions, 가정=assumptions, 전제=assumptions, dependencies=aside, 의존성=aside,
  user stor=stories, stories=stories, epic=stories, 스토리=stories, 에픽=stories,
  open question=openQuestions, open issue=openQuestions, 미결=openQuestions, 미해결=openQuestions,
  glossary=terminology, terminology=terminology, definitions=terminology, 용어=terminology,
  edge case=edgeCases, 예외 상황=edgeCases, 엣지 케이스=edgeCases,
  goal=goals, objective=goals, 목표=goals,
  functional=functional, features=functional, capabilities=functional, 기능 요구=functional, 기능적 요구=functional,
  주요 기능=functional, 핵심 기능=functional, 기능 명세=functional, 기능 목록=functional,
  risks=aside, timeline=aside, 위험=aside, 일정=aside, ui/ux=aside,
  background=aside, context=aside, 배경=aside,
  requirements=requirements, 요구사항=requirements, 요구 사항=requirements]
# A table's header, and the field that its column fills.
prd-columns: [
  priorit=priority, moscow=priority, 우선=priority, 중요도=priority, acceptance=acceptance, 수용 기준=acceptance,
  인수 기준=acceptance, 완료 조건=acceptance, rationale=rationale, reason=rationale, 근거=rationale, 사유=rationale,
  impact=impact, 영향=impact, category=kind, type=kind, 분류=kind, 구분=kind, 유형=kind, target=metric, metric=metric,
  threshold=metric, 목표=metric, 기준=metric, handling=description, behavio=description, 처리=description,
  description=description, requirement=description, detail=description, story=description, statement=description,
  definition=description, meaning=description, 설명=description, 요구=description, 내용=description, 스토리=description,
  정의=description, 상세=description]
prd-priorities: [
  p0=P0, must=P0, must have=P0, must-have=P0, critical=P0, high=P0, required=P0, 필수=P0, 높음=P0, 상=P0,
  p1=P1, should=P1, should have=P1, should-have=P1, medium=P1, 권장=P1, 중간=P1, 보통=P1, 중=P1,
  p2=P2, could=P2, could have=P2, could-have=P2, low=P2, nice to have=P2, nice-to-have=P2, optional=P2, 선택=P2, 낮음=P2, 하=P2]
prd-qualities: [
  performance=performance, 성능=performance, secur=security, privacy=security, 보안=security, 개인정보=security,
  scalab=scalability, 확장=scalability, usab=usability, accessib=usability, 사용성=usability, 접근성=usability,
  reliab=reliability, availab=reliability, 안정성=reliability, 신뢰=reliability, 가용=reliability,
  encrypt=security, authent=security, password=security, 암호=security, 인증=security, concurrent=scalability,
  동시=scalability, uptime=reliability, recover=reliability, backup=reliability, 복구=reliability, latency=performance,
  second=performance, response time=performance, 응답=performance, 초 이내=performance, wcag=usability]
prd-constraint-types: [
  regulat=regulatory, legal=regulatory, complian=regulatory, gdpr=regulatory, 법규=regulatory, 법률=regulatory, 법적=regulatory, 규제=regulatory,
  technical=technical, technolog=technical, 기술=technical, business=business, budget=business, 사업=business,
  비즈니스=business, 예산=business, 운영=business]
