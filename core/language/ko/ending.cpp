#include "core/language/ko/ending.h"

#include "core/language/ko/korean_words.h"
#include "core/text/char_set.h"

namespace shallot::ko {

namespace {

// A morpheme of the sentence's last words. Authors space these as they please, so they are read as one run.
struct Piece {
    qsizetype at = -1;
    Morpheme morpheme;

    bool isStem(std::initializer_list<QStringView> forms) const
    {
        return morpheme.isPredicate() && std::ranges::find(forms, QStringView(morpheme.form)) != forms.end();
    }
    bool isEnding(std::initializer_list<QStringView> tails) const
    {
        return morpheme.isEnding()
               && std::ranges::any_of(tails, [this](QStringView tail) { return morpheme.form.endsWith(tail); });
    }
    bool isNoun(std::initializer_list<QStringView> forms) const
    {
        return morpheme.isNominal() && std::ranges::find(forms, QStringView(morpheme.form)) != forms.end();
    }
    bool isProspective() const { return morpheme.is(Tag::AdnominalEnding) && isEnding({u"ㄹ", u"을"}); }
};

// Reads from the last morpheme back to the main verb.
class EndingReader {
public:
    EndingReader(const Sentence& sentence, qsizetype last, const Lexicon& lexicon)
        : m_sentence(sentence),
          m_lexicon(lexicon), m_ending{.range = {last, last + 1}, .predicate = {last, last + 1}, .verb = last}
    {
        constexpr qsizetype longestPredicate = 8;
        qsizetype first = last;
        while (last - first < longestPredicate && sentence[first - 1].kind == TokenKind::Hangul)
            --first;
        for (qsizetype at = first; at <= last; ++at) {
            for (const Morpheme& morpheme : sentence[at].morphemes)
                m_pieces.append({at, morpheme});
        }
    }

    Ending read()
    {
        const qsizetype last = m_pieces.size() - 1;
        if (piece(last).isNoun({u"것"}) && piece(last - 1).isProspective())
            readVerb(last - 2, Modality::Binding, last - 1);
        else if (piece(last).morpheme.isNominal())
            readNoun(last);
        else if (piece(last).isEnding({u"다"}) || piece(last).isEnding({u"ㅁ", u"음", u"기"}))
            readStatement(last);
        else if (piece(last).isEnding({u"며", u"고"}) && isAfterMust(last - 1))
            readVerb(last - 1, Modality::Binding, last);
        return m_ending;
    }

private:
    const Piece& piece(qsizetype index) const
    {
        static const Piece none;
        return index >= 0 && index < m_pieces.size() ? m_pieces[index] : none;
    }

    // The piece before, past any particles.
    qsizetype before(qsizetype index) const
    {
        do
            --index;
        while (piece(index).morpheme.isParticle());
        return index;
    }

    bool isAfterMust(qsizetype stem) const
    {
        return piece(stem).isStem({u"하", u"되"}) && piece(before(stem)).isEnding({u"야", u"야만"});
    }

    void readStatement(qsizetype last)
    {
        m_ending.isFinite = piece(last).isEnding({u"다"});
        qsizetype stem = last - 1;
        for (; piece(stem).morpheme.is(Tag::Tense); --stem)
            m_ending.tellsOfFact = true;
        if (piece(stem).morpheme.is(Tag::Copula) && piece(stem - 1).isNoun({u"것"}) && piece(stem - 2).isProspective())
            readVerb(stem - 3, Modality::Future, stem - 2);
        else if (piece(stem).isStem({u"있"}) && piece(before(stem)).isNoun({u"필요"})
                 && piece(before(stem) - 1).isProspective())
            readVerb(before(stem) - 2, Modality::Binding, before(stem) - 1);
        else if (piece(stem).morpheme.isPredicate() && !(piece(stem).isStem({u"하"}) && readModalNoun(stem - 1)))
            readVerb(stem, Modality::Descriptive, last);
        else if (!piece(stem).morpheme.isPredicate() && m_ending.isFinite)
            m_ending.modality = Modality::Descriptive;
    }

    void readNoun(qsizetype last)
    {
        if (readModalNoun(last))
            return;
        if (piece(last).morpheme.form.endsWith(u"기능")) {
            m_ending.form = EndingForm::Function;
            return;
        }
        const QStringView noun = m_sentence[m_ending.verb].text;
        const bool isDeed = !deedIn(noun, m_lexicon).isEmpty();
        // 미출력, 비노출
        m_ending.isNegated =
            !isDeed && CharSet(u"미비").contains(noun.front()) && isActionNoun(noun.sliced(1), m_lexicon);
        if (isDeed || m_ending.isNegated) {
            m_ending.form = EndingForm::Deed;
            m_ending.modality = Modality::Descriptive;
            m_ending.stem = noun.sliced(m_ending.isNegated ? 1 : 0).toString();
        }
    }

