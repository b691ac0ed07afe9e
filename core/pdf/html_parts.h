#pragma once

#include <QStringList>

// The pieces that the report's pages are made of. Only plain(), styled() and paragraphs() take plain text.
namespace shallot::pdf {

QString plain(const QString& text);
QString styled(const QString& style, const QString& text);
QString paragraphs(const QStringList& texts, const QString& style = {});
QString tag(QStringView name, const QString& content, const QString& attributes = {});
QString table(const QString& rows, int spaceAbove = 0);
// The widths are in per cent; a negative one aligns its cell to the right.
QString row(const QStringList& cells, const QList<int>& widths, const QString& style = QStringLiteral("ruled"));
// The parts are counts with their colours, out of the whole.
QString bar(const QList<std::pair<qsizetype, const char*>>& parts, qsizetype whole);
// The second text, with what it has lost struck through and what it has gained underlined.
QString marked(const QString& before, const QString& after);
QString styleSheet();

} // namespace shallot::pdf
