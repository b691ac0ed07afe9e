#include "core/pdf/report_pages.h"

#include <QDate>

namespace shallot::pdf {

namespace {

doc::Block logoOf(const Subject& subject)
{
    constexpr QSize room(260, 80);
    const QSize size = QImage::fromData(subject.options.cover.logo, "PNG").size();
    if (size.isEmpty())
        return doc::table({100}, {{{u" "_s}, doc::Row::Look::Bare}}, room.height() - 16);
    return doc::table(
        {-100}, {{{doc::Picture{subject.options.cover.logo, size.scaled(room.boundedTo(size), Qt::KeepAspectRatio)}},
                  doc::Row::Look::Bare}});
}

QString waiversOf(const Subject& subject)
{
    constexpr qsizetype mostWaivers = 3;
    const Language language = subject.voice.first();
    QStringList lines;
    for (const Finding* waiver : subject.summary.waivers.mid(0, mostWaivers))
        lines << shortened((waiver->where.isValid() ? subject.nameOf(waiver->where) + u", "_s : QString())
                               + waiver->rule()->title.in(language) + u". "_s + decisionText(*waiver, language),
                           200);
    if (subject.summary.waivers.size() > mostWaivers)
        lines << say("assess.moreWaivers", language, {QString::number(subject.summary.waivers.size() - mostWaivers)});
    return lines.join(u'\n');
}

QString reviewedFilesOf(const Subject& subject)
{
    constexpr qsizetype mostNamed = 3;
    QStringList files;
    for (const DocumentPtr& document : subject.review.project().documents()) {
        if (!document->items.isEmpty())
            files << document->file;
    }
    return files.size() > mostNamed ? subject.voice.name("cover.files", {QString::number(files.size())})
                                    : files.join(u'\n');
}

doc::Block factsOf(const Subject& subject)
{
    const Voice& voice = subject.voice;
    doc::Block facts = doc::table({28, 72}, {}, 36);
    facts.padding = 5;
    const auto add = [&](const QString& name, const doc::Text& text) {
        if (!text.isEmpty())
            facts.rows << doc::Row{{doc::quiet(name), text}};
    };
    for (const CoverField field : {CoverField::Customer, CoverField::Number, CoverField::Revision})
        add(voice.name([field](Language language) { return coverFieldTitle(field, language); }),
            subject.coverText(field));
    add(voice.name("cover.date"), QDate::currentDate().toString(Qt::ISODate));
    add(voice.name("assess.reviewed"), reviewedFilesOf(subject));
    QList<doc::Text> verdict;
    for (const Language language : subject.options.languages)
        verdict << headlineOf(subject, language);
    add(voice.name("conclusion.title"), doc::joined(verdict, u" / "_s));
    add(voice.name("report.waivers"), waiversOf(subject));
    return facts;
}

doc::Block signaturesOf(const Subject& subject)
{
    const Voice& voice = subject.voice;
    doc::Block table = doc::table({28, 27, 18, 27},
                                  {doc::headerRow({voice.name("cover.role"), voice.name("cover.name"),
                                                   voice.name("cover.date"), voice.name("cover.signature")})},
                                  28);
    table.padding = 8;
    for (const CoverField role : {CoverField::Reviewer, CoverField::Approver, CoverField::Author})
        table.rows << doc::Row{{voice.name([role](Language language) { return coverFieldTitle(role, language); }),
                                subject.coverText(role),
                                {},
                                {}}};
    return table;
}

doc::Block contentsOf(const Subject& subject, const Contents& contents)
{
    doc::Block table = doc::table(
        {90, -10},
        {{{doc::stressed(doc::Tone::Accent, subject.voice.name("assess.contents")), {}}, doc::Row::Look::Bare}}, 28);
    for (const auto& [heading, page] : contents())
        table.rows << doc::Row{{heading, page > 0 ? QString::number(page) : u"…"_s}};
    return table;
}

} // namespace

ReportBlock coverPageOf(const Subject& subject, const Contents& contents)
{
    const auto page = [&subject, contents] {
        const QString title = subject.options.cover.texts.value(CoverField::Title);
        doc::Block heading = doc::paragraph(
            doc::sized(doc::Size::Title, doc::stressed(doc::Tone::Accent,
                                                       title.isEmpty() ? subject.voice.title("report.title") : title)));
        heading.spaceAbove = 70;
        const ReportDocument parts{logoOf(subject), heading,
                                   doc::paragraph(doc::sized(doc::Size::Lead, subject.coverText(CoverField::Project))),
                                   factsOf(subject), signaturesOf(subject)};
        return contents ? parts + ReportDocument{contentsOf(subject, contents)} : parts;
    };
    return {.content = page, .startsPage = true, .isCover = true};
}

} // namespace shallot::pdf
