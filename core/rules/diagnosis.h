#pragma once

#include "core/base/boxed.h"
#include "core/base/message.h"
#include "core/project/project.h"
#include "core/rules/catalogue.h"
#include "core/rules/fault_details.h"

namespace shallot {

// The words that a fault is in.
struct FaultLocation {
    // Spans in the statement's plain text stay right when the item moves.
    enum class Text : quint8 { Source, Statement };

    QList<Span> spans;
    int part = 0; // of the document
    Text text = Text::Source;

    static FaultLocation inSource(Span span, int part = 0) { return {{span}, part, Text::Source}; }
    static FaultLocation inStatement(Span span, int part = 0) { return {{span}, part, Text::Statement}; }
    bool isInStatement() const { return text == Text::Statement; }
};

// What a rule has found. Once its document is checked it never changes, and every review shares it.
struct Diagnosis {
    QString id;
    const Rule* rule = nullptr;
    QString variant; // names its texts and its severity in the catalogue
    Severity severity = Severity::Minor;
    std::optional<Party> asksFor; // a fix would be offered if this name were configured
    QString excerpt;
    QString quotation;     // for the message, where the excerpt is only a piece of a Korean predicate
    QString distinction;   // what its id hashes beside the key, the rule and the excerpt
    QStringList arguments; // for the message, after the excerpt
    Boxed<FaultDetail> detail;

    // No item for a fault of a document. No document for one of the project, or where the rule saw only one document.
    ItemRef where;
    FaultLocation location;
    QList<ItemRef> related; // the other items that it involves

    Boxed<Fix> fix;
    TextEdits slot;           // where only a value is missing: the statement, or else the source, with a place for it
    Boxed<MarkerSlot> marker; // only if it is not the item's
    QString habit;            // what it would be a case of, if much of its document did the same
    QString summaryId;        // of the finding that stands for it, where the rule's own findings were folded

    // Null if its detail is of another kind.
    template<class Detail>
    const Detail* as() const
    {
        return std::get_if<Detail>(detail.get());
    }
    void setDetail(const FaultDetail& known);

    const QStringList& criteria() const { return rule->variant(variant).criteria; }
    // The id that it has where its item or document has that key. It hashes content alone, so that it survives edits
    // elsewhere and rewordings of the message.
    QString idWith(QStringView key) const;
    QString message(Language language) const;
    QString advice(Language language) const;
    // The same fault in the same words, wherever they have moved to.
    bool isLike(const Diagnosis& other) const
    {
        return rule == other.rule && excerpt.compare(other.excerpt, Qt::CaseInsensitive) == 0;
    }
    QList<Span> sourceSpans(const Document& document) const;
};

using DiagnosisPtr = std::shared_ptr<const Diagnosis>;

} // namespace shallot
