# English word lists. A project changes them under `words:` in shallot.yaml.
# "a*" is any word that starts with a. Entries match whatever their case, and never inside code or quotes.

# --- Faults
vague: [
  abnormal, acceptable, acceptably, accordingly, accurate, accurately, adequate, adequately, almost, appropriate,
  appropriately, approximately, better, carefully, cheap, clearly, comfortable, comfortably, comprehensive,
  considerable, considerably, convenient, conveniently, correctly, cost-effective, customary, easier, easily, easy,
  easy-to-use, effectively, efficient, efficiently, enough, ergonomic, excessive, excessively, extensive, fairly,
  faster, flexible, frequent, generally, good, graceful, gracefully, high-performance, high-quality, highly, huge,
  ideally, insignificant, insufficient, intuitive, intuitively, largely, lightweight, mainly, meaningful, minimal,
  moderate, modern, mostly, nearly, negligible, nice, normally, noticeable, noticeably, numerous, optimal, optimally,
  optimum, pertinent, poor, precisely, proper, properly, quickly, rapidly, reasonable, reasonably, relevant, reliable,
  reliably, robust, roughly, safely, satisfactorily, satisfactory, scalable, seamless, seamlessly, securely, sensible,
  several, significant, significantly, slightly, slowly, smooth, smoothly, somehow, somewhat, state of the art,
  state-of-the-art, substantial, substantially, sufficient, sufficiently, suitable, suitably, too, typical, typically,
  unacceptable, unnecessary, unreasonable, useful, user friendly, user-friendly, usual, usually, various, very, a few,
  a lot of, a number of, a variety of, a wide range of, as little as possible, as much as possible, as fast as possible,
  as quickly as possible, as small as possible, as low as possible, as high as possible, as close as possible, lots of,
  work well, perform well, commonly, distinctive, evident, important, obvious, obviously, as early as possible,
  as short as possible, as long as possible, as simple as possible, as large as possible, readily, responsive, swiftly,
  speedily, well-structured, self-explanatory, understandable, unobtrusive, attractive, pleasant, undue, unduly, modest,
  marginally, slight, tolerable, sensibly, neat, elegant, ample, plenty of, nominally]
# Vague as a quality ("shall be fast", "large files"), but not in a name ("fast charging mode") or beside a value.
vague-unless-named: [bright, fast, great, heavy, high, long, loud, low, quick, quiet, rapid, slow, strong]
# Vague before a word for an extent ("minor damage"), and a kind before any other ("minor version").
vague-in-context: [early, marginal, minor, natural, normal, particular]
extent-nouns: [
  amount*, change*, damage, defect*, degradation, deviation*, difference*, disturbance*, effect*, effort, extent,
  impact*, increase*, interruption*, issue*, level*, loss, losses, manner, modification*, phase*, problem*, stage*,
  threshold*, use, variation*, way, wear]
# How much a vague word weighs. Any other one carries the demand.
vague-hedges: [
  abnormal, accordingly, almost, carefully, commonly, customary, evident, generally, ideally, important, largely,
  mainly, mostly, near, nearly, nominally, normal, normally, obviously, particular, precisely, typical, typically,
  unnecessary, useful, usual, usually]
# They stress what the verb says already, or name a kind, and a tester is in no doubt without them.
vague-fillers: [
  accurately, better, clear, correctly, detailed, distinctive, easily, properly, special, up-to-date]
# A wish about these is for the developers, and nobody accepts the product by it.
workmanship-nouns: [code, codebase, comments, documentation, example*]
checking-verbs: [check, confirm, validate, verify]
vague-amounts: [
  a few, a lot of, a number of, a variety of, a wide range of, certain, few, lots of, many, most, numerous, plenty of,
  several, some, various]
vague-blurring: [
  about, accurate, accurately, appropriate, appropriately, approximately, around, better, circa, clearly, close to,
  comprehensive, correctly, distinctive, early, effectively, excessive, extensive, flexible, frequent, graceful,
  gracefully, highly, insufficient, marginal, meaningful, minimal, minor, modern, natural, noticeable, noticeably,
  pertinent, poor, proper, properly, relevant, roughly, safely, securely, sensible, significant, significantly, slight,
  slightly, slow, suitable, too, very]
# After these, "high" or "long" is a quality and no name.
graded-nouns: [
  accuracy, amount, amounts, availability, cost, data, delay, effort, efficiency, files, latency, load, loads, margin,
  number, numbers, overhead, performance, period, periods, precision, quality, quantities, reliability, response,
  throughput, time, volume, volumes, distance, distances, duration, bandwidth, capacity, resolution, degree, range,
  variety, times, life, lifetime, lifespan, consumption, weight, noise, footprint, reach]
vague-quantities: [certain, few, many, most, some]
# Vague only before a number.
approximations: [about, around, circa, close to, near, near to]
terms-of-art: [
  at most, most significant, least significant, most recent, most recently, significant digit*, significant bit*,
  significant figure*, how many, as many, known good, known-good, last good, safety relevant, security relevant,
  very high frequency, too many requests, proper subset, proper noun, accurate to, flexible data, high level, low level,
  graceful shutdown, sufficient condition, abnormal termination, short circuit*, short code*, short name*,
  short message*, short range, short press, short to, short form, short integer*, special tool*, special value*,
  special character*, special provision*, special case*, special purpose, special function*, in particular,
  one or several, near field, near miss, near end, clear text, small form factor, simple type*, simple majority,
  large object*, big endian, wide area, wide character*, best effort, best practice*, best fit, best match, worst case,
  least privilege, if any, good faith, most and least, clear to send,
  very least, natural frequency, major and minor, major or minor, normal force,
  normal acceleration, responsive design, responsive layout*, responsive web, a priori]