    // 가능, 불가, 필요 or 금지, with or without 하다, after the noun that it is said of.
    bool readModalNoun(qsizetype index)
    {
        const bool isDenied = piece(index).isNoun({u"가능"}) && piece(index - 1).isNoun({u"불"});
        const bool isImpossible = isDenied || piece(index).isNoun({u"불가", u"불가능"});
        EndingForm form = EndingForm::Possibility;
        if (piece(index).isNoun({u"필요", u"요망", u"필수"}))
            form = EndingForm::Need;
        else if (piece(index).isNoun({u"금지", u"엄금", u"불허"}))
            form = EndingForm::Ban;
        else if (!isImpossible && !piece(index).isNoun({u"가능"}))
            return false;
        const qsizetype head = before(index - (isDenied ? 1 : 0));
        const qsizetype at = piece(head).at;
        const QStringView noun = m_sentence[at].text.left(endOf(head));
        const bool isFunction = form == EndingForm::Need && noun.endsWith(u"기능");
        if (!piece(head).morpheme.isNominal() || (!isFunction && deedIn(noun, m_lexicon).isEmpty()))
            return false;
        const bool isBare = index + 1 == m_pieces.size();
        m_ending.form = form;
        m_ending.modality = isBare && form != EndingForm::Possibility ? Modality::Binding : Modality::Descriptive;
        m_ending.range.first = m_ending.modality == Modality::Binding ? at : m_ending.range.first;
        m_ending.predicate.first = m_ending.verb = at;
        m_ending.isNegated = isImpossible || form == EndingForm::Ban;
        m_ending.isAbility = form == EndingForm::Possibility;
        m_ending.stem = noun.toString();
        return true;
    }

    // `mark` is the first piece of what shows the mood, unless an auxiliary before it does.
    void readVerb(qsizetype stem, Modality modality, qsizetype mark)
    {
        if (!piece(stem).morpheme.isPredicate())
            return;
        const bool isStandard = modality == Modality::Descriptive && m_ending.isFinite;
        const qsizetype ban = banBefore(stem);
        const qsizetype must = isAfterMust(stem) ? before(stem) : ban;
        const qsizetype main = mainVerbFrom(must >= 0 ? must - 1 : stem);
        const qsizetype inner = before(stem);
        m_ending.form = EndingForm::Verb;
        m_ending.modality = modality;
        if (must >= 0) {
            m_ending.form = ban >= 0 ? EndingForm::Prohibition : EndingForm::Obligation;
            m_ending.modality =
                isStandard && (ban >= 0 || piece(stem).isStem({u"하"})) ? Modality::Shall : Modality::Binding;
            m_ending.isNegated = m_ending.isNegated != (ban >= 0);
            mark = must;
        } else if (modality == Modality::Descriptive && piece(inner).isNoun({u"수"}) && m_ending.isAbility) {
            m_ending.modality = Modality::Weak;
            mark = inner;
        } else if (piece(stem).isStem({u"하"}) && piece(inner).isEnding({u"도록", u"토록"})) {
            mark = inner;
        }
        m_ending.range.first = piece(mark).at;
        findVerb(main);
        m_ending.isNegated = m_ending.isNegated || (must >= 0 && main == must - 1 && piece(main).isStem({u"없"}));
        m_ending.isCopula = piece(stem).morpheme.is(Tag::Copula);
        if (must < 0)
            spellStems(stem);
        else
            m_ending.stem = spelt(ban >= 0 && piece(stem - 1).morpheme.is(Tag::Adverb) ? stem - 1 : stem).trimmed();
    }

    // The ~서는 or ~면 before 안 되; -1 if there is none.
    qsizetype banBefore(qsizetype stem) const
    {
        const bool isApart = piece(stem).isStem({u"되"}) && piece(stem - 1).morpheme.is(Tag::Adverb)
                             && (piece(stem - 1).morpheme.form == u"안" || piece(stem - 1).morpheme.form == u"아니");
        if (!isApart && !piece(stem).isStem({u"안되", u"아니되"}))
            return -1;
        const qsizetype ending = before(stem - (isApart ? 1 : 0));
        return piece(ending).isEnding({u"서", u"서는", u"선", u"면"}) ? ending : -1;
    }

