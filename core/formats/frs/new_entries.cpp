#include "core/formats/frs/new_entries.h"

#include "core/formats/format.h"
#include "core/formats/outliner.h"

#include <QRegularExpression>

namespace shallot {

QString nextListMark(QStringView entry)
{
    static const QRegularExpression mark(uR"(^(?:(\d{1,8})([.)])|([^\w\s])) )"_s);
    const auto match = mark.match(entry.toString());
    if (!match.captured(1).isEmpty())
        return QString::number(match.captured(1).toInt() + 1) + match.captured(2) + u' ';
    return match.hasMatch() ? match.captured() : u"- "_s;
}

QStringList cellsOfNewRow(const FrsSection& section, const Element& header, const QString& text)
{
    static const QRegularExpression counter(uR"(^(.*?)(\d{1,8})$)"_s);
    static const QRegularExpression question(u"question|issue|description|질문|내용|사항"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    QStringList cells(header.cells.size());
    const auto named = std::ranges::find_if(
        header.cells, [](const MappedText& cell) { return question.match(cell.text()).hasMatch(); });
    const qsizetype column =
        named == header.cells.end() ? std::min<qsizetype>(1, cells.size() - 1) : named - header.cells.begin();
    if (column > 0) {
        const Element& last = section.elements.back();
        const auto match =
            counter.match(last.kind == Element::Kind::Row && !saysNone(last.text()) ? last.cell(0) : u"0"_s);
        const int width = static_cast<int>(match.capturedLength(2));
        cells[0] = match.hasMatch()
                       ? match.captured(1) + u"%1"_s.arg(match.captured(2).toInt() + 1, width, 10, QChar(u'0'))
                       : QString();
    }
    cells[column] = text;
    return cells;
}

TextEdits sectionAddition(const Document& document, const SectionSpec& spec, const QString& text)
{
    const Frs& frs = *frsOf(document);
    return document.format->outliner()->addSection(
        document, frs.placeFor(spec), frs.sections.isEmpty() ? nullptr : &frs.sections.first().heading(),
        u"%1. %2"_s.arg(QString::number(spec.number), spec.name.in(frs.language)), text);
}

} // namespace shallot
