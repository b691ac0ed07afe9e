#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>

#include <functional>

namespace shallot {

inline QLabel* plainLabel(const QString& text = {}, qreal scale = 1)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(scale > 1);
    label->setFont(font);
    return label;
}

// Within the main window, with room for the dialog's own frame.
inline void fitDialog(QWidget& dialog, QSize wanted)
{
    const QWidget* parent = dialog.parentWidget();
    dialog.resize(parent ? wanted.boundedTo(parent->window()->size() - QSize(20, 40)) : wanted);
}

// Korean puts the letter in brackets after the words.
inline QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(QStringLiteral(R"(\(&\w\)|&(&?))"));
    return text.replace(mnemonic, QStringLiteral(R"(\1)"));
}

inline QPushButton* addButton(QBoxLayout* row, const char* name, const QString& text,
                              const std::function<void()>& press)
{
    auto* button = new QPushButton(text);
    button->setObjectName(QString::fromLatin1(name));
    button->setAutoDefault(true);
    QObject::connect(button, &QPushButton::clicked, button, press);
    row->addWidget(button);
    return button;
}

} // namespace shallot
