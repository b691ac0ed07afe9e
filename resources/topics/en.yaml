# Topics that always need one detail. TEXT-NO-DETAIL asks for it, with the variant of the topic's name.
#
#   nouns       name the topic where they end a noun phrase
#   verbs       name it where they are demanded
#   with        one of these must be in the sentence too
#   settled-by  kinds of evidence anywhere in the statement: figure, time, name, condition, list
#   unless      words anywhere in the statement that give the detail, or show that something else is meant
#
# In a phrase, a|b is either word, a* any word that starts so, and (a) a word that may be left out.
# The first word is at least three letters long and cannot be left out.

# --- Counts and times
retry:
  nouns: [retry|reconnection|retransmission mechanism*|logic|policy|strategy|attempts, retries, automatic retry|reconnection]
  verbs: [retry, reattempt, retransmit, attempt|try to reconnect|resend]
  settled-by: [figure]
  unless: [until, once, twice, number of, indefinitely, configur*, manual*, button, user|users to|can, maximum, limit*]
timeout:
  nouns: [session|idle|inactivity|connection|request timeout*|time-out*|expiry|expiration, automatic logout|logoff|log-out]
  verbs: [time|timed out, expire, automatically log out]
  with: [enforce*, implement*, have, use*, support*, provide*, appl*, includ*, time|timed out, expire, log out]
  settled-by: [figure, time]
  unless: [configur*, given, date, when, upon, end, specif*, set, error, exception]
lifetime:
  nouns:
    - temporary|short-lived|time-limited|expiring (encrypted|local|signed|access|download) cache|password*|token*|link*|url*|credentials|ban|block
  verbs: [temporarily store|block|lock|disable|suspend]
  settled-by: [figure, time]
  unless: [configur*, expir*, while]
backup:
  nouns: [automatic|automated|scheduled|routine (data|database) backup*, data|database backup*, backup mechanism*|procedure*|strategy, backup|backups and|& recovery|restore]
  verbs: [backed up, back up]
  settled-by: [figure, time, condition]
  unless: [each, every, manual*, demand, configur*, before, after, user*, admin*]
retention:
  nouns: [data|log|record retention (policy|policies), retention policy|policies]
  verbs: [keep|maintain|preserve|store|retain (a|an|the|all) historical|old|past data|records|logs, purge|delete|remove|archive old|outdated|stale]
  settled-by: [figure, time]
  unless: [configur*, older, users, all time, permanent*, indefinitely, forever]
rate:
  nouns:
    - constant|continual|frequent (health|status) check*|monitoring|update*|polling|feedback|communication
    - heartbeat|keep-alive|keepalive message*|signal*
  verbs: [poll, polled, refresh|refreshed automatically]
  settled-by: [figure, time, condition]
  unless: [each, every, configur*, rate, interval*, cycle*, tick*]
repetition:
  nouns: [repeatedly|cyclically|routinely|constantly]
  with: [read, check*, send, sent, transmit*, update*, poll*, measure*, sample*, monitor*, refresh*, query, scan*]
  settled-by: [figure, time]
  unless: [each, every, configur*, rate, interval*, cycle*]
rotation:
  nouns: [key|password|credential|secret|certificate|log rotation]
  verbs: [rotate (the|all|its) (encryption|api|signing) keys|passwords|secrets|credentials|logs]
  settled-by: [figure, time, condition]
  unless: [configur*, demand, manual*, admin*]
recency:
  nouns:
    - most recent (used|viewed) objects|items|entries|records|events|messages|orders|transactions|files|results
    - recent activity|activities|transactions|orders|history|searches
    - inactive|dormant|stale accounts|users|sessions|records
  settled-by: [figure, time]
  unless: [configur*, since, marked, status, active]
reminder:
  nouns: [reminders, reminder notification*|email*|message*]
  verbs: [remind]
  with: [send*, sent, receive*, get, provide*, remind, generate*, issue*]
  settled-by: [figure, time, condition]
  unless: [configur*, set, chosen, custom*]
recovery:
  nouns: [disaster recovery (plan|procedure*|mechanism*), automatic failover|recovery, failover mechanism*|capabilit*]
  verbs: [recover (automatically|gracefully) from (a|an|any) (system|server|power|network) failure*|crash*|outage*, fail over]
  settled-by: [figure, time, list]
  unless: [rto, rpo, by]

cache:
  verbs: [cache (the|all) (frequently) (accessed|used) data|results|responses|content|pages, use|implement|employ caching]
  settled-by: [figure, time, condition]
  unless: [configur*, invalidat*, ttl*, expir*, until, offline]
