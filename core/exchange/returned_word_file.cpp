#include "core/exchange/returned_file.h"

#include "core/formats/packaged/packaged_format.h"
#include "core/formats/word/word_comments.h"
#include "core/text/diff.h"
#include "core/text/matching.h"

#include <QRegularExpression>

namespace shallot {

namespace {

QRegularExpressionMatch referenceIn(const QString& comment)
{
    static const QRegularExpression reference(uR"(\[([0-9a-f]{12})/(\d+)\])"_s);
    return reference.match(comment);
}

// Word names the comment that is replied to. Other programs put the reply at the same place, or on the same words.
qsizetype questionAnsweredBy(const QList<WordComment>& comments, const QList<qsizetype>& questions, qsizetype index)
{
    const WordComment& reply = comments[index];
    if (reply.parent >= 0)
        return questions.contains(reply.parent) ? reply.parent : -1;
    qsizetype atSamePlace = -1;
    QList<qsizetype> overlapping;
    for (const qsizetype question : questions) {
        const Span words = comments[question].words;
        if (words.end == reply.words.end && (reply.words.isEmpty() || reply.words == words)
            && (atSamePlace < 0 || question < index))
            atSamePlace = question;
        if (words.overlaps(reply.words))
            overlapping << question;
    }
    return atSamePlace < 0 && overlapping.size() == 1 ? overlapping.first() : atSamePlace;
}

QSet<QString> commentsOfProject(const Project& project)
{
    QSet<QString> known;
    for (const DocumentPtr& document : project.documents()) {
        if (document->places.isEmpty() || !hasSuffixAmong(document->file, {u"docx"_s}))
            continue;
        for (const WordComment& comment :
             commentsIn(packageOf(document->source()).bytesAsRead()).value_or(QList<WordComment>()))
            known << comment.author + u'\n' + comment.text;
    }
    return known;
}

QList<ReturnedAnswer> repliesAmong(const QList<WordComment>& comments, const QSet<QString>& known)
{
    // LibreOffice starts a reply with a line that names the comment, in the user's language.
    static const QRegularExpression replyLine(uR"(^[^\n]*: "\.\.\."\n?)"_s);
    QList<qsizetype> questions;
    for (qsizetype i = 0; i < comments.size(); ++i) {
        if (referenceIn(comments[i].text).hasMatch())
            questions << i;
    }
    QList<ReturnedAnswer> answers;
    for (qsizetype i = 0; i < comments.size(); ++i) {
        const WordComment& comment = comments[i];
        const auto own = referenceIn(comment.text);
        const qsizetype question = own.hasMatch() ? i : questionAnsweredBy(comments, questions, i);
        // Some authors type their answer into the comment itself.
        const QString text =
            own.hasMatch() ? comment.text.sliced(own.capturedEnd()) : QString(comment.text).remove(replyLine);
        const bool isOld =
            known.contains(comment.author + u'\n' + comment.text)
            && (question < 0 || !known.contains(comments[question].author + u'\n' + comments[question].text));
        if (text.trimmed().isEmpty() || isOld || text.startsWith(u"shallot: ["))
            continue;
        ReturnedAnswer& answer = answers.emplace_back(answerInWords(text));
        answer.author = own.hasMatch() ? QString() : comment.author;
        answer.place = {"receive.comment", {comments[question < 0 ? i : question].quotation.simplified()}};
        if (question >= 0) {
            const auto reference = referenceIn(comments[question].text);
            answer.findingId = reference.captured(1);
            answer.round = reference.captured(2).toInt();
        }
    }
    return answers;
}

bool touches(Span one, Span other)
{
    return one.begin <= other.end && other.begin <= one.end;
}

// What has become of the changes that went out. The returned file reads as if all of them were accepted.
class TrackedOutcomes {
public:
    TrackedOutcomes(const Document& returned, const QList<WordComment>& comments) : m_returned(returned)
    {
        for (const WordComment& comment : comments) {
            if (const auto reference = referenceIn(comment.text); reference.hasMatch())
                m_rounds.insert(reference.captured(1), reference.captured(2).toInt());
        }
    }

