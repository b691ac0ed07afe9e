version: 1
context: {system: KILN, supplier: 협력사, customer: OEM}   # names for fixes
documents:
  "doors/**": {context: {system: 문 제어기}}
rules: {R24: off, R7: blocker}
types: {story: requirement, spec: need}
items: {"kiln.md#KLN-2": need}
verification: [verified_by]
required_fields: [id, status]
words:
  vague: {add: [snappy], remove: [relevant]}
terms: [fast firing, Kalman]
references: {CANFD: DS-1200}
readings: {SQL: 시퀄}
registers: {"legacy/**": 하여야 한다}
glossary:
  PLC: programmable logic controller
  damper: {means: the flap in the flue, avoid: [flap]}
links: {refines: parent, checked_by: test}
root_types: [goal]
external_ids: {SYS_: true}
frs:
  profile: frs-23
  force: ["drafts/*.md"]
  baseline: baseline.txt
  gitlab_project: pottery/docs
  labels: [Discussion]
scenarios: {and_is_when: false}
mappings:
  "kiln.xlsx#Firing": {header_row: 8, id: B, statement: Description, title: none, links: F}
  'plan.xlsx#Plan': {skip: true}
exclude: [archive, baseline.txt]
needs_json: []
atomicity: literal
waivers: false
every_line: false
