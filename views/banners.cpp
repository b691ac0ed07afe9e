#include "views/banners.h"

#include "models/interface_language.h"
#include "views/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QShortcut>
#include <QTimer>
#include <QToolButton>

namespace shallot {

namespace {

constexpr qsizetype longestBeforeField = 45;

class Strip : public QFrame {
public:
    Strip(const Notice& notice, const std::function<void()>& dismiss)
        : m_row(new QHBoxLayout(this)), m_earlierFocus(QApplication::focusWidget())
    {
        using theme::Hue;
        const auto kind = static_cast<std::size_t>(notice.kind);
        const Hue hue = std::array{Hue::Green, Hue::Blue, Hue::Amber, Hue::Red}.at(kind);
        setObjectName(u"banner-"_s + notice.key);
        setAutoFillBackground(true);
        QPalette colours = palette();
        colours.setColor(QPalette::Window, theme::wash(hue));
        setPalette(colours);
        setFrameShape(StyledPanel);
        m_row->setContentsMargins(8, 3, 4, 3);

        auto* symbol = new QLabel;
        symbol->setPixmap(
            theme::icon(std::array{u"pass"_s, u"note"_s, u"major"_s, u"fail"_s}.at(kind), hue).pixmap(20));
        m_row->addWidget(symbol);
        auto* text = new QLabel;
        text->setObjectName(u"text"_s);
        text->setTextFormat(Qt::PlainText);
        text->setText(notice.text);
        text->setWordWrap(!notice.question || notice.text.size() > longestBeforeField);
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_row->addWidget(text, notice.question ? 0 : 1);
        if (notice.question)
            addQuestion(*notice.question, notice.text, dismiss);
        for (const Notice::Remedy& remedy : notice.remedies)
            addButton(remedy.label, dismiss, remedy.run);
        if (notice.tick) {
            auto* box = new QCheckBox(notice.tick->label);
            connect(box, &QCheckBox::toggled, this, notice.tick->toggled);
            m_row->addWidget(box);
        }

        auto* close = new QToolButton;
        close->setIcon(theme::icon(u"reject"_s));
        close->setAutoRaise(true);
        close->setToolTip(Banners::tr("Dismiss"));
        close->setAccessibleName(close->toolTip());
        connect(close, &QToolButton::clicked, this, dismiss);
        m_row->addWidget(close);
        connect(new QShortcut(Qt::Key_Escape, this, nullptr, nullptr, Qt::WidgetWithChildrenShortcut),
                &QShortcut::activated, this, dismiss);
    }

    void giveBackFocus()
    {
        if (m_earlierFocus && isAncestorOf(QApplication::focusWidget()))
            m_earlierFocus->setFocus();
    }

private:
    QPushButton* addButton(const QString& label, const std::function<void()>& dismiss, const std::function<void()>& run)
    {
        auto* button = new QPushButton(label);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, [dismiss, run] {
            dismiss();
            if (run)
                run();
        });
        m_row->addWidget(button);
        if (!focusProxy())
            setFocusProxy(button);
        return button;
    }

    void addQuestion(const Notice::Question& question, const QString& name, const std::function<void()>& dismiss)
    {
        auto* field = new QLineEdit(question.suggestion);
        field->setObjectName(u"answer"_s);
        field->setAccessibleName(name);
        field->selectAll();
        m_row->addWidget(field, 1);
        setFocusProxy(field);
        QPushButton* confirm = addButton(question.confirmLabel, dismiss,
                                         [field, answer = question.answer] { answer(field->text().trimmed()); });
        connect(field, &QLineEdit::returnPressed, confirm, &QPushButton::click);
    }

    QHBoxLayout* m_row;
    QPointer<QWidget> m_earlierFocus;
};

} // namespace

Banners::Banners(QWidget* parent) : QWidget(parent), m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(1);
}

void Banners::floatOver(QWidget* host)
{
    m_floats = true;
    setParent(host);
    host->installEventFilter(this);
    place();
}

void Banners::keepTo(Qt::Edge edge)
{
    m_edge = edge;
    place();
}

void Banners::holdBack(const QStringList& keys)
{
    m_heldBack = keys;
    for (auto strip = m_strips.cbegin(); strip != m_strips.cend(); ++strip)
        strip.value()->setHidden(keys.contains(strip.key()));
    place();
}

bool Banners::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Banners::place()
{
    constexpr int margin = 8;
    if (!m_floats)
        return;
    const QRect room = parentWidget()->rect();
    const int wide = std::min(room.width() - (margin * 2), fontMetrics().horizontalAdvance(u'x') * 125);
    const int high = std::min(
        m_layout->hasHeightForWidth() ? m_layout->heightForWidth(wide) : m_layout->sizeHint().height(), room.height());
    setGeometry(room.center().x() - (wide / 2), m_edge == Qt::TopEdge ? 0 : room.bottom() - margin - high, wide, high);
    setVisible(!std::ranges::all_of(m_strips, &QWidget::isHidden));
    raise();
}

void Banners::post(const Notice& notice)
{
    dismiss(notice.key);
    const auto close = [this, key = notice.key] { dismiss(key); };
    auto* strip = new Strip(notice, close);
    m_strips.insert(notice.key, strip);
    m_layout->addWidget(strip);
    strip->setHidden(m_heldBack.contains(notice.key));
    place();
    if (notice.question || notice.takesFocus)
        strip->setFocus();
    if (notice.kind == Notice::Kind::Success)
        QTimer::singleShot(std::chrono::seconds(10), strip, [strip, close] {
            if (!strip->isHidden())
                close();
        });
}

void Banners::postError(const Error& error, const QString& key)
{
    post({key, Notice::Kind::Error, error.in(interfaceLanguage())});
}

void Banners::dismiss(const QString& key)
{
    auto* strip = dynamic_cast<Strip*>(m_strips.take(key));
    if (!strip)
        return;
    strip->giveBackFocus();
    strip->hide();
    strip->setObjectName(QString());
    strip->deleteLater();
    place();
}

void Banners::dismissAll()
{
    for (const QString& key : m_strips.keys())
        dismiss(key);
}

} // namespace shallot
