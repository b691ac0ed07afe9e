#include "core/formats/tables/cell_item.h"

#include "core/formats/common/typed_text.h"
#include "core/formats/tables/labels.h"

#include <QRegularExpression>

namespace shallot {

namespace {

qsizetype rationaleIn(const QString& text, const Lexicon& lexicon)
{
    static constexpr WordList labels{"rationale-labels"};
    static const QRegularExpression label(uR"((?:^|(?<=\n)|(?<=[.;] ))[*\[(]?(\p{L}+)\]? ?[:：])"_s);
    for (const auto& match : label.globalMatch(text)) {
        if (lexicon.contains(labels, match.captured(1)))
            return match.capturedStart();
    }
    return -1;
}

} // namespace

std::optional<Lead> GridScene::leadOf(const GridCell& cell) const
{
    const GridText& first = texts[cell.texts.begin];
    const auto lead = isLetteredId(idInCell(first.label)) ? Lead{idInCell(first.label), IdShape::Lettered}
                                                          : shallot::leadOf(first.text, false);
    return lead && lead->shape == IdShape::Lettered ? lead : std::nullopt;
}

void GridScene::setStatement(Item& item, const QList<const GridCell*>& cells, qsizetype from) const
{
    MappedText statement;
    QList<Segment> notes;
    for (const GridCell* cell : cells) {
        bool isRationale = false;
        for (const GridText& paragraph : texts.mid(cell->texts.begin, cell->texts.length())) {
            const qsizetype size = paragraph.text.text().size();
            const qsizetype begin = std::min(std::exchange(from, 0), size);
            const qsizetype rationale = isRationale ? 0 : rationaleIn(paragraph.text.text(), lexicon);
            isRationale = rationale >= 0;
            if (isRationale)
                notes.append({SegmentRole::Note, paragraph.text.sliced({rationale, size})});
            const Span wording = trimmed({begin, isRationale ? rationale : size}, paragraph.text.text());
            if (wording.isEmpty())
                continue;
            const MappedText words = wording.length() == size ? paragraph.text : paragraph.text.sliced(wording);
            if (!statement.isEmpty())
                statement.append(paragraph.bullet && bulletLengthIn(words.text()) == 0 ? u"\n- " : u"\n",
                                 {statement.sourceSpan().end, words.sourceSpan().begin}, MappedText::RunKind::Break);
            statement.append(words);
        }
    }
    item.body = statement.text();
    item.segments = QList<Segment>{{SegmentRole::Statement, statement}} + notes;
}

} // namespace shallot
