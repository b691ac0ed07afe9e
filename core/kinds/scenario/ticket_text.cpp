#include "core/kinds/scenario/ticket_text.h"

#include "core/language/lexicon.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// One entry for each heading, bullet or paragraph, with its wrapped lines joined.
QStringList blocksOf(const QString& markdown)
{
    static const QRegularExpression starter(uR"(^(#|[-*+] |\||\*\*[^*]+:\*\*|(Un)?affected:))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    QStringList blocks;
    bool isOpen = false;
    for (const QString& raw : withoutAsides(markdown).split(u'\n')) {
        const QString line = raw.trimmed();
        if (isOpen && !line.isEmpty() && !starter.match(line).hasMatch())
            blocks.last() += u' ' + line.mid(line.startsWith(u'>') ? 1 : 0);
        else if (!line.isEmpty())
            blocks << line;
        isOpen = !line.isEmpty() && !line.startsWith(u'#');
    }
    return blocks;
}

std::optional<QString> skipIn(const QString& text)
{
    const qsizetype at = text.indexOf(u"skip:", 0, Qt::CaseInsensitive);
    return at < 0 ? std::nullopt : std::optional(text.mid(at + 5).trimmed());
}

class SpecReader {
public:
    explicit SpecReader(const Lexicon& lexicon) : m_lexicon(lexicon) {}

    Spec read(const QString& text)
    {
        static const QRegularExpression heading(uR"(^(#+)\s*(.*))"_s);
        static const QRegularExpression bullet(uR"(^([-*+] |> ?))"_s);
        for (const QString& block : blocksOf(text)) {
            if (const auto match = heading.match(block); match.hasMatch())
                readHeading(match.capturedLength(1), withoutEmphasis(match.captured(2)));
            else
                readBlock(withoutEmphasis(QString(block).remove(bullet)), bullet.match(block).hasMatch());
        }
        return m_spec;
    }

private:
    void readHeading(qsizetype level, const QString& text)
    {
        static const QRegularExpression criterion(uR"(^(\S+\.(?:R|AC)\d+)(?:\s+[—–-])?\s*(.*))"_s);
        const QString word = text.section(u' ', 0, 0);
        if (const auto match = criterion.match(text); level > 2 && match.hasMatch())
            m_spec.criteria.append({match.captured(1), match.captured(2)});
        else if (level == 3 && word.contains(u'.') && !word.endsWith(u'.'))
            m_spec.jobs << word;
        m_section = level <= 2 ? text.toLower() : m_section;
        m_subsection = level <= 3 ? word : m_subsection;
        m_listsAffected = false;
    }

    void readBlock(const QString& text, bool isEntry)
    {
        const QString label = text.section(u':', 0, 0).toLower();
        const QString value = text.section(u':', 1).trimmed();
        if (m_section == u"surfaces")
            readSurface(text, label, isEntry);
        else if (m_section == u"killer demo")
            readDemo(text, label, value);
        else if (label == u"persona")
            m_spec.personas << value;
        else if (label == u"project non-goals")
            m_spec.nonGoals += piecesOf(value, u";,");
        else if (label == u"non-goals")
            m_spec.milestoneNonGoals[m_subsection] += piecesOf(value, u";,");
        else if (m_section == u"parent references")
            readReference(label, value);
        else
            readInvariants(text);
    }

    void readSurface(const QString& text, const QString& label, bool isEntry)
    {
        static const QRegularExpression remark(uR"(\s[—–-]\s.*|\s*\(?skip:.*)"_s);
        const QString name = QString(text).remove(remark);
        if (label == u"affected" || label == u"unaffected")
            m_listsAffected = label == u"affected";
        else if (m_listsAffected && isEntry && !name.isEmpty() && slugOf(name) != u"none")
            m_spec.surfaces.append({name, slugOf(name), skipIn(text)});
    }

    void readDemo(const QString& text, const QString& label, const QString& value)
    {
        if (label == u"skip")
            m_spec.demoSkip = value;
        else if (label == u"payoff" || !m_spec.payoff)
            m_spec.payoff = label == u"payoff" ? value : text;
    }

    void readReference(const QString& label, const QString& value)
    {
        if (label == u"parent")
            m_spec.parent = value.section(u' ', 0, 0);
        else if (label == u"milestone")
            m_spec.milestone = value.section(u' ', 0, 0);
        else if (label == u"killer demo")
            m_spec.demoSkip = skipIn(value);
    }

    void readInvariants(const QString& text)
    {
        static constexpr WordList normative{"scn-normative-words"};
        static const QRegularExpression sentenceEnd(uR"((?<=[.!?])\s+)"_s);
        for (const QString& sentence : text.split(sentenceEnd)) {
            if (m_lexicon.mentions(normative, sentence))
                m_spec.invariants << sentence;
        }
    }

    const Lexicon& m_lexicon;
    Spec m_spec;
    QString m_section;
    QString m_subsection;
    bool m_listsAffected = false;
};

} // namespace