escapes: [
  as applicable, as appropriate, as far as possible, as far as practicable, as far as practical, as necessary,
  as needed, as required, as practicable, if applicable, if appropriate, if at all possible, if feasible, if necessary,
  if needed, if possible, if practicable, if practical, if required, if deemed necessary, if technically feasible,
  if technically possible, on a best effort basis, on a best-effort basis, so far as is possible,
  to the extent necessary, to the extent possible, to the extent practicable, to the extent practical,
  to the extent feasible, to the greatest extent possible, to the maximum extent possible, when applicable,
  when appropriate, when feasible, when necessary, when needed, when possible, when practical, when required,
  whenever feasible, whenever necessary, whenever possible, whenever practical, where applicable, where appropriate,
  where feasible, where necessary, where needed, where possible, where practicable, where practical, where required,
  wherever possible, wherever applicable, wherever practical, preferably, as far as reasonably practicable,
  so far as is reasonably practicable, as much as practicable, as much as practical, as practical, as feasible,
  if desired, if time permits, if space permits, if resources permit, unless impractical, unless impracticable,
  unless impossible, unless otherwise required, when practicable, whenever appropriate, whenever practicable,
  whenever needed, wherever feasible, wherever appropriate, wherever practicable, wherever necessary, where relevant,
  if relevant, to the best of its ability, with best effort, to the extent reasonable, to the degree possible,
  as deemed appropriate, as deemed necessary, at its discretion, insofar as possible]
open-ends: [
  ..., …, among other things, among others, amongst others, and more, and others, and similar, and so forth, and so on,
  and the like, but not limited to, but is not limited to, but are not limited to, including but not limited to,
  et cetera, etc, or similar, such as, and other, and any other, or other, or the like, and such, and the rest,
  and related, to name a few, inter alia, for example, for instance, e.g, without limitation]
abilities: [
  be able to, be capable of, be capable to, be designed to, be in a position to, have the ability to,
  have the capability to, have the capability of, have the capacity to, have the means to, have the possibility to,
  be enabled to, be equipped to, be built to, be intended to, have the facility to]
pronouns: [
  he, her, him, his, it, its, she, their, theirs, them, they, itself, themselves, himself, herself, our, us, we]
demonstratives: [that, these, this, those]
indefinite-pronouns: [anybody, anyone, somebody, someone, something, the former, the latter]
# "this document" points at nothing else.
self-references: [chapter, document, project, requirement, section, specification, standard]
absolutes: [
  absolutely, always, at all times, completely, entirely, flawlessly, forever, in all cases, in all circumstances,
  in every case, never, perfect, perfectly, totally, under all circumstances, under all conditions,
  under any circumstance, under any circumstances, under no circumstances, without exception, zero downtime,
  zero defects, zero errors, zero failures, error-free, fault-free, bug-free, defect-free, flawless, infallible,
  unlimited, infinite, permanently available, in any case whatsoever, in all situations, in every situation,
  in all conditions, in any circumstance*, at no time, foolproof, 24/7, 24x7, around the clock]
stressing-absolutes: [
  absolutely, always, at all times, at no time, completely, entirely, never, totally, under any circumstance*,
  under no circumstances, without exception]
no-absolutes: [infinite loop*, infinite recursion]
availability-words: [
  accessible, accurate, available, correct, online, operational, reachable, running, up to date, up-to-date]
# 100 % of one of these is a setting, not a promise.
measured-in-percent: [brightness, capacity, charge, cycle, duty, humidity, load, position, scale, throttle, torque, volume]
indefinite-times: [
  after a while, after some time, as soon as possible, asap, at a later time, at regular intervals, at some point,
  eventually, for a while, frequently, from time to time, immediately, in a timely manner, in a timely fashion,
  in due course, in due time, in real time, in real-time, in the future, instantaneously, instantly, later, occasionally,
  often, periodically, promptly, regularly, right away, shortly, sometimes, soon, temporarily, timely, without delay,
  without undue delay]
definite-times: [
  as soon as, later than, or later, and later, how often, immediately follow*, immediately preced*, immediately before,
  immediately after, for later, most frequently, least frequently, sooner or later, immediately prior,
  immediately above, immediately below, immediately adjacent, later analysis, later use, later retrieval, later stage*,
  later version*, later review, later processing]
# Vague before any noun, unless the two are a term of art.
vague-modifiers: [big, clear, large, short, simple, small, special, tiny, wide]
speed-words: [
  as fast as possible, as quickly as possible, fast, faster, quick, quickly, rapid, rapidly, responsive, speedily,
  swiftly]
performance-nouns: [
  accuracy, availability, bandwidth, capacity, delay, efficiency, latency, performance, precision, resolution, response,
  throughput, life, lifetime, lifespan, consumption, reliability, overhead]
recurring-times: [
  at regular intervals, frequently, from time to time, occasionally, often, periodically, regularly, sometimes]
# They place a thing in a story more often than they stand for a limit.
incidental-times: [at a later time, at some point, in the future, later, often, sometimes]
settable-words: [adjustable, configurable, configured, programmable, selectable, user-defined]
lasting-times: [for a while, temporarily]
goal-verbs: [
  enhance, enhanced, improve, improved, maximise, maximised, maximize, maximized, minimise, minimised, minimize,
  minimized, optimise, optimised, optimize, optimized]
unmeasured-degrees: [
  best, bigger, brighter, cheaper, cheapest, cooler, fastest, finest, greatest, lighter, louder, quicker, quickest,
  quieter, quietest, safer, safest, simpler, simplest, smaller, smoother, stronger, utmost, slower, softer, thinner,
  harder, easiest, smoothest, lightest, longer, shorter, larger]
extreme-degrees: [highest, largest, longest, lowest, shortest, smallest, widest]
# "Reduce" or "the highest" of one of these is a wish, and no setting.
improved-nouns: [
  accuracy, availability, comfort, consumption, cost, costs, downtime, efficiency, effort, emissions, footprint,
  latency, life, lifetime, losses, noise, overhead, performance, possible, precision, quality, reliability, risk,
  safety, throughput, usability, vibration, wear, weight, workload]
# These name a topic and no behaviour.
empty-verbs: [
  address, cater for, cater to, consider, cope with, deal with, exist, handle, look after, take care of,
  take into account, take into consideration, manage, be responsible for, be in charge of, process data,
  process information, process the data, oversee, attend to, see to, be concerned with, be involved in]
