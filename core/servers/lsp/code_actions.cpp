#include "core/report/summary.h"
#include "core/servers/lsp/edited_file.h"
#include "core/text/diff.h"

namespace shallot::lsp {

namespace {

constexpr const char* quickFix = "quickfix";
constexpr const char* wholeRewrite = "refactor.rewrite";
constexpr const char* fixAll = "source.fixAll.shallot";

// Whole lines, so that no edit starts or ends within a character.
Json editTurning(const EditedFile& file, const QString& path, const SourceText& before, const SourceText& after)
{
    const QString& text = before.text();
    const TextEdit edit = difference(text, after.text());
    const Span lines{lineStartAt(text, edit.span.begin), lineEndAt(text, edit.span.end)};
    QString replacement =
        after.text().sliced(lines.begin, lines.length() + edit.replacement.size() - edit.span.length());
    if (file.openFiles.contains(path) ? file.openFiles[path].hasCrlf : before.characters().contains(u"\r\n"))
        replacement.replace(u'\n', u"\r\n"_s);
    return {{"range", Positions(text, file.client.unit).rangeOf(lines)}, {"newText", replacement}};
}

// The same change that the window would write, for the editor to make.
Result<Json> workspaceEditFor(const EditedFile& file, const Request& request)
{
    const QString reviewer = request.verdict == Verdict::Defer ? file.session.reviewer() : QString();
    return plan(file.review(), request, reviewer).and_then([&](const Step& step) -> Result<Json> {
        Json changes = Json::object();
        for (const auto& [path, splice] : step.changes) {
            const SourceText before = file.session.buffers().text(path);
            const auto after = before.spliced(splice);
            if (!after || before.package())
                return failure(Message{"decide.notEditable"}, path);
            changes[file.uriOf(path).toStdString()] = Json::array({editTurning(file, path, before, *after)});
        }
        if (changes.empty())
            return failure(Message{"decide.noChange"});
        return Json{{"changes", changes}};
    });
}

class ActionList {
public:
    ActionList(const EditedFile& file, QStringList wantedKinds) : m_file(file), m_wantedKinds(std::move(wantedKinds)) {}

    void addFor(const Finding& finding)
    {
        const QStringList names{finding.rule()->id, shortened(finding.excerpt(), 30)};
        if (finding.fix()) {
            const QString title =
                QStringList{finding.fix()->title(language()) + u':', shortened(m_file.review().previewOf(finding), 160),
                            finding.meaningChange(language())}
                    .join(u' ')
                    .trimmed();
            addEdit(quickFix, names.first() + u" · "_s + title, {{finding.id()}}, &finding);
        }
        if (finding.severity == Severity::Blocker || !isWanted(quickFix))
            return;
        const Item* item = m_file.review().itemOf(finding);
        if (finding.state == State::Open && item && item->layout.marker.style != CommentStyle::None)
            addEdit(quickFix, say("lsp.defer", language(), names), {{finding.id()}, Verdict::Defer}, &finding);
        const QString title = say("lsp.reject", language(), names);
        m_decisions.push_back({{"title", title},
                               {"kind", quickFix},
                               {"command",
                                {{"title", title},
                                 {"command", "shallot.reject"},
                                 {"arguments", Json::array({m_file.open.uri, finding.id()})}}}});
    }

    void addRewriteOf(ItemRef item)
    {
        const Improvement improvement = isWanted(wholeRewrite) ? m_file.review().improvementOf(item) : Improvement();
        if (improvement.changes.size() > 1)
            addEdit(wholeRewrite,
                    say("lsp.rewrite", language(), {shortened(textsOf(improvement.parts).join(u' '), 160)}),
                    {m_file.review().openIdsOf(item), Verdict::Rewrite});
    }

    // An editor may apply these on saving, with nobody to heed a warning.
    void addSafeFixes()
    {
        Request request;
        for (const Finding& finding : m_file.review().reviewed(m_file.index).findings) {
            const Item* item = m_file.review().itemOf(finding);
            if (finding.isFixableInBulk(Safety::Safe) && !(item && warningAbout(m_file.review(), *item)))
                request.findingIds << finding.id();
        }
        if (!request.findingIds.isEmpty())
            addEdit(fixAll, say("lsp.fixAll", language(), {QString::number(request.findingIds.size())}), request);
    }

    // The fixes come first.
    Json all() const
    {
        Json actions = m_edits;
        actions.insert(actions.end(), m_decisions.begin(), m_decisions.end());
        return actions;
    }

private:
    Language language() const { return m_file.client.language; }

    bool isWanted(const char* kind) const
    {
        const QString dotted = QString::fromLatin1(kind) + u'.';
        return m_wantedKinds.isEmpty() || std::ranges::any_of(m_wantedKinds, [&](const QString& wanted) {
                   return dotted.startsWith(wanted + u'.');
               });
    }

    void addEdit(const char* kind, QString title, const Request& request, const Finding* finding = nullptr)
    {
        if (!isWanted(kind))
            return;
        const QList<ChangeWarning> warnings = warningsFor(m_file.review(), request);
        if (!warnings.isEmpty())
            title += u' ' + warnings.first().in(language());
        Json action{{"title", title}, {"kind", kind}};
        if (finding)
            action["diagnostics"] = Json::array({diagnosticOf(m_file, *finding)});
        if (finding && request.verdict == Verdict::Accept)
            action["isPreferred"] = finding->isFixableInBulk(Safety::Safe) && warnings.isEmpty();
        // Planning reads the document again, and editors ask at every move of the cursor.
        if (m_file.client.resolvesEdits)
            action["data"] = {{"uri", m_file.open.uri},
                              {"verdict", verdictNames.nameOf(request.verdict)},
                              {"findings", jsonList(request.findingIds)}};
        else if (const auto edit = workspaceEditFor(m_file, request))
            action["edit"] = *edit;
        else
            return;
        (request.verdict == Verdict::Defer ? m_decisions : m_edits).push_back(std::move(action));
    }

    const EditedFile& m_file;
    QStringList m_wantedKinds;
    Json m_edits = Json::array();
    Json m_decisions = Json::array();
};

QStringList textsIn(const rpc::Params& list)
{
    QStringList texts;
    for (const rpc::Params& text : list)
        texts << text.get<QString>();
    return texts;
}

} // namespace

Json codeActionsAt(const EditedFile& file, const rpc::Params& params)
{
    constexpr qsizetype mostFindings = 12;
    ActionList actions(file, textsIn(params.value("/context/only"_json_pointer, rpc::Params())));
    QList<ItemRef> items;
    for (const Finding* finding : file.findingsAt(file.positions.spanOf(params.at("range"))).mid(0, mostFindings)) {
        actions.addFor(*finding);
        if (finding->where.isValid() && !items.contains(finding->where))
            items << finding->where;
    }
    for (const ItemRef item : std::as_const(items))
        actions.addRewriteOf(item);
    actions.addSafeFixes();
    return actions.all();
}

rpc::Outcome<Json> resolvedAction(const EditedFile& file, const rpc::Params& action)
{
    const rpc::Params& data = action.at("data");
    const Request request{textsIn(data.at("findings")),
                          verdictNames.valueOf(data.at("verdict").get<QString>()).value_or(Verdict::Accept)};
    const auto edit = workspaceEditFor(file, request);
    if (!edit)
        return tl::unexpected(rpc::Failure{rpc::Code::RequestFailed, edit.error().in(file.client.language)});
    Json resolved(action);
    resolved["edit"] = *edit;
    return resolved;
}

} // namespace shallot::lsp
