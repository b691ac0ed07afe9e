#include "core/servers/lsp/language_server.h"

#include "core/base/paths.h"
#include "core/base/version.h"
#include "core/formats/format.h"

#include <QDir>
#include <QUrl>

namespace shallot::lsp {

namespace {

using rpc::Code;
using rpc::Params;

// A client may leave out any part of what it says of itself, or give null for it.
Params memberAt(const Params& params, const char* pointer)
{
    const Params::json_pointer path(pointer);
    return params.contains(path) ? params.at(path) : Params();
}

bool isListed(const Params& list, const char* wanted)
{
    return std::ranges::any_of(list, [wanted](const Params& entry) { return entry == wanted; });
}

Client clientOf(const Params& params, std::optional<Language> chosen)
{
    Client client{
        .showsNotes = memberAt(params, "/initializationOptions/notes") == true,
        .takesSnippets =
            memberAt(params, "/capabilities/textDocument/completion/completionItem/snippetSupport") == true,
        .takesMarkdown = isListed(memberAt(params, "/capabilities/textDocument/hover/contentFormat"), "markdown"),
        .resolvesEdits =
            isListed(memberAt(params, "/capabilities/textDocument/codeAction/resolveSupport/properties"), "edit")};
    const Params locale = memberAt(params, "/locale");
    const auto editors = locale.is_string() ? languageFromCode(locale.get<QString>().left(2)) : std::nullopt;
    client.language = chosen.value_or(editors.value_or(systemLanguage()));
    // In the order of the client's liking.
    for (const Params& name : memberAt(params, "/capabilities/general/positionEncodings")) {
        if (const auto unit = columnUnitNames.valueOf(name.get<QString>())) {
            client.unit = *unit;
            break;
        }
    }
    return client;
}

QString uriIn(const Params& params)
{
    return params.at("textDocument").at("uri");
}

tl::unexpected<rpc::Failure> refusal(Code code, const QString& cause)
{
    return tl::unexpected(rpc::Failure{code, cause});
}

} // namespace

LanguageServer::LanguageServer(OpenOptions options, std::optional<Language> language, rpc::Sender send,
                               std::function<void(int)> exit)
    : m_options(std::move(options)), m_chosenLanguage(language), m_send(std::move(send)), m_exit(std::move(exit))
{
    for (const QString& path : std::as_const(m_options.paths))
        m_folders << realPathOf(path);
}

void LanguageServer::handle(const rpc::Request& request)
{
    const auto outcome = rpc::withCheckedParams([&]() -> rpc::Outcome<Json> {
        if (request.failure)
            return tl::unexpected(*request.failure);
        if (request.id)
            takeRequest(*request.id, request);
        else
            takeNotification(request);
        return Json();
    });
    if (outcome)
        return;
    // What cannot be read may have been a change of the text, so the user must hear of it.
    if (!request.id || request.id->is_null())
        m_send(rpc::notification(
            "window/showMessage",
            {{"type", 2}, {"message", say("lsp.unreadMessage", m_client.language, {outcome.error().message})}}));
    if (request.id)
        m_send(rpc::response(*request.id, outcome));
}

Json LanguageServer::initialize(const Params& params)
{
    m_client = clientOf(params, m_chosenLanguage);
    for (const Params& folder : memberAt(params, "/workspaceFolders"))
        m_folders << pathOfUri(folder.at("uri"));
    if (const Params root = memberAt(params, "/rootUri"); root.is_string())
        m_folders << pathOfUri(root);
    m_folders.removeAll(QString());
    m_stage = Stage::Running;
    const Json capabilities{
        {"positionEncoding", columnUnitNames.nameOf(m_client.unit)},
        {"textDocumentSync", {{"openClose", true}, {"change", 2}, {"save", true}}},
        {"hoverProvider", true},
        {"completionProvider", Json::object()},
        {"definitionProvider", true},
        {"referencesProvider", true},
        {"codeActionProvider",
         {{"codeActionKinds", {"quickfix", "refactor.rewrite", "source.fixAll.shallot"}}, {"resolveProvider", true}}},
        {"executeCommandProvider", {{"commands", Json::array({"shallot.reject"})}}},
        {"workspace", {{"workspaceFolders", {{"supported", true}, {"changeNotifications", true}}}}}};
    return {{"capabilities", capabilities}, {"serverInfo", {{"name", "Shallot"}, {"version", version()}}}};
}

void LanguageServer::takeRequest(const Json& id, const rpc::Request& request)
{
    const std::string& method = request.method;
    const Params& params = request.params;
    const auto respond = [&](const rpc::Outcome<Json>& outcome) { m_send(rpc::response(id, outcome)); };
    const auto atPosition = [&](const Json& otherwise,
                                const std::function<Json(const EditedFile&, qsizetype)>& answer) {
        answerAbout(id, uriIn(params), otherwise, [answer, position = params.at("position")](const EditedFile& file) {
            return answer(file, file.positions.offsetOf(position));
        });
    };
    if (m_stage == Stage::Starting) {
        respond(method == "initialize" ? rpc::Outcome<Json>(initialize(params))
                                       : refusal(Code::NotInitialized, u"Initialize the server first."_s));
    } else if (m_stage == Stage::ShutDown || method == "initialize") {
        respond(refusal(Code::InvalidRequest, u"The server has been initialized or shut down already."_s));
    } else if (method == "shutdown") {
        m_stage = Stage::ShutDown;
        respond(Json());
    } else if (method == "textDocument/hover") {
        atPosition(Json(), hoverAt);
    } else if (method == "textDocument/definition") {
        atPosition(Json(), definitionAt);
    } else if (method == "textDocument/references") {
        atPosition(Json(), [withDefinition = memberAt(params, "/context/includeDeclaration")
                                             == true](const EditedFile& file, qsizetype offset) {
            return referencesAt(file, offset, withDefinition);
        });
    } else if (method == "textDocument/completion") {
        // It is asked for while typing, and cannot wait for a review.
        const QString path = pathOfUri(uriIn(params));
        const auto file = projectOf(path) ? projectOf(path)->file(path) : std::nullopt;
        respond(file ? completionsAt(*file, file->positions.offsetOf(params.at("position"))) : Json());
    } else if (method == "textDocument/codeAction") {
        answerAbout(id, uriIn(params), Json(),
                    [params](const EditedFile& file) { return codeActionsAt(file, params); });
    } else if (method == "codeAction/resolve") {
        const Params uri = memberAt(params, "/data/uri");
        answerAbout(id, uri.is_null() ? QString() : uri.get<QString>(), Json(params),
                    [params](const EditedFile& file) { return resolvedAction(file, params); });
    } else if (method == "workspace/executeCommand") {
        execute(id, params);
    } else {
        respond(refusal(Code::MethodNotFound, u"There is no such method."_s));
    }
}

void LanguageServer::takeNotification(const rpc::Request& request)
{
    const std::string& method = request.method;
    if (method == "exit")
        m_exit(m_stage == Stage::ShutDown ? 0 : 1);
    if (m_stage != Stage::Running)
        return;
    if (method == "textDocument/didOpen") {
        openFile(request.params.at("textDocument"));
    } else if (method == "textDocument/didChange") {
        changeFile(request.params);
    } else if (method == "textDocument/didClose") {
        closeFile(uriIn(request.params));
    } else if (method == "workspace/didChangeWorkspaceFolders") {
        changeFolders(request.params.at("event"));
    } else if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
        for (const auto& project : m_projects)
            project->checkDisk();
        for (const QString& path : m_files.keys())
            serve(path);
    }
}

