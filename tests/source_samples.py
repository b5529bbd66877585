"""Small files of each kind that intake reads."""

import io
import re
import threading
import zlib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from zipfile import ZIP_DEFLATED, ZipFile

import xlsxwriter
from PIL import Image

from deckwright.content.sources.child import convert_here


def text_of(name, content):
    """With only the words of its remarks."""
    markdown = convert_here(name, content if isinstance(content, bytes) else content.encode()).markdown
    return re.sub(r' \{"key":.*\}(?= -->)', "", markdown)


def png(width=900, height=600):
    saved = io.BytesIO()
    Image.radial_gradient("L").resize((width, height)).save(saved, "png")
    return saved.getvalue()


def zipped(files):
    saved = io.BytesIO()
    with ZipFile(saved, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return saved.getvalue()


def words(x, y, text, size=10, bold=False):
    """PDF operators for one line, with y counted from the top of the page."""
    safe = text.replace("(", r"\(").replace(")", r"\)").replace("•", r"\225")
    return f"BT /{'B' if bold else 'R'} {size} Tf {x} {792 - y} Td ({safe}) Tj ET\n"


def lines(x, y, texts, pitch=12):
    return "".join(words(x, y + pitch * index, text) for index, text in enumerate(texts))


def cells(y, rows, pitch=18):
    return "".join(
        words(72 + 110 * column, y + pitch * index, cell)
        for index, row in enumerate(rows)
        for column, cell in enumerate(row)
        if cell
    )


def photo(x, y, width, height):
    return f"q {width} 0 0 {height} {x} {792 - y - height} cm BI /W 2 /H 2 /BPC 8 /CS /G /F /AHx ID 20c0c020> EI Q\n"


def pdf(*pages, trailer=""):
    font = "<</Type/Font/Subtype/Type1/Encoding/WinAnsiEncoding/BaseFont/Helvetica{}>>"
    resources = f"/Resources<</Font<</R{font.format('')}/B{font.format('-Bold')}>>>>/MediaBox[0 0 612 792]"
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>".encode()]
    for page in pages:
        stream = zlib.compress(page.encode("latin-1"))
        objects.append(f"<</Type/Page/Parent 2 0 R{resources}/Contents {len(objects) + 2} 0 R>>".encode())
        objects.append(b"<</Filter/FlateDecode/Length %d>>stream\n%s\nendstream" % (len(stream), stream))
    body, table = bytearray(b"%PDF-1.4\n"), "0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += b"%d 0 obj\n%s\nendobj\n" % (number, each)
    size = len(objects) + 1
    end = f"xref\n0 {size}\n{table}trailer<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{len(body)}\n%%EOF"
    return bytes(body) + end.encode()


def docx(body):
    schemas = "http://schemas.openxmlformats.org"
    relation = f'Id="a" Type="{schemas}/officeDocument/2006/relationships/officeDocument"'
    spaces = f'xmlns:w="{schemas}/wordprocessingml/2006/main" xmlns:m="{schemas}/officeDocument/2006/math"'
    return zipped(
        {
            "_rels/.rels": f'<Relationships xmlns="{schemas}/package/2006/relationships">'
            f'<Relationship {relation} Target="word/document.xml"/></Relationships>',
            "word/document.xml": f"<w:document {spaces}><w:body>{body}</w:body></w:document>",
        }
    )


def xlsx(fill):
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved, {"in_memory": True}) as book:
        fill(book, book.add_worksheet("Sales"))
    return saved.getvalue()


@contextmanager
def serving(answer):
    """A loopback server. `answer(path, body)` gives a status, headers and content. Gives its address and log."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            requests.append((self.path, dict(self.headers), body))
            status, headers, content = answer(self.path, body)
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(content)}).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

        do_POST = do_GET

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requests
        finally:
            server.shutdown()
