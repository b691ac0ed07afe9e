#include "core/rewrite/criterion.h"

#include "core/base/literals.h"
#include "core/base/message.h"
#include "core/rewrite/criterion_parts.h"
#include "core/rewrite/words.h"

#include <QRegularExpression>

namespace shallot {

namespace {

QString bareClause(const QString& words)
{
    static const QRegularExpression edges(uR"(^[\s,]*(?:then )?|[\s,.]+$)"_s);
    return QString(words).remove(edges).simplified();
}

QString outcomeOf(const Analysis& analysis, const Sentence& sentence, TextEdits edits)
{
    const Span whole = sentence.spanOf(sentence.all());
    edits << TextEdit::remove({whole.end, analysis.text().size()});
    if (!sentence.isKorean() && sentence.modality == Modality::Shall)
        edits << TextEdit{sentence[sentence.modal.first].span, u"should"_s};
    if (!sentence.isInCondition(0) && !sentence.modal.contains(0))
        edits += uncapitalised(sentence[0]);
    return bareClause(applied(analysis.text(), edits).mid(whole.begin));
}

} // namespace

QString suggestedCriterion(const QString& requirement, const Lexicon& lexicon)
{
    if (const auto parts = partsOfOutline(requirement, lexicon))
        return say("story.whenThen", Language::Korean, {parts->trigger, parts->outcome});
    const Analysis analysis = analyse({requirement, {}}, lexicon);
    const Language language = analysis.language;
    const Sentence* sentence =
        analysis.obligations().value(0, analysis.sentences.isEmpty() ? nullptr : analysis.sentences.constData());
    QStringList givens;
    QStringList whens;
    TextEdits edits;
    for (const Condition& condition : sentence ? sentence->conditions : QList<Condition>()) {
        const bool hasKeyword = (*sentence)[condition.range.first].isAnyOf(
            {u"when", u"whenever", u"while", u"where", u"if", u"once", u"after"});
        const TextEdit removal = TextEdit::remove(sentence->spanOf(condition.range));
        if (condition.isInner || condition.kind == ConditionKind::Qualification
            || (!hasKeyword && !sentence->isKorean()) || collide(edits, {removal}))
            continue;
        const bool isEvent = condition.kind == ConditionKind::Event || condition.kind == ConditionKind::Unwanted;
        (isEvent ? whens : givens) << bareClause(
            sentence->textOf({condition.range.first + (hasKeyword ? 1 : 0), condition.range.end}).toString());
        edits << removal;
    }
    const bool isBinding =
        sentence && sentence->modality != Modality::None && (sentence->isKorean() || !sentence->subject.isEmpty());
    // That somebody can do something says what they do, and not what comes of it.
    const auto deed = sentence ? deedOfPerson(*sentence, lexicon) : std::nullopt;
    if (deed)
        whens << *deed;
    const QString outcome = !deed && (isBinding || (sentence && sentence->isKorean() && !whens.isEmpty()))
                                ? outcomeOf(analysis, *sentence, edits)
                                : say("slot.outcome", language);
    const QString trigger = whens.isEmpty() ? say("story.triggerSlot", language) : whens.takeLast();
    givens += whens;
    return say(givens.isEmpty() ? MessageId("story.whenThen") : "story.givenWhenThen", language,
               {trigger, outcome, givens.join(say("story.andStep", language))});
}

} // namespace shallot
