#include "core/formats/word/word_fields.h"

#include "core/formats/packaged/numerals.h"

namespace shallot {

namespace {

// What follows a switch such as "\r" in a field's code.
QStringList argumentsAfter(const QStringList& code, QStringView name)
{
    QStringList found;
    for (qsizetype i = 0; i < code.size(); ++i) {
        if (code[i].compare(name, Qt::CaseInsensitive) == 0)
            found << code.value(i + 1).remove(u'"');
    }
    return found;
}

QString fieldNumeralOf(int number, const QStringList& code)
{
    if (const QString picture = argumentsAfter(code, u"\\#").value(0); picture.contains(u'0'))
        return picture.first(picture.indexOf(u'0')).remove(u'\'').remove(u'#')
               + QString::number(number).rightJustified(picture.count(u'0'), u'0');
    for (const QString& style : argumentsAfter(code, u"\\*")) {
        const QString size = style.left(1).toLower() == style.left(1) ? u"lower"_s : u"upper"_s;
        if (style.toLower() == u"roman" || style.toLower() == u"alphabetic")
            return numeralOf(number, size + (style.toLower() == u"roman" ? u"Roman"_s : u"Letter"_s));
    }
    return QString::number(number);
}

class FieldWorker {
public:
    FieldWorker(XmlNode settings, WordNumbering numbering)
        : m_numbering(std::move(numbering)), m_updatesAll(isSwitchedOn(childOf(settings, "updateFields")))
    {
    }

    WordFieldResults resultsIn(XmlNode body)
    {
        walk(body);
        for (const Field& field : std::as_const(m_references)) {
            const QStringList code = field.code.simplified().split(u' ');
            const Bookmark target = m_bookmarks.value(code.value(1));
            const bool wantsNumber = code.contains(u"\\r") || code.contains(u"\\n") || code.contains(u"\\w");
            QString shown = wantsNumber ? target.label : target.text.of(m_text).left(longestReference).toString();
            shown.chop(int{wantsNumber && shown.endsWith(u'.')});
            if (!shown.trimmed().isEmpty())
                m_results[field.begin] = shown.simplified();
        }
        return m_results;
    }

private:
    static constexpr qsizetype longestReference = 1000;

    struct Field {
        XmlNode begin;
        QString code;
        qsizetype result = 0; // where its stored result starts in the text
    };
    struct Bookmark {
        Span text;
        QString label;
    };
    struct Sequence {
        int last = 0;
        qsizetype headings = 0; // how many had come by then
    };

    void walk(XmlNode parent)
    {
        for (const XmlNode node : parent.children()) {
            if (isNamed(node, {"del", "moveFrom", "Fallback", "pPr", "rPr"}))
                continue;
            if (isNamed(node, "t")) {
                m_text += textOf(node);
                continue;
            }
            const QString step = isNamed(node, "fldChar") ? attributeOf(node, "fldCharType") : QString();
            if (step == u"begin" || isNamed(node, "fldSimple"))
                m_open.append({node, attributeOf(node, "instr"), m_text.size()});
            else
                note(node);
            walk(node);
            if ((step == u"end" || isNamed(node, "fldSimple")) && !m_open.isEmpty())
                settle(m_open.takeLast());
        }
    }

    void note(XmlNode node)
    {
        if (isNamed(node, "p") && childOf(node, {"pPr", "rPr", "del"}).empty()) {
            m_label = m_numbering.next(node).text;
            m_text += u' ';
            if (const int level = m_numbering.styles().headingLevel(node); level > 0)
                m_headings << level;
        } else if (isNamed(node, "instrText") && !m_open.isEmpty()) {
            m_open.last().code += textOf(node);
        } else if (isNamed(node, "bookmarkStart")) {
            m_names.insert(attributeOf(node, "id"), attributeOf(node, "name"));
            m_bookmarks.insert(attributeOf(node, "name"), {{m_text.size(), m_text.size()}, m_label});
        } else if (isNamed(node, "bookmarkEnd") && m_names.contains(attributeOf(node, "id"))) {
            m_bookmarks[m_names.value(attributeOf(node, "id"))].text.end = m_text.size();
        }
    }

    int nextIn(const QStringList& code)
    {
        constexpr int highestStart = 1'000'000;
        Sequence& sequence = m_sequences[code.value(1).toLower()];
        const int level = argumentsAfter(code, u"\\s").value(0).toInt();
        if (std::any_of(m_headings.cbegin() + sequence.headings, m_headings.cend(),
                        [level](int headingLevel) { return headingLevel <= level; }))
            sequence.last = 0;
        sequence.headings = m_headings.size();
        if (const QStringList reset = argumentsAfter(code, u"\\r"); !reset.isEmpty())
            sequence.last = std::clamp(reset.first().toInt(), 0, highestStart);
        else if (!code.contains(u"\\c", Qt::CaseInsensitive))
            ++sequence.last;
        return sequence.last;
    }

    void settle(const Field& field)
    {
        const QStringList code = field.code.simplified().split(u' ');
        const QString name = code.first().toUpper();
        const bool isStale = m_text.size() == field.result
                             || ((m_updatesAll || isXmlTrue(attributeOf(field.begin, "dirty")))
                                 && !isXmlTrue(attributeOf(field.begin, "fldLock")));
        if (name == u"REF" && isStale)
            m_references << field;
        if (name != u"SEQ" && name != u"AUTONUM")
            return;
        const QString number =
            name == u"SEQ" ? fieldNumeralOf(nextIn(code), code) : fieldNumeralOf(nextIn({name}), code) + u'.';
        if (!isStale || code.contains(u"\\h", Qt::CaseInsensitive))
            return;
        m_results[field.begin] = number;
        // Bookmarks may lie in the stored result, so the text never gets shorter.
        m_text.replace(field.result, m_text.size(), number.leftJustified(m_text.size() - field.result));
    }

    WordNumbering m_numbering;
    bool m_updatesAll;
    QString m_text; // all that has been passed
    QString m_label;
    QList<int> m_headings; // their levels
    QList<Field> m_open;
    QList<Field> m_references;
    QHash<QString, QString> m_names; // of bookmarks, by their ids
    QHash<QString, Bookmark> m_bookmarks;
    QHash<QString, Sequence> m_sequences;
    WordFieldResults m_results;
};

} // namespace

WordFieldResults fieldResultsIn(XmlNode body, XmlNode settings, WordNumbering numbering)
{
    const bool hasFields = !body.find_node([](XmlNode node) {
                                    return isNamed(node, {"fldChar", "fldSimple"});
                                })
                                .empty();
    return hasFields ? FieldWorker(settings, std::move(numbering)).resultsIn(body) : WordFieldResults();
}

} // namespace shallot
