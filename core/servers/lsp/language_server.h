#pragma once

#include "core/servers/lsp/served_project.h"

namespace shallot::lsp {

// The Language Server Protocol, 3.17. It needs an event loop, and never writes a document: the editor makes each edit.
class LanguageServer {
public:
    // The options' paths are projects beside the editor's workspace folders. With no language, the editor's is used.
    LanguageServer(OpenOptions options, std::optional<Language> language, rpc::Sender send,
                   std::function<void(int status)> exit);

    void handle(const rpc::Request& request);

private:
    using Answer = std::function<rpc::Outcome<Json>(const EditedFile&)>;

    Json initialize(const rpc::Params& params);
    void takeRequest(const Json& id, const rpc::Request& request);
    void takeNotification(const rpc::Request& request);
    // Once the review shows the text that was asked about.
    void answerAbout(const Json& id, const QString& uri, const Json& otherwise, const Answer& answer);
    void execute(const Json& id, const rpc::Params& params);

    void openFile(const rpc::Params& document);
    void changeFile(const rpc::Params& params);
    void closeFile(const QString& uri);
    void changeFolders(const rpc::Params& event);
    ServedProject* projectOf(const QString& path) const;
    void serve(const QString& path);

    void publishFor(ServedProject& project);
    void publish(const QString& uri, const Json& diagnostics, std::optional<int> version);

    enum class Stage : quint8 { Starting, Running, ShutDown };

    OpenOptions m_options;
    std::optional<Language> m_chosenLanguage;
    rpc::Sender m_send;
    std::function<void(int)> m_exit;
    Stage m_stage = Stage::Starting;
    Client m_client;
    QStringList m_folders;
    OpenFiles m_files;
    std::vector<std::unique_ptr<ServedProject>> m_projects;
    QHash<QString, Json> m_published; // by URI
    QMultiHash<const ServedProject*, QString> m_urisWithProblems;
    QSet<QString> m_shownFailures;
};

} // namespace shallot::lsp
