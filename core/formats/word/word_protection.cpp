#include "core/formats/word/word_protection.h"

#include "core/formats/packaged/relationships.h"
#include "core/formats/packaged/xml_text.h"

namespace shallot {

namespace {

constexpr MessageId commentsOnly = "write.commentsOnly";

} // namespace

WordProtection::WordProtection(const Archive& archive, const Xml& main, XmlNode settings)
    : m_main(&main), m_refusal(packageRefusalOf(archive))
{
    const XmlNode reserved = childOf(settings, "writeProtection");
    const bool hasPassword = std::ranges::any_of(std::array{"hash", "hashValue", "password"}, [&](const char* name) {
        return !attributeOf(reserved, name).isEmpty();
    });
    if (!m_refusal && (hasPassword || isXmlTrue(attributeOf(reserved, "recommended"))))
        m_refusal = "write.readOnly";
    const XmlNode protection = childOf(settings, "documentProtection");
    if (m_refusal || !isXmlTrue(attributeOf(protection, "enforcement")))
        return;
    // Protection for tracked changes asks for just what Shallot writes.
    if (const QString allowed = attributeOf(protection, "edit"); allowed == u"forms") {
        m_refusal = "write.protected";
        openFormFields(childOf(main.root(), "body"));
    } else if (allowed == u"readOnly" || allowed == u"comments") {
        m_refusal = allowed == u"comments" ? commentsOnly : "write.protected";
        QHash<QString, qsizetype> begun;
        openPermittedRanges(main.root(), begun);
    }
}

// A range for named people stays closed, since a reviewer's name proves nothing.
void WordProtection::openPermittedRanges(XmlNode parent, QHash<QString, qsizetype>& begun)
{
    for (const XmlNode node : parent.children()) {
        if (isNamed(node, "permStart") && attributeOf(node, "edGrp") == u"everyone"
            && rawAttributeOf(node, "colFirst").empty())
            begun.insert(attributeOf(node, "id"), m_main->startTag(node).begin);
        else if (isNamed(node, "permEnd") && begun.contains(attributeOf(node, "id")))
            m_open.append({begun.take(attributeOf(node, "id")), m_main->startTag(node).begin});
        else
            openPermittedRanges(node, begun);
    }
}

void WordProtection::openFormFields(XmlNode body)
{
    for (const XmlNode control : descendantsOf(body, "sdt"))
        m_open << m_main->outer(control);
    qsizetype begin = 0;
    for (const XmlNode section : descendantsOf(body, "sectPr")) {
        // A section ends with the paragraph that holds its properties.
        const qsizetype end = m_main->outer(section.parent() == body ? section : section.parent().parent()).end;
        if (const XmlNode formProtection = childOf(section, "formProt");
            !formProtection.empty() && !isSwitchedOn(formProtection))
            m_open.append({begin, end});
        begin = end;
    }
}

MessageId WordProtection::refusalOf(XmlNode run) const
{
    const auto holdsRun = [&](Span open) { return open.contains(m_main->startTag(run).begin); };
    return std::ranges::any_of(m_open, holdsRun) ? nullptr : m_refusal;
}

MessageId refusalOfControl(XmlNode control)
{
    for (const XmlNode property : childOf(control, "sdtPr").children()) {
        if (isNamed(property, "dataBinding"))
            return "write.boundControl";
        if (isNamed(property, "lock") && attributeOf(property, "val").endsWith(u"ontentLocked"))
            return "write.lockedControl";
        if (isNamed(property, {"dropDownList", "date", "checkbox", "citation", "bibliography"}))
            return XmlText::fixedText;
    }
    return nullptr;
}

void noteProtection(Paragraph& paragraph)
{
    bool isAllClosed = true;
    MessageId closed;
    for (const TextRun& run : std::as_const(paragraph.runs)) {
        if (run.refusal && run.refusal != XmlText::fixedText)
            closed = run.refusal;
        else if (!run.span.isEmpty())
            isAllClosed = false;
    }
    paragraph.refusal = isAllClosed ? closed : nullptr;
    // A comment spans the whole paragraph.
    const bool isWholeFile = closed == MessageId("write.protected");
    paragraph.markerRefusal = (isAllClosed || isWholeFile) && closed != commentsOnly ? closed : nullptr;
}

} // namespace shallot
