#include "core/gate/stamp.h"

#include "core/base/git.h"
#include "core/base/stored_json.h"
#include "core/base/version.h"

#include <QDir>
#include <QProcess>

namespace shallot {

namespace {

QString stampPathOf(const Gate& gate)
{
    const QFileInfo source(gate.document.parts.first().path);
    return source.path() + u"/.shallot/stamps/"_s + source.fileName() + u".json"_s;
}

QMap<QString, QString> inputsOf(const Gate& gate)
{
    const QString& path = gate.document.parts.first().path;
    QMap<QString, QString> absolute = gate.ticket ? gate.ticket->inputs : QMap<QString, QString>();
    absolute.insert(path, inputHashOf(path, gate.document.source().text()));
    if (const QString config = gate.review.settings().configPath(); QFileInfo::exists(config))
        absolute.insert(config, readSource(config)
                                    .map([&](const SourceText& source) { return inputHashOf(config, source.text()); })
                                    .value_or(QString()));
    QMap<QString, QString> inputs;
    for (const auto& [input, hash] : absolute.asKeyValueRange()) {
        if (!hash.isEmpty())
            inputs.insert(QFileInfo(path).dir().relativeFilePath(input), hash);
    }
    return inputs;
}

Stamp stampFrom(const Json& json)
{
    Stamp stamp{json.at("author").get<QString>(),
                json.at("reviewer").get<QString>(),
                independenceNames.valueOf(json.at("independence").get<QString>()).value_or(Independence::Declared),
                json.at("time").get<QString>(),
                {},
                json.value("waived", 0),
                json.value("unanswered", 0)};
    for (const auto& input : json.at("inputs").items())
        stamp.inputs.insert(QString::fromStdString(input.key()), input.value().get<QString>());
    return stamp;
}

Json jsonOf(const Stamp& stamp)
{
    Json inputs = Json::object();
    for (const auto& [input, hash] : stamp.inputs.asKeyValueRange())
        inputs[input.toStdString()] = hash;
    return {{"version", Stamp::formatVersion},
            {"verdict", "approve"},
            {"author", stamp.author},
            {"reviewer", stamp.reviewer},
            {"independence", independenceNames.nameOf(stamp.independence)},
            {"time", stamp.time},
            {"shallot", version()},
            {"waived", stamp.waived},
            {"unanswered", stamp.unanswered},
            {"inputs", inputs}};
}

} // namespace

QString StampStatus::text(Language language) const
{
    const QString independence = sayName<independenceNames>("gate.independence.", stamp.independence, language);
    switch (state) {
    case State::Valid:
        return say("gate.stampValid", language, {stamp.reviewer, stamp.time.left(10), stamp.author, independence});
    case State::Lapsed:
        return changed.isEmpty() ? say("gate.stampOvertaken", language, {stamp.reviewer})
                                 : say("gate.stampLapsed", language, {stamp.reviewer, changed.join(u", ")});
    case State::Damaged:
        return error.in(language);
    default:
        return say("gate.stampNone", language);
    }
}

StampStatus stampStatusOf(const Gate& gate)
{
    using State = StampStatus::State;
    StampStatus status;
    const auto read = readStoredJson(stampPathOf(gate), Stamp::formatVersion, [&](const Json& json) {
        status = {State::Valid, stampFrom(json)};
    });
    if (!read)
        return {.state = State::Damaged, .error = read.error()};
    if (status.state == State::None)
        return status;
    const QMap<QString, QString> now = inputsOf(gate);
    for (const QString& input : now.keys() + status.stamp.inputs.keys()) {
        if (now.value(input) != status.stamp.inputs.value(input) && !status.changed.contains(input))
            status.changed << input;
    }
    status.state = status.changed.isEmpty() && gate.approves() ? State::Valid : State::Lapsed;
    return status;
}

Result<Stamp> writeStamp(const Gate& gate, const QString& author, const QString& reviewer)
{
    const QString& path = gate.document.parts.first().path;
    const QStringList committers = path.isEmpty() ? QStringList() : gitAuthorsOf(path);
    Stamp stamp{author.trimmed().isEmpty() ? committers.value(0) : author.simplified(),
                reviewer,
                Independence::Declared,
                timestampNow(),
                inputsOf(gate),
                gate.waived.size(),
                gate.unansweredCount()};
    MessageId refusal;
    if (gate.review.settings().isAuthoring || path.isEmpty() || gate.feature.scenarios.isEmpty())
        refusal = gate.review.settings().isAuthoring ? MessageId("gate.refusedAuthoring") : "gate.refusedEmpty";
    else if (!gate.approves())
        refusal = "gate.refusedMustFix";
    else if (stamp.author.isEmpty() || isSamePerson(stamp.author, reviewer))
        refusal = stamp.author.isEmpty() ? MessageId("gate.refusedNoAuthor") : "gate.refusedSelf";
    if (refusal)
        return failure(Message{refusal, {QString::number(gate.mustFixCount()), reviewer}}, gate.document.file);
    if (!committers.isEmpty())
        stamp.independence =
            std::ranges::any_of(committers, [&](const QString& name) { return isSamePerson(name, reviewer); })
                ? Independence::Partial
                : Independence::Confirmed;
    return writeStoredJson(stampPathOf(gate), jsonOf(stamp)).map([&] { return stamp; });
}

} // namespace shallot
