"""evibot beside its peers, in one run."""
