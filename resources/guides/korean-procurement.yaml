profile:
  name: Korean public procurement
  version: 1
  about:
    en: For the requirements of a Korean request for proposals. It keeps their outline style, and looks for open scope, free work and named products.
    ko: 공공 제안요청서의 요구사항용입니다. 개조식은 그대로 두고, 불명확한 과업 범위, 무상 과업, 특정 제품 지정을 찾습니다.
house_style: {"**": [mixed, no-subject, no-times]}
own_rules:
  PROC-ID:
    field: id
    matches: "[A-Z]{3}(-[A-Z0-9]+)?-\\d{2,3}"
    title: {en: Number of a requirement, ko: 요구사항 고유번호}
    message:
      en: The requirement has no number of the usual form, such as SFR-001.
      ko: SFR-001과 같은 형식의 요구사항 고유번호가 없습니다.
    why:
      en: Bids, the contract and the audit all refer to a requirement by its class and its number.
      ko: 제안서, 계약, 감리에서 모두 분류와 번호로 요구사항을 가리킵니다.
    how:
      en: Write three letters for the class, a hyphen and a number.
      ko: 분류를 나타내는 영문 세 글자, 하이픈, 일련번호로 쓰세요.
    bad: ["id: 기능1", "id:"]
    good: ["id: SFR-001", "id: SER-NW-012"]
  PROC-OPEN-SCOPE:
    pattern:
      - (기타|그 밖에|그 밖의|그 외) …? <lemma:요구|요청|지시|인정> <lemma:사항|업무|기능|작업>
      - <lemma:발주기관|발주처|발주자|주관기관> <word>{0,2} <lemma:요구|요청|지시> (모든|일체의) <noun>
    severity: major
    criteria: [C4, R9]
    title: {en: Scope left to the buyer, ko: 발주기관이 정하는 과업 범위}
    message:
      en: “{0}” lets the buyer add work after the price is fixed.
      ko: “{0}”{0:은} 계약 후에 과업을 얼마든지 늘릴 수 있는 표현입니다.
    why:
      en: No bidder can price it, and nobody can tell when it is done.
      ko: 비용을 산정할 수 없고, 과업이 끝났는지도 판단할 수 없습니다.
    how:
      en: List the work, and leave anything further to the procedure for changes.
      ko: 과업을 구체적으로 나열하고, 추가 사항은 과업 변경 절차를 따르게 하세요.
    bad: 사업자는 기타 발주기관이 요청하는 사항을 수행해야 한다.
    good: 사업자는 월간 보고서를 발주기관에 제출해야 한다.
  PROC-FREE-WORK:
    pattern: "[(무상으로|무상|무료로|추가 비용 없이)] <word>{0,2} <lemma:개발|추가|변경|구축|증설|반영>"
    unless: <text:하자*>
    criteria: [C6]
    title: {en: Work without pay, ko: 대가 없는 과업}
    message:
      en: “{0}” asks for further work that is not paid.
      ko: “{0}”{0:은} 대가 없이 추가 과업을 요구합니다.
    why:
      en: Mending defects is the supplier's duty. New work is not, and a bid can only hide its cost.
      ko: 하자 보수는 사업자의 의무이지만 새 과업은 그렇지 않으며, 그 비용은 다른 항목에 숨게 됩니다.
    how:
      en: Give the amount of work and include it in the budget, or limit it to defects.
      ko: 과업량을 정해 예산에 반영하거나, 하자 보수로 한정하세요.
    bad: 사업자는 법령이 개정되면 무상으로 기능을 변경해야 한다.
    good: 사업자는 하자를 무상으로 보수해야 한다.
  PROC-PRODUCT:
    words: [Oracle, Tibero, WebLogic, JEUS, Intel, Xeon, Cisco, VMware, NVIDIA, 오라클, 티베로, 인텔]
    unless: <text:동등*|동급*|호환*|기존|현행|현재|보유*|연계*|이관*|전환*>
    language: ko
    criteria: [R31]
    title: {en: Named product, ko: 특정 제품 지정}
    message:
      en: “{0}” names one maker's product, and allows no equal.
      ko: “{0}”{0:은} 특정 제조사의 제품이며 동등한 제품을 허용하지 않습니다.
    why:
      en: It shuts out bidders whose product would do as well.
      ko: 같은 성능의 제품을 가진 업체가 입찰할 수 없게 됩니다.
    how:
      en: State the performance that is needed, or allow an equal or better product.
      ko: 필요한 성능을 적거나 “동등 이상”을 허용하세요.
    bad: 사업자는 Oracle을 납품해야 한다.
    good: 사업자는 Oracle 또는 동등 이상의 DBMS를 납품해야 한다.
  PROC-DELIVERABLE:
    question:
      en: Does each requirement say by which deliverable it will be accepted?
      ko: 요구사항마다 검수에 쓸 산출물이 정해져 있습니까?
    title: {en: Deliverables for acceptance, ko: 검수용 산출물}
