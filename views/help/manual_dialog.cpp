#include "views/help/manual_dialog.h"

#include "core/base/literals.h"
#include "models/interface_language.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace shallot {

namespace {

void lightenTables(const QTextDocument& document)
{
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(theme::wash(theme::Hue::Grey, 0.4));
            format.setCellPadding(4);
            table->setFormat(format);
        }
    }
}

// Qt gives the headings of Markdown no anchors.
void scrollToHeading(QTextBrowser& page, const QString& anchor)
{
    for (QTextBlock block = page.document()->begin(); block.isValid() && !anchor.isEmpty(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0
            && block.text().toLower().remove(u'\'').replace(u' ', u'-') == anchor) {
            page.moveCursor(QTextCursor::End);
            page.setTextCursor(QTextCursor(block));
            return;
        }
    }
}

} // namespace

ManualDialog::ManualDialog(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("User Guide"));
    setAttribute(Qt::WA_DeleteOnClose);

    auto* page = new QTextBrowser;
    page->setAccessibleName(windowTitle());
    page->setOpenExternalLinks(true);
    page->document()->setDocumentMargin(14);

    auto* buttons = new QHBoxLayout;
    QPushButton* back = addButton(buttons, "manualBack", tr("&Back"), [page] { page->backward(); });
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    buttons->addStretch();
    connect(page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(page, &QTextBrowser::sourceChanged, page, [page](const QUrl& source) {
        lightenTables(*page->document());
        scrollToHeading(*page, source.fragment());
    });
    page->setSource(
        QUrl(interfaceLanguage() == Language::Korean ? u"qrc:/docs/guide.ko.md"_s : u"qrc:/docs/guide.md"_s));

    auto* column = new QVBoxLayout(this);
    column->addLayout(buttons);
    column->addWidget(page);
    page->setFocus();
    fitDialog(*this, {980, 640});
}

} // namespace shallot
