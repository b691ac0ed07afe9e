# The names of safety attributes. A field's name is compared in lower case, with spaces for its separators, and without a
# unit in brackets: "FTTI (ms)" is "ftti", and "safeState" is "safe state".
asil-fields: [
  asil, asil level, asil rating, asil class, asil classification, asil 등급, integrity, integrity level, safety, safety class,
  safety integrity, safety integrity level, safety level, safety rating, target asil, 안전 등급, 안전등급, 안전 무결성 등급,
  max asil]
decomposition-fields: [asil decomposition, decomposed, decomposed from, decomposition, asil 분해, 분해]
safe-state-fields: [safe state, safe states, safestate, safe mode, fault reaction, failure reaction, reaction, 안전 상태, 안전상태, 고장 반응]
tolerance-time-fields: [
  ftti, ftti ms, fault tolerant time, fault tolerant time interval, fault tolerance time, fault tolerance time interval,
  process safety time, 고장 허용 시간, 결함 허용 시간, 허용 결함 시간]
detection-time-fields: [fdti, fdti ms, detection time, fault detection time, fault detection time interval, 감지 시간, 검출 시간]
reaction-time-fields: [frti, frti ms, reaction time, fault reaction time, fault reaction time interval, 반응 시간]
allocation-fields: [
  allocat*, architectural element, architecture element, assigned to, component, components, ecu, element, elements,
  fulfilled by, hw sw, implementation, implemented by, implemented in, module, realised by, realized by, satisfied by,
  subsystem, sw component, 할당*, 구성 요소, 모듈, 컴포넌트, architecture allocation, '*할당']
verification-fields: [
  acceptance*, test, tests, test case*, test id*, test method*, test ref*, tested by, v&v*, validation*, verif*, 검증*, 시험*, 테스트*]
operating-fields: [emergency operation*, operating mode*, operation mode*, redundancy, 동작 모드, 운용 모드]
# What stands in a field for nothing.
unfilled-values: ['-', '--', –, —, '?', 'false', 'n/a', na, 'no', none, not applicable, tbc, tbd, todo, 미정, 없음, 해당 없음]
# Types, and the letters that start ids, of what is at the top of a safety concept and is allocated to nothing yet.
safety-goal-names: [goal, haz, hazard, he, safety goal, sg, sgoal, 안전 목표]

# In a statement.
safe-state-phrases: [fail-safe mode, fail-safe state, failsafe state, safe mode, safe state, safe-state, 안전 모드~, 안전 상태~, 안전상태~, 안전한 상태~]
tolerance-time-phrases: [fault tolerance time, fault tolerant time, fault-tolerant time, ftti, ftti~, 고장 허용 시간~, 결함 허용 시간~]
handling-time-phrases: [fault handling time, fault reaction time, fhti, frti]
detecting-phrases: [detected, detecting, detection, detects, 감지*, 검출*]
# The time of a reaction is then counted from the fault itself, and so includes the detection.
fault-onset-phrases: [fault occurrence, fault onset, its occurrence, the occurrence, 발생 시점*, 발생 후]
# They say that something is done about a fault, and not what.
unnamed-reactions: [
  appropriate action, appropriate measures, appropriate reaction, cope, fault reaction, handle, mitigate, react, safety reaction,
  대응*, 대처*, 조치*]
# They say what becomes of the system.
named-reactions: [
  brake, cut*, de-energi*, deactivat*, disabl*, disconnect*, disengag*, halt*, inhibit*, isolat*, limit*, open, opening, releas*,
  reset*, shut*, stop*, switch off, switching off, turn off, zero, 개방*, 끄*, 비활성화*, 정지*, 제한*, 중단*, 차단*, 해제*]
