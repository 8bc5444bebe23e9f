"""Outreach's tables, tracks and plots."""
