#pragma once

#include "core/base/result.h"

#include <QWidget>
#include <functional>
#include <optional>

class QVBoxLayout;

namespace shallot {

struct Notice {
    // One question at a time: a new one replaces it, and a new selection withdraws it.
    static QString questionKey() { return u"question"_s; }

    enum class Kind : quint8 { Success, Information, Warning, Error };

    struct Remedy {
        QString label;
        std::function<void()> run;
    };

    // A line to fill in. Enter or the button answers; Escape dismisses.
    struct Question {
        QString suggestion;
        QString confirmLabel;
        std::function<void(const QString&)> answer;
    };

    struct Tick {
        QString label;
        std::function<void(bool)> toggled;
    };

    QString key; // a notice replaces the one with the same key
    Kind kind = Kind::Information;
    QString text;
    QList<Remedy> remedies;
    std::optional<Question> question;
    std::optional<Tick> tick;
    bool takesFocus = false;
};

// Strips in place of dialogs. Choosing a remedy dismisses its notice, and only good news hides
// itself.
class Banners : public QWidget {
    Q_OBJECT

public:
    explicit Banners(QWidget* parent = nullptr);

    // From now on they lie over that widget, so that nothing in it moves when one comes or goes.
    void floatOver(QWidget* host);
    void keepTo(Qt::Edge edge);

    // Those with these keys wait out of sight, while a page says the same.
    void holdBack(const QStringList& keys);

    void post(const Notice& notice);
    void postError(const Error& error, const QString& key = u"error"_s);
    bool shows(const QString& key) const { return m_strips.contains(key); }
    void dismiss(const QString& key);
    void dismissAll();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    bool m_floats = false;
    Qt::Edge m_edge = Qt::BottomEdge;
    QStringList m_heldBack;
    QVBoxLayout* m_layout;
    QHash<QString, QWidget*> m_strips;
};

} // namespace shallot