sync:
  nouns: [automatic|background sync|synchronization|synchronisation]
  verbs: [synchronized|synchronised|synced (automatically) across|between, sync|synchronize|synchronise (the|all|user) data across|between|with]
  settled-by: [figure, time, condition]
  unless: [configur*, each, every, clock*, demand, manual*]
connection:
  nouns: [persistent|constant|uninterrupted|permanent (wireless|internet|network) access|connectivity|availability]
  settled-by: [figure, time]
calibration:
  verbs: [calibrated, recalibrated]
  settled-by: [figure, time, condition]
  unless: [against, before, each, every, by, to, using, with]

# --- Amounts
proximity:
  nouns: [nearby (available) stores|shops|users|places|locations|drivers|restaurants|stations|hospitals|devices|vehicles|objects|obstacles|events, close proximity]
  settled-by: [figure]
  unless: [radius, configur*, distance, range]
capacity:
  nouns: [large (data) files|datasets|sets|databases|documents|projects, big data]
  with: [support*, handl*, process*, load*, open*, manag*]
  settled-by: [figure]
redundancy:
  nouns: [redundancy, redundant storage|servers|systems|components|hardware|design]
  with: [implement*, provide*, have, includ*, use*, ensur*, incorporat*]
  settled-by: [figure, list]
  unless: [cyclic, single, failure, raid, dual, triple, avoid*, reduc*, eliminat*]
load:
  nouns:
    - growing|increasing|increased|large|high|variable|huge number|numbers|volume|volumes|amount|amounts
    - growing|increasing|increased|growth (user|data) load|loads|traffic|demand|base|workload*
    - future growth
    - horizontal|vertical scaling|scalability
    - traffic|load|usage spikes|peaks|surges
  verbs: [scale horizontally|vertically|up|out|automatically]
  with: [support*, handl*, accommodat*, scal*, cope, process*, manag*, sustain*, withstand*]
  settled-by: [figure]
rate-limit:
  nouns: [rate limiting|limit|limits, rate-limiting, request|api throttling]
  verbs: [throttle (the|all) requests|calls, rate-limit, rate-limited, limit|restrict the number|size|rate of]
  with: [implement*, appl*, enforce*, use*, have, include*, provide*, support*, throttle, rate-limit*, limit the, restrict the]
  settled-by: [figure]
  unless: [configur*, exceed*, header*, budget, to the]
upload:
  verbs: [upload|attach (a|an|their) files|documents|attachments|images|photos|videos|pictures]
  with: [shall, must, should]
  settled-by: [figure, name, list]
  unless: [size, format*, type*]
degradation:
  nouns: [without (any|significant|noticeable) (performance|service) degradation|slowdown|slowdowns|lag, graceful degradation]
  verbs: [degrade gracefully]
  settled-by: [time]
  unless: ['%', percent, by]
environment:
  nouns:
    - harsh|adverse|extreme|rough|severe|outdoor (weather|environmental|operating) conditions|environment*|weather|terrain
    - worst-case conditions|load*|scenario*|environment*
  verbs: [withstand|survive|tolerate (the) (launch|mechanical) vibration*|shock*|impact*|drops|radiation|loads|heat]
  with: [operat*, withstand*, surviv*, work*, function*, tolerat*, perform*]
  settled-by: [figure, list]
ingress:
  nouns: [waterproof|weatherproof|dustproof|water-resistant|weather-resistant|splash-proof, water|weather|dust resistant|proof]
  settled-by: [figure, name]
battery:
  nouns: [battery-powered, battery powered|operated, battery backup, backup power|battery (supply|source)]
  with: [have, include*, provide*, be battery*]
  settled-by: [figure, time]

# --- Security
encryption:
  nouns: [data|end-to-end|field-level|database|disk|file encryption, encryption at|in rest|transit, encrypted connection*|channel*|storage|communication*|form|format]
  verbs: [encrypt, encrypted, use|implement|employ|apply encryption]
  settled-by: [name]
  unless: [tls, ssl, https, aes*, rsa, ssh, using, algorithm*, key*]
hashing:
  nouns: [password hashing, hashed passwords]
  verbs: [hash, hashed]
  with: [password*, credentials]
  settled-by: [name]
  unless: [bcrypt, scrypt, argon*, pbkdf*, sha-*]
password:
  nouns: [password strength|complexity|policy|policies (rules|requirements|checks|validation), strong|complex password*]
  with: [enforce*, require*, implement*, use, have, check*, validat*, meet]
  settled-by: [figure, list]
  unless: [configur*, uppercase, digit*, character*, length]
lockout:
  nouns: [account lockout|locking (mechanism*|policy), brute-force|bruteforce protection, brute force protection]
  verbs: [lock|locked|block|blocked (out) (the|a|an) (user) (account|accounts) after]
  settled-by: [figure]
  unless: [configur*, inactivity]