void LanguageServer::answerAbout(const Json& id, const QString& uri, const Json& otherwise, const Answer& answer)
{
    const QString path = pathOfUri(uri);
    ServedProject* project = projectOf(path);
    if (!project) {
        m_send(rpc::response(id, otherwise));
        return;
    }
    project->whenReady([this, id, path, project, otherwise, answer, asked = m_files.value(path).text] {
        m_send(rpc::response(id, rpc::withCheckedParams([&]() -> rpc::Outcome<Json> {
                                 const auto file = project->file(path);
                                 if (file && file->open.text != asked)
                                     return refusal(Code::ContentModified, u"The text has changed since."_s);
                                 return file ? answer(*file) : otherwise;
                             })));
    });
}

void LanguageServer::execute(const Json& id, const Params& params)
{
    const Params& arguments = params.at("arguments");
    ServedProject* project = projectOf(pathOfUri(arguments.at(0)));
    if (params.at("command") != "shallot.reject" || !project) {
        m_send(rpc::response(id, refusal(Code::InvalidParams, u"There is no such command or file."_s)));
        return;
    }
    const Request request{{arguments.at(1).get<QString>()},
                          Verdict::Reject,
                          arguments.size() > 2 ? arguments.at(2).get<QString>() : QString()};
    project->whenReady([this, id, project, request] {
        const auto decided = project->decide(request);
        m_send(rpc::response(id, decided ? rpc::Outcome<Json>(Json())
                                         : refusal(Code::RequestFailed, decided.error().in(m_client.language))));
    });
}

void LanguageServer::openFile(const Params& document)
{
    const QString path = pathOfUri(document.at("uri"));
    const auto text = document.at("text").get<QString>();
    if (path.isEmpty())
        return;
    m_files[path] = {document.at("uri"), withLineFeeds(text), document.value("version", 0), text.contains(u"\r\n")};
    m_published.remove(m_files[path].uri);
    serve(path);
}

