"""A visit, a page and the link. It knows nothing of the transport."""
