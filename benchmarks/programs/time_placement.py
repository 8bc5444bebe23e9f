"""Draws the GM's atlas of FOLDER, and prints the seconds spent placing the labels of all four views."""

import sys
import time
from pathlib import Path

from sfprint.campaign.storage.loading import load_campaign
from sfprint.documents.atlas.star_chart import gm_star_chart
from sfprint.drawing.charts import canvas
from sfprint.press.layout.sheets import Sheet

place_labels, spent = canvas.place_labels, []


def timed(*arguments):
    start = time.perf_counter()
    try:
        return place_labels(*arguments)
    finally:
        spent.append(time.perf_counter() - start)


canvas.place_labels = timed
gm_star_chart(load_campaign(Path(sys.argv[1])), Sheet())
print(sum(spent))
