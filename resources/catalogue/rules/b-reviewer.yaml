- id: REVIEWER
  name: raised-by-reviewer
  severity: major
  criteria: []
  scope: project
  fix: review
  en:
    title: Raised by a reviewer
    message: "“{0}”: {1} ({2})"
    why: A person has found a fault that no rule can see. When the requirement's words change, the finding comes back to be verified.
    how: Change the requirement, or reject the finding with a reason.
    bad: The brake lamp shall light green.
    good: The brake lamp shall light red.
  ko:
    title: 검토자 지적
    message: "“{0}”: {1} ({2})"
    why: 규칙으로는 찾을 수 없는 결함을 검토자가 직접 지적한 것입니다. 요구사항의 문장이 바뀌면 이 지적 사항은 검증 대기로 돌아옵니다.
    how: 요구사항을 고치거나, 사유를 들어 지적 사항을 기각하세요.
    bad: 제동등은 녹색으로 점등되어야 한다.
    good: 제동등은 적색으로 점등되어야 한다.
