"""The record of play: its sessions, their replay, and the journal that they make."""
