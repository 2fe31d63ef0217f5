"""What boosting tries to make small. Scores and targets are both (n_rows, n_score_columns)."""

from typing import Protocol

import numpy as np

from ensembles.arrays import Floats, Ints


class Loss(Protocol):
    def initial_scores(self, targets: Floats, weights: Floats | None = None) -> Floats:
        """The best guess before looking at any feature: (n_score_columns,)."""

    def predictions(self, scores: Floats) -> Floats:
        """Scores on the targets' scale, so that a residual is a target minus a prediction."""

    def mean(self, targets: Floats, scores: Floats, weights: Floats | None = None) -> float:
        """The loss per row."""


class SquaredLoss:
    """For numbers: a score is the prediction itself."""

    def initial_scores(self, targets: Floats, weights: Floats | None = None) -> Floats:
        means: Floats = np.average(targets, axis=0, weights=weights)
        return means

    def predictions(self, scores: Floats) -> Floats:
        return scores

    def mean(self, targets: Floats, scores: Floats, weights: Floats | None = None) -> float:
        return float(np.average((targets - scores).ravel() ** 2, weights=weights))


class LogLoss:
    """For classes: −ln of the probability given to the true one.

    Two classes need one score, the log-odds of the second. More classes have one score each.
    """

    def __init__(self, prior_smoothing: float = 0.0) -> None:
        self.prior_smoothing = prior_smoothing

    def initial_scores(self, targets: Floats, weights: Floats | None = None) -> Floats:
        each = 1.0 if weights is None else weights[:, np.newaxis]
        counts: Floats = (targets * each).sum(axis=0) + self.prior_smoothing
        if len(counts) == 1:
            others: Floats = ((1 - targets) * each).sum(axis=0) + self.prior_smoothing
            return np.log(counts / others)
        shares: Floats = counts / counts.sum()
        return np.log(np.where(shares > 0, shares, np.finfo(float).eps))  # a class may weigh 0

    def predictions(self, scores: Floats) -> Floats:
        return _sigmoid(scores) if scores.shape[1] == 1 else np.exp(_log_softmax(scores))

    def mean(self, targets: Floats, scores: Floats, weights: Floats | None = None) -> float:
        if scores.shape[1] == 1:
            losses = np.logaddexp(0, scores) - targets * scores
        else:
            losses = -targets * _log_softmax(scores)
        if weights is None:
            return float(losses.sum() / len(targets))
        return float(np.average(losses.sum(axis=1), weights=weights))


def class_targets(codes: Ints, n_classes: int) -> Floats:
    """For each score column, 1 where the row is of its class and 0 elsewhere."""
    scored = [1] if n_classes == 2 else range(n_classes)
    return np.asarray(codes[:, np.newaxis] == np.array(scored), dtype=np.float64)


def class_probabilities(scores: Floats) -> Floats:
    """(n_rows, n_classes), also where two classes share one score."""
    if scores.shape[1] == 1:
        return _sigmoid(np.hstack([-scores, scores]))
    return np.exp(_log_softmax(scores))


def curvature(probabilities: Floats) -> Floats:
    """The log loss's second derivative: how fast a residual shrinks as its score moves."""
    return probabilities * (1 - probabilities)


def _sigmoid(log_odds: Floats) -> Floats:
    # The exponential would overflow a little beyond 700.
    odds_against: Floats = np.exp(np.minimum(-log_odds, 700))
    return 1 / (1 + odds_against)


def _log_softmax(scores: Floats) -> Floats:
    # Shifting a row's scores changes no probability, and keeps the exponentials at most 1.
    shifted: Floats = scores - scores.max(axis=1, keepdims=True)
    total: Floats = np.exp(shifted).sum(axis=1, keepdims=True)
    return shifted - np.log(total)
