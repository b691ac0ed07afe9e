#include "core/report/summary.h"

#include "core/formats/format.h"
#include "core/project/need_conventions.h"
#include "core/report/thread_lines.h"
#include "core/review/habit_answers.h"
#include "core/rules/frs/frs_rules.h"

#include <QDateTime>
#include <QDir>

#include <numeric>

namespace shallot {

namespace {

template<class Enum>
void countIn(std::array<qsizetype, 4>& counts, Enum value)
{
    ++counts.at(static_cast<std::size_t>(value));
}

QString gradeLine(const QString& label, const Summary::GradeCounts& counts, Language language)
{
    QStringList arguments{label};
    for (const Grade grade : {Grade::Pass, Grade::NeedsWork, Grade::Fail, Grade::NotChecked})
        arguments.append(QString::number(counts.at(static_cast<std::size_t>(grade))));
    return say("report.gradeLine", language, arguments);
}

// The prefixes of ids that no document defines, where the finding about them is only a note.
QStringList unknownPrefixesOf(const Review& review)
{
    QStringList prefixes;
    for (const Finding& finding : review.reviewed(-1).findings) {
        if (asksAboutPrefix(finding) && finding.as<UnknownPrefix>()->isUnexplained
            && finding.severity == Severity::Note)
            prefixes << finding.excerpt();
    }
    return prefixes;
}

QString keptStylesIn(const Config& config)
{
    QStringList entries;
    for (auto kept = config.houseStyles.cbegin(); kept != config.houseStyles.cend(); ++kept)
        entries << u"%1 (%2)"_s.arg(kept.key(), kept->join(u", "));
    return entries.join(u", ");
}

bool usesFallbackProfile(const Review& review)
{
    QSet<QString> types;
    review.project().forEachItem([&](ItemRef, const Item& item) {
        if (item.hasNeedType() && item.kind == ItemKind::Requirement)
            types.insert(item.type);
    });
    return std::ranges::any_of(types, [&](const QString& type) { return !declaredFieldsOf(review.settings(), type); });
}

QStringList ownRuleNoticesOf(const Config& config, Language language)
{
    QStringList profiles;
    for (const Profile& profile : config.profiles)
        profiles << say("profile.named", language, {profile.name, profile.version});
    QStringList ids;
    for (const OwnRule& rule : config.ownRules)
        ids << (rule.profile.isEmpty() ? QStringList{rule.id} : QStringList());
    QStringList allowed;
    for (auto words = config.allowedWords.cbegin(); words != config.allowedWords.cend(); ++words)
        allowed << words.key() + u" “"_s + words->join(u"”, “") + u'”';
    QStringList notices;
    if (!profiles.isEmpty())
        notices << say("report.profiles", language, {profiles.join(u"; ")});
    if (!ids.isEmpty())
        notices << say("report.ownRules", language, {ids.join(u", ")});
    if (!allowed.isEmpty())
        notices << say("report.allowedWords", language, {allowed.join(u"; ")});
    return notices;
}

} // namespace

QString shortened(const QString& text, qsizetype most, Qt::TextElideMode side)
{
    const QList<uint> characters = text.simplified().toUcs4();
    if (characters.size() <= most)
        return text.simplified();
    const QList<uint> kept = side == Qt::ElideLeft ? characters.last(most - 1) : characters.first(most - 1);
    const QString words = QString::fromStdU32String({kept.begin(), kept.end()}).trimmed();
    return side == Qt::ElideLeft ? u'…' + words : words + u'…';
}

QString severityTitle(Severity severity, Language language)
{
    return sayName<severityNames>("severity.", severity, language);
}

QString stateTitle(State state, Language language)
{
    return sayName<stateNames>("state.", state, language);
}

QString stateTitle(const Finding& finding, Language language)
{
    if (finding.thread && finding.stage != Stage::Open
        && (!finding.decision || finding.decision->is<ThreadEntry>() || finding.stage == Stage::ToVerify))
        return stageTitle(finding, language);
    const bool isProposed = textChangeOf(finding) && finding.decision->isProposal;
    return isProposed ? say("assess.proposal", language) : stateTitle(finding.state, language);
}

QString patternTitle(const ItemFacts& facts, Language language)
{
    QString title = sayName<patternNames>("pattern.", facts.pattern, language);
    if (facts.safetyPattern != SafetyPattern::None)
        title += u" · "_s + sayName<safetyPatternNames>("pattern.", facts.safetyPattern, language);
    return title;
}

Summary::Summary(const Review& review)
{
    qsizetype lastDocument = -1;
    review.project().forEachItem([&](ItemRef ref, const Item& item) {
        if (item.kind != ItemKind::Requirement) {
            ++(item.kind == ItemKind::Scenario ? scenarios : otherNeeds);
            return;
        }
        ++requirements;
        documents += ref.document == lastDocument ? 0 : 1;
        lastDocument = ref.document;
        const ItemGrades& card = review.gradesOf(ref);
        countIn(overall, card.overall);
        countIn(wording, card.wording);
        countIn(traceability, card.traceability);
    });
    QHash<const Rule*, StateCounts> counts;
    for (const Finding& finding : review.findings()) {
        if (finding.severity == Severity::Note)
            continue;
        ++findings;
        countIn(bySeverity.at(static_cast<std::size_t>(finding.severity)), finding.state);
        countIn(counts[finding.rule()], finding.state);
        decided += finding.state == State::Open ? 0 : 1;
        if (finding.severity == Severity::Blocker && finding.state == State::Rejected)
            waivers.append(&finding);
    }
    for (const Rule* rule : rulesOf(review.settings().config)) {
        if (counts.contains(rule))
            byRule.append({rule, counts.value(rule)});
    }
    const auto total = [](const auto& entry) {
        return std::accumulate(entry.second.begin(), entry.second.end(), qsizetype{0});
    };
    std::stable_sort(byRule.begin(), byRule.end(), [&](const auto& a, const auto& b) { return total(a) > total(b); });
}

QString Summary::countsLine(Language language) const
{
    if (requirements == 0 && scenarios > 0)
        return say("report.scenarioCounts", language,
                   {QString::number(scenarios), QString::number(decided), QString::number(findings)});
    QString line = say("report.counts", language,
                       {QString::number(requirements), QString::number(documents), QString::number(decided),
                        QString::number(findings)});
    if (scenarios > 0)
        line += u' ' + say("report.scenarios", language, {QString::number(scenarios)});
    return otherNeeds == 0 ? line : line + u' ' + say("report.otherNeeds", language, {QString::number(otherNeeds)});
}

QStringList Summary::lines(Language language) const
{
    const QStringList open{QString::number(openCount(Severity::Blocker)), QString::number(openCount(Severity::Major)),
                           QString::number(openCount(Severity::Minor))};
    if (requirements == 0 && scenarios > 0)
        return {countsLine(language), say("report.open", language, open)};
    return {countsLine(language), say("report.open", language, open),
            gradeLine(say("label.wording", language), wording, language),
            gradeLine(say("label.traceability", language), traceability, language)};
}

QStringList warningsOf(const Review& review, Language language)
{
    QStringList lines;
    QList<Error> warnings = review.settings().config.warnings + review.settings().warnings;
    for (const DocumentPtr& reference : review.project().references()) {
        if (reference->error)
            warnings.append(*reference->error);
    }
    for (const DocumentPtr& document : review.project().documents())
        warnings += document->warnings;
    for (Error warning : std::as_const(warnings)) {
        if (QFileInfo(warning.file).isAbsolute())
            warning.file = QDir(review.settings().root).relativeFilePath(warning.file);
        lines.append(warning.in(language));
    }
    return lines;
}

QStringList learntConventionsOf(const Settings& settings, Language language)
{
    const Conventions& configured = settings.config.conventions;
    const Conventions used = conventionsOf(settings);
    QStringList notices;
    if (used.verifiesByWording && !configured.verifiesByWording)
        notices << say("report.learntWording", language);
    if (used.verificationLinks != configured.verificationLinks)
        notices << say("report.learntLinks", language, {used.verificationLinks.join(u", ")});
    if (used.requiredFields != configured.requiredFields)
        notices << say("report.learntFields", language, {used.requiredFields.value_or(QStringList()).join(u", ")});
    return notices;
}

QStringList noticesOf(const Review& review, Language language, bool withAdvice)
{
    const Settings& settings = review.settings();
    QStringList notices = ownRuleNoticesOf(settings.config, language);
    if (settings.tailoring.isPresent && !settings.tailoring.missingFiles.isEmpty())
        notices << say("tailoring.partial", language, {settings.tailoring.missingFiles.join(u", ")});
    else if (!settings.tailoring.isPresent && !conventionsOf(settings).requiredFields && usesFallbackProfile(review))
        notices << say("tailoring.absent", language);
    notices += learntConventionsOf(settings, language);
    if (settings.config.style == Style::Strict)
        notices << say("report.strict", language);
    else if (!settings.config.houseStyles.isEmpty())
        notices << say("report.keptStyles", language, {keptStylesIn(settings.config)});
    if (settings.config.conventions.verifiesByWording)
        notices << say("report.byWording", language);
    if (const QStringList external = settings.config.externalIds.keys(true); !external.isEmpty())
        notices << say("report.externalIds", language, {external.join(u", ")});
    if (const QStringList unknown = unknownPrefixesOf(review); !unknown.isEmpty())
        notices << say("report.unknownIds", language, {unknown.join(u", ")})
                       + (withAdvice ? u' ' + say("report.nameUnknownIds", language) : QString());
    if (const QStringList unchecked = uncheckedFrsRules(review.project()); !unchecked.isEmpty())
        notices << say("frs.notChecked", language, {unchecked.join(u", ")});
    QStringList changed;
    for (auto rule = settings.config.rules.cbegin(); rule != settings.config.rules.cend(); ++rule)
        changed << rule.key() + u' '
                       + (rule->has_value() ? severityTitle(rule->value_or(Severity::Note), language).toLower()
                                            : say("label.off", language));
    if (!changed.isEmpty())
        notices << say("report.changedRules", language, {changed.join(u", ")});
    return notices;
}

QString placeInWords(const Document& document, const Item& item, Language language)
{
    const bool hasWords = document.format->isRendered() && !item.statement().isEmpty();
    return document.format->placeInWords(document, hasWords ? item.statement().sourceSpan().begin : item.source.begin,
                                         language);
}

QString placeInWords(const Review& review, const Finding& finding, Language language)
{
    const Document* document = review.documentOf(finding);
    if (!document || finding.location().spans.isEmpty())
        return {};
    return document->format->placeInWords(*document, finding.sourceSpans(*document).first().begin, language);
}

QString fileAndPlaceOf(const Review& review, const Finding& finding, Language language)
{
    const Location location = review.locationOf(finding);
    return location.place.isEmpty() ? location.shown()
                                    : location.file + u", "_s + placeInWords(review, finding, language);
}

QString projectName(const Project& project)
{
    const bool hasOne = project.documents().size() == 1 && !project.document(0).parts.value(0).path.isEmpty();
    return hasOne ? QFileInfo(project.document(0).file).fileName() : QDir(project.settings().root).dirName();
}

} // namespace shallot
