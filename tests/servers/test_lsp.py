import ast
import asyncio
import json
import unicodedata
from urllib.parse import unquote

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pytest_lsp import client_capabilities, make_test_lsp_client

NEEDS = """\
.. req:: Pump
   :id: SYS_1
   :status: draft

   The pump shall stop within 2 s.

.. req:: Valve
   :id: SYS_10
   :status: draft
   :satisfies: SYS_1

   The valve shall close within 1 s.
"""


class Editor:
    """pytest-lsp's client, with the capabilities of a real editor. It warns of answers that those do not allow."""

    def __init__(self, project):
        self.project = project
        self.client = make_test_lsp_client()
        self.version = 0

    async def start(self, like="neovim", encodings=None, locale="en", has_folder=True):
        capabilities = client_capabilities(like)
        capabilities.general = types.GeneralClientCapabilities(position_encodings=encodings)
        await self.client.start_io(self.project.cli, "lsp", "--reviewer", "tester")
        root = self.project.root.as_uri() if has_folder else None
        return await self.client.initialize_session(types.InitializeParams(capabilities, root_uri=root, locale=locale))

    async def until(self, name, holds=lambda diagnostics: True):
        uri = self.project.uri(name)
        for _ in range(3000):
            found = [list(value) for key, value in self.client.diagnostics.items() if same_uri(key, uri)]
            if found and holds(found[0]):
                return found[0]
            await asyncio.sleep(0.01)
        pytest.fail(f"the diagnostics stay {self.client.diagnostics}")

    async def open(self, name):
        item = types.TextDocumentItem(self.project.uri(name), "markdown", 0, self.project.read(name))
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return await self.until(name)

    def change(self, name, where, text):
        self.version += 1
        document = types.VersionedTextDocumentIdentifier(version=self.version, uri=self.project.uri(name))
        change = types.TextDocumentContentChangePartial(range=where, text=text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    def at(self, name, line, character):
        return {"text_document": types.TextDocumentIdentifier(self.project.uri(name)), "position": types.Position(line, character)}

    async def actions(self, name, where, only=None):
        document = types.TextDocumentIdentifier(self.project.uri(name))
        return await self.client.text_document_code_action_async(types.CodeActionParams(document, where, types.CodeActionContext([], only=only)))

    async def edit_of(self, name, action):
        resolved = action if action.edit else await self.client.code_action_resolve_async(action)
        (edit,) = resolved.edit.changes[self.project.uri(name)]
        return edit


def same_uri(one, other):
    return unquote(one) == unquote(other)


def span(line, start, end):
    return types.Range(types.Position(line, start), types.Position(line, end))


def codes(diagnostics):
    return [diagnostic.code for diagnostic in diagnostics]


@pytest.fixture
async def editor(project):
    started = Editor(project)
    yield started
    await started.client.shutdown_session()
    assert await started.client._server.wait() == 0
    await started.client.stop()


async def test_diagnostics_follow_typing_and_agree_with_the_review(project, editor):
    project.write("a.md", "- FR-1: The pump shall turn **quickly**.\n- FR-2: The fan shall run if possible.\n")
    await editor.start()
    shown = await editor.open("a.md")
    reviewed = [finding for finding in project.findings() if finding["severity"] != "note"]
    assert len(shown) == 2
    assert [(d.data["finding"], d.message, d.range.start.line + 1, d.range.start.character + 1) for d in shown] == [
        (f["id"], f["message"]["en"], f["line"], f["column"]) for f in reviewed
    ]
    before = project.files()
    editor.change("a.md", span(0, 28, 39), "within 2 s")
    assert codes(await editor.until("a.md", lambda found: len(found) == 1)) == ["R8"]
    editor.client.text_document_did_close(types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(project.uri("a.md"))))
    await editor.until("a.md", lambda found: not found)
    assert project.files() == before