QString slugOf(const QString& name)
{
    static const QRegularExpression gap(uR"([^\p{L}0-9]+)"_s);
    return name.toLower().split(gap, Qt::SkipEmptyParts).join(u'-');
}

Spec specFrom(const QString& text, const Lexicon& lexicon)
{
    return SpecReader(lexicon).read(text);
}

QStringList headingsOf(const QString& text, int level)
{
    QStringList headings;
    for (const QString& block : blocksOf(text)) {
        if (block.startsWith(QString(level, u'#') + u' '))
            headings << withoutEmphasis(block.mid(level));
    }
    return headings;
}

QList<Persona> personasFrom(const QString& text)
{
    static const QRegularExpression withCode(uR"(^(.*?)\s*\(([A-Z][A-Z0-9]{1,5})\)$)"_s);
    QList<Persona> personas;
    QHash<QString, int> uses;
    for (const QString& heading : headingsOf(text, 2)) {
        const auto match = withCode.match(heading);
        const QString name = match.hasMatch() ? match.captured(1) : heading;
        const QStringList words = slugOf(name).toUpper().split(u'-');
        QString initials;
        for (const QString& word : words)
            initials += word.left(1);
        QString derived = words.size() == 2 ? words[0].left(2) + words[1].left(1)
                                            : (words.size() == 1 ? words[0].left(3) : initials.left(4));
        if (const int use = ++uses[match.hasMatch() ? match.captured(2) : derived]; use > 1)
            derived += QString::number(use);
        personas.append(
            {name, {match.hasMatch() ? match.captured(2) : derived, words.size() == 1 ? words[0].left(2) : initials}});
    }
    return personas;
}

void readDimensions(const QString& text, Ticket& ticket)
{
    static const QRegularExpression bar(uR"((?<!\\)\|)"_s);
    static const QRegularExpression criterion(uR"(\b(?:[\w-]+\.)*(?:R|AC)\d+\b)"_s);
    static const QRegularExpression proves(u"^(ACs?\\b|Rule|Proves|Covered by|Source)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList partitions;
    QStringList header;
    for (const QString& block : blocksOf(text)) {
        const QStringList cells = block.split(bar);
        if (!block.startsWith(u'|') || header.isEmpty()) {
            header = block.startsWith(u'|') ? cells : QStringList();
            continue;
        }
        for (qsizetype column = 0; column < std::min(cells.size(), header.size()) && !slugOf(block).isEmpty();
             ++column) {
            const QString& cell = cells[column];
            if (withoutEmphasis(header[column]).startsWith(u"Partition", Qt::CaseInsensitive) && !skipIn(block))
                partitions += piecesOf(cell, cell.contains(u'·') || cell.contains(u';') ? u"·;" : u",");
            for (const auto& match :
                 criterion.globalMatch(proves.match(withoutEmphasis(header[column])).hasMatch() ? cell : QString()))
                ticket.dimensionCriteria << match.captured();
        }
    }
    ticket.partitions = partitions;
    ticket.dimensionCriteria.removeDuplicates();
}

QStringList ledgerNamesOf(const QString& text)
{
    static const QRegularExpression heading(uR"((?m)^#+ *Scenario(?: Outline)?: *(.*\S))"_s);
    QStringList names;
    for (const auto& match : heading.globalMatch(withoutAsides(text)))
        names << match.captured(1).normalized(QString::NormalizationForm_C);
    return names;
}

} // namespace shallot
