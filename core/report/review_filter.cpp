#include "core/report/review_filter.h"

#include "core/project/safety.h"

#include <QProcess>

namespace shallot {

namespace {

template<class Enum, std::size_t Count>
Result<void> choose(std::optional<Enum>& target, const EnumNames<Enum, Count>& names, const QString& key,
                    const QString& value)
{
    target = names.valueOf(value);
    QStringList allowed;
    for (const char* name : names.names)
        allowed << QString::fromLatin1(name);
    return target ? Result<void>() : failure(Message{"config.badValue", {key, value, allowed.join(u", ")}});
}

Result<void> setPart(ReviewFilter& filter, const QString& key, const QString& value, const Config& config)
{
    const QHash<QString, QString*> texts{
        {u"asil"_s, &filter.asil}, {u"status"_s, &filter.status}, {u"document"_s, &filter.document}};
    if (key == u"severity")
        return choose(filter.severity, severityNames, key, value);
    if (key == u"state")
        return choose(filter.state, stateNames, key, value);
    if (key == u"stage")
        return choose(filter.stage, stageNames, key, value);
    if (key == u"axis")
        return choose(filter.axis, axisNames, key, value);
    if (key == u"rule") {
        filter.rule = findRule(value, config);
        return filter.rule ? Result<void>() : failure(Message{"config.unknownRule", {value}});
    }
    if (!texts.contains(key))
        return failure(Message{"config.badValue",
                               {u"--filter"_s, key, u"severity, rule, axis, state, stage, asil, status, document"_s}});
    *texts[key] = value;
    return {};
}

Result<void> addTerm(ReviewFilter& filter, const QString& term, const Config& config)
{
    if (term.contains(u'='))
        return setPart(filter, term.section(u'=', 0, 0), term.section(u'=', 1), config);
    filter.words << term;
    return {};
}

} // namespace

QString plainAsil(const QString& value)
{
    static const QRegularExpression lead(u"^ASIL[-_ ]?"_s);
    return value.trimmed().toUpper().remove(lead);
}

QString asilOf(const Item& item, const Lexicon& lexicon)
{
    const auto integrity = integrityOf(item, lexicon);
    const std::optional<Field> field =
        integrity ? integrity->field : safetyField(item, SafetyAttribute::Integrity, lexicon);
    return field ? plainAsil(field->value) : QString();
}

Result<ReviewFilter> ReviewFilter::parse(const QString& text, const Config& config)
{
    ReviewFilter filter;
    for (const QString& term : QProcess::splitCommand(text)) {
        if (const auto added = addTerm(filter, term, config); !added)
            return failureOf(added);
    }
    return filter;
}

ReviewFilter ReviewFilter::withTyped(const QString& text, const Config& config) const
{
    ReviewFilter filter = *this;
    for (const QString& term : QProcess::splitCommand(text.normalized(QString::NormalizationForm_C))) {
        if (ReviewFilter extended = filter; addTerm(extended, term, config))
            filter = extended;
        else
            filter.words << term;
    }
    return filter;
}

QString ReviewFilter::text() const
{
    QStringList terms{u"severity="_s + (severity ? severityNames.nameOf(*severity) : QString()),
                      u"rule="_s + (rule ? rule->id : QString()),
                      u"state="_s + (state ? stateNames.nameOf(*state) : QString()),
                      u"stage="_s + (stage ? stageNames.nameOf(*stage) : QString()),
                      u"axis="_s + (axis ? axisNames.nameOf(*axis) : QString()),
                      u"asil="_s + asil,
                      u"status="_s + status,
                      u"document="_s + document};
    terms.removeIf([](const QString& term) { return term.endsWith(u'='); });
    return (terms + words).join(u' ');
}

} // namespace shallot
