"""Prints the statements of a file as the sketches of formatted_office.h, using pandoc and Python's own XML alone."""

import itertools
import re
import subprocess
import sys
import xml.etree.ElementTree as ET
import zipfile

SIGNS = {"sup": "^", "superscript": "^", "supscript": "^", "sub": "_", "subscript": "_",
         "del": "~", "strike": "~", "SOLID": "~", "b": "*", "bold": "*", "strong": "*"}


def name(element):
    return element.tag.rpartition("}")[2]


def sign_of(properties):
    return "".join(SIGNS.get(p.get("val") or p.get("shape") or name(p), "") for p in properties)


def html_runs(element, sign=""):
    sign += "@" + element.get("href") if name(element) == "a" else SIGNS.get(name(element), "")
    sign += "?" if "none" in element.get("style", "") else ""
    yield sign, element.text or ""
    for child in element:
        yield from html_runs(child, sign)
        yield sign, child.tail or ""


def word(path):
    html = subprocess.check_output(["pandoc", "--track-changes=accept", "--wrap=none", "-t", "html", path], text=True)
    return [html_runs(paragraph) for paragraph in ET.fromstring(f"<div>{html}</div>")]


def reqif(path):
    return [html_runs(value) for value in ET.parse(path).iterfind(".//{*}THE-VALUE")]


def excel(path):
    archive = zipfile.ZipFile(path)
    shared = ET.fromstring(archive.read("xl/sharedStrings.xml"))
    for row in ET.fromstring(archive.read("xl/worksheets/sheet1.xml")).findall(".//{*}row")[1:]:
        string = shared[int(row[1][0].text)] if row[1].get("t") == "s" else row[1][0]
        yield [(sign_of(run.findall("{*}rPr/*")), run.findtext("{*}t")) for run in string]


def hwpx(path):
    archive = zipfile.ZipFile(path)
    shapes = {shape.get("id"): sign_of(shape) for shape in ET.fromstring(archive.read("Contents/header.xml"))}
    for paragraph in ET.fromstring(archive.read("Contents/section0.xml")):
        runs, link = [], ""
        for run in paragraph:
            for node in run:
                if name(node) == "ctrl":
                    link = "@" + node.findtext(".//{*}stringParam") if name(node[0]) == "fieldBegin" else ""
                else:
                    runs.append((shapes[run.get("charPrIDRef")] + link, node.text or ""))
        yield runs


def sketch(runs):
    text = ""
    for sign, pieces in itertools.groupby((run for run in runs if run[1]), key=lambda run: run[0]):
        words = "".join(piece for _, piece in pieces)
        sign = sign.removesuffix("urn:doc:" + words.lower().replace(" ", ""))
        text += "{" + sign + words + "}" if sign else words
    return re.sub(r"^FR-\d+: ", "", text)


sys.stdout.reconfigure(encoding="utf-8")
for statement in {"docx": word, "xlsx": excel, "hwpx": hwpx, "reqif": reqif}[sys.argv[1].rpartition(".")[2]](sys.argv[1]):
    print(sketch(statement))
