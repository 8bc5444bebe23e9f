"""What a page in a browser needs: the chart that turns, and drawings as SVG."""
