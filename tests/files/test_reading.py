import pytest
from hypothesis import given
from hypothesis import strategies as st

from sfprint.files.reading import decode

WESTERN = ["Zoë", "Müller", "Étoile d’Azur", "São", "é", "—", "×", "Þór", "Ilsa"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@given(words=st.lists(st.sampled_from(WESTERN), min_size=1, max_size=3))
def test_a_short_file_is_read_and_written_back_as_it_was(encoding, words):
    text = f"name: {' '.join(words)}\r\n"
    read = decode(text.encode(encoding), "short.yaml")
    assert (read.text, read.encoded(text)) == (text, text.encode(encoding))


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0")))
def test_what_is_utf_8_is_never_taken_for_anything_else(text):
    assert decode(f"name: {text}".encode(), "any.yaml").text == f"name: {text}"
