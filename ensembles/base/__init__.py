"""What every model is built on: argument checks, seeded draws and scikit-learn's protocol."""
