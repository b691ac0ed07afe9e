#include "core/kinds/frs/frs_inputs.h"
#include "core/rules/frs/frs_rules.h"

namespace shallot {

namespace {

// It names the item's id, or shares much of its wording.
bool asksAbout(const QString& question, const QString& item)
{
    static const QRegularExpression id(uR"(^[A-Z]+(?:-\w+)*-\d+)"_s);
    constexpr double alike = 0.3;
    const QString questionId = id.match(item).captured();
    return (!questionId.isEmpty() && question.contains(questionId))
           || likenessOf(question, item.left(item.indexOf(u"[inferred", 0, Qt::CaseInsensitive))) >= alike;
}

} // namespace

bool hasBlockingQuestion(const Frs& frs)
{
    return std::ranges::any_of(frs.contentOf(u"open-questions"),
                               [](const Element* e) { return e->text().contains(u"[blocking]", Qt::CaseInsensitive); });
}

void checkFrsQuestions(FrsCheck& check)
{
    static const QRegularExpression tag(uR"(\[(blocking|post-approval|deferred)\b)"_s,
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression followUp(uR"(ENH-[A-Z]+-\d+|[Pp]ending|보류)"_s);
    const auto issue = frsInputsOf(check.settings).issues.byFile.constFind(check.document.file);
    const bool lacksLabel =
        issue != frsInputsOf(check.settings).issues.byFile.cend() && !issue->labels.contains(u"Discussion");
    const QList<const Element*> questions = check.frs.entriesOf(u"open-questions");
    for (const Element* question : questions) {
        const QString kind = tag.match(question->text()).captured(1).toLower();
        if (kind.isEmpty())
            check.atElement("", *question);
        else if (kind == u"deferred" && !followUp.match(question->text()).hasMatch())
            check.atElement("no-follow-up", *question);
        else if (kind == u"blocking" && lacksLabel)
            check.atElement("no-label", *question);
    }
    for (const Element& element : check.frs.elements) {
        const auto asksAboutIt = [&](const Element* question) { return asksAbout(question->text(), element.text()); };
        if (element.text().contains(u"[inferred from code", Qt::CaseInsensitive) && !questions.contains(&element)
            && std::ranges::none_of(questions, asksAboutIt))
            check.atElement("unconfirmed", element);
    }
}

} // namespace shallot