empty-when-alone: [behave, function, operate, perform, work]
existence-verbs: [exists]
transitive-verbs: [
  accept, allocate, calculate, compute, contain, create, delete, detect, disable, discard, enable, encrypt, erase,
  export, generate, ignore, include, issue, log, measure, notify, produce, provide, publish, receive, reject, remove,
  send, store, supply, support, transmit, validate, verify, acknowledge, activate, adjust, announce, apply, archive,
  assign, broadcast, cancel, capture, check, clear, collect, compare, confirm, control, convert, copy, deactivate,
  decode, decrypt, deliver, display, download, emit, encode, estimate, forward, identify, import, indicate, inhibit,
  inform, limit, monitor, output, parse, present, print, read, record, release, report, request, restore, retrieve,
  save, select, set, show, submit, trigger, update, upload, write]
# Done once, so something must set them off.
one-off-verbs: [
  abort, activate, apply the brake*, apply the emergency, apply the service, apply the parking, close, cut off,
  deactivate, deploy, disconnect, disengage, eject, engage, extend, fire, halt, illuminate, lock, open, reboot, release,
  reset, restart, retract, shut down, shut off, sound, start, stop, switch off, switch on, trigger, turn off, turn on,
  unlock, arm, cancel, cut, delete, deliver the bolus, deliver the shock, disarm, discharge, drop, dump, energise,
  energize, erase, flash, inflate, ignite, interrupt, isolate, jettison, launch, light, lower, mute, pause, power down,
  power off, power up, purge, raise, resume, revoke, silence, suspend, terminate, trip, vent, wake, wipe,
  apply the full, apply the holding]
occasion-words: [
  after, at, automatically, before, by, cyclically, daily, each, every, following, for, in response to, independently,
  'on', once, only, per, periodically, prior, regularly, under, until, using, via, whenever, with, without, all, any, a,
  an, in]
# What happens to a person, and is the system's to bring about.
experience-verbs: [feel, get, hear, notice, obtain, perceive, receive, see, know, understand, experience, find]
data-nouns: [
  data, flag, information, parameter, reading, record, setting, status, timestamp, value, values, voltage, temperature,
  pressure, speed, code, command, counter, current, entry, event, frame, level, message, packet, position, report,
  request, result, signal, state, threshold]
actor-verbs: [
  calculate, check, compute, decide, delete, detect, encrypt, log, measure, monitor, notify, read, send, store,
  transmit, validate, verify, warn, write, close, open, restart, start, stop, switch, turn, apply, lock, unlock,
  control, drive, deploy, display, print, sound]
purpose-openers: [
  for the purpose of, for the purposes of, for the sake of, in an effort to, in order for, in order that, in order to,
  so as to, so that, thereby, thus allowing, thus enabling, thus ensuring, thus preventing, thus avoiding,
  thus reducing, with a view to, with the aim of, with the goal of, with the intent of, with the intention of,
  with the objective of, with the purpose of, because, thus making, thus saving, thus keeping, with the object of]
purpose-verbs: [
  assure, avoid, conserve, ease, ensure, facilitate, guarantee, help, improve, maximise, maximize, minimise, minimize,
  mitigate, prevent, protect, reduce, simplify, speed]
# With purpose-verbs, these name a benefit. After any other verb a purpose is never removed.
benefit-verbs: [deter, discourage, enhance, extend, increase, lower, preserve, prolong, save, shorten, spare]
# After these, "in case of" names what is provided for, and not when to act.
precaution-verbs: [
  available, back, backed, be, build, built, carry, contain, design, designed, equipped, fitted, have, hold, include, keep,
  kept, maintain, maintained, offer, provide, provided, reserve, retain, retained, store, stored]
states-of-mind: [acquainted, appreciate, aware, comprehend, familiar, know, realise, realize, remember, understand]
everyday-short-forms: [info]
unwanted-qualities: [awkward, bad, confusing, cumbersome, difficult, poor, unreliable, unstable]
ordinal-nouns: [grade, index, integer, integers, ordinal, priority, rank, score, whole number]
# These may state a purpose too, but as often carry part of the demand, so they are never removed.
likely-purpose-verbs: [
  achieve, aid, alert, allow, assist, deter, discourage, enable, increase, keep, let, limit, make, permit, preserve,
  save, warn]
# After these, "to prevent" says what is required and not why.
infinitive-takers: [
  prevent, ability, able, allow, api, attempt, capability, capable, cause, designed, enable, facilities, facility, feature,
  features, function, functionality, functions, interface, means, measure, measures, mechanism, mechanisms, method,
  methods, option, permit, possible, procedures, provide, provided, provisions, required, steps, support, sufficient,
  enough, try, used, way, have, implement, include, offer, request, command, signal, message, instruction, order, need,
  right, permission, time, use, ask, instruct, force, prompt, require, configure, configured, set, button, key, switch,
  control, tool, tools, service, services, operation, primitive, call, routine, flag, parameter, opportunity,
  possibility]
manner-verbs: [
  adjusted, arrange, arranged, built, chosen, configure, configured, constructed, design, designed, dimensioned,
  implemented, installed, located, mounted, organised, organized, placed, positioned, routed, selected, sized,
  structured, written]
positional-references: [
  above mentioned, above-mentioned, aforementioned, aforesaid, as above, as below, in this chapter, in this section,
  the above, the below, the foregoing, this chapter, this section, as before, this heading, this paragraph, this clause,
  as previously, previously mentioned, previously described]
document-parts: [
  chapter, clause, heading, paragraph, paragraphs, requirement, requirements, section, sections, sentence]
# Before "above" or "below" these point into the document.
citing-words: [
  conditions, defined, described, diagram, explained, figure, given, items, limits, list, listed, mentioned, named,
  noted, outlined, see, shown, specified, stated, steps, table, values]
# Ways to build a thing. They count only after one of the means-words.
solutions: [
  array, b-tree, binary search, binary tree, bubble sort, circular buffer, dma, eeprom, fpga, gpio, h-bridge, hash map,
  hash table, hashmap, heap sort, igbt, kalman filter, linked list, lookup table, look-up table, merge sort,
  microcontroller, mongodb, mosfet, mysql, neural network, op-amp, oracle, pid controller, postgresql, potentiometer,
  pwm, quicksort, redis, ring buffer, sqlite, state machine, stepper motor, thermistor, transistor, kafka, java, python,
  javascript, react, docker, hall, hall-effect, reed switch, pulse width modulation, pulse-width modulation,
  red-black tree, avl tree, bloom filter, trie, skip list, priority queue, insertion sort, dijkstra, recursion,
  global variable*, stored procedure*, cron, nginx, apache, kubernetes, angular, node.js, django, php, sql server,
  mariadb, elasticsearch, rabbitmq, asic, dsp, stm32*, arduino, raspberry, optocoupler, relay, shunt resistor, zener,
  triac, solenoid, strain gauge, thermocouple, piezo*, brushless, servo motor, worm gear, ball screw, buck converter,
  capacitor, 555 timer, semaphore, mutex, polling loop, for loop, interrupt handler]
