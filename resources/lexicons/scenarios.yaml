# Words of Gherkin steps, in both languages. Their shapes are in patterns/steps.yaml.
# Words that authors take for keywords.
scn-mistaken-keywords: [
  전제=given, 가정=given, 주어진=given, 만약에=when, 언제=when, 그럼=then, 그러고=and, 그러나=but, 또한=and, 결과=then, whenever=when,
  giving=given]
# They do not tell two steps apart.
scn-fillers: [
  a, an, the, is, are, was, were, be, been, am, has, have, had, do, does, did, should, must, shall, will, i, my, we,
  our, it, its, they, their, he, she, his, her, you, your, this, that, these, those, there, of, to, for, with, at, by,
  as, from, and, or, but, then, when, which, who, whose, already, just, now, also, 그, 이, 저, 이미, 및, 있다, 있고, 있으며, 되어, 된다,
  한다, 하고, 상태*, 둔, 것~]
scn-negations: [
  'no', not, never, nothing, none, nobody, neither, cannot, can't, doesn't, don't, isn't, aren't, wasn't, won't,
  shouldn't, didn't, hasn't, 않*, 없다, 없고, 없으*, 없는, 못*, 안, 아니다, 아니고]
scn-rejections: [
  reject*, refus*, deny, denies, denied, declin*, fail*, error*, invalid, blocked, blocks, forbid*, unauthori*, ignor*,
  exclud*, skipped, abort*, prevent*, disallow*, unavailable, unsupported, unknown, wrong, incorrect, insufficient,
  expired, warn*, fault, locked out, 거부*, 거절*, 실패*, 오류*, 에러*, 차단되*, 차단된*, 반려*, 무시*, 제외*, 불가*, 경고*]
scn-ko-endings: [
  은, 는, 이, 가, 을, 를, 에, 의, 와, 과, 도, 만, 로, 으로, 에서, 에게, 에는, 부터, 까지, 이다, 이고, 이며, 입니다, 한다, 하고, 하면, 하지, 하여, 한, 해, 합니다, 했다, 된다,
  되고, 되면, 되지, 되어, 된, 됩니다, 되었다, 는다, 지, 고, 면, 으면, 어, 아]
scn-normative-words: [never, always, only, must not, shall not, 절대*, 항상, 언제나, 반드시, 오직, '*서는 안']
# Besides those of the list "people".
scn-people: [
  i, we, you, they, someone, somebody, guest, shopper, buyer, seller, clerk, cashier, editor, receptionist, librarian,
  resident, student, teacher, player, builder, client, holder, tenant, agent, picker, courier, rider, traveller,
  traveler, installer, mechanic, supervisor, moderator, reader, writer, borrower, approver, accountant, pharmacist,
  chef, waiter, host, organiser, organizer, attendee, assistant, inspector, worker, trader, teller, parent, candidate,
  recruiter, listener, viewer, cook, farmer, officer, 직원~, 정비사~, 학생~, 손님~, 구매자~, 판매자~, 의사~, 간호사~, 사서~, 기사~, 작업자~, 방문자~,
  내가, 나는, 점원~, 교사~, 입주자~, 거주자~]
scn-auxiliaries: [
  is, are, was, were, am, has, have, had, can, cannot, will, would, should, must, may, does, do, did, isn't, doesn't,
  don't]
scn-subordinators: [
  that, which, who, whose, where, with, without, for, of, when, if, in, 'on', at, from, to, by, under, named, called,
  containing]
scn-participles: [
  go=gone, do=done, make=made, take=taken, give=given, get=got, put=put, set=set, send=sent, pay=paid, buy=bought,
  sell=sold, choose=chosen, write=written, read=read, run=run, leave=left, bring=brought, build=built, drive=driven,
  find=found, forget=forgotten, hide=hidden, hit=hit, lend=lent, lose=lost, begin=begun, break=broken, come=come,
  cut=cut, draw=drawn, withdraw=withdrawn, say=said, see=seen, show=shown, shut=shut, sit=sat, speak=spoken,
  spend=spent, tell=told, throw=thrown, undo=undone, win=won, reset=reset, split=split, submit=submitted,
  transfer=transferred, cancel=cancelled, commit=committed, refer=referred, unplug=unplugged, rerun=rerun,
  resend=resent, rewrite=rewritten, freeze=frozen, fall=fallen, rise=risen, become=become, quit=quit, bid=bid,
  ride=ridden, ring=rung, eat=eaten, feed=fed, meet=met, let=let, keep=kept, hold=held, override=overridden,
  upload=uploaded, wake=woken, catch=caught, teach=taught, fly=flown, stand=stood, sleep=slept, slide=slid, bind=bound,
  format=formatted, permit=permitted, omit=omitted, emit=emitted, input=input, swim=swum, dial=dialled]
# They end in ㄷ, ㅂ or ㅅ, and keep it.
scn-ko-regular-stems: [닫, 받, 믿, 얻, 잡, 접, 입, 뽑, 씻, 벗, 집]
# They say what is so, even of a person; and nouns that look like verbs after one.
scn-stative-verbs: [
  hold, own, owe, wait, have, be, exist, want, need, know, live, belong, like, prefer, contain, include, lack, remain, stay,
  work, use, speak, see, weigh, cost, support, allow, require, expect, believe, understand, manage, possess, qualify,
  wish, intend, plan, keep, reside, follow, share, match, meet, appear, seem, stand, sit, wear, carry, trust, depend,
  hear, earn, teach, attend, subscribe, account, record, profile, name, role, list, group, setting, detail, permission,
  right, credential, 원한*, 원하*, 산다, 가진*, 가지*, 안다, 알고, 보유*, 소유*, 속한*, 속하*, 사용한*, 사용하*, 필요*, 존재*]
# Actions, whoever does them.
scn-action-verbs: [
  click, press, tap, submit, navigate, log, sign, enter, select, add, delete, upload, visit, open, send, create, remove,
  insert, scan, post, download, install, register, book, fill, choose, go, pay, buy, request, reset, restart, cancel,
  클릭*, 누른*, 누르*, 입력한*, 입력하*, 선택한*, 선택하*, 로그인한*, 로그인하*, 접속한*, 접속하*, 추가한*, 추가하*, 이동한*, 이동하*, 등록한*,
  등록하*, 생성한*, 생성하*, 담는*, 담고, 하고, 한다, 요청한*, 요청하*, 삭제한*, 삭제하*]
# They add nothing to a Then that repeats its Given.
scn-echo-words: [
  return, returns, returned, read, loaded, retrieved, fetched, result, response, contains, shows, shown, value, same,
  equals, get, gets, back, exists, in, stored, record, 반환*, 조회*, 저장*, 결과~, 값~, 읽*, 표시*]
scn-opposites: [
  on / off, open|opened|opens / closed|closes|shut, enabled / disabled, shown|visible|displayed / hidden, true / false,
  starts|started|running / stops|stopped,
  accepted|allowed|approved|granted|confirmed|permitted|succeeds|passes / rejected|refused|denied|declined|blocked|fails|cancelled,
  kept|retained|preserved / deleted|removed|discarded, included / excluded|ignored, free / charged|taken,
  active / suspended|expired, empty / full, increases|rises / decreases|falls, 열린다 / 닫힌다, 켜진다 / 꺼진다, 잠긴다 / 풀린다|열린다|해제된다,
  승인된다|허용된다|확정된다|성공한다|완료된다|수락된다 / 거부된다|거절된다|실패한다|차단된다|취소된다|반려된다, 시작된다 / 중지된다|중단된다, 표시된다 / 숨겨진다, 유지된다 / 삭제된다,
  활성화된다 / 비활성화된다]
