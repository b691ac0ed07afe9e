# The trace matrix.
trace.title:
  en: "Trace matrix"
  ko: "추적 매트릭스"
trace.links:
  en: "Links"
  ko: "링크"
trace.requirement:
  en: "Requirement"
  ko: "요구사항"
trace.text:
  en: "Text"
  ko: "문장"
trace.parents:
  en: "Parents"
  ko: "상위"
trace.children:
  en: "Children"
  ko: "하위"
trace.tests:
  en: "Tests"
  ko: "시험"
trace.gaps:
  en: "Trace gaps"
  ko: "추적 누락"
trace.side.all:
  en: "All requirements"
  ko: "모든 요구사항"
trace.side.level:
  en: "Level {0}"
  ko: "{0}계층"
trace.side.type:
  en: "Type {0}"
  ko: "유형 {0}"
trace.side.document:
  en: "Document {0}"
  ko: "문서 {0}"
trace.unknownSide:
  en: "This project has no level, type or document “{0}”. It has {1}."
  ko: "이 프로젝트에는 “{0}”에 해당하는 계층, 유형, 문서가 없습니다. 사용할 수 있는 값: {1}."
trace.hole.no_parent:
  en: "no parent"
  ko: "상위 없음"
trace.hole.no_child:
  en: "no child"
  ko: "하위 없음"
trace.hole.no_test:
  en: "no test"
  ko: "시험 없음"
trace.hole.outside:
  en: "link outside the project"
  ko: "프로젝트 밖 링크"
trace.hole.suspect:
  en: "suspect"
  ko: "재확인 필요"
trace.hole.unlinked:
  en: "not linked"
  ko: "연결 없음"
trace.count.no_parent:
  en: "{0} {0|has|have} no parent"
  ko: "상위 없음 {0}개"
trace.count.no_child:
  en: "{0} {0|has|have} no child"
  ko: "하위 없음 {0}개"
trace.count.no_test:
  en: "{0} {0|has|have} no test"
  ko: "시험 없음 {0}개"
trace.count.outside:
  en: "{0} {0|links|link} outside the project"
  ko: "프로젝트 밖 링크 {0}개"
trace.count.suspect:
  en: "{0} {0|is|are} suspect"
  ko: "재확인 필요 {0}개"
trace.count.unlinked:
  en: "{0} {0|is|are} linked to none on the other side"
  ko: "상대편과 연결 없음 {0}개"
trace.holes:
  en: "Of {0} {0|requirement|requirements}, {1}."
  ko: "요구사항 {0}개의 추적 누락은 {1}입니다."
trace.noHoles:
  en: "None of the {0} requirements has a gap in its links."
  ko: "요구사항 {0}개 모두 추적 누락이 없습니다."
trace.unlinkedColumns:
  en: "On the other side, {0} of {1} {0|is|are} linked to none of them."
  ko: "상대편 {1}개 중 {0}개는 어디에도 연결되지 않았습니다."
trace.derived:
  en: "derived: {0}"
  ko: "파생: {0}"
trace.hasParent:
  en: "{0} has a parent, so it is not a derived requirement."
  ko: "{0}에는 상위 요구사항이 있어 파생 요구사항이 아닙니다."
trace.signs:
  en: "● is a direct link, and ○ one through a level between."
  ko: "●는 직접 링크, ○는 중간 계층을 거친 링크입니다."
trace.legend:
  en: "(?) marks an id that is not among the documents that were read, and … the end of a long id. “Suspect” means that a link’s target has changed since it was agreed. A gap affects a requirement’s result only if an action names it."
  ko: "(?)는 읽은 문서에 없는 ID, …는 긴 ID의 끝부분입니다. “재확인 필요”는 합의한 뒤에 링크 대상이 바뀌었다는 뜻입니다. 추적 누락은 조치 사항에 오른 경우에만 요구사항의 결과에 반영됩니다."
