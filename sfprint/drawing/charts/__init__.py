"""Star charts. They are drawn from `plots.Chart` alone, so they can show nothing that it was not given."""
