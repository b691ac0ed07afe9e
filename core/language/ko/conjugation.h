#pragma once

#include "core/language/lexicon.h"
#include "core/text/hangul.h"

namespace shallot::ko {

// The word with this consonant at the end of its last syllable: 하 and ㄹ give 할.
QString withLastFinal(QString word, Final final);

// A verb's stem with ~아/어야: 하 gives 해야, 듣 gives 들어야.
QString obligationForm(QStringView stem, const Lexicon& lexicon);

// The stem with ~(으)ㄹ: 하 gives 할, 받 gives 받을, 듣 gives 들을.
QString prospectiveForm(QStringView stem, const Lexicon& lexicon);

// The stem with ~(으)ㄴ: 하 gives 한, 넘 gives 넘은, 만들 gives 만든.
QString pastForm(QStringView stem, const Lexicon& lexicon);

} // namespace shallot::ko
