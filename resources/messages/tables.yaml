# What the readers of tables and the Table Mapping dialog say.

mapping.noSuchColumn:
  en: "The mapping of {0} filters by the column \"{1}\", which the table does not have, so that filter leaves out no row."
  ko: "{0}의 매핑에서 필터로 지정한 \"{1}\" 열이 표에 없습니다. 이 필터로는 어떤 행도 제외하지 않았습니다."
mapping.filterColumn:
  en: "&Filter rows by:"
  ko: "행 필터 기준(&F):"
mapping.filterValues:
  en: "Read the rows with these &values:"
  ko: "읽을 행의 값(&V):"
mapping.filtered:
  en: "{0} (filtered)"
  ko: "{0} (필터 적용됨)"
mapping.emptyValue:
  en: "(empty)"
  ko: "(빈 셀)"
