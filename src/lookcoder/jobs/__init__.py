"""The public functions that run a pipeline and publish its result folder."""
