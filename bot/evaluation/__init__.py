"""`evibot evaluate`: cases are read, answered, measured and reported. docs/evaluate.md has the rules."""
