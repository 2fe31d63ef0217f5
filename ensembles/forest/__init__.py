"""Trees that vote. Read in this order: votes, voters, bagging, portable."""
