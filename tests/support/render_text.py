"""Prints the statements of a text file as HTML, one paragraph each, by readers that owe nothing to Shallot."""

import csv
import html
import json
import re
import subprocess
import sys
from pathlib import Path

import yaml
from docutils.core import publish_parts


def from_markdown(text: str) -> str:
    extensions = ["-e", "table", "-e", "strikethrough"]
    return subprocess.run(["cmark-gfm", "--unsafe", *extensions], input=text, capture_output=True, encoding="utf-8", check=True).stdout


def from_rst(text: str) -> str:
    """Any warning ends the program."""
    body = publish_parts(".. role:: del\n\n" + text, writer_name="html4css1", settings_overrides={"halt_level": 2})["body"]
    return re.sub(r"(</?)tt\b", r"\1code", re.sub(r'<span class="del">(.*?)</span>', r"<del>\1</del>", body))


def from_plain(statements: list[str]) -> str:
    return "".join(f"<p>{html.escape(statement)}</p>" for statement in statements)


def rendered(path: Path) -> str:
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".md":
        return from_markdown(re.sub(r"(?m)^(:::.*|:id:.*)$", "", text))
    if path.suffix == ".rst":
        return from_rst(re.sub(r"\.\. req::.*\n +:id:.*", ".. container::", text))
    if path.suffix == ".sdoc":
        return from_rst("\n\n".join(re.findall(r"(?s)STATEMENT: >>>\n(.*?)\n<<<\n", text)))
    if path.suffix == ".yml":
        return from_markdown(yaml.safe_load(text)["text"])
    if path.suffix == ".csv":
        return from_plain([row["Requirement"] for row in csv.DictReader(text.splitlines(keepends=True))])
    if path.suffix == ".json":
        return from_plain([entry["description"] for entry in json.loads(text)["functional"]])
    return from_plain(text.split("\n\n"))


sys.stdout.buffer.write("".join(rendered(Path(name)) for name in sys.argv[1:]).encode())
