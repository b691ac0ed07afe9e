#include "core/formats/html/html_tree.h"

#include "core/formats/packaged/xml_builder.h"

#include <QRegularExpression>

#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <libxml/parserInternals.h>

namespace shallot {

namespace {

constexpr qsizetype mostHtmlElements = 5'000'000;

QString fromXmlChars(const xmlChar* text, qsizetype size = -1)
{
    return QString::fromUtf8(reinterpret_cast<const char*>(text), size); // NOLINT(*-reinterpret-cast): it is UTF-8
}

// By class. Whether an element shows is left out, since a script may open what a style sheet folds away.
void addTextStyles(const QString& sheet, QHash<QString, QString>& styles)
{
    constexpr qsizetype longestStyle = 200;
    static const QRegularExpression selector(uR"((?:^|,)\s*\w*\.([\w-]+)\s*(?=,|$))"_s);
    static const QRegularExpression ofText(
        uR"((?i)\b(?:font-weight|font-style|text-decoration|vertical-align)[^;]*)"_s);
    for (const QString& rule : sheet.split(u'}')) {
        QString declarations;
        for (const auto& match : ofText.globalMatch(rule.section(u'{', -1)))
            declarations += match.captured() + u';';
        for (const auto& match : selector.globalMatch(declarations.isEmpty() ? QString() : rule.section(u'{', -2, -2)))
            styles[match.captured(1)] = (styles[match.captured(1)] + declarations).left(longestStyle);
    }
}

struct HtmlTranslator {
    XmlBuilder xml{mostHtmlElements};
    htmlParserCtxt* parser = nullptr;
    QHash<QString, QString> classStyles;
    QString rawText; // of the open script or style sheet
    bool isTooDeep = false;

    void open(const QString& name, const xmlChar** attributes)
    {
        static const QRegularExpression plainName(u"^[a-z][a-z0-9]*$"_s);
        static constexpr std::array kept{"href", "id",      "class",   "role", "hidden", "start", "value",
                                         "type", "colspan", "rowspan", "alt",  "src",    "align", "bgcolor"};
        XmlBuilder::Attributes written{{"line", xmlSAX2GetLineNumber(parser)}};
        QString style;
        for (const xmlChar** pair = attributes; pair && *pair; pair += 2) {
            const QString key = fromXmlChars(pair[0]);
            const QString value = fromXmlChars(pair[1]);
            const auto* const known = std::ranges::find(kept, key, [](const char* k) { return QLatin1StringView(k); });
            if (known != kept.end())
                written.append({*known, value});
            for (const QString& className : key == u"class" ? value.split(u' ').mid(0, 8) : QStringList())
                style.prepend(classStyles.value(className));
            style += key == u"style" ? value : QString();
        }
        if (!style.isEmpty())
            written.append({"style", style});
        xml.open(name.contains(plainName) ? name.toLatin1().constData() : "span", written);
        isTooDeep = xml.depth() >= Xml::deepestNesting;
        if (isTooDeep || xml.room() < 0)
            xmlStopParser(parser);
    }

    void close(const QString& name)
    {
        if (name == u"style")
            addTextStyles(rawText, classStyles);
        rawText.clear();
        if (xml.depth() > 1)
            xml.close();
    }
};

HtmlTranslator& translatorOf(void* context)
{
    return *static_cast<HtmlTranslator*>(context);
}

htmlSAXHandler htmlHandler()
{
    htmlSAXHandler handler{};
    handler.startElement = [](void* context, const xmlChar* name, const xmlChar** attributes) {
        translatorOf(context).open(fromXmlChars(name), attributes);
    };
    handler.endElement = [](void* context, const xmlChar* name) { translatorOf(context).close(fromXmlChars(name)); };
    handler.characters = handler.ignorableWhitespace = [](void* context, const xmlChar* text, int size) {
        translatorOf(context).xml.text(fromXmlChars(text, size).replace(QChar::Nbsp, u' '));
    };
    handler.cdataBlock = [](void* context, const xmlChar* text, int size) {
        translatorOf(context).rawText += fromXmlChars(text, size);
    };
    return handler;
}

} // namespace

Result<XmlPtr> htmlTreeOf(const QString& html)
{
    // Word puts these round the numbers of lists, and older parsers take them or a stray "<" for the end of the text.
    static const QRegularExpression conditional(uR"(<!\[(?:if\b[^\]<>]*|endif)\]>)"_s);
    static const QRegularExpression straySign(uR"(<(?![A-Za-z/!?]))"_s);
    [[maybe_unused]] static const bool isReady = (xmlInitParser(), true);
    const QByteArray utf8 =
        QString(html).remove(conditional).replace(straySign, u"&lt;"_s).replace(QChar::Null, u' ').toUtf8() + '\n';
    const std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> parser(
        htmlCreateMemoryParserCtxt(utf8.constData(), static_cast<int>(utf8.size())), htmlFreeParserCtxt);
    HtmlTranslator translator{.parser = parser.get()};
    translator.xml.open("page");
    if (parser) {
        htmlCtxtUseOptions(parser.get(),
                           HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC | XML_PARSE_HUGE);
        xmlSwitchEncoding(parser.get(), XML_CHAR_ENCODING_UTF8);
        *parser->sax = htmlHandler();
        parser->userData = &translator;
        htmlParseDocument(parser.get());
    }
    if (translator.isTooDeep || translator.xml.room() < 0)
        return failure(
            Message{"file.htmlTooLarge", {QString::number(Xml::deepestNesting), QString::number(mostHtmlElements)}});
    while (translator.xml.depth() > 0)
        translator.xml.close();
    return Xml::parse(translator.xml.bytes(), u"page"_s);
}

} // namespace shallot
