import json
import subprocess

import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.types import Implementation

SPEC = """\
- FR-1: When the tank is full, the pump shall stop quickly.
- FR-2: 문이 열리면, 제어기는 팬을 정지한다.
- FR-3: The crane shall lift 900 kg.
"""


@pytest.fixture(params=["legacy", "auto"])
def connect(request, project):
    """The official SDK, with the handshake and without."""
    project.write("spec.md", SPEC)
    server = StdioServerParameters(command=project.cli, args=["mcp", str(project.root), "--lang", "en"])
    return lambda: Client(server, mode=request.param, client_info=Implementation(name="Drafter", version="1"))


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content[0].text
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


async def refusal(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error
    return result.content[0].text


async def test_reading_writes_nothing(project, connect):
    before = project.files()
    async with connect() as client:
        tools = (await client.list_tools()).tools
        assert [tool.name for tool in tools if not tool.annotations.read_only_hint] == ["propose_rewrite", "propose_answer", "propose_finding"]
        assert (await call(client, "describe_project"))["documents"][0]["requirements"] == 3
        page = await call(client, "list_requirements", limit=2)
        assert (page["total"], page["next_offset"], page["requirements"][1]["text"]) == (3, 2, "문이 열리면, 제어기는 팬을 정지한다.")
        assert [one["id"] for one in (await call(client, "list_requirements", filter="crane"))["requirements"]] == ["FR-3"]
        assert (await call(client, "get_requirement", requirement="FR-2"))["rewrite"] == ["문이 열린 경우, 제어기는 팬을 정지해야 한다."]
        findings = (await call(client, "list_findings"))["findings"]
        assert [one["id"] for one in findings] == [one["id"] for one in project.findings() if one["severity"] != "note"]
        assert (await call(client, "get_finding", finding=findings[0]["id"]))["explanation"][0].startswith("Why")
        draft = await call(client, "check_draft", text="The lamp shall blink if possible.")
        assert "R8" in [one["rule"] for one in draft["findings"]]
    assert project.files() == before


async def test_a_rewrite_passes_the_guard_and_waits(project, connect):
    async with connect() as client:
        proposal = {"requirement": "FR-1", "reason": "SYS-4 gives 2 s."}
        better = "When the tank is full, the pump shall stop within 2 s."
        everything = ["conditions", "force", "actor", "action", "ability", "quantities", "names", "words", "order", "split"]
        assert "not declared: quantities, words" in await refusal(client, "propose_rewrite", text=better, **proposal)
        for text, cause in [(better.replace("shall", "shall not"), "negation"), ("The pump shall stop within 2 s.", "condition"),
                            (better.replace("within 2 s", "if possible"), "R8"), (better.replace("2 s", "⟨time⟩"), "⟨time⟩")]:
            assert cause in await refusal(client, "propose_rewrite", text=text, changes=everything, **proposal)
        assert list(project.files()) == ["spec.md"]

        made = await call(client, "propose_rewrite", text=better, changes=["quantities", "words"], **proposal)
        assert made["changes"]["quantities"] == {"before": [], "after": ["2 s"]}
        assert [one["rule"] for one in made["resolved"]] == ["R7"]
        assert made["recorded_as"] == "Drafter (assistant)" and project.read("spec.md") == SPEC
        assert all(name == "spec.md" or name.startswith(".shallot/reviews/") for name in project.files())

        project.run("proposals", "--apply", made["proposal"])
        assert (await call(client, "get_requirement", requirement="FR-1"))["text"] == better
        assert (await call(client, "list_proposals"))["proposals"][0]["status"] == "adopted"


async def test_answers_and_findings_decide_nothing(project, connect):
    async with connect() as client:
        before = project.findings()
        asked = await call(client, "list_questions", requirement="FR-3")
        await call(client, "propose_answer", question=asked["questions"][-1]["id"], answer="no", reason="It has no source.")
        raised = await call(client, "propose_finding", requirement="FR-3", words="900 kg", severity="major", reason="The hook bears 500 kg.")
        assert await call(client, "list_questions", requirement="FR-3") == asked
        assert project.findings() == before
        project.run("proposals", "--answer", raised["proposal"], "--reason", "It is a new hook.")
        own = (await call(client, "list_proposals"))["proposals"]
        assert [(one["status"], one["reply"]) for one in own] == [("waiting", None), ("declined", "It is a new hook.")]


async def test_nothing_outside_the_project_is_read(project, connect):
    secret = project.root.parent / "secret.md"
    secret.write_text("- TOP-1: The vault shall open at noon.\n")
    (project.root / "link.md").symlink_to(secret)
    async with connect() as client:
        said = [json.dumps(await call(client, tool)) for tool in ("describe_project", "list_requirements", "list_findings", "list_questions")]
        said += [await refusal(client, "get_requirement", requirement=name) for name in ("TOP-1", "../secret.md#TOP-1", str(secret))]
        assert "vault" not in "".join(said)


async def test_wrong_calls(project, connect):
    async with connect() as client:
        with pytest.raises(MCPError):
            await client.call_tool("sign_off", {})
        for tool, arguments in [("get_requirement", {}), ("get_requirement", {"requirement": 5}), ("list_findings", {"limit": 10**6}),
                                ("list_findings", {"path": "/"}), ("check_draft", {"text": "a " * 1_000_000}),
                                ("propose_answer", {"question": "x", "answer": "maybe", "reason": "r"})]:
            assert "do not fit the tool" in await refusal(client, tool, **arguments)
        assert "zz" in await refusal(client, "propose_finding", requirement="FR-3", words="zz", reason="r")
        project.write("other.md", "- FR-3: The lamp shall blink.\n")
        assert "other.md#FR-3, spec.md#FR-3" in await refusal(client, "get_requirement", requirement="FR-3")
        project.write("shallot.yaml", "extends: nothing\n")
        assert "shallot.yaml:1" in await refusal(client, "list_findings")


async def test_a_message_that_is_too_long_costs_only_itself(connect):
    async with connect() as client:
        # No id can be read from it, so the call ends by the client's own limit.
        with pytest.raises(MCPError):
            await client.call_tool("check_draft", {"text": "a" * 40_000_000}, read_timeout_seconds=5)
        assert (await call(client, "list_requirements"))["total"] == 3


def test_malformed_lines(project):
    """The SDK cannot be made to send these."""
    ping = b'{"jsonrpc": "2.0", "id": "last", "method": "ping"}'
    lines = [b"{", b"\xff\xfe", b"[" * 100_000, b"[]", b'{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": []}',
             b'{"jsonrpc": "2.0", "id": 2, "method": "none"}', b'"' + b"a" * 40_000_000 + b'"', b'{"jsonrpc": "2.0", "method": "none"}', ping]
    done = subprocess.run([project.cli, "mcp", str(project.root)], input=b"\n".join(lines), capture_output=True, check=True)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [answer["error"]["code"] for answer in answers[:-1]] == [-32700, -32700, -32700, -32600, -32602, -32601, -32600]
    assert answers[-1] == {"jsonrpc": "2.0", "id": "last", "result": {}}
