#pragma once

#include "core/review/session.h"
#include "core/servers/lsp/positions.h"

namespace shallot::lsp {

// What the client has said of itself.
struct Client {
    Language language = Language::English;
    ColumnUnit unit = ColumnUnit::Utf16;
    bool showsNotes = false;
    bool takesSnippets = false;
    bool takesMarkdown = false;
    bool resolvesEdits = false;
};

// A file as the editor has it.
struct OpenFile {
    QString uri;
    QString text; // with "\n" for every line end
    int version = 0;
    bool hasCrlf = false;
};

// By path.
using OpenFiles = QHash<QString, OpenFile>;

// An open file that is a document of a project, with all that an answer about it needs.
struct EditedFile {
    Session& session;
    const Client& client;
    const OpenFiles& openFiles;
    const OpenFile& open;
    qsizetype index; // of the document
    Positions positions;

    const Review& review() const { return *session.review(); }
    const Document& document() const { return review().project().document(index); }
    // As the client spells it, if it has the file open.
    QString uriOf(const QString& path) const;

    // Those that the window lists as still standing.
    QList<const Finding*> shownFindings() const;
    // One at the top for a finding about the whole document.
    QList<Span> spansOf(const Finding& finding) const;
    // Those that the span touches, at an end too.
    QList<const Finding*> findingsAt(Span span) const;
};

// Empty unless it names a local file. Links among its folders are followed, so that each file has one path.
QString pathOfUri(const QString& uri);

Json diagnosticOf(const EditedFile& file, const Finding& finding);
Json diagnosticsOf(const EditedFile& file);
Json diagnosticOf(const Error& error, Language language, bool isWarning = false);

Json codeActionsAt(const EditedFile& file, const rpc::Params& params);
// With its edit.
rpc::Outcome<Json> resolvedAction(const EditedFile& file, const rpc::Params& action);
// That of shallot.yaml, and then those of the documents.
Glossary glossaryOf(const Project& project);
Json hoverAt(const EditedFile& file, qsizetype offset);
// The review may be of an older text.
Json completionsAt(const EditedFile& file, qsizetype offset);

// The id of an item that stands at the offset, without a Korean particle or a full stop. Empty if there is none.
Span idAt(const EditedFile& file, qsizetype offset);
Json definitionAt(const EditedFile& file, qsizetype offset);
Json referencesAt(const EditedFile& file, qsizetype offset, bool withDefinition);

} // namespace shallot::lsp
