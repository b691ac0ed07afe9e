#include "views/project_notices.h"

#include "core/assess/proposals.h"
#include "core/formats/legacy/legacy_format.h"
#include "core/project/need_conventions.h"
#include "core/report/reading_account.h"
#include "core/report/summary.h"
#include "models/interface_language.h"
#include "models/mapping_model.h"
#include "models/preferences.h"

namespace shallot {

ProjectNotices::ProjectNotices(Workspace& workspace, Selection& selection, const Actions& actions, Banners& banners)
    : m_workspace(workspace), m_selection(selection), m_actions(actions), m_banners(banners)
{
    connect(&workspace, &Workspace::opened, this, [this] {
        if (m_workspace.isOpening())
            m_banners.post({u"opening"_s,
                            Notice::Kind::Information,
                            tr("These are the first findings. The rest of the project is still being checked."),
                            {{tr("Stop"), [this] { QTimer::singleShot(0, this, &ProjectNotices::stopOpening); }}}});
    });
    connect(&workspace, &Workspace::openingFinished, this, [this] {
        // After a large project's last part, which has had the window's time for this turn.
        const bool wasShownInParts = m_banners.shows(u"opening"_s);
        m_banners.dismiss(u"opening"_s);
        if (wasShownInParts)
            QTimer::singleShot(std::chrono::milliseconds(30), this, &ProjectNotices::reportOpening);
        else
            reportOpening();
    });
    connect(&workspace, &Workspace::reviewChanged, this, [this] {
        reportSuggestions();
        if (m_banners.shows(u"reading"_s))
            reportReading();
        if (m_banners.shows(u"problems"_s))
            reportProblems();
        if (m_banners.shows(u"conventions"_s)
            && learntConventionsOf(m_workspace.session().settings(), interfaceLanguage()).isEmpty())
            m_banners.dismiss(u"conventions"_s);
    });
    connect(&workspace, &Workspace::modifiedChanged, this, [this] {
        if (m_banners.shows(u"recovered"_s) && m_workspace.modifiedFiles().isEmpty())
            m_banners.dismiss(u"recovered"_s);
    });
    actions.on(ActionId::ShowRecord, this, [this] { m_banners.dismiss(u"suggestions"_s); });
    actions.on(ActionId::ShowReading, this, [this] { m_banners.dismiss(u"reading"_s); });
    connect(&workspace.disk(), &DiskSync::recovered, this, [this](const QStringList& files) {
        m_banners.post(
            {u"recovered"_s, Notice::Kind::Information,
             tr("Text that was not saved when Shallot last ended is back in %1. Save keeps it, and Undo drops it.")
                 .arg(files.join(u", "))});
    });
    connect(&workspace, &Workspace::closed, this, [this] {
        m_banners.dismissAll();
        m_latestSuggestion.clear();
        m_actions[ActionId::SaveConverted]->setEnabled(false);
        showKinds();
    });
    connect(&workspace, &Workspace::failed, this, [this](const Error& error) {
        Notice notice{u"error"_s, Notice::Kind::Error, error.in(interfaceLanguage())};
        if (QAction* copy = m_actions[ActionId::CopyProposed];
            copy->isEnabled() && error.cause.id.name().starts_with("write."))
            notice.remedies = {{copy->iconText(), [copy] { copy->trigger(); }}};
        if (error.cause.id == MessageId("write.converted"))
            notice.remedies = conversionOffer();
        m_banners.post(notice);
    });
    connect(&workspace, &Workspace::written, this, [this] { m_banners.dismiss(u"error"_s); });
    connect(&workspace.disk(), &DiskSync::conflicts, this, &ProjectNotices::reportConflict);
    connect(&workspace.disk(), &DiskSync::reloaded, this, [this](const QString& path) {
        m_banners.dismiss(path);
        m_banners.post({u"reloaded"_s, Notice::Kind::Success,
                        tr("%1 changed on disk and was read again.").arg(m_workspace.fileOf(path))});
    });
    connect(&workspace.disk(), &DiskSync::filesAddedOrRemoved, this, [this] {
        QAction* reload = m_actions[ActionId::Reload];
        m_banners.post({u"files"_s,
                        Notice::Kind::Information,
                        tr("Documents were added to the project or removed from it."),
                        {{reload->iconText(), [reload] { reload->trigger(); }}}});
    });
    connect(&selection, &Selection::changed, this, &ProjectNotices::showKinds);
    actions.on(ActionId::ToggleItemKind, this, [this](bool isChecked) { setKind(false, isChecked); });
    actions.on(ActionId::ToggleTypeKind, this, [this](bool isChecked) { setKind(true, isChecked); });
    actions[ActionId::SaveConverted]->setEnabled(false);
    showKinds();
}

void ProjectNotices::stopOpening()
{
    // Closing asks what is to become of typed text.
    if (m_workspace.modifiedFiles().isEmpty())
        m_workspace.stopOpening();
    else
        m_actions[ActionId::CloseProject]->trigger();
}

void ProjectNotices::reportOpening()
{
    if (!m_workspace.isOpen())
        return;
    m_actions[ActionId::SaveConverted]->setEnabled(!conversionOffer().isEmpty());
    reportProblems();
    reportReading();
    reportConventions();
    reportSuggestions();
}

// Once for each that arrives.
void ProjectNotices::reportSuggestions()
{
    const Review& review = m_workspace.review();
    if (m_workspace.isOpening() || std::ranges::none_of(review.record().all(), &Decision::isSuggestion))
        return;
    QList<DecisionPtr> waiting = pendingProposals(review);
    waiting.removeIf([](const DecisionPtr& proposal) { return !proposal->isSuggestion(); });
    if (waiting.isEmpty()) {
        m_banners.dismiss(u"suggestions"_s);
    } else if (waiting.last()->time > m_latestSuggestion) {
        m_latestSuggestion = waiting.last()->time;
        m_banners.post({u"suggestions"_s,
                        Notice::Kind::Information,
                        tr("Proposals of an assistant that wait for you: %1.").arg(waiting.size()),
                        {{tr("Show the proposals"), [page = m_actions[ActionId::ShowRecord]] { page->trigger(); }}}});
    }
}

void ProjectNotices::reportProblems()
{
    constexpr qsizetype mostListed = 3;
    const Review& review = m_workspace.review();
    QStringList problems;
    for (const Error& error : review.errors())
        problems.append(error.in(interfaceLanguage()));
    problems += warningsOf(review, interfaceLanguage());
    if (problems.size() > mostListed)
        problems = problems.first(mostListed) << tr("%n more; the PDF report lists them all.", nullptr,
                                                    static_cast<int>(problems.size() - mostListed));
    Notice notice{u"problems"_s, Notice::Kind::Warning, problems.join(u'\n')};
    const QList<TableRef> tables = tablesOf(review.project());
    const auto isUncertain = [&](TableRef table) { return table.in(review.project()).isUncertain; };
    const auto hasItems = [](const DocumentPtr& document) {
        return !document->items.isEmpty() || document->kind->isReviewedAsWhole;
    };
    const bool foundNothing = !tables.isEmpty() && std::ranges::none_of(review.project().documents(), hasItems);
    if (foundNothing)
        notice.text =
            (problems << tr("No table was recognised as one of requirements. You can say which columns hold them."))
                .join(u'\n');
    if (QAction* mapping = m_actions[ActionId::TableMapping]; foundNothing || std::ranges::any_of(tables, isUncertain))
        notice.remedies = {{mapping->iconText(), [mapping] { mapping->trigger(); }}};
    notice.remedies += conversionOffer();
    if (notice.text.isEmpty())
        m_banners.dismiss(notice.key);
    else if (notice.text != std::exchange(m_problems, notice.text) || !m_banners.shows(notice.key))
        m_banners.post(notice);
}

QList<Notice::Remedy> ProjectNotices::conversionOffer() const
{
    QStringList suffixes;
    // An assessor writes nothing into the project.
    for (const DocumentPtr& document : m_workspace.isOpen() && !m_workspace.isAssessing()
                                           ? convertedDocumentsOf(m_workspace.review().project())
                                           : QList<DocumentPtr>())
        suffixes << u'.' + dynamic_cast<const LegacyFormat&>(*document->format).newSuffix();
    suffixes.removeDuplicates();
    if (suffixes.isEmpty())
        return {};
    return {{tr("Save as %1 and continue").arg(suffixes.join(u", ")),
             [save = m_actions[ActionId::SaveConverted]] { save->trigger(); }}};
}

void ProjectNotices::reportReading()
{
    const ReadingAccount account(m_workspace.review().project());
    const QString text = account.notices(interfaceLanguage()).join(u' ');
    if (text == std::exchange(m_reading, text) && m_banners.shows(u"reading"_s))
        return;
    Notice notice{u"reading"_s, Notice::Kind::Warning, text};
    if (QAction* page = m_actions[ActionId::ShowReading]; account.leavesOut())
        notice.remedies = {{say("reading.show", interfaceLanguage()), [page] { page->trigger(); }}};
    if (text.isEmpty())
        m_banners.dismiss(notice.key);
    else
        m_banners.post(notice);
}

void ProjectNotices::reportConventions()
{
    const Settings& settings = m_workspace.session().settings();
    const QString text = learntConventionsOf(settings, interfaceLanguage()).join(u' ');
    if (text.isEmpty() || preferences::knowsConventions(settings.root))
        return;
    Notice notice{u"conventions"_s, Notice::Kind::Information, text};
    notice.remedies = {{settings.isAssessing() ? tr("Keep with my log") : tr("Save in shallot.yaml"),
                        [this, entries = entriesFor(conventionsOf(settings))] { m_workspace.configure(entries); }}};
    notice.remedies.append(
        {tr("Do not show again"), [root = settings.root] { preferences::acknowledgeConventions(root); }});
    m_banners.post(notice);
}

void ProjectNotices::reportConflict(const QString& path, bool isDeleted)
{
    const QString file = m_workspace.fileOf(path);
    const Notice::Remedy keep{tr("Keep my text"), [this, path] { m_workspace.disk().reload(path, true); }};
    if (isDeleted) {
        m_banners.post({path,
                        Notice::Kind::Warning,
                        tr("%1 was deleted on disk. Keep your text, and saving writes it again.").arg(file),
                        {keep}});
        return;
    }
    m_banners.post({path,
                    Notice::Kind::Warning,
                    tr("%1 changed on disk, and differs from the text here.").arg(file),
                    {{tr("Take the file from disk"), [this, path] { m_workspace.disk().reload(path, false); }}, keep}});
}

void ProjectNotices::showKinds()
{
    const ItemRef ref = m_selection.item();
    const Item* item = ref.isValid() ? &m_workspace.review().project().item(ref) : nullptr;
    m_actions[ActionId::ChangeRole]->setEnabled(m_selection.document() >= 0
                                                && (!item || item->kind != ItemKind::Scenario));
    m_actions[ActionId::ToggleItemKind]->setEnabled(item && item->kind != ItemKind::Scenario);
    m_actions[ActionId::ToggleItemKind]->setChecked(item && item->kind == ItemKind::Requirement);
    m_actions[ActionId::ToggleTypeKind]->setEnabled(item && item->hasNeedType());
    m_actions[ActionId::ToggleTypeKind]->setChecked(
        item && item->hasNeedType()
        && itemKindOf(m_workspace.review().settings(), {.type = item->type}, {}) == ItemKind::Requirement);
}

void ProjectNotices::setKind(bool ofWholeType, bool isRequirement)
{
    const Item& item = m_workspace.review().project().item(m_selection.item());
    const QString kind = itemKindNames.nameOf(isRequirement ? ItemKind::Requirement : ItemKind::NoRequirement);
    const QString key = m_workspace.session().settings().configName(m_selection.file()) + u'#' + item.id;
    m_workspace.configure({ofWholeType ? ConfigEntry{u"types"_s, item.type, kind} : ConfigEntry{u"items"_s, key, kind}},
                          this, [this](bool isWritten) {
                              if (!isWritten)
                                  showKinds();
                          });
}

} // namespace shallot
