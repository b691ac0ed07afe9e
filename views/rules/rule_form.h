#pragma once

#include "core/project/own_rule.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace shallot {

// The fields of one own rule. It shows only those that its kind has.
class RuleForm : public QWidget {
    Q_OBJECT

public:
    RuleForm();

    void setRule(const OwnRule& rule);
    OwnRule rule() const;
    void focusFirstField();

signals:
    void edited();

private:
    // Each field shows its part of a rule, and puts it back.
    struct Binding {
        QWidget* row;
        QList<RuleKind> kinds; // none: all
        std::function<void(const OwnRule&)> show;
        std::function<void(OwnRule&)> store;
    };

    void addChoices();
    void addSought();
    void addLimits();
    void addRow(const QString& label, const QString& name, const Binding& binding);
    QLineEdit* newLine(const QString& hint) const;
    QPlainTextEdit* newLines(const QString& hint, int lines);
    void addEntries(const QString& label, const QString& name, const QString& hint, RuleEntries OwnRule::*member,
                    const QList<RuleKind>& kinds = {});
    void addList(const QString& label, const QString& name, const QString& hint, QStringList OwnRule::*member,
                 const QList<RuleKind>& kinds = {});
    void addBoth(const QString& label, const QString& name, Bilingual OwnRule::*member,
                 const QList<RuleKind>& kinds = {});
    void addFlag(const QString& label, const QString& name, bool OwnRule::*member, const QList<RuleKind>& kinds);
    void noteEdit();
    void showKind();

    QGridLayout* m_grid; // the hidden rows of Qt 6.4's QFormLayout do not all come back
    QComboBox* m_kind;
    QPlainTextEdit* m_sought = nullptr;
    QLabel* m_syntax;
    QList<Binding> m_bindings;
    QHash<const QWidget*, QLabel*> m_captions;
    bool m_isShowing = false;
};

} // namespace shallot
