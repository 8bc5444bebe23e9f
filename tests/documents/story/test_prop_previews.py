"""A prop as SVG, for a web page."""

import re

import pytest
from PIL import Image

from sfprint import api
from sfprint.starfaring.story.models import Handout
from sfprint.starfaring.world import Campaign


def test_a_picture_that_has_been_replaced_has_its_new_shape(tmp_path):
    handout = Handout(id="h1", name="Own", look=1, image="own.png")
    world = Campaign(name="Test", handouts=(handout,))
    for width, height in ((40, 20), (20, 40)):
        Image.new("RGB", (width, height)).save(tmp_path / "own.png")
        (leaf,) = api.drawings.prop_svgs(handout, world, tmp_path)
        across, down = map(float, re.search(r'<image [^>]*width="(.*?)" height="(.*?)"', leaf).groups())
        assert down / across == pytest.approx(height / width, rel=0.01)
