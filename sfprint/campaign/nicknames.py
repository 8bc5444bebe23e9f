"""Finds a thing by one word of its name."""

from sfprint.campaign.lookup import find_loosely as find_loosely
