#include "core/project/project_lexicon.h"

#include <QRegularExpression>

namespace shallot {

std::shared_ptr<const Lexicon> lexiconFor(const Config& config, const Glossary& glossary)
{
    if (config.words.isEmpty() && config.terms.isEmpty() && config.readings.isEmpty() && glossary.isEmpty())
        return nullptr;
    Lexicon::Lists lists = Lexicon::builtIn().lists();
    for (auto change = config.words.cbegin(); change != config.words.cend(); ++change)
        lists[change.key()] = change->appliedTo(lists.value(change.key()));
    // A Korean term may carry a particle.
    for (const QString& term : config.terms)
        lists[u"project-terms"_s].append(term.normalized(QString::NormalizationForm_C) + u'~');
    for (const GlossaryEntry& entry : glossary) {
        lists[u"project-terms"_s] << entry.term + u'~' << entry.term + u's';
        if (!entry.avoided.isEmpty())
            lists[u"synonyms"_s].append(entry.term + u'|' + entry.avoided.join(u'|'));
    }
    // The Korean analyser takes each word of a term for a noun, whatever its dictionary says.
    static const QRegularExpression otherThanHangul(u"[^가-힣]+"_s);
    lists[u"ko-nouns"_s] += lists.value(u"project-terms"_s).join(u' ').split(otherThanHangul, Qt::SkipEmptyParts);
    for (auto reading = config.readings.cbegin(); reading != config.readings.cend(); ++reading)
        lists[u"ko-readings"_s].prepend(reading.key() + u'=' + reading.value());
    return std::make_shared<const Lexicon>(lists);
}

} // namespace shallot