    QList<ReturnedAnswer> of(const QList<ThreadPtr>& threads) const
    {
        QList<std::pair<DecisionPtr, qsizetype>> sent;
        for (const ThreadPtr& thread : threads)
            sent += sendingIn(*thread);
        QList<Matchable> old;
        QHash<QString, qsizetype> places;
        for (const auto& [record, round] : std::as_const(sent)) {
            const QString& statement = record->as<ThreadEntry>()->statement;
            if (!places.contains(record->itemKey + statement)) {
                places.insert(record->itemKey + statement, old.size());
                old.append({record->itemId, statement});
            }
        }
        QList<Matchable> now;
        for (const Item& item : m_returned.items)
            now.append({item.hasOwnId ? item.id : QString(), item.text()});
        const QList<qsizetype> partners = matchVersions(old, now, OldVersion::Excerpt);
        QList<ReturnedAnswer> answers;
        for (const auto& [record, round] : std::as_const(sent)) {
            const ThreadEntry& entry = *record->as<ThreadEntry>();
            const qsizetype item = partners[places.value(record->itemKey + entry.statement)];
            if (const auto move = item < 0 ? std::nullopt : outcomeOf(*record, m_returned.items[item]))
                answers.append({entry.findingId,
                                round,
                                entry.statement,
                                *move,
                                {},
                                {},
                                true,
                                {"receive.comment", {entry.fault.excerpt}}});
        }
        return answers;
    }

private:
    // The one that the file's comment names, or else the last; none if no change went out with it.
    QList<std::pair<DecisionPtr, qsizetype>> sendingIn(const Thread& thread) const
    {
        const QList<DecisionPtr> sendings = thread.sendings();
        qsizetype round = sendings.size();
        for (qsizetype i = 0; i < sendings.size(); ++i)
            round = m_rounds.value(sendings[i]->findingId()) == i + 1 ? i + 1 : round;
        if (round == 0 || sendings[round - 1]->as<ThreadEntry>()->proposal.isEmpty())
            return {};
        return {{sendings[round - 1], round}};
    }

    std::optional<Move> outcomeOf(const Decision& record, const Item& item) const
    {
        const ThreadEntry& entry = *record.as<ThreadEntry>();
        const TextEdits proposed =
            wordDifference(entry.statement, entry.proposal.section(u'\n', 0, entry.statement.count(u'\n')));
        const TextEdits made = wordDifference(entry.statement, item.text());
        bool isChanged = false;
        for (const TextEdit& edit : proposed) {
            if (isPending(item,
                          {shifted(edit.span.begin, made, Side::Before), shifted(edit.span.end, made, Side::After)},
                          speakerOf(record)))
                return std::nullopt;
            isChanged = isChanged || std::ranges::any_of(made, [&](const TextEdit& other) {
                            return touches(other.span, edit.span);
                        });
        }
        if (isChanged)
            return Move::Fixed;
        // Without its comment, nothing says that the change was ever in this file.
        return m_rounds.contains(entry.findingId) ? std::optional(Move::Disputed) : std::nullopt;
    }

    bool isPending(const Item& item, Span words, const QString& sender) const
    {
        const qsizetype last = std::max<qsizetype>(0, item.text().size() - 1);
        const qsizetype begin = std::min(words.begin, last);
        const Span place = item.statement().toSource({begin, std::clamp(words.end, begin + 1, last + 1)});
        const qsizetype start = placedTextAt(m_returned, place.begin).begin;
        const Paragraph& paragraph =
            packageOf(m_returned.source()).content().paragraphs[paragraphPlacedAt(m_returned, place.begin)];
        return std::ranges::any_of(paragraph.appearance.annotations, [&](const Annotation& change) {
            return change.kind != Annotation::Kind::Comment && change.author == sender
                   && touches(change.span, {place.begin - start, place.end - start});
        });
    }

    const Document& m_returned;
    QHash<QString, qsizetype> m_rounds; // by finding id
};

} // namespace

Result<QList<ReturnedAnswer>> answersInWordFile(const QString& path, const Review& review)
{
    const auto source = openSource(path, review.settings().lexicon());
    const auto comments =
        source.and_then([](const SourceText& text) { return commentsIn(packageOf(text).bytesAsRead()); });
    if (!comments)
        return failure(comments.error(), path);
    // Read as the file that it is a copy of, whose tables the project may have mapped.
    const QList<DocumentPtr>& documents = review.project().documents();
    const auto original =
        std::ranges::find_if(documents, [](const DocumentPtr& d) { return hasSuffixAmong(d->file, {u"docx"_s}); });
    const Document returned = readDocument(original == documents.end() ? path : (*original)->file, formatFor(path),
                                           {{path, *source}}, review.settings());
    return TrackedOutcomes(returned, *comments).of(review.record().threads())
           + repliesAmong(*comments, commentsOfProject(review.project()));
}

} // namespace shallot
