#pragma once

#include <QSet>
#include <QString>

#include <memory>

namespace shallot {

// What code that serves every kind of document may ask about one. The defaults are those of plain requirements.
struct KindTraits {
    bool hasHouseStyle = true;      // the other kinds have forms of their own
    bool isReviewedAsWhole = false; // its sections are reviewed, even if it has no items
    bool holdsScenarios = false;    // whose fixes rewrite the source, and not a statement
    bool defersAsQuestions = false; // a deferral joins its open questions, and does not stand beside the fault
    bool readsOtherFiles = false;   // such as tickets or a baseline
    // Of ids that must never be given out again; null if they are those that the text strikes out.
    QSet<QString> (*retiredIdsIn)(const QString& source) = nullptr;
};

// The kind of review that a document gets, with what only that review reads: an Frs, a Feature or a Story.
// core/kinds has these types, and each states its `traits`.
class DocumentKind {
public:
    DocumentKind() = default;
    template<class Content>
    explicit DocumentKind(std::shared_ptr<const Content> content)
        : m_traits(&Content::traits), m_content(std::move(content))
    {
    }

    const KindTraits* operator->() const { return m_traits; }
    bool isPlain() const { return m_traits == &plain; }
    // Null if it is of another kind.
    template<class Content>
    const Content* as() const
    {
        return m_traits == &Content::traits ? static_cast<const Content*>(m_content.get()) : nullptr;
    }

private:
    static const KindTraits plain;

    const KindTraits* m_traits = &plain;
    std::shared_ptr<const void> m_content;
};

inline const KindTraits DocumentKind::plain;

} // namespace shallot
