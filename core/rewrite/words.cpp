#include "core/rewrite/words.h"

#include "core/language/en/english_words.h"

namespace shallot {

TextEdits capitalised(const Token& token)
{
    if (token.kind != TokenKind::Word || token.isCapitalised())
        return {};
    return {{{token.span.begin, token.span.begin + 1}, QString(token.text.front().toUpper())}};
}

TextEdits uncapitalised(const Token& token)
{
    if (token.kind != TokenKind::Word || !token.isCapitalised() || token.isAcronym())
        return {};
    return {{{token.span.begin, token.span.begin + 1}, QString(token.text.front().toLower())}};
}

QString asOpening(const Sentence& sentence, TokenRange words)
{
    QString text = sentence.textOf(words).toString();
    if (!capitalised(sentence[words.first]).isEmpty())
        text.front() = text.front().toUpper();
    return text;
}

QString asInner(const Sentence& sentence, TokenRange words)
{
    const Token& first = sentence[words.first];
    // "Cab Radio" and "Clarus" are names; "Alarm limits" only stood first.
    const bool isName = !first.is(en::functionWords)
                        && (first.classes == 0 || (words.length() > 1 && sentence[words.first + 1].isCapitalised()));
    QString text = sentence.textOf(words).toString();
    if (words.first == 0 && !isName && !uncapitalised(first).isEmpty())
        text.front() = text.front().toLower();
    return text;
}

TextEdit replacing(const Token& token, QString word)
{
    if (token.isCapitalised())
        word.front() = word.front().toUpper();
    return {token.span, word};
}

QString withArticle(const QString& name, bool opensSentence)
{
    QString phrase = name.startsWith(u"the ", Qt::CaseInsensitive) ? name : u"the "_s + name;
    phrase.front() = opensSentence ? u'T' : u't';
    return phrase;
}

TextEdits withoutWords(const Sentence& sentence, TokenRange words)
{
    if (sentence[words.first - 1].is(u"(") && sentence[words.end].is(u")"))
        words = {words.first - 1, words.end + 1};
    const bool commaBefore = sentence[words.first - 1].is(u",");
    const bool commaAfter = sentence[words.end].is(u",");
    const bool standsBeforeSubject = words.end < sentence.subject.first + 1 && commaBefore;
    const bool opensGroup = words.first == 0 || sentence[words.first - 1].is(u"(");
    if (opensGroup || (sentence.isKorean() && !sentence[words.first].is(u"(")) || standsBeforeSubject) {
        qsizetype next = words.end + (commaAfter ? 1 : 0);
        next += sentence[next].is(u"then") && words.first == 0 ? 1 : 0;
        const TextEdit removal =
            TextEdit::remove({sentence[words.first].span.begin, sentence.spanOf({next, next}).begin});
        const bool wasCapital = words.first == 0 && sentence[0].isCapitalised();
        return TextEdits{removal} + (wasCapital ? capitalised(sentence[next]) : TextEdits());
    }
    // Between two commas it is an aside and both go, unless the second one also starts the next clause.
    const bool startsNext =
        std::ranges::any_of(sentence.actions, [&](const Action& action) { return action.joiner.first == words.end; });
    const qsizetype first = words.first - (commaBefore ? 1 : 0);
    const qsizetype end = words.end + (commaBefore && commaAfter && !startsNext ? 1 : 0);
    return {TextEdit::remove({sentence[first - 1].span.end, sentence[end - 1].span.end})};
}

} // namespace shallot
