#pragma once

#include "core/assess/questions.h"
#include "core/assess/sample.h"
#include "core/base/parallel.h"

namespace shallot {

// A place at which an assessor stops: the project, a document, a group of its requirements, or one of them.
struct Station {
    Reach reach = Reach::Project;
    ItemRef place;          // a document and a group have no item
    QList<ItemRef> members; // that its questions cover; none if the sample leaves them out

    QString name(const Project& project, Language language) const;
};

// In the project's order, for these items. A group is a run of requirements with the same parent or like ids.
QList<Station> agendaOf(const Review& review, const QList<ItemRef>& items);
QList<Station> agendaOf(const Review& review);

// A question as it is put, once, to a person. The answer is recorded for each of its parts, so that it lapses for one
// requirement and holds for the others.
struct Inquiry {
    QString id;
    Reach reach = Reach::Project;
    QList<Question> parts;

    // The criteria's ids, or the checklist's file.
    QString subject() const;
    QString text(Language language) const;
    QList<ItemRef> items() const;
    // What there is to judge by, a line each.
    QStringList evidence(const Review& review, Language language) const;
    // The latest of its answers; null if there is none.
    DecisionPtr answer() const;
    bool isOpen() const;
    bool isDenied() const { return std::ranges::any_of(parts, &Question::isDenied); }
    Grade grade() const;
};

QList<Inquiry> inquiriesAt(const Review& review, const Station& station);
// What an answer to the inquiry is recorded for: the open parts, or all if there is none or it takes answers back.
QList<Question> partsToAnswer(const Inquiry& inquiry, std::optional<Response> response);
// How a recorded answer's question is put about one requirement.
QString textOfQuestion(const AskedQuestion& asked, Language language);

// How far a review has come.
struct Tally {
    Tally() = default;
    explicit Tally(const Review& review, const Progress& progress = {});

    qsizetype findings = 0; // without notes
    qsizetype undecided = 0;
    qsizetype blockers = 0; // that stand
    qsizetype questions = 0;
    qsizetype unanswered = 0;
    qsizetype denied = 0;

    QString text(Language language) const;
};

} // namespace shallot
