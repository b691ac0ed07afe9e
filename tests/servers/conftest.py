import json
import os
import subprocess

import pytest


class Project:
    """A temporary project, and the command line beside the server."""

    cli = os.environ["SHALLOT_CLI"]

    def __init__(self, root):
        self.root = root

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def uri(self, name):
        return (self.root / name).as_uri()

    def files(self):
        return {str(path.relative_to(self.root)): path.read_bytes() for path in self.root.rglob("*") if path.is_file()}

    def run(self, command, *arguments):
        call = [self.cli, "--lang", "en", "--reviewer", "tester", command, str(self.root), *arguments]
        return subprocess.run(call, capture_output=True, encoding="utf-8", check=False).stdout

    def findings(self):
        return json.loads(self.run("review", "--format", "json"))["findings"]


@pytest.fixture
def project(tmp_path):
    root = tmp_path / "사양 (new)"
    root.mkdir()
    return Project(root)
