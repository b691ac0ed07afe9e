#pragma once

#include "core/language/sentence.h"

namespace shallot::ko {

enum class EndingForm : quint8 {
    Fragment,    // nothing that could be a verb
    Obligation,  // ~야 한다, ~야 함, ~야 할 것
    Prohibition, // ~해서는 안 된다
    Verb,        // ~한다, ~함, ~하기, ~할 것
    Deed,        // an action noun by itself: 이력 저장
    Possibility, // 조회 가능, 변속 불가
    Need,        // 회로 적용 필요, 기능이 필요함
    Ban,         // 사용 금지, 반출을 금지함
    Function,    // …하는 기능
};

// How a Korean sentence ends.
struct Ending {
    EndingForm form = EndingForm::Fragment;
    Modality modality = Modality::None;
    TokenRange range;     // the words that show the mood
    TokenRange predicate; // from the main verb to the end
    qsizetype verb = 0;
    bool isNegated = false;
    bool isAbility = false;
    bool tellsOfFact = false; // it is in the past, under way or only wished for
    bool isFinite = false;    // it ends in 다

    // The predicate without its last ending, and spaced as it should be: 조회할 수 있. Of an obligation or a
    // prohibition it is all before 한다 or 안 된다, and of a form with a noun it is that noun.
    QString stem;
    QString shorterStem; // without ~도록 하 or ~해 주, if it has one of them
    bool isCopula = false;
};

Ending endingOf(const Sentence& sentence, const Lexicon& lexicon);

} // namespace shallot::ko
