"""What the tests share: small records, and reading PDFs back."""

import io
import json
import re
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

import pdfplumber
import pypdfium2
import yaml

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "tests" / "examples"
MM = 72 / 25.4

SCORES = {"challenge": 50, "style": "melee", "attack": 2, "defense": 1, "will": 1, "speed": 5, "life": 2}


def monster(name="Rat", **fields):
    return {"name": name, **SCORES, **fields}


def template(name="Boxer", **fields):
    attacks = [{"cost": 0, "outcomes": [{"roll": "6+", "damage": 2}]}]
    healing = {"outcomes": [{"roll": "8+", "heal": 5}]}
    return {"name": name, "difficulty": 1, "health": 20, "attacks": attacks, "healing": healing, **fields}


def quest(name="Errand", **fields):
    events = {"moon": {"text": "Found it.", "effects": ["win"]}}
    return {"name": name, "intro": "Go down.", "objective": "Come back.", "random_events": events, **fields}


def rat_yaml(**lines):
    """A file of one monster, with values written exactly as given."""
    fields = {"name": "Rat", **SCORES, **lines}
    return "monsters:\n  - " + "\n    ".join(f"{key}: {value}" for key, value in fields.items()) + "\n"


def write(path, content):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, dict):
        content = yaml.safe_dump(content, allow_unicode=True, sort_keys=False, width=10**6)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return str(path)


def codes(diagnostics):
    return [diagnostic.code for diagnostic in diagnostics]


def manifest(pack, output="output"):
    return json.loads(Path(output, pack, "manifest.json").read_bytes())


def snapshot(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def page_texts(path):
    """Each page's text with its white space folded, as pdfium copies it."""
    with closing(pypdfium2.PdfDocument(path)) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def text_of(path):
    return " ".join(page_texts(path))


_SHAPES = re.compile(rb"(?<=\s)(?:(?:-?[0-9.]+ ){2,6}[mlc]\s|h\s){3,}+")


@contextmanager
def _text_on(path, page):
    """Without its shapes, which take pdfplumber most of its time."""
    lettering = patch("pdfminer.pdfinterp.BytesIO", lambda data: io.BytesIO(_SHAPES.sub(b"", data)))
    with lettering, pdfplumber.open(path) as document:
        yield document.pages[page - 1]


def chars(path, page=1):
    with _text_on(path, page) as found:
        return found.chars


def words(path, page=1):
    with _text_on(path, page) as found:
        return found.extract_words(x_tolerance=1, extra_attrs=["size"])


def inside(thing, box, inset=0):
    """Whether the middle of a character or word lies in a manifest's box."""
    left, top, width, height = (side * MM for side in box)
    x, y = (thing["x0"] + thing["x1"]) / 2, (thing["top"] + thing["bottom"]) / 2
    return left + inset * MM <= x <= left + width - inset * MM and top + inset * MM <= y <= top + height - inset * MM


def rendered(path, page=1, dpi=100):
    with closing(pypdfium2.PdfDocument(path)) as document:
        return document[page - 1].render(scale=dpi / 72).to_pil().convert("RGB")


def pixel(image, x, y, dpi=100):
    """At millimetres from the top left."""
    return image.getpixel((round(x * dpi / 25.4), round(y * dpi / 25.4)))
