"""The types that everything else shares: recordings, video, looks, tracks and results."""
