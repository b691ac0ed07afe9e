#include "core/pdf/bookmarks.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace Qt::StringLiterals;

namespace shallot {

namespace {

constexpr qsizetype crossReferenceSize = 20;

QByteArray referenceTo(qsizetype object)
{
    return QByteArray::number(object) + " 0 R";
}

QString captured(const QByteArray& bytes, const QString& pattern)
{
    return QRegularExpression(pattern).match(QString::fromLatin1(bytes)).captured(1);
}

// The objects that are added, numbered on from the file's own.
class Outline {
public:
    Outline(qsizetype firstNumber, QByteArrayList pages) : m_first(firstNumber), m_pages(std::move(pages)) {}

    qsizetype add(const QByteArray& entries)
    {
        m_objects << entries;
        return m_first + m_objects.size() - 1;
    }

    void addChildren(qsizetype parent, const QList<PdfBookmark>& bookmarks, bool areShown)
    {
        const qsizetype first = m_first + m_objects.size();
        const qsizetype last = first + bookmarks.size() - 1;
        if (bookmarks.isEmpty())
            return;
        m_objects[parent - m_first] += " /First " + referenceTo(first) + " /Last " + referenceTo(last) + " /Count "
                                       + QByteArray::number(areShown ? bookmarks.size() : -bookmarks.size());
        for (qsizetype number = first; number <= last; ++number) {
            const PdfBookmark& bookmark = bookmarks[number - first];
            add("/Title <FEFF" + QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(bookmark.title)).toHex()
                + "> /Parent " + referenceTo(parent) + " /Dest [" + m_pages.value(bookmark.page - 1) + " /XYZ 0 "
                + QByteArray::number(qRound(bookmark.height)) + " null]"
                + (number > first ? " /Prev " + referenceTo(number - 1) : QByteArray())
                + (number < last ? " /Next " + referenceTo(number + 1) : QByteArray()));
        }
        for (qsizetype number = first; number <= last; ++number)
            addChildren(number, bookmarks[number - first].children, false);
    }

    const QByteArrayList& objects() const { return m_objects; }

private:
    qsizetype m_first;
    QByteArrayList m_pages;
    QByteArrayList m_objects;
};

} // namespace

QByteArray withBookmarks(const QByteArray& pdf, const QList<PdfBookmark>& bookmarks)
{
    const qsizetype table = pdf.lastIndexOf("\nxref\n") + 1;
    const qsizetype trailerStart = pdf.lastIndexOf("trailer");
    const QByteArray trailer = pdf.mid(trailerStart, pdf.lastIndexOf("startxref") - trailerStart);
    const qsizetype size = captured(trailer, uR"(/Size (\d+))"_s).toLongLong();
    QByteArray references = pdf.mid(trailerStart - size * crossReferenceSize, size * crossReferenceSize);
    const auto entriesOf = [&](const QString& number) {
        const qsizetype start =
            pdf.indexOf("<<", references.mid(number.toLongLong() * crossReferenceSize, 10).toLongLong()) + 2;
        return pdf.mid(start, pdf.lastIndexOf(">>", pdf.indexOf("endobj", start)) - start);
    };
    const QString oldRoot = captured(trailer, uR"(/Root (\d+))"_s);
    const QByteArray catalogue = entriesOf(oldRoot);
    const QString kids = captured(entriesOf(captured(catalogue, uR"(/Pages (\d+))"_s)), uR"(/Kids\s*\[([^\]]*)\])"_s);
    QByteArrayList pages;
    for (const auto& page : QRegularExpression(uR"(\d+ 0 R)"_s).globalMatch(kids))
        pages << page.captured().toLatin1();
    if (pages.isEmpty() || bookmarks.isEmpty())
        return pdf;

    Outline outline(size, pages);
    const qsizetype top = outline.add("/Type /Outlines");
    outline.addChildren(top, bookmarks, true);
    const qsizetype root = outline.add(catalogue + "/Outlines " + referenceTo(top) + " /PageMode /UseOutlines");
    // The end is written anew, since a second one would pass for somebody's annotation.
    QByteArray whole = pdf.left(table);
    for (const QByteArray& entries : outline.objects()) {
        const QByteArray number = QByteArray::number(references.size() / crossReferenceSize);
        references += QByteArray::number(whole.size()).rightJustified(10, '0') + " 00000 n \n";
        whole += number + " 0 obj\n<< " + entries + " >>\nendobj\n";
    }
    const QByteArray count = QByteArray::number(root + 1);
    return whole + "xref\n0 " + count + '\n' + references
           + QByteArray(trailer)
                 .replace("/Size " + QByteArray::number(size), "/Size " + count)
                 .replace("/Root " + oldRoot.toLatin1() + " 0 R", "/Root " + referenceTo(root))
           + "startxref\n" + QByteArray::number(whole.size()) + "\n%%EOF\n";
}

} // namespace shallot
