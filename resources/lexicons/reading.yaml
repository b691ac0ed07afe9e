# Words by which Shallot checks its own reading, in both languages.

# Beside aside-headings: sections that describe, and whose passing "must" is no lost requirement.
descriptive-headings: [
  abbreviation*, acceptance, acronym*, actors, alternative*, appendix, approval*, audience, author*, basic flow, brainstorm*,
  characteristics, conformance, context, convention*, definition*, dependencies, diagram*, entities, example*, '*fmea', flow, flows, future,
  goal*, installation, legend, milestone*, notation, notes, objective*, overall description, overview, perspective,
  plan, postcondition*, precondition*, prerequisite*, problem statement, questions, roadmap, scenario*, schedule, scope, sprint*,
  stakeholder*, success criteria, summary, team, test*, usage, use case*, use-case*, user classes, won't have, workflow*,
  개요, 계약*, 기대*, 기술 스택, 목표, 범위, 부록, 붙임, 서식*, 소개, 시나리오*, 약어*, 역할*, 유스*, 유즈*, 일정, 입찰*, 제안서*, 테스트*, 평가*, 현황]
# With one of these, a heading that names requirements speaks about them and states none.
about-requirements: [
  apportioning, convention*, fields, format, future, glossary, history, index, language, legend, levels, list of, matrix, notation, overview,
  priorit*, strategy, summary, template, test*, trace*, verification, 개요, 목록*, 총괄*, 추적*, 요약, 작성*, 분류*]
# With one of these, it is a template's chapter that some authors fill with requirements, and most with description.
describing-requirements: [external interface*, product function*, product feature*, 외부 인터페이스]
# With one of these, it is the title of the whole document.
specification-words: [document, specification*, srs, 명세서, 정의서, 분석서, 요청서]
# A passage that explains the binding words, or the terms of use.
key-word-notices: [
  rfc 2119, rfc2119, bcp 14, key words, keywords, to be interpreted, this section, this document, this chapter, this appendix,
  copyright, copyrighted, intellectual property, each requirement, each section, requirements describe, requirements define, requirements specify, the phrase,
  본 문서~, 이 문서~, 본 장~]
recommending-words: [ought to, recommended, should, shouldn't, 권장*, 권고*, 바람직*, 좋다]

# Suffixes of files that are not read. These always count as skipped:
foreign-documents: [cell, dotx, eap, eapx, hml, mht, numbers, odp, pages, ppt, pptx, qea, rtf, show, wpd, wps,
  hwt, ott]
# these if their name or text speaks of requirements,
foreign-prose: [
  asc, creole, dita, docbook, htm, html, latex, mediawiki, org, qmd, rmd, rsl, tex, texi, textile, trlc, typ, wiki, xhtml]
# these if they have obligations,
foreign-data: [dox, sysml, toml, xmi, xml, yaml, yml]
# and these if their name does.
foreign-containers: [7z, alz, egg, jpg, png, rar, zip]
