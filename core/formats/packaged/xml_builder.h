#pragma once

#include "core/formats/packaged/xml.h"

namespace shallot {

// Writes the XML that a file in another notation amounts to.
class XmlBuilder {
public:
    struct Attribute {
        Attribute(const char* key, qint64 number) : name(key), value(QByteArray::number(number)) {}
        Attribute(const char* key, const char* word) : name(key), value(word) {}
        Attribute(const char* key, const QString& text) : name(key), value(escapedForXml(text)) {}

        const char* name;
        QByteArray value;
    };
    using Attributes = QList<Attribute>;

    // What lies beyond so many elements is left out.
    explicit XmlBuilder(qsizetype mostElements) : m_room(mostElements) {}

    void open(const char* name, const Attributes& attributes = {});
    void close();
    void leaf(const char* name, const Attributes& attributes = {}, QStringView words = {});
    void text(QStringView words);

    qsizetype depth() const { return m_open.size(); }
    // Below 0 if something was left out.
    qsizetype room() const { return m_room; }
    const QByteArray& bytes() const { return m_bytes; }

private:
    QByteArray m_bytes;
    QList<QByteArray> m_open;
    qsizetype m_room;
};

} // namespace shallot
