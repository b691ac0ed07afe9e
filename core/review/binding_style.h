#pragma once

#include "core/review/checked_document.h"

namespace shallot {

// By their indexes in the project. There are several where each is too short to have habits of its own.
using StyledDocuments = QMap<qsizetype, CheckedPtr>;

bool isCheckedStatement(const CheckedDocument& checked, qsizetype item);
// "“will”", as a message names it.
Bilingual titleOfForm(const QString& form, Language written);

// The words with which the statements of a document bind.
class BindingStyle {
public:
    BindingStyle() = default;
    // `kept` are the habits that the project keeps there.
    BindingStyle(const StyledDocuments& documents, const QStringList& kept);

    // The form of most; empty if none prevails.
    const QString& usual() const { return m_usual; }
    // A usual form that is not "shall", with enough cases to be departed from.
    bool hasOwnForm() const;
    bool uses(const QString& form) const { return m_forms.contains(form); }
    bool isKorean() const { return m_isKorean; }
    // The one habit that a Korean document's endings make, however few they are.
    bool isOfAllEndings(const QString& habit) const { return !habit.isEmpty() && habit == m_ofEndings; }
    // What a statement of that form is a case of in this document.
    QString habitOfForm(const QString& form) const;
    // Mixed wording that puzzles no reader: priorities, key words beside narrative, or a list of what users can do.
    bool isPlainMixture() const;
    // "“will” (12), “shall” (9)", the commonest first.
    Bilingual formsInUse() const;

private:
    void countKoreanForms(const StyledDocuments& documents);
    void settleKoreanForms(const QStringList& kept);

    QMap<QString, qsizetype> m_forms; // how many statements bind in each way
    QString m_usual;
    QString m_ofEndings;
    bool m_isKorean = false;
    bool m_definesKeyWords = false;
};

} // namespace shallot
