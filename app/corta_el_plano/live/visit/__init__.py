"""One tab's visit: its page, its requests and the replies."""
