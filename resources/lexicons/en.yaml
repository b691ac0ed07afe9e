# English word lists. A project changes them under `words:` in shallot.yaml.
# "a*" is any word that starts with a. Entries match whatever their case, and never inside code or quotes.

# --- Faults
vague: [
  abnormal, acceptable, acceptably, accordingly, accurate, accurately, adequate, adequately, almost, appropriate,
  appropriately, approx, approximately, better, carefully, cheap, clearly, comfortable, comfortably, comprehensive,
  considerable, considerably, convenient, conveniently, correctly, cost-effective, customary, easier, easily, easy,
  easy-to-use, effectively, efficient, efficiently, enough, ergonomic, excessive, excessively, extensive, fairly,
  faster, flexible, frequent, generally, good, graceful, gracefully, high-performance, high-quality, highly, huge,
  ideally, insignificant, insufficient, intuitive, intuitively, largely, lightweight, mainly, meaningful, minimal,
  moderate, modern, mostly, nearly, negligible, nice, normally, noticeable, noticeably, numerous, optimal, optimally,
  optimum, pertinent, poor, precisely, proper, properly, quickly, rapidly, reasonable, reasonably, relevant, reliable,
  reliably, robust, roughly, safely, satisfactorily, satisfactory, scalable, seamless, seamlessly, securely, sensible,
  several, significant, significantly, slightly, slowly, smooth, smoothly, somehow, somewhat, state of the art,
  state-of-the-art, substantial, substantially, sufficient, sufficiently, suitable, suitably, too, typical, typically,
  unacceptable, unnecessary, unreasonable, useful, user friendly, user-friendly, usual, usually, various, very,
  a few, a lot of, a number of, a variety of, a wide range of, as little as possible, as much as possible,
  as fast as possible, as quickly as possible, as small as possible, as low as possible, as high as possible,
  as close as possible, lots of, work well, perform well]
# Vague as a quality ("shall be fast", "large files"), but not in a name ("fast charging mode") or beside a value.
vague-unless-named: [
  big, bright, fast, great, heavy, high, large, long, loud, low, quick, quiet, rapid, short, simple, slow, small, strong]
# After these, "high" or "long" is a quality and no name.
graded-nouns: [
  accuracy, amount, amounts, availability, cost, data, delay, effort, efficiency, files, latency, load, loads, margin,
  number, numbers, overhead, performance, period, periods, precision, quality, quantities, reliability, response,
  throughput, time, volume, volumes]
vague-quantities: [certain, few, many, most, some]
# Vague only before a number.
approximations: [about, around, circa, close to]
terms-of-art: [
  at most, most significant, least significant, most recent, most recently, significant digit*, significant bit*,
  significant figure*, how many, as many, known good, known-good, last good, safety relevant, security relevant,
  very high frequency, too many requests, proper subset, proper noun, accurate to, flexible data, high level, low level,
  graceful shutdown, sufficient condition, abnormal termination]
escapes: [
  as applicable, as appropriate, as far as possible, as far as practicable, as far as practical, as necessary, as needed,
  as required, as practicable, if applicable, if appropriate, if at all possible, if feasible, if necessary, if needed,
  if possible, if practicable, if practical, if required, if deemed necessary, if technically feasible,
  if technically possible, on a best effort basis, on a best-effort basis, so far as is possible, to the extent necessary,
  to the extent possible, to the extent practicable, to the extent practical, to the extent feasible,
  to the greatest extent possible, to the maximum extent possible, when applicable, when appropriate, when feasible,
  when necessary, when needed, when possible, when practical, when required, whenever feasible, whenever necessary,
  whenever possible, whenever practical, where applicable, where appropriate, where feasible, where necessary,
  where needed, where possible, where practicable, where practical, where required, wherever possible,
  wherever applicable, wherever practical, preferably]
open-ends: [
  '...', …, among other things, among others, amongst others, and more, and others, and similar, and so forth, and so on,
  and the like, but not limited to, but is not limited to, but are not limited to, including but not limited to,
  et cetera, etc, or similar, such as]
abilities: [
  be able to, be capable of, be capable to, be designed to, be in a position to, have the ability to,
  have the capability to, have the capability of, have the capacity to]
