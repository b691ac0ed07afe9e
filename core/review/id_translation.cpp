#include "core/review/id_translation.h"

#include "core/base/hash.h"
#include "core/review/project_logs.h"

namespace shallot {

namespace {

// An id alone is not enough: files of one name in two folders, each opened by itself, have the same ones.
using FileAndId = std::pair<QString, QString>;

class IdTranslation {
public:
    IdTranslation(const Review& review, const History& history) : m_review(review)
    {
        QHash<QString, QList<DecisionPtr>> byFile;
        const QList<DecisionPtr> all = history.all();
        for (const DecisionPtr& decision : all) {
            if (!decision->folder.isEmpty())
                byFile[decision->file] << decision;
        }
        for (const auto& [file, decisions] : byFile.asKeyValueRange()) {
            if (const qsizetype document = review.project().indexOfFile(file); document >= 0)
                match(document, decisions);
        }
        setPartialAnswersApart(byFile.value(QString()));
        setNamesakesApart(all);
    }

    bool isEmpty() const { return m_ids.isEmpty() && m_partial.isEmpty(); }

    void applyTo(Decision& decision) const
    {
        const auto localId = [&](const QString& id) { return m_ids.value({decision.file, id}, id); };
        if (m_partial.contains({decision.folder, decision.subjectId}))
            decision.subjectId = shortHash({decision.subjectId, decision.folder});
        else if (decision.is<ProposalReply>())
            decision.subjectId = replyPrefix + localId(decision.subjectId.mid(replyPrefix.size()));
        else
            decision.subjectId = localId(decision.subjectId);
        if (auto* change = std::get_if<TextChange>(&decision.payload)) {
            for (QString& id : change->secondaryIds)
                id = localId(id);
        }
    }

private:
    // Works out the id that each finding has when one of those folders is opened.
    void match(qsizetype document, const QList<DecisionPtr>& decisions)
    {
        const QString& file = m_review.project().document(document).file;
        QSet<QString> folders;
        for (const DecisionPtr& decision : decisions)
            folders << decision->folder;
        QHash<QString, QString> ids;
        for (const QString& folder : std::as_const(folders)) {
            const QString there = fileFromFolder(folder, file, m_review.settings().root);
            for (const Finding& finding : m_review.reviewed(document).findings) {
                if (finding.state == State::Accepted)
                    continue;
                if (const Item* item = m_review.itemOf(finding))
                    ids.insert(finding.diagnosis().idWith(there + item->key.sliced(file.size())), finding.id());
                ids.insert(finding.diagnosis().idWith(there), finding.id());
            }
        }
        for (const auto& [there, here] : ids.asKeyValueRange())
            m_ids.insert({file, there}, here);
        for (const DecisionPtr& decision : decisions) {
            if (const Finding* finding = ids.contains(decision->subjectId) ? nullptr : onlyOneLike(*decision))
                m_ids.insert({file, decision->subjectId}, finding->id());
        }
    }

    // For the few ids that are made otherwise.
    const Finding* onlyOneLike(const Decision& decision) const
    {
        const ItemRef item = m_review.project().findKey(decision.itemKey);
        const DecidedFinding* decided = decision.finding();
        if (!decided || !item.isValid() || decision.textHash != textHashOf(&m_review.project().item(item)))
            return nullptr;
        QList<const Finding*> alike;
        for (const Finding& finding : m_review.findingsOf(item)) {
            if (finding.state != State::Accepted && decided->hasRuleAndWordsOf(finding)
                && finding.arguments() == decided->arguments)
                alike << &finding;
        }
        return alike.size() == 1 ? alike.first() : nullptr;
    }

    // That the requirements of a sub-folder are complete says nothing of the whole.
    void setPartialAnswersApart(const QList<DecisionPtr>& aboutProject)
    {
        for (const DecisionPtr& decision : aboutProject) {
            if (!decision->is<Signature>() && !m_review.find(decision->subjectId)
                && !sawWholeProject(*decision, m_review.project()))
                m_partial.insert({decision->folder, decision->subjectId});
        }
    }

    // A finding that is gone keeps the id from its log, unless that is taken in another file.
    void setNamesakesApart(const QList<DecisionPtr>& decisions)
    {
        QHash<QString, QSet<QString>> filesById;
        for (const DecisionPtr& decision : decisions) {
            if (!m_ids.contains({decision->file, decision->subjectId}))
                filesById[decision->subjectId] << decision->file;
        }
        for (const Finding& finding : m_review.findings()) {
            if (finding.state != State::Accepted && m_review.documentOf(finding) && filesById.contains(finding.id()))
                filesById[finding.id()] << m_review.documentOf(finding)->file;
        }
        for (const DecisionPtr& decision : decisions) {
            const FileAndId logged{decision->file, decision->subjectId};
            // The id of a finding that a reviewer has raised is the same everywhere.
            if (!decision->folder.isEmpty() && decision->is<TextChange, Deferral, Rejection>()
                && decision->finding()->rule != u"REVIEWER" && !m_ids.contains(logged)
                && filesById.value(decision->subjectId).size() > 1)
                m_ids.insert(logged, shortHash({decision->subjectId, decision->file}));
        }
    }

    const Review& m_review;
    QHash<FileAndId, QString> m_ids;
    QSet<std::pair<QString, QString>> m_partial; // by folder and id
};

} // namespace

std::optional<History> withIdsOf(const Review& review, const History& history)
{
    if (history.folders().isEmpty())
        return std::nullopt;
    const IdTranslation translation(review, history);
    if (translation.isEmpty())
        return std::nullopt;
    History translated;
    for (const QString& folder : history.folders())
        translated.addFolder(folder);
    translated.add(history, [&](Decision& decision) {
        translation.applyTo(decision);
        return true;
    });
    return translated;
}

} // namespace shallot
