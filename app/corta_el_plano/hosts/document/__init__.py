"""The HTML document around the pages, and the files that it loads. Every host serves it."""
