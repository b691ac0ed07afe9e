#include "core/project/safety.h"

#include <QRegularExpression>

namespace shallot {

namespace {

constexpr std::array attributeLists{
    WordList{"asil-fields"},           WordList{"decomposition-fields"},  WordList{"safe-state-fields"},
    WordList{"tolerance-time-fields"}, WordList{"detection-time-fields"}, WordList{"reaction-time-fields"},
    WordList{"allocation-fields"},     WordList{"verification-fields"},   WordList{"operating-fields"}};

std::optional<SafetyAttribute> attributeCalled(const QString& name, const Lexicon& lexicon)
{
    static const QRegularExpression unit(uR"([(\[].*)"_s);
    static const QRegularExpression joint(uR"([-_/.]+|(?<=\p{Ll})(?=\p{Lu}))"_s);
    const QString plain = QString(name).remove(unit).replace(joint, u" "_s).simplified();
    const auto* list = std::ranges::find_if(attributeLists, [&](WordList names) {
        return lexicon.contains(names, name) || lexicon.contains(names, plain);
    });
    return list == attributeLists.end() ? std::nullopt
                                        : std::optional(static_cast<SafetyAttribute>(list - attributeLists.begin()));
}

// A project has few names of fields, and every item repeats them.
std::optional<SafetyAttribute> attributeIn(const Field& field, const Lexicon& lexicon)
{
    thread_local QHash<QString, std::optional<SafetyAttribute>> known;
    thread_local quint64 serial = 0;
    if (std::exchange(serial, lexicon.serial()) != lexicon.serial())
        known.clear();
    const auto found = known.constFind(field.name);
    return found != known.cend() ? *found : *known.insert(field.name, attributeCalled(field.name, lexicon));
}

bool isFilledIn(const Field& field, const Lexicon& lexicon)
{
    static constexpr WordList unfilled{"unfilled-values"};
    const QString value = field.value.trimmed();
    return !value.isEmpty() && !lexicon.contains(unfilled, value);
}

QList<Field> withLabelledLines(const Item& item)
{
    static const QRegularExpression labelled(uR"(^[-*:\h]*(\p{L}[\p{L}\h()/&_]{1,40}?)[*\h]*:[*\h]*(\S.*)$)"_s,
                                             QRegularExpression::MultilineOption);
    QList<Field> fields = item.fields;
    for (const auto& line : labelled.globalMatch(item.body))
        fields.append({line.captured(1), line.captured(2)});
    return fields;
}

// In square brackets anywhere, or in round ones at either end: elsewhere those are part of what is said.
Field asilTagIn(const QString& text)
{
    static const QRegularExpression tag(
        uR"((?|\[((?:ASIL[-_ ]?[A-D]|QM)(?: ?[(\[][A-D][)\]])?)\]|^\((ASIL[-_ ]?[A-D](?: ?\([A-D]\))?)\)|\((ASIL[-_ ]?[A-D](?: ?\([A-D]\))?)\)\.?$))"_s);
    return {u"ASIL"_s, tag.match(text).captured(1)};
}

std::optional<Integrity> integrityIn(const Field& field)
{
    static const QRegularExpression notation(
        uR"(^[*`\s]*(?:ASIL[-_ ]?)?(QM|[A-D])(?:[-_ ]?[(\[](?:ASIL[-_ ]?)?([A-D])[)\]])?[*`]*(?:\s+[(\[–—-].*)?\s*$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = notation.match(field.value);
    const auto level = asilNames.valueOf(match.captured(1).toUpper());
    const auto origin = asilNames.valueOf(match.captured(2).toUpper());
    if (!level || origin.value_or(*level) < *level)
        return std::nullopt;
    return Integrity{field, *level, origin.value_or(*level), origin.has_value()};
}

} // namespace

std::optional<Field> safetyField(const Item& item, SafetyAttribute attribute, const Lexicon& lexicon)
{
    for (const Field& field : withLabelledLines(item)) {
        if (attributeIn(field, lexicon) == attribute && isFilledIn(field, lexicon))
            return field;
    }
    return std::nullopt;
}

bool hasPlaceFor(const Item& item, SafetyAttribute attribute, const Lexicon& lexicon)
{
    return std::ranges::any_of(item.fields,
                               [&](const Field& field) { return attributeIn(field, lexicon) == attribute; });
}

QStringList safetyAttributesOf(const Item& item, const Lexicon& lexicon)
{
    QStringList attributes;
    for (const Field& field : withLabelledLines(item) + QList{asilTagIn(item.title)}) {
        if (attributeIn(field, lexicon) && isFilledIn(field, lexicon))
            attributes << field.name + u": "_s + field.value.simplified();
    }
    attributes.sort();
    return attributes;
}

QString Integrity::title() const
{
    return (level == Asil::QM ? QString() : u"ASIL "_s) + asilNames.nameOf(level)
           + (isDecomposed ? u"(%1)"_s.arg(asilNames.nameOf(origin)) : QString());
}

std::optional<Integrity> integrityOf(const Item& item, const Lexicon& lexicon)
{
    // Most items of most projects have no ASIL, and are soon done with.
    const auto mayTell = [](const QString& text) {
        // A search for one letter is many times quicker than one for a word.
        return (text.contains(u'L') && text.contains(u"ASIL")) || (text.contains(u'Q') && text.contains(u"[QM"));
    };
    const bool looksFurther = mayTell(item.body) || mayTell(item.title);
    for (const Field& field :
         looksFurther ? withLabelledLines(item) + QList{asilTagIn(item.title), asilTagIn(item.text())} : item.fields) {
        if (auto read = attributeIn(field, lexicon) == SafetyAttribute::Integrity ? integrityIn(field) : std::nullopt)
            return read;
    }
    return std::nullopt;
}

bool isSafetyRelated(const Item& item, const Lexicon& lexicon)
{
    return integrityOf(item, lexicon).value_or(Integrity()).isSafetyRelated();
}

bool hasSafetyAttributes(const Project& project)
{
    const auto isRelated = [&](const Item& item) { return isSafetyRelated(item, project.settings().lexicon()); };
    return std::ranges::any_of(project.documents(), [&](const DocumentPtr& document) {
        return std::ranges::any_of(document->items, isRelated);
    });
}

std::optional<double> secondsIn(const Field& field)
{
    static const QRegularExpression time(
        uR"(^\D*?(\d+(?:[.,]\d{1,2}|\.\d+)?)\s*(?:([µμu]s|ms(?:ec)?|milliseconds?|s(?:ec(?:onds?)?)?|초)(?![a-z])\D*)?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression unitOfName(uR"([(\[_ ]([µμu]s|ms|s)[)\]]?$)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = time.match(field.value.trimmed());
    const QString unit =
        (match.capturedLength(2) > 0 ? match.captured(2) : unitOfName.match(field.name).captured(1)).toLower();
    if (!match.hasMatch() || unit.isEmpty())
        return std::nullopt;
    const double number = match.captured(1).replace(u',', u'.').toDouble();
    if (unit.startsWith(u's') || unit == u"초")
        return number;
    return number / (unit.startsWith(u'm') ? 1e3 : 1e6);
}

} // namespace shallot