    // Passes over the auxiliaries, and notes what they say.
    qsizetype mainVerbFrom(qsizetype stem)
    {
        for (;;) {
            const Piece& auxiliary = piece(stem);
            qsizetype link = before(stem);
            if (auxiliary.isStem({u"있", u"없"}) && piece(link).isNoun({u"수"}) && piece(link - 1).isProspective()) {
                m_ending.isAbility = true;
                m_ending.isNegated = m_ending.isNegated != auxiliary.isStem({u"없"});
                --link;
            } else if (auxiliary.isStem({u"않", u"말", u"못하", u"아니하"}) && piece(link).isEnding({u"지", u"치"})) {
                m_ending.isNegated = !m_ending.isNegated;
            } else if (auxiliary.isStem({u"있", u"싶"}) && piece(link).isEnding({u"고"})) {
                m_ending.tellsOfFact = true;
            } else if (!(auxiliary.isStem({u"하", u"되"}) && piece(link).isEnding({u"도록", u"토록", u"게", u"게끔"}))
                       && !(auxiliary.isStem({u"주", u"두", u"놓", u"있", u"지"})
                            && piece(link).isEnding({u"어", u"아", u"여"}))) {
                return stem;
            }
            if (!piece(link - 1).morpheme.isPredicate())
                return stem;
            stem = link - 1;
        }
    }

    // In "확인 할 수 있다" the verb has lost its noun to a space.
    void findVerb(qsizetype main)
    {
        const qsizetype at = piece(main).at < 0 ? m_ending.range.first : piece(main).at;
        const Token& noun = m_sentence[at - 1];
        const bool isApart = piece(main).isStem({u"하", u"되", u"시키"}) && piece(main).morpheme.begin == 0
                             && noun.kind == TokenKind::Hangul && isBareNoun(noun)
                             && (!deedIn(noun.text, m_lexicon).isEmpty() || noun.text.endsWith(u"가능"));
        m_ending.predicate.first = m_ending.verb = isApart ? at - 1 : at;
    }

    void spellStems(qsizetype stem)
    {
        m_ending.stem = spelt(stem) + piece(stem).morpheme.form;
        const qsizetype inner = stem - 2;
        const bool isCausative = piece(stem).isStem({u"하"}) && piece(stem - 1).isEnding({u"도록", u"토록"});
        const bool isFavour = piece(stem).isStem({u"주"}) && piece(stem - 1).isEnding({u"어", u"아", u"여"})
                              && piece(inner).isStem({u"하", u"시키"});
        if ((isCausative || isFavour) && piece(inner).morpheme.isPredicate())
            m_ending.shorterStem = spelt(inner) + piece(inner).morpheme.form;
    }

    // Where the piece ends in its word.
    qsizetype endOf(qsizetype index) const
    {
        const Piece& next = piece(index + 1);
        return next.at == piece(index).at ? next.morpheme.begin : m_sentence[piece(index).at].text.size();
    }

    bool wantsSpaceBefore(qsizetype index) const
    {
        const Piece& current = piece(index);
        const Piece& link = piece(before(index));
        if (current.isNoun({u"수"}))
            return link.isProspective();
        if (current.isStem({u"하", u"되", u"시키"}) && piece(index - 1).morpheme.isNominal()
            && link.at == m_ending.verb)
            return false;
        const bool isAuxiliary = current.morpheme.isPredicate()
                                 && (link.isNoun({u"수"}) || link.isEnding({u"야", u"록", u"게", u"지"})
                                     || (current.isStem({u"주"}) && link.isEnding({u"어", u"아", u"여"})));
        return isAuxiliary || current.at != piece(index - 1).at;
    }

    // The predicate up to where the piece starts.
    QString spelt(qsizetype end) const
    {
        QString text;
        for (qsizetype index = 0; index <= end; ++index) {
            const Piece& current = piece(index);
            if (current.at < m_ending.predicate.first)
                continue;
            if (!text.isEmpty() && wantsSpaceBefore(index))
                text += u' ';
            if (index < end)
                text += m_sentence[current.at].text.mid(current.morpheme.begin,
                                                        std::max<qsizetype>(0, endOf(index) - current.morpheme.begin));
        }
        return text;
    }

    const Sentence& m_sentence;
    const Lexicon& m_lexicon;
    QList<Piece> m_pieces;
    Ending m_ending;
};

} // namespace

Ending endingOf(const Sentence& sentence, const Lexicon& lexicon)
{
    const qsizetype last = lastWordOf(sentence);
    if (sentence[last].morphemes.empty()) {
        const TokenRange range{std::max<qsizetype>(last, 0), last + 1};
        return {.range = range, .predicate = range, .verb = range.first};
    }
    return EndingReader(sentence, last, lexicon).read();
}

} // namespace shallot::ko
