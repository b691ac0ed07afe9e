#include "core/assess/agenda.h"
#include "core/gate/gate.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestQuestions : public QObject {
    Q_OBJECT

    // One of the gate, one on the set and one on a requirement.
    static QList<Question> oneOfEachKind(const Review& review)
    {
        return {Gate(review, featuresOf(review.project()).first()).checklist.last(), questionsOfSet(review).first(),
                questionsOf(review, requirementsOf(review.project()).first()).first()};
    }

private slots:
    void allKindsAreAnsweredInOneStep()
    {
        const Folder folder{
            {"a.rst", need("A", "The fan shall run.")},
            {"b.feature", "Feature: Fan\n  Scenario: Start\n    Given a fan\n    When it starts\n    Then it runs\n"}};
        const auto session = folder.open();
        Step step = answersTo(*session->review(), oneOfEachKind(*session->review()), Response::No, "why", "tester");
        QStringList places;
        for (const Decision& decision : std::as_const(step.decisions))
            places << decision.file + ':' + decision.itemId;
        QCOMPARE(places, QStringList({"b.feature:", ":", "a.rst:A"}));
        QVERIFY(session->apply(step));
        for (const Question& question : oneOfEachKind(*folder.review()))
            QCOMPARE(question.grade(), Grade::Fail);

        Step withdrawal = answersTo(*session->review(), oneOfEachKind(*session->review()), {}, {}, "tester");
        QVERIFY(session->apply(withdrawal));
        for (const Question& question : oneOfEachKind(*folder.review()))
            QCOMPARE(question.grade(), Grade::NotChecked);
    }
};

SHALLOT_SUITE(TestQuestions)

} // namespace shallot::test

#include "test_questions.moc"