pronouns: [he, her, him, his, it, its, she, their, theirs, them, they]
demonstratives: [that, these, this, those]
indefinite-pronouns: [anybody, anyone, somebody, someone, something, the former, the latter]
# "this document" points at nothing else.
self-references: [chapter, document, project, requirement, section, specification, standard]
absolutes: [
  absolutely, always, at all times, completely, entirely, flawlessly, forever, in all cases, in all circumstances,
  in every case, never, perfect, perfectly, totally, under all circumstances, under all conditions,
  under any circumstance, under any circumstances, under no circumstances, without exception]
# 100 % of one of these is a setting, not a promise.
measured-in-percent: [brightness, capacity, charge, cycle, duty, humidity, load, position, scale, throttle, torque, volume]
indefinite-times: [
  after a while, after some time, as soon as possible, asap, at a later time, at regular intervals, at some point,
  eventually, for a while, frequently, from time to time, immediately, in a timely manner, in a timely fashion,
  in due course, in due time, in real time, in real-time, in the future, instantaneously, instantly, later, occasionally,
  often, periodically, promptly, regularly, right away, shortly, sometimes, soon, temporarily, timely, without delay,
  without undue delay]
definite-times: [as soon as, later than, or later, and later, how often, immediately follow*, immediately preced*,
  immediately before, immediately after, for later, most frequently, least frequently]

