"""Code looks and eye contact from wearable video."""
