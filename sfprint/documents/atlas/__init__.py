"""The star atlas, and the other pages that are made of charts."""