void LanguageServer::changeFile(const Params& params)
{
    const QString path = pathOfUri(uriIn(params));
    if (!m_files.contains(path))
        return;
    // A change that cannot be read leaves the text as it was.
    OpenFile file = m_files[path];
    for (const Params& change : params.at("contentChanges")) {
        const auto text = change.at("text").get<QString>();
        const Params range = memberAt(change, "/range");
        const Span span =
            range.is_null() ? Span{0, file.text.size()} : Positions(file.text, m_client.unit).spanOf(range);
        file.text.replace(span.begin, span.length(), withLineFeeds(text));
        file.hasCrlf = text.contains(u'\n') ? text.contains(u"\r\n") : file.hasCrlf;
    }
    file.version = params.at("textDocument").value("version", 0);
    m_files[path] = file;
    serve(path);
}

void LanguageServer::closeFile(const QString& uri)
{
    const QString path = pathOfUri(uri);
    if (!m_files.remove(path))
        return;
    if (m_published.contains(uri))
        publish(uri, Json::array(), {});
    m_published.remove(uri);
    if (ServedProject* project = projectOf(path))
        project->takeText(path);
}

void LanguageServer::changeFolders(const Params& event)
{
    for (const Params& folder : memberAt(event, "/removed"))
        m_folders.removeAll(pathOfUri(folder.at("uri")));
    for (const Params& folder : memberAt(event, "/added"))
        m_folders << pathOfUri(folder.at("uri"));
    m_folders.removeAll(QString());
}

ServedProject* LanguageServer::projectOf(const QString& path) const
{
    const auto found = std::ranges::find_if(m_projects, [&](const auto& project) { return project->covers(path); });
    return found == m_projects.end() ? nullptr : found->get();
}

// A project is read when the first of its files is opened. A file in no folder of the editor's is a project by itself.
void LanguageServer::serve(const QString& path)
{
    if (ServedProject* project = projectOf(path)) {
        project->takeText(path);
        return;
    }
    const auto holdsFile = [&](const QString& folder) { return path == folder || path.startsWith(folder + u'/'); };
    const auto folder = std::ranges::find_if(std::as_const(m_folders), holdsFile);
    const bool isSetting = path.endsWith(u"/shallot.yaml") && folder != m_folders.cend();
    if (!isSetting && (!formatFor(path) || !QFileInfo::exists(path)))
        return;
    OpenOptions options = m_options;
    options.paths = {folder == m_folders.cend() ? path : *folder};
    m_projects.push_back(std::make_unique<ServedProject>(options, m_client, m_files,
                                                         [this](ServedProject& project) { publishFor(project); }));
}

void LanguageServer::publishFor(ServedProject& project)
{
    // Of settings, profiles and logs. What was said of them before is taken back.
    QHash<QString, Json> problems;
    for (const QString& uri : m_urisWithProblems.values(&project))
        problems[uri] = Json::array();
    const auto addProblem = [&](const Error& error, bool isWarning) {
        const QString path = QDir(project.root()).absoluteFilePath(error.file);
        const QString uri =
            m_files.contains(path) ? m_files[path].uri : QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded);
        if (QFileInfo(path).isFile())
            problems[uri].push_back(diagnosticOf(error, m_client.language, isWarning));
    };
    for (const Error& warning : project.warnings())
        addProblem(warning, true);
    if (const auto& failure = project.failure()) {
        addProblem(*failure, false);
        if (const QString text = failure->in(m_client.language); !m_shownFailures.contains(text))
            m_send(rpc::notification("window/showMessage",
                                     {{"type", 1}, {"message", u"Shallot: "_s + *m_shownFailures.insert(text)}}));
    }
    for (auto open = m_files.cbegin(); open != m_files.cend(); ++open) {
        if (projectOf(open.key()) != &project)
            continue;
        if (const auto file = project.file(open.key())) {
            problems.remove(open->uri);
            publish(open->uri, diagnosticsOf(*file), open->version);
        } else if (m_published.contains(open->uri) && !problems.contains(open->uri)) {
            publish(open->uri, Json::array(), open->version);
        }
    }
    m_urisWithProblems.remove(&project);
    for (auto problem = problems.cbegin(); problem != problems.cend(); ++problem) {
        if (!problem->empty())
            m_urisWithProblems.insert(&project, problem.key());
        publish(problem.key(), *problem, {});
    }
}

void LanguageServer::publish(const QString& uri, const Json& diagnostics, std::optional<int> version)
{
    Json params{{"uri", uri}, {"diagnostics", diagnostics}};
    if (version)
        params["version"] = *version;
    if (m_published.value(uri) == params)
        return;
    m_send(rpc::notification("textDocument/publishDiagnostics", params));
    m_published[uri] = std::move(params);
}

} // namespace shallot::lsp
