#include "views/panes/compare_pane.h"

#include "views/document/source_view.h"
#include "views/explanation_html.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>
#include <QTextBrowser>
#include <QToolButton>

namespace shallot {

namespace {

// The odd one comes first, with the words marked in which it departs from the others.
ReportDocument familyTableOf(const Project& project, const Finding& finding)
{
    const Item& odd = project.item(finding.where);
    const Span words = finding.location().spans.first();
    QList<doc::Row> rows{{{doc::bold(odd.id), doc::Text(odd.text().left(words.begin))
                                                  + doc::marked(doc::bold(words.of(odd.text()).toString()))
                                                  + odd.text().mid(words.end)}}};
    for (const ItemRef member : finding.related())
        rows << doc::Row{{doc::quiet(project.item(member).id), doc::Text(project.item(member).text())}};
    return {doc::table({24, 76}, rows)};
}

} // namespace

ComparePane::ComparePane(Workspace& workspace, Selection& selection, const Actions& actions)
    : Pane(tr("Compared with"), Qt::ElideLeft), m_workspace(workspace), m_selection(selection),
      m_view(new SourceView(u"compared"_s)), m_family(new QTextBrowser), m_pages(new QStackedWidget),
      m_answers(new QWidget), m_others(new QComboBox)
{
    m_view->setReadOnly(true);
    m_view->setObjectName(u"comparedView"_s);
    m_family->setObjectName(u"comparedFamily"_s);
    m_family->setFrameShape(NoFrame);
    for (QWidget* page : QList<QWidget*>{m_view, m_family}) {
        page->setAccessibleName(title());
        m_pages->addWidget(page);
    }
    setContent(m_pages, u"comparedPages"_s);
    auto* answers = new QHBoxLayout(m_answers);
    answers->setContentsMargins(4, 4, 4, 4);
    for (const ActionId id : {ActionId::MarkDuplicate, ActionId::MarkContradiction, ActionId::MarkFine}) {
        auto* button = new QToolButton;
        button->setDefaultAction(actions[id]);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        answers->addWidget(button);
    }
    addFooter(m_answers);
    m_others->setAccessibleName(tr("Compared with"));
    m_others->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_others->setMinimumContentsLength(9);
    auto* go = new QToolButton;
    go->setText(tr("Go there"));
    addToHeader(m_others);
    addToHeader(go);
    connect(m_others, &QComboBox::activated, this, &ComparePane::showOther);
    connect(go, &QToolButton::clicked, this, [this] { m_selection.goTo(m_others->currentData().toString()); });
}

bool ComparePane::compare()
{
    constexpr qsizetype mostOffered = 100;
    const Finding* finding = m_selection.finding();
    if (!finding || !finding->rule()->isMutual || finding->related().isEmpty())
        return false;
    const int current = std::exchange(m_findingId, finding->id()) == finding->id() ? m_others->currentIndex() : 0;
    m_others->clear();
    for (const ItemRef other : finding->related().mid(0, mostOffered))
        m_others->addItem(m_workspace.review().project().item(other).id,
                          m_workspace.review().project().item(other).key);
    m_others->setCurrentIndex(std::clamp(current, 0, m_others->count() - 1));
    const bool isFamily = finding->as<AlikePair>() && finding->related().size() > 1;
    if (isFamily)
        m_family->setHtml(htmlOf(familyTableOf(m_workspace.review().project(), *finding)));
    m_pages->setCurrentIndex(isFamily ? 1 : 0);
    m_pages->setFocusProxy(m_pages->currentWidget());
    m_answers->setVisible(finding->as<AlikePair>() != nullptr);
    // The view can scroll to the place only once it has its size.
    QTimer::singleShot(0, this, &ComparePane::showOther);
    return true;
}

void ComparePane::showOther()
{
    const Finding* finding = m_selection.finding();
    const ItemRef other = finding ? finding->related().value(m_others->currentIndex()) : ItemRef();
    if (!other.isValid() || !finding->where.isValid())
        return;
    const Review& review = m_workspace.review();
    const Document& document = review.project().document(other.document);
    const Item& item = review.project().item(other);
    m_view->showFile(review.project().documents()[other.document], document.parts[item.part].path,
                     document.source(item.part));
    m_view->reveal(item.statement().sourceSpan().begin);
    m_view->setHighlights(highlightsIn(review, other.document, item.statement().sourceSpan(), nullptr)
                          + differencesFrom(review, other, finding->where));
    setDetail(document.file);
}

} // namespace shallot
