# English word lists for what a requirement leaves unsaid. Words that praise or blame come from WordNet, by their sense.

# --- Qualities
praising-compounds: [
  '*friendly', '*efficient', easy-to*, simple-to*, well-designed, well-documented, well-organi*,
  well-tested, well-written, well-maintained, well-commented, future-proof, fault-tolerant, production-ready,
  production-grade, enterprise-grade, industrial-grade, cutting-edge, low-latency, low-cost, high-availability,
  straight-forward, human-friendly, up-to-date, up to date]
copulas: [appear, are, be, feel, is, kept, look, made, remain, remains]
# After a word such as "secure" or "clean", these make no term of it.
general-nouns: [
  access, app, application, architecture, authentication, channel, channels, code, codebase, communication,
  communications, connection, connections, dashboard, design, documentation, encryption, environment, experience, fashion,
  feedback, gui, hashing, instructions, interface, interfaces, language, layout, location, login, look, manner, means,
  measures, mechanism, mechanisms, message, messages, method, methods, navigation, operation, password, passwords,
  performance, place, platform, protocol, protocols, solution, storage, structure, system, transmission, ui, way, website]
exact-qualities: [exception safety, memory safety, thread safety, type compatibility, type safety]
# Beside the nouns of WordNet's judging adjectives.
quality-nouns: [
  accountability, auditability, availability, compatibility, confidentiality, continuity, correctness, clarity, ease of use, simplicity,
  extensibility, fault tolerance, integrity, maintainability, privacy, quality, responsiveness, satisfaction, testability,
  uptime, user experience]
assuring-verbs: [
  achieve, assure, deliver, demonstrate, emphasise, emphasize, enforce, ensure, exhibit, guarantee, have, maintain, offer,
  preserve, prioritise, prioritize, promote, provide, support, allow for]
# These stand for something that the author has yet to choose.
means-nouns: [
  countermeasures, controls, features, measure, measures, mechanism, mechanisms, precautions, practices, protections, provisions,
  safeguards, steps, strategies, strategy, techniques]
means-kinds: [
  defensive, mitigation, precautionary, preventative, preventive, protection, protective, safety, security,
  special, privacy]
adopting-verbs: [adopt, apply, employ, have, implement, include, incorporate, provide, put, take, use, utilise, utilize]
# A pointer to where the measure is.
yardstick-words: [
  according to, as defined, as described, as per, as specified, defined in, described in, given in, i.e,
  in accordance with, listed in, measured, namely, specified in, that is to say, defined by, specified by]

# --- Sets that are not named
selecting-words: [
  applicable, basic, common, core, critical, essential, key, major, mandatory, necessary, needed, popular, required, sensitive,
  standard, suspicious, unusual, different, diverse, additional, advanced, industry, industry-standard, current,
  legal, regulatory, best, established, recognised, recognized, mainstream, latest]
# Each is a set that a tester must be able to list.
set-nouns: [
  actions, activities, activity, browsers, capabilities, conventions, details, devices, events, features, formats,
  functionalities, functionality, functions, guidelines, information, laws, legislation, metrics, operating systems,
  operations, platforms, practices, regulations, standards, statistics, data, languages, protocols,
  fields, errors, alerts]
# These select from a set of rules or products, and are plain before any other noun.
selecting-norms: [
  best, current, established, industry, industry-standard, latest, legal, mainstream, recognised, recognized, regulatory,
  standard, different, additional]
norm-nouns: [browsers, conventions, formats, guidelines, laws, legislation, platforms, practices, regulations, standards]
obeying-words: [
  according to, adhere to, compliance with, compliant with, comply with, conform to, follow, in accordance with,
  in line with, meet, per, required by, satisfy]
source-nouns: [guidelines, law, laws, legislation, norms, policies, policy, regulations, standards]
platform-nouns: [browser, browsers, device, devices, operating system*, platform, platforms, screen size*]
own-parts: [components, modules, parts, processes, subsystems, tasks, threads, nodes, layers, functions]
listing-words: [such as, including, like, e.g, for example, following, namely, i.e, include, includes]
uncounted-words: [concurrent, consecutive, multiple, repeated, simultaneous]
capacity-verbs: [accommodate, handle, serve, support, sustain]
# "Other" points back to one of these.
contrast-words: [all, any, each, every, 'no', the, one, than]

