#include "models/first_screen.h"

#include "core/report/reading_account.h"
#include "core/report/summary.h"

#include <numeric>

namespace shallot {

namespace {

using doc::Tone;

doc::Block linkTo(const QString& target, const doc::Text& text)
{
    doc::Block block = doc::paragraph(text);
    block.link = target;
    return block;
}

QString shortened(const QString& text)
{
    constexpr qsizetype longest = 110;
    return text.size() > longest ? text.simplified().left(longest) + u'…' : text.simplified();
}

// Those with the most requirements first.
QList<qsizetype> documentsBySize(const Review& review)
{
    QList<qsizetype> order(review.project().documents().size());
    std::iota(order.begin(), order.end(), 0);
    const auto sizeOf = [&](qsizetype index) {
        return review.reviewed(index).requirements + review.reviewed(index).scenarios;
    };
    order.removeIf([&](qsizetype index) { return sizeOf(index) == 0; });
    std::stable_sort(order.begin(), order.end(), [&](qsizetype a, qsizetype b) { return sizeOf(a) > sizeOf(b); });
    return order;
}

} // namespace

FirstScreen::FirstScreen(const Review& review, const Overview& overview, Language language)
{
    tellDocuments(review, language);
    tellWhatWasNotRead(review, language);
    tellStyle(review, language);
    tellHabits(review, language);
    tellSteps(review, overview, language);
}

void FirstScreen::tellDocuments(const Review& review, Language language)
{
    constexpr qsizetype mostNamed = 3;
    const QList<qsizetype> order = documentsBySize(review);
    for (const qsizetype index : order.mid(0, mostNamed)) {
        const Document& document = review.project().document(index);
        const ReviewedDocument& reviewed = review.reviewed(index);
        QString text = reviewed.scenarios > 0
                           ? tr("%n scenario(s)", nullptr, static_cast<int>(reviewed.scenarios))
                           : tr("%n requirement(s)", nullptr, static_cast<int>(reviewed.requirements));
        if (order.size() == 1 && document.items.size() > 1)
            text = tr("%1. The first is at “%2”, the last at “%3”.")
                       .arg(text, placeInWords(document, document.items.first(), language),
                            placeInWords(document, document.items.last(), language));
        whatWasRead << doc::paragraph(doc::bold(document.file) + u": "_s + text);
    }
    if (order.size() > mostNamed)
        whatWasRead << doc::paragraph(
            tr("And %n more document(s).", nullptr, static_cast<int>(order.size() - mostNamed)));
    qsizetype tables = 0;
    qsizetype used = 0;
    for (const DocumentPtr& document : review.project().documents()) {
        tables += document->tables.size();
        used +=
            std::ranges::count_if(document->tables, [](const TableReading& table) { return table.requirements > 0; });
    }
    if (tables > 0)
        whatWasRead << linkTo(u"mapping"_s,
                              tr("Tables and sheets read as requirements: %1 of %2").arg(used).arg(tables));
}

void FirstScreen::tellWhatWasNotRead(const Review& review, Language language)
{
    constexpr qsizetype mostQuoted = 2;
    const ReadingAccount account(review.project());
    const QStringList warnings = warningsOf(review, language);
    whatWasRead << doc::heading(4, tr("What was not"));
    for (const QString& notice : account.notices(language))
        whatWasRead << linkTo(u"reading"_s, doc::toned(Tone::Warning, notice));
    QList<ReadingAccount::Entry> unread = account.passages;
    unread.removeIf([](const ReadingAccount::Entry& passage) { return passage.unread->doubtsAnItem(); });
    for (const ReadingAccount::Entry& passage : unread.mid(0, mostQuoted))
        whatWasRead << doc::paragraph(doc::quiet(u'“' + shortened(passage.excerpt()) + u'”'));
    for (const Error& error : review.errors().mid(0, mostQuoted))
        whatWasRead << doc::paragraph(doc::toned(Tone::Bad, error.in(language)));
    whatWasRead << doc::paragraphs(warnings.mid(0, mostQuoted + 1), Tone::Warning);
    if (!account.leavesOut() && !account.whyNothing && warnings.isEmpty())
        whatWasRead << doc::paragraph(tr("Shallot saw nothing else that looks like a requirement."));
}

void FirstScreen::tellStyle(const Review& review, Language language)
{
    constexpr qsizetype mostAttributes = 8;
    const QList<qsizetype> order = documentsBySize(review);
    if (order.isEmpty() || review.reviewed(order.first()).requirements == 0)
        return;
    const Document& document = review.project().document(order.first());
    const ReviewedDocument& reviewed = review.reviewed(order.first());
    qsizetype korean = 0;
    QStringList ids;
    QStringList attributes;
    for (qsizetype index = 0; index < document.items.size(); ++index) {
        const Item& item = document.items[index];
        if (item.kind != ItemKind::Requirement)
            continue;
        korean += int{review.factsOf({order.first(), index}).language == Language::Korean};
        if (item.hasOwnId)
            ids << item.id;
        for (const Field& field : item.fields) {
            if (attributes.size() < mostAttributes && field.value != item.id && !attributes.contains(field.name))
                attributes << field.name;
        }
    }
    const auto tell = [this](const QString& label, const QString& text) {
        if (!text.isEmpty())
            howItWrites << doc::paragraph(doc::bold(label) + u"\u00A0 "_s + text);
    };
    tell(tr("The largest document"), order.size() > 1 ? document.file : QString());
    const QString oneLanguage = korean == 0 ? tr("English") : tr("Korean");
    tell(tr("Language"), korean == 0 || korean == reviewed.requirements
                             ? oneLanguage
                             : tr("Korean (%1) and English (%2)").arg(korean).arg(reviewed.requirements - korean));
    tell(tr("Words of obligation"), reviewed.style ? reviewed.style->binding().formsInUse().in(language) : QString());
    tell(tr("Ids"),
         ids.isEmpty()
             ? tr("None")
             : tr("%1 of %2 have one, such as %3").arg(ids.size()).arg(reviewed.requirements).arg(ids[ids.size() / 2]));
    tell(tr("Attributes"), attributes.join(u", "));
    tell(tr("Links"),
         review.graph().isEmpty() ? tr("None, so traceability is not checked") : tr("They are checked under Coverage"));
}

void FirstScreen::tellHabits(const Review& review, Language language)
{
    constexpr qsizetype mostTold = 3;
    QStringList habits;
    for (const qsizetype index : documentsBySize(review).mid(0, 1)) {
        for (const Finding& finding : review.reviewed(index).findings) {
            if (finding.rule() == &habitRule() && finding.state == State::Open)
                habits << finding.message(language);
        }
    }
    if (!habits.isEmpty())
        howItWrites << linkTo(u"rule:"_s + habitRule().id, doc::bold(tr("Habits to keep or convert")))
                    << doc::paragraphs(habits.mid(0, mostTold));
    if (howItWrites.isEmpty())
        howItWrites << doc::paragraph(doc::quiet(tr("There are no requirements to tell it from.")));
}

void FirstScreen::tellSteps(const Review& review, const Overview& overview, Language language)
{
    constexpr qsizetype steps = 3;
    int number = 0;
    for (const Overview::Fault& fault : overview.mostPressing.mid(0, steps)) {
        QString count = tr("%n finding(s); the most severe is %1", nullptr, static_cast<int>(fault.count))
                            .arg(severityTitle(fault.severity, language).toLower());
        count += fault.fixable == 0 ? QString() : u"; "_s + tr("%1 with a fix").arg(fault.fixable);
        const auto example = std::ranges::find_if(review.findings(), [&](const Finding& finding) {
            return finding.rule() == fault.rule && finding.severity == fault.severity && finding.state == State::Open;
        });
        whatToDoFirst << linkTo(u"rule:"_s + fault.rule->id,
                                doc::bold(u"%1. %2"_s.arg(QString::number(++number), fault.rule->title.in(language))))
                      << doc::paragraph(doc::toned(doc::toneOf(fault.severity), count) + u"\n"_s
                                        + (*example).message(language) + u"\n"_s
                                        + doc::quiet((*example).advice(language)));
    }
    if (whatToDoFirst.isEmpty())
        whatToDoFirst << doc::paragraph(ReadingAccount(review.project()).whyNothing
                                            ? say("reading.nothingChecked", language)
                                            : tr("Nothing is open."));
}

} // namespace shallot
