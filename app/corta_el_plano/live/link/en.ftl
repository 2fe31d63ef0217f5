## A link that cannot be opened

damaged = The link is damaged or incomplete, so you are starting from the beginning.
oversized = The link is too long, so you are starting from the beginning.
newer = The link comes from a newer version of the app. You are starting from the beginning.
