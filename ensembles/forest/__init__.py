"""Trees that vote. Read in this order: votes, voters, bagged, bagging, regression, portable."""
