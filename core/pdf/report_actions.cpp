#include "core/pdf/report_pages.h"
#include "core/report/excerpts.h"
#include "core/report/thread_lines.h"

namespace shallot::pdf {

namespace {

// The cases of one entry, laid out alike.
class EntryPages {
public:
    EntryPages(const Subject& subject, qsizetype index)
        : m_subject(subject), m_entry(subject.actions[index]), m_number(index + 1)
    {
        // A minor fault that recurs in one form is explained once, by its first case.
        const Finding* first = m_entry.findings.value(0);
        const auto isAlike = [first](const Finding* other) {
            return other->variant() == first->variant() && other->location().isInStatement();
        };
        const bool hasExample = m_entry.severity == Severity::Minor && m_entry.findings.size() >= fewForOneExample
                                && !m_hasOwnAdvice && !first->rule()->isMutual
                                && std::ranges::all_of(m_entry.findings, isAlike);
        m_explainsEach = !m_entry.hasOneMessage() && !hasExample;
    }

    Blocks blocks() const
    {
        const qsizetype count = m_entry.denial ? m_entry.items.size() : m_entry.findings.size();
        const bool hasCases = m_entry.denial ? count > 0 : m_entry.findings.first()->where.isValid() || count > 1;
        Blocks all = longTable(opening(), frame(), hasCases ? count : 0,
                               [self = *this](qsizetype i) { return self.caseRow(i); });
        if (all.isEmpty())
            all.append({[lead = opening()] { return lead; }});
        for (ReportBlock& block : all)
            block.header = block.isRow ? ReportDocument{head(true)} : ReportDocument();
        all.first().subheading = title();
        return all;
    }

private:
    static constexpr qsizetype fewForOneExample = 3;

    QString title() const
    {
        return u"%1. "_s.arg(m_number)
               + m_subject.voice.name([this](Language language) { return m_entry.title(language); });
    }

    doc::Block head(bool isContinued) const
    {
        const QString weight = m_subject.voice.name([this](Language language) {
            return severityTitle(m_entry.severity, language)
                   + (m_entry.findings.size() > 1
                          ? u" · "_s + say("action.findings", language, {QString::number(m_entry.findings.size())})
                          : QString());
        });
        const doc::Tone tone = doc::toneOf(m_entry.severity);
        const doc::Text name =
            doc::bold(title())
            + (isContinued ? doc::quiet(u" (%1)"_s.arg(m_subject.voice.name("action.continued"))) : doc::Text());
        return doc::table({68, -32}, {{{name, doc::stressed(tone, weight)}, doc::Row::Look::Shaded, tone}});
    }

    doc::Text explanation(Language language) const
    {
        const Finding* first = m_entry.findings.value(0);
        QList<doc::Text> lines;
        if (m_entry.denial)
            lines << m_entry.reason(language) + u' '
                         + doc::bold(decisionText(*m_entry.denial,
                                                  m_subject.review.record().dissentOn(m_entry.denial->subjectId),
                                                  language));
        else if (m_entry.hasOneMessage())
            lines << first->message(language) + u' ' + doc::quiet(m_entry.reason(language));
        else
            lines << (m_explainsEach ? QString() : say("action.example", language, {first->message(language)}) + u' ')
                         + doc::quiet(m_entry.reason(language));
        if (first && !first->where.isValid() && m_entry.findings.size() == 1)
            lines << whereItStands(*first, language) << standingOf(*first, language);
        if (const QString remedy = m_entry.remedy(language); !remedy.isEmpty())
            lines << doc::bold(say("action.todo", language) + u": "_s) + remedy;
        lines.removeIf([](const doc::Text& line) { return line.isEmpty(); });
        return doc::joined(lines, u"\n"_s);
    }

    doc::Text whereItStands(const Finding& finding, Language language) const
    {
        constexpr qsizetype mostNamed = 120;
        const QString place = m_entry.items.isEmpty() ? fileAndPlaceOf(m_subject.review, finding, language)
                                                      : m_subject.namesOf(m_entry.items, mostNamed);
        return place.isEmpty() ? doc::Text() : doc::bold(say("action.where", language) + u": "_s) + place;
    }

