#include "models/selection.h"

namespace shallot {

namespace {

const Finding* firstOpenFinding(const Review& review, ItemRef item)
{
    if (!item.isValid())
        return nullptr;
    const auto findings = review.findingsOf(item);
    const auto open = std::ranges::find_if(
        findings, [](const Finding& f) { return f.state == State::Open && f.severity != Severity::Note; });
    if (open != findings.end())
        return &*open;
    return findings.empty() ? nullptr : &findings.front();
}

} // namespace

Selection::Selection(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::reviewChanged, this, &Selection::followReview);
    connect(&workspace, &Workspace::stepFinished, this, [this] {
        if (m_owesSignal)
            emit changed(false);
    });
    connect(this, &Selection::changed, this, [this] { m_owesSignal = false; });
    connect(&workspace, &Workspace::findingRevisited, this, [this](const QString& id) { selectFinding(id); });
    connect(&workspace, &Workspace::closed, this, [this] {
        m_trail.clear();
        set(nullptr, {});
    });
}

void Selection::set(const Finding* finding, ItemRef item)
{
    m_findingId = finding ? finding->id() : QString();
    m_group.clear();
    m_caret.reset();
    m_itemKey = item.isValid() ? m_workspace.review().project().item(item).key : QString();
    m_file = item.document >= 0 ? m_workspace.review().project().document(item.document).file : QString();
}

void Selection::selectFinding(const QString& id, const QStringList& group)
{
    const Finding* finding = m_workspace.review().find(id);
    if (!finding)
        return;
    // A finding about the whole project leaves the document where it is.
    set(finding, finding->where.document < 0 ? ItemRef{document()} : finding->where);
    m_group = group;
    emit changed(true);
}

void Selection::selectItem(const QString& key)
{
    const ItemRef item = m_workspace.review().project().findKey(key);
    set(firstOpenFinding(m_workspace.review(), item), item);
    emit changed(true);
}

void Selection::goTo(const QString& key)
{
    if (!m_itemKey.isEmpty() && m_itemKey != key)
        m_trail.append({m_itemKey, m_findingId});
    selectItem(key);
}

void Selection::goBack()
{
    if (m_trail.isEmpty())
        return;
    const auto [key, findingId] = m_trail.takeLast();
    if (m_workspace.review().find(findingId))
        selectFinding(findingId);
    else
        selectItem(key);
}

void Selection::clear()
{
    set(nullptr, {});
    emit changed(false);
}

void Selection::selectDocument(const QString& file)
{
    set(nullptr, {m_workspace.review().project().indexOfFile(file)});
    emit changed(true);
}

void Selection::followCaret(const QString& file, qsizetype offset)
{
    m_caret = offset;
    const Review& review = m_workspace.review();
    const qsizetype index = review.project().indexOfFile(file);
    if (!m_workspace.isUpToDate() || index < 0)
        return;
    const Document& document = review.project().document(index);
    ItemRef item{index};
    for (qsizetype i = 0; i < document.items.size() && document.items[i].source.begin <= offset; ++i)
        item.item = offset <= document.items[i].source.end ? i : item.item;
    const auto isAtCaret = [&](const Finding& candidate) {
        return candidate.where == item && candidate.stands()
               && std::ranges::any_of(candidate.sourceSpans(document),
                                      [&](Span place) { return place.begin <= offset && offset <= place.end; });
    };
    const Finding* current = finding();
    const QList<Finding>& here = review.reviewed(index).findings;
    const auto atCaret = std::ranges::find_if(here, isAtCaret);
    if (atCaret != here.end() && !(current && isAtCaret(*current)))
        current = &*atCaret;
    else if (!current || current->where != item)
        current = firstOpenFinding(review, item);
    set(current, item);
    m_caret = offset;
    emit changed(false);
}

void Selection::followReview()
{
    const Review& review = m_workspace.review();
    // Whoever made the step is about to select the next finding, and the panes need to follow only once.
    m_owesSignal = m_workspace.isFinishingStep();
    const QSignalBlocker holding(m_owesSignal ? this : nullptr);
    if (m_caret) {
        followCaret(QString(m_file), *m_caret);
        return;
    }
    if (const Finding* current = finding(); current && current->where.isValid()) {
        m_itemKey = review.itemOf(*current)->key;
    } else if (!current && !m_findingId.isEmpty()) {
        set(firstOpenFinding(review, item()), {document(), item().item});
    }
    emit changed(false);
}

const Finding* Selection::finding() const
{
    return m_workspace.isOpen() ? m_workspace.review().find(m_findingId) : nullptr;
}

QStringList Selection::findingIds() const
{
    if (!m_group.isEmpty())
        return m_group;
    return finding() ? QStringList{m_findingId} : QStringList();
}

ItemRef Selection::item() const
{
    return m_workspace.isOpen() ? m_workspace.review().project().findKey(m_itemKey) : ItemRef{};
}

qsizetype Selection::document() const
{
    return m_workspace.isOpen() ? m_workspace.review().project().indexOfFile(m_file) : -1;
}

} // namespace shallot
