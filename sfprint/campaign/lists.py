"""The lists in `campaign.yaml` whose length is checked before the file is read."""

from sfprint.limits import MOST_SHIPS, MOST_SYSTEMS

LONGEST_LISTS = {"systems": MOST_SYSTEMS, "ships": MOST_SHIPS, "opponents": MOST_SHIPS, "species": MOST_SYSTEMS}
