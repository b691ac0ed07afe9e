#pragma once

#include "core/base/result.h"

#include <vector>

namespace shallot {

// A YAML tree as plain values, so that yaml-cpp and its exceptions stay in one file.
struct YamlNode {
    enum class Kind : quint8 { Null, Scalar, List, Map };

    Kind kind = Kind::Null;
    QString key; // within a map
    QString text;
    std::vector<YamlNode> children;
    int line = 0; // of the key, where there is one
    bool isFlow = false;

    // A null node if the key is absent.
    const YamlNode& operator[](QStringView name) const;
    bool isNull() const { return kind == Kind::Null; }
    // A list's values, a map's keys, or the scalar alone.
    QStringList strings() const;

    static YamlNode scalar(const QString& text) { return {.kind = Kind::Scalar, .text = text}; }
    static YamlNode list(const QStringList& texts);
    // Makes a map of it.
    void add(const QString& name, YamlNode value);
};

Result<YamlNode> parseYaml(const QString& text);
Result<YamlNode> readYaml(const QString& path);

// Every file of a resource folder, in name order.
std::vector<YamlNode> bundledYaml(const QString& folder);

QString quotedForYaml(const QString& text);
// quotedForYaml tidies white space, which would make another name of a key or a path.
QString quotedExactly(const QString& text);
// On one line.
QString inFlowStyle(const YamlNode& node);
// What follows the colon of a key, with the entries of a map or a long list on lines of their own, so far indented.
QString inBlockStyle(const YamlNode& node, qsizetype indent);

} // namespace shallot
