#pragma once

#include "core/formats/format.h"
#include "core/kinds/story/story.h"

namespace shallot {

// A story's requirements.json. Every change replaces or adds characters in place, and deferrals are open questions.
class StoryFormat : public Format {
public:
    QString name() const override { return u"story"_s; }
    bool claims(const QString& path) const override { return path.endsWith(u"requirements.json"); }
    void read(Document& document, const Settings& settings) const override;
    TextEdits reword(const Document& document, const Item& item, const TextEdits& edits) const override;
    TextEdit addNewParts(const Document& document, const Item& item, const QList<NewPart>& newParts,
                         const Lexicon& lexicon) const override;
    std::optional<TextEdit> addMarker(const Document& document, const MarkerSlot& slot,
                                      const Marker& marker) const override;
    TextEdits removeMarkers(const Document& document, int part, const QList<Span>& markers) const override;

    // Other tools have files of that name too.
    static bool looksLikeStory(const QString& path);
};

const JsonNode& entryOf(const Story& story, const Item& item);

} // namespace shallot
