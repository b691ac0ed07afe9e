#include "core/formats/format.h"
#include "core/kinds/story/story.h"
#include "core/review/kinds/review_kind.h"
#include "core/rules/story/story_rules.h"

namespace shallot {

namespace {

class StoryReview : public ReviewKind {
public:
    bool reviews(const Document& document) const override { return storyOf(document) != nullptr; }

    void check(CheckedDocument& checked, const Settings& settings) const override
    {
        checked.findings += checkStory(*checked.document, settings);
    }

    TextEdits questionFor(const Document& document, const Marker& marker, const Rule& /*rule*/) const override
    {
        const auto edit = document.format->addMarker(document, {}, marker);
        return edit ? TextEdits{*edit} : TextEdits();
    }
};

} // namespace

const ReviewKind& storyReview()
{
    static const StoryReview kind;
    return kind;
}

} // namespace shallot
