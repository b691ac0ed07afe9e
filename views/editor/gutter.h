#pragma once

#include <QTextBlock>
#include <QWidget>

namespace shallot {

class CodeView;

// Line numbers, the worst finding of each line, and the fold handles.
class Gutter : public QWidget {
public:
    explicit Gutter(CodeView& view);

    QSize sizeHint() const override;
    void unfoldAround(QTextBlock block);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void paintLine(QPainter& painter, const QTextBlock& block, int top) const;
    void toggleFold(const QTextBlock& start);

    CodeView& m_view;
};

} // namespace shallot
