"""Reads the records of a binary Hangul file with olefile alone. As a program, prints what is inconsistent in them."""

import struct
import sys
import zlib

import olefile


def records(path, stream):
    data = zlib.decompressobj(-15).decompress(olefile.OleFileIO(path).openstream(stream).read())
    at = 0
    while at < len(data):
        (head,) = struct.unpack_from("<I", data, at)
        size, at = (struct.unpack_from("<I", data, at + 4)[0], at + 8) if head >> 20 == 0xFFF else (head >> 20, at + 4)
        yield head & 0x3FF, head >> 10 & 0x3FF, data[at:at + size]
        at += size


def tree(flat):
    """Each record as (tag, data, children)."""
    levels = [[]]
    for tag, level, data in flat:
        del levels[level + 1:]
        levels.append([])
        levels[level].append((tag, data, levels[-1]))
    return levels[0]


def data_of(children, tag):
    return b"".join(data for own, data, _ in children if own == tag)


def characters(children):
    """The position and the code of each character of a paragraph."""
    text, at = data_of(children, 67), 0
    while at < len(text):
        (code,) = struct.unpack_from("<H", text, at)
        yield at // 2, code
        at += 2 if code in (0, 10, 13) or code >= 24 else 16


def faults(siblings):
    for index, (tag, data, children) in enumerate(siblings):
        following = [own for own, _, _ in siblings[index + 1:]] + [None]
        if tag == 66:
            length, mask, _, shapes, ranges, lines = struct.unpack_from("<3I3H", data)
            codes = [code for _, code in characters(children)]
            checks = {
                "last paragraph": bool(length >> 31) == (following[0] != 66),
                "length": length & 0x7FFFFFFF == max(1, len(data_of(children, 67)) // 2) and codes != [13],
                "control mask": mask == sum({1 << code for code in codes if code < 32 and code != 13}),
                "controls": sum(code in (2, 3, 11, 16, 17) for code in codes) == sum(own == 71 for own, _, _ in children),
                "counts": [shapes * 8, lines * 36, ranges * 12] == [len(data_of(children, own)) for own in (68, 69, 70)],
            }
            yield from (name for name, holds in checks.items() if not holds)
        if tag == 72 and struct.unpack_from("<H", data)[0] != [own == 66 for own in following].index(False):
            yield "paragraphs of a list"
        if tag == 77:
            (count,) = struct.unpack_from("<H", data, 4)
            rows = [struct.unpack_from("<H", cell, 10)[0] for own, cell, _ in siblings[index + 1:] if own == 72]
            if rows != [row for row, cells in enumerate(struct.unpack_from(f"<{count}H", data, 18)) for _ in range(cells)]:
                yield "cells of a table"
        yield from faults(children)


if __name__ == "__main__":
    print(", ".join(faults(tree(records(sys.argv[1], "BodyText/Section0")))))
