"""The data behind the page's look-ups."""
