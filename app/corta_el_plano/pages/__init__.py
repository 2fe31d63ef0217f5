"""One module a page: a param store and the views it arranges."""
