"""Why one choice beats another. docs/teaching.md says what a reason may claim."""
