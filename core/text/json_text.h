#pragma once

#include "core/base/result.h"
#include "core/text/mapped_text.h"
#include "core/text/text_edit.h"

#include <vector>

namespace shallot {

// A JSON value with its place in the text, so that a file can be changed without being written afresh.
struct JsonNode {
    enum class Kind : quint8 { Absent, Object, Array, String, Other };

    Kind kind = Kind::Absent;
    QString key;  // within an object
    QString text; // a string's content, or a number or constant as it is written
    Span span;
    qsizetype begin = 0; // with its key
    std::vector<JsonNode> children;

    // An absent node if there is no such member.
    const JsonNode& operator[](QStringView name) const;
    const JsonNode& at(qsizetype index) const;
    qsizetype size() const { return std::ssize(children); }
    bool isAbsent() const { return kind == Kind::Absent; }
    // The strings of an array, or the string alone.
    QStringList strings() const;
};

Result<JsonNode> parseJsonText(const QString& source);
MappedText mappedString(QStringView source, const JsonNode& string);

// New values are given as JSON text, which these put together.
QString jsonEscaped(const QString& text);
QString jsonString(const QString& text);
QString jsonArray(const QStringList& values);
QString jsonObject(const QList<std::pair<QString, QString>>& members);

// The value is laid out like its neighbours. The key is for an object.
TextEdit jsonAppend(const QString& source, const JsonNode& container, const QString& key, const QString& value);
// Adds to the array of that name, which is made if the object has none.
TextEdit jsonAppendToList(const QString& source, const JsonNode& object, const QString& key, const QString& value);
// Takes out the children that are picked, with their commas.
TextEdits jsonRemovals(const JsonNode& container, const std::function<bool(const JsonNode&)>& isPicked);
// What stands between the child and the one before it.
QString jsonSeparatorOf(const QString& source, const JsonNode& child);

} // namespace shallot
