"""`campaign.yaml`: reading it, writing it, and its schema."""
