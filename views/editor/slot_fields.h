#pragma once

#include <QTextCursor>
#include <QWidget>

class QFormLayout;

namespace shallot {

class CodeView;

// A field for each slot in an editor's text. What is typed into one takes the slot's place at once.
class SlotFields : public QWidget {
    Q_OBJECT

public:
    explicit SlotFields(CodeView& editor);

    // Slots that `known` has too are the author's own words. An empty text hides the fields.
    void offer(const QString& known);
    // Null if there is none.
    QWidget* firstField() const;
    bool isEmpty() const { return m_slots.isEmpty(); }

private:
    struct Slot {
        QString name;
        QTextCursor place;
    };

    void rebuild();
    void fill(qsizetype index, const QString& value);
    void mark(qsizetype current);

    CodeView& m_editor;
    QFormLayout* m_form;
    QString m_known;
    QList<Slot> m_slots;
    bool m_isFilling = false;
};

} // namespace shallot
