#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace shallot {

class SourceView;

// Finds as one types, and goes round the end.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(SourceView& editor);

    void activate();
    void findNext() { find(false, false); }
    void findPrevious() { find(true, false); }

private:
    void find(bool backwards, bool staysOnMatch);

    SourceView& m_editor;
    QLineEdit* m_field;
    QLabel* m_status;
};

} // namespace shallot
