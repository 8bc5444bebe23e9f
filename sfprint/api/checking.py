"""Finds every problem in a campaign's files."""

from sfprint.api.campaigns import Campaign
from sfprint.campaign.checking import Findings
from sfprint.documents.runs.checking import check_campaign


def check(game: Campaign) -> Findings:
    """It raises nothing: a problem stops the campaign from printing, and a warning does not."""
    return check_campaign(game.folder)
