#include "views/cover_form.h"

#include "core/pdf/pdf_report.h"
#include "models/interface_language.h"
#include "views/exchange/file_questions.h"
#include "views/widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace shallot {

CoverForm::CoverForm(const Project& project, const Cover& cover)
    : m_remarks(new QPlainTextEdit(cover.texts.value(CoverField::Remarks))), m_logo(cover.logo),
      m_logoView(plainLabel())
{
    const Language language = interfaceLanguage();
    auto* fields = new QFormLayout(this);
    fields->setContentsMargins(0, 0, 0, 0);
    fields->setVerticalSpacing(3);
    for (int i = 0; i < static_cast<int>(CoverField::Remarks); ++i) {
        const auto field = static_cast<CoverField>(i);
        QLineEdit* line = m_lines[field] = new QLineEdit(cover.texts.value(field));
        line->setObjectName(u"cover-"_s + coverFieldNames.nameOf(field));
        line->setPlaceholderText(usualCoverText(project, field, language));
        fields->addRow(coverFieldTitle(field, language), line);
        connect(line, &QLineEdit::textEdited, this, &CoverForm::changed);
    }
    auto* logo = new QHBoxLayout;
    logo->addWidget(m_logoView, 1);
    addButton(logo, "coverLogo", tr("&Choose…"), [this] { chooseLogo(); });
    m_removeLogo = addButton(logo, "coverNoLogo", tr("Remove"), [this] {
        m_logo.clear();
        showLogo();
    });
    fields->addRow(tr("Logo"), logo);
    m_remarks->setObjectName(u"cover-remarks"_s);
    m_remarks->setAccessibleName(coverFieldTitle(CoverField::Remarks, language));
    m_remarks->setPlaceholderText(tr("Your own words, for the page with the conclusion"));
    m_remarks->setTabChangesFocus(true);
    m_remarks->setMinimumHeight(fontMetrics().lineSpacing() * 3);
    fields->addRow(m_remarks);
    connect(m_remarks, &QPlainTextEdit::textChanged, this, &CoverForm::changed);
    showLogo();
}

Cover CoverForm::cover() const
{
    Cover filled{{{CoverField::Remarks, m_remarks->toPlainText().trimmed()}}, m_logo};
    for (const auto& [field, line] : m_lines.asKeyValueRange())
        filled.texts.insert(field, line->text().trimmed());
    filled.texts.removeIf([](auto entry) { return entry.value().isEmpty(); });
    return filled;
}

void CoverForm::chooseLogo()
{
    askForFile(this, tr("Choose a Logo"), {}, {u"png"_s, u"jpg"_s, u"jpeg"_s, u"svg"_s}, [this](const QString& path) {
        const Result<QByteArray> png = logoIn(path);
        m_logo = png.value_or(m_logo);
        showLogo(png ? QString() : png.error().cause.in(interfaceLanguage()));
    });
}

void CoverForm::showLogo(const QString& problem)
{
    const QSize room(fontMetrics().averageCharWidth() * 14, fontMetrics().height() + 8);
    m_logoView->setText(problem);
    if (!m_logo.isEmpty() && problem.isEmpty())
        m_logoView->setPixmap(
            QPixmap::fromImage(QImage::fromData(m_logo).scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    m_removeLogo->setEnabled(!m_logo.isEmpty());
    emit changed();
}

} // namespace shallot
