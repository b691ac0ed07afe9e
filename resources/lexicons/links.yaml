# Names of fields that hold links, in small letters with "_" between the words.
parent-links: [
  based_on, child_of, covers, decomposed_from, decomposes, derived_from, derives_from, derivereqt, elaborates, fulfils,
  fulfills, higher_level, implements, mitigates, parent, parents, realises, realizes, refine, refines, reqs, satisfies,
  satisfy, specifies, trace, traces, traces_to, trace_to, traced_from, traces_from, traces_up, trace_up, uplink, upstream, 상위, 부모,
  추적, 추적_대상]
child-links: [
  child, children, covered_by, decomposed_by, decomposed_into, decomposed_to, derived_by, downlink, downstream,
  elaborated_by, fulfilled_by, implemented_by, lower_level, mitigated_by, parent_of, realised_by, realized_by, refined_by,
  satisfied_by, specified_by, traces_down, trace_down, 하위, 자식]
test-links: [
  test, tests, test_case, test_cases, testcase, tested_by, validated_by, verification, verified_by, 검증, 시험, 테스트,
  테스트_케이스, 테스트케이스]
# Fields of prose, which mention ids in every direction.
commentary-fields: [
  comment, comments, decomposition, description, explanation, justification, note, notes, rationale, remark, remarks, 비고, 설명]
# From a test to what it tests.
tested-links: [validates, verifies, verify, fully_verifies, partially_verifies, 검증_대상, 시험_대상]
# Links with no direction. Only their name tells that a bare number in them is an id.
related-links: [
  blocks, blocked_by, conflicts_with, depends_on, dependencies, dependency, link, linked, links, related, related_to, relates_to, requires,
  see_also, 관련, 연관, 선행]
# Words around such a name that add nothing to it, and those that turn it round.
link-name-fillers: [id, ids, is, has, link, links, "no", number, out, outgoing, ref, refs, req, reqs, requirement, requirements, uid, 번호, 요구사항, 고유번호]
link-name-reversers: [back, in, incoming, inverse, reverse]
# What stands in a link field that has no link.
no-link-values: [n/a, n.a, n.a., na, none, tbd, tbc, tba]
# Options of a need that hold its statement.
statement-options: [statement, requirement, requirement_text, req_text]
# Included files that are not expected to hold requirements.
included-boilerplate: [authors, changelog, changes, contributing, footer, header, licence, license, links, macros, readme, roles, substitutions]
