#include "core/formats/common/glossary_reader.h"

#include "core/formats/common/lines.h"
#include "core/text/char_set.h"

#include <QRegularExpression>

namespace shallot {

namespace {

QString withoutEmphasis(QStringView text)
{
    return text.toString().remove(u'*').remove(u'`').simplified().normalized(QString::NormalizationForm_C);
}

class GlossaryReader {
public:
    GlossaryReader(const QString& source, const Lexicon& lexicon)
        : m_source(source), m_lexicon(lexicon), m_lines(splitLines(source, markdownTabWidth))
    {
    }

    Glossary read()
    {
        static constexpr WordList headings{"glossary-headings"};
        bool isInSection = false;
        bool isInCode = false;
        for (; m_at < m_lines.size(); ++m_at) {
            const QStringView line = textAt(m_at);
            if (!isInCode
                && (line.endsWith(u"{glossary}") || (line.startsWith(u"..") && line.endsWith(u" glossary::"))))
                readDirective();
            else if (line.startsWith(u"```"))
                isInCode = !isInCode;
            else if (isInCode)
                continue;
            else if (line.startsWith(u'#'))
                isInSection = m_lexicon.mentions(headings, line.toString().normalized(QString::NormalizationForm_C));
            else if (line.contains(u'|') && isTableRule(textAt(m_at + 1)))
                readTable(isInSection);
            else if (isInSection)
                readListEntry();
        }
        return m_entries;
    }

private:
    QStringView textAt(qsizetype index) const
    {
        return index < m_lines.size() ? m_lines[index].of(m_source) : QStringView();
    }

    static bool isTableRule(QStringView line)
    {
        return line.contains(u'-') && line.contains(u'|')
               && std::ranges::all_of(line, [](QChar c) { return CharSet(u"|-: ").contains(c); });
    }

    // "Anti-lock Braking System (ABS)" defines two terms.
    void add(const QString& written, const QString& meaning, const QStringList& avoided = {})
    {
        static const QRegularExpression withShortForm(uR"(^(.+?) ?\((.+)\)$)"_s);
        constexpr qsizetype longestTerm = 60;
        const auto match = withShortForm.match(written);
        for (const QString& term : match.hasMatch() ? match.capturedTexts().mid(1) : QStringList{written}) {
            const bool isFirst = !match.hasMatch() || term == match.captured(1);
            if (!term.isEmpty() && term.size() <= longestTerm)
                m_entries.append({term, meaning, isFirst ? avoided : QStringList(), static_cast<int>(m_at) + 1});
        }
    }

    // Terms stand at the block's margin, and their meaning deeper, or after a colon in MyST.
    void readDirective()
    {
        const bool isFenced = !textAt(m_at).startsWith(u"..");
        const QStringView fence = textAt(m_at).left(3);
        const int outer = m_lines[m_at].column;
        std::optional<int> margin;
        qsizetype unexplained = m_entries.size();
        for (++m_at; m_at < m_lines.size(); ++m_at) {
            const QStringView line = textAt(m_at);
            if (isFenced ? line.startsWith(fence) : !line.isEmpty() && m_lines[m_at].column <= outer) {
                m_at -= isFenced ? 0 : 1;
                return;
            }
            if (line.isEmpty() || line.startsWith(u".. ") || (!margin && line.startsWith(u':')))
                continue;
            margin = margin.value_or(m_lines[m_at].column);
            if (m_lines[m_at].column <= margin && !line.startsWith(u": ")) {
                add(withoutEmphasis(line).section(u" : "_s, 0, 0), {});
                continue;
            }
            for (; unexplained < m_entries.size(); ++unexplained)
                m_entries[unexplained].meaning = withoutEmphasis(line.mid(line.startsWith(u": ") ? 2 : 0));
        }
    }

    QStringList cellsAt(qsizetype index) const
    {
        const QStringView line = textAt(index);
        QStringList cells;
        for (const QStringView cell : line.mid(line.startsWith(u'|') ? 1 : 0).split(u'|'))
            cells << withoutEmphasis(cell);
        return cells;
    }

    void readTable(bool isInSection)
    {
        static constexpr WordList termHeaders{"term-headers"};
        static constexpr WordList synonymHeaders{"synonym-headers"};
        static constexpr WordList idHeaders{"id-headers"};
        static const QRegularExpression separator(uR"(\s*[,;]\s*)"_s);
        const QStringList header = cellsAt(m_at++);
        const auto columnOf = [&](WordList list) {
            return std::ranges::find_if(header, [&](const QString& cell) { return m_lexicon.contains(list, cell); })
                   - header.begin();
        };
        const bool isNamed = columnOf(termHeaders) < header.size();
        const qsizetype term = isNamed ? columnOf(termHeaders) : 0;
        const qsizetype synonyms = columnOf(synonymHeaders);
        while (textAt(m_at + 1).contains(u'|')) {
            const QStringList cells = cellsAt(++m_at);
            QStringList avoided = cells.value(synonyms).split(separator, Qt::SkipEmptyParts);
            avoided.removeIf([](const QString& name) { return !name.front().isLetter() || name == u"N/A"; });
            if (isNamed || (isInSection && columnOf(idHeaders) > 0))
                add(cells.value(term), cells.value(term + (synonyms == term + 1 ? 2 : 1)), avoided);
        }
    }

    void readListEntry()
    {
        static const QRegularExpression entry(
            uR"(^(?:[-*+] +)?\*\*([^*]+?):?\*\*\s*[-:–—]?\s*(.+)$|^[-*+] +([^:*]{1,40}): +(.+)$)"_s);
        if (const auto match = entry.match(textAt(m_at).toString()); match.hasMatch())
            add(withoutEmphasis(match.captured(match.lastCapturedIndex() - 1)),
                withoutEmphasis(match.captured(match.lastCapturedIndex())));
    }

    const QString& m_source;
    const Lexicon& m_lexicon;
    QList<Line> m_lines;
    qsizetype m_at = 0;
    Glossary m_entries;
};

} // namespace

Glossary glossaryIn(const QString& source, const Lexicon& lexicon)
{
    return GlossaryReader(source, lexicon).read();
}

} // namespace shallot
