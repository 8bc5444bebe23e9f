"""The rules that load our fonts."""

from base64 import b64encode

from sfprint.files.packaged import FONTS
from sfprint.files.typefaces import TYPEFACES


def font_faces(*, embedded: bool = False) -> str:
    """With `embedded`, the CSS carries the fonts itself, for a page that leaves this machine."""
    rules = []
    for face in TYPEFACES.values():
        path = FONTS / face.file
        url = (
            f"data:font/{path.suffix[1:]};base64,{b64encode(path.read_bytes()).decode()}" if embedded else path.as_uri()
        )
        rules.append(f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; src: url("{url}") }}\n')
    return "".join(rules)
