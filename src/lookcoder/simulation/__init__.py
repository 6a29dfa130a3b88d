"""Simulated recordings with known looks: for the demo, the tests and the benchmarks."""
