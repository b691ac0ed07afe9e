#pragma once

#include "core/exchange/comparison.h"
#include "core/report/report_document.h"

// A comparison for people and for programs.
namespace shallot {

QString changeTitle(ChangeKind kind, Language language);
// Its id, or else where it stands; empty for no item.
QString requirementName(const Review& review, ItemRef item, Language language);
// "status: draft → approved", a line for each.
QStringList attributeLines(const RequirementChange& change, Language language);
// Each name with an arrow for each link that leads to it.
QStringList impactNames(const Comparison& comparison, const RequirementChange& change, Language language);
// Which deliveries they are, and the counts.
QStringList summaryLines(const Comparison& comparison, Language language);

// The columns of the two tables, as the window, the workbook and the PDF have them.
enum class ChangeColumn : quint8 { Change, Was, Before, After, Is, Attributes, Impact };
QStringList changeHeader(Language language);
QString cellOf(const Comparison& comparison, const RequirementChange& change, ChangeColumn column, Language language);
QStringList findingHeader(Language language);
QStringList cellsOf(const Comparison& comparison, const FindingFate& fate, Language language);

QByteArray changesAsText(const Comparison& comparison, Language language);
QByteArray changesAsJson(const Comparison& comparison, Language language);
[[nodiscard]] Result<void> writeChangeWorkbook(const Comparison& comparison, const QString& path, Language language);

} // namespace shallot
