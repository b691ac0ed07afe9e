#include "core/kinds/frs/frs_inputs.h"
#include "core/rules/frs/frs_rules.h"

namespace shallot {

namespace {

bool usesTerm(const QString& text, const QString& term)
{
    return QRegularExpression(uR"((?<![A-Za-z])%1(?:e?s)?(?![A-Za-z]))"_s.arg(QRegularExpression::escape(term)),
                              QRegularExpression::CaseInsensitiveOption)
        .match(text)
        .hasMatch();
}

} // namespace

void checkFrsGlossary(FrsCheck& check)
{
    static const QRegularExpression afterTerm(uR"(\s*(?:[:|]|\s[-–—]\s).*)"_s);
    const Glossary project = check.settings.config.glossary + check.settings.documentedTerms;
    const FrsSection* section = check.frs.section(u"glossary");
    if (project.isEmpty() || !section)
        return;
    QString body;
    for (const FrsSection& other : check.frs.sections) {
        for (const Element& element : &other == section ? Elements() : other.body())
            body += element.text() + u'\n';
    }
    QStringList listed;
    for (const Element* entry : check.frs.entriesOf(u"glossary")) {
        for (const QString& written : entry->text().remove(afterTerm).split(u',', Qt::SkipEmptyParts)) {
            const QString& term = listed.emplace_back(written.trimmed());
            if (std::ranges::none_of(
                    project, [&](const GlossaryEntry& e) { return e.term.compare(term, Qt::CaseInsensitive) == 0; }))
                check.atElement("undefined", *entry, term);
            else if (!usesTerm(body, term))
                check.atElement("unused", *entry, term);
        }
    }
    for (const GlossaryEntry& entry : project) {
        if (!listed.contains(entry.term, Qt::CaseInsensitive) && usesTerm(body, entry.term))
            offerRepair(check.atSection("", *section->spec, entry.term),
                        check.outliner.addEntry(check.document, *section, entry.term));
    }
}

void checkFrsBaseline(FrsCheck& check)
{
    constexpr double nearlyCopied = 0.7;
    constexpr qsizetype fewestWords = 5;
    const QStringList statements =
        frsInputsOf(check.settings).baseline.value_or(QString()).split(QRegularExpression(uR"([\n|])"_s));
    for (const Element* element : check.frs.contentOf(u"non-functional") + check.frs.contentOf(u"auditability")) {
        const bool repeats = std::ranges::any_of(element->cells, [&](const MappedText& cell) {
            return cell.text().count(u' ') + 1 >= fewestWords
                   && std::ranges::any_of(
                       statements, [&](const QString& line) { return likenessOf(cell.text(), line) >= nearlyCopied; });
        });
        if (repeats)
            check.atElement("", *element);
    }
}

} // namespace shallot