factor:
  nouns: [multi-factor|two-factor|multifactor authentication]
  with: [support*, implement*, provide*, offer*]
  settled-by: [list]
  unless: [sms, totp, otp, email, app, token*, biometric*, using, via]
roles:
  nouns:
    - role-based access|permissions|authorization|authorisation (control|controls)
    - role based access (control|controls)
    - rbac
    - different|multiple|various|separate|several (user|access|permission) roles|privileges|permissions
    - different|multiple|various|separate|several access|permission|privilege levels
    - different|multiple|various|separate|several levels of access|users|permission*
  settled-by: [list]
  unless: [admin*, manager*, operator*, guest*, viewer*, editor*, owner*, only, configur*]
authorised:
  nouns: [authorized|authorised personnel|staff|persons|people|individuals|sources|parties]
  with: [only, restrict*, limit*]
  settled-by: [list]
  unless: [role*, admin*, by]
audit:
  nouns: [audit trail*|log|logs|logging, activity log|logs|logging]
  with: [maintain*, keep*, provide*, implement*, have, support*, include*]
  settled-by: [list, condition]
  unless: [of, for, record*, each, every, all, access, view*, time]

restriction:
  verbs: [restricted|limited|controlled]
  with: [access]
  settled-by: [list, condition]
  unless: [to, by, with, using, via, through, based, only, for]
anonymity:
  verbs: [anonymize|anonymise|anonymized|anonymised|pseudonymize|pseudonymise|pseudonymized|pseudonymised]
  settled-by: [list]
  unless: [by, using, name*, address*, identifier*]

# --- Standards and practices
wcag:
  nouns: [wcag (guidelines|standards|compliance|accessibility) (guidelines|standards), web content accessibility guidelines]
  unless: [aa, aaa, level, wcag a, 2.0|2.1|2.2 a]
accessibility:
  nouns:
    - accessibility standard*|guidelines|features|requirements|options
    - accessible to|for|by (all) users|people|persons with disabilities|impairments
  settled-by: [name, list]
privacy-law:
  nouns: [gdpr-compliant|hipaa-compliant, gdpr|hipaa|ccpa compliant|compliance]
  verbs: [comply with (the) gdpr|hipaa|ccpa]
  settled-by: [figure, list]
  unless: [article*, by, consent, erasure, delet*, encrypt*]
practices:
  nouns:
    - engineering|design|coding|programming|security|safety|protection|development|usability practices|principles|conventions
    - coding|programming|style|quality standards|guidelines
    - clean code|architecture (principles)
  with: [follow*, use*, appl*, adher*, compl*, conform*, respect*, observ*, adopt*, meet*]
  settled-by: [list]
  unless: [solid, owasp, misra, pep*, iso, iec, nist, cert, google*, material, rest*, autosar]

# --- Interfaces and data
export:
  nouns: [data|report export|import (feature|function*|capabilit*), exportable (audit) (data|report*|records|logs|trails)]
  verbs: [export, exported, import (the|their|existing) data|records|files]
  with: [data, report*, record*, result*, list*, history, log*, files, trail*]
  settled-by: [name, list]
  unless: [csv, pdf, json, xml, excel, spreadsheet*, text, format*, as, to|into a|an|the]
notification:
  nouns: [notifications, push|email notification]
  verbs: [notify (the) user|users|customer*|admin*, notified]
  with: [send*, receive*, provide*, support*, get, notify, notified]
  settled-by: [condition, list, time]
  unless: [about, of, for, on, upon, that, regarding, with, after, before, when*, if, once, configur*, settings, enabl*, disabl*, opt*]
reports:
  verbs:
    - generate|produce|provide|create|view|visualize|visualise (custom|various|management|statistical|summary) reports|analytics|statistics|insights
  settled-by: [list, name]
  unless: [of, on, about, for, showing, that, which, with, from, by, based, containing, regarding]
settings:
  nouns:
    - configurable|user-configurable|customizable|customisable|adjustable parameters|settings|options
    - configuring|changing|adjusting (the) system|application settings|parameters
  verbs: [configure|customize|customise|adjust|change|modify (the|their|its) (system|application|app) settings|parameters|preferences]
  settled-by: [list, figure]
  unless: [of, for the, that, which]
details:
  verbs:
    - enter|edit|update|store|collect|capture|record|provide (the|their|his|her) (existing) (user|customer|personal|profile|stored|account) details
    - enter|collect|capture (the|their) user|customer|personal information
  settled-by: [list]
  unless: [name, address, email, of, about]
search:
  nouns: [search|filter|filtering|sorting functionality|feature|capabilit*|options, advanced search|filtering|filters]
  with: [provide*, have, include*, support*, offer*, implement*]
  settled-by: [list]
  unless: [by, based, keyword*, using, on, name*]
