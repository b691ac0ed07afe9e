#pragma once

#include "core/review/review.h"

// A review as UTF-8. docs/cli.md describes each form.
namespace shallot {

QByteArray renderText(const Review& review, Language language);
QByteArray renderMarkdown(const Review& review, Language language);
QByteArray renderJson(const Review& review, Language language);
QByteArray renderSarif(const Review& review, Language language);

// One need's scorecard, as the `axes` command prints it.
QByteArray renderAxes(const QString& id, const Scorecard& card, Language language);

// Users' text, made safe to stand in Markdown.
QString escapedMarkdown(const QString& text);

} // namespace shallot