@pytest.mark.parametrize("encoding, codec, width", [("utf-16", "utf-16-le", 2), ("utf-8", "utf-8", 1), ("utf-32", "utf-32-le", 4)])
@pytest.mark.parametrize("form", ["NFC", "NFD"])
async def test_positions_in_hangul(project, editor, encoding, codec, width, form):
    start, word, end = (unicodedata.normalize(form, part) for part in ("- FR-1: 😀 제어기는 밝기를 ", "적절히", " 조절해야 한다."))
    project.write("a.md", "# 사양\r\n\r\n" + start + word + end + "\r\n")
    result = await editor.start(encodings=[encoding], locale="ko")
    assert result.capabilities.position_encoding == encoding
    (vague,) = [found for found in await editor.open("a.md") if found.code == "R7"]
    assert vague.range == span(2, len(start.encode(codec)) // width, len((start + word).encode(codec)) // width)
    assert "“적절히”" in vague.message and "니다" in vague.message
    editor.change("a.md", vague.range, "충분히")
    await editor.until("a.md", lambda found: any("“충분히”" in one.message for one in found))


@pytest.mark.parametrize("like", ["neovim", "visual-studio-code", "emacs", "neovim@v0.6.1"])
async def test_a_fix_is_the_one_that_the_window_writes(project, editor, like):
    project.write("shallot.yaml", "own_rules:\n  ACME-PLAIN: {words: {utilize: use}}\n")
    project.write("a.md", "# Pump\r\n\r\n- FR-1: The pump shall *utilize* the bus.\r\n")
    await editor.start(like)
    (own,) = await editor.open("a.md")
    fix, defer, reject = await editor.actions("a.md", own.range)
    assert fix.title == "ACME-PLAIN · Fix to review: The pump shall use the bus."
    assert "Defer" in defer.title and "Reject" in reject.title
    edit = await editor.edit_of("a.md", fix)
    assert edit.range == span(2, 0, 41)
    project.run("decide", own.data["finding"], "accept")
    assert project.read("a.md") == f"# Pump\r\n\r\n{edit.new_text}\r\n"


async def test_only_safe_fixes_are_applied_on_saving(project, editor):
    project.write("a.md", "- FR-1: The pump shall stop the the fan.\n- FR-2: The lamp should blink.\n")
    await editor.start()
    await editor.open("a.md")
    (everything,) = await editor.actions("a.md", span(0, 0, 0), only=["source.fixAll"])
    assert (await editor.edit_of("a.md", everything)).new_text == "- FR-1: The pump shall stop the fan."
    question = (await editor.actions("a.md", span(1, 18, 18), only=["quickfix"]))[0]
    assert "Changes the meaning" in question.title and not question.is_preferred


async def test_decisions_go_both_ways(project, editor):
    project.write("a.md", "- FR-1: The pump shall turn quickly.\n- FR-2: The fan shall run if possible.\n- FR-3: The lamp shall blink, etc.\n")
    await editor.start()
    first, second, third = await editor.open("a.md")
    project.run("decide", first.data["finding"], "reject")
    await editor.until("a.md", lambda found: codes(found) == ["R8", "R9"])

    # lsprotocol takes every action with a command for a bare command, and turns the nested one into its repr.
    command = ast.literal_eval((await editor.actions("a.md", second.range))[-1].command)
    await editor.client.workspace_execute_command_async(types.ExecuteCommandParams(command["command"], command["arguments"]))
    await editor.until("a.md", lambda found: codes(found) == ["R9"])
    assert [finding["state"] for finding in project.findings() if finding["rule"] == "R8"] == ["rejected"]

    marker = await editor.edit_of("a.md", (await editor.actions("a.md", third.range))[-2])
    editor.change("a.md", marker.range, marker.new_text)
    (deferred,) = await editor.until("a.md", lambda found: found[0].severity == types.DiagnosticSeverity.Hint)
    assert deferred.message.endswith("(Deferred)")


async def test_hover_explains_and_keeps_text_as_text(project, editor):
    project.write("shallot.yaml", "glossary: {BCM: 'body [control](command:x) module'}\n")
    project.write("needs.rst", NEEDS)
    project.write("a.md", "- FR-1: The BCM shall stop quickly.\n\nSYS_10의 설명.\n")
    await editor.start()
    await editor.open("a.md")

    async def hover(line, character):
        found = await editor.client.text_document_hover_async(types.HoverParams(**editor.at("a.md", line, character)))
        return found and found.contents.value

    assert "R7" in await hover(0, 30) and "**Why" in await hover(0, 30)
    assert "body" in await hover(0, 13) and r"\[control]" in await hover(0, 13)
    assert "The valve shall close within 1 s." in await hover(2, 2)
    assert await hover(0, 18) is None


async def test_completion(project, editor):
    project.write("shallot.yaml", "glossary: {headlamp: {means: front lamp, avoid: [frontlight]}, 전조등: 앞 등}\n"
                                  "own_rules:\n  ACME-FORM: {template: 'Upon …, <subject> shall (send|store) …'}\n")
    project.write("needs.rst", NEEDS)
    project.write("a.md", "sys_1 fro 전조 Whe Up\n")
    await editor.start()
    await editor.open("a.md")

    async def offered(character):
        found = await editor.client.text_document_completion_async(types.CompletionParams(**editor.at("a.md", 0, character)))
        return [item.text_edit.new_text for item in found.items]

    assert await offered(5) == ["SYS_1", "SYS_10"]
    assert await offered(9) == ["headlamp"]
    assert await offered(12) == ["전조등"]
    assert (await offered(16))[0] == "When ${1:trigger}, the ${2:system} shall ${3:response} within ${4:time}."
    assert await offered(19) == ["Upon ${1:…}, ${2:subject} shall ${3|send,store|} ${4:…}"]


async def test_definition_and_references(project, editor):
    project.write("needs.rst", NEEDS)
    project.write("a.md", "자세한 내용은 SYS_1에 있다. See SYS_10 and SYS_1.\n")
    await editor.start()
    await editor.open("a.md")
    (defined,) = await editor.client.text_document_definition_async(types.DefinitionParams(**editor.at("a.md", 0, 10)))
    assert same_uri(defined.uri, project.uri("needs.rst")) and defined.range == span(1, 8, 13)
    params = types.ReferenceParams(context=types.ReferenceContext(False), **editor.at("a.md", 0, 10))
    places = await editor.client.text_document_references_async(params)
    assert [place.range for place in places] == [span(0, 8, 13), span(0, 34, 39), span(9, 15, 20)]


async def test_the_disk_is_followed(project, editor):
    project.write("a.md", "- FR-1: The pump shall utilize the bus.\n")
    await editor.start()
    assert await editor.open("a.md") == []
    project.write("shallot.yaml", "own_rules:\n  ACME-PLAIN:\n    pattern: (utilize\n")
    (wrong,) = await editor.until("shallot.yaml", bool)
    assert wrong.range.start.line == 2 and "closing" in wrong.message
    project.write("shallot.yaml", "own_rules:\n  ACME-PLAIN:\n    pattern: utilize\n")
    await editor.until("a.md", lambda found: codes(found) == ["ACME-PLAIN"])
    await editor.until("shallot.yaml", lambda found: not found)
    project.write("b.md", "- FR-7: The lamp shall blink quickly.\n")
    item = types.TextDocumentItem(project.uri("b.md"), "markdown", 0, "- FR-7: The lamp shall blink if possible.\n")
    editor.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
    await editor.until("b.md", lambda found: codes(found) == ["R8"])


async def test_a_file_with_no_folder(project, editor):
    project.write("a.md", "- FR-1: The pump shall turn quickly.\n")
    await editor.start(has_folder=False)
    assert codes(await editor.open("a.md")) == ["R7"]


def framed(body):
    return b"Content-Length: %d\r\n\r\n" % len(body) + body


@pytest.mark.parametrize("make", [
    lambda: framed(b'{"jsonrpc": "2.0", "method": '),
    lambda: framed(b'"\xc7\xd1"'),
    lambda: framed(b"[" * 200_000),
    lambda: framed(b'{"jsonrpc": "2.0", "method": "textDocument/didChange", "params": 7}'),
    lambda: framed(json.dumps({"jsonrpc": "2.0", "method": "x", "params": {"text": "a" * 40_000_000}}).encode()),
    lambda: b"Content-Length: many\r\n\r\n{}",
], ids=["cut off", "CP949", "deep", "wrong parameters", "40 MB", "no length"])
async def test_a_bad_message_is_told_of_and_passed_over(project, editor, make):
    project.write("a.md", "- FR-1: The pump shall turn quickly.\n")
    await editor.start()
    await editor.open("a.md")
    # The client would take the error, which answers none of its requests, for the end of the session.
    editor.client.report_server_error = lambda error, source: None
    editor.client._server.stdin.write(make())
    editor.change("a.md", span(0, 28, 35), "if possible")
    await editor.until("a.md", lambda found: codes(found) == ["R8"])
    assert "could not read a message" in editor.client.messages[0].message


async def test_a_wrong_request_gets_its_error(project, editor):
    project.write("a.md", "- FR-1: The pump shall turn quickly.\n")
    await editor.start()
    await editor.open("a.md")
    for method, params, code in [("shallot/none", {}, -32601), ("workspace/executeCommand", types.ExecuteCommandParams("rm", ["a"]), -32602),
                                 ("workspace/executeCommand", types.ExecuteCommandParams("shallot.reject", [project.uri("a.md"), "none"]), -32803)]:
        with pytest.raises(JsonRpcException) as raised:
            await editor.client.protocol.send_request_async(method, params)
        assert raised.value.code == code
    assert await editor.client.text_document_hover_async(types.HoverParams(**editor.at("a.md", 2**31 - 1, 2**31 - 1))) is None
