"""What serves the page's Settings and Health. The daemon imports it when one is first opened."""
