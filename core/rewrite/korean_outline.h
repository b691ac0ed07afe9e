#pragma once

#include "core/language/sentence.h"
#include "core/text/text_edit.h"

namespace shallot::ko {

// The words of an outline before an action noun that is to become a verb again: 고장 이력 10건씩 (표시).
class Outline {
public:
    // The words end where the action noun starts.
    Outline(const Sentence& sentence, TokenRange words, const Lexicon& lexicon);

    // The edits that give the verb's noun its particle: 을, 이, 에, 과 or 으로. They are empty where the words need
    // none, and absent where it is not certain which word takes it.
    std::optional<TextEdits> completed(QStringView particle) const;

    // The bare noun that would take the particle; -1 if there is none.
    qsizetype noun() const;
    bool hasOwn(Tag particle) const;
    // In "빠른 주소 입력" the adjective may be said of the deed, and would then pass to its object.
    bool mayQualifyDeed() const;
    // No word has a particle or an ending that needs a verb, so a noun can follow: 게시글 등록 및 수정 (기능).
    bool isNounPhrase() const;

private:
    bool isDeed(qsizetype at) const;
    bool isSeparator(qsizetype at) const;
    qsizetype amountStart(qsizetype last) const;
    std::optional<TextEdits> earlierDeeds(qsizetype noun) const;
    std::optional<TextEdits> withBareNoun(QStringView particle) const;

    const Sentence& m_sentence;
    const Lexicon& m_lexicon;
    TokenRange m_words;
    TextEdits m_deadline;  // gives 2초 이내 its particle
    qsizetype m_last = -1; // the last word that is neither another verb of the list nor an adverb
};

// In 이력 저장(최대 20건) the brackets hold part of the demand, which must not end up behind the new ending. This adds
// their move to the edits, whose last is the ending. False if they have no certain place.
bool moveClosingBrackets(TextEdits& edits, const Sentence& sentence, const Lexicon& lexicon);

} // namespace shallot::ko
