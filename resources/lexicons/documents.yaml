# Words by which the readers find requirements in documents, in both languages.

requirement-words: [requirement*, specification, constraint*, rules, acceptance criteria, 요구*, 요건*, 제약*, '*요구사항']
# Sections whose statements are no requirements.
aside-headings: [
  abstract, assumption*, background, change history, changelog, contents, faq, glossary, history, introduction, licence,
  license, motivation, open question*, out of scope, purpose, rationale, references, revision*, risk*, terminology,
  traceability, 가정*, 개정*, 목적, 목차, 배경, 변경 이력, 용어*, 위험*, 리스크*, 참고*, 추적*]
# A labelled paragraph or a card's row that holds the statement.
statement-labels: [
  description, details, requirement, requirement text, specification, statement, text, 내용, 상세, 상세 내용, 상세 설명, 상세설명,
  설명, 세부 내용, 요구사항, 요구사항 내용, 정의]
# A labelled paragraph that ends the statement.
closing-labels: [
  acceptance, acceptance criteria, comment, covers, dependencies, depends, example, examples, input, inputs,
  invalid example, needs, note, notes, output, priority, rationale, related, related requirements, scenario, see, see also, source, status, tags,
  traces to, user story, objective, valid example, verification, 검증, 근거, 비고, 예시, 우선순위, 인수 기준, 인수 조건, 참고, 추적]
id-headers: ['#', id, ids, identifier, key, 'no', no., number, ref, req, '*번호', 식별자, 요구사항id]
statement-headers: [
  description, details, requirement, requirements, statement, text, specification, criterion, rule, 내용, 상세*, 설명, 요구사항,
  요구 사항, 요건, '*설명', '*내용']
title-headers: [feature, function, name, summary, title, 기능, 기능명, 명칭, 제목, 항목, 요구사항명, 이름]
trace-headers: [covered by, test case*, tests, trace*, verified by, 추적*, 테스트*]
requirement-prefixes: ['*req', req*, '*fr', '*frs', nfr*, srs*, '*sr', br, cr, dr, ir, pr, r, rq, sys*, ur, fun*, per, ser, dar, cor, qur]
other-prefixes: [
  ac, ad, adr, as, asm, bug, chk, cve, cwe, dec, epic, fig, g, iec, ieee, iso, issue, m, oq, p, phase, q, rfc, risk,
  rsk, sc, sha, step, story, t, task, tbd, tc, test, todo, ts, uc, us, utf, v, gap, role, usr]
# Parts of a need's type name.
requirement-types: ['*req', req*, '*requirement', fsr, tsr, ssr, hsr, sg, goal, spec, constraint, nfr, fr]
test-types: [tc, test*, '*test', verification]
other-types: [doc, document, guidl, person, role, team, temp, template, workflow, workproduct, release, story]
# Needs, documents and passages that describe a design, which is not asked for "shall".
design-types: [spec, design, arch*, impl*, decision, dd, sdd, component, interface]
design-labels: [design, architecture, implementation, 설계, 설계서, 아키텍처]
# Fields that claim an approval or a test, which the new half of a split has not earned.
unearned-fields: [
  approved, approved_by, approver, hash, implemented, reviewed, reviewed_by, reviewer, signed_off_by, source_code_link,
  testcovered, tested_by, testlink, tests, verification, verified, verified_by, test, test case, 검증, 승인, 승인자]
status-fields: [state, status, 상태]
approved-states: [accepted, approved, baselined, closed, done, final, implemented, inspected, released, reviewed, valid, verified, 승인, 완료, 확정]
requirement-heading-words: [req, requirement, 요구사항]
# Directives whose content is not markup.
literal-directives: [
  code, code-block, code-cell, csv-table, digraph, doctest, graph, graphviz, literalinclude, math, mermaid, needarch,
  needuml, parsed-literal, plantuml, raw, sourcecode, testcode, testoutput, toctree, uml]
# Directives that take an :id: and are no needs.
no-need-directives: [needextend, needimport, needservice, needextract, src-trace, test-report, test-results, list2need]
skipped-folders: [
  $recycle.bin, __pycache__, _build, licences, licenses, node_modules, site-packages, system volume information, third_party, venv]
skipped-files: [cmakelists.txt, cmakecache.txt, code_of_conduct*, copying*, licence*, license*, notice*]
# Keys of a needs.json that sphinx-needs sets itself.
export-keys: [
  '*_back', content*, description, docname, doctype, external*, full_title, id, id_*, layout, lineno*, parent_need*, refid,
  section*, style, target_id, title, type, type_*]
priority-fields: [priority, importance, moscow, obligation, 우선순위, 우선 순위, 중요도, 필수 여부, 필수여부, 구분, 등급]
# A priority that says that the requirement does not bind.
recommendations: [could, desirable, may, nice to have, optional, recommended, should, 권장*, 권고*, 선택*]
no-links: [author, collapse, hide, id, layout, status, style, tags, title, version]
# Options that say how a need is shown, and that no project requires.
presentation-fields: [collapse, hide, layout, post_template, pre_template, style, tags, template]
variant-fields: [configuration, market, product, region, variant, variants, 차종, 지역]
retired-states: [
  cancelled, deleted, deprecated, invalid, obsolete, rejected, removed, retired, superseded, withdrawn, 삭제, 폐기, 철회]
glossary-headings: [abbreviation*, acronym*, definitions, glossary, terminology, terms, vocabulary, 용어*, 약어*]
term-headers: [abbreviation, acronym, term, terms, word, 용어, 약어, 용어명]
synonym-headers: [alias, aliases, also called, avoid, do not use, synonym, synonyms, 동의어, 유의어, 금지어]

rationale-labels: [justification, rational, rationale, 근거, 사유]

# ReqIF's attributes, in the order in which they are preferred, and its kinds of objects that are no requirements.
reqif-ids: [iepuid, objectid, objectidentifier, requirementid, reqid, id, uid, reqifforeignid, foreignid]
reqif-statements: [reqiftext, objecttext, text, requirementtext, statement, description, reqifdescription, notes, requirement]
reqif-titles: [reqifname, title, name, reqifchaptername, reqifchapter, objectheading]
reqif-kinds: [ieobjecttype, objecttype, type, artifacttype, reqifcategory, kind, category]
reqif-other-kinds: [
  chapter, comment, definition, diagram, document, figure, folder, header, heading*, headline, image, info, information*, note,
  package, picture, prose, section, table, term, test*, text, title, überschrift, 제목, 정보]
