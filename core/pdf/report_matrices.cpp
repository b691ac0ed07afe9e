#include "core/pdf/report_pages.h"
#include "core/report/trace_export.h"
#include "core/review/item_verdicts.h"
#include "core/text/hangul.h"

namespace shallot::pdf {

namespace {

// The worst first.
enum class Mark : quint8 { Fault, SmallFault, Open, LeftOut, MetByPerson, MetByRules, Irrelevant };
constexpr EnumNames<Mark, 7> markNames{
    {"fault", "small_fault", "open", "left_out", "by_person", "by_rules", "irrelevant"}};

doc::Text signOf(Mark mark)
{
    using enum doc::Tone;
    static constexpr std::array<std::pair<char16_t, doc::Tone>, 7> signs{
        {{u'■', Bad}, {u'▲', Warning}, {u'?', Quiet}, {u'·', Quiet}, {u'●', Good}, {u'○', Good}, {u'–', Quiet}}};
    const auto [sign, tone] = signs.at(static_cast<std::size_t>(mark));
    return doc::toned(tone, QString(QChar(sign)));
}

// The characteristics of a single requirement, and the two of the set that a finding can lay at its door. Every writing
// rule serves one of them, or else falls into a last column.
const QStringList& matrixCriteria()
{
    static const QStringList ids = u"C1 C2 C3 C4 C5 C6 C7 C8 C9 C11 C15"_s.split(u' ');
    return ids;
}

Mark markOf(const Subject& subject, ItemRef ref, const CriterionOutcome& judged)
{
    if (judged.criterion->id == u"C15")
        return subject.review.graph().relationsOf(ref).isEmpty() ? Mark::Irrelevant : Mark::MetByRules;
    if (judged.outcome != Outcome::NeedsJudgement)
        return Mark::MetByRules;
    return subject.sample.contains(ref) ? Mark::Open : Mark::LeftOut;
}

void markAnswer(QList<Mark>& marks, const Answer& answer)
{
    const auto* asked = std::get_if<CriterionQuestion>(&answer.question);
    const qsizetype column = asked ? matrixCriteria().indexOf(asked->criterion) : -1;
    if (answer.response == Response::No)
        (column < 0 ? marks.last() : marks[column]) = Mark::Fault;
    else if (column >= 0)
        marks[column] = answer.response == Response::Yes ? Mark::MetByPerson : Mark::Irrelevant;
    for (qsizetype i = 0;
         asked && asked->criterion == wordingTopic && answer.response == Response::Yes && i < matrixCriteria().size();
         ++i) {
        if (marks[i] == Mark::Open && findCriterion(matrixCriteria()[i])->judge != Judge::Reviewer)
            marks[i] = Mark::MetByPerson;
    }
}

QList<Mark> marksOf(const Subject& subject, ItemRef ref)
{
    const Review& review = subject.review;
    QList<Mark> marks(matrixCriteria().size() + 1, Mark::MetByRules);
    for (const CriterionOutcome& judged : criteriaOf(review, ref)) {
        if (const qsizetype column = matrixCriteria().indexOf(judged.criterion->id); column >= 0)
            marks[column] = markOf(subject, ref, judged);
    }
    for (const DecisionPtr& answer : review.record().answersOn(review.project().item(ref), review.settings().lexicon()))
        markAnswer(marks, *answer->as<Answer>());
    for (const Finding& finding : standingFindingsOf(review, ref)) {
        if (finding.severity == Severity::Note)
            continue;
        QList<qsizetype> columns;
        for (const QString& criterion : finding.criteria())
            columns << matrixCriteria().indexOf(criterion);
        columns.removeAll(-1);
        for (const qsizetype column : columns.isEmpty() ? QList{marks.size() - 1} : columns)
            marks[column] =
                std::min(marks[column], finding.severity == Severity::Minor ? Mark::SmallFault : Mark::Fault);
    }
    return marks;
}

// Numbers would be taken for those of actions.
QString letterOf(const QString& criterion)
{
    return QChar(static_cast<char16_t>(u'a' + matrixCriteria().indexOf(criterion)));
}

doc::Text matrixLegend(Language language)
{
    QList<doc::Text> columns;
    for (const QString& id : matrixCriteria())
        columns << doc::bold(letterOf(id)) + QString(QChar(QChar::Nbsp)) + findCriterion(id)->name.in(language);
    columns << doc::bold(u"+"_s) + QString(QChar(QChar::Nbsp)) + say("matrix.other", language);
    QList<doc::Text> signs;
    for (std::size_t i = 0; i < markNames.names.size(); ++i)
        signs << signOf(static_cast<Mark>(i)) + QString(QChar(QChar::Nbsp))
                     + sayName<markNames>("matrix.", static_cast<Mark>(i), language);
    return small(say("matrix.columns", language) + u' ' + doc::joined(columns, u", "_s) + u".\n"_s
                 + doc::joined(signs, u";  "_s) + u".\n"_s + say("matrix.habit", language));
}

// An empty cell would have the height of normal text.
doc::Row compact(doc::Row row)
{
    for (doc::Cell& cell : row.cells)
        cell.text = small(cell.text.isEmpty() ? doc::Text(QString(QChar(QChar::Nbsp))) : cell.text);
    return row;
}

doc::Block compact(doc::Block table)
{
    table.padding = 1;
    table.rows = {compact(table.rows.first())};
    return table;
}

} // namespace

Blocks criteriaMatrixOf(const Subject& subject)
{
    const Voice& voice = subject.voice;
    QList<ItemRef> items = subject.report.items;
    items.removeIf([&](ItemRef ref) { return subject.review.project().item(ref).kind != ItemKind::Requirement; });
    QHash<ItemRef, QStringList> actions;
    for (qsizetype i = 0; i < subject.actions.size(); ++i) {
        for (const ItemRef ref : subject.actions[i].items)
            actions[ref] << QString::number(i + 1);
    }
    QList<doc::Text> titles{voice.title("trace.requirement"), subject.results.isByAsil ? u"ASIL"_s : u" "_s,
                            voice.title("result.one"), voice.title("action.title")};
    for (const QString& id : matrixCriteria())
        titles << letterOf(id);
    doc::Block frame = compact(doc::table((voice.isBilingual() ? QList{26, 7, 21, 10} : QList{35, 7, 12, 10})
                                              + QList<int>(matrixCriteria().size() + 1, 3),
                                          {doc::headerRow(titles << u"+"_s)}));
    frame.firstCentred = 4;
    const auto rowAt = [&subject, items, actions](qsizetype i) {
        const Grade result = resultOf(subject.review, items[i]);
        const auto integrity =
            integrityOf(subject.review.project().item(items[i]), subject.review.settings().lexicon());
        const QString name = subject.nameOf(items[i]);
        const QString& text = subject.review.project().item(items[i]).text();
        const qsizetype room =
            ((subject.voice.isBilingual() ? 26 : 44) - name.size()) / (std::ranges::any_of(text, isSyllable) ? 2 : 1);
        doc::Row row{{doc::bold(name) + doc::quiet(room > 6 ? u" "_s + shortened(text, room) : QString()),
                      integrity ? integrity->title().section(u' ', -1) : QString(),
                      doc::toned(doc::toneOf(result), subject.voice.name([result](Language language) {
                          return gradeTitle(result, language);
                      }) + (result == Grade::Pass && actions.contains(items[i]) ? u"*"_s : QString())),
                      actions.value(items[i]).join(u", ")}};
        for (const Mark mark : marksOf(subject, items[i]))
            row.cells << signOf(mark);
        return compact(row);
    };
    return longTable({voice.prose(matrixLegend)}, frame, items.size(), rowAt);
}

Blocks traceTableOf(const Review& review, const TraceMatrix& matrix, const Voice& voice,
                    const std::optional<QList<ItemRef>>& only)
{
    QList<const TraceRow*> rows;
    for (const TraceRow& row : matrix.rows) {
        if (!only || std::ranges::binary_search(*only, row.item))
            rows << &row;
    }
    QList<doc::Text> titles;
    for (qsizetype column = 0; column < traceHeaderOf(matrix, voice.first()).size(); ++column)
        titles << voice.name([&](Language language) { return traceHeaderOf(matrix, language)[column]; });
    titles.removeAt(1);
    const auto rowAt = [&review, &matrix, &voice, rows, ids = ShortIds(review)](qsizetype i) {
        const TraceRow& traced = *rows[i];
        doc::Row row{{doc::bold(ids.of(review.project().item(traced.item).id))}};
        for (const QStringList& linked : linkedIdsOf(review, matrix, traced, ids))
            row.cells << linked.join(u", ");
        row.cells << doc::toned(traced.holes.isEmpty() ? doc::Tone::Quiet : doc::Tone::Bad,
                                voice.name([&](Language language) { return traced.holesText(language); }));
        return compact(row);
    };
    QStringList unlinked;
    for (qsizetype column = 0; column < matrix.columns.size(); ++column) {
        if (!matrix.isColumnLinked[column])
            unlinked << review.project().item(matrix.columns[column]).id;
    }
    const ReportDocument lead{voice.prose([&](Language language) {
        return matrix.summary(language) + (unlinked.isEmpty() ? QString() : u" (%1)"_s.arg(unlinked.join(u", ")))
               + u'\n' + small(doc::quiet(say("trace.legend", language)));
    })};
    const Blocks table = longTable(
        lead,
        compact(doc::table(matrix.isGrid() ? QList{24, 52, 24} : QList{21, 21, 23, 14, 21}, {doc::headerRow(titles)})),
        rows.size(), rowAt);
    return table.isEmpty() ? Blocks{{[lead] { return ReportDocument(lead); }}} : table;
}

} // namespace shallot::pdf
