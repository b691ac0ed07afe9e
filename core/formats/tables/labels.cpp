#include "core/formats/tables/labels.h"

#include "core/formats/markdown/ids.h"

#include <QRegularExpression>

namespace shallot {

namespace {

LabelRole roleOfSqueezed(const QString& label, const Lexicon& lexicon)
{
    using enum LabelRole;
    // In this order: 관련 요구사항 ID is a link, 변경 내용 no statement, and 설명 no name.
    static constexpr std::array<std::pair<LabelRole, WordList>, 11> lists{
        {{Links, WordList{"label-links"}},
         {RequirementId, WordList{"label-requirement-id"}},
         {Id, WordList{"label-id"}},
         {RowNumber, WordList{"label-row-number"}},
         {History, WordList{"label-history"}},
         {Note, WordList{"label-note"}},
         {Attribute, WordList{"label-attribute"}},
         {Statement, WordList{"label-statement"}},
         {Requirement, WordList{"label-requirement"}},
         {Definition, WordList{"label-definition"}},
         {Title, WordList{"label-title"}}}};
    for (const auto& [role, list] : lists) {
        if (label.isEmpty() || !lexicon.contains(list, label))
            continue;
        // 서비스 설명 and 업무 내용 start like an attribute.
        const bool isWording =
            role == Attribute && (label.endsWith(u"설명") || label.endsWith(u"내용") || label.endsWith(u"요구사항"));
        if (!isWording)
            return role;
    }
    return None;
}

} // namespace

QString squeezedLabel(const QString& text)
{
    QString label = text.toLower();
    label.removeIf([](QChar c) { return !c.isLetterOrNumber() && c != u'#'; });
    return label;
}

LabelRole roleOfLabel(const QString& text, const Lexicon& lexicon)
{
    constexpr qsizetype longestLabel = 48;
    constexpr qsizetype mostSyllables = 12;
    static const QRegularExpression gloss(uR"([(\[/\n])"_s);
    static const QRegularExpression lastWordId(uR"([^a-z]id$)"_s, QRegularExpression::CaseInsensitiveOption);
    if (text.size() > longestLabel)
        return LabelRole::None;
    // "상세 설명 (Description)" and "Custom field (Requirement ID)"
    for (const QString& part : QStringList{text} + (text.contains(gloss) ? text.split(gloss) : QStringList())) {
        const QString label = squeezedLabel(part);
        const bool isShort =
            std::ranges::count_if(label, [](QChar c) { return c.script() == QChar::Script_Hangul; }) <= mostSyllables;
        if (const LabelRole role = isShort ? roleOfSqueezed(label, lexicon) : LabelRole::None; role != LabelRole::None)
            return role;
    }
    return text.contains(lastWordId) ? LabelRole::Id : LabelRole::None;
}

QString idInCell(const QString& text)
{
    constexpr qsizetype longestId = 64;
    static const QRegularExpression brokenAtSeparator(uR"(\s*([-_])\s*|\n)"_s);
    static const QRegularExpression id(
        uR"(^[\[(<]?((?:[A-Z]{1,5} (?=\d))?[\p{L}\d]+(?:[-_.~/]+[\p{L}\d]+)*)[\])>.:]?$)"_s);
    static const QRegularExpression withoutDigits(uR"(^[A-Za-z]+(?:[-_.][A-Za-z]+)+$)"_s);
    static const QRegularExpression dateOrAmount(uR"(^\d{4}[-./]\d\d?[-./]\d\d?$|^\d+\p{Hangul})"_s);
    if (text.size() > longestId)
        return {};
    const QString found =
        id.match(QString(text).replace(u'\u2011', u'-').replace(u'–', u'-').replace(brokenAtSeparator, uR"(\1)"_s))
            .captured(1);
    const bool hasDigit = std::ranges::any_of(found, [](QChar c) { return c.isDigit(); });
    return (hasDigit && !found.contains(dateOrAmount)) || found.contains(withoutDigits) ? found : QString();
}

QString idOrLeadingIdIn(const QString& text)
{
    static const QRegularExpression remark(uR"(\s*[(\n])"_s);
    const QString first = idInCell(text.left(text.indexOf(remark)));
    return isLetteredId(first) && first.back().isDigit() && first.size() > 3 ? first : idInCell(text);
}

bool isLetteredId(const QString& id)
{
    return !id.isEmpty() && id.front().isLetter();
}

bool isIdPattern(const QString& id)
{
    static const QRegularExpression pattern(uR"(^(\p{L}+[-_])+(0{2,}|O{2,}|[Xx]{2,}|[Nn]{2,}|#{2,})$)"_s);
    return id.contains(pattern);
}

bool isOfOtherSeries(const QString& id, const Lexicon& lexicon)
{
    static constexpr WordList others{"other-prefixes"};
    return lexicon.contains(others, seriesOf(id));
}

bool mentionsRequirements(const QString& text)
{
    static const QRegularExpression word(
        uR"(requirement|(?<![a-z])(?:reqs?|srs|frs)(?![a-z])|reqid|요\s*구|요건|기능\s*(?:명세|정의))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.normalized(QString::NormalizationForm_C).contains(word);
}

} // namespace shallot
