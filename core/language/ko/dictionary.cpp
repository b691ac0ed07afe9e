#include "core/language/ko/dictionary.h"

#include "core/base/literals.h"
#include "core/base/version.h"
#include "core/text/hangul.h"

#include <QCoreApplication>
#include <QFile>
#include <QHash>

#include <mecab.h>

namespace shallot::ko {

namespace {

class Mecab {
public:
    static const Mecab& opened()
    {
        static const Mecab one;
        return one;
    }

    const MeCab::Model* model() const { return m_model.get(); }
    const QString& failure() const { return m_failure; }

private:
    Mecab()
    {
        QByteArray name = "shallot";
        QByteArray dictionary = "--dicdir=" + QFile::encodeName(dictionaryFolder());
        QByteArray settings = "--rcfile=" + QFile::encodeName(dictionaryFolder()) + "/dicrc";
        std::array arguments{name.data(), dictionary.data(), settings.data()};
        m_model.reset(MeCab::createModel(int{arguments.size()}, arguments.data()));
        if (!m_model)
            m_failure = dictionaryFolder();
    }

    std::unique_ptr<MeCab::Model, decltype(&MeCab::deleteModel)> m_model{nullptr, MeCab::deleteModel};
    QString m_failure;
};

Tag tagNamed(QStringView name)
{
    static const QHash<QStringView, Tag> tags{
        {u"NNG", Tag::Noun},
        {u"NNP", Tag::ProperNoun},
        {u"NNB", Tag::BoundNoun},
        {u"NNBC", Tag::BoundNoun},
        {u"NR", Tag::Numeral},
        {u"NP", Tag::Pronoun},
        {u"XSN", Tag::NounSuffix},
        {u"XR", Tag::Root},
        {u"XPN", Tag::Prefix},
        {u"VV", Tag::Verb},
        {u"XSV", Tag::VerbSuffix},
        {u"VX", Tag::Auxiliary},
        {u"VA", Tag::Adjective},
        {u"VCN", Tag::Adjective},
        {u"XSA", Tag::AdjectiveSuffix},
        {u"VCP", Tag::Copula},
        {u"JKS", Tag::SubjectParticle},
        {u"JKC", Tag::SubjectParticle},
        {u"JKO", Tag::ObjectParticle},
        {u"JKG", Tag::GenitiveParticle},
        {u"JKB", Tag::AdverbialParticle},
        {u"JKQ", Tag::AdverbialParticle},
        {u"JC", Tag::JoiningParticle},
        {u"JX", Tag::FocusParticle},
        {u"EP", Tag::Tense},
        {u"EC", Tag::Ending},
        {u"EF", Tag::Ending},
        {u"ETN", Tag::NominalEnding},
        {u"ETM", Tag::AdnominalEnding},
        {u"MM", Tag::Determiner},
        {u"MAG", Tag::Adverb},
        {u"MAJ", Tag::Adverb},
    };
    return tags.value(name, Tag::Other);
}

// The dictionary writes a lone final consonant in the letters that syllables are composed of.
QString withPlainLetters(QString form)
{
    return form.replace(u'ᆫ', u'ㄴ').replace(u'ᆯ', u'ㄹ').replace(u'ᄆ', u'ㅁ').replace(u'ᄇ', u'ㅂ');
}

// Inflection changes a stem's last syllable, but not the consonant that opens it.
qsizetype placeOfStem(QStringView stem, QStringView surface, qsizetype from)
{
    for (qsizetype at = from; at < surface.size(); ++at) {
        const qsizetype last = at + stem.size() - 1;
        if (last < surface.size() && surface.sliced(at).startsWith(stem.chopped(1))
            && Syllable(surface[last]).initial == Syllable(stem.back()).initial)
            return at;
    }
    return from - 1;
}

// The fields are: tag, class of meaning, final consonant, reading, type, first tag, last tag, and the parts.
QList<Morpheme> morphemesOf(const QString& surface, const char* feature)
{
    const QStringList fields = QString::fromUtf8(feature).split(u',');
    const QString parts = fields.value(7);
    if (fields.value(4) != u"Inflect" && !fields.first().contains(u'+')) {
        const bool isAction = fields.value(1) == u"행위" || fields.value(1) == u"상태변화" || parts.endsWith(u"/행위");
        return {{surface, tagNamed(fields.first()), 0, isAction}};
    }
    QList<Morpheme> morphemes;
    for (const QString& part : parts.split(u'+')) {
        const QStringList partFields = part.split(u'/');
        Morpheme morpheme{withPlainLetters(partFields.first()), tagNamed(partFields.value(1)), 0,
                          partFields.value(2) == u"행위"};
        if (!morphemes.isEmpty() && !morpheme.form.isEmpty())
            morpheme.begin = static_cast<qint16>(placeOfStem(morpheme.form, surface, morphemes.last().begin + 1));
        morphemes.append(morpheme);
    }
    return morphemes;
}

template<class Visit>
void forEachNodeStarting(QStringView text, Visit visit)
{
    const MeCab::Model* model = Mecab::opened().model();
    if (!model)
        return;
    thread_local const std::unique_ptr<MeCab::Lattice, decltype(&MeCab::deleteLattice)> lattice(model->createLattice(),
                                                                                                MeCab::deleteLattice);
    const QByteArray bytes = text.toUtf8();
    lattice->set_sentence(bytes.constData(), bytes.size());
    for (const MeCab::Node* node = model->lookup(bytes.begin(), bytes.end(), lattice.get()); node; node = node->bnext)
        visit(*node);
}

} // namespace

// A program that was not installed uses the dictionary that it was built with.
QString dictionaryFolder()
{
    if (QString chosen = qEnvironmentVariable("SHALLOT_KOREAN_DICTIONARY"); !chosen.isEmpty())
        return chosen;
    const QString programs = QCoreApplication::instance() ? QCoreApplication::applicationDirPath() : QString();
    const QString installed = programs + u"/../share/shallot/korean"_s;
    return QFile::exists(installed) ? installed : builtKoreanDictionary();
}

QString dictionaryFailure()
{
    return Mecab::opened().failure();
}

QList<DictionaryEntry> entriesStarting(QStringView text)
{
    constexpr qsizetype bytesInSyllable = 3;
    // A feature's address names its entry, since the dictionary is mapped once.
    thread_local QHash<const char*, QList<Morpheme>> known;
    QList<DictionaryEntry> entries;
    forEachNodeStarting(text, [&](const MeCab::Node& node) {
        if (node.stat != MECAB_NOR_NODE)
            return;
        const qsizetype length = node.length / bytesInSyllable;
        QList<Morpheme>& morphemes = known[node.feature];
        if (morphemes.isEmpty())
            morphemes = morphemesOf(text.first(length).toString(), node.feature);
        entries.append({length, {node.lcAttr, node.rcAttr}, node.wcost, morphemes});
    });
    return entries;
}

Contexts contextsOf(QStringView text)
{
    Contexts contexts;
    std::pair<int, int> best{0, 0};
    forEachNodeStarting(text, [&](const MeCab::Node& node) {
        if (const std::pair<int, int> rank{node.length, -node.wcost}; rank > best) {
            best = rank;
            contexts = {node.lcAttr, node.rcAttr};
        }
    });
    return contexts;
}

int connectionCost(quint16 right, quint16 left)
{
    return Mecab::opened().model()->transition_cost(right, left);
}

} // namespace shallot::ko
