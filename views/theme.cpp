#include "views/theme.h"

#include "core/base/files.h"

#include <QApplication>
#include <QPainter>
#include <QPixmapCache>
#include <QStyle>
#include <QSvgRenderer>

namespace shallot::theme {

namespace {

QPalette paletteOf(QColor window, QColor base, QColor text)
{
    QPalette palette(window, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, base);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x8A, 0x88, 0x8C));
    }
    palette.setColor(QPalette::PlaceholderText, QColor(0x8A, 0x88, 0x8C));
    palette.setColor(QPalette::Highlight, QColor(0x8E, 0x3B, 0x7A));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, base.lightness() < 128 ? QColor(0x8A, 0xB4, 0xF8) : QColor(0x2A, 0x5D, 0xA8));
    return palette;
}

// Windows pales the selection of a list that lacks the focus, and a selected icon is white.
QPalette withSteadySelection(QPalette palette)
{
    for (const auto role : {QPalette::Highlight, QPalette::HighlightedText})
        palette.setColor(QPalette::Inactive, role, palette.color(QPalette::Active, role));
    return palette;
}

QPixmap rendered(const QString& name, const QColor& colour, int size)
{
    const QString key = u"shallot/%1/%2/%3"_s.arg(name, colour.name(), QString::number(size));
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(size, size);
    pixmap.fill(Qt::transparent);
    QByteArray svg = readFile(u":/icons/%1.svg"_s.arg(name)).value_or(QByteArray());
    {
        QPainter painter(&pixmap);
        QSvgRenderer(svg.replace("currentColor", colour.name().toLatin1())).render(&painter);
    }
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace

void apply(preferences::Theme theme)
{
    // A Qt without its native styles for Windows falls back on that of Windows 95.
    static const QString systemStyle =
        QApplication::style()->name() == u"windows" ? u"Fusion"_s : QApplication::style()->name();
    static const QPalette systemPalette = withSteadySelection(QApplication::palette());
    // Hinted, the 8 of NanumGothic loses its waist at the usual size and reads as 0.
    QFont font = QApplication::font();
    font.setHintingPreference(QFont::PreferNoHinting);
#ifdef Q_OS_WIN
    // Left to itself, an English Windows can draw Hangul in the dated Gulim. The last font has ✓ and ✗.
    font.setFamilies({font.family(), u"Malgun Gothic"_s, u"NanumBarunGothic"_s, u"DejaVu Sans Mono"_s});
#endif
    QApplication::setFont(font);
    // Native styles ignore a palette.
    QApplication::setStyle(theme == preferences::Theme::System ? systemStyle : u"Fusion"_s);
    if (theme == preferences::Theme::System)
        QApplication::setPalette(systemPalette);
    else if (theme == preferences::Theme::Light)
        QApplication::setPalette(paletteOf({0xF3, 0xF2, 0xF3}, Qt::white, {0x1F, 0x1C, 0x1F}));
    else
        QApplication::setPalette(paletteOf({0x30, 0x2E, 0x32}, {0x21, 0x20, 0x23}, {0xE6, 0xE3, 0xE7}));
}

bool isDark()
{
    return QApplication::palette().color(QPalette::Base).lightness() < 128;
}

QColor ink(Hue hue)
{
    static constexpr std::array<QRgb, 6> onLight{0xB3261E, 0xA35400, 0x2A5DA8, 0x1B6E3C, 0x8E3B7A, 0x66636A};
    static constexpr std::array<QRgb, 6> onDark{0xFF8A80, 0xF5B55B, 0x8AB4F8, 0x7BD496, 0xE3A3D4, 0xA9A6AD};
    return {(isDark() ? onDark : onLight).at(static_cast<std::size_t>(hue))};
}

QColor wash(Hue hue, qreal strength)
{
    const QColor base = QApplication::palette().color(QPalette::Base);
    const QColor tint = ink(hue);
    const auto mix = [strength](int under, int over) { return qRound(under + (over - under) * strength); };
    return {mix(base.red(), tint.red()), mix(base.green(), tint.green()), mix(base.blue(), tint.blue())};
}

Hue hueOf(Severity severity)
{
    return std::array{Hue::Red, Hue::Amber, Hue::Blue, Hue::Grey}.at(static_cast<std::size_t>(severity));
}

Hue hueOf(Grade grade)
{
    return std::array{Hue::Red, Hue::Amber, Hue::Green, Hue::Grey}.at(static_cast<std::size_t>(grade));
}

QIcon icon(const QString& name, std::optional<Hue> hue)
{
    const QPalette palette = QApplication::palette();
    QIcon result;
    for (const int size : {16, 20, 32, 40, 128}) {
        if (size > 40 && name != u"shallot")
            break;
        result.addPixmap(rendered(name, hue ? ink(*hue) : palette.color(QPalette::Text), size));
        result.addPixmap(rendered(name, palette.color(QPalette::Disabled, QPalette::Text), size), QIcon::Disabled);
        result.addPixmap(
            rendered(name, name == u"blocker" ? ink(Hue::Red) : palette.color(QPalette::HighlightedText), size),
            QIcon::Selected);
    }
    return result;
}

QIcon iconOf(Severity severity, State state)
{
    switch (state) {
    case State::Accepted:
        return icon(u"accept"_s, Hue::Green);
    case State::Rejected:
        return icon(u"reject"_s, Hue::Grey);
    case State::Deferred:
        return icon(u"defer"_s, Hue::Grey);
    case State::Open:
        break;
    }
    return icon(severityNames.nameOf(severity), hueOf(severity));
}

QIcon iconOf(Grade grade)
{
    return icon(QStringList{u"fail"_s, u"major"_s, u"pass"_s, u"unchecked"_s}.at(static_cast<qsizetype>(grade)),
                hueOf(grade));
}

QString escaped(const QString& text)
{
    return text.toHtmlEscaped().replace(u'\n', u"<br>"_s);
}

QString coloured(const QString& text, Hue hue)
{
    return u"<span style='color:%1'>%2</span>"_s.arg(ink(hue).name(), escaped(text));
}

} // namespace shallot::theme
