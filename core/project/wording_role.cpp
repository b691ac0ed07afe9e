#include "core/project/wording_role.h"

#include "core/language/obligation.h"

#include <QRegularExpression>

namespace shallot {

namespace {

Role roleOfSentence(const Sentence& sentence, bool bindsWithoutModal)
{
    static constexpr WordList recommends{"recommending-words"};
    switch (sentence.modality) {
    case Modality::Weak:
        return sentence.has(recommends) ? Role::Recommendation : Role::Permission;
    case Modality::Descriptive:
    case Modality::None:
        if (sentence.has(recommends) && sentence.isKorean())
            return Role::Recommendation;
        // ~한다 and the bare noun endings of 개조식 are how Korean specifications demand.
        return bindsWithoutModal || sentence.isKorean() ? Role::Obligation : Role::Description;
    default:
        return Role::Obligation;
    }
}

} // namespace

std::optional<Role> asideRoleOf(const Passage& passage, const Lexicon& lexicon)
{
    static constexpr WordList noteLabels{"note-labels"};
    static const QRegularExpression definition(
        uR"(^(?:(?:An?|The term) )?["“]?[\w -]{1,40}?["”]? (?:means(?! (?:of|to|for)\b)|is defined as|denotes|refers to) |^An? [\w-]+(?: [\w-]+)? is the [^.]*\.$|^.{1,30}(?:란|라 함은) [^\n]*(?:말한다|뜻한다|의미한다)\.?$)"_s);
    static const QRegularExpression modalFirst(
        uR"(^[^.]{0,45}?\b(must|should|will|may)\b.*\b(means|denotes|refers)\b)"_s);
    constexpr qsizetype longestLabel = 16;
    const QString& text = passage.text;
    if (text.contains(u" shall "))
        return std::nullopt;
    const qsizetype colon = QStringView(text).left(longestLabel).indexOf(u':');
    if (colon > 0 && lexicon.contains(noteLabels, QStringView(text).first(colon).trimmed()))
        return obligationSignOf(passage, lexicon) == ObligationSign::Clear ? std::nullopt : std::optional(Role::Note);
    const bool isOneSentence = !text.contains(u". ") && !text.contains(u'\n');
    if (isOneSentence && text.contains(definition) && !text.contains(modalFirst) && !text.contains(u" MUST "))
        return Role::Definition;
    return std::nullopt;
}

bool writesWithoutModal(const QList<Item>& items, const Lexicon& lexicon)
{
    constexpr qsizetype sampleSize = 40;
    qsizetype lead = 0;
    for (qsizetype i = 0; i < items.size(); i += 1 + items.size() / sampleSize) {
        if (items[i].kind == ItemKind::Requirement && !items[i].text().isEmpty())
            lead += hasObligation(items[i].statement(), lexicon) || items[i].text().contains(u" will ") ? -1 : 1;
    }
    return lead >= 0;
}

Role roleByWording(const Analysis& analysis, const Lexicon& lexicon, bool bindsWithoutModal)
{
    if (analysis.sentences.isEmpty())
        return bindsWithoutModal || analysis.language == Language::Other ? Role::Obligation : Role::Description;
    Role strongest = Role::Description;
    bool hasClearWord = false;
    for (const Sentence& sentence : analysis.sentences) {
        if (sentence.role != SentenceRole::Obligation)
            continue;
        strongest = std::min(strongest, roleOfSentence(sentence, bindsWithoutModal));
        hasClearWord = hasClearWord || sentence.modality == Modality::Shall;
    }
    return hasClearWord ? strongest : asideRoleOf(analysis.passage, lexicon).value_or(strongest);
}

} // namespace shallot
