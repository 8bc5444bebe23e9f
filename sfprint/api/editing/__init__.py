"""Changes to `campaign.yaml`. Each is made whole or not at all."""