# --- Values that are not given
settling-words: [
  agreed, allowable, allowed, defined, designated, desired, expected, fixed, given, permissible, permitted, pre-defined,
  pre-determined, pre-set, predefined, predetermined, prescribed, preset, required, set, specific, specified, stipulated,
  limited, extended, prolonged]
# With "the", these name what a caller has passed.
argument-words: [desired, given, specified, set, specific]
value-nouns: [
  accuracy, amount, bounds, deadline, delay, distance, duration, frequency, interval, intervals, level, levels, limit,
  limits, margin, number, percentage, period, periods, precision, range, ranges, rate, speed, temperature, threshold,
  thresholds, time, timeframe, timeout, tolerance, tolerances, volume, load, loads, lifetime, environments]
limit-words: [limit, limits, range, threshold, thresholds, tolerance]
limit-kinds: [normal, operating, operational, safe, nominal, full, entire, whole]
passing-words: [
  above, across, below, beyond, cross, crosses, exceed, exceeded, exceeding, exceeds, inside, outside, over, reach, reaches,
  throughout, under, within]
level-words: [normal, cold, extreme, heavy, high, hot, low, peak, poor, weak]
levelled-nouns: [
  battery, charge, humidity, inventory, load, loads, memory, pressure, signal strength, space, speed, stock, temperature,
  temperatures, traffic, usage, hours, voltage, weather, demand, conditions]
worsening-words: [degradation, lag, slowdown, slowdowns]
idle-words: [idleness, inactivity]
set-by-users: [adjustable, configurable, configured, user-defined, selectable, parameter, argument, setting]
unrated-words: [real-time, realtime, real time, near-real-time, periodic, regular]
rated-nouns: [
  alert*, analytics, audit*, backup*, check*, communication, dashboard*, data, feedback, information, inspection*,
  maintenance, monitoring, notification*, processing, report*, response*, scan*, status, sync*, tracking, update*,
  visibility, visuali*]
recurring-deeds: [back up, backed up, backup]
keeping-verbs: [archive, archived, retain, retained]
record-nouns: [backups, data, history, log, logs, recordings, records, trail]
uptime-words: [availability, available, uptime]
calendar-words: [
  annual*, daily, day, days, hourly, hours, lifetime, month*, nightly, period, quarter*, until, week*, year*, schedule*]
blank-values: [tba, xx, xxx, xxxx, to be agreed, to be announced, to be added, to be completed, lorem ipsum]
blank-prompts: [add, enter, fill, insert, specify]

# --- Verbs that name no behaviour
offering-verbs: [add, give, have, implement, include, offer, provide, supply]
topic-nouns: [assistance, capabilities, facilities, features, functionality, handling, support]
way-nouns: [
  ability, capability, facilities, facility, functionality, means, mechanism, method, possibility, provision, way, ways]
working-verbs: [function, work]
meeting-verbs: [
  integrate with, interact with, interface with, interoperate with, be compatible with, be interoperable with,
  cooperate with, integrated with]
furthering-verbs: [
  be aware of, contribute to, encourage, facilitate, focus on, foster, pay attention to, promote, streamline,
  assist in, assist with, aid in, help with, help in, empower, help]
striving-verbs: [
  aim at, aim for, aim to, do its best, endeavor to, endeavour to, make an effort, make every effort, seek to, strive, try to]
empty-participles: [addressed, considered, dealt with, handled, managed, taken care of, taken into account,
  taken into consideration]
abuse-words: [unauthorised access, unauthorized access, attacks, misuse, threats, data loss, breaches]
warding-verbs: [prevent, protect, protected, secured, resist, guard]
guarding-verbs: [
  encrypt, encrypted, protect, protected, safeguard, safeguarded, sanitise, sanitised, sanitize, sanitized, secure, secured,
  validate, validated]
guarded-nouns: [communication, communications, data, information, input, inputs, passwords, sessions]
how-words: [according, as, by, over, per, through, using, via]

