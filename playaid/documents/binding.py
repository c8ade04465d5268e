"""Several of WeasyPrint's PDFs as one, with their tags.

A thousand tagged pages are most of a million objects. The libraries that join PDFs hold them all in
memory, and drop the tags. Here each part is renumbered and compressed as it arrives, then forgotten.
"""

import io
import re
from collections.abc import Sequence
from hashlib import blake2b
from struct import pack
from typing import Any, NamedTuple

from pydyf import Array, Dictionary, Stream, String

_REFERENCE = re.compile(rb"(\d+) 0 R")
_PACKED = 500  # objects to a compressed stream


class Bookmark(NamedTuple):
    title: str
    place: Array
    children: list["Bookmark"]


class Part(NamedTuple):
    pages: list[bytes]
    tags: list[bytes]
    bookmarks: list[Bookmark]
    catalog: Dictionary
    info: Dictionary


class Binding:
    def __init__(self) -> None:
        self._file = io.BytesIO()
        self._file.write(b"%PDF-1.7\n%\xf0\x9f\x96\xa4\n")
        self._index = bytearray(pack(">BIH", 0, 0, 65535))  # seven bytes say where each object is
        self._waiting: list[tuple[int, bytes]] = []
        self._pages, self._tag_root, self._document = (self._reserve() for _ in range(3))
        self._anchors: dict[str, Array] = {}
        self._owners: list[bytes] = []  # the tags of each page's marks, and of each link

    def add(self, pdf: Any, bookmarks: Sequence[Any], elsewhere: set[str]) -> Part:
        """Take in a `pydyf.PDF`. The anchors named in `elsewhere` are stand-ins for those of other parts."""

        def found(reference: bytes) -> Any:
            return pdf.objects[int(reference.split()[0])]

        root = found(pdf.catalog["StructTreeRoot"])
        document, first_key = found(root["K"][0]), len(self._owners)
        moved = {pdf.pages.number: self._pages, root.number: self._tag_root, document.number: self._document}
        pending: list[int] = []

        def copy(value: Any, key: str = "") -> Any:
            if isinstance(value, dict):
                return Dictionary({name: copy(each, name) for name, each in value.items()})
            if isinstance(value, list):
                return Array(copy(each, key) for each in value)
            if key in ("StructParent", "StructParents"):
                return value + first_key
            if key in ("ID", "Headers"):  # of a table's cells, and unique only within a part
                return String(f"{first_key}-{value.string}")
            if isinstance(value, bytes) and (match := _REFERENCE.fullmatch(value)):
                if (old := int(match[1])) not in moved:
                    moved[old] = self._reserve()
                    pending.append(old)
                return _reference(moved[old])
            return value

        def marks(tree: Sequence[Any]) -> list[Bookmark]:
            return [
                Bookmark(title, Array([pages[page], "/XYZ", x, y, 0]), marks(children))
                for title, (page, x, y), children, _ in tree
            ]

        pages = [copy(page) for page in pdf.page_references]
        for owner in map(copy, found(root["ParentTree"])["Nums"][1::2]):
            self._owners.append(owner if isinstance(owner, bytes) else owner.data)
        names = pdf.catalog["Names"]["Dests"]["Names"]
        for name, place in zip(names[::2], names[1::2], strict=True):
            if name.string not in elsewhere:
                self._anchors[name.string] = copy(place)
        kept = {k: v for k, v in pdf.catalog.items() if k not in ("Names", "Outlines")}
        part = Part(pages, copy(document["K"]), marks(bookmarks), copy(kept), copy(pdf.info))
        while pending:
            item = pdf.objects[old := pending.pop()]
            if isinstance(item, Stream):
                item.extra = copy(item.extra)
                self._write(moved[old], item)
            else:
                self._put(moved[old], copy(item))
        return part

    def finish(self, front: Part, body: Sequence[Part]) -> bytes:
        """The file. The front has the title, and its pages are numbered i, ii, iii."""
        pages = [page for part in (front, *body) for page in part.pages]
        self._put(self._pages, Dictionary({"Type": "/Pages", "Kids": Array(pages), "Count": len(pages)}))
        root, tags = _reference(self._tag_root), Array(tag for part in (front, *body) for tag in part.tags)
        self._put(self._document, Dictionary({"Type": "/StructElem", "S": "/Document", "P": root, "K": tags}))
        owners = self._new(Dictionary({"Nums": Array(x for pair in enumerate(self._owners) for x in pair)}))
        tree = {"Type": "/StructTreeRoot", "K": Array([_reference(self._document)]), "ParentTree": owners}
        self._put(self._tag_root, Dictionary(tree))

        chapters, outline = [mark for part in body for mark in part.bookmarks], self._reserve()
        self._put(outline, Dictionary(self._outline([*front.bookmarks, *chapters], outline)))
        names = Array(x for name in sorted(self._anchors) for x in (String(name), self._anchors[name]))
        labels = Array([0, Dictionary({"S": "/r"}), len(front.pages), Dictionary({"S": "/D"})])
        front.catalog["Outlines"] = _reference(outline)
        front.catalog["Names"] = Dictionary({"Dests": Dictionary({"Names": names})})
        front.catalog["PageLabels"] = Dictionary({"Nums": labels})
        trailer: dict[str, object] = {"Root": self._new(front.catalog), "Info": self._new(front.info)}
        self._flush()

        number, start = self._reserve(), self._file.tell()
        self._locate(number, 1, start, 0)
        identity = f"<{blake2b(self._file.getvalue(), digest_size=16).hexdigest()}>"
        trailer |= {"Type": "/XRef", "Size": number + 1, "W": Array([1, 4, 2]), "ID": Array([identity] * 2)}
        self._write(number, Stream([bytes(self._index)], trailer, compress=True))
        self._file.write(b"startxref\n%d\n%%%%EOF\n" % start)
        return self._file.getvalue()

    def _outline(self, marks: Sequence[Bookmark], parent: int) -> dict[str, object]:
        """Write these bookmarks, folded shut, and return what their parent says of them."""
        numbers = [self._reserve() for _ in marks]
        for n, mark in enumerate(marks):
            entry = Dictionary({"Title": String(mark.title), "Dest": mark.place})
            entry["Parent"] = _reference(parent)
            if n:
                entry["Prev"] = _reference(numbers[n - 1])
            if n + 1 < len(marks):
                entry["Next"] = _reference(numbers[n + 1])
            if mark.children:
                entry.update(self._outline(mark.children, numbers[n]), Count=-len(mark.children))
            self._put(numbers[n], entry)
        return {"First": _reference(numbers[0]), "Last": _reference(numbers[-1]), "Count": len(marks)}

    def _reserve(self) -> int:
        self._index += bytes(7)
        return len(self._index) // 7 - 1

    def _locate(self, number: int, kind: int, where: int, nth: int) -> None:
        self._index[7 * number : 7 * number + 7] = pack(">BIH", kind, where, nth)

    def _new(self, item: Dictionary) -> bytes:
        self._put(number := self._reserve(), item)
        return _reference(number)

    def _put(self, number: int, item: Any) -> None:
        self._waiting.append((number, item.data))
        if len(self._waiting) > _PACKED:
            self._flush()

    def _flush(self) -> None:
        holder, offsets, offset = self._reserve(), [], 0
        for nth, (number, data) in enumerate(self._waiting):
            self._locate(number, 2, holder, nth)
            offsets.append(b"%d %d" % (number, offset))
            offset += len(data) + 1
        head = b" ".join(offsets)
        extra = {"Type": "/ObjStm", "N": len(offsets), "First": len(head) + 1}
        self._write(holder, Stream([head, *(data for _, data in self._waiting)], extra, compress=True))
        self._waiting = []

    def _write(self, number: int, stream: Stream) -> None:
        self._locate(number, 1, self._file.tell(), 0)
        self._file.write(b"%d 0 obj\n%b\nendobj\n" % (number, stream.data))


def _reference(number: int) -> bytes:
    return b"%d 0 R" % number
