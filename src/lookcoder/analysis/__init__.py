"""Agreement and measures: pure functions of looks."""