platforms:
  nouns:
    - cross-platform|multi-platform|cross-browser (compatib*|support)
    - multiple|various|different|several|most|all|any (web|mobile) browsers|browser|platforms
    - multiple|various|different|several|all screen sizes|resolutions
    - from any device
    - newest|recent|older versions of (all) (web) browsers
  settled-by: [name, list, figure]
languages:
  nouns: [multilingual|multi-language|multi-lingual (support|interface|content), multiple|several|various languages|currencies, internationalization|internationalisation]
  settled-by: [name, list, figure]
payment:
  nouns: [multiple|various|different|several|online payment methods|options|gateways]
  settled-by: [name, list]
  unless: [card*, cash]
partners:
  nouns: [third-party|external|existing|legacy systems|services|tools|applications|software|apis|platforms]
  with: [integrat*, interoperat*, compatib*]
  settled-by: [list, name]
offline:
  nouns: [offline mode|support|capabilit*|functionality|use|access]
  verbs: [work|function|operate offline]
  with: [support*, provide*, have, offer*, work, function, operate]
  settled-by: [list, condition]
  unless: [for, to, sync*, cach*, all, fully, entirely]

# --- Behaviour and its proof
monitoring:
  nouns: [health|system|performance monitoring]
  verbs:
    - monitor|track (the|its) (own|overall) (system|application|server) health|performance
    - detect (any|all) anomalies|abnormalities|irregularities|fraud
  with: [monitor, track, detect, provide*, implement*, includ*, support*, have]
  settled-by: [list, figure, condition]
  unless: [by, using, via, metrics]
logging:
  verbs: [log|record|track (all) (user|system) activity|activities|behaviour|behavior]
  settled-by: [list]
  unless: [with, timestamp*]
recommendation:
  nouns: [personalized|personalised|tailored|customized|customised recommendations|suggestions|content|feedback|experience*]
  settled-by: [list]
  unless: [based, according, using, from, by]
future:
  nouns: [future|later (feature|system) expansion*|extension*|enhancement*|upgrades|features|needs|modifications|changes]
  with: [allow*, support*, accommodat*, designed, enabl*, permit*, ready]
  settled-by: [list, figure]
errors:
  nouns: [error|exception|fault handling (mechanism*)]
  verbs: [handle (all|any) (unexpected|runtime|network) errors|exceptions|failures|faults]
  with: [implement*, provide*, have, include*, support*, handle]
  settled-by: [list, condition]
  unless: [by, log*, display*, return*, retry*, message*, without]
safe-state:
  nouns: [fail-safe mechanism*|behavio*|features|design]
  verbs: [fail safe|safely]
  settled-by: [list]
  unless: [by, stop*, off, clos*, open*]
scenarios:
  nouns: [scenarios|situations, use|edge|corner cases]
  with: [support|supports|handle|handles]
  settled-by: [list, condition, figure]
  unless: [where, which, that, by, test*, simulat*, gherkin]
tests:
  nouns: [load|stress|performance|usability testing|tests]
  verbs: [tested for|thoroughly|extensively, undergo (thorough|extensive|rigorous) testing|tests]
  settled-by: [figure]
  unless: [pass*, criteri*, against]
coverage:
  nouns: [test|code coverage]
  with: [have, maintain*, achiev*, ensur*, provid*, reach*]
  settled-by: [figure]
  unless: [report*, measur*, tool*, full, every]
documentation:
  nouns: [technical|user|project|developer|system documentation]
  verbs: [documented]
  settled-by: [list, condition]
  unless: [cover*, describ*, explain*, includ*, contain*, on, in, of, for, with, using, how, that, which, as]
working:
  verbs: [be (fully) functioning|functional]
  settled-by: [figure, list, condition, time]
  unless: [in, on, with*, at, during, after, for, by]
class:
  nouns:
    - non-critical|noncritical|non-essential|nonessential|non-sensitive (system|user) details|data|functions|features|errors|faults|services|loads|fields|tasks|information
    - transient|minor|serious|severe|fatal|unrecoverable faults|errors|failures
    - sensitive|suspicious|abnormal|anomalous|high-risk|inappropriate (user|login) alerts|commands|transactions|behaviour|behavior|requests|content|attempts|readings
    - essential components|services|equipment
    - abnormal|anomalous|unsafe|dangerous|unexpected (operating) events|conditions|situations|activity|activities|values|patterns
    - significant|important|urgent (system) updates|changes|events|messages|alerts|deviations
    - potential|possible (security) threats|risks|issues|problems|hazards
  settled-by: [list]
  unless: [marked, flagged, classified, defined, labelled, labeled]
kinds:
  nouns: [different|various|several|multiple types|kinds|sorts]
  settled-by: [list, figure]
  unless: [each, between, same]
