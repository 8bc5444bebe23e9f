"""What goes on the pages of Outreach's charts and ledger."""
