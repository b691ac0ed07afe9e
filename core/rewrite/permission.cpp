#include "core/rewrite/permission.h"

#include "core/language/analysis.h"
#include "core/language/meaning.h"
#include "core/rewrite/active_voice.h"
#include "core/rewrite/words.h"

namespace shallot::en {

namespace {

TextEdits allowingEdits(const Sentence& sentence, const QString& system)
{
    const Token& modal = sentence[sentence.modal.first];
    const Action& action = sentence.actions.first();
    const qsizetype end = sentence.modal.end + (sentence[sentence.modal.end].is(u"not") ? 1 : 0);
    const auto hasOwnModal = [](const Action& other) { return !other.modal.isEmpty(); };
    if (!hasHumanSubject(sentence) || action.isPassive || action.verb != end
        || sentence.subject.end != sentence.modal.first || sentence[sentence.subject.first].is(u"no")
        || std::ranges::any_of(sentence.actions, hasOwnModal))
        return {};
    const QString shall = sentence.isNegated ? u" shall not"_s : u" shall"_s;
    const QString opening =
        withArticle(system, sentence.subject.first == 0) + (modal.isAcronym() ? shall.toUpper() : shall) + u" allow "_s;
    const qsizetype first = sentence.subject.first;
    return {{sentence[first].span, opening + asInner(sentence, {first, first + 2}).left(sentence[first].text.size())},
            {sentence.spanOf({sentence.modal.first, end}), u"to"_s}};
}

} // namespace

std::optional<Fix> toAllowing(const Sentence& sentence, const QString& system, const Lexicon& lexicon)
{
    if (sentence.actions.isEmpty())
        return std::nullopt;
    TextEdits edits = allowingEdits(sentence, system);
    if (const auto active = sentence.actions.first().isPassive ? toActiveVoice(sentence, lexicon, {}) : std::nullopt) {
        const Span whole = sentence.spanOf(sentence.all());
        TextEdits inSentence = active->edits;
        for (TextEdit& edit : inSentence)
            edit.span = {edit.span.begin - whole.begin, edit.span.end - whole.begin};
        const Analysis turned = analyse({applied(sentence.textOf(sentence.all()), inSentence), {}}, lexicon);
        const bool isOne = turned.sentences.size() == 1 && !turned.sentences.first().actions.isEmpty();
        if (const TextEdits allowing = isOne ? allowingEdits(turned.sentences.first(), system) : TextEdits();
            !allowing.isEmpty())
            edits = {{whole, applied(turned.text(), allowing)}};
    }
    if (edits.isEmpty())
        return std::nullopt;
    return Fix{Safety::Review, edits}
        .changing(Aspect::Force | Aspect::Actor | Aspect::Action | Aspect::Names)
        .trading(system + u" allow"_s)
        .asking(MeaningChange::Permission);
}

} // namespace shallot::en
