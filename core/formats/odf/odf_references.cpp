#include "core/formats/odf/odf_references.h"

#include "core/text/text_edit.h"

#include <QRegularExpression>

namespace shallot {

namespace {

bool holdsReferences(std::string_view attribute)
{
    constexpr std::array<std::string_view, 6> names{"formula",      "expression", "condition",
                                                    "print-ranges", "value",      "notify-on-update-of-ranges"};
    const std::string_view local = attribute.substr(attribute.find(':') + 1);
    return local.ends_with("-address")
           || (std::ranges::find(names, local) != names.end() && attribute != "office:value");
}

QString tableNamed(const QString& name)
{
    return name.startsWith(u'\'') ? name.sliced(1).chopped(1).replace(u"''"_s, u"'"_s) : name;
}

} // namespace

QString OdfReferences::followed(std::string_view attribute, const QString& value, const QString& table, int rowsDown)
{
    // "$'My sheet'.$A$1:.B5", or a text document's "<A1:B5>". Strings are passed over, and so are other files' cells.
    static const QRegularExpression reference(
        uR"re("[^"]*"(*SKIP)(*FAIL)|'[^']*'#[^\]\s]*(*SKIP)(*FAIL)|)re"
        uR"re((?:(?:^|(?<=[\[\s;]))\$?('(?:[^']|'')+'|[^\s.\[\]':;$]*)\.|(?<=<))\$?[A-Z]+(\$?)(\d{1,8}))re"
        uR"re((?::(?:\$?(?:'(?:[^']|'')+'|[^\s.\[\]':;$]*)\.)?\$?[A-Z]+(\$?)(\d{1,8}))?(?=$|[\]\s;>]))re"_s);
    if (!holdsReferences(attribute))
        return value;
    TextEdits edits;
    for (const auto& match : reference.globalMatch(value)) {
        const bool isRange = match.capturedLength(5) > 0;
        const RowRange old{match.captured(3).toInt(), match.captured(isRange ? 5 : 3).toInt()};
        const RowMoves moves = m_moves.value(match.capturedLength(1) > 0 ? tableNamed(match.captured(1)) : table);
        const auto now = moves.moved(old, isRange ? RowMoves::Growth::IfItStartsAbove : RowMoves::Growth::Never);
        hasLostCell = hasLostCell || (!now && attribute.ends_with("formula"));
        const auto setRow = [&](int group, int row) {
            const bool isRelative = match.capturedLength(group - 1) == 0;
            edits.append({{match.capturedStart(group), match.capturedEnd(group)},
                          QString::number(row + (isRelative ? rowsDown : 0))});
        };
        setRow(3, now.value_or(old).top);
        if (isRange)
            setRow(5, now.value_or(old).bottom);
    }
    return applied(value, edits);
}

void OdfReferences::followAll(const Xml& xml, XmlNode node, QString table, ByteEdits& edits)
{
    if (isNamed(node, "table"))
        table = attributeOf(node, "name");
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (!holdsReferences(attribute.name()))
            continue;
        const QString old = valueOf(attribute);
        if (const QString now = followed(attribute.name(), old, table); now != old)
            edits.append({xml.valueOf(attribute), escapedForXml(now).replace('\'', "&apos;")});
    }
    for (const XmlNode child : node.children()) {
        if (!removed.contains(child))
            followAll(xml, child, table, edits);
    }
}

} // namespace shallot
