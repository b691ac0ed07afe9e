#pragma once

#include "core/kinds/frs/frs_profile.h"
#include "core/project/document.h"
#include "core/project/element.h"

namespace shallot {

struct FrsSection {
    const SectionSpec* spec = nullptr; // null for one that the profile does not have
    Elements elements;                 // the heading first

    const Element& heading() const { return elements.front(); }
    Elements body() const { return elements.subspan(1); }
    Span source() const { return {heading().source.begin, elements.back().source.end}; }
};

// A functional requirements specification: one business operation, in the sections of a profile.
struct Frs {
    static constexpr KindTraits traits{
        .hasHouseStyle = false, .isReviewedAsWhole = true, .defersAsQuestions = true, .readsOtherFiles = true};

    Frs() = default;
    // The sections point into the elements.
    Q_DISABLE_COPY_MOVE(Frs)
    ~Frs() = default;

    QString id; // empty if it names none
    QString title;
    QString module;
    Language language = Language::English;
    FrsProfilePtr profile;
    QList<Element> elements;
    QList<FrsSection> sections;

    // The first with the key; null if it is missing.
    const FrsSection* section(QStringView key) const;
    // Of every section with the key, since "Main Flow (Up)" and "Main Flow (Down)" are one. Without table headers.
    QList<const Element*> contentOf(QStringView key) const;
    // The things that the section lists: rules, flows, questions. "None" is none.
    QList<const Element*> entriesOf(QStringView key) const;
    // The heading before which a missing section belongs; null for the end.
    const Element* placeFor(const SectionSpec& spec) const;
};

// Null if the document is of another kind.
inline const Frs* frsOf(const Document& document)
{
    return document.kind.as<Frs>();
}

using FrsPtr = std::shared_ptr<const Frs>;

// Null if the text is no FRS and is not forced to be one. `header` is what stands before the elements, such as the
// title of the issue.
FrsPtr readFrs(QList<Element> elements, const QString& header, const QList<FrsProfilePtr>& profiles, bool isForced);
// A quick test, which no FRS fails.
bool mayBeFrs(const QString& text, const QList<FrsProfilePtr>& profiles);

bool saysNone(const QString& text);
QStringList frsIdsIn(const QString& text);
bool isDeferredQuestion(const QString& text);

} // namespace shallot