# --- Alarms
alerting-verbs: [alarm, alert, warn]
alerting-nouns: [alarm, alarms, alert, alerts, buzzer, horn, siren, warning]
raising-verbs: [
  activate, annunciate, emit, generate, give, issue, produce, provide, raise, send, set, signal, sound, start, trigger]
hazard-words: [collision, fire, intrusion, leak*, obstacle*, overheat*, overload*, overpressure, smoke]
protecting-verbs: [
  apply the brake*, apply the emergency, cut, de-energise, de-energize, disconnect, halt, isolate, shut, switch off, trip,
  vent]

# --- Grammar
# Counted in some senses, but not in the ones that a specification uses after "all".
mass-nouns: [
  access, activity, audio, code, communication, content, control, correspondence, data, day, design, development,
  feedback, input, interaction, material, memory, motion, movement, night, operation, output, power, processing, security,
  source, space, state, storage, support, text, time, traffic, use, video, week, work, year, change, structure, light,
  media, stock, load, flow, paper, water, fuel, sound, noise, history, inventory, property, context, detail, test, type]
never-plural: [
  advices=advice, equipments=equipment, feedbacks=feedback, hardwares=hardware, informations=information,
  knowledges=knowledge, softwares=software, firmwares=firmware, datas=data, criterias=criteria, staffs=staff,
  metadatas=metadata, personnels=personnel]
spoken-with-consonant: [eu*, once, one*, ubi*, unan*, unary, uni*, ura*, uri*, usa*, use*, usi*, usu*, uti*]
spoken-with-vowel: [heir*, honest*, honor*, honour*, hour*, unident*, unim*, unin*]
plural-counts: [two, three, four, five, six, seven, eight, nine, ten, twelve, several, multiple, many, various, these, those]
amount-words: [couple, dozen, few, hundred, million, thousand, maximum, minimum, further, additional]
# "shall display error message": after one of these verbs, one of these nouns needs its article.
verbs-of-one-thing: [contain, create, display, generate, have, include, offer, provide, raise, return, send, show]
nouns-with-article: [
  account, alarm, alert, button, copy, dashboard, dialog, exception, field, file, form, interface, link, list, mechanism,
  menu, message, method, option, page, report, request, screen, summary, table, tool, warning, way, window]
# Before an infinitive these need someone who does it.
letting-verbs: [allow, allows, enable, enables, permit, permits]
slipped-phrases: [
  it's own=its own, there own=their own, more then=more than, less then=less than, greater then=greater than,
  rather then=rather than, other then=other than, higher then=higher than, lower then=lower than,
  longer then=longer than, able of=capable of, comply to=comply with, complies to=complies with,
  depend of=depend on, depends of=depends on, depending of=depending on, in accordance to=in accordance with, according with=according to, responsible of=responsible for,
  compatible to=compatible with, in case if=if, regardless to=regardless of, based of=based on,
  with regards to=with regard to, discuss about=discuss, should of=should have, must of=must have]
# A noun or adjective that is often written for the verb.
slipped-verbs: [
  advice=advise, analysis=analyse, backup=back up, breath=breathe, choice=choose, complaint=comply, login=log in,
  logout=log out, logon=log on, lookup=look up, loose=lose, loss=lose, response=respond, setup=set up,
  shutdown=shut down, signup=sign up, startup=start up, rollback=roll back, cleanup=clean up, insure=ensure,
  receipt=receive, recovery=recover, delivery=deliver]
restated-measures: [
  accuracy, capacity, current, deadline, delay, depth, diameter, distance, duration, flow, force, frequency, height,
  interval, latency, length, life, lifetime, limit, load, mass, output, period, power, pressure, range, rate, retention,
  size, speed, temperature, threshold, time, timeout, torque, voltage, volume, weight, width, response]
# With one of these, two values are two different things.
distinguishing-words: [
  additional, another, average, default, each, first, initial, max, maximum, min, minimum, nominal, other, otherwise, peak,
  per, remaining, second, total, typical, reserve]

# --- Reasons
reason-verbs: [assure, enhance, ensure, facilitate, guarantee, improve, maximise, maximize, optimise, optimize]
reason-gerunds: [enhancing, ensuring, facilitating, guaranteeing, improving]
