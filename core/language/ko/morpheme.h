#pragma once

#include <QString>

namespace shallot::ko {

// The parts of speech that the grammar tells apart. Kinds stand together, so that they can be asked for as ranges.
enum class Tag : quint8 {
    None,
    Noun,
    ProperNoun,
    BoundNoun, // 수, 것, 시, 등, and counters such as 회
    Numeral,
    Pronoun,
    NounSuffix, // 적, 별, 화, 들
    Root,       // of an adjective in 하다: 적절
    Prefix,
    Verb,
    VerbSuffix, // 하, 되 or 시키 after a noun
    Auxiliary,  // 주 in 보여 주다, 않, and 하 in 해야 한다
    Adjective,
    AdjectiveSuffix,
    Copula, // 이다
    SubjectParticle,
    ObjectParticle,
    GenitiveParticle,
    AdverbialParticle, // 에, 에서, 로
    JoiningParticle,   // 와, 이나
    FocusParticle,     // 는, 도, 만, 까지
    Tense,             // 었, 겠
    Ending,            // of a clause or a sentence: 고, 면, 어야, ㄴ다
    NominalEnding,     // ㅁ, 기
    AdnominalEnding,   // ㄴ, 는, ㄹ
    Determiner,
    Adverb,
    Other,
};

struct Morpheme {
    QString form; // as the dictionary has it: 만들 and ㄴ다 in 만든다
    Tag tag = Tag::None;
    qint16 begin = 0;      // its first syllable in the word, which it may share with the morpheme before
    bool isAction = false; // the dictionary knows the noun as a deed or a change
    bool isGuessed = false;

    bool is(Tag wanted) const { return tag == wanted; }
    bool is(Tag wanted, QStringView wantedForm) const { return tag == wanted && form == wantedForm; }
    bool isNominal() const { return Tag::Noun <= tag && tag <= Tag::Prefix; }
    bool isPredicate() const { return Tag::Verb <= tag && tag <= Tag::Copula; }
    bool isParticle() const { return Tag::SubjectParticle <= tag && tag <= Tag::FocusParticle; }
    bool isEnding() const { return Tag::Tense <= tag && tag <= Tag::AdnominalEnding; }
};

} // namespace shallot::ko
