# Terms of use in a page's header or footer, which bind the reader and not the product.
margin-notices: [
  this document, this material, this specification, this information, herein, copy, copies, copied, copyright, confidential*,
  proprietary, reproduc*, disclos*, distribut*, permission, consent, printed, uncontrolled, 본 문서*, 이 문서*, 본 자료*, 무단*, 복제*,
  배포*, 유출*, 저작권*, 대외비*]
# The names of ReqIF relations that lead from the child to the parent, or the other way. An inverting word turns either round.
relations-up: [
  satisf*, deriv*, refine*, parent, implement*, fulfil*, realiz*, realis*, trace*, cover*, elaborat*, specifies, specified,
  based on, doors link*, erfüllt, verfeinert, abgeleitet, 상위*, 만족*, 파생*]
# A new requirement does not take these over from the one that it was split off.
relations-of-tests: [verif*, validat*, test*, 검증*, 시험*]
relations-down: [child, children, decompos*, 하위*]
relations-inverted: [by, parent of, child of, derived to, derived into, refined into, refined to, traced from, trace from,
  decomposed from, wird, durch]
