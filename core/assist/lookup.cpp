#include "core/assist/lookup.h"

#include "core/gate/gate.h"

namespace shallot {

ItemRef itemNamed(const Project& project, const QString& name)
{
    const Item* item = project.findId(name);
    return project.findKey(item ? item->key : name);
}

Result<QList<Question>> questionsNamed(const Review& review, QStringList ids, std::optional<Response> response)
{
    QList<Question> named;
    const auto pickFrom = [&](const QList<Question>& questions) {
        std::ranges::copy_if(questions, std::back_inserter(named),
                             [&](const Question& question) { return ids.removeAll(question.id) > 0; });
    };
    for (const qsizetype document : featuresOf(review.project()))
        pickFrom(Gate(review, document).checklist);
    pickFrom(questionsOfSet(review));
    for (const Station& station : agendaOf(review)) {
        for (const Inquiry& inquiry : ids.isEmpty() ? QList<Inquiry>() : inquiriesAt(review, station)) {
            if (ids.removeAll(inquiry.id) > 0)
                named += partsToAnswer(inquiry, response);
        }
        if (!ids.isEmpty() && station.reach == Reach::Requirement)
            pickFrom(questionsOf(review, station.place));
    }
    if (!ids.isEmpty())
        return failure(Message{"gate.unknownQuestion", {ids.first()}});
    return named;
}

} // namespace shallot