# --- Grammar
modal-shall: [shall, shan't]
modal-binding: [are required to, has to, have to, is required to, must, mustn't, need to, needs to]
modal-should: [ought to, should, shouldn't]
modal-weak: [can, can't, cannot, could, may, might, ought to, should, shouldn't, would]
modal-future: [will, won't]
obligation-clear: [shall]
obligation-faint: [must, should, needs to, has to, is required to, are required to]
obligation-in-capitals: [may, must, recommended, should]
condition-event: [after, as soon as, each time, every time, on receipt of, on reception of, on receiving, once, upon,
  when, whenever]
condition-state: [as long as, during, so long as, while]
condition-unwanted: [if, in case, in the case of, in the event, provided that, unless]
no-condition: [
  as if, at least once, at most once, only once, exactly once, more than once, once per, once every, once a, at once,
  a while, check if, checks if, checked if, determine if, determines if, indicate if, indicates if, indicating if,
  verify if, verified if, test if, ask if, identify if, based upon, depend upon, depending upon, rely upon, agreed upon,
  named after, as soon as possible, even if, even when]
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
  a, about, above, according, across, after, against, all, along, also, among, an, and, another, any, are, around, as, at, be,
  because, been, before, behind, being, below, between, beyond, both, but, by, do, does, during, each, either, every,
  except, for, from, had, has, have, he, her, him, his, if, in, including, inside, into, is, it, its, least, may, might,
  must, no, nor, not, of, on, once, only, onto, or, our, outside, over, per, shall, she, should, since, so, such, than,
  that, the, their, them, then, there, these, they, this, those, through, to, toward, towards, under, unless, until, upon,
  using, via, was, were, when, whenever, where, whether, which, while, who, whose, will, with, within, without, your]
auxiliaries: [are, does, had, has, is, was, were]
relatives: [that, whether, which, who, whose]
subordinators: [although, because, so that, until]
# After one of these, "need to" or "have to" cannot give way to "shall".
before-no-modal: [do, does, don't, doesn't, longer, may, might, never, not, will, won't, would]
verb-particles: [back, down, 'off', 'on', out, up]
verb-adverbs: [again, also, always, both, either, first, neither, never, not, only, still, then]
bare-participles: [broadcast, cut, fed, hit, input, output, put, read, reset, run, set, shut, split]
# After "be" these name a state, and nobody acts.
adjectival-participles: [
  aligned, based, bounded, composed, comprised, dedicated, deprecated, equipped, intended, limited, located, related,
  situated, suited, undefined, unaffected, unchanged, unsigned]
# Words that are nouns too, but after "and" and before a noun are far more often verbs.
action-verbs: [
  abort, alert, block, broadcast, call, cancel, check, clear, close, continue, decrement, delete, discard, display, drop, exit, fail,
  flush, forward, generate, handle, take, hold, increment, indicate, initiate, issue, keep, limit, lock, log, mark, monitor, move, notify,
  open, output, pass, print, publish, raise, read, record, reject, release, remove, report, reset, restart, resume,
  return, save, send, set, show, shut, sound, start, stop, store, supply, support, switch, transition, transmit, trigger,
  turn, update, use, wait, write]
note-labels: [background, comment, comments, example, examples, hint, info, justification, motivation, nb, note, notes,
  rationale, reason, remark, remarks, see, see also, tip]
note-openers: [for example, for instance, note that, e.g]
abbreviations: [approx, cf, e.g, eg, eq, ex, fig, i.e, ie, incl, max, min, 'no', ref, resp, sec, vs]
# Common in German, French, Spanish, Portuguese, Italian, Dutch, Swedish and Polish, and no English.
foreign-words: [
  att, auf, av, avec, bei, che, con, dans, das, debe, deben, deberá, del, dem, den, der, des, deve, devem, devono, devra,
  die, doit, doivent, du, een, ein, eine, einen, einer, el, em, est, et, être, für, gli, het, il, innerhalb, ist, jest, la,
  las, le, les, los, lorsque, mit, moet, musi, muss, müssen, nicht, och, oder, oraz, para, por, pour, que, się, ska, skall,
  soll, sollen, sur, uma, un, una, und, une, van, von, wenn, werden, wird, worden, zu]

# --- Meaning
fault-words: [
  corrupt*, error, errors, fail*, fault*, implausible, invalid, loss, lost, malfunction*, mismatch, missing, open circuit,
  overcurrent, overtemperature, overvoltage, short circuit, stall, stuck, time-out, timeout, undervoltage, violation]
detection-verbs: [detect, diagnose, recognise, recognize]
reaction-words: [
  deactivate, degraded, disable, disconnect, enter, fail-safe, inhibit, limp-home, safe mode, safe state, shut down,
  switch, transition]
standing-verbs: [check, execute, executed, monitor, run, supervise]
period-words: [continuously, cyclically, every, periodically]
exceptions: [except, unless]
time-units: [
  day, days, h, hour, hours, microseconds, millisecond, milliseconds, min, minute, minutes, month, months, ms, msec, ns,
  s, sec, second, seconds, us, week, weeks, year, years, µs, μs, ㎳]
units: [
  '%', a, ah, bar, bit, bits, byte, bytes, cd, cm, db, degrees, g, gb, ghz, hz, kb, kg, khz, km, km/h, kn, kpa, kv, kw, kwh,
  l, lux, lx, m, m/s, ma, mb, mg, mhz, ml, mm, mv, mw, n, nm, pa, percent, rpm, t, v, w, °, °c, °f, ℃, µa, μa]
lower-bounds: [above, at least, greater than, minimum, minimum of, more than, no less than, not less than, between, from]
upper-bounds: [at most, below, less than, maximum, maximum of, no more than, not more than, within]
# Who may need an ability: "the user shall be able to" grants one, and dropping it would oblige the user.
people: [
  admin, admins, administrator, administrators, analyst, client, clinician, customer, customers, developer, developers,
  doctor, driver, engineer, manager, nurse, operator, operators, owner, passenger, patient, personnel, pilot, staff,
  technician, user, users, visitor, author, caller,  integrator, maintainer, requester, requestor,
  reviewer, tester, he, she, they]
# These take a "that" clause, so "that" after them points at nothing.
reporting-verbs: [assert, assume, assure, check, confirm, demonstrate, detect, determine, document, enforce, ensure,
  guarantee, indicate, log, notify, prove, report, require, show, signal, specify, state, validate, verify, warn]
no-escapes: [only when required, only if required, only when needed, only if needed, only when necessary, only if necessary,
  marked as, defined as, flagged as, specified as, declared as, treated as, as required by, as required in,
  as required under, as needed by, if required by, when required by, where required by, as applicable in]
no-open-ends: [and more than, 등가*]
# A sentence that starts with one of these leans on the one before.
dependent-openers: [alternatively, but, else, however, in that case, in this case, instead, otherwise, then, 그러나, 그렇지 않으면, 다만, 단, 이때, 이 경우]
additive-openers: [additionally, also, furthermore, in addition, moreover, 그리고, 또한]
back-references: [accordingly, likewise, same, such a, thereby, thereof, the former, the latter, 해당, 상기]
and-or: [and/or, or/and, 및/또는]
universals: [always, at all times, in all cases, never, under all conditions, without exception, 항상, 언제나, 어떠한 경우에도]
