#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace shallot::test {

using Entries = QList<std::pair<QString, QByteArray>>;

QByteArray zipOf(const Entries& entries);
Entries entriesOf(const QByteArray& archive);

QString wordParagraph(const QString& text, const QString& properties = {});
// Further parts are named like "numbering".
QByteArray wordFile(const QString& body, const Entries& parts = {});
// The archive with the first `old` of that entry replaced. With no `old`, the entry is a new one.
QByteArray withReplaced(const QByteArray& archive, const QString& entry, const QByteArray& old,
                        const QByteArray& fresh);
QByteArray entryOf(const QByteArray& archive, const QString& name);

// Each sheet's name, and its XML from sheetData on.
QByteArray excelFile(const Entries& sheets, const QByteArray& sharedStrings = {}, const QByteArray& styles = {});
QByteArray hwpxFile(const QString& paragraphs);
// An "odt" or an "ods". `styles` are its automatic ones.
QByteArray odfFile(const QString& suffix, const QString& body, const QString& styles = {});
// One requirement for each statement, which is XHTML. Their ids are FR-1 and so on.
QByteArray reqIfFile(const QStringList& statements);
QByteArray pdfFile(const QString& html);

// A sketch has a row on each line and "|" between cells. The cell "<" is merged with its left neighbour and "^" with
// the one above; "¶" starts a paragraph. A line of "===" starts the next table.
QByteArray fileFromSketch(const QString& suffix, const QString& sketch);

} // namespace shallot::test
