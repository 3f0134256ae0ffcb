"""The nights that this server is asked about, and the pages that follow them."""
