#include "views/menu_bar.h"

#include "core/base/version.h"
#include "models/interface_language.h"
#include "models/preferences.h"
#include "views/help/action_search.h"
#include "views/help/manual_dialog.h"
#include "views/help/rules_dialog.h"
#include "views/review_page.h"
#include "views/zoom.h"

#include <QActionGroup>
#include <QDir>
#include <QMessageBox>

namespace shallot {

MenuBar::MenuBar(const Actions& actions, const Selection& selection, ReviewPage& review)
{
    using enum ActionId;
    const auto fill = [&actions](QMenu* menu, const QList<QList<ActionId>>& groups) {
        for (const QList<ActionId>& group : groups) {
            menu->addSeparator();
            for (const ActionId id : group)
                menu->addAction(actions[id]);
        }
        return menu;
    };
    QMenu* file = fill(addMenu(tr("&File")),
                       {{OpenFiles, OpenFolder, PasteText, CheckSentence, OpenExample}, {Gather, FetchIssues, NewFrs}});
    QMenu* recent = file->addMenu(tr("&Recent Projects"));
    connect(file, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QStringList& paths : preferences::recentProjects())
            recent->addAction(QDir::toNativeSeparators(paths.join(u", ")).replace(u'&', u"&&"_s), this,
                              [this, paths] { emit openRequested(paths); });
        recent->setEnabled(!recent->isEmpty());
    });
    fill(file, {{Save, SaveConverted, Reload, ProjectSettings, OwnRules, Glossary, TableMapping},
                {ExportPdf, ExportFindings},
                {CloseProject, Quit}});
    fill(addMenu(tr("&Edit")), {{Undo, Redo}, {Find, FindNext, FindPrevious}, {Filter}});
    fill(addMenu(tr("&Review")), {{Accept, AcceptRewrite, Edit, Split, Defer, Reject, Reopen, AllowTerm, CopyProposed},
                                  {MarkDuplicate, MarkContradiction, MarkFine},
                                  {SelectGroup, AcceptSafe, ApplyRewrites},
                                  {Next, Previous, NextOfAll, PreviousOfAll, GoBack},
                                  {ToggleItemKind, ToggleTypeKind, MarkPassage, ChangeRole},
                                  {AssessmentMode, Authoring, ChangeName}});
    fill(addMenu(tr("E&xchange")),
         {{Confirm, Verify, CloseFinding}, {SendFindings, ReceiveAnswers}, {OpenNextDelivery, CompareEarlier}});
    addAppearanceChoices(fill(addMenu(tr("&View")), {{ShowOverview, ShowReview, ShowTable, ShowCoverage, ShowFrs,
                                                      ShowGate, ShowAssess, ShowRecord, ShowReading, ShowChanges},
                                                     {ShowBrief, ShowVerdicts},
                                                     {ShowRewrite, ShowNotes, ShowAllDocuments},
                                                     {ShowRendered, ZoomIn, ZoomOut, ResetZoom},
                                                     {NextPane}}),
                         review);
    QMenu* page = addMenu(tr("&Page"));
    connect(page, &QMenu::aboutToShow, &review, [&review, page] { review.offerButtons(*page); });
    fill(addMenu(tr("&Help")), {{FindAction, Shortcuts}, {Manual, Rules}, {About}});
    connectHelp(actions, selection);
    for (const auto& [id, steps] : {std::pair{ZoomIn, 1}, {ZoomOut, -1}, {ResetZoom, 0}})
        actions.on(id, this, [change = steps] { changeZoom(change); });
}

void MenuBar::connectHelp(const Actions& actions, const Selection& selection)
{
    using enum ActionId;
    actions.on(FindAction, this, [this] { (new ActionSearch(*this, ActionSearch::Listing::All))->open(); });
    actions.on(Shortcuts, this, [this] { (new ActionSearch(*this, ActionSearch::Listing::WithKeys))->open(); });
    actions.on(Manual, this, [this] { (new ManualDialog(window()))->show(); });
    actions.on(Rules, this, [this, &selection] {
        const Workspace& workspace = selection.workspace();
        (new RulesDialog(selection.finding() ? selection.finding()->rule() : nullptr,
                         workspace.isOpen() ? workspace.review().settings().config : Config(), window()))
            ->show();
    });
    actions.on(About, this, [this] {
        QMessageBox::about(window(), tr("About Shallot"),
                           buildDescription(interfaceLanguage()) + u"\n\n"_s
                               + tr("A workbench for reviewing requirements, offline. English word classes come from "
                                    "WordNet 3.0, © Princeton University.")
                               + u"\n\n"_s + say("hwp.notice", interfaceLanguage()));
    });
}

void MenuBar::addAppearanceChoices(QMenu* view, const ReviewPage& review)
{
    const auto addChoices = [&](const QString& title, const QStringList& names, int current,
                                const std::function<void(int)>& store) {
        QMenu* menu = view->addMenu(title);
        auto* group = new QActionGroup(menu);
        for (int i = 0; i < names.size(); ++i) {
            QAction* choice = menu->addAction(names[i], this, [store, i] { store(i); });
            choice->setCheckable(true);
            choice->setChecked(i == current);
            group->addAction(choice);
        }
        // The new window would not have the text that is being edited.
        connect(view, &QMenu::aboutToShow, menu,
                [&review, menu] { menu->setEnabled(!review.hasUnwrittenEdit() && !review.hasStagedDecisions()); });
    };
    view->addSeparator();
    addChoices(tr("&Language"), {say("label.language", Language::English), say("label.language", Language::Korean)},
               static_cast<int>(interfaceLanguage()), [this](int i) {
                   preferences::setLanguage(static_cast<Language>(i));
                   emit appearanceChanged(static_cast<Language>(i));
               });
    addChoices(tr("&Theme"), {tr("As the System"), tr("Light"), tr("Dark")}, static_cast<int>(preferences::theme()),
               [this](int i) {
                   preferences::setTheme(static_cast<preferences::Theme>(i));
                   emit appearanceChanged(interfaceLanguage());
               });
}

} // namespace shallot
