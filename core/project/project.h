#pragma once

#include "core/base/cancellation.h"
#include "core/project/settings.h"

namespace shallot {

using DocumentPtr = std::shared_ptr<const Document>;

struct ItemRef {
    qsizetype document = -1;
    qsizetype item = -1;

    bool isValid() const { return item >= 0; }
    auto operator<=>(const ItemRef&) const = default; // NOLINT(modernize-use-nullptr): a fault of clang-tidy 14
};

inline std::size_t qHash(ItemRef ref, std::size_t seed = 0)
{
    return qHashMulti(seed, ref.document, ref.item);
}

// The documents under review and the indexes over them. Immutable, so a worker thread can hold a copy.
class Project {
public:
    Project() = default;
    // References are needs.json exports that only links resolve in.
    Project(std::shared_ptr<const Settings> settings, QList<DocumentPtr> documents, QList<DocumentPtr> references);

    // Much quicker than a new project. Tests' links stay as they were, and an id that was repeated elsewhere may be
    // lost.
    void replaceDocument(qsizetype index, const DocumentPtr& document);

    const Settings& settings() const { return *m_settings; }
    const std::shared_ptr<const Settings>& sharedSettings() const { return m_settings; }
    const QList<DocumentPtr>& documents() const { return m_documents; }
    const QList<DocumentPtr>& references() const { return m_references; }
    const Document& document(qsizetype index) const { return *m_documents[index]; }
    const Item& item(ItemRef ref) const { return document(ref.document).items[ref.item]; }

    // -1 if the project has no such file.
    qsizetype indexOfFile(const QString& file) const { return m_files.value(file, -1); }
    ItemRef findKey(const QString& key) const;
    // The first item with the id, in the documents or else in the references.
    const Item* findId(const QString& id) const;
    // What the id means in that item's links: plain documents each number their own, so its own document comes first.
    ItemRef resolve(const QString& id, ItemRef from) const;
    // Of the ids that are the prefix and a number; 0 if there is none.
    qlonglong highestNumberAfter(const QString& prefix) const;
    // A test that links to the id; empty if none does.
    QString testOf(const QString& id) const { return m_tests.value(id); }
    const QList<std::pair<const Document*, const NeedExtension*>>& extensions() const { return m_extensions; }

    template<class Visitor>
    void forEachItem(Visitor visit) const
    {
        for (qsizetype d = 0; d < m_documents.size(); ++d) {
            throwIfCancelled();
            for (qsizetype i = 0; i < document(d).items.size(); ++i)
                visit(ItemRef{d, i}, document(d).items[i]);
        }
    }

private:
    void indexIds(qsizetype index, const Document& document);
    void listExtensions();

    std::shared_ptr<const Settings> m_settings;
    QList<DocumentPtr> m_documents;
    QList<DocumentPtr> m_references;
    QHash<QString, qsizetype> m_files;
    QHash<QString, ItemRef> m_ids;         // the references are counted on from the documents
    QHash<QString, ItemRef> m_repeatedIds; // by key
    QHash<QString, QString> m_tests;
    QList<std::pair<const Document*, const NeedExtension*>> m_extensions;
};

} // namespace shallot
