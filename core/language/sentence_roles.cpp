#include "core/language/sentence_roles.h"

#include "core/language/ko/card.h"
#include "core/language/sentence_cutter.h"

namespace shallot {

namespace {

int bindingForce(const Sentence& sentence)
{
    static constexpr WordList should{"modal-should"};
    const Token& modal = sentence[sentence.modal.first];
    switch (sentence.modality) {
    case Modality::Shall:
    case Modality::Binding:
        return 2;
    case Modality::Weak:
        return modal.is(should) || modal.isAcronym() ? 2 : 1;
    case Modality::Future:
        return 1;
    default:
        return 0;
    }
}

void markNotes(QList<Sentence>& sentences, QStringView text)
{
    static constexpr WordList noteLabels{"note-labels"};
    static constexpr WordList noteOpeners{"note-openers"};
    bool inNote = false;
    for (qsizetype i = 0; i < sentences.size(); ++i) {
        Sentence& sentence = sentences[i];
        if (inNote && sentence.role != SentenceRole::ListEntry
            && startsLine(sentence[0], sentences[i - 1].tokens.last(), text))
            inNote = false;
        const qsizetype labelEnd = sentence.phraseAt(0, noteLabels).end;
        const bool isLabelled = labelEnd > 0 && (sentence[labelEnd].is(u":") || sentence[labelEnd + 1].is(u":"));
        inNote = inNote || (i > 0 && (isLabelled || sentence[0].is(noteOpeners)));
        if (inNote)
            sentence.role = SentenceRole::Commentary;
    }
}

// Criteria say how the statement above them is checked, even where they too say "shall".
void markAcceptanceCriteria(QList<Sentence>& sentences)
{
    static constexpr WordList labels{"acceptance-labels"};
    bool followsDemand = false;
    bool inCriteria = false;
    for (Sentence& sentence : sentences) {
        const qsizetype end = sentence.phraseAt(0, labels).end;
        inCriteria = inCriteria || (followsDemand && end > 0 && (sentence[end].is(u":") || end == sentence.size()));
        followsDemand = followsDemand || bindingForce(sentence) == 2;
        if (inCriteria)
            sentence.role = SentenceRole::Commentary;
    }
}

// Sentences with a real modal bind. Where there is none, the first with any modal does, or else the very first.
void assignRoles(std::span<Sentence> sentences)
{
    int strongest = 0;
    for (const Sentence& sentence : sentences) {
        if (sentence.role != SentenceRole::Commentary)
            strongest = std::max(strongest, bindingForce(sentence));
    }
    bool found = false;
    bool listBinds = false;
    for (Sentence& sentence : sentences) {
        if (sentence.role == SentenceRole::Commentary)
            continue;
        if (bindingForce(sentence) == strongest && (strongest == 2 || !found)) {
            listBinds = sentence.leadsList || (listBinds && sentence.role == SentenceRole::ListEntry);
            sentence.role = SentenceRole::Obligation;
            found = true;
        } else if (sentence.role != SentenceRole::ListEntry || !listBinds) {
            sentence.role = SentenceRole::Commentary;
            listBinds = false;
        }
    }
}

} // namespace

void assignEnglishRoles(QList<Sentence>& sentences, QStringView text)
{
    markNotes(sentences, text);
    markAcceptanceCriteria(sentences);
    assignRoles(sentences);
}

void assignKoreanRoles(QList<Sentence>& sentences, QStringView text, const Lexicon& lexicon)
{
    ko::readCard(sentences, text, lexicon);
    markAcceptanceCriteria(sentences);
}

} // namespace shallot
