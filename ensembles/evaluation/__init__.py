"""Judging a model on rows that it has not seen: samples, folds, scores and importances."""
