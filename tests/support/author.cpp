#include "tests/support/author.h"

namespace shallot::test {

namespace {

QString decidingIn(const QString& start, const QString& command)
{
    return QString(R"basic(
paragraphs = doc.Text.createEnumeration()
Do While paragraphs.hasMoreElements()
    paragraph = paragraphs.nextElement()
    If InStr(paragraph.String, "%1") = 1 Then
        doc.CurrentController.select(doc.Text.createTextCursorByRange(paragraph))
        createUnoService("com.sun.star.frame.DispatchHelper").executeDispatch(doc.CurrentController.Frame, "%2", "", 0, Array())
    End If
Loop
)basic")
        .arg(start, command);
}

} // namespace

QString replyingTo(const QString& words, const QString& reply)
{
    return QString(R"basic(
fields = doc.TextFields.createEnumeration()
Do While fields.hasMoreElements()
    field = fields.nextElement()
    If InStr(field.Content, "%1") > 0 Then asked = field
Loop
note = doc.createInstance("com.sun.star.text.textfield.Annotation")
note.Author = "Author" : note.Content = "%2"
doc.Text.insertTextContent(asked.Anchor.End, note, False)
)basic")
        .arg(words, reply);
}

QString acceptingIn(const QString& start)
{
    return decidingIn(start, ".uno:AcceptTrackedChange");
}

QString rejectingIn(const QString& start)
{
    return decidingIn(start, ".uno:RejectTrackedChange");
}

QString answering(const QString& words, const QString& answer, const QString& remark)
{
    return QString(R"basic(
sheet = doc.Sheets.getByIndex(0)
For row = 1 To 50
    If sheet.getCellByPosition(8, row).String = "%1" Then
        sheet.getCellByPosition(4, row).String = "%2"
        sheet.getCellByPosition(5, row).String = "%3"
    End If
Next
)basic")
        .arg(words, answer, remark);
}

QStringList stagesOf(const Review& review)
{
    QStringList stages;
    for (const Finding& finding : review.findings()) {
        const Item* item = review.itemOf(finding);
        if (finding.thread)
            stages << QStringList{item && item->hasOwnId ? item->id : "-", finding.excerpt(),
                                  stageNames.nameOf(finding.stage)}
                          .join(' ');
    }
    return stages;
}

} // namespace shallot::test