means-words: [by, in, through, use, using, via, with, utilise, utilize, employ, means]
imposing-words: [employ, means, use, using, utilise, utilize]
# With "or" between their objects, whoever builds the system picks one.
choosing-verbs: [employ, implement, use, utilise, utilize]
explicit-means: [by means of, by using, using, via, implemented with, implemented as]
universal-quantifiers: [all, any, both]
no-quantifiers: [
  at all, all of the following, any of the following, all the following, both of the following, any one of, if any,
  all times, any time, all or, all zeros, all ones, any other, both ends, both directions, both sides]
# After "shall not" and before a value, these state a bound.
negated-limits: [
  above, below, deviate, differ, drop, exceed, fall, greater, higher, less, longer, lower, more, rise, smaller, vary]
slashed-terms: [
  client/server, i/o, input/output, n/a, on/off, publish/subscribe, read/write, request/response, master/slave,
  true/false, pass/fail, yes/no, go/no-go, key/value, name/value, he/she, his/her, him/her, w/o, bit/s, mbit/s, kbit/s,
  km/h, m/s, producer/consumer, ac/dc]
# With its full form where it has only one.
short-forms: [
  addr=address, amt=amount, avg=average, btn=button, calc, cfg=configuration, cmd=command, cmds=commands, cnt=count,
  config=configuration, ctrl, curr, db=database, dept=department, dest=destination, diag, dir, docs, env=environment,
  err=error, esp, freq=frequency, hw=hardware, incl, info=information, init, mgmt=management, mgr=manager,
  misc=miscellaneous, msg=message, msgs=messages, num=number, param=parameter, params=parameters, pkt=packet, pos,
  prev=previous, pwd=password, pwr=power, qty=quantity, req, reqs=requirements, resp, sw=software, sys, temp, tmp,
  val=value, vol, wrt, acct=account, accel=acceleration, alt=altitude, approx=approximately, attr=attribute, auth,
  batt=battery, calib=calibration, cal, comm, comms, conn=connection, decel=deceleration, def, desc=description, dev,
  dia=diameter, dist=distance, eng, equip=equipment, est, ext, func=function, gen, ident, img=image, len=length,
  lib=library, loc=location, maint=maintenance, max=maximum, mem=memory, mfr=manufacturer, min=minimum, nav=navigation,
  nbr=number, obj=object, pct=percent, proc, qtys, recv=receive, spd=speed, spec=specification, specs=specifications,
  src=source, stat, stats=statistics, std=standard, svc=service, util, ver=version, veh=vehicle, wt=weight]
common-acronyms: [
  abs, ac, adc, api, ascii, asil, can, cd, cli, cpu, crc, csv, dc, dns, ecu, eeprom, emc, en, esd, faq, fifo, ftp, gps,
  gpu, gsm, gui, hmi, html, http, https, hw, id, iec, ieee, ip, iso, it, jpeg, json, lan, lcd, led, lin, lte, mac, nok,
  ok, os, pc, pcb, pdf, pin, png, posix, pwm, ram, rf, rfc, rgb, rom, sae, sd, sim, sms, smtp, sql, ssh, ssl, sw, tbd,
  tcp, tls, tv, udp, ui, uk, uml, uri, url, usa, usb, utc, utf, uuid, vin, wan, xml, yaml, ii, iii, iv, 'null', nan]
# Never a misspelling, however close to another word.
jargon: [
  async, balise, balises, bitmask, boolean, booleans, callee, changelog, codec, codecs, const, constexpr, deque,
  dequeue, dequeued, dequeuing, devel, endian, endianness, enqueue, enqueued, enums, errno, ethernet, flatbuffers,
  hostname, iterable, lifecycle, linter, linters, malloc, memcpy, metamodel, mutex, mutexes, namespace, namespaces,
  noexcept, nullptr, performant, preemptible, preemptable, regex, regexes, sandboxed, schemas, semver, stderr, stdin,
  stdout, struct, structs, syscall, syscalls, systemd, tuple, tuples, uplink, downlink, varint, verbosity, versioned,
  versioning, webhook, nsecs, parms, usecs, watchpoint, actionpoint, mockup, mockups]
word-prefixes: [
  anti, auto, bi, co, de, dis, hyper, inter, intra, meta, micro, mis, multi, non, over, post, pre, re, semi, sub, super,
  tele, un, under, up]
word-suffixes: [
  ability, able, al, ee, er, ers, ful, ibility, ible, ing, ings, isation, ise, ised, ization, ize, ized, less, ness, or,
  ors, wise]
# A project fills this through `terms:`.
project-terms: []

