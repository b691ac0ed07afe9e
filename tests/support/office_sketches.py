"""Prints the statements of a file as the sketches of formatted_office.h, with pandoc, olefile and Python's own XML."""

import itertools
import re
import struct
import subprocess
import sys
import xml.etree.ElementTree as ET
import zipfile

sys.dont_write_bytecode = True
import hwp_records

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


def hwp(path):
    signs = {1: "*", 15: "^", 16: "_", 18: "~"}
    shapes = ["".join(sign for bit, sign in signs.items() if struct.unpack_from("<I", data, 46)[0] >> bit & 1)
              for tag, _, data in hwp_records.records(path, "DocInfo") if tag == 21]
    for _, _, children in hwp_records.tree(hwp_records.records(path, "BodyText/Section0")):
        starts = dict(struct.iter_unpack("<2I", hwp_records.data_of(children, 68)))
        links = (data[11:].decode("utf-16le").partition(";")[0] for tag, data, _ in children if tag == 71)
        runs, link = [], ""
        for at, code in hwp_records.characters(children):
            if code < 32:
                link = "@" + next(links) if code == 3 else ""
            else:
                runs.append((shapes[starts[max(start for start in starts if start <= at)]] + link, chr(code)))
        yield runs


def odf_runs(element, sign=""):
    attributes = {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
    sign += "@" + attributes["href"] if name(element) == "a" else SIGNS.get(attributes.get("style-name"), "")
    yield sign, " " if name(element) == "s" else element.text or ""
    for child in element:
        yield from odf_runs(child, sign)
        yield sign, child.tail or ""


def opendocument(path):
    body = ET.fromstring(zipfile.ZipFile(path).read("content.xml"))
    rows = body.findall(".//{*}table-row")
    return [odf_runs(paragraph) for paragraph in [row[1][0] for row in rows[1:]] or body.iterfind(".//{*}p")]


def sketch(runs):
    text = ""
    for sign, pieces in itertools.groupby((run for run in runs if run[1]), key=lambda run: run[0]):
        words = "".join(piece for _, piece in pieces)
        sign = sign.removesuffix("urn:doc:" + words.lower().replace(" ", ""))
        text += "{" + sign + words + "}" if sign else words
    return re.sub(r"^FR-\d+: ", "", text)


sys.stdout.reconfigure(encoding="utf-8")
READERS = {"docx": word, "xlsx": excel, "hwpx": hwpx, "hwp": hwp, "odt": opendocument, "ods": opendocument, "reqif": reqif}
for statement in READERS[sys.argv[1].rpartition(".")[2]](sys.argv[1]):
    print(sketch(statement))
