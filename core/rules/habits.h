#pragma once

#include "core/language/sentence.h"
#include "core/rules/reporter.h"

// What makes two findings cases of one habit. The names are stored in shallot.yaml and in findings' ids.
namespace shallot {

namespace habit {
inline const QString shall = u"shall"_s;                   // and 해야 한다
inline const QString keyWords = u"key-words"_s;            // MUST, SHOULD and MAY, each meant as it stands
inline const QString noBindingWord = u"no-binding-word"_s; // the present tense, orders and bare nouns
inline const QString outline = u"개조식"_s;                // Korean that stops at a noun
inline const QString must = u"must"_s;
inline const QString will = u"will"_s;
inline const QString should = u"should"_s;
inline const QString may = u"may"_s;
inline const QString can = u"can"_s;
inline const QString koreanCan = u"~할 수 있다"_s;
inline const QString otherRegister = u"KO-ENDING"_s; // 하여야 한다 beside 해야 한다
inline const QString design = u"design"_s;
inline const QString mixed = u"mixed"_s;
inline const QString noTimes = u"no-times"_s;
inline const QString noIds = u"no-ids"_s;
inline const QString noSubject = u"no-subject"_s;
inline const QString passive = u"passive"_s;
} // namespace habit

// What a form other than "shall" does.
enum class FormForce : quint8 { Binds, States, Recommends, Permits };
FormForce forceOfForm(const QString& form);
bool isKoreanForm(const QString& form);
// One author writes both without meaning a difference: ~한다 and ~할 수 있다, or 개조식 and ~함.
bool areKindredForms(const QString& one, const QString& other);
// What Korean fixes are written in, where one of a document's kept habits is its ending.
std::optional<SpeechRegister> registerKeptBy(const QStringList& habits);

// How the sentence binds, in either language: "shall", "must", "will", "~함".
QString bindingFormOf(const Sentence& sentence);
bool isAboutBinding(const Diagnosis& finding);
// Empty if the finding stands alone however often it recurs.
QString habitOf(const Diagnosis& finding, const Sentence& sentence);

// Where the item itself says that it is design text or optional: the habit that this form then belongs to. Otherwise
// the form.
QString formInItem(const QString& form, const Item& item, const Document& document, const Lexicon& lexicon);

} // namespace shallot
