"""The Spanish sentences that are computed. Fixed wording lives in app/templates."""
