#include "core/formats/packaged/xml_builder.h"

namespace shallot {

void XmlBuilder::open(const char* name, const Attributes& attributes)
{
    m_open << name;
    if (--m_room < 0)
        return;
    m_bytes.append('<').append(name);
    for (const Attribute& attribute : attributes)
        m_bytes.append(' ').append(attribute.name).append("=\"").append(attribute.value).append('"');
    m_bytes += '>';
}

void XmlBuilder::close()
{
    const QByteArray name = m_open.takeLast();
    if (m_room >= 0)
        m_bytes.append("</").append(name).append('>');
}

void XmlBuilder::leaf(const char* name, const Attributes& attributes, QStringView words)
{
    open(name, attributes);
    text(words);
    close();
}

void XmlBuilder::text(QStringView words)
{
    if (m_room >= 0 && !words.isEmpty())
        m_bytes += escapedForXml(words);
}

} // namespace shallot