    ReportDocument opening() const
    {
        const Voice& voice = m_subject.voice;
        return {head(false), voice.table({}, {voice.row(
                                                 {}, [this](Language language) { return explanation(language); },
                                                 doc::Row::Look::Bare)})};
    }

    doc::Block frame() const
    {
        const int name = m_subject.nameWidth;
        if (!m_explainsEach)
            return doc::table({name, 100 - name}, {});
        return m_subject.voice.table({name, m_subject.voice.isBilingual() ? 35 : 51}, {});
    }

    // Who has deferred it, and what has been said about it.
    QList<doc::Text> standingOf(const Finding& finding, Language language) const
    {
        QList<doc::Text> lines;
        for (const QString& line : threadLines(finding, language) + QStringList{decisionText(finding, language)}) {
            if (!line.isEmpty())
                lines << doc::toned(doc::Tone::Accent, line);
        }
        return lines + verificationLines(m_subject.review, finding, language);
    }

    doc::Text nameText(ItemRef ref) const
    {
        const auto integrity = integrityOf(m_subject.review.project().item(ref), m_subject.review.settings().lexicon());
        return small(doc::bold(m_subject.nameOf(ref))
                     + (integrity ? doc::quiet(u' ' + integrity->title().replace(u' ', QChar::Nbsp)) : doc::Text()));
    }

    doc::Text wordsOf(const Finding& finding) const
    {
        const Review& review = m_subject.review;
        const Item* item = review.itemOf(finding);
        QList<doc::Text> lines{
            item ? markedStatement(*item, finding.location().isInStatement() ? finding.location().spans : QList<Span>())
                 : doc::Text()};
        for (const ItemRef other : finding.rule()->isMutual ? finding.related().mid(0, 2) : QList<ItemRef>()) {
            if (const Item& partner = review.project().item(other); item && partner.text() != item->text())
                lines << small(doc::bold(m_subject.nameOf(other) + u": "_s)) + markedStatement(partner);
        }
        if (const doc::Text proposal = proposalOf(review, finding); !proposal.isEmpty()) {
            const bool changesDemand =
                finding.suggestion() && finding.suggestion()->changesMeaning() && finding.rule()->id != u"REVIEWER";
            lines << doc::stressed(
                         doc::Tone::Good,
                         m_subject.voice.name(changesDemand ? MessageId("action.proposalIfMeant") : "assess.proposal")
                             + u": "_s)
                         + proposal;
        }
        lines += standingOf(finding, m_subject.voice.first());
        lines.removeIf([](const doc::Text& line) { return line.isEmpty(); });
        return doc::joined(lines, u"\n"_s);
    }

    doc::Row caseRow(qsizetype index) const
    {
        if (m_entry.denial)
            return {{nameText(m_entry.items[index]),
                     markedStatement(m_subject.review.project().item(m_entry.items[index]))}};
        const Finding& finding = *m_entry.findings[index];
        const QList<doc::Cell> cells{
            finding.where.isValid()
                ? nameText(finding.where)
                : small(doc::bold(shortened(m_subject.review.locationOf(finding).file, 24, Qt::ElideLeft))),
            wordsOf(finding)};
        if (!m_explainsEach)
            return {cells};
        return m_subject.voice.row(cells, [&](Language language) {
            return small(
                finding.message(language)
                + (m_hasOwnAdvice
                       ? u' ' + finding.advice(language).section(u". "_s, 0, 0, QString::SectionIncludeTrailingSep)
                       : QString()));
        });
    }

    const Subject& m_subject;
    const ActionEntry& m_entry;
    qsizetype m_number;
    bool m_explainsEach = false;
    bool m_hasOwnAdvice = m_entry.remedy(Language::English).isEmpty();
};

} // namespace

Blocks actionPagesOf(const Subject& subject)
{
    if (subject.actions.isEmpty())
        return {};
    Blocks blocks{
        {.content = [&subject] { return ReportDocument{subject.voice.prose("action.opening")}; }, .startsPage = true}};
    for (qsizetype i = 0; i < subject.actions.size(); ++i)
        blocks += EntryPages(subject, i).blocks();
    return underHeading(subject.voice.name("action.title"), blocks);
}

} // namespace shallot::pdf