# --- Grammar
modal-shall: [shall, shan't]
modal-binding: [are required to, has to, have to, is required to, must, mustn't, need to, needs to]
modal-should: [ought to, should, shouldn't]
modal-weak: [can, can't, cannot, could, may, might, ought to, should, shouldn't, would]
modal-future: [will, won't]
obligation-clear: [shall]
obligation-faint: [must, should, needs to, has to, is required to, are required to]
obligation-in-capitals: [may, must, recommended, should]
condition-event: [
  after, as soon as, each time, every time, on receipt of, on reception of, on receiving, once, upon, when, whenever,
  on detection of, on detecting, on completion of]
condition-state: [as long as, during, so long as, while]
condition-unwanted: [if, in case, in the case of, in the event, provided that, unless]
no-condition: [
  as if, at least once, at most once, only once, exactly once, more than once, once per, once every, once a, at once,
  a while, check if, checks if, checked if, determine if, determines if, indicate if, indicates if, indicating if,
  verify if, verified if, test if, ask if, identify if, based upon, depend upon, depending upon, rely upon, agreed upon,
  named after, as soon as possible, even if, even when, once an]
feature-words: [
  available, configured, equipped, feature, fitted, included, includes, installed, licence, license, option, present,
  subscription, supported, variant]
lead-ins: [additionally, also, furthermore, given, however, moreover, otherwise, in order to, until, before]
joiner-and: [and, and also, as well as, but, whereas]
joiner-then: [and then, then, and subsequently, and afterwards, otherwise, else, and otherwise]
joiner-or: [and/or, nor, or, or else]
no-conjunction: [
  and only if, and only when, at or above, at or below, at or after, at or before, equal to or, than or equal, one or more,
  zero or more, two or more, or more, or less, or fewer, or greater, or higher, or lower, or later, or earlier, or longer,
  or shorter, or newer, or better, or above, or below, on or after, on or before, whether or not, or not, back and forth,
  drag and drop, plug and play, plus or minus, and so on, and so forth, and the like, but not, up to and including]
determiners: [a, all, an, another, any, both, each, either, every, his, its, no, our, that, the, their, these, this, those, your]
prepositions: [
  about, above, according, across, against, along, among, around, as, at, based, before, behind, below, between, beyond,
  by, for, from, in, including, inside, into, of, on, onto, outside, over, per, through, throughout, to, toward, towards,
  under, until, using, via, with, within, without]
function-words: [
  a, about, above, according, across, after, against, all, along, also, among, an, and, another, any, are, around, as,
  at, be, because, been, before, behind, being, below, between, beyond, both, but, by, do, does, during, each, either,
  every, except, for, from, had, has, have, he, her, him, his, if, in, including, inside, into, is, it, its, least, may,
  might, must, 'no', nor, not, of, 'on', once, only, onto, or, our, outside, over, per, shall, she, should, since, so,
  such, than, that, the, their, them, then, there, these, they, this, those, through, to, toward, towards, under,
  unless, until, upon, using, via, was, were, when, whenever, where, whether, which, while, who, whose, will, with,
  within, without, your, itself, themselves, us, we, how, what]
auxiliaries: [are, does, had, has, is, was, were]
relatives: [that, whether, which, who, whose]
subordinators: [although, because, so that, until]
# At the end of several actions, these may hold for the last one or for all.
provisos: [assuming, except, irrespective, provided, regardless, unless, until]
# A clause that starts with one of these explains or qualifies the one before, and is no second requirement.
comment-openers: [although, as, because, e.g, except, i.e, since, so, whereby, whereupon]
# After one of these, "need to" or "have to" cannot give way to "shall".
before-no-modal: [do, does, don't, doesn't, longer, may, might, never, not, will, won't, would]
verb-particles: [back, down, 'off', 'on', out, up]
verb-adverbs: [again, also, always, both, either, first, neither, never, not, only, still, then]
# Adverbs that look like adjectives.
flat-adverbs: [early, fast, late, quick, well]
# After one of these, "to" starts an infinitive.
before-infinitive: [ability, able, allowed, as, attempt, capability, designed, how, means, option, order, possible, try, unable, way]
# Two words that often share the noun after them.
paired-modifiers: [
  input and output, output and input, read and write, start and stop, open and close, set and reset, supply and return,
  call and return, pass and fail, receive and transmit, pause and resume]
bare-participles: [broadcast, cut, fed, hit, input, output, put, read, reset, run, set, shut, split]
# After "be" these name a state, and nobody acts.
adjectival-participles: [
  aligned, based, bounded, composed, comprised, dedicated, deprecated, equipped, intended, limited, located, related,
  situated, suited, undefined, unaffected, unchanged, unsigned]
# Words that are nouns too, but after "and" and before a noun are far more often verbs.
action-verbs: [
  abort, alert, block, broadcast, call, cancel, check, clear, close, continue, decrement, delete, discard, display,
  drop, exit, fail, flush, forward, generate, handle, take, hold, increment, indicate, initiate, issue, keep, limit,
  lock, log, mark, monitor, move, notify, open, output, pass, print, publish, raise, read, record, reject, release,
  remove, report, reset, restart, resume, return, save, send, set, show, shut, sound, start, stop, store, supply,
  support, switch, transition, transmit, trigger, turn, update, use, wait, write, implement]
# Nouns, though they start with one of those words.
noun-compounds: [
  display unit*, log file*, log level*, output data, output voltage*, return type*, return value*, set point*,
  start time*, stop time*, support data, support equipment, support function*, update rate*, write access, read access]
note-labels: [background, comment, comments, example, examples, hint, info, justification, motivation, nb, note, notes,
  rationale, reason, remark, remarks, see, see also, tip]
acceptance-labels: [
  acceptance, acceptance criteria, acceptance criterion, acceptance tests, fit criteria, fit criterion, pass criteria,
  success criteria, verification, verification criteria]
restating-openers: [i.e, in other words, in particular, instead, specifically, that is, this means]
note-openers: [for example, for instance, note that, e.g]
abbreviations: [approx, cf, dept, dwg, e.g, eg, eq, ex, fig, i.e, ie, incl, max, min, 'no', ref, resp, sec, vs]
# These may end a sentence, unless they have a capital and a document's number follows: "Fed. Spec. TT-P-29", "Rev. B".
citing-abbreviations: [app, ch, doc, ed, fed, mil, para, pub, rev, sect, spec, std, ver, vol]
# Common in German, French, Spanish, Portuguese, Italian, Dutch, Swedish and Polish, and no English.
foreign-words: [
  att, auf, av, avec, bei, che, con, dans, das, debe, deben, deberá, del, dem, den, der, des, deve, devem, devono, devra,
  die, doit, doivent, du, een, ein, eine, einen, einer, el, em, est, et, être, für, gli, het, il, innerhalb, ist, jest, la,
  las, le, les, los, lorsque, mit, moet, musi, muss, müssen, nicht, och, oder, oraz, para, por, pour, que, się, ska, skall,
  soll, sollen, sur, uma, un, una, und, une, van, von, wenn, werden, wird, worden, zu,
  ao, aos, como, de, della, mas, na, pelo, pela, quando, ser, sistema, todos, um]
movable-conditions: [if, in case, in the event, upon, when, whenever, while]
# What follows their object is part of it.
enabling-verbs: [
  allow, avoid, be, define, enable, ensure, have, include, let, offer, permit, prevent, provide, require, specify,
  support, use]
logical-and: [and]
logical-or: [or]
condition-lists: [
  following cases, following circumstances, following conditions, following criteria, following events,
  following situations, these cases, these circumstances, these conditions, these events, these situations,
  following occur, following occurs, following apply, following hold, following are true, following is true,
  following happens, following holds, following applies, 'when :', 'if :']
list-operators: [all, and, any, both, each, either, none, one of, one or more, or]
# With one of these the members of a list belong together, and are never split.
collective-words: [
  accept, add, align, among, associate, balance, between, combination, combine, compare, comprise, concatenate, connect,
  consist, correlate, couple, differentiate, distinguish, exchange, group, isolate, join, link, map, match, merge, mix,
  multiply, only, pair, relate, respectively, same, separate, simultaneously, sum, swap, synchronise, synchronize, take,
  together, use, require, include, contain]
# With the regular ones whose base the spelling leaves in doubt.
irregular-participles: [
  bound=bind, broken=break, brought=bring, built=build, caught=catch, chosen=choose, done=do, drawn=draw, driven=drive,
  fed=feed, found=find, frozen=freeze, given=give, held=hold, hidden=hide, kept=keep, led=lead, left=leave, lit=light,
  made=make, met=meet, overridden=override, overwritten=overwrite, paid=pay, rebuilt=rebuild, resent=resend,
  rewritten=rewrite, seen=see, sent=send, shown=show, taken=take, thrown=throw, told=tell, understood=understand,
  withdrawn=withdraw, woken=wake, written=write, added=add, installed=install, routed=route, controlled=control,
  cancelled=cancel, labelled=label, signalled=signal, freed=free, processed=process, passed=pass, accessed=access,
  used=use, timed=time, stored=store, scaled=scale, stripped=strip, tapped=tap, stepped=step, synced=sync, polled=poll,
  called=call, filled=fill, killed=kill, bought=buy, sold=sell, gone=go, lent=lend, spent=spend]
no-active-form: [
  accompanied, affected, allowed, characterised, characterized, considered, denoted, followed, given, identified,
  influenced, known, permitted, preceded, replaced, represented, required, separated, surrounded, deemed, named, called]
# After "by the" these say how or when, and not who.
no-actors: [
  '*ance', '*ence', '*ity', '*ment', '*sion', '*tion', address, amount, code, colour, color, count, date, day, deadline,
  end, factor, field, flag, formula, identifier, index, key, length, method, name, number, order, procedure, rate, size,
  speed, start, sum, time, type, use, value, way, width, id]
# Who acts where a passive does not say: the project's system, or its supplier.
system-participles: [
  calculated, checked, cleared, computed, deleted, discarded, displayed, encrypted, erased, generated, ignored, logged,
  measured, monitored, recorded, rejected, reported, saved, sent, shown, stored, transmitted, validated, written]
# A person, the supplier or the system could each be meant to do these.
task-participles: [
  alerted, analysed, analyzed, assessed, audited, backed, calibrated, checked, conducted, escalated, evaluated,
  informed, inspected, investigated, monitored, notified, reported, resolved, reviewed, tested, trained, verified,
  warned]
supplier-participles: [designed, developed, documented, manufactured, submitted]
article-idioms: [
  a few, a lot, a number, a while, a means, a way, a minimum, a maximum, a total, as a, at a time, such a, once a]
plural-without-s: [children, crew, criteria, data, media, metadata, people, personnel, police, staff, team, aircraft]
singular-in-s: [
  analytics, diagnostics, dynamics, electronics, graphics, logistics, series, statistics, telematics, settings, comms]

# --- What a fix may change
# The guard compares a requirement's words without these. What they say is compared as force and reach.
grammar-words: [
  a, an, the, and, be, is, are, being, by, do, does, then, to, shall, must, should, will, also, additionally,
  furthermore, moreover]
clause-openers: [
  although, because, how, if, once, since, though, unless, what, whatever, when, whenever, where, whereby, wherever,
  while, whoever, whom, why]
# In an escape clause these stand for a condition, so the clause is never just deleted.
unnamed-conditions: [applicable, appropriate, desired, discretion, necessary, needed, otherwise, relevant, required]
capacity-words: [
  at a time, at once, at the same time, capacity, concurrent, concurrently, dozens, hundred, hundreds, in parallel, large,
  load, many, maximum, million, millions, multiple, peak, scale, scaling, several, simultaneous, simultaneously,
  thousand, thousands, unlimited, up to, volume, volumes, two, three, four, five, six, seven, eight, nine, ten, twelve,
  twenty, fifty]
# A sentence with one of these is never made an obligation: it defines, tells of a fault, or tells how things are.
defining-verbs: [
  called, consist, consists, constitute, constitutes, correspond, corresponds, defined as, denote, denotes, describe,
  describes, explain, explains, illustrate, illustrates, known as, mean, means, outline, outlines, refer, refers,
  represent, represents, stand for, stands for, summarise, summarises, summarize, summarizes]
mishap-words: [
  accidentally, corrupts, crash, crashes, erroneous, erroneously, fail, fails, falsely, freeze, freezes, hang, hangs,
  inadvertently, incorrect, incorrectly, lack, lacks, lose, loses, malfunction, malfunctions, miss, misses, occur, occurs,
  overheat, overheats, spurious, spuriously, stall, stalls, stuck, unable, unexpectedly, unintended, unintentionally,
  wrong, wrongly]
narrative-words: [
  already, assume, assumed, assumes, currently, hopefully, ideally, likely, nowadays, often, presently, probably,
  sometimes, today, typically, usually, i, we, our, you, your]
adversaries: [adversary, adversaries, attacker, attackers, eavesdropper, hacker, hackers, intruder, intruders, thief]
remarking-participles: [admitted, borne, emphasised, emphasized, kept, mentioned, noted, remembered, said, stressed, understood]
# Beside the other lists of a system's verbs. With any other verb, or with a word of complaint, "shall" is a question.
wanted-verbs: [
  add, alert, authenticate, cache, comply, continue, enforce, ensure, filter, implement, keep, let, list, load, maintain,
  mark, prevent, process, prompt, protect, redirect, register, remind, respond, return, schedule, sort, sync,
  synchronise, synchronize, track, use]
complaint-words: [
  although, but, despite, even, excessive, 'false', instead, insufficient, intermittently, late, longer, never, 'no', not,
  outdated, prematurely, randomly, slow, slowly, stale, still, too, twice, unwanted, without]
# With one of these verbs, or these words in it, a purpose may be what is really asked for.
verbs-of-means: [
  adopt, apply, be, contain, employ, ensure, follow, handle, have, implement, include, integrate, maintain, manage, offer,
  perform, provide, support, take, use, utilise, utilize]
purposes-that-demand: [
  access, allow, comply, conform, enable, ensure, fulfil, fulfill, guarantee, meet, satisfy, support, verify, detect,
  determine, get, obtain, perform, provide, use]
# Beside one of these, a short word is the thing's name.
named-things: [
  argument*, attribute*, branch, called, class, column*, command*, crate, directory, element*, entry, field*, flag*, folder*,
  function*, header*, key, keys, keyword*, label, level, macro, member*, method*, module*, named, namespace, option*,
  package*, parameter*, pin, prefix, property, properties, register*, section, signal*, struct, subcommand*, suffix,
  table, tag*, type, variable*]
# As often an identifier or a term of art as a short form, so spelling one out is a question.
short-forms-in-code: [
  addr, alt, attr, cfg, cmd, cmds, cnt, dest, dist, env, err, func, img, len, lib, loc, mem, nav, num, obj, param, params,
  recv, src, std, svc, val, ver]
property-verbs: [
  allow, be, comply, conform, consist, contain, feature, fit, have, include, meet, offer, operate, permit, provide, run,
  support, tolerate, weigh, withstand, work]
sequel-words: [afterwards, again, also, finally, instead, otherwise, still, subsequently, then, therefore, thus]
# What follows one of these may hang on its result, so the two actions are never split.
finding-out-verbs: [
  accept, analyse, analyze, ask, assess, attempt, authenticate, calculate, capture, check, collect, compare, compute,
  confirm, decode, detect, determine, evaluate, examine, extract, fetch, find, identify, inspect, listen, load, look,
  measure, monitor, parse, poll, prompt, query, read, receive, recognise, recognize, request, retrieve, retry, scan, search,
  test, try, validate, verify, wait]

# --- Meaning
fault-words: [
  corrupt*, error, errors, fail*, fault*, implausible, invalid, loss, lost, malfunction*, mismatch, missing, open circuit,
  overcurrent, overtemperature, overvoltage, short circuit, stall, stuck, time-out, timeout, undervoltage, violation]
detection-verbs: [detect, diagnose, recognise, recognize]
reaction-words: [
  deactivate, degraded, disable, disconnect, enter, fail-safe, inhibit, limp-home, safe mode, safe state, shut down,
  switch, transition]
# One of each makes one reaction: "reject the command and report it".
refusing-verbs: [abort, block, cancel, decline, deny, discard, drop, fail, ignore, prevent, refuse, reject, skip]
telling-verbs: [
  alert, display, emit, generate, increment, indicate, inform, issue, log, notify, print, prompt, raise, record, report,
  respond, return, send, show, signal, throw, warn]
standing-verbs: [check, execute, executed, monitor, run, supervise]
period-words: [continuously, cyclically, every, periodically]
exceptions: [except, unless]
time-units: [
  day, days, h, hour, hours, microseconds, millisecond, milliseconds, min, minute, minutes, month, months, ms, msec, ns,
  s, sec, second, seconds, us, week, weeks, year, years, µs, μs, ㎳, microsecond, nanosecond, nanoseconds, hr, hrs, mins,
  secs, msecs, usec, millisec]
units: [
  '%', a, ah, bar, cd, cm, db, degrees, g, ghz, hz, kg, khz, km, km/h, kn, kpa, kv, kw, kwh, l, lux, lx, m, m/s, ma, mg,
  mhz, ml, mm, mv, mw, 'n', nm, pa, percent, rpm, t, v, w, °, °c, °f, ℃, µa, μa, ω, ohm, ohms, kω, mω, volt, volts, amp,
  amps, ampere, amperes, milliampere, watt, watts, hertz, degree, deg, k, j, kj, mj, wh, mah, lm, dba, dbm, mbar, hpa,
  mpa, metre, metres, meter, meters, millimetres, millimeters, centimetres, centimeters, kilometres, kilometers, gram,
  grams, kilograms, litre, litres, liter, liters, dl, µm, μm, µf, nf, pf, kph, rad, ppm, cmh2o, mmhg, mmol, va, kva,
  vdc, vac, bps, kbps, mbps, gbps, kbit, mbit, gbit, baud, fps]
lower-bounds: [
  above, at least, greater than, minimum, minimum of, more than, no less than, not less than, over, exceeding, exceed,
  exceeds, min, min., higher than, longer than, larger than, greater than or equal to, not below, no fewer than,
  no earlier than, '>', ≥, '>=', beyond, down to, a minimum of, equal to or greater than, no lower than, not lower than,
  rises above, no shorter than, in excess of]
upper-bounds: [
  at most, below, less than, maximum, maximum of, no more than, not more than, within, under, up to, max, max.,
  lower than, smaller than, shorter than, fewer than, less than or equal to, not exceed, not exceeding, no later than,
  not later than, no longer than, no greater than, not greater than, not above, '<', ≤, '<=', not to exceed,
  a maximum of, equal to or less than, no higher than, not higher than, falls below, drops below, does not exceed]
# Who may need an ability: "the user shall be able to" grants one, and dropping it would oblige the user.
people: [
  admin, admins, administrator, administrators, analyst, clinician, customer, customers, developer, developers, doctor,
  driver, engineer, manager, nurse, operator, operators, owner, passenger, patient, personnel, pilot, staff, technician,
  user, users, visitor, author, caller, integrator, maintainer, requester, requestor, reviewer, tester, he, she, they,
  crew, guard, dispatcher, signaller, person, people, occupant, subscriber, employee, member, members, applicant,
  student, students, drivers, pilots, patients, party, parties, authority, authorities]
# These take a "that" clause, so "that" after them points at nothing.
reporting-verbs: [
  assert, assume, assure, check, confirm, demonstrate, detect, determine, document, enforce, ensure, guarantee,
  indicate, log, notify, prove, report, require, show, signal, specify, state, validate, verify, warn, tell, inform,
  alert, display, identify, know, define, record, decide, control, configure, select, calculate, predict, recognise,
  recognize]
no-escapes: [
  only when required, only if required, only when needed, only if needed, only when necessary, only if necessary,
  marked as, defined as, flagged as, specified as, declared as, treated as, as required by, as required in,
  as required under, as needed by, if required by, when required by, where required by, as applicable in]
no-open-ends: [and more than, 등가*, such as to, each other, one or other]
# A sentence that starts with one of these leans on the one before.
dependent-openers: [alternatively, but, else, however, in that case, in this case, instead, otherwise, then, 그러나, 그렇지 않으면, 다만, 단, 이때, 이 경우]
additive-openers: [additionally, also, furthermore, in addition, moreover, 그리고, 또한]
back-references: [
  accordingly, likewise, same, thereby, thereof, the former, the latter, 해당, 상기, corresponding, resulting,
  new one, another, latter, former, further]
and-or: [and/or, or/and, 및/또는]
universals: [always, at all times, in all cases, never, under all conditions, without exception, 항상, 언제나, 어떠한 경우에도]
safety-words: [safe state, safe mode, fail-safe, safety]
unbroken-words: [continuously, continually]
sustaining-verbs: [
  be, continue, hold, inhibit, keep, limit, maintain, monitor, preserve, regulate, remain, retain, stay, supervise,
  sustain]
deadline-words: [
  within, no later than, not later than, before, prior to, in less than, ftti, seconds, milliseconds, minutes, hours,
  days, cycle, cycles, one second, one minute, one hour, one day, daily, hourly]
actor-nouns: [
  actuator, agent, app, application, cluster, client, component, computer, contractor, controller, converter, daemon,
  database, device, display, driver, ecu, engine, equipment, firmware, framework, function, gateway, handler, hardware,
  interlocking, inverter, kernel, library, loader, logger, manager, manufacturer, mobile, module, monitor, network,
  node, panel, platform, processor, program, pump, radio, receiver, recorder, scheduler, sender, sensor, server,
  service, software, subsystem, supplier, system, task, terminal, tool, transmitter, unit, vehicle, vendor, ventilator]
controller-nouns: [controller, ecu, software, system]
counting-units: [bit, bits, byte, bytes, gb, gib, kb, kib, mb, mib, tb, times]
imperial-units: [
  °f, feet, foot, ft, gal, gallon, gallons, inch, inches, lb, lbf, lbs, mile, miles, mph, ounces, oz, pounds, psi, yard,
  yards, yd]
metric-units: [
  °c, ℃, bar, cm, g, kg, km, km/h, kn, kpa, kph, l, litres, liters, m, m/s, meters, metres, millimeters, millimetres,
  kilometers, kilometres, kilograms, ml, mm, mpa, 'n', pa]
tolerance-signs: [±, +/-, + / -, +-, plus or minus]
trailing-lower-bounds: [minimum, min, or more, or greater, or higher, or longer, or above, at least, or better]
trailing-upper-bounds: [maximum, max, or less, or fewer, or lower, or shorter, or below, at most]
numbered-things: [
  annex, appendix, bit, category, channel, chapter, class, clause, code, column, figure, fig, grade, id, index, item,
  level, line, mode, 'no', number, page, paragraph, part, phase, pin, port, priority, release, requirement, revision,
  row, section, sections, slot, stage, state, step, table, type, version, zone]
reference-words: [
  annex, appendix, cf, chapter, clause, diagram, figure, icd, ref, refer, reference, section, sections, see, table]
physical-quantities: [
  acceleration, altitude, angle, area, brightness, capacitance, current, delay, depth, diameter, distance, duration,
  energy, flow, force, frequency, gap, height, interval, latency, length, luminance, mass, period, power, pressure,
  radius, resistance, speed, temperature, thickness, time, timeout, torque, velocity, voltage, volume, wavelength,
  weight, width, weigh, weighs, heat, cool, last, wait, dose, dosage, rate, charge, clearance, deceleration, elevation,
  humidity, illuminance, impedance, loudness, pitch, range, stroke, tension, thrust, airspeed, concentration,
  consumption, displacement, travel, bandwidth, throughput, temperatures, age]
pure-numbers: [
  coefficient, count, counter, factor, flag, gain, index, number, priority, ratio, setting, value, level, set, version,
  size, characters]
measure-nouns: [accuracy, efficiency, error, factor, rate, ratio, resolution, tolerance, range]
# A value after one of these is a limit already.
limit-nouns: [
  accuracy, capacity, default, error, granularity, increment*, least, limit, max*, min*, most, period, precision, rated,
  resolution, step*, threshold, timeout, tolerance, total, interval*, availability, probability, up to]
setting-verbs: [
  apply, deliver, hold, keep, maintain, output, produce, regulate, supply, weigh, provide, set, emit, generate, exert,
  draw]
times-with-two-readings: [
  biweekly, bi-weekly, bimonthly, bi-monthly, biannual, biannually, bi-annually, 12 am=00:00, 12 pm=12:00, 12 a.m, 12 p.m]
times-with-one-reading: [12 am midnight, 12 pm noon]
building-verbs: [add, build, create, design, develop, implement, write]
built-things: [algorithm, code, feature, function, functionality, logic, mechanism, module, software, system]
supplier-verbs: [design, develop]
placeholders: [
  tbd, tbc, tbr, tbs, t.b.d, todo, fixme, to be determined, to be defined, to be decided, to be confirmed,
  to be specified]
shares: [
  accuracy, availability, brightness, coverage, duty, efficiency, humidity, probability, purity, reliability,
  state of charge, success rate, uptime, yield]
# What "shall be approved by" somebody waits for their consent; in the active voice they would have to give it.
consent-participles: [accepted, agreed, approved, authorised, authorized, certified, confirmed, countersigned, endorsed, granted,
  ratified]
