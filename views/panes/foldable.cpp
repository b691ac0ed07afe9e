#include "views/panes/foldable.h"

#include "models/preferences.h"
#include "views/panes/pane.h"

#include <QBoxLayout>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QToolButton>

namespace shallot {

namespace {

// Its text runs down the side.
class SideTab : public QAbstractButton {
public:
    QSize sizeHint() const override { return {fontMetrics().height() + 10, 0}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStylePainter painter(this);
        QStyleOptionButton option;
        option.initFrom(this);
        painter.drawControl(QStyle::CE_PushButton, option);
        painter.rotate(90);
        painter.drawText(QRect(8, -width(), height(), width()), Qt::AlignVCenter, text());
    }
};

} // namespace

Foldable::Foldable(Pane* pane, const QString& name, bool startsFolded) : m_pane(pane), m_tab(new SideTab)
{
    auto* fold = new QToolButton;
    fold->setObjectName(u"fold-"_s + name);
    fold->setText(u"–"_s);
    fold->setAutoRaise(true);
    fold->setToolTip(tr("Fold this pane"));
    fold->setAccessibleName(fold->toolTip());
    pane->addToHeader(fold);
    m_tab->setObjectName(u"unfold-"_s + name);
    m_tab->setText(pane->title());
    m_tab->setToolTip(tr("Show this pane"));
    m_tab->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(pane);
    row->addWidget(m_tab);
    const QString key = u"folded-"_s + name;
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{fold, m_tab}) {
        connect(button, &QAbstractButton::clicked, this, [this, key, isFolded = button == fold] {
            preferences::setLayout(key, QByteArray::number(int{isFolded}));
            setFolded(isFolded);
            emit folded(isFolded);
        });
    }
    setFolded(preferences::layout(key).isEmpty() ? startsFolded : preferences::layout(key).toInt() != 0);
}

void Foldable::setFolded(bool isFolded)
{
    m_pane->setVisible(!isFolded);
    m_tab->setVisible(isFolded);
    setMaximumWidth(isFolded ? m_tab->sizeHint().width() : QWIDGETSIZE_MAX);
}

} // namespace shallot
