"""Prints a campaign’s documents into its folder."""
