#include "core/review/commonest_subject.h"

#include "core/rules/sentence_checker.h"

namespace shallot {

QString commonestSubject(const Review& review, qsizetype document)
{
    static constexpr WordList determiners{"determiners"};
    constexpr qsizetype enoughToTell = 500;
    constexpr qsizetype longestName = 6;
    const Document& reviewed = review.project().document(document);
    const SentenceChecker checker = review.checkerFor(document);
    QHash<QString, int> uses;
    QString commonest;
    for (const Item& item : reviewed.items.mid(0, enoughToTell)) {
        const Analysis analysis = checker.analyse(item.statement().passage());
        for (const Sentence* sentence : analysis.obligations()) {
            TokenRange subject = sentence->subject;
            subject.first += (*sentence)[subject.first].is(determiners) ? 1 : 0;
            const QString name =
                sentence->textOf(subject).toString().chopped(sentence->isKorean() && !subject.isEmpty() ? 1 : 0);
            if (!name.isEmpty() && subject.length() <= longestName && ++uses[name] > uses.value(commonest))
                commonest = name;
        }
    }
    return commonest;
}

} // namespace shallot
