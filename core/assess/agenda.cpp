#include "core/assess/agenda.h"

#include "core/base/hash.h"

#include <QFileInfo>
#include <QMutex>

namespace shallot {

namespace {

// As many as a reader can keep in view.
constexpr qsizetype smallestGroup = 20;
constexpr qsizetype largestGroup = 40;

QList<QList<ItemRef>> groupsAmong(const Review& review, const QList<ItemRef>& requirements)
{
    QList<QList<ItemRef>> groups;
    QString lastKin;
    for (const ItemRef ref : requirements) {
        const QString kin =
            review.graph().idsOf(ref, Relation::Kind::Parent).value(0, prefixOf(review.project().item(ref).id));
        const bool isOtherKin = std::exchange(lastKin, kin) != kin;
        if (groups.isEmpty() || groups.last().size() >= (isOtherKin ? smallestGroup : largestGroup))
            groups.emplace_back();
        groups.last() << ref;
    }
    if (groups.size() > 1 && groups.last().size() < smallestGroup / 2) {
        const QList<ItemRef> few = groups.takeLast();
        groups.last() += few;
    }
    return groups;
}

QList<Station> stationsOfDocument(const Review& review, const QList<ItemRef>& items, const Sample& sample)
{
    const ItemRef document{items.first().document, -1};
    QList<ItemRef> judged = items;
    judged.removeIf(
        [&](ItemRef ref) { return review.project().item(ref).kind != ItemKind::Requirement || !sample.contains(ref); });
    QList<Station> stations;
    if (!judged.isEmpty())
        stations.append({Reach::Document, document, judged});
    QList<QList<ItemRef>> groups = groupsAmong(review, judged);
    for (const ItemRef ref : items) {
        if (!groups.isEmpty() && groups.first().first() == ref)
            stations.append({Reach::Group, document, groups.takeFirst()});
        stations.append({Reach::Requirement, ref, sample.contains(ref) ? QList{ref} : QList<ItemRef>()});
    }
    return stations;
}

// Whether a requirement is needed, and whether it is right, are both read off its source.
bool asksAboutSource(const AskedQuestion& asked)
{
    const auto* question = std::get_if<CriterionQuestion>(&asked);
    return question && (question->criterion == u"C1" || question->criterion == u"C8");
}

QString topicAskedBy(const Question& question)
{
    if (const auto* line = std::get_if<ChecklistQuestion>(&question.asked))
        return line->text;
    return asksAboutSource(question.asked) ? u"source"_s : question.subject();
}

// A "no" from a wider question is shown at its requirement too, and so is an answer to a criterion by itself.
QList<Question> answeredElsewhere(const Review& review, ItemRef item, const QList<Question>& own)
{
    const QList<DecisionPtr> answers =
        review.record().answersOn(review.project().item(item), review.settings().lexicon());
    const QList<Question> wider =
        answers.isEmpty() ? QList<Question>()
                          : questionsOf(review, item, Reach::Group) + questionsOf(review, item, Reach::Document);
    QList<Question> others;
    for (const DecisionPtr& answer : answers) {
        const auto isAmong = [&](const QList<Question>& questions) {
            return std::ranges::count(questions, answer->subjectId, &Question::id) > 0;
        };
        if (!isAmong(own) && (answer->answersNo() || !isAmong(wider)))
            others.append(
                {.id = answer->subjectId, .asked = answer->as<Answer>()->question, .item = item, .answer = answer});
    }
    return others;
}

QList<Question> partsAt(const Review& review, const Station& station)
{
    if (station.reach == Reach::Project)
        return requirementsOf(review.project()).isEmpty() ? QList<Question>() : questionsOfSet(review);
    QList<Question> parts;
    for (const ItemRef member : station.members)
        parts += questionsOf(review, member, station.reach);
    return station.reach == Reach::Requirement ? parts + answeredElsewhere(review, station.place, parts) : parts;
}

QString reopeningText(const Review& review, const Question& question, Language language)
{
    const QStringList then = question.reopened->as<Answer>()->safetyAttributes.value_or(QStringList());
    const QStringList now = safetyAttributesOf(review.project().item(question.item), review.settings().lexicon());
    const auto onlyIn = [](QStringList one, const QStringList& other) {
        one.removeIf([&](const QString& attribute) { return other.contains(attribute); });
        return one.isEmpty() ? u"–"_s : one.join(u", ");
    };
    return say("ask.reopened", language, {onlyIn(then, now), onlyIn(now, then)});
}

} // namespace

QString Station::name(const Project& project, Language language) const
{
    if (reach == Reach::Project)
        return say("report.wholeProject", language);
    if (reach == Reach::Document) {
        const QString& file = project.document(place.document).file;
        return members.last().document == place.document ? file : QFileInfo(file).path() + u'/';
    }
    if (reach == Reach::Requirement)
        return project.item(place).id;
    const QString& first = project.item(members.first()).id;
    return members.size() == 1 ? first : first + u" … "_s + project.item(members.last()).id;
}

QList<Station> agendaOf(const Review& review, const QList<ItemRef>& items)
{
    const Sample sample(review);
    QMap<qsizetype, QList<ItemRef>> byDocument;
    // Where each requirement is a file, their folder is the document.
    QHash<QString, qsizetype> firstInFolder;
    for (const ItemRef ref : items) {
        const Document& document = review.project().document(ref.document);
        const QString folder = document.file.section(u'/', 0, -2);
        if (document.items.size() == 1 && !firstInFolder.contains(folder))
            firstInFolder.insert(folder, ref.document);
        byDocument[document.items.size() == 1 ? firstInFolder.value(folder) : ref.document] << ref;
    }
    QList<Station> stations{Station()};
    for (const QList<ItemRef>& ofDocument : std::as_const(byDocument))
        stations += stationsOfDocument(review, ofDocument, sample);
    return stations;
}

QList<Station> agendaOf(const Review& review)
{
    return agendaOf(review, requirementsOf(review.project()));
}

QString Inquiry::subject() const
{
    QStringList subjects;
    for (const Question& part : parts.mid(0, 2))
        subjects << part.subject();
    subjects.removeDuplicates();
    return subjects.join(u'+');
}

QString Inquiry::text(Language language) const
{
    const QString widely = u"ask.many."_s + parts.first().subject();
    return reach != Reach::Requirement && allMessages().contains(widely)
               ? sayKey(widely, language)
               : textOfQuestion(parts.first().asked, language);
}

QList<ItemRef> Inquiry::items() const
{
    QList<ItemRef> refs;
    for (const Question& part : parts) {
        if (part.item.isValid() && (refs.isEmpty() || refs.last() != part.item))
            refs << part.item;
    }
    return refs;
}

QStringList Inquiry::evidence(const Review& review, Language language) const
{
    QStringList lines;
    for (const Question& part : parts) {
        if (part.reopened)
            lines << reopeningText(review, part, language);
        for (const Message& remark :
             reach == Reach::Document || reach == Reach::Group ? QList<Message>() : part.remarks)
            lines << remark.in(language);
    }
    lines.removeDuplicates();
    return lines;
}

DecisionPtr Inquiry::answer() const
{
    DecisionPtr latest;
    for (const Question& part : parts) {
        if (part.answer && (!latest || latest->time < part.answer->time))
            latest = part.answer;
    }
    return latest;
}

bool Inquiry::isOpen() const
{
    return std::ranges::count(parts, nullptr, &Question::answer) > 0;
}

Grade Inquiry::grade() const
{
    if (isOpen())
        return Grade::NotChecked;
    return isDenied() ? Grade::Fail : Grade::Pass;
}

QList<Inquiry> inquiriesAt(const Review& review, const Station& station)
{
    QList<Inquiry> inquiries;
    QHash<QString, qsizetype> byTopic;
    for (const Question& part : partsAt(review, station)) {
        const QString topic = topicAskedBy(part);
        if (!byTopic.contains(topic)) {
            byTopic.insert(topic, inquiries.size());
            inquiries.append({part.id, station.reach});
        }
        inquiries[byTopic.value(topic)].parts << part;
    }
    // An id stands for just these parts, so an answer never covers a requirement that has come or changed since it was
    // listed.
    for (Inquiry& inquiry : inquiries) {
        QString ids;
        for (const Question& part : std::as_const(inquiry.parts))
            ids += part.id;
        inquiry.id = inquiry.parts.size() == 1 ? ids : shortHash({ids});
    }
    return inquiries;
}

QList<Question> partsToAnswer(const Inquiry& inquiry, std::optional<Response> response)
{
    QList<Question> parts = inquiry.parts;
    if (response && inquiry.isOpen())
        parts.removeIf([](const Question& part) { return part.answer != nullptr; });
    return parts;
}

QString textOfQuestion(const AskedQuestion& asked, Language language)
{
    return asksAboutSource(asked) ? say("ask.source", language) : Question{.asked = asked}.text(language);
}

Tally::Tally(const Review& review, const Progress& progress)
{
    for (const Finding& finding : review.findings()) {
        findings += int{finding.severity != Severity::Note};
        undecided += int{finding.severity != Severity::Note && finding.state == State::Open};
        blockers += int{finding.severity == Severity::Blocker && finding.stands()};
    }
    const QList<Station> stations = agendaOf(review);
    QMutex counting;
    const auto count = [&](qsizetype i) {
        const Station& station = stations.at(i);
        QList<Inquiry> asked = inquiriesAt(review, station);
        // What is only repeated at a requirement is counted where it was asked.
        if (station.reach == Reach::Requirement && review.record().speaksOf(review.project().item(station.place))) {
            const QList<Question> wider = station.members.isEmpty()
                                              ? QList<Question>()
                                              : questionsOf(review, station.place, Reach::Group)
                                                    + questionsOf(review, station.place, Reach::Document);
            asked.removeIf(
                [&](const Inquiry& inquiry) { return std::ranges::count(wider, inquiry.id, &Question::id) > 0; });
        }
        const QMutexLocker alone(&counting);
        questions += asked.size();
        unanswered += std::ranges::count_if(asked, &Inquiry::isOpen);
        denied += std::ranges::count_if(asked, &Inquiry::isDenied);
    };
    parallelFor(stations.size(), count, progress);
}

QString Tally::text(Language language) const
{
    return say("assess.tally", language,
               {QString::number(undecided), QString::number(findings), QString::number(unanswered),
                QString::number(questions), QString::number(denied)});
}

} // namespace shallot
